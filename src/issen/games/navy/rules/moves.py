# mypyc: compiled
"""The moves. Every order to a piece names that piece's square first."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, verb_of
from issen.core.fast.grid import Squares, first, occupied, rest
from issen.core.fast.moves import Moves
from issen.core.notation import Form, Names, Notation, squares
from issen.games.navy.rules.board import FACINGS, GRID
from issen.games.navy.rules.kinds import KIND_IDS

PASS: Final[i64] = 0
FIRST: Final[i64] = 1
BLOCK: Final[i64] = 2
HIT: Final[i64] = 3
PLACE: Final[i64] = 4
FACE: Final[i64] = 5
MOVE: Final[i64] = 6
# The acts come last.
USE: Final[i64] = 7
USE_ON: Final[i64] = 8
ATTACK: Final[i64] = 9

_SQUARE: Final = squares(GRID.names())
NOTATION: Final = Notation(
    Form(PASS, "pass"),
    Form(FIRST, "first", Names("side", ["navy", "pirates"])),
    Form(BLOCK, "block"),
    Form(HIT, "hit"),
    Form(PLACE, "place", Names("piece", KIND_IDS), _SQUARE),
    Form(FACE, "face", _SQUARE, Names("facing", FACINGS, "a fighter faces n, e, s or w")),
    Form(MOVE, "move", _SQUARE, _SQUARE),
    Form(USE, "use", _SQUARE),
    Form(USE_ON, "use", _SQUARE, _SQUARE),
    Form(ATTACK, "attack", _SQUARE, _SQUARE),
)


def aim_of(act: i64) -> i64:
    """An act that names no target aims at the piece's own square."""
    return first_of(act) if verb_of(act) == USE else second_of(act)


def add_each(verb: i64, subject: i64, places: Squares, out: Moves) -> None:
    while occupied(places):
        out.add(move_code(verb, subject, first(places)))
        places = rest(places)
