# mypyc: compiled
"""An army as one number: five bits a unit, lowest kind first. Equal armies are equal numbers."""

from typing import Final

from mypy_extensions import i64

MOST_UNITS: Final = 12
MOST_KINDS: Final = 31
EMPTY: Final[i64] = 0
_BITS: Final[i64] = 5
_SLOT: Final[i64] = 31


def first_kind(army: i64) -> i64:
    """The kind of the first unit, in an army that has one."""
    return (army & _SLOT) - 1


def after_first(army: i64) -> i64:
    return army >> _BITS


def after_kind(army: i64) -> i64:
    """The army without any unit of its first kind."""
    kind = first_kind(army)
    while first_kind(army) == kind:
        army = after_first(army)
    return army


def headcount(army: i64) -> i64:
    units: i64 = 0
    while army != EMPTY:
        units += 1
        army = after_first(army)
    return units


def count_of(army: i64, kind: i64) -> i64:
    return (_offset(army, kind + 1) - _offset(army, kind)) // _BITS


def _offset(army: i64, kind: i64) -> i64:
    """The bit at which units of this kind start, or would."""
    offset: i64 = 0
    while army != EMPTY and first_kind(army) < kind:
        offset += _BITS
        army = after_first(army)
    return offset


def joined(army: i64, kind: i64) -> i64:
    """The army with one more unit. It must have room."""
    offset = _offset(army, kind)
    later = army >> offset
    return (army ^ (later << offset)) | (((later << _BITS) | (kind + 1)) << offset)


def without(army: i64, kind: i64) -> i64:
    """The army less one unit of a kind that it has."""
    offset = _offset(army, kind)
    later = army >> offset
    return (army ^ (later << offset)) | (after_first(later) << offset)


def listed(army: i64) -> list[int]:
    kinds: list[int] = []
    while army != EMPTY:
        kinds.append(int(first_kind(army)))
        army = after_first(army)
    return kinds


def army_of(kinds: list[int]) -> i64:
    army = EMPTY
    for kind in kinds:
        army = joined(army, kind)
    return army


def counted(army: i64, unit_ids: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for kind in listed(army):
        counts[unit_ids[kind]] = counts.get(unit_ids[kind], 0) + 1
    return counts
