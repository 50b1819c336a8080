"""A table, replayed once so that any moment of it can be reached. Workers do all this."""

import io
import pickle
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from issen.core.game import Game
from issen.server.refusal import Refusal
from issen.server.tables.model.events import Event
from issen.server.tables.model.facts import Sitter
from issen.server.tables.model.play import Play

_STRIDE = 40
"""Events between the stills that a film keeps."""


class Detour(NamedTuple):
    """Moves that were not played."""

    number: int
    """The event that they replace."""
    seat: int
    moves: list[str]


class Film:
    def __init__(self, game: Game[Any], sitters: list[Sitter], events: Sequence[Event]) -> None:
        play = Play(game, sitters, None)
        self._stills: list[bytes] = []
        """Each with the events that follow it. As bytes, they cost the server nothing to hold."""
        self.known: dict[int | None, list[int]] = {seat: [] for seat in [None, *range(game.seats)]}
        """For each viewer, the numbers of the events in their log."""
        for number, event in enumerate(events):
            if number % _STRIDE == 0:
                self._stills.append(_packed(play, events[number : number + _STRIDE]))
            entry = play.apply(event)
            for seat, known in self.known.items():
                if entry and entry.known_to(seat):
                    known.append(number)

    def events_to(self, version: int, seat: int | None) -> int:
        """How many events lead to a frame."""
        known = self.known[seat]
        if version > len(known):
            raise Refusal(404, f"the last frame is {len(known)}")
        return known[version - 1] + 1 if version else 1

    def locate(self, version: int, seat: int | None) -> tuple[bytes, int]:
        """The still before a frame, and how many of its events lead there."""
        still, past = self.before(self.events_to(version, seat) - 1)
        return still, past + 1

    def before(self, number: int) -> tuple[bytes, int]:
        """The same, for the moment before an event."""
        still, past = divmod(number, _STRIDE)
        return self._stills[still], past


def frame(
    game: Game[Any],
    still: bytes,
    past: int,
    version: int,
    seat: int | None,
    detour: Detour | None = None,
) -> bytes:
    play, events = _unpacked(still, game)
    for event in events[:past]:
        play.apply(event)
    if detour is not None:
        for move in detour.moves:
            play.state.play(move, detour.seat)
    scene = game.screen.scene(play.state, seat)
    scene["actions"] = []
    return to_json({"version": version, "view": play.state.view(seat), "scene": scene})


def _packed(play: Play, events: Sequence[Event]) -> bytes:
    """Without the game, whose options may be a thousand times the size of the rest."""

    class Packer(pickle.Pickler):
        def persistent_id(self, value: object) -> str | None:
            return "game" if isinstance(value, Game) else None

    Packer(packed := io.BytesIO()).dump((play, events))
    return packed.getvalue()


def _unpacked(still: bytes, game: Game[Any]) -> tuple[Play, list[Event]]:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, name: object) -> Game[Any]:
            return game

    play, events = Unpacker(io.BytesIO(still)).load()
    return play, events
