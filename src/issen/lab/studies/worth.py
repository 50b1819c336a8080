"""What a choice is worth, by experiment: one side is banned from it, or forced to take it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import NormalDist
from typing import Literal

from issen.ai.bots.names import is_own, takes_advice
from issen.lab.measures.evidence import Band, Finding
from issen.lab.measures.stats import Estimate, Mean
from issen.lab.plan import thinking
from issen.lab.practice.drills import HUNCH, Drill
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Outcome
from issen.lab.studies.experiment import Experiment

Way = Literal["banned", "forced"]
WAYS: tuple[Way, ...] = ("banned", "forced")

_FIRST_DEALS, _FEWEST_DEALS, _MOST_DEALS = 16, 2, 4096
_AT_ONCE = 3
_CLEAR_FAULT = 0.05
_GREAT_HELP, _MOST_HABITS = 0.25, 2
_DOUBT = 0.15
"""How far a worth may lie from what was expected of it, before any game."""


def bearable(way: Way, seats: int) -> Band:
    """20 and 10 points with two seats. Rock-paper-scissors without one of them costs 17."""
    return Band(high=(0.4 if way == "banned" else 0.2) / seats)


@dataclass
class Trial:
    """One bot, held to one rule, against itself. A deal is played once from each of the seats."""

    tag: str
    way: Way
    batch: Batch
    band: Band
    expected: float = 0.0
    loss: Mean = field(default_factory=Mean)

    def estimate(self) -> Estimate:
        """From every seat, a side's usual score is known, which bounds what it can lose or gain."""
        found, seats = self.loss.estimate(), self.batch.game.seats
        least, most = (1 / seats - 1, 1 / seats) if self.batch.same_dice == seats else (-1, 1)
        return found.within(least, most)

    def open(self) -> bool:
        return self.loss.count < _MOST_DEALS and self.band.settled(self.estimate()) is None

    def urgency(self) -> float:
        """The chance of a clear fault, for each game that it would take to learn more."""
        seen = self.loss.count * self.batch.same_dice / 0.25
        precision = seen + _DOUBT**-2
        mean = (self.loss.value * seen + self.expected * _DOUBT**-2) / precision
        fault = 1 - NormalDist(mean, precision**-0.5).cdf(self.band.high + _CLEAR_FAULT)
        return (fault + 0.002) / math.sqrt(self.loss.count + 8)


class Worths:
    def __init__(self, experiment: Experiment, seats: dict[str, set[int]]) -> None:
        """`seats` has each tag, and who is offered it."""
        self._experiment, self._seats = experiment, seats
        # Each bot's games with no rule on anybody, by deal, for a choice that not all seats have.
        self._usual: dict[str, list[Outcome]] = {}
        self.trials = [self._trial(experiment.plan.bot, tag, way) for tag in seats for way in WAYS]

    def _trial(self, name: str, tag: str, way: Way) -> Trial:
        experiment, seats = self._experiment, tuple(sorted(self._seats[tag]))
        free = experiment.player(name)
        held = replace(free, forbid=(tag,)) if way == "banned" else replace(free, force=tag)
        batch = replace(self._free_batch(name), players=(held, free))
        batch = replace(batch, first_in=seats, same_dice=len(seats))
        return Trial(tag, way, batch, bearable(way, experiment.game.seats))

    def _free_batch(self, name: str) -> Batch:
        experiment = self._experiment
        seed = experiment.plan.seed_for("worth", name)
        return Batch(experiment.game, (experiment.player(name),), seed, weigh_luck=True)

    def measure(self, allowance: Allowance) -> dict[tuple[str, Way], Finding]:
        experiment, plan = self._experiment, self._experiment.plan
        games = sum(trial.batch.same_dice for trial in self.trials)
        deals = int(0.3 * allowance.left / (games * plan.game_seconds))
        if deals < _FIRST_DEALS and takes_advice(plan.bot):
            self._screen(allowance.part(0.08))
        first = max(_FEWEST_DEALS, min(deals, _FIRST_DEALS))
        self._play(
            allowance, "Banning and forcing each choice", self.trials, [first] * len(self.trials)
        )
        self._settle(allowance.part(0.7 if experiment.panel else 1.0), self.trials)
        accused = [each for each in self.trials if each.band.settled(each.estimate()) == "above"]
        checks = self._second_opinions(allowance, accused)
        self._look_into_habits(allowance)
        found = {}
        for trial in self.trials:
            asked = [
                trial,
                *(each for each in checks if (each.tag, each.way) == (trial.tag, trial.way)),
            ]
            readings = [
                experiment.reading(each.batch.players[0].bot, each.estimate()) for each in asked
            ]
            found[trial.tag, trial.way] = experiment.weigh(trial.band, readings)
        return found

    def _screen(self, allowance: Allowance) -> None:
        """Games by hunch say where to look first. They are no evidence themselves."""
        orders = []
        for trial in self.trials:
            players = tuple(replace(player, bot=HUNCH) for player in trial.batch.players)
            batch = trial.batch
            orders.append(
                Drill(
                    batch.game,
                    players,
                    batch.seed,
                    first_in=batch.first_in,
                    same_dice=batch.same_dice,
                )
            )
        scores, played = [Mean() for _ in orders], 0
        while allowance.left > 0 and played < 600:
            more = range(played, played + 12)
            for order, outcome in allowance.play("Screening", [(each, more) for each in orders]):
                scores[order].add(outcome.score(outcome.seating.index(0)))
            played = more.stop
        for trial, score in zip(self.trials, scores, strict=True):
            alike = [
                other.value
                for each, other in zip(self.trials, scores, strict=True)
                if each.batch.first_in == trial.batch.first_in
            ]
            trial.expected = 0.7 * (sorted(alike)[len(alike) // 2] - score.value)

    def _settle(self, allowance: Allowance, trials: Sequence[Trial]) -> None:
        """Gives the games to whichever choices look most like faults, until all are settled."""
        seconds = self._experiment.plan.game_seconds
        while allowance.left > 0 and (waiting := [trial for trial in trials if trial.open()]):
            waiting.sort(key=Trial.urgency, reverse=True)
            urgent = [
                each for each in waiting[:_AT_ONCE] if 3 * each.urgency() > waiting[0].urgency()
            ]
            affordable = allowance.left / (seconds * sum(each.batch.same_dice for each in urgent))
            more = [max(4, min(each.loss.count // 2, int(affordable))) for each in urgent]
            self._play(allowance, "Testing the doubtful choices", urgent, more)

    def _look_into_habits(self, allowance: Allowance) -> None:
        """A rule that seems to help got few games, as no fault. But it may expose the bots."""
        helpful = [
            trial
            for trial in sorted(self.trials, key=lambda each: each.loss.value)[:_MOST_HABITS]
            if trial.loss.value < -_GREAT_HELP and trial.loss.count < _FIRST_DEALS
        ]
        if helpful:
            more = [_FIRST_DEALS - trial.loss.count for trial in helpful]
            self._play(allowance, "Looking for the bots' habits", helpful, more)

    def _second_opinions(self, allowance: Allowance, accused: Sequence[Trial]) -> list[Trial]:
        experiment, plan = self._experiment, self._experiment.plan
        names = [name for name in experiment.checkers() if not is_own(name)]
        names = names or ([thinking(plan.bot, 4)] if plan.own_bot else [])
        checks = [self._trial(name, each.tag, each.way) for each in accused for name in names]
        games = sum(trial.batch.same_dice for trial in checks)
        deals = min(int(allowance.left / (3 * plan.game_seconds * max(games, 1))), 64)
        if experiment.panel:
            deals = max(deals, _FIRST_DEALS)
        if deals < _FIRST_DEALS:
            return []
        self._play(allowance, "Checking them with other bots", checks, [deals] * len(checks))
        return checks

    def _play(
        self, allowance: Allowance, title: str, trials: Sequence[Trial], deals: Sequence[int]
    ) -> None:
        orders = []
        for trial, more in zip(trials, deals, strict=True):
            size, stop = trial.batch.same_dice, trial.loss.count + more
            orders.append((trial.batch, range(trial.loss.count * size, stop * size)))
            if size < trial.batch.game.seats:
                self._play_usual(allowance, title, trial.batch.players[0].bot, stop)
        loss = luck = 0.0
        for order, outcome in allowance.play(title, orders):
            batch, seat = trials[order].batch, outcome.seating.index(0)
            size, (deal, place) = batch.same_dice, divmod(outcome.index, batch.same_dice)
            # Over all the seats of one deal, free players score exactly 1 between them.
            usual = None if size == batch.game.seats else self._usual[batch.players[0].bot][deal]
            loss += (usual.score(seat) if usual else 1 / size) - outcome.score(seat)
            luck += (usual.luck[seat] if usual else 0.0) - outcome.luck[seat]
            if place == size - 1:
                trials[order].loss.add(loss / size, luck / size)
                loss = luck = 0.0

    def _play_usual(self, allowance: Allowance, title: str, name: str, deals: int) -> None:
        played = self._usual.setdefault(name, [])
        order = self._free_batch(name), range(len(played), deals)
        played += [outcome for _, outcome in allowance.play(title, [order])]
