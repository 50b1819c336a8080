# mypyc: compiled
"""The field as the numbers of a position."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.grid import holds, listed, occupied, only, size, union
from issen.core.position import Reader
from issen.games.navy.board import SQUARES, camp, forward
from issen.games.navy.combat import SURE, blow, due_chance, due_damage
from issen.games.navy.field import (
    NOBODY,
    PIECES,
    Field,
    alone,
    among,
    flag_of,
    headcount,
    members,
    seat_of,
)
from issen.games.navy.kinds import COVER, GUARD, KINDS, WHITE, is_flag
from issen.games.navy.legal import lacking

_MOST_DAMAGE: Final[i64] = 1_000_000


def save_field(field: Field, out: list[int]) -> None:
    out.extend([field.alive, field.covered, field.shielded])
    for piece in members(field.alive):
        out.extend([field.kind[piece], field.square[piece], field.health[piece]])
        out.extend([field.facing[piece], field.wait[piece], field.prisoners[piece]])
    out.extend([field.active, int(field.moved), int(field.acted), field.quiet])
    out.append(size(field.pending))
    for square in listed(field.pending):
        target = field.on[square]
        out.extend([square, due_damage(field, target), due_chance(field, target)])


def load_field(field: Field, reader: Reader) -> None:
    """Fills an empty field."""
    everyone = alone(PIECES) - 1
    alive = reader.number("set of pieces", 0, everyone)
    field.covered = reader.number("set of pieces in cover", 0, everyone)
    field.shielded = reader.number("set of pieces under a white flag", 0, everyone)
    for piece in members(alive):
        _load_piece(field, piece, alive, reader)
    covered: i64 = 0
    shielded: i64 = 0
    for seat in range(2):
        fighters = field.fighters(seat)
        reader.require(headcount(fighters) <= field.setup.fighters, "an army is too large")
        covered |= fighters if field.flies(seat, COVER) else 0
        shielded |= fighters if field.flies(seat, WHITE) else 0
    stray = (field.covered & ~covered) | (field.shielded & ~shielded)
    reader.require(stray == 0, "a flag's effect without its flag or its fighter")
    field.active = reader.number("piece in use", NOBODY, PIECES - 1)
    field.moved = reader.flag("mark of having moved")
    field.acted = reader.flag("mark of having acted")
    busy = field.moved or field.acted
    reader.require(busy == (field.active != NOBODY), "a turn half begun")
    field.quiet = reader.number("count of quiet turns", -1, field.setup.quiet_limit)
    for _ in range(reader.number("number of targets", 0, 4 if field.acted else 0)):
        square = reader.number("target", 0, SQUARES - 1)
        target = field.on[square]
        reader.require(target != NOBODY and target != field.active, "a blow at no other piece")
        damage = reader.number("damage", 0, _MOST_DAMAGE)
        field.blow[target] = blow(damage, reader.number("chance to block", 0, SURE))
        field.pending = union(field.pending, only(square))


def _load_piece(field: Field, piece: i64, alive: i64, reader: Reader) -> None:
    kind = reader.number("kind of piece", 0, KINDS - 1)
    reader.require(is_flag(kind) == (piece == flag_of(seat_of(piece))), "a flag out of place")
    square = reader.number("square", 0, SQUARES - 1)
    reader.require(field.on[square] == NOBODY, "two pieces on one square")
    field.stand(piece, kind, square)
    field.health[piece] = reader.number("health", 1, field.setup.health[kind])
    field.facing[piece] = reader.number("facing", 0, 3)
    field.set_wait(piece, reader.number("wait", 0, field.setup.recovery[kind]))
    prisoners = reader.number("set of locked pieces", 0, alive if kind == GUARD else 0)
    reader.require((prisoners & ~(alive ^ alone(piece))) == 0, "a lock on no other piece")
    field.imprison(piece, prisoners)


def check_deployment(field: Field, reader: Reader) -> None:
    """Refuses armies that placing pieces one by one could not have made."""
    touched = field.waiting | field.locked | field.covered | field.shielded
    reader.require(touched == 0 and field.active == NOBODY, "a battle before the deployment")
    for seat in range(2):
        count = headcount(field.fighters(seat))
        in_order = field.fighters(seat) == (alone(count) - 1) << (16 * seat)
        completable = count + headcount(lacking(field, seat)) <= field.setup.fighters
        reader.require(in_order and completable, "an army that cannot be completed")
        for piece in members(field.army(seat)):
            fresh = field.health[piece] == field.setup.health[field.kind[piece]]
            fresh = fresh and field.facing[piece] == forward(seat)
            at_home = holds(camp(seat), field.square[piece])
            reader.require(fresh and at_home, "a piece is not as it was deployed")


def check_turn(field: Field, seat: i64, reader: Reader) -> None:
    """Refuses a turn that `seat` could not go on with."""
    if not occupied(field.pending):
        reader.require(not field.beaten(0) and not field.beaten(1), "a side has already lost")
    if field.active != NOBODY:
        usable = field.ready(seat) & field.fighters(seat)
        reader.require(among(usable, field.active), "the piece in use is not a ready fighter")
