"""Judges single positions for a review, within an effort."""

import statistics
from collections.abc import Callable
from typing import Any, NamedTuple

from issen.ai.bots.exact import exact_options, solver_for
from issen.ai.bots.players import best_of
from issen.ai.practice.file import usual_weights
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.guided import Search
from issen.ai.search.judge import Judge
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, State

_FEWEST_ROLLS, _MOST_ROLLS = 6, 120
_SIMULATIONS_A_ROLL = 12
_OTHER_ROLLS = 40


class Effort(NamedTuple):
    simulations: int
    seconds: float

    def share(self, parts: int) -> "Effort":
        return Effort(self.simulations // parts + 1, self.seconds / parts)


class Estimate(NamedTuple):
    shares: list[float]
    """Each seat's chance."""
    error: float = 0.0
    """The largest standard error that trying only some rolls leaves in them."""


class Analyst:
    def __init__(self, game: Game[Any], clock: Callable[[], float]) -> None:
        self._clock = clock
        self._rng = Rng()
        advice = game.advice(usual_weights(game))
        self._judge = Judge(game, advice)
        self._search = Search(game, advice, self._rng, Ban(frozenset()))
        self._solver = solver_for(game)

    def options(self, state: State, seat: int, effort: Effort) -> list[Option]:
        """It searches in doubling steps, between which it looks at the clock."""
        if exact := exact_options(state, seat):
            return exact
        self._search.restart()
        until, done = self._clock() + effort.seconds, 0
        while True:
            step = max(min(done, effort.simulations - done), 1)
            options = self._search.think(state, seat, Budget(step, 0.0))
            done += step
            if done >= effort.simulations or self._clock() >= until:
                return options

    def chances(self, state: State, effort: Effort) -> Estimate:
        if self._solver or state.seat is None or state.has_secrets() or effort.seconds <= 0:
            return Estimate(self._at_a_glance(state))
        if state.seat == CHANCE:
            return self._before_dice(state, effort)
        # The search knows the mover's chance. The evaluation divides the rest among the others.
        own = best_of(self.options(state, state.seat, effort)).value
        shares = self._at_a_glance(state)
        rest = (1 - own) / (1 - shares[state.seat])
        return Estimate([own if n == state.seat else each * rest for n, each in enumerate(shares)])

    def luck(self, before: State, after: State, seconds: float) -> list[float]:
        """What a roll gave each seat, over the mean of other rolls.

        All are judged alike, so it averages 0 however poor the evaluation is.
        """
        if self._solver is not None:
            usual = self._solver.values(before)
        else:
            until, others = self._clock() + seconds, list[list[float]]()
            while not others or (len(others) < _OTHER_ROLLS and self._clock() < until):
                others.append(self._at_a_glance(self._rolled(before)))
            usual = [statistics.fmean(shares) for shares in zip(*others, strict=True)]
        return [got - due for got, due in zip(self._at_a_glance(after), usual, strict=True)]

    def _before_dice(self, state: State, effort: Effort) -> Estimate:
        rolls = min(max(effort.simulations // _SIMULATIONS_A_ROLL, _FEWEST_ROLLS), _MOST_ROLLS)
        after = [self.chances(self._rolled(state), effort.share(rolls)) for _ in range(rolls)]
        by_seat = list(zip(*(each.shares for each in after), strict=True))
        error = max(map(statistics.stdev, by_seat)) / rolls**0.5
        return Estimate([statistics.fmean(shares) for shares in by_seat], error)

    def _at_a_glance(self, state: State) -> list[float]:
        if self._solver is not None:
            return self._solver.values(state)
        self._judge.weigh(state)
        return list(self._judge.shares)

    def _rolled(self, state: State) -> State:
        state, scratch = state.copy(), Moves()
        while state.seat == CHANCE:
            state.apply(CHANCE, state.uniform_move(self._rng, scratch))
        return state
