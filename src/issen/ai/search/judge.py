# mypyc: compiled
"""Turns an evaluation into each seat's chance of winning."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.state import DRAW, OVER, State

# No evaluation is as good as a real win, or a bot that is ahead would see no reason to finish.
_CERTAINTY: Final = 0.98
# In log-odds. Beyond this lead, chances are too flat to tell a good move from a poor one.
_WIDEST_LEAD: Final = 1.0


@final
class Judge:
    def __init__(self, game: Any, advice: Advice) -> None:
        seats: i64 = len(game.seat_names)
        self.seats = seats
        self.advice = advice
        self.sheet = advice.weights.sheet()
        # The last verdict. They add up to 1.
        self.shares = vec[float]([0.0] * seats)
        self._handicaps = vec[float]([0.0] * seats)

    def standing(self, state: State, seat: i64) -> float:
        self.sheet.total = 0.0
        self.advice.appraise(state, seat, self.sheet)
        return self.sheet.total

    def level(self, state: State) -> None:
        """Discounts a wide lead from now on, so that a won or lost game is still played well."""
        standings = [self.standing(state, seat) for seat in range(self.seats)]
        floor = max(standings) - _WIDEST_LEAD
        for seat in range(self.seats):
            self._handicaps[seat] = max(0.0, floor - standings[seat])

    def weigh(self, state: State) -> None:
        shares, over = self.shares, state.mover == OVER
        if over and state.winner != DRAW:
            for seat in range(self.seats):
                shares[seat] = 1.0 if state.winner == seat else 0.0
            return
        best = -math.inf
        for seat in range(self.seats):
            shares[seat] = self._handicaps[seat] + (0.0 if over else self.standing(state, seat))
            if shares[seat] > best:
                best = shares[seat]
        total = 0.0
        for seat in range(self.seats):
            shares[seat] = math.exp(shares[seat] - best)
            total += shares[seat]
        doubt = (1.0 - _CERTAINTY) / float(self.seats)
        for seat in range(self.seats):
            shares[seat] = _CERTAINTY * shares[seat] / total + doubt


def chances(state: State, advice: Advice) -> list[float]:
    """Each seat's chance by the evaluation alone."""
    judge = Judge(state.game, advice)
    judge.weigh(state)
    return list(judge.shares)
