# mypyc: compiled
"""What a bot thinks wise in Kouetsu-gunki."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.kouetsu.advice.evaluation import Evaluation
from issen.games.kouetsu.advice.priors import Priors
from issen.games.kouetsu.rules.state import Kouetsu
from issen.games.kouetsu.rules.war import COLUMN


@final
class KouetsuAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        # Two impulses for each side. The evaluation foresees the battles and the control rolls.
        super().__init__(game, weights, horizon=4.0, exploration=0.6)
        self._priors = Priors(game.setup, weights)
        self._evaluation = Evaluation(game.setup, weights)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        self._priors.suggest(cast(Kouetsu, state).war, out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        """Keener than the priors, which must leave the search room to disagree."""
        scratch.clear()
        self._priors.suggest(cast(Kouetsu, state).war, scratch)
        for index in range(scratch.count):
            scratch.weights[index] *= scratch.weights[index]
        self.tastes.apply(state, state.mover, scratch)
        return scratch.pick_by_weight(rng)

    def settled(self, state: State) -> bool:
        """Only a whole march can be judged, never half a column."""
        war = cast(Kouetsu, state).war
        return war.column == 0 and war.waits_for != COLUMN

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._evaluation.appraise(cast(Kouetsu, state).war, seat, sheet)
