# mypyc: compiled
"""What a bot thinks wise in Breakthrough."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.bits import WORD, count_bits, lowest_bit, lowest_index
from issen.core.fast.moves import Moves
from issen.core.state import State
from issen.games.breakthrough.rules.board import (
    EAST,
    WEST,
    advanced,
    far_rank,
    guarded,
    home_rank,
    targets,
)
from issen.games.breakthrough.rules.moves import step_code
from issen.games.breakthrough.rules.state import Breakthrough


@final
class BreakthroughAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=4.0)
        worths = enumerate([0.75, 0.5, 0.52, 0.56, 0.62, 0.8, 0.6])
        self._on_rank = vec[i64]([weights.feature(f"on_rank_{n + 1}", each) for n, each in worths])
        self._protected = weights.feature("protected", 0.03)
        self._hanging = weights.feature("hanging", -0.15)
        self._can_take = weights.feature("can_take", 0.3)
        self._about_to_win = weights.feature("about_to_win", 8.0)
        self._breaking_through = weights.prior("breaking_through", 60.0)
        self._free_capture = weights.prior("free_capture", 40.0)
        self._exchange = weights.prior("exchange", 12.0)
        self._safe_step = weights.prior("safe_step", 2.0)
        self._leaving_home = weights.prior("leaving_home", 0.4)
        self._backed_step = weights.prior("backed_step", 1.5)
        self._sacrifice = weights.prior("sacrifice", 0.15)

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        board = cast(Breakthrough, state)
        own, enemy = board.pieces(seat), board.pieces(1 - seat)
        for rank in range(7):
            sheet.add(self._on_rank[rank], float(count_bits(own & home_rank(seat, rank))))
        cover = guarded(seat, own)
        sheet.add(self._protected, float(count_bits(own & cover)))
        if seat == state.mover:
            sheet.add(self._can_take, float(_unprotected(1 - seat, enemy, cover) != 0))
            sheet.add(self._about_to_win, float((own & home_rank(seat, 6)) != 0))
        else:
            hanging = _unprotected(seat, own, guarded(1 - seat, enemy))
            sheet.add(self._hanging, float(count_bits(hanging)))

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        """Wins if it can, else stops a piece that is about to, else favours captures and safety."""
        board = cast(Breakthrough, state)
        own, enemy = board.pieces(seat), board.pieces(1 - seat)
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
                weight = self._promise(seat, target, enemy, attacked, support)
                out.offer(step_code(seat, way, lowest_index(target)), weight)

    def _promise(self, seat: i64, target: u64, enemy: u64, attacked: u64, support: u64) -> float:
        captures = (target & enemy) != 0
        if (target & attacked) == 0:
            if (target & (home_rank(seat, 5) | home_rank(seat, 6))) != 0:
                return self._breaking_through
            if captures:
                return self._free_capture
            return self._leaving_home if (target & home_rank(seat, 1)) != 0 else self._safe_step
        if captures:
            return self._exchange
        return self._backed_step if (target & support) != 0 else self._sacrifice


def _unprotected(seat: i64, pieces: u64, attacked: u64) -> u64:
    return pieces & attacked & (guarded(seat, pieces) ^ WORD)
