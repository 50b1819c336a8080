"""A finished table, replayed once so that any moment of it can be reached. Workers do all this."""

import io
import pickle
import time
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import astuple
from typing import Any

from pydantic_core import to_json

from issen.ai.review import Review, review
from issen.core.game import Game
from issen.server.refusal import Refusal
from issen.server.tables.model.events import Event, numbers_that_stand
from issen.server.tables.model.facts import Facts, Sitter
from issen.server.tables.model.play import Play
from issen.server.tables.storage import records

_STRIDE = 40
"""Events between the stills that a film keeps."""
_LONGEST_REVIEW = 40.0


class Film:
    def __init__(self, game: Game[Any], sitters: list[Sitter], events: list[Event]) -> None:
        play = Play(game, sitters, None)
        self._stills: list[bytes] = []
        """Each with the events that follow it. As bytes, they cost the server nothing to hold."""
        self._known: dict[int | None, list[int]] = {seat: [] for seat in [None, *range(game.seats)]}
        """For each viewer, the numbers of the events in their log."""
        for number, event in enumerate(events):
            if number % _STRIDE == 0:
                self._stills.append(_packed(play, events[number : number + _STRIDE]))
            entry = play.apply(event)
            for seat, known in self._known.items():
                if entry and entry.known_to(seat):
                    known.append(number)

    def locate(self, version: int, seat: int | None) -> tuple[bytes, int]:
        """The still before a frame, and how many of its events lead there."""
        known = self._known[seat]
        if version > len(known):
            raise Refusal(404, f"the last frame is {len(known)}")
        still, past = divmod(known[version - 1] if version else 0, _STRIDE)
        return self._stills[still], past + 1

    def reviews(
        self, facts: Facts, play: Play, events: list[Event], seconds: float
    ) -> dict[int | None, bytes]:
        """The review as JSON, for each viewer."""
        moves = records.record_of(facts, play, events, with_secrets=False).moves
        found = review(play.game, moves, seconds, _review_clock(seconds))
        numbers = numbers_that_stand(events)
        if play.out and play.state.result() is not None:
            found.chances[-1] = play.shares()  # the bots know nothing of who left
        return {seat: to_json(_seen(found, numbers, known)) for seat, known in self._known.items()}


def frame(game: Game[Any], still: bytes, past: int, version: int, seat: int | None) -> bytes:
    play, events = _unpacked(still, game)
    for event in events[:past]:
        play.apply(event)
    scene = game.screen.scene(play.state, seat)
    scene["actions"] = []
    return to_json({"version": version, "view": play.state.view(seat), "scene": scene})


def _review_clock(seconds: float) -> Callable[[], float]:
    """Processor time, unless the machine is so busy that the review would be killed unfinished."""
    used, began = time.process_time(), time.monotonic()
    rate = 2 * seconds / _LONGEST_REVIEW
    return lambda: max(time.process_time() - used, (time.monotonic() - began) * rate)


def _seen(found: Review, numbers: list[int], known: list[int]) -> dict[str, Any]:
    versions = [0, *(bisect_right(known, number) for number in numbers)]
    # The review stops short wherever the record does.
    curve = dict(zip(versions, found.chances, strict=False))
    return {
        "chances": [{"version": v, "chances": shares} for v, shares in curve.items()],
        "mistakes": [
            {"version": versions[at + 1], "seat": by, "move": move, "better": better, "loss": loss}
            for at, by, move, better, loss in map(astuple, found.mistakes)
            if versions[at + 1] > bisect_right(known, numbers[at] - 1)
        ],
    }


def _packed(play: Play, events: list[Event]) -> bytes:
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
