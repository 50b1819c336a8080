# mypyc: compiled
"""A unit on the board as one number. 0 is an empty cell."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.bounds import lesser

_SIDE: Final[i64] = 1 << 6
ONE_HEALTH: Final[i64] = 1 << 7
_ONE_FACING: Final[i64] = 1 << 21
ONE_WAIT: Final[i64] = 1 << 24

# The rest is what it has done in its side's latest turn.
_ONE_STEP: Final[i64] = 1 << 30
_ONE_MOVE: Final[i64] = 1 << 37
ONE_ATTACK: Final[i64] = 1 << 40
ONE_USE: Final[i64] = 1 << 43
USED: Final[i64] = 1 << 46
FINISHED: Final[i64] = 1 << 47
HALTED: Final[i64] = 1 << 48
"""It may move no more."""
TURNED: Final[i64] = 1 << 49

MOST_STEPS: Final[i64] = 127
MOST_ORDERS: Final[i64] = 7
LONGEST_WAIT: Final[i64] = 63


def new_unit(kind: i64, side: i64, health: i64, facing: i64) -> i64:
    return kind + 1 + side * _SIDE + health * ONE_HEALTH + facing * _ONE_FACING


def kind_of(unit: i64) -> i64:
    """-1 for an empty cell."""
    return (unit & 63) - 1


def side_of(unit: i64) -> i64:
    return (unit >> 6) & 1


def identity(unit: i64) -> i64:
    """Its kind and side in one number, as events give them: `2 * kind + side`."""
    return 2 * kind_of(unit) + side_of(unit)


def health_of(unit: i64) -> i64:
    """0 while a fallen unit's last abilities are played out."""
    return (unit >> 7) & 16383


def facing_of(unit: i64) -> i64:
    return (unit >> 21) & 7


def wait_of(unit: i64) -> i64:
    return (unit >> 24) & 63


def steps_of(unit: i64) -> i64:
    """The steps that it has spent."""
    return (unit >> 30) & 127


def moves_of(unit: i64) -> i64:
    return (unit >> 37) & 7


def attacks_of(unit: i64) -> i64:
    return (unit >> 40) & 7


def uses_of(unit: i64) -> i64:
    return (unit >> 43) & 7


def acts_of(unit: i64) -> i64:
    return attacks_of(unit) + uses_of(unit)


def rested(unit: i64) -> i64:
    """The unit as if it had done nothing."""
    return unit & (_ONE_STEP - 1)


def with_kind(unit: i64, kind: i64) -> i64:
    return unit + kind - kind_of(unit)


def with_side(unit: i64, side: i64) -> i64:
    return unit + (side - side_of(unit)) * _SIDE


def with_health(unit: i64, health: i64) -> i64:
    return unit + (health - health_of(unit)) * ONE_HEALTH


def with_facing(unit: i64, facing: i64) -> i64:
    return unit + (facing - facing_of(unit)) * _ONE_FACING


def with_wait(unit: i64, wait: i64) -> i64:
    return unit + (lesser(wait, LONGEST_WAIT) - wait_of(unit)) * ONE_WAIT


def after_steps(unit: i64, steps: i64) -> i64:
    return unit + lesser(steps, MOST_STEPS - steps_of(unit)) * _ONE_STEP


def after_moves(unit: i64, moves: i64) -> i64:
    return unit + lesser(moves, MOST_ORDERS - moves_of(unit)) * _ONE_MOVE
