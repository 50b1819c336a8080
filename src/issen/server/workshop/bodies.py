"""What the workshop's requests carry."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from issen.core.files.variant import LONGEST_CREDIT
from issen.lab.measures.evidence import MOST_WORTH_PLAYING
from issen.server.routes.bodies import Body, Version, Word

Setting = Annotated[str, Field(max_length=300)]


class Draft(Body):
    game: Word
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = ""
    notes: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    options: dict[str, Any] = Field(default_factory=dict)
    based_on: Annotated[str, Field(max_length=LONGEST_CREDIT)] = ""
    """Credit to the game that this is a copy of. A saved variant keeps what it began with."""


class Revised(Draft):
    revision: Version
    """The revision that was edited. If another was saved since, the answer is 409."""


class Begun(Draft):
    key: Annotated[str, Field(min_length=16, max_length=100)]
    """Any random text. A request that is sent again with it makes no second variant."""


class Milestone(Body):
    revision: Version
    """The draft that is meant. If another was saved since, the answer is 409."""
    label: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = ""


class Link(Body):
    version: Annotated[int, Field(ge=1, le=1_000_000_000)]


class Adjustment(Draft):
    settings: list[Setting] = Field(max_length=10)
    """Each as `--set` takes it."""


class Tuning(Body):
    ranges: list[Setting] = Field(min_length=1, max_length=3)
    """Each as `issen tune --range` takes it."""
    goals: list[Word] = Field([], max_length=3)


class Wishes(Body):
    deep: bool = False
    games: int | None = Field(default=None, ge=10, le=MOST_WORTH_PLAYING)
    """Left out, it is as many as fit the time."""
    simulations: int | None = Field(default=None, ge=1, le=400)
    """The bot's strength. Left out, it is what fits the time."""
    seed: int | None = Field(default=None, ge=0, le=1_000_000_000)
    """Left out, every run plays fresh games."""
    tune: Tuning | None = None
    """Given, the run looks for the values that meet these goals, and writes no report."""
