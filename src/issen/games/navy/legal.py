# mypyc: compiled
"""The legal moves of the deployment and of a turn: all of them, or one at random."""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import lowest_index, nth_bit
from issen.core.fast.grid import Squares, first, nth, occupied, only, rest, size, without
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.navy.board import camp
from issen.games.navy.combat import aim_squares
from issen.games.navy.field import (
    NOBODY,
    Field,
    alone,
    among,
    flag_of,
    followers,
    headcount,
    leader,
    seat_of,
)
from issen.games.navy.kinds import COVER, KINDS, WHITE, aims, is_flag
from issen.games.navy.orders import ATTACK, FACE, MOVE, PASS, PLACE, USE, USE_ON, order

# A set of kinds is bits, like a band.
_ALL_FIGHTERS: Final[i64] = 0b0000111111
_ALL_FLAGS: Final[i64] = 0b1111000000


def deployed(field: Field, seat: i64) -> bool:
    return headcount(field.army(seat)) > field.setup.fighters


def lacking(field: Field, seat: i64) -> i64:
    """The kinds of fighter that an army must still take."""
    kinds = _ALL_FIGHTERS if field.setup.one_of_each else 0
    band = field.fighters(seat)
    while band != 0:
        kinds &= ~alone(field.kind[leader(band)])
        band = followers(band)
    return kinds


def placeable(field: Field, seat: i64) -> i64:
    """The kinds that leave an army able to be completed."""
    room, needed = field.setup.fighters - headcount(field.fighters(seat)), lacking(field, seat)
    kinds = _ALL_FIGHTERS if room > headcount(needed) else needed
    return kinds if among(field.alive, flag_of(seat)) else kinds | _ALL_FLAGS


def vacancies(field: Field, seat: i64) -> Squares:
    return without(camp(seat), field.ground(seat))


def add_placements(field: Field, seat: i64, out: Moves) -> None:
    kinds = placeable(field, seat)
    for kind in range(KINDS):
        if among(kinds, kind):
            _add_each(PLACE, kind, vacancies(field, seat), out)


def add_orders(field: Field, seat: i64, out: Moves) -> None:
    if field.active != NOBODY:
        _add_orders_of(field, field.active, out)
        return
    out.add(PASS)
    band = field.ready(seat)
    while band != 0:
        _add_orders_of(field, leader(band), out)
        band = followers(band)


def _add_orders_of(field: Field, piece: i64, out: Moves) -> None:
    kind, origin = field.kind[piece], field.square[piece]
    if is_flag(kind):
        if kind == COVER:
            out.add(USE + origin)
        elif kind == WHITE:
            _add_each(USE_ON, origin, without(field.ground(seat_of(piece)), only(origin)), out)
        return
    for facing in range(4):
        out.add(order(FACE, facing, origin))
    if not field.moved:
        _add_each(MOVE, origin, field.destinations(piece), out)
    if field.acted:
        return
    if aims(kind):
        _add_each(ATTACK, origin, aim_squares(field, piece), out)
    else:
        out.add(USE + origin)


def _add_each(verb: i64, subject: i64, squares: Squares, out: Moves) -> None:
    while occupied(squares):
        out.add(order(verb, subject, first(squares)))
        squares = rest(squares)


def any_member(band: i64, rng: Rng) -> i64:
    return lowest_index(nth_bit(u64(band), rng.below(headcount(band))))


def any_square(squares: Squares, rng: Rng) -> i64:
    return nth(squares, rng.below(size(squares)))


def any_placement(field: Field, seat: i64, rng: Rng) -> i64:
    kind = any_member(placeable(field, seat), rng)
    return order(PLACE, kind, any_square(vacancies(field, seat), rng))


def any_order(field: Field, seat: i64, rng: Rng) -> i64:
    """A piece at random, then one of its orders. It lists no moves, so it is not uniform."""
    piece = field.active
    if piece == NOBODY:
        if field.ready(seat) == 0:
            return PASS
        piece = any_member(field.ready(seat), rng)
    kind, origin = field.kind[piece], field.square[piece]
    if kind == WHITE:
        return order(USE_ON, origin, field.square[any_member(field.fighters(seat), rng)])
    if is_flag(kind):
        return USE + origin if kind == COVER else PASS
    if not field.moved and (field.acted or rng.below(2) == 0):
        squares = field.destinations(piece)
        if occupied(squares):
            return order(MOVE, origin, any_square(squares, rng))
    if not field.acted:
        if not aims(kind):
            return USE + origin
        squares = aim_squares(field, piece)
        if occupied(squares):
            return order(ATTACK, origin, any_square(squares, rng))
    return order(FACE, rng.below(4), origin)
