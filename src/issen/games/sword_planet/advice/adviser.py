# mypyc: compiled
"""What a bot thinks wise in a campaign."""

import math
from typing import Any, Final, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.sword_planet.advice.evaluation import Evaluation
from issen.games.sword_planet.advice.outlook import Outlook
from issen.games.sword_planet.advice.priors import offer_orders
from issen.games.sword_planet.advice.purchases import offer_recruits
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.tactics import offer_retreats, offer_tactics
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.rules.moves import END
from issen.games.sword_planet.rules.realm import FIGHTING, ORDERING, Realm
from issen.games.sword_planet.rules.scenario import NOBODY

# Promises differ by far more than a taste does. A strong taste, such as a ban, therefore also moves
# a promise, by this times its cube. The other moves then keep their order among themselves.
_ZEAL: Final = 0.25
# No move of a playout is further behind the best than this, so that none has a weight of 0.
_FURTHEST: Final = 40.0


@final
class CampaignAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=0.0)
        self._survey = Survey(game.initial(), Temper(weights))
        self._outlook = Outlook(self._survey)
        self._evaluation = Evaluation(weights, self._survey, self._outlook)
        self._analysis: Analysis = game.analysis
        # A prior falls as a power of how far its move is behind, so the search stays open-minded.
        self._conviction = weights.search("conviction", 0.2)
        self._falloff = weights.search("falloff", 0.7)
        self._playout_conviction = weights.search("playout_conviction", 1.0)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        realm, start = cast(Realm, state), out.count
        self._offer(realm, seat, out)
        best = self._best_promise(realm, seat, out, start)
        for index in range(start, out.count):
            behind = self._conviction * (best - out.weights[index])
            out.weights[index] = (1.0 + behind) ** -self._falloff

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        realm = cast(Realm, state)
        # Whether to take on one more recruit needs no thought about the map.
        if realm.mustering != NOBODY:
            scratch.clear()
            self._survey.look_at(realm)
            offer_recruits(self._survey, realm.mustering, scratch)
            scratch.offer(END, 0.0)
            code = self._pick(realm, rng, scratch)
            if code != END:
                return code
        scratch.clear()
        self._offer(realm, realm.mover, scratch)
        return self._pick(realm, rng, scratch)

    def _offer(self, realm: Realm, seat: i64, out: Moves) -> None:
        """Each move with its promise, in place of a weight."""
        survey = self._survey
        if realm.phase == FIGHTING:
            offer_tactics(survey.temper, survey.forecast, realm.battle, out)
            return
        survey.look_at(realm)
        if realm.phase == ORDERING:
            offer_orders(survey, self._outlook, seat, out)
        else:
            offer_retreats(survey, self._outlook, out)

    def _best_promise(self, realm: Realm, seat: i64, offered: Moves, start: i64) -> float:
        """Once strong tastes have had their say."""
        promises, best = offered.weights, -math.inf
        for index in range(start, offered.count):
            choice = self._analysis.choice(realm, seat, offered.codes[index])
            if choice != UNTAGGED and (factor := self.tastes.factor(choice, seat)) != 1.0:
                taste = math.log(factor)
                promises[index] += _ZEAL * taste * taste * taste
            best = max(best, promises[index])
        return best

    def _pick(self, realm: Realm, rng: Rng, offered: Moves) -> i64:
        best = self._best_promise(realm, realm.mover, offered, 0)
        for index in range(offered.count):
            behind = self._playout_conviction * (best - offered.weights[index])
            offered.weights[index] = math.exp(-min(behind, _FURTHEST))
        self.tastes.apply(realm, realm.mover, offered)
        return offered.pick_by_weight(rng)

    def settled(self, state: State) -> bool:
        """At the start of a turn."""
        realm = cast(Realm, state)
        return realm.first_actions == realm.second_actions == realm.scenario.actions

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._survey.look_at(cast(Realm, state))
        self._evaluation.appraise(seat, sheet)
