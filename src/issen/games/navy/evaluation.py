# mypyc: compiled
"""How well a side stands."""

import math
from typing import Final

from mypy_extensions import i64

from issen.core.fast.grid import common, holds, size
from issen.core.sheet import Sheet
from issen.games.navy.board import within
from issen.games.navy.combat import SURE, due_chance, due_damage
from issen.games.navy.field import (
    NOBODY,
    Field,
    among,
    flag_of,
    followers,
    headcount,
    leader,
    seat_of,
)
from issen.games.navy.kinds import ADMIRAL, GRENADIER, ILLNESS, SIEGE, VETERAN

# The features, in the order of weights.toml. Health is counted in hundreds.
_ALIVE: Final[i64] = 0  # one for each kind of piece
_HEALTH: Final[i64] = 10  # one for each kind of fighter
_FLAG_HEALTH: Final[i64] = 16
_LOCKED: Final[i64] = 17
_WAIT: Final[i64] = 18
_HEALABLE: Final[i64] = 19
_HEALABLE_SOON: Final[i64] = 20
_COVERED_HEALTH: Final[i64] = 21
_SHIELDED: Final[i64] = 22
_SIEGE_GRENADIERS: Final[i64] = 23
_SICK_HEALTH: Final[i64] = 24
_HUDDLED: Final[i64] = 25
_TO_MOVE: Final[i64] = 26

_TYPICAL_HEALTH: Final = 2000.0


def appraise(field: Field, seat: i64, mover: i64, sheet: Sheet) -> None:
    # A lead counts for more as the armies dwindle, since less luck is left to undo it.
    scale = math.sqrt(_TYPICAL_HEALTH / (200.0 + _total_health(field)))
    setup, ground = field.setup, field.ground(seat)
    besieging, sick = field.flies(seat, SIEGE), field.flies(1 - seat, ILLNESS)
    healable = 0.0
    healer_wait = NOBODY
    huddled: i64 = 0
    band = field.fighters(seat)
    while band != 0:
        piece = leader(band)
        band = followers(band)
        kind, wait = field.kind[piece], _coming_wait(field, piece)
        health = _expected_health(field, piece)
        hundreds = 0.01 * scale * health
        sheet.add(_ALIVE + kind, scale)
        sheet.add(_HEALTH + kind, hundreds)
        healable += min(float(setup.health[kind]) - health, float(setup.power[ADMIRAL]))
        huddled += size(common(within(2, field.square[piece]), ground)) - 1
        if among(field.locked, piece):
            sheet.add(_LOCKED, scale)
        elif kind != ADMIRAL:
            sheet.add(_WAIT, scale * float(wait))
        elif healer_wait == NOBODY or wait < healer_wait:
            healer_wait = wait
        if among(field.covered, piece):
            sheet.add(_COVERED_HEALTH, hundreds)
        if among(field.shielded, piece):
            sheet.add(_SHIELDED, scale)
        if besieging and kind == GRENADIER:
            sheet.add(_SIEGE_GRENADIERS, scale)
        if sick and kind == VETERAN:
            sheet.add(_SICK_HEALTH, hundreds)
    if healer_wait != NOBODY:
        sheet.add(_HEALABLE, 0.01 * scale * healable)
        sheet.add(_HEALABLE_SOON, 0.01 * scale * healable / float(1 + healer_wait))
    grenadiers = headcount(field.of_kind(1 - seat, GRENADIER) & ~field.locked)
    sheet.add(_HUDDLED, scale * float(huddled * grenadiers))
    flag = flag_of(seat)
    if among(field.alive, flag):
        sheet.add(_ALIVE + field.kind[flag], scale)
        sheet.add(_FLAG_HEALTH, 0.01 * scale * _expected_health(field, flag))
    if (seat_of(field.active) ^ 1 if field.acted else mover) == seat:
        sheet.add(_TO_MOVE, scale)


def _total_health(field: Field) -> float:
    total: i64 = 0
    band = field.fighters(0) | field.fighters(1)
    while band != 0:
        total += field.health[leader(band)]
        band = followers(band)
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
