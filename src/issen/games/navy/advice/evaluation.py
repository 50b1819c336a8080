# mypyc: compiled
"""How well a side stands."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast import sets
from issen.core.fast.grid import common, holds, size
from issen.core.fast.sets import has
from issen.games.navy.rules.board import within
from issen.games.navy.rules.combat import SURE, due_chance, due_damage
from issen.games.navy.rules.field import NOBODY, Field, flag_of, seat_of
from issen.games.navy.rules.kinds import ADMIRAL, GRENADIER, ILLNESS, KIND_IDS, SIEGE, VETERAN

_TYPICAL_HEALTH: Final = 2000.0


@final
class Evaluation:
    def __init__(self, weights: Weights) -> None:
        alive = [0.1672, 0.5988, 0.5064, 0.1943, 0.5778, 0.5197, 0.1709, 0.0234, -0.1983, 0.1872]
        self._alive = _by_kind(weights, "alive", alive)
        # Health is counted in hundreds.
        self._health = _by_kind(weights, "health", [0.5351, 0.4952, 0.4712, 0.613, 0.4537, 0.4336])
        self._flag_health = weights.feature("flag_health", 0.1009)
        self._locked = weights.feature("locked", -0.6887)
        self._wait = weights.feature("wait", -0.1131)
        self._healable = weights.feature("healable", -0.004)
        self._healable_soon = weights.feature("healable_soon", 0.2328)
        self._covered_health = weights.feature("covered_health", 0.1055)
        self._shielded = weights.feature("shielded", 0.3802)
        self._siege_grenadiers = weights.feature("siege_grenadiers", 0.4038)
        self._sick_health = weights.feature("sick_health", -0.4419)
        self._huddled = weights.feature("huddled", -0.0283)
        self._to_move = weights.feature("to_move", 0.199)

    def appraise(self, field: Field, seat: i64, mover: i64, sheet: Sheet) -> None:
        # A lead counts for more as the armies dwindle, since less luck is left to undo it.
        scale = math.sqrt(_TYPICAL_HEALTH / (200.0 + _total_health(field)))
        setup, ground = field.setup, field.ground(seat)
        besieging, sick = field.flies(seat, SIEGE), field.flies(1 - seat, ILLNESS)
        healable = 0.0
        healer_wait = NOBODY
        huddled: i64 = 0
        band = field.fighters(seat)
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            kind, wait = field.kind[piece], _coming_wait(field, piece)
            health = _expected_health(field, piece)
            hundreds = 0.01 * scale * health
            sheet.add(self._alive[kind], scale)
            sheet.add(self._health[kind], hundreds)
            healable += min(float(setup.health[kind]) - health, float(setup.power[ADMIRAL]))
            huddled += size(common(within(2, field.square[piece]), ground)) - 1
            if has(field.locked, piece):
                sheet.add(self._locked, scale)
            elif kind != ADMIRAL:
                sheet.add(self._wait, scale * float(wait))
            elif healer_wait == NOBODY or wait < healer_wait:
                healer_wait = wait
            if has(field.covered, piece):
                sheet.add(self._covered_health, hundreds)
            if has(field.shielded, piece):
                sheet.add(self._shielded, scale)
            if besieging and kind == GRENADIER:
                sheet.add(self._siege_grenadiers, scale)
            if sick and kind == VETERAN:
                sheet.add(self._sick_health, hundreds)
        if healer_wait != NOBODY:
            sheet.add(self._healable, 0.01 * scale * healable)
            sheet.add(self._healable_soon, 0.01 * scale * healable / float(1 + healer_wait))
        grenadiers = sets.size(field.of_kind(1 - seat, GRENADIER) & ~field.locked)
        sheet.add(self._huddled, scale * float(huddled * grenadiers))
        flag = flag_of(seat)
        if has(field.alive, flag):
            sheet.add(self._alive[field.kind[flag]], scale)
            sheet.add(self._flag_health, 0.01 * scale * _expected_health(field, flag))
        if (seat_of(field.active) ^ 1 if field.acted else mover) == seat:
            sheet.add(self._to_move, scale)


def _by_kind(weights: Weights, name: str, starts: list[float]) -> vec[i64]:
    return vec[i64]([weights.feature(f"{KIND_IDS[k]}_{name}", n) for k, n in enumerate(starts)])


def _total_health(field: Field) -> float:
    total: i64 = 0
    band = field.fighters(0) | field.fighters(1)
    while band != 0:
        total += field.health[sets.first(band)]
        band = sets.rest(band)
    return float(total)


def _expected_health(field: Field, piece: i64) -> float:
    """After the blow that is about to fall on it, if any."""
    health = float(field.health[piece])
    if not holds(field.pending, field.square[piece]):
        return health
    hits = float(SURE - due_chance(field, piece)) / float(SURE)
    return health - hits * min(health, float(due_damage(field, piece)))


def _coming_wait(field: Field, piece: i64) -> i64:
    if piece == field.active:
        return field.wait_after(field.kind[piece], field.moved, field.acted)
    return field.wait[piece]
