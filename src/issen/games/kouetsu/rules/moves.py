# mypyc: compiled
"""Every kind of move. A code holds the generals and areas that the move names, in that order."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, rest
from issen.core.notation import Form, Names, Notation, die
from issen.games.kouetsu.rules.setup import Setup

ROLL: Final[i64] = 0
APPROACH: Final[i64] = 1
STAY: Final[i64] = 2
FLEE: Final[i64] = 3
MARCH: Final[i64] = 4
RAZE: Final[i64] = 5
PASS: Final[i64] = 6
TAKE: Final[i64] = 7
GO: Final[i64] = 8
ONWARD: Final[i64] = 9
HALT: Final[i64] = 10
FIGHT: Final[i64] = 11
RETREAT: Final[i64] = 12
RETURN: Final[i64] = 13

PATTERNS: Final[dict[int, str]] = {
    APPROACH: "approach GENERAL",
    STAY: "stay",
    FLEE: "flee",
    MARCH: "march AREA AREA",
    RAZE: "raze AREA",
    PASS: "pass",
    TAKE: "take GENERAL",
    GO: "go",
    ONWARD: "onward AREA",
    HALT: "halt",
    FIGHT: "fight",
    RETREAT: "retreat AREA",
    RETURN: "return GENERAL AREA",
}


def notation(setup: Setup) -> Notation:
    names = {
        "AREA": Names("area", setup.area_numbers),
        "GENERAL": Names("general", setup.general_numbers),
    }
    forms = [die(ROLL, 6)]
    for verb, pattern in PATTERNS.items():
        forms.append(Form(verb, *[names.get(word, word) for word in pattern.split()]))
    return Notation(*forms)


def add_each(verb: i64, generals: i64, out: Moves) -> None:
    while generals != 0:
        out.add(move_code(verb, first(generals)))
        generals = rest(generals)
