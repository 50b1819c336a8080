# mypyc: compiled
"""Why a move is illegal. Under the fog, no answer depends on the enemy's army."""

from mypy_extensions import i64

from issen.core.errors import nearest, quoted
from issen.core.fast.grid import NOWHERE, holds
from issen.games.navy.board import FACINGS, GRID, camp, distance
from issen.games.navy.field import NOBODY, Field, among, members, seat_of
from issen.games.navy.kinds import (
    COVER,
    GRENADIER,
    ILLNESS,
    KIND_IDS,
    SIEGE,
    WHITE,
    aims,
    is_flag,
)
from issen.games.navy.legal import lacking


def _counted(number: i64, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _no_square(word: str) -> str:
    return f"{quoted(word)} is not a square: they run from a1 to k8"


def refuse_placement(field: Field, seat: i64, words: list[str]) -> str:
    if len(words) != 3 or words[0] != "place":
        return "deploy your army first, with moves like 'place veteran c4'"
    if words[1] not in KIND_IDS:
        return f"there is no piece called {quoted(words[1])}: {nearest(words[1], KIND_IDS)}"
    square = GRID.find(words[2])
    if square == NOWHERE:
        return _no_square(words[2])
    if not holds(camp(seat), square):
        return "you deploy on files " + ("a to e" if seat == 0 else "g to k")
    if field.on[square] != NOBODY:
        return f"you already have a piece on {words[2]}"
    if is_flag(KIND_IDS.index(words[1])):
        return "an army has only one flag"
    if needed := [KIND_IDS[kind] for kind in members(lacking(field, seat))]:
        return "an army has every type of fighter, so keep room for: " + ", ".join(needed)
    return "all your fighters are placed, and only your flag is left"


def refuse_order(field: Field, seat: i64, words: list[str]) -> str:
    verb = words[0]
    if verb == "place":
        return "the deployment is over"
    if words == ["pass"]:
        return "a piece is in use, so end its turn by choosing where it faces"
    if verb not in ("move", "attack", "use", "face") or not (
        len(words) == 3 or (len(words) == 2 and verb == "use")
    ):
        return "a move reads like 'move c4 e4', 'attack c4 e4', 'use c4', 'face c4 n' or 'pass'"
    for word in words[1:2] if verb == "face" else words[1:]:
        if GRID.find(word) == NOWHERE:
            return _no_square(word)
    piece = field.on[GRID.find(words[1])]
    if piece == NOBODY or seat_of(piece) != seat:
        return f"you have no piece on {words[1]}"
    if reason := refuse_piece(field, piece):
        return reason
    if is_flag(field.kind[piece]):
        return _refuse_flag(field.kind[piece], words)
    if verb == "face":
        return "a fighter faces " + ", ".join(FACINGS[:3]) + " or " + FACINGS[3]
    if verb == "move":
        return _refuse_move(field, piece, GRID.find(words[2]))
    return _refuse_act(field, piece, words)


def refuse_piece(field: Field, piece: i64) -> str:
    """Why one of the mover's pieces can do nothing now, if that is so."""
    name, kind = GRID.name(field.square[piece]), field.kind[piece]
    if field.active != NOBODY and piece != field.active:
        return f"this turn belongs to the piece on {GRID.name(field.square[field.active])}"
    if kind in (SIEGE, ILLNESS):
        return "this flag works by itself, and never moves"
    if among(field.locked, piece):
        return f"the piece on {name} is locked: hit the guard that holds it to free it"
    if field.wait[piece] > 0:
        return f"the piece on {name} waits {_counted(field.wait[piece], 'more turn')}"
    return ""


def _refuse_flag(kind: i64, words: list[str]) -> str:
    if words[0] != "use":
        return "a flag never moves, attacks or faces"
    if kind == COVER:
        return f"the cover flag takes no target: 'use {words[1]}'"
    assert kind == WHITE
    return "the white flag is used on one of your own fighters"


def _refuse_move(field: Field, piece: i64, square: i64) -> str:
    steps, apart = field.setup.steps[field.kind[piece]], distance(field.square[piece], square)
    if field.moved:
        return "a fighter moves only once a turn"
    if field.on[square] != NOBODY:
        return f"{GRID.name(square)} is not empty"
    if apart > steps:
        return (
            f"{GRID.name(square)} is {_counted(apart, 'step')} away, and this fighter has {steps}"
        )
    return "enemies are in the way, and a fighter passes only through friends"


def _refuse_act(field: Field, piece: i64, words: list[str]) -> str:
    kind = field.kind[piece]
    if field.acted:
        return "a fighter acts only once a turn"
    if not aims(kind):
        return f"this fighter does not aim: its act is 'use {words[1]}'"
    if words[0] != "attack":
        return f"this fighter aims at a square, as in 'attack {words[1]} f4'"
    aim = GRID.find(words[2])
    apart, reach = distance(field.square[piece], aim), field.setup.range_of(kind)
    if apart > reach:
        return f"{words[2]} is at distance {apart}, and this fighter reaches {reach}"
    assert kind != GRENADIER
    return "a fighter cannot aim at itself" if apart == 0 else f"nobody stands on {words[2]}"
