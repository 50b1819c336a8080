# mypyc: compiled
"""A unit packed into one small number, so that a board is a flat array."""

from typing import Final

from mypy_extensions import i64

YARI: Final[i64] = 0
YUMI: Final[i64] = 1
UMA: Final[i64] = 2
TYPE_NAMES: Final = ("yari", "yumi", "uma")
GRADE_NAMES: Final = ("ashigaru", "samurai")
KINDS: Final[i64] = 6
"""A kind is a type and a grade: `type * 2 + grade`."""

ONE_HEALTH: Final[i64] = 1 << 3
ONE_STEP: Final[i64] = 1 << 7
HAS_ATTACKED: Final[i64] = 1 << 12


def kind_of(unit: i64) -> i64:
    return unit & 7


def type_of(unit: i64) -> i64:
    return (unit & 7) >> 1


def health_of(unit: i64) -> i64:
    return (unit >> 3) & 15


def steps_of(unit: i64) -> i64:
    return (unit >> 7) & 31


def has_attacked(unit: i64) -> bool:
    return unit & HAS_ATTACKED != 0


def with_steps(unit: i64, steps: i64) -> i64:
    """The unit with that many steps, and its attack unused."""
    return (unit & (ONE_STEP - 1)) + steps * ONE_STEP


def kind_name(kind: i64) -> str:
    return f"{TYPE_NAMES[kind >> 1]} {GRADE_NAMES[kind & 1]}"
