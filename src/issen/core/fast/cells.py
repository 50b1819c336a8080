# mypyc: compiled
"""Sets of cells, on a board of any size. Up to 128 squares, `grid.Squares` is faster."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD, bit, count_bits, lowest_index, nth_bit
from issen.core.fast.grid import NOWHERE


@final
class CellSet:
    """It is walked in order, by `first` and `after`, and may change on the way."""

    def __init__(self, words: vec[u64], size: i64) -> None:
        self.words = words
        self.size = size

    def copy(self) -> "CellSet":
        return CellSet(self.words[:], self.size)

    def holds(self, cell: i64) -> bool:
        return self.words[cell >> 6] & bit(cell & 63) != 0

    def add(self, cell: i64) -> None:
        """A cell that the set does not hold."""
        self.words[cell >> 6] |= bit(cell & 63)
        self.size += 1

    def remove(self, cell: i64) -> None:
        """A cell that the set holds."""
        self.words[cell >> 6] &= bit(cell & 63) ^ WORD
        self.size -= 1

    def first(self) -> i64:
        return self.after(NOWHERE)

    def after(self, cell: i64) -> i64:
        """The next cell of the set, or `NOWHERE`."""
        cell += 1
        unseen = (bit(cell & 63) - 1) ^ WORD
        for index in range(cell >> 6, len(self.words)):
            word = self.words[index] & unseen
            if word != 0:
                return (index << 6) + lowest_index(word)
            unseen = WORD
        return NOWHERE

    def nth(self, n: i64) -> i64:
        index: i64 = 0
        while n >= count_bits(self.words[index]):
            n -= count_bits(self.words[index])
            index += 1
        return (index << 6) + lowest_index(nth_bit(self.words[index], n))

    def overlap(self, other: "CellSet") -> i64:
        """How many cells are in both."""
        count: i64 = 0
        for index in range(len(self.words)):
            count += count_bits(self.words[index] & other.words[index])
        return count

    def listed(self) -> list[int]:
        return [int(self.nth(n)) for n in range(self.size)]


def cell_set(cells: i64, members: list[int]) -> CellSet:
    """A set on a board of that many cells."""
    found = CellSet(vec[u64]([0] * ((cells + 63) >> 6)), 0)
    for cell in members:
        if not found.holds(cell):
            found.add(cell)
    return found
