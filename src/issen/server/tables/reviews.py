"""A review in the table's words, for each viewer. Workers do all this."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pydantic_core import to_json

from issen.ai.review.turns import Line, Mistake, Review, review
from issen.core.screen.scene import Narration
from issen.core.state import EVERYONE, State
from issen.server.tables.film import Detour, Film
from issen.server.tables.model.events import Event, numbers_that_stand
from issen.server.tables.model.facts import Facts
from issen.server.tables.model.play import Play
from issen.server.tables.storage import records

_LONGEST_REVIEW = 40.0
_MOST_LINES = 4
_LONGEST_SEQUEL = 150
_WEIGHTS = {"remove": 2, "strike": 1, "shoot": 1}

Moves = list[tuple[int, str]]


class Seen(NamedTuple):
    """What one viewer gets."""

    json: bytes
    detours: dict[int, Detour]
    """The better lines, by their mistakes' versions."""


def reviews(
    film: Film, facts: Facts, play: Play, events: Sequence[Event], seconds: float
) -> dict[int | None, Seen]:
    moves = records.record_of(facts, play, events, with_secrets=False).moves
    found = review(play.game, moves, seconds, _review_clock(seconds))
    if play.out and play.state.result() is not None:
        found.chances[-1] = play.shares()  # the bots know nothing of who left
    state, done, told = play.game.start(), 0, []
    for mistake in found.mistakes:
        for seat, move in moves[done : mistake.index]:
            state.play(move, seat)
        done = mistake.index
        told.append(_both_lines(state, mistake, moves))
    numbers = numbers_that_stand(events)
    return {seat: _seen(found, told, numbers, seat, known) for seat, known in film.known.items()}


def _review_clock(seconds: float) -> Callable[[], float]:
    """Processor time, unless the machine is so busy that the review would be killed unfinished."""
    used, began = time.process_time(), time.monotonic()
    rate = 2 * seconds / _LONGEST_REVIEW
    return lambda: max(time.process_time() - used, (time.monotonic() - began) * rate)


def _both_lines(before: State, mistake: Mistake, moves: Moves) -> dict[str, Any]:
    seat, real, imagined = mistake.seat, before.copy(), before.copy()
    played = [_perform(real, seat, move) for move in mistake.played.moves]
    better = [_perform(imagined, seat, move) for move in mistake.better.moves]
    following = moves[mistake.index + len(played) :][:_LONGEST_SEQUEL]
    sequel = _openly(real, _until_next_turn(following, seat))
    reply = _openly(imagined, [(int(imagined.mover), move) for move in mistake.reply])
    return {
        "played": _line(mistake.played, played, better, sequel),
        "instead": _line(mistake.better, better, played, reply),
    }


def _perform(state: State, seat: int, move: str) -> Narration:
    """A move that the log passes over has its button's words."""
    screen, before = state.game.screen, state.copy()
    told: Narration = screen.perform(state, move, seat)
    if not told["lines"] and (state.seat != seat or state.turn != before.turn):
        actions = screen.scene(before, seat)["actions"]
        told["lines"] = [f"{each['label']}." for each in actions if each["moves"] == [move]][:1]
    return told


def _until_next_turn(moves: Moves, seat: int) -> Moves:
    return moves[: next((n for n, (by, _) in enumerate(moves) if by == seat), len(moves))]


def _openly(state: State, moves: Moves) -> list[Narration]:
    """Tells of these moves, as far as the first that not everybody may know of."""
    told = []
    for seat, move in moves:
        if state.witness(seat, state.code_of(move, seat)) != EVERYONE:
            break
        told.append(state.game.screen.perform(state, move, seat))
    return told


def _line(
    line: Line, told: list[Narration], other: list[Narration], sequel: list[Narration]
) -> dict[str, Any]:
    """Its words and its marks leave out what both lines do."""
    shared = {text for each in other for text in each["lines"]}
    own = [each for each in told if not shared.issuperset(each["lines"])] or told
    return {
        "moves": line.moves,
        "chance": line.chance,
        "lines": _gist(own),
        "then": _gist(sequel),
        "cues": [cue for each in told for cue in each["cues"]],
        "marks": [cue for each in own for cue in each["cues"] if "at" in cue],
    }


def _gist(told: Iterable[Narration]) -> list[str]:
    """A few lines in their order: losses before blows, blows before the rest."""
    every = (
        (max((_WEIGHTS.get(cue["kind"], 0) for cue in each["cues"]), default=0), text)
        for each in told
        for text in each["lines"]
    )
    runs = ((line, len(list(run))) for line, run in groupby(every))
    lines = [(weight, text if n == 1 else f"{text} ({n} times.)") for (weight, text), n in runs]
    kept = sorted(sorted(range(len(lines)), key=lambda at: -lines[at][0])[:_MOST_LINES])
    return [lines[at][1] for at in kept] + ["…"] * (len(lines) > len(kept))


def _seen(
    found: Review,
    told: list[dict[str, Any]],
    numbers: list[int],
    viewer: int | None,
    known: list[int],
) -> Seen:
    versions = [0, *(bisect_right(known, number) for number in numbers)]
    # The review stops short wherever the record does.
    curve = dict(zip(versions, found.chances, strict=False))

    def knows(moves: range) -> bool:
        return all(bisect_left(known, numbers[at]) < versions[at + 1] for at in moves)

    mistakes, detours = [], {}
    for mistake, lines in zip(found.mistakes, told, strict=True):
        at, stop = mistake.index, mistake.index + len(mistake.played.moves)
        if knows(range(at, stop)):
            detours[versions[at + 1]] = Detour(numbers[at], mistake.seat, mistake.better.moves)
            mistakes.append(
                {
                    "version": versions[at + 1],
                    "until": versions[stop],
                    "seat": mistake.seat,
                    "move": mistake.played.moves[0],
                    "better": mistake.better.moves[0],
                    "loss": mistake.loss,
                    **lines,
                }
            )
    answer = {
        "chances": [{"version": v, "chances": shares} for v, shares in curve.items()],
        "mistakes": sorted(mistakes, key=lambda each: (each["seat"] != viewer, -each["loss"])),
        "luck": found.luck,
        "rolls": [
            {"version": versions[dice.start + 1], "until": versions[dice.stop], "luck": roll.luck}
            for roll in found.rolls
            if knows(dice := roll.dice)
        ],
        "secrets": found.secrets,
    }
    return Seen(to_json(answer), detours)
