"""Why a move is illegal. Under the fog, no answer depends on the enemy's army."""

from issen.core.errors import counted
from issen.core.fast.codes import first_of, second_of, verb_of
from issen.core.fast.grid import holds
from issen.core.fast.sets import has, members
from issen.games.navy.rules.board import GRID, camp, distance
from issen.games.navy.rules.deployment import lacking
from issen.games.navy.rules.field import NOBODY, Field, seat_of
from issen.games.navy.rules.kinds import COVER, ILLNESS, KIND_IDS, SIEGE, aims, is_flag
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, PASS, PLACE, USE, USE_ON


def refuse_placement(field: Field, seat: int, code: int) -> str:
    if verb_of(code) != PLACE:
        return "deploy your army first, with moves like 'place veteran c4'"
    kind, square = first_of(code), second_of(code)
    if not holds(camp(seat), square):
        return "you deploy on files " + ("a to e" if seat == 0 else "g to k")
    if field.on[square] != NOBODY:
        return f"you already have a piece on {GRID.name(square)}"
    if is_flag(kind):
        return "an army has only one flag"
    if needed := [KIND_IDS[kind] for kind in members(lacking(field, seat))]:
        return "an army has every type of fighter, so keep room for: " + ", ".join(needed)
    return "all your fighters are placed, and only your flag is left"


def refuse_order(field: Field, seat: int, code: int) -> str:
    verb, piece, name = verb_of(code), field.on[first_of(code)], GRID.name(first_of(code))
    if verb == PLACE:
        return "the deployment is over"
    if verb == PASS:
        return "a piece is in use, so end its turn by choosing where it faces"
    if verb < FACE:
        return "only chance makes that move"
    if piece == NOBODY or seat_of(piece) != seat:
        return f"you have no piece on {name}"
    if reason := refuse_piece(field, piece):
        return reason
    if is_flag(field.kind[piece]):
        if verb not in (USE, USE_ON):
            return "a flag never moves, attacks or faces"
        if field.kind[piece] == COVER:
            return f"the cover flag takes no target: 'use {name}'"
        return "the white flag is used on one of your own fighters"
    if verb == MOVE:
        return _refuse_move(field, piece, second_of(code))
    return _refuse_act(field, piece, code)


def refuse_piece(field: Field, piece: int) -> str:
    """Why one of the mover's pieces can do nothing now, if that is so."""
    name, kind = GRID.name(field.square[piece]), field.kind[piece]
    if field.active != NOBODY and piece != field.active:
        return f"this turn belongs to the piece on {GRID.name(field.square[field.active])}"
    if kind in (SIEGE, ILLNESS):
        return "this flag works by itself, and never moves"
    if has(field.locked, piece):
        return f"the piece on {name} is locked: hit the guard that holds it to free it"
    if field.wait[piece] > 0:
        return f"the piece on {name} waits {counted(field.wait[piece], 'more turn')}"
    return ""


def _refuse_move(field: Field, piece: int, square: int) -> str:
    steps, apart = field.setup.steps[field.kind[piece]], distance(field.square[piece], square)
    if field.moved:
        return "a fighter moves only once a turn"
    if field.on[square] != NOBODY:
        return f"{GRID.name(square)} is not empty"
    if apart > steps:
        return f"{GRID.name(square)} is {counted(apart, 'step')} away, and this fighter has {steps}"
    return "enemies are in the way, and a fighter passes only through friends"


def _refuse_act(field: Field, piece: int, code: int) -> str:
    kind, name, aim = field.kind[piece], GRID.name(first_of(code)), second_of(code)
    if field.acted:
        return "a fighter acts only once a turn"
    if not aims(kind):
        return f"this fighter does not aim: its act is 'use {name}'"
    if verb_of(code) != ATTACK:
        return f"this fighter aims at a square, as in 'attack {name} f4'"
    apart, reach = distance(field.square[piece], aim), field.setup.range_of(kind)
    if apart > reach:
        return f"{GRID.name(aim)} is at distance {apart}, and this fighter reaches {reach}"
    return "a fighter cannot aim at itself" if apart == 0 else f"nobody stands on {GRID.name(aim)}"
