"""The first form. A pattern says which cells a move, a range, a blast or an aura covers."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, field_validator, model_validator

from issen.core.editing.hints import Editor, Labels
from issen.core.editing.references import MayRefer
from issen.core.errors import quoted
from issen.core.options import Options
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.values import STATS, Drawing, Meaning, Some, Term, stat_in, words
from issen.games.skirmish.options.wording.conditions import PATTERN

Direction = Literal[
    "straight", "diagonal", "any",
    "forward", "forward-right", "right", "back-right", "back", "back-left", "left", "forward-left",
    "n", "ne", "e", "se", "s", "sw", "w", "nw",
]  # fmt: skip
Directions = Some[Annotated[Direction, BeforeValidator(words), Meaning("directions")]]
Length = Annotated[Term, Meaning("lengths"), MayRefer(STATS), Labels({"any": "any distance"})]

BEARINGS = {
    "forward": 0, "forward-right": 45, "right": 90, "back-right": 135,
    "back": 180, "back-left": 225, "left": 270, "forward-left": 315,
}  # fmt: skip
_WIDEST_PAINTING = 51


class Pattern(Options):
    """Some cells, as seen from a unit. A bare number is `most`."""

    model_config = PATTERN

    way: Literal["walk", "slide", "jump"] | None = None
    """A walk may turn at each step, a slide keeps its line, and a jump ignores what is between.
    By default a move walks, and anything else jumps."""
    least: Length = 1
    """The fewest steps: a number or a stat. 0 takes in the unit's own cell."""
    most: Length = 1
    """The most steps: a number, a stat, or "any"."""
    directions: Directions = []
    """Where a step may go. By default to any neighbour, and a jump to any cell that is so far."""
    painted: Annotated[Drawing, Editor("pattern", grid="board.grid")] = []
    """Steps as a picture, for the first side: o is the unit, x is one step, and . is neither."""
    then: Directions = []
    """A slide ends with one more step, which bends this way from its line."""
    through: Literal["nobody", "friends", "enemies", "everyone"] = "nobody"
    """Which units a walk, a slide or a line of sight may pass."""
    sight: bool = False
    """Whether it needs a clear line of sight."""
    turns_with: Literal["facing", "side"] = "facing"
    """What forward means. For a unit with no facing, it is always the way that its side goes."""

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, given: object) -> object:
        return given if isinstance(given, Mapping | Pattern) else {"most": given}

    @field_validator("least", "most")
    @classmethod
    def _a_length(cls, term: int | str) -> int | str:
        if not (0 <= term <= limits.STEPS if isinstance(term, int) else stat_in(term)[1] == term):
            raise ValueError(f"should be 0 to {limits.STEPS} or a stat, not {quoted(term)}")
        return term

    @field_validator("painted")
    @classmethod
    def _a_painting(cls, given: list[str]) -> list[str]:
        rows = [row.lower() for row in given]
        letters = "".join(rows)
        if rows and (letters.count("o") != 1 or "x" not in letters or set(letters) - set("ox.")):
            raise ValueError(
                "paint at least one step; in a file, paint one o for the unit, an x for each cell,"
                " and . for the rest"
            )
        if rows and max(len(rows), *map(len, rows)) > _WIDEST_PAINTING:
            raise ValueError(f"a painting is at most {_WIDEST_PAINTING} cells each way")
        return rows

    @model_validator(mode="after")
    def _agrees(self) -> "Pattern":
        if (
            isinstance(self.least, int)
            and isinstance(self.most, int)
            and self.least > self.most > 0
        ):
            raise ValueError(f"it cannot be at least {self.least} and at most {self.most}")
        if self.then and self.way != "slide":
            raise ValueError('only a slide in a line can bend; in a file, add way = "slide"')
        if not set(self.then) <= set(BEARINGS):
            raise ValueError(
                "then: a bend is forward, back, left or right, or between two of these"
            )
        return self
