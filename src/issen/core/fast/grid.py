# mypyc: compiled
"""Boards of up to 128 squares, and sets of squares as pairs of words.

A square is `file * ranks + rank`, so counting up goes a1, a2, … b1.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD, bit, count_bits, lowest_index, nth_bit

Squares = tuple[u64, u64]

NOWHERE: Final[i64] = -1
_NONE: Final[u64] = 0


def nothing() -> Squares:
    return _NONE, _NONE


def only(square: i64) -> Squares:
    if square < 64:
        return bit(square), _NONE
    return _NONE, bit(square - 64)


def union(a: Squares, b: Squares) -> Squares:
    return a[0] | b[0], a[1] | b[1]


def common(a: Squares, b: Squares) -> Squares:
    return a[0] & b[0], a[1] & b[1]


def without(a: Squares, b: Squares) -> Squares:
    return a[0] & (b[0] ^ WORD), a[1] & (b[1] ^ WORD)


def occupied(squares: Squares) -> bool:
    return (squares[0] | squares[1]) != 0


def holds(squares: Squares, square: i64) -> bool:
    return occupied(common(squares, only(square)))


def size(squares: Squares) -> i64:
    return count_bits(squares[0]) + count_bits(squares[1])


def first(squares: Squares) -> i64:
    """The lowest square of a set that has one."""
    return lowest_index(squares[0]) if squares[0] != 0 else 64 + lowest_index(squares[1])


def rest(squares: Squares) -> Squares:
    """A set that has a square, less its lowest."""
    low, high = squares
    if low != 0:
        return low & (low - 1), high
    return low, high & (high - 1)


def nth(squares: Squares, n: i64) -> i64:
    below = count_bits(squares[0])
    if n < below:
        return lowest_index(nth_bit(squares[0], n))
    return 64 + lowest_index(nth_bit(squares[1], n - below))


def listed(squares: Squares) -> list[int]:
    found: list[int] = []
    while occupied(squares):
        found.append(first(squares))
        squares = rest(squares)
    return found


def _raised(squares: Squares, by: u64) -> Squares:
    low, high = squares
    return (low << by) & WORD, ((high << by) & WORD) | (low >> (64 - by))


def _lowered(squares: Squares, by: u64) -> Squares:
    low, high = squares
    return (low >> by) | ((high << (64 - by)) & WORD), high >> by


@final
class Grid:
    def __init__(self, files: i64, ranks: i64) -> None:
        self.files = files
        self.ranks = ranks
        self.squares = files * ranks
        # Tables, because dividing by a number that is not a constant is slow.
        self.file_of = vec[i64]([square // ranks for square in range(files * ranks)])
        self.rank_of = vec[i64]([square % ranks for square in range(files * ranks)])
        self.whole = _block(ranks, 0, files - 1, 0, ranks - 1)
        self._below_top = _block(ranks, 0, files - 1, 0, ranks - 2)
        self._above_bottom = _block(ranks, 0, files - 1, 1, ranks - 1)

    def at(self, file: i64, rank: i64) -> i64:
        """The square there, counting both from 0, or `NOWHERE` off the board."""
        inside = 0 <= file < self.files and 0 <= rank < self.ranks
        return file * self.ranks + rank if inside else NOWHERE

    def name(self, square: i64) -> str:
        return chr(ord("a") + int(self.file_of[square])) + str(self.rank_of[square] + 1)

    def names(self) -> list[str]:
        return [self.name(square) for square in range(self.squares)]

    def find(self, name: str) -> i64:
        """The square with that name, or `NOWHERE`."""
        for square in range(self.squares):
            if self.name(square) == name:
                return square
        return NOWHERE

    def block(self, from_file: i64, to_file: i64, from_rank: i64, to_rank: i64) -> Squares:
        """A rectangle, both ends included. Slow: for building tables."""
        return _block(self.ranks, from_file, to_file, from_rank, to_rank)

    def files_apart(self, a: i64, b: i64) -> i64:
        apart = self.file_of[a] - self.file_of[b]
        return apart if apart >= 0 else -apart

    def ranks_apart(self, a: i64, b: i64) -> i64:
        apart = self.rank_of[a] - self.rank_of[b]
        return apart if apart >= 0 else -apart

    def spread(self, squares: Squares) -> Squares:
        """The squares and their orthogonal neighbours."""
        return union(self._along_files(squares), self._along_ranks(squares))

    def spread_diagonally(self, squares: Squares) -> Squares:
        """The squares and all eight of their neighbours."""
        return self._along_ranks(self._along_files(squares))

    def _along_files(self, squares: Squares) -> Squares:
        up = _raised(common(squares, self._below_top), 1)
        down = _lowered(common(squares, self._above_bottom), 1)
        return union(squares, union(up, down))

    def _along_ranks(self, squares: Squares) -> Squares:
        step = u64(self.ranks)
        sideways = union(_raised(squares, step), _lowered(squares, step))
        return union(squares, common(sideways, self.whole))


def _block(ranks: i64, from_file: i64, to_file: i64, from_rank: i64, to_rank: i64) -> Squares:
    squares = nothing()
    for file in range(from_file, to_file + 1):
        for rank in range(from_rank, to_rank + 1):
            squares = union(squares, only(file * ranks + rank))
    return squares


@final
class SquareTable:
    """A set of squares for each index."""

    def __init__(self, sets: list[Squares]) -> None:
        self._low = vec[u64]([low for low, _ in sets])
        self._high = vec[u64]([high for _, high in sets])

    def at(self, index: i64) -> Squares:
        return self._low[index], self._high[index]
