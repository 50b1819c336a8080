# mypyc: compiled
"""How well a side stands. Health is counted in the typical blows that it takes to remove it."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast import sets
from issen.core.fast.grid import common, holds, size
from issen.core.fast.sets import has
from issen.games.navy.advice.might import TYPICAL_BLOW, Might
from issen.games.navy.advice.priors import Tactics
from issen.games.navy.rules.board import depth_of, within
from issen.games.navy.rules.combat import SURE, due_chance, due_damage, healing
from issen.games.navy.rules.field import Field, flag_of, seat_of
from issen.games.navy.rules.kinds import ADMIRAL, GRENADIER, ILLNESS, KIND_IDS, SIEGE, VETERAN
from issen.games.navy.rules.state import Navy

_FULL_ARMIES: Final = 50.0
_GREATEST_ACT: Final = 4.0


@final
class Evaluation:
    def __init__(self, weights: Weights, might: Might, tactics: Tactics) -> None:
        self._might = might
        self._tactics = tactics
        # These follow from the options' numbers. Each kind's own lines make up what they miss.
        self._fighters = weights.feature("fighters", 0.05)
        self._punch = weights.feature("punch", 0.28)
        self._health = weights.feature("health", 0.17)
        self._lasting_punch = weights.feature("lasting_punch", 0.19)
        alive = [-0.03, 0.01, 0.01, 0.0, -0.01, 0.02, -0.13, 0.04, 0.03, 0.2]
        self._kind_alive = _by_kind(weights, "alive", alive)
        self._kind_health = _by_kind(weights, "health", [-0.03, -0.02, -0.01, 0.0, 0.01, 0.04])
        self._kind_depth = _by_kind(weights, "advance", [0.0, 0.03, 0.0, 0.01, 0.02, 0.01])
        self._dying = weights.feature("dying", 0.0)
        self._locked = weights.feature("locked", -0.81)
        self._wait = weights.feature("wait", -0.02)
        self._healable = weights.feature("healable", 0.0)
        self._healable_soon = weights.feature("healable_soon", 0.028)
        self._flag_health = weights.feature("flag_health", 0.078)
        self._covered_health = weights.feature("covered_health", 0.042)
        self._shielded = weights.feature("shielded", 0.31)
        self._siege_power = weights.feature("siege_power", 0.55)
        self._sick_health = weights.feature("sick_health", -0.25)
        self._huddled = weights.feature("huddled", -0.005)
        self._in_reach = weights.feature("in_reach", 0.0)
        self._to_move = weights.feature("to_move", 0.06)
        # The best act and the best by another piece: for the side to move, and for the other.
        acts = {"act": 0.25, "spare_act": 0.15, "threat": 0.16, "spare_threat": 0.11}
        self._acts = vec[i64]([weights.feature(name, start) for name, start in acts.items()])
        self._late_health = weights.feature("late_health", -0.15)

    def appraise(self, state: Navy, seat: i64, sheet: Sheet) -> None:
        field = state.field
        # A lead counts for more as the armies dwindle, since less luck is left to undo it.
        scale = math.sqrt(_FULL_ARMIES / (5.0 + self._total_health(field)))
        health = self._appraise_fighters(field, seat, scale, sheet)
        self._appraise_healing(field, seat, scale, sheet)
        flag = flag_of(seat)
        if has(field.alive, flag):
            blows = self._might.toughness[field.kind[flag]] * _expected_health(field, flag)
            sheet.add(self._kind_alive[field.kind[flag]], scale)
            sheet.add(self._flag_health, scale * blows)
        # As a draw nears, health counts for less.
        quiet = float(field.quiet) / float(field.setup.quiet_limit)
        lateness = max(quiet, float(state.turn) / float(field.setup.turn_limit))
        sheet.add(self._late_health, scale * health * lateness * lateness)
        to_move = (seat_of(field.active) ^ 1 if field.acted else state.mover) == seat
        sheet.add(self._to_move, scale if to_move else 0.0)
        tactics, line = self._tactics, 0 if to_move else 2
        tactics.plan(field, seat, False)
        sheet.add(self._acts[line], scale * _in_blows(tactics.best))
        sheet.add(self._acts[line + 1], scale * _in_blows(tactics.runner_up))

    def _appraise_fighters(self, field: Field, seat: i64, scale: float, sheet: Sheet) -> float:
        """Returns their health."""
        setup, might, ground = field.setup, self._might, field.ground(seat)
        besieging, sick = field.flies(seat, SIEGE), field.flies(1 - seat, ILLNESS)
        total = 0.0
        huddled: i64 = 0
        band = field.fighters(seat)
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            kind, square = field.kind[piece], field.square[piece]
            health = might.toughness[kind] * _expected_health(field, piece)
            punch = scale * might.punch[kind]
            total += health
            huddled += size(common(within(2, square), ground)) - 1
            sheet.add(self._fighters, scale)
            sheet.add(self._punch, punch)
            sheet.add(self._lasting_punch, punch * math.sqrt(health))
            sheet.add(self._kind_alive[kind], scale)
            sheet.add(self._kind_health[kind], scale * health)
            sheet.add(self._kind_depth[kind], 0.2 * scale * float(depth_of(seat, square)))
            if health * might.lands[kind] < 1.0:
                sheet.add(self._dying, punch)
            if has(field.locked, piece):
                sheet.add(self._locked, punch)
            elif kind != ADMIRAL:
                reach = within(setup.steps[kind] + setup.range_of(kind), square)
                targets = min(size(common(reach, field.ground(1 - seat))), 2)
                sheet.add(self._wait, punch * float(_coming_wait(field, piece)))
                sheet.add(self._in_reach, punch * float(targets))
            if has(field.covered, piece):
                sheet.add(self._covered_health, 0.03 * scale * health * float(setup.cover_defence))
            if has(field.shielded, piece):
                sheet.add(self._shielded, scale)
            if besieging and kind == GRENADIER:
                sheet.add(self._siege_power, scale * might.siege)
            if sick and kind == VETERAN:
                wasting = might.toughness[kind] * might.wasting
                sheet.add(self._sick_health, scale * min(health, wasting))
        sheet.add(self._health, scale * total)
        grenadiers = sets.size(field.of_kind(1 - seat, GRENADIER) & ~field.locked)
        sheet.add(self._huddled, scale * float(huddled * grenadiers))
        return total

    def _appraise_healing(self, field: Field, seat: i64, scale: float, sheet: Sheet) -> None:
        admirals = field.of_kind(seat, ADMIRAL) & ~field.locked
        if admirals == 0:
            return
        healable, soon, band = 0.0, 0.0, field.fighters(seat)
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            gain = healing(field, sets.first(admirals), piece)
            healable += self._might.toughness[field.kind[piece]] * float(gain)
            if has(admirals, piece):
                soon = max(soon, 1.0 / float(1 + _coming_wait(field, piece)))
        sheet.add(self._healable, scale * healable)
        sheet.add(self._healable_soon, scale * healable * soon)

    def _total_health(self, field: Field) -> float:
        total, band = 0.0, field.fighters(0) | field.fighters(1)
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            total += self._might.toughness[field.kind[piece]] * float(field.health[piece])
        return total


def _by_kind(weights: Weights, name: str, starts: list[float]) -> vec[i64]:
    return vec[i64]([weights.feature(f"{KIND_IDS[k]}_{name}", n) for k, n in enumerate(starts)])


def _in_blows(worth: float) -> float:
    return max(0.0, min(worth / TYPICAL_BLOW, _GREATEST_ACT))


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
