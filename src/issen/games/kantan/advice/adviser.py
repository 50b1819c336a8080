# mypyc: compiled
"""What a bot thinks wise in Kantan Sensou."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.kantan.advice.evaluation import Evaluation
from issen.games.kantan.advice.priors import Priors
from issen.games.kantan.rules.state import Kantan

# In a simulation. An army of twenty fast units has ten times as many.
_USUAL_LOOKS: Final = 440.0


@final
class KantanAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=2.0)
        self._priors = Priors(game.field, weights, self.tastes, self.boldness)
        self._evaluation = Evaluation(game.field, weights, self.boldness)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        self._priors.suggest(cast(Kantan, state), out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        return self._priors.playout_move(cast(Kantan, state), rng, scratch)

    def work(self, simulations: int) -> float:
        return 0.1 * simulations + float(self._priors.tactics.looks) / _USUAL_LOOKS

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._evaluation.appraise(cast(Kantan, state), seat, sheet)
