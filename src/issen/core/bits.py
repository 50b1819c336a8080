# mypyc: compiled
"""Named bit tricks on 64-bit words.

Compiled arithmetic wraps and interpreted arithmetic does not, so whatever can overflow is masked.
"""

from typing import Final

from mypy_extensions import i64, u64

WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF
_PAIRS: Final[u64] = 0x5555555555555555
_FOURS: Final[u64] = 0x3333333333333333
_NIBBLES: Final[u64] = 0x0F0F0F0F0F0F0F0F
_BYTES: Final[u64] = 0x0101010101010101
_ONE: Final[u64] = 1


def bit(index: i64) -> u64:
    return _ONE << u64(index)


def count_bits(word: u64) -> i64:
    """C compilers recognise this form, and emit one instruction for it."""
    word = word - ((word >> 1) & _PAIRS)
    word = (word & _FOURS) + ((word >> 2) & _FOURS)
    return i64(((((word + (word >> 4)) & _NIBBLES) * _BYTES) & WORD) >> 56)


def lowest_bit(word: u64) -> u64:
    """The lowest set bit of a word that has one, alone."""
    return word ^ (word & (word - 1))


def lowest_index(word: u64) -> i64:
    """Where the lowest set bit is, in a word that has one."""
    return count_bits(lowest_bit(word) - 1)


def nth_bit(word: u64, n: i64) -> u64:
    """The set bit that has `n` set bits below it, alone."""
    while n > 0:
        word &= word - 1
        n -= 1
    return lowest_bit(word)


def scramble(word: u64) -> u64:
    """SplitMix64's finaliser: every bit of the result depends on every bit of the word."""
    word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & WORD
    return word ^ (word >> 31)


def fold(digest: u64, number: i64) -> u64:
    """Adds a number that is not negative to a running hash."""
    return scramble((digest + u64(number) + 0x9E3779B97F4A7C15) & WORD)
