# mypyc: compiled
"""The geometry of Breakthrough's bitboards. A square is `rank * 8 + file`."""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD

WEST: Final[i64] = 0
STRAIGHT: Final[i64] = 1
EAST: Final[i64] = 2

_FIRST_RANK: Final[u64] = 0xFF
_OFF_FILE_A: Final[u64] = 0xFEFEFEFEFEFEFEFE
_OFF_FILE_H: Final[u64] = 0x7F7F7F7F7F7F7F7F


def square_name(square: i64) -> str:
    return "abcdefgh"[square & 7] + str((square >> 3) + 1)


def home_rank(seat: i64, rank: i64) -> u64:
    """A rank, counted from that seat's own edge."""
    return (_FIRST_RANK << u64(8 * (rank if seat == 0 else 7 - rank))) & WORD


def far_rank(seat: i64) -> u64:
    return home_rank(seat, 7)


def advanced(seat: i64, way: i64, pieces: u64) -> u64:
    """Where the pieces would stand after one step forward."""
    if way == WEST:
        pieces = (pieces & _OFF_FILE_A) >> 1
    elif way == EAST:
        pieces = (pieces & _OFF_FILE_H) << 1
    return (pieces << 8) & WORD if seat == 0 else pieces >> 8


def came_from(seat: i64, way: i64, target: u64) -> u64:
    """Where a piece stood before a legal step."""
    return target >> u64(7 + way) if seat == 0 else target << u64(9 - way)


def guarded(seat: i64, pieces: u64) -> u64:
    """The squares on which the pieces could capture."""
    return advanced(seat, WEST, pieces) | advanced(seat, EAST, pieces)


def targets(seat: i64, way: i64, own: u64, enemy: u64) -> u64:
    blockers = own | enemy if way == STRAIGHT else own
    return advanced(seat, way, own) & (blockers ^ WORD)
