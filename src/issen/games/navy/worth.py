# mypyc: compiled
"""Rules of thumb for what an act is worth to the side that makes it, in points of health."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.navy import combat
from issen.games.navy.field import Field, alone, among, followers, headcount, leader, seat_of
from issen.games.navy.kinds import GRENADIER, ILLNESS, SIEGE, VETERAN, is_flag

_VICTORY: Final = 1000.0
# By kind: a point of its health, and its removal beyond the health that goes with it.
_HEALTH: Final = vec[float]([1.25, 1.0, 1.0, 1.2, 0.95, 0.85, 0.25, 0.1, 0.2, 0.15])
_REMOVAL: Final = vec[float]([110.0, 90.0, 90.0, 60.0, 90.0, 80.0, 20.0, 5.0, 5.0, 15.0])
_LOCK: Final = 50.0
_COVER: Final = 30.0
_SHIELD: Final = 40.0


def of_hit(field: Field, attacker: i64, target: i64) -> float:
    """Negative for a friend."""
    kind, seat, health = field.kind[target], seat_of(target), field.health[target]
    damage = combat.damage_to(field, attacker, target)
    share = 1.0 if damage >= health else float(damage) / float(health)
    # A wound is a step towards removal, and the last step counts for most.
    progress = 1.0 if damage >= health else 0.4 * share
    worth = share * float(health) * _of_health(field, target) + progress * _REMOVAL[kind]
    if is_flag(kind):
        army = field.army(seat)
        worth += _COVER * float(headcount(field.covered & army))
        worth += _SHIELD * float(headcount(field.shielded & army))
        worth += share * share * _of_standing_flag(field, kind, seat)
    elif among(field.jailers, target):
        worth += of_locks(field, seat, field.prisoners[target])
    elif damage >= health and field.fighters(seat) & ~field.locked == alone(target):
        worth += _VICTORY
    return -worth if seat == seat_of(attacker) else worth


def of_attack(field: Field, attacker: i64, target: i64, side: i64) -> float:
    """A blockable attack from that aspect."""
    lands = float(combat.SURE - combat.chance_from(field, target, side)) / float(combat.SURE)
    return lands * of_hit(field, attacker, target)


def of_blast(field: Field, grenadier: i64, band: i64) -> float:
    worth = 0.0
    while band != 0:
        worth += of_hit(field, grenadier, leader(band))
        band = followers(band)
    return worth


def of_locks(field: Field, seat: i64, band: i64) -> float:
    enemies, friends = band & field.fighters(1 - seat), band & field.fighters(seat)
    return _LOCK * float(headcount(enemies) - headcount(friends))


def of_locking(field: Field, guard: i64, band: i64) -> float:
    """Locking that band, in place of the guard's present one."""
    seat, held = seat_of(guard), field.prisoners[guard]
    others = field.locked & ~held
    if field.fighters(1 - seat) & ~(others | band) == 0:
        return _VICTORY
    return of_locks(field, seat, band & ~others) - of_locks(field, seat, held)


def of_healing(field: Field, admiral: i64) -> float:
    worth = 0.0
    band = field.fighters(seat_of(admiral))
    while band != 0:
        piece = leader(band)
        worth += float(combat.healing(field, admiral, piece)) * _of_health(field, piece)
        band = followers(band)
    return worth


def of_cover(field: Field, seat: i64) -> float:
    return _COVER * float(headcount(combat.coverable(field, seat) & ~field.covered))


def of_shield(field: Field, fighter: i64) -> float:
    """It is best on a guard, whose locks then hold, and on whoever cannot block."""
    if among(field.jailers, fighter):
        return _SHIELD + of_locks(field, seat_of(fighter), field.prisoners[fighter])
    kind = field.kind[fighter]
    return _SHIELD * _HEALTH[kind] * float(100 - field.setup.blocking[kind]) / 100.0


def _of_health(field: Field, piece: i64) -> float:
    kind = field.kind[piece]
    wasting = kind == VETERAN and field.flies(1 - seat_of(piece), ILLNESS)
    return 0.15 if wasting else _HEALTH[kind]


def _of_standing_flag(field: Field, kind: i64, seat: i64) -> float:
    if kind == SIEGE:
        return 50.0 * float(headcount(field.of_kind(seat, GRENADIER)))
    if kind == ILLNESS:
        return 50.0 * float(headcount(field.of_kind(1 - seat, VETERAN)))
    return 0.0
