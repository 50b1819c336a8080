"""The sockets through which tables are watched."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from issen.server.database import Database
from issen.server.limits import LOCAL, address_of
from issen.server.players import still_valid
from issen.server.refusal import Refusal
from issen.server.tables import views
from issen.server.tables.live.background import BackgroundWork
from issen.server.tables.model.table import Table
from issen.server.uptime import Uptime

log = logging.getLogger("issen.server")

MOST_SPECTATORS = 200
MOST_FOR_A_PLAYER = 250
MOST_FOR_AN_ADDRESS = 1000
_MOST_UNSENT_BYTES = 4_000_000
_TRY_AGAIN = 1013
PULSE_SECONDS = 1.5


class Socket:
    def __init__(
        self,
        websocket: WebSocket,
        table: Table,
        viewer: views.Viewer,
        since: int | None,
        token_digest: str | None,
        uptime: Uptime,
    ) -> None:
        """A viewer whose seat is None looks through whichever of their seats may move."""
        self.websocket = websocket
        self.table = table
        self.player_id = viewer.player_id
        self.token_digest = token_digest
        self._asked = viewer
        self._uptime = uptime
        self._seat = table.seat_for(viewer.player_id, viewer.seat)
        self._version, self._chat = since or 0, 0
        self._laid_out: object = None
        self._shown: int | None = None
        self._unsent: deque[bytes | int] = deque()
        """Messages, and last of all perhaps a code to close with."""
        self._sending: asyncio.Task[None] | None = None
        self._next_pulse: asyncio.TimerHandle | None = None

    def update(self) -> None:
        try:
            self._update()
        except Refusal as refusal:  # the seat that it asked for has been given up
            self.close(4000 + refusal.status)
        except Exception:  # a fault in a game's screen must not keep a move from the others
            log.exception("table %s could not be shown", self.table.id)
            self.close(4500)

    def _update(self) -> None:
        table = self.table
        viewer = self._asked._replace(seat=table.seat_for(self.player_id, self._asked.seat))
        if drawing := views.being_drawn(table, viewer):
            drawing.remove_done_callback(self._when_drawn)
            drawing.add_done_callback(self._when_drawn)
            return
        chat = table.around.chat[-1]["number"] if table.around.chat else 0
        shown = hash(views.situation(table, viewer))
        # The mere arrival of a message would tell of a secret move.
        if shown == self._shown and chat == self._chat:
            return
        if viewer.seat != self._seat and not table.log.same_for_all:
            self._version = 0
        board = (table.play.game, table.play.started_at)
        message = views.table_json(
            table, viewer, self._uptime.now(), self._version, self._chat, board != self._laid_out
        )
        self._seat, self._version = viewer.seat, table.log.version(viewer.seat)
        self._shown, self._chat, self._laid_out = shown, chat, board
        if sum(len(each) for each in self._unsent if isinstance(each, bytes)) > _MOST_UNSENT_BYTES:
            self.close(_TRY_AGAIN)
        else:
            self._send(message)

    def _when_drawn(self, drawing: asyncio.Task[None]) -> None:
        if drawing.cancelled() or self not in self.table.watchers:
            return
        if failure := drawing.exception():
            log.error("table %s could not be shown: %s", self.table.id, failure)
            self.close(4000 + failure.status if isinstance(failure, Refusal) else 4500)
        else:
            self.update()

    def pulse(self) -> None:
        """Shows that the line is alive. A page cannot see the protocol's own pings."""
        if not self._unsent:
            self._send(b"{}")
        self._next_pulse = asyncio.get_running_loop().call_later(PULSE_SECONDS, self.pulse)

    def stop_pulse(self) -> None:
        if self._next_pulse is not None:
            self._next_pulse.cancel()

    def close(self, code: int) -> None:
        self._unsent.clear()
        self._send(code)

    def _send(self, item: bytes | int) -> None:
        if self._unsent and isinstance(self._unsent[-1], int):
            return
        self._unsent.append(item)
        if self._sending is None:
            self._sending = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it has closed meanwhile
            while self._unsent:
                if isinstance(self._unsent[0], int):
                    await self.websocket.close(self._unsent[0])
                    return
                message = self._unsent.popleft()
                assert isinstance(message, bytes)
                await self.websocket.send_text(message.decode())
            self._sending = None


class Sockets:
    def __init__(self, database: Database, background: BackgroundWork) -> None:
        self._database = database
        self._background = background
        self._open: set[Socket] = set()
        self._counts: Counter[str | None] = Counter()

    @contextmanager
    def watching(self, socket: Socket, pulse: bool) -> Iterator[None]:
        table, address = socket.table, address_of(socket.websocket)
        seated = bool(table.facts.seats_of(socket.player_id))
        if not seated and table.here.spectators >= MOST_SPECTATORS:
            raise Refusal(429, f"a table has room for {MOST_SPECTATORS} spectators")
        if (address != LOCAL and self._counts[address] >= MOST_FOR_AN_ADDRESS) or (
            socket.player_id and self._counts[socket.player_id] >= MOST_FOR_A_PLAYER
        ):
            raise Refusal(429, "you have too many tables open")
        self._open.add(socket)
        self._counts.update([address, socket.player_id])
        table.watchers.append(socket)
        try:
            self._background.note_arrival(table)
            socket.update()
            if pulse:
                socket.pulse()
            yield
        finally:
            socket.stop_pulse()
            table.watchers.remove(socket)
            self._open.remove(socket)
            self._counts.subtract([address, socket.player_id])
            self._background.note_visit(table)

    async def tidy(self) -> None:
        """Closes the sockets of whoever has signed out or been banned since they connected."""
        self._counts = +self._counts
        signed_in = [socket for socket in self._open if socket.token_digest]
        digests = {socket.token_digest or "" for socket in signed_in}
        if digests:
            valid = await self._database.read(lambda connection: still_valid(connection, digests))
            for socket in signed_in:
                if socket.token_digest not in valid:
                    socket.close(4401)
