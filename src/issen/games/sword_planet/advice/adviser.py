# mypyc: compiled
"""What a bot thinks wise in a campaign."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.state import State
from issen.games.sword_planet.advice.evaluation import Evaluation
from issen.games.sword_planet.advice.priors import suggest_orders
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.tactics import suggest_in_battle
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.rules.realm import FIGHTING, ORDERING
from issen.games.sword_planet.rules.state import Campaign


@final
class CampaignAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=1.0)
        self._temper = Temper(weights)
        self._evaluation = Evaluation(weights)
        self._survey = Survey(game.initial(), weights)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        realm = cast(Campaign, state)
        if realm.phase == ORDERING:
            self._survey.realm = realm
            suggest_orders(self._temper, self._survey, seat, out)
        elif realm.phase == FIGHTING:
            suggest_in_battle(self._temper, realm, out)
        else:
            realm.generate(seat, out)

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._survey.realm = cast(Campaign, state)
        self._evaluation.appraise(self._survey, seat, sheet)
