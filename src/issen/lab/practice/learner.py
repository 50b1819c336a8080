"""Improves a bot's weights by self-play. It knows no game: only features, priors and tastes."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from threadpoolctl import threadpool_limits

from issen.ai.bots.names import work_limits
from issen.core.fast.rng import derive_seed
from issen.core.game import Game
from issen.lab.measures.stats import Estimate, Mean
from issen.lab.plan import thinking
from issen.lab.practice.drills import HUNCH, Drill, Weights, nudged
from issen.lab.practice.fitting import Positions, fit_linear, fit_network, linear_names
from issen.lab.practice.leaps import by_kind, leaps, onward, within_bounds
from issen.lab.practice.offers import offered_tags
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Outcome, Player

# How far a drill nudges a weight, as a logarithm.
_PRIOR_NUDGE, _TASTE_NUDGE = 0.3, 1.0
_BRISK_DEALS = 200
"""Steps shrink after so many, so that a dear game still gets somewhere and a cheap one settles."""
_MOST_LEAPS, _MOST_HEAT_DEALS = 4, 48
_CLEAR_GAIN = 0.04
_POSITIONS_A_GAME = 20
_MOST_NOTED_GAMES, _MOST_NUMBERS = 8000, 5_000_000
_FITTING_SECONDS = 0.6e-6
"""For each number that was noted."""
_FEWEST_FOR_NETWORK = 1500
_MOST_TRIAL_DEALS = 1000
_AMPLE_GAMES = 300
_WANDERING = 0.02
_NETWORK_MICROSECONDS = 0.003
"""For each of its weights, in each simulation."""


@dataclass(frozen=True)
class Trial:
    """New weights, set against the old in a match."""

    what: str
    score: Estimate
    kept: bool


class Learner:
    def __init__(
        self,
        game: Game[Any],
        weights: Weights,
        bot: str,
        seed: int,
        tell: Callable[[Trial], None] = lambda trial: None,
    ) -> None:
        self._game = game
        self._bot, self._tell = bot, tell
        self._seeds = (derive_seed(seed, "practice", number) for number in count())
        self._tastes = {f"taste.{tag}": _TASTE_NUDGE for tag in offered_tags(game)}
        asked = game.advice(weights).weights.values
        self._priors = {name: _PRIOR_NUDGE for name in asked if name.startswith("prior.")}
        learned = {name: value for name, value in asked.items() if not name.startswith("search.")}
        self.weights = dict.fromkeys(self._tastes, 0.0) | learned | dict(weights)

    def practise(self, allowance: Allowance, game_seconds: float = 0.0) -> None:
        """One round. Only a match can show that what suits the playouts suits the search.

        If one of the bot's games takes many `game_seconds`, more is learned without a search.
        """
        dear = allowance.left < _AMPLE_GAMES * game_seconds
        if self._priors or self._tastes:
            by_hunch = self._by_hunch(allowance.part(0.6 if dear else 0.3))
            self._try(allowance.part(0.4 if dear else 0.2), "rules of thumb", by_hunch)
        tastes = self._tastes and not dear
        # With several threads, these small sums are slower, and depend on the number of cores.
        with threadpool_limits(1):
            self._fit(allowance.part(0.55 if tastes else 1.0))
        if tastes:
            self.weights = self._climb(
                allowance, self._bot, self.weights, self._tastes, deals=8, rate=0.2
            )

    def _drill(self, bot: str, weights: Weights, spread: Weights) -> Drill:
        players = (Player(bot, weights=weights),) * 2
        seats = self._game.seats
        seed, favourites = next(self._seeds), _favourites(weights, self._tastes)
        return Drill(
            self._game, players, seed, same_dice=seats, spread=spread, favourites=favourites
        )

    def _deals(self, allowance: Allowance, batch: Batch, deals: range) -> Iterator[float]:
        """The first player's lead over an even score, with each deal played from every seat."""
        seats, lead = self._game.seats, -1.0
        indices = range(deals.start * seats, deals.stop * seats)
        for _, outcome in allowance.play("Practising", [(batch, indices)]):
            lead += outcome.score(outcome.seating.index(0))
            if outcome.index % seats == seats - 1:
                yield lead / seats
                lead = -1.0

    def _by_hunch(self, allowance: Allowance) -> dict[str, float]:
        weights, starting = self.weights, self._game.advice().weights.values
        spread, leaping = self._priors | self._tastes, allowance.part(0.3)
        for _ in range(_MOST_LEAPS):
            if not (best := self._winner(leaping, weights, leaps(weights, starting, self._tastes))):
                break
            weights = best
        for share in (0.45, 0.9):
            climbed = self._climb(allowance.part(share), HUNCH, weights, spread, 200, rate=0.06)
            weights = self._winner(allowance, climbed, onward(weights, climbed, spread)) or climbed
        return _rounded(weights)

    def _winner(
        self, allowance: Allowance, holder: Weights, challengers: list[dict[str, float]]
    ) -> dict[str, float] | None:
        """The best by successive halving, if it then clearly beats the holder in fresh games."""
        field = [(Mean(), each) for each in challengers]
        reserve, deals = allowance.left / 2, max(_MOST_HEAT_DEALS // max(len(field), 1), 4)
        while len(field) > 1 and allowance.left > reserve:
            seed = next(self._seeds)
            for lead, weights in field:
                self._match(allowance, lead, weights, holder, seed, deals)
            field = sorted(field, key=lambda each: -each[0].value)[: (len(field) + 1) // 2]
            deals = min(2 * deals, _MOST_HEAT_DEALS)
        if not field or allowance.left <= 0:
            return None
        fresh, best = Mean(), field[0][1]
        self._match(allowance, fresh, best, holder, next(self._seeds), 2 * deals)
        return best if fresh.value > _CLEAR_GAIN and fresh.estimate(1).low > 0 else None

    def _match(
        self, allowance: Allowance, lead: Mean, new: Weights, old: Weights, seed: int, deals: int
    ) -> None:
        players = Player(HUNCH, weights=new), Player(HUNCH, weights=old)
        drill = Drill(self._game, players, seed, same_dice=self._game.seats)
        while allowance.left > 0 and deals > 0:
            # In parts, since a game in plain Python may be slow even by hunch.
            more = range(lead.count, lead.count + min(deals, lead.count + 4))
            deals -= len(more)
            for each in self._deals(allowance, drill, more):
                lead.add(each)

    def _climb(
        self,
        allowance: Allowance,
        bot: str,
        start: Weights,
        spread: Weights,
        deals: int,
        rate: float,
    ) -> dict[str, float]:
        """Simultaneous perturbation: every weight moves the way that its nudges won.

        Each is also drawn back to where it began. That keeps a taste a mix, where the best answer
        to today's opponent would be a habit for tomorrow's to exploit.
        """
        steps, played = dict.fromkeys(spread, 0.0), 0
        while allowance.left > 0 and played < 400 * deals:
            drill = self._drill(bot, nudged(start, steps), spread)
            size = min(deals, played // 4 + 3)
            pace = rate / math.sqrt(1 + played / _BRISK_DEALS)
            for deal, lead in enumerate(self._deals(allowance, drill, range(size))):
                for name, sign in zip(spread, drill.signs(deal * drill.same_dice), strict=True):
                    steps[name] += pace * (lead * sign * spread[name] - 0.002 * steps[name])
            played += size
        return _rounded(within_bounds(nudged(start, steps)))

    def _fit(self, allowance: Allowance) -> None:
        game, seats = self._game, self._game.seats
        start = game.blank_weights() | self.weights
        features = game.advice(start).weights.features
        if not features:
            return
        outcomes = self._noted_games(allowance.part(0.35), start)
        if not any(outcome.features for outcome in outcomes):
            return
        positions = Positions.of(outcomes, seats, len(features))
        names = linear_names(features, seats)
        linear = fit_linear(positions, [start.get(name, 0.0) for name in names])
        plain = {name: value for name, value in start.items() if not name.startswith("network.")}
        fitted = _rounded(plain | dict(zip(names, linear, strict=True)))
        ample = positions.games >= _FEWEST_FOR_NETWORK
        self._try(allowance.part(0.5 if ample else 1.0), "evaluation", fitted)
        if ample:
            steps = min(positions.games, 4000)
            network = fit_network(positions, linear, features, steps, next(self._seeds))
            allowance.charge(steps * 300e-6)
            self._try(allowance, "evaluation with a network", _rounded(fitted | network))

    def _noted_games(self, allowance: Allowance, weights: Weights) -> list[Outcome]:
        """Tastes vary and some moves are random, to tell a choice from its chooser."""
        drill = replace(self._drill(HUNCH, weights, self._tastes), same_dice=1)
        turns = [outcome.turns for _, outcome in allowance.play("Practising", [(drill, range(4))])]
        # An odd stride sees both seats to move.
        stride = sum(turns) // (4 * _POSITIONS_A_GAME) | 1
        drill = replace(drill, stride=stride, wandering=_WANDERING)
        noted: list[Outcome] = []
        numbers = 0
        while allowance.left > 0 and len(noted) < _MOST_NOTED_GAMES and numbers < _MOST_NUMBERS:
            more = range(len(noted), len(noted) + len(noted) // 4 + 8)
            for _, outcome in allowance.play("Practising", [(drill, more)]):
                noted.append(outcome)
                numbers += len(outcome.features)
                allowance.charge(len(outcome.features) * _FITTING_SECONDS)
        return noted

    def _at_equal_time(self, weights: Weights) -> Player:
        """A network takes time, which its bot gives up in simulations."""
        network = _NETWORK_MICROSECONDS * sum(name.startswith("network.") for name in weights)
        if not network or not work_limits(self._bot)[0]:
            return Player(self._bot, weights=weights)
        usual = self._game.simulation_cost
        return Player(thinking(self._bot, usual / (usual + network)), weights=weights)

    def _try(self, allowance: Allowance, what: str, weights: dict[str, float]) -> None:
        players = self._at_equal_time(weights), self._at_equal_time(self.weights)
        batch = Batch(self._game, players, next(self._seeds), same_dice=self._game.seats)
        par, score = 1 / self._game.seats, Mean()
        while allowance.left > 0 and score.count < _MOST_TRIAL_DEALS:
            more = range(score.count, score.count + score.count // 4 + 4)
            for lead in self._deals(allowance, batch, more):
                score.add(par + lead)
            found = score.estimate()
            if not found.low < par < found.high:
                break
        if score.count:
            # By a fifth of the margin: a change that is merely no worse is not worth its risk.
            kept = score.value - (score.estimate().high - score.value) / 5 > par
            self._tell(Trial(what, score.estimate().within(0, 1), kept))
            self.weights = weights if kept else self.weights


def _favourites(weights: Weights, tastes: Iterable[str]) -> tuple[str, ...]:
    """The best liked of each kind, if it crowds out two rivals or more."""
    ranked = [sorted(each.items(), key=lambda item: -item[1]) for each in by_kind(weights, tastes)]
    crowding = [each[0][0] for each in ranked if len(each) > 2 and each[0][1] > each[2][1] + 1]
    return tuple(name.removeprefix("taste.") for name in crowding)


def _rounded(weights: Weights) -> dict[str, float]:
    """To four figures, which also hides how one machine's arithmetic differs from another's."""
    return {name: float(f"{weight:.4g}") for name, weight in weights.items()}
