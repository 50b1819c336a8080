# mypyc: compiled
"""Rules of thumb for what an act is worth to the side that makes it, in points of health."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import sets
from issen.core.fast.sets import has
from issen.games.navy.rules import combat
from issen.games.navy.rules.field import Field, seat_of
from issen.games.navy.rules.kinds import GRENADIER, ILLNESS, KIND_IDS, SIEGE, VETERAN, is_flag

_VICTORY: Final = 1000.0


@final
class Worth:
    def __init__(self, weights: Weights) -> None:
        # A point of each kind's health, and its removal beyond the health that goes with it.
        health = [1.25, 1.0, 1.0, 1.2, 0.95, 0.85, 0.25, 0.1, 0.2, 0.15]
        removal = [110.0, 90.0, 90.0, 60.0, 90.0, 80.0, 20.0, 5.0, 5.0, 15.0]
        self.health = _by_kind(weights, "health", health)
        self.removal = _by_kind(weights, "removal", removal)
        self.sick_health = weights.prior("sick_health", 0.15)
        # A wound is a step towards removal, but the last step counts for most.
        self.progress = weights.prior("progress", 0.4)
        # Each for one fighter that it holds for.
        self.lock = weights.prior("lock", 50.0)
        self.cover = weights.prior("cover", 30.0)
        self.shield = weights.prior("shield", 40.0)
        self.siege = weights.prior("siege", 50.0)
        self.illness = weights.prior("illness", 50.0)

    def of_hit(self, field: Field, attacker: i64, target: i64) -> float:
        """Negative for a friend."""
        kind, seat, health = field.kind[target], seat_of(target), field.health[target]
        damage = combat.damage_to(field, attacker, target)
        share = 1.0 if damage >= health else float(damage) / float(health)
        progress = 1.0 if damage >= health else self.progress * share
        worth = (
            share * float(health) * self._of_health(field, target) + progress * self.removal[kind]
        )
        if is_flag(kind):
            army = field.army(seat)
            worth += self.cover * float(sets.size(field.covered & army))
            worth += self.shield * float(sets.size(field.shielded & army))
            worth += share * share * self._of_standing_flag(field, kind, seat)
        elif has(field.jailers, target):
            worth += self.of_locks(field, seat, field.prisoners[target])
        elif damage >= health and field.fighters(seat) & ~field.locked == sets.only(target):
            worth += _VICTORY
        return -worth if seat == seat_of(attacker) else worth

    def of_attack(self, field: Field, attacker: i64, target: i64, side: i64) -> float:
        """A blockable attack from that aspect."""
        lands = float(combat.SURE - combat.chance_from(field, target, side)) / float(combat.SURE)
        return lands * self.of_hit(field, attacker, target)

    def of_blast(self, field: Field, grenadier: i64, band: i64) -> float:
        worth = 0.0
        while band != 0:
            worth += self.of_hit(field, grenadier, sets.first(band))
            band = sets.rest(band)
        return worth

    def of_locks(self, field: Field, seat: i64, band: i64) -> float:
        enemies, friends = band & field.fighters(1 - seat), band & field.fighters(seat)
        return self.lock * float(sets.size(enemies) - sets.size(friends))

    def of_locking(self, field: Field, guard: i64, band: i64) -> float:
        """Locking that band, in place of the guard's present one."""
        seat, held = seat_of(guard), field.prisoners[guard]
        others = field.locked & ~held
        if field.fighters(1 - seat) & ~(others | band) == 0:
            return _VICTORY
        return self.of_locks(field, seat, band & ~others) - self.of_locks(field, seat, held)

    def of_healing(self, field: Field, admiral: i64) -> float:
        worth = 0.0
        band = field.fighters(seat_of(admiral))
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            worth += float(combat.healing(field, admiral, piece)) * self._of_health(field, piece)
        return worth

    def of_cover(self, field: Field, seat: i64) -> float:
        return self.cover * float(sets.size(combat.coverable(field, seat) & ~field.covered))

    def of_shield(self, field: Field, fighter: i64) -> float:
        """It is best on a guard, whose locks then hold, and on whoever cannot block."""
        if has(field.jailers, fighter):
            return self.shield + self.of_locks(field, seat_of(fighter), field.prisoners[fighter])
        kind = field.kind[fighter]
        return self.shield * self.health[kind] * float(100 - field.setup.blocking[kind]) / 100.0

    def _of_health(self, field: Field, piece: i64) -> float:
        kind = field.kind[piece]
        wasting = kind == VETERAN and field.flies(1 - seat_of(piece), ILLNESS)
        return self.sick_health if wasting else self.health[kind]

    def _of_standing_flag(self, field: Field, kind: i64, seat: i64) -> float:
        if kind == SIEGE:
            return self.siege * float(sets.size(field.of_kind(seat, GRENADIER)))
        if kind == ILLNESS:
            return self.illness * float(sets.size(field.of_kind(1 - seat, VETERAN)))
        return 0.0


def _by_kind(weights: Weights, name: str, starts: list[float]) -> vec[float]:
    pairs = zip(KIND_IDS, starts, strict=True)
    return vec[float]([weights.prior(f"{each}_{name}", start) for each, start in pairs])
