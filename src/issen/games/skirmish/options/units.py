"""A kind of unit."""

from typing import Annotated, Literal

from pydantic import Field

from issen.core.editing.hints import Editor, Hint, Labels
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
    Word,
)
from issen.games.skirmish.options.wording.conditions import MOVE

_SIDES = Labels({None: "Both sides", "first": "The first side", "second": "The second side"})
_FACINGS = Labels(
    {
        "none": "It has no facing",
        "free": "Turns once, for nothing",
        "last": "Turns last of all",
        "as a move": "Turns as a move",
        "automatic": "Turns where it goes",
    }
)


def _phrase(empty: str, join: str) -> Editor:
    return Editor("sentence", labels={"null": empty}, join=join)


class Move(Pattern):
    """One way in which a unit moves. A bare number is `most`."""

    model_config = MOVE

    only: Filter | None = None
    """Only while the unit is like this."""


class Unit(Named):
    picture: UnitPicture = ""
    """One of the kit's pictures, an emoji, or an image of your own."""
    side: Annotated[Seat | None, _SIDES] = Field(default=None, title="Sold to")
    """The one side that may buy or raise it. By default, both may."""
    price: int | None = Field(default=None, ge=0, le=limits.POINTS)
    """What it costs to buy or raise. Without a price, it is not for sale."""
    most: int | None = Field(default=None, ge=0, le=limits.UNITS, title="Most at once")
    """The most that a side may have on the board at once."""
    health: int = Field(default=1, ge=1, le=limits.NUMBER)
    """The damage that removes it."""
    classes: Annotated[Some[Word], _phrase("no class", "and")] = Field(
        default=[], max_length=limits.RULES_OF_A_UNIT
    )
    """Words of your own, such as horse, by which a rule can name several units."""
    stats: Stats = {}
    """Numbers or dice under names of your own. One that a unit lacks is 0."""
    against: Annotated[dict[KindKey, Stats], _phrase("none", "and")] = Field(
        default={}, max_length=limits.KINDS
    )
    """Its stats when it meets certain units or classes. The last that fits counts."""
    move: Annotated[Some[Annotated[Move, Hint(bare="most")]], _phrase("never moves", "or")] = Field(
        default=[Move()], max_length=limits.PATTERNS
    )
    """How it moves. By default one step, and with 0 never."""
    attacks: Annotated[Some[AttackKey], _phrase("none", "and")] = Field(
        default=[], max_length=limits.RULES_OF_A_UNIT
    )
    """They are made under Fights."""
    abilities: Annotated[Some[AbilityKey], _phrase("none", "and")] = Field(
        default=[], max_length=limits.RULES_OF_A_UNIT
    )
    """They are made under Abilities."""
    facing: Annotated[Literal["none", "free", "last", "as a move", "automatic"], _FACINGS] = "none"
    """How it turns: once a turn for nothing, as the last thing that it does, in place of a move,
    or towards wherever it moves or attacks."""
