"""Searches ranges of options for the values that meet a designer's goals."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from issen.core.errors import BadOptions
from issen.core.game import Game
from issen.core.options import option_key
from issen.lab.measures.evidence import round_up
from issen.lab.measures.tally import Tally
from issen.lab.plan import Plan
from issen.lab.practice.preparation import Preparation, prepare
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch
from issen.lab.running.runner import Runner
from issen.lab.tuning.goals import Goal
from issen.lab.tuning.ranges import OptionRange

if TYPE_CHECKING:
    import optuna

TRIAL_GAMES, TRIAL_SECONDS = 100, 45.0
"""A usual trial, and the time by which its bot is chosen."""
CONFIRMATION = 4
"""The confirmation plays this many times the games of a trial."""
_FINALISTS = 4
_TRIES_A_TRIAL = 20

Settings = tuple[str, ...]


@dataclass(frozen=True)
class Tuned:
    settings: Settings
    confirmation: Tally
    """Games of the winner that had no part in choosing it."""
    before: Tally
    trials: dict[Settings, Tally]
    """The best first."""

    def games_needed(self, goals: Sequence[Goal]) -> int:
        """How many in a trial would let the confirmation settle these goals."""
        checks = [check for goal in goals for check in goal.checks(self.confirmation)]
        growth = max(band.growth_needed(estimate) for band, estimate in checks)
        return round_up(growth * self.confirmation.games / CONFIRMATION)


def check_ranges(game: Game[Any], ranges: Sequence[OptionRange]) -> None:
    """Refuses a mistyped key or an end out of bounds before any game is played.

    A value that is wrong only beside the other options' present values may still be tried.
    """
    if len({option_key(each.key) for each in ranges}) < len(ranges):
        raise BadOptions("--range names an option twice")
    for each in ranges:
        others = [other for other in ranges if other is not each]
        companies = [[], *([other.setting(end) for other in others] for end in (0, -1))]
        for index in (0, -1) if each.ordered else range(len(each.values)):
            refusals = [_refusal(game, [*company, each.setting(index)]) for company in companies]
            if refusals[0] and all(refusals):
                raise refusals[0]


def _refusal(game: Game[Any], settings: list[str]) -> BadOptions | None:
    try:
        game.adjusted(*settings)
    except BadOptions as error:
        return error
    return None


class Tuner:
    def __init__(self, runner: Runner, game: Game[Any], goals: Sequence[Goal], plan: Plan) -> None:
        self._runner, self._game, self._goals, self._plan = runner, game, goals, plan
        self._trials: dict[Settings, Tally] = {}
        self._prepared: dict[Game[Any], Preparation] = {}
        self._refusal = BadOptions("there is nothing to try")

    def tune(self, ranges: Sequence[OptionRange], trials: int) -> Tuned:
        if math.prod(len(each.values) for each in ranges) <= trials:
            for settings in itertools.product(*(each.settings() for each in ranges)):
                self._try(settings)
        else:
            self._search(ranges, trials)
        if not self._trials:
            raise self._refusal
        # The best of many noisy trials is partly lucky, so the leaders play on, and then the
        # winner starts afresh.
        finalists = self._ranked(list(self._trials))[:_FINALISTS]
        while len(finalists) > 1:
            for settings in finalists:
                tally = self._trials[settings]
                self._play("Playing off the best", tally, tally.games)
            finalists = self._ranked(finalists)[: len(finalists) // 2]
        winner, games = finalists[0], CONFIRMATION * self._plan.games
        confirmation = self._fresh(self._trials[winner].batch.game, "confirm")
        self._play("Confirming the winner", confirmation, games)
        before = self._fresh(self._game, "before")
        self._play("Playing the game as it was", before, self._plan.games)
        order = [winner, *self._ranked(list(self._trials))]
        return Tuned(winner, confirmation, before, {each: self._trials[each] for each in order})

    def _search(self, ranges: Sequence[OptionRange], trials: int) -> None:
        import optuna  # slow to load, and only a wide search needs it

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        seed = self._plan.seed_for("tune") % 2**32
        sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=max(trials // 3, 2))
        study = optuna.create_study(sampler=sampler)
        # Values that were tried already, or that the game refuses, cost no trial.
        for _ in range(min(trials * _TRIES_A_TRIAL, trials + 300)):
            trial = study.ask()
            settings = tuple(each.setting(_suggest(trial, each)) for each in ranges)
            study.tell(trial, self._try(settings))
            if len(self._trials) == trials:
                return

    def _try(self, settings: Settings) -> float:
        if settings not in self._trials:
            try:
                game = self._game.adjusted(*settings)
            except BadOptions as error:
                self._refusal = error
                return math.inf
            tally = self._trials[settings] = self._fresh(game, *settings)
            self._play(f"Trial {len(self._trials)}", tally, self._plan.games)
        return self._miss(settings)

    def _fresh(self, game: Game[Any], *stream: str) -> Tally:
        """Only careful players can show that a game ends. Without that goal, bold ones say more."""
        plan, bold = self._plan, Goal("decisive") not in self._goals
        if game not in self._prepared:
            practice = Allowance(self._runner, game, plan.games * plan.game_seconds)
            self._prepared[game] = prepare(practice, plan)
        player = self._prepared[game].player(plan.bot, float(bold))
        return Tally(Batch(game, (player,), plan.seed_for("tune", *stream)))

    def _play(self, title: str, tally: Tally, games: int) -> None:
        indices = range(tally.games, tally.games + games)
        for _, outcome in self._runner.play(title, [(tally.batch, indices)]):
            tally.add(outcome)

    def _miss(self, settings: Settings) -> float:
        return sum(goal.miss(self._trials[settings]) for goal in self._goals)

    def _ranked(self, candidates: list[Settings]) -> list[Settings]:
        return sorted(candidates, key=self._miss)


def _suggest(trial: "optuna.Trial", option: OptionRange) -> int:
    if option.ordered:
        return trial.suggest_int(option.key, 0, len(option.values) - 1)
    return trial.suggest_categorical(option.key, range(len(option.values)))
