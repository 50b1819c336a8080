"""A table's scenes. Each is drawn once, and by a worker unless it is known to be cheap."""

import asyncio
import time
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from issen.core.game import Game
from issen.core.screen.screen import Screen
from issen.core.state import State
from issen.server import errands

if TYPE_CHECKING:  # a worker that only draws need not import the database
    from issen.server.tables.model.play import Play

_CHEAP_SECONDS = 0.005
_LAYOUTS: WeakKeyDictionary[Game[Any], bytes] = WeakKeyDictionary()


def _draw(state: State, seat: int | None, playing: bool, with_layout: bool) -> tuple[bytes, bytes]:
    screen = state.game.screen
    scene = screen.scene(state, seat)
    if not playing:
        scene["actions"], scene["ending"] = [], screen.ending(state, seat)
    return to_json(scene), to_json(screen.layout()) if with_layout else b""


def _sketch(state: State, seat: int | None, playing: bool) -> bytes:
    """A button for each move, so that the game can go on."""
    scene = Screen[State](state.game).scene(state, seat if playing else None)
    scene["tip"] = "With these options, this position takes too long to draw in full."
    return to_json(scene)


def _explain(state: State, seat: int, clicks: list[str]) -> str:
    screen: Screen[State] = state.game.screen
    return screen.explain(state, seat, clicks)


class Scenes:
    def __init__(self, workers: errands.Errands, owner: str, standard: bool) -> None:
        self._errands, self._owner = workers, owner
        self._cheap = standard
        """Until one of its scenes proves otherwise."""
        self._drawn: dict[int | None, bytes] = {}
        self._drawing: dict[int | None, asyncio.Task[None]] = {}

    def forget(self) -> None:
        """The position has changed."""
        self._drawn, self._drawing = {}, {}

    def scene(self, seat: int | None) -> bytes:
        """As JSON, once `pending` has given None."""
        return self._drawn[seat]

    def layout(self, game: Game[Any]) -> bytes:
        return _LAYOUTS.get(game) or to_json(Screen[State](game).layout())

    def pending(self, play: "Play", seat: int | None) -> asyncio.Task[None] | None:
        """Has the seat's scene drawn. None if it is ready, or else the task to wait for."""
        if seat in self._drawn:
            return None
        if self._cheap:
            began = time.thread_time()
            drawn = _draw(play.state, seat, play.status == "playing", play.game not in _LAYOUTS)
            # A game's first scene also fills its caches.
            self._cheap = bool(drawn[1]) or time.thread_time() - began < _CHEAP_SECONDS
            _keep(self._drawn, play, seat, *drawn)
            return None
        if seat not in self._drawing or self._drawing[seat].done():
            self._drawing[seat] = asyncio.create_task(self._send_out(self._drawn, play, seat))
        return self._drawing[seat]

    async def settle(self) -> None:
        """Waits for the scenes that are being drawn."""
        if self._drawing:
            await asyncio.wait(self._drawing.values())

    async def explain(self, state: State, seat: int, clicks: list[str]) -> str:
        if self._cheap:
            return _explain(state, seat, clicks)
        return await self._errands.run(errands.DRAWING, self._owner, _explain, state, seat, clicks)

    async def _send_out(
        self, into: dict[int | None, bytes], play: "Play", seat: int | None
    ) -> None:
        asked = play.state, seat, play.status == "playing"
        try:
            drawn = await self._errands.run(
                errands.DRAWING, self._owner, _draw, *asked, play.game not in _LAYOUTS
            )
        except errands.OverBudget:
            drawn = _sketch(*asked), b""
        _keep(into, play, seat, *drawn)


def _keep(
    into: dict[int | None, bytes], play: "Play", seat: int | None, scene: bytes, layout: bytes
) -> None:
    into[seat] = scene
    if layout:
        _LAYOUTS[play.game] = layout
