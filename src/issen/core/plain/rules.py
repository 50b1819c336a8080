"""The class that an author subclasses to write a game in ordinary Python."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from issen.core.options import Options
from issen.core.plain.grid import Grid
from issen.core.result import Result


class Piece(NamedTuple):
    """What `Rules.pieces` may give for a place, where an owner and a name are not enough."""

    owner: int | None
    name: str
    health: tuple[int, int] | None = None
    """Now, and when full."""
    badges: Sequence[str] = ()
    """A few words for each, such as `dug in`."""
    spent: bool = False
    """Drawn faded."""


class Rules:
    """One game in progress. Its attributes are its state, and `seat` says who moves.

    Only `start`, `moves`, `play` and `result` are required. The class's docstring is the rulebook.
    Attributes hold numbers, text, None, containers, enums, dataclasses and simple classes.
    """

    title: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    minutes: ClassVar[int] = 10
    seat_names: ClassVar[Sequence[str]] = ("First", "Second")
    rules_version: ClassVar[int] = 1
    Options: ClassVar[type[Options]] = Options
    grid: ClassVar[Grid | tuple[int, int] | None] = None
    """A board with cells named a1 and onward. Files and ranks alone make one of squares."""
    points: ClassVar[Mapping[str, tuple[float, float]]] = {}
    """For a map: where each point is drawn, from the top left."""
    roads: ClassVar[Sequence[tuple[str, str]]] = ()
    landmarks: ClassVar[Mapping[str, str]] = {}
    """Places of the grid or map, each with its terrain or its name."""

    options: Any
    seat: int = 0
    """A seat, or `issen.CHANCE` when dice are to be rolled."""

    def start(self) -> None:
        """Sets up the attributes."""
        raise NotImplementedError

    def moves(self, seat: int) -> Sequence[str]:
        """That seat's legal moves, as lower-case words."""
        raise NotImplementedError

    def play(self, seat: int, move: str) -> None:
        """Carries out a legal move, of chance too, and sets `seat` to whoever is next."""
        raise NotImplementedError

    def result(self) -> Result | None:
        """None until the game is over."""
        raise NotImplementedError

    def odds(self) -> Mapping[str, Fraction]:
        """Each chance move's odds. By default chance rolls one six-sided die."""
        return {f"d6 {face}": Fraction(1, 6) for face in range(1, 7)}

    def actors(self) -> Sequence[int]:
        """Every seat that may move now, for games in which several move at once."""
        return [self.seat]

    def pieces(self, seat: int | None) -> Mapping[str, Piece | tuple[int | None, str]]:
        """What that seat sees on the grid or map: for each place, an owner and a name."""
        return {}

    def score(self, seat: int) -> float:
        """How well a seat stands. A lead of 1 should mean winning about three games in four."""
        return 0.0

    def tags(self, seat: int, move: str) -> Sequence[str]:
        """The choices that a move makes, such as `unit:archer`, for the lab to count or forbid."""
        return []

    def default_move(self, seat: int) -> str:
        """What a timeout plays."""
        moves = self.moves(seat)
        return next((move for move in ("pass", "end") if move in moves), moves[0])

    # The research adapters need these two.

    def all_moves(self) -> Sequence[str]:
        """Every move that can ever be legal, chance's too. Its place here is its action."""
        return []

    def observe(self, seat: int) -> Sequence[float]:
        """What that seat knows, as numbers from 0 to 1, always equally many."""
        return []

    # A game with secrets overrides all three of these.

    def view(self, seat: int | None) -> Mapping[str, Any]:
        """What that seat knows. None is a spectator."""
        return {name: value for name, value in vars(self).items() if name != "options"}

    def witness(self, seat: int, move: str) -> int | None:
        """The only seat that may know of a move about to be played. None if all may."""
        return None

    def guess(self, seat: int | None, dice: random.Random) -> None:
        """Overwrites whatever that seat cannot know with a guess. It is called on a copy."""
