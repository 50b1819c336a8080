# mypyc: compiled
"""Named bit tricks on 64-bit words.

Compiled arithmetic wraps and interpreted arithmetic does not, so whatever can overflow is masked.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

WORD: Final[u64] = 0xFFFFFFFFFFFFFFFF
_PAIRS: Final[u64] = 0x5555555555555555
_FOURS: Final[u64] = 0x3333333333333333
_NIBBLES: Final[u64] = 0x0F0F0F0F0F0F0F0F
_BYTES: Final[u64] = 0x0101010101010101
_TOPS: Final[u64] = 0x8080808080808080
_ONE: Final[u64] = 1


def _bits_of_every_byte() -> vec[u8]:
    """At `byte * 8 + n`, the set bit of that byte that has `n` set bits below it."""
    table = vec[u8]([0] * 2048)
    for byte in range(256):
        for n, index in enumerate([index for index in range(8) if byte >> index & 1]):
            table[byte * 8 + n] = u8(1 << index)
    return table


_NTH_IN_BYTE: Final = _bits_of_every_byte()


def bit(index: i64) -> u64:
    return _ONE << u64(index)


def _running_counts(word: u64) -> u64:
    """In each byte, how many bits are set in it and in the bytes below."""
    word = word - ((word >> 1) & _PAIRS)
    word = (word & _FOURS) + ((word >> 2) & _FOURS)
    return (((word + (word >> 4)) & _NIBBLES) * _BYTES) & WORD


def count_bits(word: u64) -> i64:
    """C compilers recognise this form, and emit one instruction for it."""
    return i64(_running_counts(word) >> 56)


def either(condition: bool, chosen: u64, other: u64) -> u64:
    """A choice with no branch, for conditions that are random and so would be mispredicted."""
    return chosen ^ ((chosen ^ other) & ((WORD + u64(condition)) & WORD))


def lowest_bit(word: u64) -> u64:
    """The lowest set bit of a word that has one, alone."""
    return word ^ (word & (word - 1))


def lowest_index(word: u64) -> i64:
    """Where the lowest set bit is, in a word that has one."""
    return count_bits(lowest_bit(word) - 1)


def nth_bit(word: u64, n: i64) -> u64:
    """The set bit that has `n` set bits below it, alone. It finds the byte without a branch."""
    counts = _running_counts(word)
    shift = u64(8 * count_bits((((u64(n) * _BYTES) | _TOPS) - counts) & _TOPS))
    byte, below = i64((word >> shift) & 0xFF), i64(((counts << 8) >> shift) & 0xFF)
    return u64(_NTH_IN_BYTE[byte * 8 + n - below]) << shift


def scramble(word: u64) -> u64:
    """SplitMix64's finaliser: every bit of the result depends on every bit of the word."""
    word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & WORD
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & WORD
    return word ^ (word >> 31)


def fold(digest: u64, number: i64) -> u64:
    """Adds a number that is not negative to a running hash."""
    return scramble((digest + u64(number) + 0x9E3779B97F4A7C15) & WORD)
