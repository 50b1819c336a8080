# mypyc: compiled
"""How much a bot likes each tagged choice, beyond what its rules of thumb say."""

import math
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.analysis import Analysis
from issen.core.fast.moves import Moves
from issen.core.state import State

LOATHING: Final = -14.0
"""A taste that makes a choice a million times less likely."""


@final
class Tastes:
    """A taste is the logarithm of what multiplies the weight of every move with its tag."""

    def __init__(self, game: Any, weights: Weights) -> None:
        self._analysis: Analysis = game.analysis
        self._seats: i64 = game.seats
        self._learned = weights.tastes()
        self._imposed: dict[tuple[int, str], float] = {}
        self._any = len(self._learned) > 0
        # By choice and seat. It grows as choices turn up.
        self._factors = vec[float]()

    def impose(self, seat: int, tag: str, taste: float) -> None:
        """Adds to one seat's taste, as when it alone is banned from a choice."""
        if self._imposed.get((seat, tag), 0.0) != taste:
            self._imposed[seat, tag] = taste
            self._any = True
            self._factors = vec[float]()

    def apply(self, state: State, seat: i64, moves: Moves) -> None:
        if not self._any:
            return
        for index in range(moves.count):
            choice = self._analysis.choice(state, seat, moves.codes[index])
            if choice != 0:
                moves.weights[index] *= self.factor(choice, seat)

    def factor(self, choice: i64, seat: i64) -> float:
        slot = choice * self._seats + seat
        while len(self._factors) <= slot:
            known, whose = divmod(len(self._factors), int(self._seats))
            taste = 0.0
            for tag in self._analysis.choices[known]:
                taste += self._learned.get(tag, 0.0) + self._imposed.get((whose, tag), 0.0)
            self._factors = append(self._factors, math.exp(taste))
        return self._factors[slot]
