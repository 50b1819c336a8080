# mypyc: compiled
"""One side of a battle, and the numbers that every battle of a game shares."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.sword_battle.rules.army import EMPTY, after_first, first_kind, without
from issen.games.sword_battle.rules.stances import CHARGE, FIRE

TERRAINS: Final = ("clear", "light", "heavy")


@final
class Combat:
    """The combat options as plain values. It never changes."""

    def __init__(
        self,
        *,
        units: dict[str, list[int]],
        hindrances: list[list[int]],
        dice: int,
        cunning_dice: int,
        hit_on: int,
        casualty_on: int,
        barrage_casualty_on: int,
        only_attacker_adds: bool,
    ) -> None:
        self.unit_ids = list(units)
        self.kinds: i64 = len(units)
        self._values = vec[i64]([value for row in units.values() for value in row])
        self._hindrances = vec[i64]([value for row in hindrances for value in row])
        self.dice: i64 = dice
        self.cunning_dice: i64 = cunning_dice
        self.hit_on: i64 = hit_on
        self.casualty_on: i64 = casualty_on
        self.barrage_casualty_on: i64 = barrage_casualty_on
        self.only_attacker_adds = only_attacker_adds

    def printed(self, kind: i64, value: i64) -> i64:
        return self._values[kind * 3 + value]

    def hindrance(self, terrain: i64, value: i64) -> i64:
        """What the vegetation takes from each unit."""
        return self._hindrances[terrain * 3 + value]


@final
class Force:
    def __init__(self, combat: Combat) -> None:
        self.combat = combat
        self.army: i64 = EMPTY
        self.leadership: i64 = 0
        self.cunning: i64 = 0
        # What each unit gains or loses, from the terrain and from a campaign's technology.
        self.charge: i64 = 0
        self.fire: i64 = 0
        self.melee: i64 = 0
        # A campaign's city adds to the whole strength, and its technology to each round's dice.
        self.walls: i64 = 0
        self.extra_dice: i64 = 0
        self.hits: i64 = 0
        # Casualties suffered and not yet removed.
        self.due: i64 = 0

    def muster(self, army: i64, leadership: i64, cunning: i64, terrain: i64) -> None:
        """Starts afresh, with nothing added but the terrain."""
        self.army = army
        self.leadership = leadership
        self.cunning = cunning
        self.charge = -self.combat.hindrance(terrain, 0)
        self.fire = -self.combat.hindrance(terrain, 1)
        self.melee = -self.combat.hindrance(terrain, 2)
        self.walls = self.extra_dice = self.hits = self.due = 0

    def copy(self) -> "Force":
        twin = Force(self.combat)
        twin.army = self.army
        twin.leadership = self.leadership
        twin.cunning = self.cunning
        twin.charge = self.charge
        twin.fire = self.fire
        twin.melee = self.melee
        twin.walls = self.walls
        twin.extra_dice = self.extra_dice
        twin.hits = self.hits
        twin.due = self.due
        return twin

    def worth(self, kind: i64, value: i64) -> i64:
        """One unit's value here."""
        change = self.charge if value == CHARGE else self.fire if value == FIRE else self.melee
        worth = self.combat.printed(kind, value) + change
        return worth if worth > 0 else i64(0)

    def strength(self, value: i64) -> i64:
        total, army = self.walls, self.army
        while army != EMPTY:
            total += self.worth(first_kind(army), value)
            army = after_first(army)
        return total

    def weakest(self, value: i64) -> i64:
        """The kind of unit that adds least to a value, in an army that has a unit."""
        weakest, army = first_kind(self.army), after_first(self.army)
        while army != EMPTY:
            if self.worth(first_kind(army), value) < self.worth(weakest, value):
                weakest = first_kind(army)
            army = after_first(army)
        return weakest

    def lose(self, kind: i64) -> None:
        self.army = without(self.army, kind)
