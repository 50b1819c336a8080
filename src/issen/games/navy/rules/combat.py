# mypyc: compiled
"""What an act would do. The rules, the bots and the screen's previews all ask here."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast import sets
from issen.core.fast.grid import Squares, common, first, occupied, only, rest, without
from issen.core.fast.sets import has
from issen.games.navy.rules.board import aspect, between, distance, edges, is_diagonal, within
from issen.games.navy.rules.field import Field, flag_of, seat_of
from issen.games.navy.rules.kinds import GRENADIER, ILLNESS, INFANTRY, SIEGE, is_flag

SURE: Final[i64] = 200
"""Chances to block are in halves of a percent, because half of a piece's blocking is exact."""


def aim_squares(field: Field, piece: i64) -> Squares:
    """Where a veteran, rifleman or grenadier may aim."""
    kind, origin = field.kind[piece], field.square[piece]
    squares = within(field.setup.range_of(kind), origin)
    if kind == GRENADIER:
        return squares
    return without(common(squares, field.crowd()), only(origin))


def obstacles(field: Field, piece: i64, origin: i64, aim: i64) -> Squares:
    """The pieces in the line of fire, if `piece` shot from `origin`."""
    if field.setup.open_diagonals and is_diagonal(origin, aim):
        return 0, 0
    return without(common(between(origin, aim), field.crowd()), only(field.square[piece]))


def struck_squares(field: Field, piece: i64, aim: i64) -> Squares:
    """The pieces that are attacked. An infantry's aim is its own square."""
    kind, origin = field.kind[piece], field.square[piece]
    if kind == GRENADIER:
        return common(within(1, aim), field.crowd())
    if kind == INFANTRY:
        return without(common(within(1, origin), field.crowd()), only(origin))
    nearest = aim
    squares = obstacles(field, piece, origin, aim)
    while occupied(squares):
        if distance(origin, first(squares)) < distance(origin, nearest):
            nearest = first(squares)
        squares = rest(squares)
    return only(nearest)


def damage_to(field: Field, attacker: i64, target: i64) -> i64:
    kind = field.kind[attacker]
    besieging = kind == GRENADIER and field.flies(seat_of(attacker), SIEGE)
    return field.setup.damage(kind, besieging, field.kind[target], has(field.covered, target))


def chance_from(field: Field, target: i64, side: i64) -> i64:
    """The chance, out of `SURE`, to block a blockable attack from that `aspect`."""
    if has(field.locked, target) or is_flag(field.kind[target]):
        return 0
    if has(field.shielded, target):
        return SURE
    return field.setup.blocking[field.kind[target]] * side


def chance_to_block(field: Field, attacker: i64, target: i64) -> i64:
    if field.kind[attacker] == GRENADIER:
        return 0
    side = aspect(field.square[target], field.facing[target], field.square[attacker])
    return chance_from(field, target, side)


def blow(damage: i64, chance: i64) -> i64:
    """A damage and a chance to block, as one number."""
    return damage << 8 | chance


def due_damage(field: Field, target: i64) -> i64:
    return field.blow[target] >> 8


def due_chance(field: Field, target: i64) -> i64:
    return field.blow[target] & 0xFF


def next_target(field: Field) -> i64:
    return field.on[first(field.pending)]


def healing(field: Field, admiral: i64, fighter: i64) -> i64:
    missing = field.setup.health[field.kind[fighter]] - field.health[fighter]
    power = field.setup.power[field.kind[admiral]]
    return power if power < missing else missing


def sickness(field: Field, veteran: i64) -> i64:
    """What the enemy's illness flag takes from a veteran after a turn."""
    harm = field.setup.damage(ILLNESS, False, field.kind[veteran], has(field.covered, veteran))
    return harm if harm < field.health[veteran] else field.health[veteran] - 1


def band_on(field: Field, squares: Squares) -> i64:
    band: i64 = 0
    squares = common(squares, field.crowd())
    while occupied(squares):
        band |= sets.only(field.on[first(squares)])
        squares = rest(squares)
    return band


def lockable(field: Field, guard: i64, origin: i64) -> i64:
    """The band that a guard would lock from `origin`."""
    return band_on(field, within(field.setup.lock_range, origin)) & ~sets.only(guard)


def coverable(field: Field, seat: i64) -> i64:
    """The band that a seat's cover flag would protect now."""
    return band_on(field, common(edges(seat), field.ground(seat))) & ~sets.only(flag_of(seat))
