"""The fourth form. An ability says when, to whom, and what happens. Statuses are what lasts."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from issen.core.editing.references import Needed
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.fights import Forbids, Power
from issen.games.skirmish.options.pictures import StatusPicture
from issen.games.skirmish.options.values import (
    AbilityKey,
    AttackKey,
    Named,
    Number,
    Roll,
    Some,
    StatusKey,
    UnitKey,
    words,
)
from issen.games.skirmish.options.wording.rules import ABILITY, STATUS

Deed = Literal[
    "moving", "turning", "acting", "attacking", "hitting", "being hit", "killing", "dying"
]
Moment = Literal[
    "action", "free action", "following",
    "moving", "turning", "acting", "attacking", "hitting", "being hit", "killing", "dying",
    "arriving", "enemy moving", "turn start", "turn end", "enemy turn start", "enemy turn end",
]  # fmt: skip
Deeds = Some[Annotated[Deed, BeforeValidator(words)]]

ORDERED = {"action", "free action"}
_WITH_ANOTHER = {
    "attacking",
    "hitting",
    "being hit",
    "killing",
    "dying",
    "enemy moving",
    "following",
}


class Ability(Power):
    """Its effects happen in the order in which they are listed here."""

    model_config = ABILITY

    when: Some[Annotated[Moment, BeforeValidator(words)]] = Field(default=["action"], min_length=1)
    """An action is ordered by the player, and a free one counts for nothing but is used once a
    turn. "following" waits for another ability's `then`. The rest happen by themselves."""
    who: Literal["self", "chosen", "all", "other", "cell"] | None = None
    """The unit itself, one chosen in range, all in range, the other unit in what set it off, or an
    empty cell in range. By default, whichever suits the rest."""
    roll: Roll = []
    """What is rolled, for each target, to see whether it works."""
    needs: Number = []
    """It works on this or more."""
    points: Number = []
    """The points that this unit's side gains, for each target."""
    score: Number = []
    """The score that this unit's side gains, for each target."""
    remove: Some[StatusKey] = []
    """The statuses that the target loses."""
    give: Some[StatusKey] = []
    """The statuses that the target gains."""
    lasts: int | None = Field(default=None, ge=1, le=limits.WAIT)
    """For how many of the target's turns. By default, until something ends them."""
    turn_into: Annotated[UnitKey | None, Needed()] = None
    """The unit that the target becomes."""
    keeps_health: bool = False
    """Whether it then keeps its health, and is not made whole."""
    convert: bool = False
    """Whether the target joins this unit's side."""
    heal: Roll = []
    """The health that the target regains, up to its full health."""
    damage: Roll = []
    """The health that the target loses. It is no hit, so no armour counts. It may be "kill"."""
    push: Number = []
    """How many cells the target is driven back. Below 0, it is pulled."""
    summon: Annotated[UnitKey | None, Needed()] = None
    """The unit that appears on the cell."""
    go: bool = False
    """Whether this unit goes to the cell, or changes places with the target."""
    fight: Annotated[AttackKey | None, Needed()] = None
    """The attack that is made on the target, whatever its own range and cost."""
    then: AbilityKey | None = None
    """An ability of this unit that follows, once."""

    @model_validator(mode="after")
    def _agrees(self) -> "Ability":
        when, who = set(self.when), self.aimed_at()
        on_a_unit = self.remove or self.give or self.turn_into or self.convert or self.heal
        on_a_unit = on_a_unit or self.damage or self.fight or self.push
        if not (on_a_unit or self.summon or self.go or self.points or self.score or self.then):
            raise ValueError(
                "it does nothing: give it an effect, such as healing, damage or a status"
            )
        if when & ORDERED and len(when) > 1:
            raise ValueError("when: an action cannot also happen by itself")
        if who == "chosen" and not when & ORDERED:
            raise ValueError(
                'who: only an action can choose its target; in a file, write "all", "other" or'
                ' "self"'
            )
        if who == "other" and not when <= _WITH_ANOTHER:
            raise ValueError(f'who: no other unit is involved in "{min(when - _WITH_ANOTHER)}"')
        if who == "cell" and on_a_unit:
            raise ValueError(
                "who: an empty cell can only be gone to, or summoned to: put the rest in an"
                " ability that follows"
            )
        if self.summon and who != "cell":
            raise ValueError('who: a unit is summoned to an empty cell; in a file, write "cell"')
        if bool(self.roll) != bool(self.needs):
            raise ValueError(
                'a chance has a roll and a score; in a file, as roll = "d6" and needs = 4'
            )
        return self

    def is_ordered(self) -> bool:
        return self.when[0] in ORDERED

    def aimed_at(self) -> str:
        """`who`, with its default worked out."""
        if self.who is not None:
            return self.who
        if self.summon or self.go:
            return "cell"
        if not (self.range or self.asks_about_target() or self.fight or self.convert or self.push):
            return "self"
        if self.is_ordered():
            return "chosen"
        return "other" if set(self.when) <= _WITH_ANOTHER - {"dying", "following"} else "all"

    def side_aimed_at(self) -> str:
        """`target.side`, with its default worked out."""
        if self.target is not None and self.target.side is not None:
            return self.target.side
        if self.aimed_at() not in ("chosen", "all"):
            return "any"
        if self.damage or self.fight or self.push or self.convert:
            return "enemy"
        return "friend" if self.heal else "any"


class Status(Named):
    """A mark on a unit. Modifiers and abilities can ask for it."""

    model_config = STATUS

    picture: StatusPicture = ""
    """One of the kit's pictures, an emoji, or an image of your own."""
    forbid: Forbids = []
    """What its bearer may not do."""
    abilities: Some[AbilityKey] = Field(default=[], max_length=limits.RULES_OF_A_UNIT)
    """What its bearer gains."""
    fades: Literal["turn end", "turn start"] = "turn end"
    """When in its bearer's turn it counts down."""
    ends: Deeds = []
    """It ends when its bearer does one of these."""
    ends_with_giver: Deeds = []
    """It ends when the unit that gave it does one of these."""
    giver_takes_damage: bool = False
    """Whether the unit that gave it suffers the hits on its bearer."""
