# mypyc: compiled
"""Something that an order has set off and that is still to happen, as one number.

A task's cells follow their units when those are moved, and are `NOWHERE` once they are gone.
"""

from typing import Final

from mypy_extensions import i64

STRIKE: Final[i64] = 0
SPLASH: Final[i64] = 1
"""A strike on a unit in the area around the target."""
ANSWER: Final[i64] = 2
TRIGGER: Final[i64] = 3
"""An ability looks for its targets. The task's own target is the other unit in what set it off."""
EFFECT: Final[i64] = 4
REMOVE: Final[i64] = 5
INITIATIVE: Final[i64] = 6
# The target of these is a cell, whoever comes or goes.
EFFECT_ON_CELL: Final[i64] = 7
ADVANCE: Final[i64] = 8


def task(job: i64, power: i64, unit: i64, target: i64, depth: i64) -> i64:
    """`depth` counts the abilities in the chain that led to it."""
    return job | power << 4 | (unit + 1) << 12 | (target + 1) << 22 | depth << 32


def job_of(task: i64) -> i64:
    return task & 15


def power_of(task: i64) -> i64:
    return (task >> 4) & 255


def unit_of(task: i64) -> i64:
    return ((task >> 12) & 1023) - 1


def target_of(task: i64) -> i64:
    return ((task >> 22) & 1023) - 1


def depth_of(task: i64) -> i64:
    return task >> 32


def concerns(task: i64, cell: i64) -> bool:
    return unit_of(task) == cell or (target_of(task) == cell and job_of(task) < EFFECT_ON_CELL)


def following(old: i64, origin: i64, cell: i64) -> i64:
    """The task after the unit on `origin` has gone to `cell`, changing places with any there."""
    unit, target = _exchanged(unit_of(old), origin, cell), target_of(old)
    if job_of(old) < EFFECT_ON_CELL:
        target = _exchanged(target, origin, cell)
    return task(job_of(old), power_of(old), unit, target, depth_of(old))


def _exchanged(held: i64, origin: i64, cell: i64) -> i64:
    if held == origin:
        return cell
    return origin if held == cell and cell >= 0 else held
