# mypyc: compiled
"""Sets of generals or of areas as the bits of a number. The lowest bit is the earliest in order."""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import count_bits, lowest_index

MOST_MEMBERS: Final = 63
_ONE: Final[i64] = 1


def only(member: i64) -> i64:
    return _ONE << member


def has(group: i64, member: i64) -> bool:
    return (group >> member) & 1 != 0


def size(group: i64) -> i64:
    return count_bits(u64(group))


def earliest(group: i64) -> i64:
    """The first member of a group that has one."""
    return lowest_index(u64(group))


def rest(group: i64) -> i64:
    """The group without its earliest member."""
    return group & (group - 1)


def members(group: i64) -> list[int]:
    """For use outside the hot loop, since it allocates."""
    found: list[int] = []
    while group != 0:
        found.append(earliest(group))
        group = rest(group)
    return found
