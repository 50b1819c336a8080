"""The options of combat, which the campaign shares, and those of a single battle."""

import tomllib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from issen.core.editing.hints import Hint
from issen.core.editing.references import KeysRefer, Needed, Rows
from issen.core.errors import nearest, quoted
from issen.core.merging import Replaces
from issen.core.options import Id, Name, Options
from issen.games.sword_battle.rules.army import MOST_UNITS
from issen.games.sword_battle.rules.force import Combat

BUNDLED_UNITS = tomllib.loads(
    (Path(__file__).parent / "data/units.toml").read_text(encoding="utf-8")
)

Terrain = Literal["clear", "light", "heavy"]
Army = Annotated[
    dict[Id, Annotated[int, Field(ge=0, le=MOST_UNITS)]],
    Field(max_length=100),
    Replaces.ALWAYS,
    KeysRefer("units"),
    Needed(),
    Hint(join="and"),
]


def require_known(place: str, word: str, noun: str, choices: Collection[str]) -> None:
    if word not in choices:
        raise ValueError(f"{place}: unknown {noun} {quoted(word)}: {nearest(word, choices)}")


class Values(Options):
    charge: int = Field(default=0, ge=0, le=20)
    """Counts for the attacker in the first round of an assault or a raid."""
    fire: int = Field(default=0, ge=0, le=20)
    """Counts at a distance, and for the defender against a charge."""
    melee: int = Field(default=0, ge=0, le=20)
    """Counts hand to hand, mostly in the second round."""

    def row(self) -> list[int]:
        return [self.charge, self.fire, self.melee]


class Unit(Values):
    name: Name | None = None
    """What the screen calls it. Without one, its key is shown."""


class Leader(Options):
    name: Name
    """What the screen calls the leader."""
    leadership: int = Field(ge=0, le=9)
    """The side with more adds the difference to its dice in each round."""
    cunning: int = Field(ge=0, le=9)
    """The side with more adds the difference to its dice in a cunning check."""
    army: Army
    """How many units of each type, 1 to 12 in all."""

    @field_validator("army")
    @classmethod
    def _fits(cls, army: dict[str, int]) -> dict[str, int]:
        if not 1 <= sum(army.values()) <= MOST_UNITS:
            raise ValueError(f"an army has 1 to {MOST_UNITS} units, not {sum(army.values())}")
        return army

    def kinds(self, unit_ids: list[str]) -> list[int]:
        return [unit_ids.index(unit) for unit, count in self.army.items() for _ in range(count)]


class Vegetation(Options):
    light: Values = Values(charge=1)
    """What each unit loses in light vegetation."""
    heavy: Values = Values(charge=2, fire=1)
    """What each unit loses in heavy vegetation."""


class CombatOptions(Options):
    bonus_dice: Literal["stronger", "attacker"] = "stronger"
    """Who adds the differences in leadership and strength: whichever side has more, or always
    the attacker, who then loses dice for being weaker."""
    base_dice: int = Field(default=3, ge=1, le=12)
    """Each side's dice in a round, before bonuses."""
    cunning_dice: int = Field(default=3, ge=1, le=12)
    """Each side's dice in a cunning check, before the bonus."""
    hit_on: int = Field(default=5, ge=2, le=6)
    """The lowest face that is a hit, or a success in a cunning check."""
    casualty_on: int = Field(default=5, ge=2, le=6)
    """The lowest face of a casualty die that removes a unit."""
    barrage_casualty_on: int = Field(default=4, ge=2, le=6)
    """The same, for the attacker in a barrage."""
    vegetation: Annotated[Vegetation, Rows("vegetation")] = Vegetation()
    """What the terrain takes from each unit's values."""

    def combat(self, units: Mapping[str, Values]) -> Combat:
        return Combat(
            units={unit_id: unit.row() for unit_id, unit in units.items()},
            hindrances=[Values().row(), self.vegetation.light.row(), self.vegetation.heavy.row()],
            dice=self.base_dice,
            cunning_dice=self.cunning_dice,
            hit_on=self.hit_on,
            casualty_on=self.casualty_on,
            barrage_casualty_on=self.barrage_casualty_on,
            only_attacker_adds=self.bonus_dice == "attacker",
        )


class _Field(Options):
    terrain: Terrain = "clear"
    """The vegetation that both armies fight in."""
    attacker: Leader = Leader(
        name="Thea Norvak", leadership=3, cunning=2, army={"axeman": 2, "dragoon": 4}
    )
    """Seat 0, which chooses the stance."""
    defender: Leader = Leader(
        name="Hovad Senn", leadership=2, cunning=3, army={"rocketeer": 4, "rifleman": 1}
    )
    """Seat 1, which may manoeuvre, and wins a tie."""


# pydantic lists the last base's fields first, and a form should open with the armies.
class BattleOptions(CombatOptions, _Field):
    units: Annotated[dict[Id, Unit], Rows("unit")] = Field(default=BUNDLED_UNITS, max_length=100)
    """The unit types."""

    @model_validator(mode="after")
    def _armies_are_known(self) -> Self:
        for side, leader in (("attacker", self.attacker), ("defender", self.defender)):
            for unit in leader.army:
                require_known(f"{side}.army", unit, "unit", self.units)
        return self
