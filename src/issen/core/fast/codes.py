# mypyc: compiled
"""A move as one integer: a verb, and up to three numbers below 4,096 for what it names."""

from typing import Final

from mypy_extensions import i64

NO_MOVE: Final[i64] = -1
MOST_VERBS: Final = 64
MOST_NAMES: Final = 4096


def move_code(verb: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
    """A move that names nothing is its own verb."""
    return verb | first << 6 | second << 18 | third << 30


def verb_of(code: i64) -> i64:
    return code & 63


def first_of(code: i64) -> i64:
    return (code >> 6) & 4095


def second_of(code: i64) -> i64:
    return (code >> 18) & 4095


def third_of(code: i64) -> i64:
    return code >> 30
