"""What bots make of a game in ordinary Python."""

from typing import Any, cast

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.plain.rules import Rules
from issen.core.plain.state import PlainState
from issen.core.state import State


class PlainAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        scored = game.rules_type.score is not Rules.score
        super().__init__(game, weights, horizon=4 if scored else game.most_moves)
        self._score = weights.feature("score", 1.0)

    def appraise(self, state: State, seat: int, sheet: Sheet) -> None:
        sheet.add(self._score, float(cast(PlainState, state).rules.score(seat)))
