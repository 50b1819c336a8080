# mypyc: compiled
"""Turns an evaluation into each seat's chance of winning."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.ai.search.network import network_of
from issen.core.advice.advice import Advice
from issen.core.state import DRAW, OVER, State

# No evaluation is as good as a real win, or a bot that is ahead would see no reason to finish.
_CERTAINTY: Final = 0.98
# In log-odds. Beyond this lead, chances are too flat to tell a good move from a poor one.
_WIDEST_LEAD: Final = 1.0


def head_start(seat: int) -> str:
    """The name of the weight for what a seat is worth in itself."""
    return f"head_start.{seat}"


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
        self._head_starts = vec[float](
            [advice.weights.learned(head_start(n)) for n in range(seats)]
        )
        self._network = network_of(advice.weights, seats)

    def _appraise(self, state: State) -> None:
        """Leaves each seat's standing, in log-odds, in `shares`."""
        sheet, network = self.sheet, self._network
        for seat in range(self.seats):
            if network is None:
                sheet.total = 0.0
            else:
                sheet.clear()
            self.advice.appraise(state, seat, sheet)
            self.shares[seat] = sheet.total + self._head_starts[seat]
            if network is not None:
                network.read(seat, sheet.amounts)
        if network is not None:
            for seat in range(self.seats):
                self.shares[seat] += network.correction(seat)

    def level(self, state: State) -> None:
        """Discounts a wide lead from now on, so that a won or lost game is still played well."""
        self._appraise(state)
        floor = max(list(self.shares)) - _WIDEST_LEAD
        for seat in range(self.seats):
            self._handicaps[seat] = max(0.0, floor - self.shares[seat])

    def weigh(self, state: State) -> None:
        shares, over = self.shares, state.mover == OVER
        if over and state.winner != DRAW:
            for seat in range(self.seats):
                shares[seat] = 1.0 if state.winner == seat else 0.0
            return
        if not over:
            self._appraise(state)
        best = -math.inf
        for seat in range(self.seats):
            shares[seat] = self._handicaps[seat] + (0.0 if over else shares[seat])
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
