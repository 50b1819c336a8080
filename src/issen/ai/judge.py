# mypyc: compiled
"""Turns a game's evaluation into each seat's chance of winning."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.sheet import Sheet
from issen.core.state import DRAW, OVER, State

# No evaluation is as good as a real win, or a bot that is ahead would see no reason to finish.
_CERTAINTY: Final = 0.98


@final
class Judge:
    def __init__(self, game: Any) -> None:
        self.seats: i64 = game.seats
        self.sheet: Sheet = game.sheet()
        # The last verdict. They add up to 1.
        self.shares = vec[float]([0.0 for _ in range(self.seats)])

    def standing(self, state: State, seat: i64) -> float:
        self.sheet.total = 0.0
        state.appraise(seat, self.sheet)
        return self.sheet.total

    def weigh(self, state: State) -> None:
        shares, even = self.shares, 1.0 / float(self.seats)
        if state.mover == OVER:
            for seat in range(self.seats):
                shares[seat] = even if state.winner == DRAW else float(state.winner == seat)
            return
        best = -math.inf
        for seat in range(self.seats):
            shares[seat] = self.standing(state, seat)
            if shares[seat] > best:
                best = shares[seat]
        total = 0.0
        for seat in range(self.seats):
            shares[seat] = math.exp(shares[seat] - best)
            total += shares[seat]
        for seat in range(self.seats):
            shares[seat] = _CERTAINTY * shares[seat] / total + (1.0 - _CERTAINTY) * even


def chances(state: State) -> list[float]:
    """Each seat's chance by the game's evaluation alone."""
    judge = Judge(state.game)
    judge.weigh(state)
    return list(judge.shares)
