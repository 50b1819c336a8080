# mypyc: compiled
"""Rules of thumb for what an act is worth to the side that makes it. See `TYPICAL_BLOW`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import sets
from issen.core.fast.sets import has
from issen.games.navy.advice.might import Might
from issen.games.navy.rules import combat
from issen.games.navy.rules.field import Field, flag_of, seat_of
from issen.games.navy.rules.kinds import FIGHTER_IDS, GRENADIER, ILLNESS, KINDS, SIEGE, VETERAN

_VICTORY: Final = 1000.0


@final
class Worth:
    def __init__(self, weights: Weights, might: Might) -> None:
        self._might = might
        # A point of each kind's health, and its removal beyond the health that goes with it.
        health = [1.0, 0.97, 1.0, 1.3, 1.0, 0.91]
        removal = [130.0, 130.0, 130.0, 130.0, 130.0, 120.0]
        self._health = vec[float]([weights.prior("flag_health", 0.19) * might.per_point] * KINDS)
        self._removal = vec[float]([0.0] * KINDS)
        for kind, name in enumerate(FIGHTER_IDS):
            self._health[kind] = weights.prior(f"{name}_health", health[kind]) * might.per_point
            self._removal[kind] = (
                weights.prior(f"{name}_removal", removal[kind]) * might.punch[kind]
            )
        # A wound is a step towards removal, but the last step counts for most.
        self._progress = weights.prior("progress", 0.2)
        # Each for one fighter that it holds for, and in proportion to the power at work.
        self._lock = weights.prior("lock", 49.0)
        self._cover = weights.prior("cover", 1.1)
        self._shield = weights.prior("shield", 34.0)
        self._siege = weights.prior("siege", 0.63)
        self._illness = weights.prior("illness", 0.26)
        self._healing = weights.prior("healing", 1.4)

    def of_hit(self, field: Field, attacker: i64, target: i64) -> float:
        """Negative for a friend."""
        kind, seat, health = field.kind[target], seat_of(target), field.health[target]
        damage = min(combat.damage_to(field, attacker, target), health)
        share = float(damage) / float(health)
        removal = self._removal[kind] * (1.0 if damage == health else self._progress * share)
        worth = removal + self._of_health(field, target, health - damage, health)
        if target == flag_of(seat):
            army = field.army(seat)
            worth += self._of_covering(field, field.covered & army)
            worth += self._shield * float(sets.size(field.shielded & army))
            worth += share * share * self._of_standing_flag(field, kind, seat)
        elif has(field.jailers, target):
            worth += self.of_locks(field, seat, field.prisoners[target])
        elif damage == health and field.fighters(seat) & ~field.locked == sets.only(target):
            worth += _VICTORY
        return -worth if seat == seat_of(attacker) else worth

    def of_locks(self, field: Field, seat: i64, band: i64) -> float:
        punch = 0.0
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            punch += self._might.punch[field.kind[piece]] * (
                -1.0 if seat_of(piece) == seat else 1.0
            )
        return self._lock * punch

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
            health, gain = field.health[piece], combat.healing(field, admiral, piece)
            worth += self._of_health(field, piece, health, health + gain)
        return self._healing * worth

    def of_cover(self, field: Field, seat: i64) -> float:
        return self._of_covering(field, combat.coverable(field, seat) & ~field.covered)

    def of_shield(self, field: Field, fighter: i64) -> float:
        """It is best on a guard, whose locks then hold, and on whoever cannot block."""
        held = self.of_locks(field, seat_of(fighter), field.prisoners[fighter])
        return held + self._shield * float(100 - field.setup.blocking[field.kind[fighter]]) / 100.0

    def _of_covering(self, field: Field, band: i64) -> float:
        return self._cover * float(field.setup.cover_defence * sets.size(band))

    def _of_health(self, field: Field, piece: i64, low: i64, high: i64) -> float:
        """Its health from `low` to `high`, less what would waste away in any case."""
        kind, doomed = field.kind[piece], 0.0
        if kind == VETERAN and field.flies(1 - seat_of(piece), ILLNESS):
            doomed = self._might.wasting
        return self._health[kind] * (max(float(high), doomed) - max(float(low), doomed))

    def _of_standing_flag(self, field: Field, kind: i64, seat: i64) -> float:
        worth = 0.0
        if kind == SIEGE:
            worth = self._siege * float(
                field.setup.siege_power * sets.size(field.of_kind(seat, GRENADIER))
            )
        band = field.of_kind(1 - seat, VETERAN) if kind == ILLNESS else i64(0)
        while band != 0:
            veteran, band = sets.first(band), sets.rest(band)
            worth += self._illness * min(self._might.wasting, float(field.health[veteran]))
        return worth * self._might.per_point
