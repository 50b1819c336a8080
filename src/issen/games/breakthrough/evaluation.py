# mypyc: compiled
"""What the bots know of Breakthrough."""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD, count_bits, lowest_bit, lowest_index
from issen.core.fast.moves import Moves
from issen.core.sheet import Sheet
from issen.games.breakthrough.board import (
    EAST,
    WEST,
    advanced,
    far_rank,
    guarded,
    home_rank,
    move_code,
    targets,
)

# The features, in the order of weights.toml. The first seven count the pieces on each rank.
_PROTECTED: Final[i64] = 7
_HANGING: Final[i64] = 8
_CAN_TAKE: Final[i64] = 9
_ABOUT_TO_WIN: Final[i64] = 10


def appraise(seat: i64, own: u64, enemy: u64, to_move: bool, sheet: Sheet) -> None:
    for rank in range(7):
        sheet.add(rank, float(count_bits(own & home_rank(seat, rank))))
    cover = guarded(seat, own)
    sheet.add(_PROTECTED, float(count_bits(own & cover)))
    if to_move:
        sheet.add(_CAN_TAKE, float(_unprotected(1 - seat, enemy, cover) != 0))
        sheet.add(_ABOUT_TO_WIN, float((own & home_rank(seat, 6)) != 0))
    else:
        sheet.add(_HANGING, float(count_bits(_unprotected(seat, own, guarded(1 - seat, enemy)))))


def _unprotected(seat: i64, pieces: u64, attacked: u64) -> u64:
    return pieces & attacked & (guarded(seat, pieces) ^ WORD)


def suggest(seat: i64, own: u64, enemy: u64, out: Moves) -> None:
    """Wins if it can, else stops a piece that is about to, else favours captures and safety."""
    cover, attacked = guarded(seat, own), guarded(1 - seat, enemy)
    wanted = cover & far_rank(seat)
    if wanted == 0:
        wanted = cover & enemy & home_rank(seat, 1)
    if wanted == 0:
        wanted = WORD
    backed = advanced(seat, WEST, own) & advanced(seat, EAST, own)
    for way in range(WEST, EAST + 1):
        squares = targets(seat, way, own, enemy) & wanted
        support = cover if way != WEST and way != EAST else backed
        while squares != 0:
            target = lowest_bit(squares)
            squares ^= target
            weight = _promise(seat, target, enemy, attacked, support)
            out.offer(move_code(seat, way, lowest_index(target)), weight)


def _promise(seat: i64, target: u64, enemy: u64, attacked: u64, support: u64) -> float:
    captures = (target & enemy) != 0
    if (target & attacked) == 0:
        if (target & (home_rank(seat, 5) | home_rank(seat, 6))) != 0:
            return 60.0
        if captures:
            return 40.0
        return 0.4 if (target & home_rank(seat, 1)) != 0 else 2.0
    if captures:
        return 12.0
    return 1.5 if (target & support) != 0 else 0.15
