# mypyc: compiled
"""The random numbers of bots and of the lab: the same stream compiled or not, on any system."""

import hashlib
from typing import Final, final

from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD, scramble

_GOLDEN: Final[u64] = 0x9E3779B97F4A7C15


@final
class Rng:
    """SplitMix64. Not for secrets: the server rolls with the operating system's generator."""

    def __init__(self, seed: int = 0) -> None:
        self.counter: u64 = u64(seed % (1 << 64))

    def word(self) -> u64:
        self.counter = (self.counter + _GOLDEN) & WORD
        return scramble(self.counter)

    def below(self, bound: i64) -> i64:
        """A whole number from 0 up to `bound`, which is at most 2**31."""
        return i64(((self.word() >> 32) * u64(bound)) >> 32)

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return float(i64(self.word() >> 11)) / 9007199254740992.0


def derive_seed(*parts: object) -> int:
    """A seed for one named stream, such as `derive_seed(seed, index, "dice")`."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big")
