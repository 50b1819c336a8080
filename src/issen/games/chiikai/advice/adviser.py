# mypyc: compiled
"""What a bot thinks wise in Chii-Kai."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.state import State
from issen.games.chiikai.advice.evaluation import Evaluation
from issen.games.chiikai.advice.priors import Priors
from issen.games.chiikai.advice.temper import Temper
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.steps import SENDING


@final
class ChiiKaiAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=0.0, exploration=0.4)
        temper = Temper(weights, game.teams)
        self._priors = Priors(weights, temper)
        self._evaluation = Evaluation(weights, temper, game.words)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        fight = cast(Fight, state)
        if fight.step == SENDING:
            self._priors.offer_replacements(fight.side(seat), out)
        else:
            self._priors.offer_actions(fight.side(seat), fight.side(1 - seat), fight.doubled, out)

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._evaluation.appraise(cast(Fight, state), seat, sheet)
