# mypyc: compiled
"""Small sets, such as of generals or of cards, as the bits of one number. 0 is the empty set."""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import count_bits, lowest_index, nth_bit

MOST_MEMBERS: Final = 63
_ONE: Final[i64] = 1


def only(member: i64) -> i64:
    return _ONE << member


def all_below(count: i64) -> i64:
    return i64((u64(1) << u64(count)) - 1)


def has(group: i64, member: i64) -> bool:
    return (group >> member) & 1 != 0


def size(group: i64) -> i64:
    return count_bits(u64(group))


def first(group: i64) -> i64:
    """The lowest member of a set that has one."""
    return lowest_index(u64(group))


def rest(group: i64) -> i64:
    """The set without its lowest member."""
    return group & (group - 1)


def nth(group: i64, n: i64) -> i64:
    return lowest_index(nth_bit(u64(group), n))


def members(group: i64) -> list[int]:
    """For use outside the hot loop, since it allocates."""
    found: list[int] = []
    while group != 0:
        found.append(first(group))
        group = rest(group)
    return found
