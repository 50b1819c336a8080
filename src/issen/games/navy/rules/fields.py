# mypyc: compiled
"""What a position holds, square by square, and which positions are possible."""

from mypy_extensions import i64

from issen.core.fast import sets
from issen.core.fast.grid import holds, occupied, only, union
from issen.core.fast.sets import has, members
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.games.navy.rules.board import SQUARES, camp, forward
from issen.games.navy.rules.combat import SURE, blow, due_chance, due_damage
from issen.games.navy.rules.deployment import lacking
from issen.games.navy.rules.field import NOBODY, PIECES, Field, flag_of, seat_of
from issen.games.navy.rules.kinds import COVER, GUARD, KINDS, WHITE, is_flag


def list_field(field: Field, fields: Fields) -> None:
    field.moved = fields.flag("mark of having moved", field.moved)
    field.acted = fields.flag("mark of having acted", field.acted)
    field.quiet = fields.number("count of quiet turns", field.quiet, -1, field.setup.quiet_limit)
    for square in range(SQUARES):
        if fields.begin("piece", field.on[square] != NOBODY):
            _list_piece(field, fields, square)
            fields.end()
    for guard in range(PIECES):
        prisoners = fields.members("set of prisoners", field.prisoners[guard], PIECES)
        if fields.loading and prisoners != 0:
            others = field.alive & ~sets.only(guard)
            require(has(field.alive, guard) and field.kind[guard] == GUARD, "a lock by no guard")
            require((prisoners & ~others) == 0, "a lock on no other piece")
            field.imprison(guard, prisoners)
    if fields.loading:
        _check_armies(field)


def _list_piece(field: Field, fields: Fields, square: i64) -> None:
    setup, piece = field.setup, max(field.on[square], 0)
    seat = fields.choice("piece's side", seat_of(piece), 0, 1)
    piece = 16 * seat + fields.number("piece's number", piece & 15, 0, 15)
    kind = fields.choice("piece's kind", field.kind[piece], 0, KINDS - 1)
    if fields.loading:
        require(not has(field.alive, piece), "one piece on two squares")
        require(is_flag(kind) == (piece == flag_of(seat)), "a flag out of place")
        field.stand(piece, kind, square)
    field.health[piece] = fields.number("health", field.health[piece], 1, setup.health[kind])
    field.facing[piece] = fields.choice("facing", field.facing[piece], 0, 3)
    wait = fields.number("wait", field.wait[piece], 0, setup.recovery[kind])
    covered = fields.flag("mark of cover", has(field.covered, piece))
    shielded = fields.flag("mark of a white flag", has(field.shielded, piece))
    in_use = fields.flag("mark of being in use", piece == field.active)
    if fields.loading:
        field.set_wait(piece, wait)
        field.covered |= sets.only(piece) if covered else 0
        field.shielded |= sets.only(piece) if shielded else 0
        field.active = piece if in_use else field.active
    if fields.begin("blow", holds(field.pending, square)):
        damage = fields.number("damage", due_damage(field, piece), 0, setup.most_damage)
        chance = fields.number("chance to block", due_chance(field, piece), 0, SURE)
        fields.end()
        if fields.loading:
            require(field.acted and not in_use, "a blow by no other piece")
            field.blow[piece] = blow(damage, chance)
            field.pending = union(field.pending, only(square))


def _check_armies(field: Field) -> None:
    require((field.moved or field.acted) == (field.active != NOBODY), "a turn half begun")
    for seat in range(2):
        army, fighters = field.army(seat), field.fighters(seat)
        require(sets.size(fighters) <= field.setup.fighters, "an army is too large")
        stray = field.covered & ~(fighters if field.flies(seat, COVER) else 0)
        stray |= field.shielded & ~(fighters if field.flies(seat, WHITE) else 0)
        require((stray & army) == 0, "a flag's effect without its flag or its fighter")


def check_deployment(field: Field) -> None:
    """Refuses armies that placing pieces one by one could not have made."""
    touched = field.waiting | field.locked | field.covered | field.shielded
    require(touched == 0 and field.active == NOBODY, "a battle before the deployment")
    for seat in range(2):
        count = sets.size(field.fighters(seat))
        in_order = field.fighters(seat) == sets.all_below(count) << (16 * seat)
        completable = count + sets.size(lacking(field, seat)) <= field.setup.fighters
        require(in_order and completable, "an army that cannot be completed")
        for piece in members(field.army(seat)):
            fresh = field.health[piece] == field.setup.health[field.kind[piece]]
            fresh = fresh and field.facing[piece] == forward(seat)
            at_home = holds(camp(seat), field.square[piece])
            require(fresh and at_home, "a piece is not as it was deployed")


def check_turn(field: Field, seat: i64) -> None:
    """Refuses a turn that `seat` could not go on with."""
    if not occupied(field.pending):
        require(not field.beaten(0) and not field.beaten(1), "a side has already lost")
    if field.active != NOBODY:
        usable = field.ready(seat) & field.fighters(seat)
        require(has(usable, field.active), "the piece in use is not a ready fighter")
