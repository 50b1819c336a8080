"""`issen serve`: the web app."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from issen.core.errors import IssenError

_USUAL_PORTS = range(8000, 8020)
_EVERY_ADDRESS = "0.0.0.0"


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 is any free port.", show_default="8000, if free"),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones in the room join, and show a QR code.")
    ] = False,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A SQLite file, or postgresql://…",
            show_default="ISSEN_DB, or a file in your data folder",
        ),
    ] = None,
    games: Annotated[
        list[str] | None,
        typer.Option(
            "--game",
            metavar="GAME",
            help="A game's .py file to add, or an id: then only those named load. Repeatable.",
        ),
    ] = None,
    variants: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Offer this folder's variant files.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=256, help="Processes for bots.", show_default="cores - 1, 2 to 8"),
    ] = None,
    proxy: Annotated[
        str,
        typer.Option(
            metavar="ADDRESSES",
            help="Proxies whose X-Forwarded headers are believed, with commas between.",
            show_default="this machine",
        ),
    ] = "",
) -> None:
    """Play in the browser: against a bot, on one screen, or online."""
    from issen.server import hosting
    from issen.server.settings import Settings, default_database, default_workers

    host = host or (_EVERY_ADDRESS if lan else "127.0.0.1")
    if lan and (host.startswith("127.") or host in ("localhost", "::1")):
        raise IssenError(f"--lan lets other devices in, which --host {host} does not")
    with hosting.listen(host, _USUAL_PORTS if port is None else range(port, port + 1)) as listener:
        from issen.server.app import create_app  # slow, so a port in use is reported first

        settings = Settings(
            db or default_database(), tuple(games or ()), variants, workers or default_workers()
        )
        app = create_app(settings)
        bound = listener.getsockname()[1]

        def announce() -> None:
            print(f"Issen is at {_url('127.0.0.1' if host == _EVERY_ADDRESS else host, bound)}")
            if lan:
                invite_room(hosting.room_addresses() if host == _EVERY_ADDRESS else [host], bound)
            sys.stdout.flush()
            database = app.state.services.database
            print(f"Games are kept in {database}. Ctrl-C stops the server.", file=sys.stderr)

        hosting.tune_process()
        with suppress(KeyboardInterrupt):
            hosting.WebServer(app, announce, proxy).run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def invite_room(addresses: list[str], port: int) -> None:
    import segno

    if not addresses:
        print("This machine is on no network, so no other device can join yet.")
        return
    first, *others = (_url(address, port) for address in addresses)
    print(f"In the room, scan this or open {first}")
    # Half blocks keep it small, where the terminal can show them.
    compact = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(first).terminal(sys.stdout, border=2, compact=compact)
    if others:
        print("If a phone cannot reach that, try", " or ".join(others))
