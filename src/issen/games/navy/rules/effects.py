# mypyc: compiled
"""What orders do to the field. Each event names a square first, and goes to the state's journal."""

from mypy_extensions import i64

from issen.core.fast import sets
from issen.core.fast.grid import first, occupied, rest
from issen.core.fast.sets import has
from issen.core.state import State
from issen.games.navy.rules import combat
from issen.games.navy.rules.field import NOBODY, Field, flag_of, seat_of
from issen.games.navy.rules.kinds import ADMIRAL, COVER, GUARD, ILLNESS, VETERAN, WHITE


def move(state: State, field: Field, piece: i64, square: i64) -> None:
    field.shift(piece, square)
    field.moved = True
    _release(state, field, piece)
    _expose(state, field, piece)


def face(state: State, field: Field, piece: i64, facing: i64) -> None:
    if facing != field.facing[piece]:
        field.facing[piece] = facing
        _expose(state, field, piece)
        if not field.acted:
            _release(state, field, piece)


def act(state: State, field: Field, piece: i64, aim: i64) -> None:
    """An attack only fixes its blows here. They fall one by one, in `strike`."""
    kind, seat = field.kind[piece], seat_of(piece)
    field.acted = True
    _expose(state, field, piece)
    if kind == ADMIRAL:
        _heal(state, field, piece)
    elif kind == GUARD:
        field.imprison(piece, combat.lockable(field, piece, aim))
    elif kind == COVER:
        field.covered |= combat.coverable(field, seat)
    elif kind == WHITE:
        field.shielded = field.shielded & ~field.army(seat) | sets.only(field.on[aim])
    else:
        squares = field.pending = combat.struck_squares(field, piece, aim)
        while occupied(squares):
            target = field.on[first(squares)]
            damage = combat.damage_to(field, piece, target)
            field.blow[target] = combat.blow(damage, combat.chance_to_block(field, piece, target))
            squares = rest(squares)


def strike(state: State, field: Field, blocked: bool) -> None:
    """The next blow falls."""
    target = combat.next_target(field)
    square, damage = field.square[target], combat.due_damage(field, target)
    field.pending = rest(field.pending)
    if blocked:
        state.emit("block", square, 0, 0, 0)
        return
    field.quiet = -1
    field.health[target] -= damage
    state.emit("hit", square, damage, field.health[target], 0)
    _release(state, field, target)
    if target == flag_of(seat_of(target)):
        _lower_flag(state, field, target)
    if field.health[target] <= 0:
        field.remove(target)


def recover(field: Field, seat: i64) -> None:
    """The first two steps of a turn's end."""
    band = field.army(seat) & field.waiting
    while band != 0:
        field.set_wait(sets.first(band), field.wait[sets.first(band)] - 1)
        band = sets.rest(band)
    piece = field.active
    if piece != NOBODY and has(field.alive, piece):
        field.set_wait(piece, field.wait_after(field.kind[piece], field.moved, field.acted))
    field.active = NOBODY
    field.moved = field.acted = False


def spread_illness(state: State, field: Field) -> None:
    for seat in range(2):
        band = field.fighters(1 - seat) if field.flies(seat, ILLNESS) else i64(0)
        while band != 0:
            piece, band = sets.first(band), sets.rest(band)
            if field.kind[piece] == VETERAN and (harm := combat.sickness(field, piece)) > 0:
                field.health[piece] -= harm
                state.emit("illness", field.square[piece], harm, 0, 0)


def _heal(state: State, field: Field, admiral: i64) -> None:
    band = field.fighters(seat_of(admiral))
    while band != 0:
        piece, band = sets.first(band), sets.rest(band)
        if (gain := combat.healing(field, admiral, piece)) > 0:
            field.health[piece] += gain
            state.emit("heal", field.square[piece], gain, 0, 0)


def _release(state: State, field: Field, guard: i64) -> None:
    if has(field.jailers, guard):
        field.imprison(guard, 0)
        state.emit("release", field.square[guard], 0, 0, 0)


def _expose(state: State, field: Field, piece: i64) -> None:
    if has(field.shielded, piece):
        field.shielded ^= sets.only(piece)
        state.emit("expose", field.square[piece], 0, 0, 0)


def _lower_flag(state: State, field: Field, flag: i64) -> None:
    """A hit on a cover flag or a white flag ends what it gave."""
    army = field.army(seat_of(flag))
    if ((field.covered | field.shielded) & army) != 0:
        field.covered &= ~army
        field.shielded &= ~army
        state.emit("lower", field.square[flag], 0, 0, 0)
