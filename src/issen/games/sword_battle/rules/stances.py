# mypyc: compiled
"""The table of stances: what each compares, who may press, and where a manoeuvre takes it."""

from typing import Final

from mypy_extensions import i64

ATTACKER: Final[i64] = 0
DEFENDER: Final[i64] = 1

CHARGE: Final[i64] = 0
FIRE: Final[i64] = 1
MELEE: Final[i64] = 2
VALUE_NAMES: Final = ("charge", "fire", "melee")

# The attacker chooses among the first three. The others come only from a manoeuvre.
ASSAULT: Final[i64] = 0
ENGAGEMENT: Final[i64] = 1
RANGED: Final[i64] = 2
RAID: Final[i64] = 3
BARRAGE: Final[i64] = 4
STANCE_NAMES: Final = ("assault", "engagement", "ranged", "raid", "barrage")


def value_used(stance: i64, round_number: i64, side: i64) -> i64:
    if stance in (RANGED, BARRAGE):
        return FIRE
    if round_number == 2:
        return MELEE
    if stance == ENGAGEMENT:
        return FIRE
    if side == ATTACKER:
        return CHARGE
    return MELEE if stance == RAID else FIRE


def caller(stance: i64) -> i64:
    """The side that may call a second round."""
    return DEFENDER if stance == ENGAGEMENT else ATTACKER


def intensified(stance: i64) -> i64:
    if stance == ASSAULT:
        return RAID
    return ASSAULT if stance == ENGAGEMENT else BARRAGE


def shifted(stance: i64) -> i64:
    return RANGED if stance == ENGAGEMENT else ENGAGEMENT
