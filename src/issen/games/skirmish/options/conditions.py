"""What a rule may ask before it applies. Everything that is given must be true."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from issen.core.editing.references import Needed
from issen.core.options import Options
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.values import KindKey, Named, Place, Some, Span, StatusKey, words
from issen.games.skirmish.options.wording.conditions import BEYOND, FILTER, NEAR, SORT

Seat = Literal["first", "second"]
Aspect = Literal["front", "flank", "rear", "front-flank", "rear-flank"]


class Sort(Options):
    """A sort of unit. A bare word, or a list of them, is `kind`."""

    model_config = SORT

    kind: Annotated[Some[KindKey], Needed()] = []
    """It is one of these units or classes."""
    not_kind: Some[KindKey] = []
    """It is none of these."""
    side: Literal["friend", "enemy", "any"] | None = None
    """Whose it is, as the rule's own unit sees it."""
    owner: Seat | None = None
    """It belongs to this side."""
    on: Annotated[Some[Place], Needed()] = []
    """It stands on one of these terrains or zones."""
    not_on: Some[Place] = []
    """It stands on none of these."""
    status: Annotated[Some[StatusKey], Needed()] = []
    """It has one of these statuses."""
    not_status: Some[StatusKey] = []
    """It has none of these."""
    health: Span | None = None
    """How much health it has now."""
    wounded: bool | None = None
    """Whether it has lost any health."""
    moved: bool | None = None
    """Whether it has moved in its side's latest turn."""
    steps: Span | None = None
    """How many steps it took in that turn."""
    attacked: bool | None = None
    """Whether it has attacked in that turn."""
    acted: bool | None = None
    """Whether it has attacked or used an ability in that turn."""

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, given: object) -> object:
        return {"kind": given} if isinstance(given, str | list | tuple) else given


class Near(Sort):
    """Other units around one. Here `side` is as that one sees it."""

    model_config = NEAR

    within: Pattern = Pattern()
    """Where they are counted. By default, on the neighbouring cells."""
    least: int | None = Field(default=None, ge=0, le=2 * limits.UNITS)
    """At least this many. By default 1, unless `most` is given."""
    most: int | None = Field(default=None, ge=0, le=2 * limits.UNITS)
    """At most this many."""

    @field_validator("within")
    @classmethod
    def _jumps(cls, within: Pattern) -> Pattern:
        if within.way not in (None, "jump"):
            raise ValueError(
                "it cannot be a line or a path: take any cell, in line of sight if need be"
            )
        return within


class Filter(Sort):
    """A sort of unit, and who is around it. A bare word, or a list of them, is `kind`."""

    model_config = FILTER

    near: Annotated[Some[Near], Needed()] = Field(default=[], max_length=4)
    """Each of these is around it."""


class Beyond(Options):
    """The cell on the target's far side. Either of these is enough."""

    model_config = BEYOND

    unit: Sort | None = None
    """A unit of this sort stands there."""
    empty: Some[Place] = []
    """It is empty, and one of these terrains or zones."""
    edge: bool = False
    """It is off the board."""


class Rule(Named):
    """What attacks, modifiers and abilities may all ask."""

    unit: Filter | None = None
    """Only if the unit that moves, attacks or has the ability is like this."""
    target: Filter | None = None
    """Only if its target is like this."""
    distance: Span | None = None
    """Only if they are so far apart."""
    struck: Some[Annotated[Aspect, BeforeValidator(words)]] = []
    """Only if the unit is on one of these sides of its target."""
    beyond: Beyond | None = None
    """Only with this on the target's far side."""

    def asks_about_target(self) -> bool:
        return any((self.target, self.distance, self.struck, self.beyond))


def true_is_any(given: object) -> object:
    """Lets `true` stand for a filter that every unit passes."""
    if isinstance(given, Mapping | Sort | list | tuple | None):
        return given
    return {"true": {}, "false": None}.get(str(words(given)).lower(), given)
