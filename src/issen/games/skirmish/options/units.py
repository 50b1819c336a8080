"""A kind of unit."""

from typing import Literal

from pydantic import Field

from issen.core.options import Id
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.conditions import Filter, Seat
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.pictures import UnitPicture
from issen.games.skirmish.options.values import (
    AbilityKey,
    AttackKey,
    KindKey,
    Named,
    Some,
    Stats,
)


class Move(Pattern):
    """One way in which a unit moves. A bare number is `most`."""

    only: Filter | None = None
    """Only while the unit is like this."""


class Unit(Named):
    picture: UnitPicture = ""
    """One of the kit's pictures, an emoji, or an image of your own."""
    side: Seat | None = None
    """The one side that may buy or raise it. By default, both may."""
    price: int | None = Field(default=None, ge=0, le=limits.POINTS)
    """What it costs to buy or raise. Without a price, it is not for sale."""
    most: int | None = Field(default=None, ge=0, le=limits.UNITS)
    """The most that a side may have on the board at once."""
    health: int = Field(default=1, ge=1, le=limits.NUMBER)
    """The damage that removes it."""
    classes: Some[Id] = Field(default=[], max_length=limits.RULES_OF_A_UNIT)
    """Words of your own, such as horse, by which a rule can name several units."""
    stats: Stats = {}
    """Numbers or dice under names of your own. One that a unit lacks is 0."""
    against: dict[KindKey, Stats] = Field(default={}, max_length=limits.KINDS)
    """Its stats when it meets certain units or classes. The last that fits counts."""
    move: Some[Move] = Field(default=[Move()], max_length=limits.PATTERNS)
    """How it moves. By default one step, and with 0 never."""
    attacks: Some[AttackKey] = Field(default=[], max_length=limits.RULES_OF_A_UNIT)
    """Its attacks."""
    abilities: Some[AbilityKey] = Field(default=[], max_length=limits.RULES_OF_A_UNIT)
    """Its abilities."""
    facing: Literal["none", "free", "last", "as a move", "automatic"] = "none"
    """How it turns: once a turn for nothing, as the last thing that it does, in place of a move,
    or towards wherever it moves or attacks."""
