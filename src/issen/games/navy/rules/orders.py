# mypyc: compiled
"""The legal orders of a turn."""

from mypy_extensions import i64

from issen.core.fast import sets
from issen.core.fast.codes import move_code
from issen.core.fast.grid import only, without
from issen.core.fast.moves import Moves
from issen.games.navy.rules.combat import aim_squares
from issen.games.navy.rules.field import NOBODY, Field, seat_of
from issen.games.navy.rules.kinds import COVER, WHITE, aims, is_flag
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, PASS, USE, USE_ON, add_each


def add_orders(field: Field, seat: i64, out: Moves) -> None:
    if field.active != NOBODY:
        _add_orders_of(field, field.active, out)
        return
    out.add(PASS)
    band = field.ready(seat)
    while band != 0:
        _add_orders_of(field, sets.first(band), out)
        band = sets.rest(band)


def _add_orders_of(field: Field, piece: i64, out: Moves) -> None:
    kind, origin = field.kind[piece], field.square[piece]
    if is_flag(kind):
        if kind == COVER:
            out.add(move_code(USE, origin))
        elif kind == WHITE:
            add_each(USE_ON, origin, without(field.ground(seat_of(piece)), only(origin)), out)
        return
    for facing in range(4):
        out.add(move_code(FACE, origin, facing))
    if not field.moved:
        add_each(MOVE, origin, field.destinations(piece), out)
    if field.acted:
        return
    if aims(kind):
        add_each(ATTACK, origin, aim_squares(field, piece), out)
    else:
        out.add(move_code(USE, origin))
