# mypyc: compiled
"""A battle's moves. A game that holds battles numbers its own verbs after `LOSE`."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.notation import Form, Names, die
from issen.games.sword_battle.rules.stances import RANGED, STANCE_NAMES

DIE: Final[i64] = 0
STANCE: Final[i64] = 1
STAND: Final[i64] = 2
MANOEUVRE: Final[i64] = 3
PRESS: Final[i64] = 4
STOP: Final[i64] = 5
LOSE: Final[i64] = 6
FACES: Final[i64] = 6


def _open_stances() -> list[int]:
    return [move_code(STANCE, stance) for stance in range(RANGED + 1)]


def battle_forms(unit_ids: list[str]) -> list[Form]:
    return [
        die(DIE, FACES),
        Form(STANCE, "stance", Names("stance", STANCE_NAMES), possible=_open_stances),
        Form(STAND, "stand"),
        Form(MANOEUVRE, "manoeuvre"),
        Form(PRESS, "press"),
        Form(STOP, "stop"),
        Form(LOSE, "lose", Names("unit", unit_ids)),
    ]
