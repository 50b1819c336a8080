"""Runs the application on a port."""

import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable

import psutil
import uvicorn
from starlette.types import ASGIApp

from issen.core.errors import IssenError

_MOST_FILES = 65_536


def listen(host: str, ports: range) -> socket.socket:
    """A socket on the first of these ports that is free."""
    try:
        family, *_, address = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)[0]
        for port in ports:
            try:
                return socket.create_server((address[0], port), family=family, backlog=2048)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
    except (OSError, UnicodeError) as error:
        raise IssenError(f"cannot listen on {host}: {error}") from None
    raise IssenError(f"port {ports[0]} is in use: choose another with --port")


def room_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be a room's network first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
        if not entry.address.startswith(("127.", "169.254."))
    ]
    # Home routers hand out 192.168, and containers take 172.
    return sorted(found, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


class WebServer(uvicorn.Server):
    def __init__(self, app: ASGIApp, on_ready: Callable[[], None], proxies: str = "") -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_config=None,
                access_log=False,
                server_header=False,
                lifespan="on",
                forwarded_allow_ips=proxies or "127.0.0.1,::1",
                timeout_keep_alive=75,
                timeout_graceful_shutdown=3,
                ws="websockets-sansio",
                ws_max_size=4096,
                ws_ping_interval=50,  # just within the minute that proxies let a socket idle
                ws_per_message_deflate=False,  # it costs each socket more memory than its table
            )
        )
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def tune_process() -> None:
    """For a process that does nothing but serve."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    # A collection holds up every move, for a microsecond an object. So the young ones are small,
    # and the full one, which walks every socket and table, is rare.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2000, 2, 1000)
    # The database's thread gives up the interpreter at each row, and must not wait 5 ms for it.
    sys.setswitchinterval(0.001)
    allow_many_sockets()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_MOST_FILES, hard, 10_240):  # macOS names no limit, yet has one
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
            except (OSError, ValueError):
                continue
