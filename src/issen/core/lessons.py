"""Lessons: a position, the moves that the learner must find, and a word on why.

A lesson is a TOML file in a game's `lessons/` folder. docs/formats.md describes it.
"""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from issen.core.errors import BadOptions, IllegalMove
from issen.core.files import toml
from issen.core.files.text import decode, read_limited
from issen.core.game import Game
from issen.core.options import Options, validate
from issen.core.state import State

_MOST_BYTES = 1_000_000


class Step(Options):
    goal: str
    moves: list[str] = Field(min_length=1)
    """What the learner must play, in order. Each is a shell pattern, or several between `|`."""
    otherwise: str
    """The answer to any other legal move."""
    then: list[str] = Field([])
    """The dice and the other seats' moves that follow."""


class Lesson(Options):
    format: Literal[1]
    title: str
    intro: str
    why: str
    seat: int = Field(0, ge=0)
    options: dict[str, Any] = Field({})
    """Changes to the standard game, as in a variant file."""
    setup: list[str] = Field([])
    """The moves from the start to the position, each by the lowest seat that may move."""
    steps: list[Step] = Field(min_length=1)


def lessons_of(game: type[Game[Any]]) -> list[Lesson]:
    """In the order of their files' names. A game in one file shares its folder, so it has none."""
    return [] if game.own_file else _lessons_in(game.folder() / "lessons")


@cache
def _lessons_in(folder: Path) -> list[Lesson]:
    return [read_lesson(path) for path in sorted(folder.glob("*.toml"))]


def read_lesson(path: Path) -> Lesson:
    data = read_limited(path, _MOST_BYTES, BadOptions)
    try:
        return validate(Lesson, toml.parse(decode(data, BadOptions)))
    except BadOptions as error:
        raise BadOptions(f"{path}: {error}") from None


class Attempt:
    """A lesson, as far as the learner has come."""

    def __init__(self, game: type[Game[Any]], lesson: Lesson) -> None:
        self.lesson = lesson
        self.start: State = game.configure(lesson.options).start()
        for move in lesson.setup:
            self.start.play(move)
        self.state = self.start.copy()
        self.played: list[tuple[int, str]] = []
        """Every move since the set-up, with its seat."""
        self.steps_done = 0
        self._moves_made = 0

    @property
    def step(self) -> Step | None:
        """None once the lesson is done."""
        steps = self.lesson.steps
        return steps[self.steps_done] if self.steps_done < len(steps) else None

    def answers(self) -> list[str]:
        """The moves that go on with the lesson."""
        if self.step is None:
            return []
        patterns = [each.strip() for each in self.step.moves[self._moves_made].split("|")]
        legal = self.state.moves(self.lesson.seat)
        return [move for pattern in patterns for move in legal if fnmatchcase(move, pattern)]

    def play(self, move: str) -> None:
        """`IllegalMove` says why a move is not the answer, and changes nothing."""
        if (step := self.step) is None:
            raise IllegalMove("the lesson is over")
        move = self.state.spell(self.state.code_of(move, self.lesson.seat))
        if move not in self.answers():
            raise IllegalMove(step.otherwise)
        self._apply(self.lesson.seat, move)
        self._moves_made += 1
        if self._moves_made == len(step.moves):
            self.steps_done, self._moves_made = self.steps_done + 1, 0
            for reply in step.then:
                self._apply(int(self.state.mover), reply)

    def _apply(self, seat: int, move: str) -> None:
        self.state.play(move, seat)
        self.played.append((seat, move))
