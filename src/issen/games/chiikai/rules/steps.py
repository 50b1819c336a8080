# mypyc: compiled
"""The steps of a round."""

from typing import Final

from mypy_extensions import i64

FIRST_D20: Final[i64] = 0
SECOND_D20: Final[i64] = 1
FIRST_TIE_DIE: Final[i64] = 2
SECOND_TIE_DIE: Final[i64] = 3
POINT_DIE: Final[i64] = 4
ACTING: Final[i64] = 5
STUN_DIE: Final[i64] = 6
RESIST_DIE: Final[i64] = 7
SENDING: Final[i64] = 8
STEPS: Final = (
    "first d20",
    "second d20",
    "first tie die",
    "second tie die",
    "point die",
    "acting",
    "stun die",
    "resist die",
    "sending",
)
