"""Looks back over a game: each side's chances after every move, and the worst moves."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from issen.ai.bots.exact import exact_options, solver_for
from issen.ai.bots.players import best_of
from issen.ai.practice.file import usual_weights
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.guided import Search
from issen.ai.search.judge import chances
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, State

_ROLLS = 6
_SUSPECTS = 12
_WORST_A_SEAT = 3
_LEAST_LOSS = 0.04


@dataclass(frozen=True)
class Mistake:
    index: int
    """Its place among the moves."""
    seat: int
    move: str
    better: str
    loss: float
    """The chance of winning that it gave away."""


@dataclass(frozen=True)
class Review:
    chances: list[list[float]]
    """By seat: at the start, and then after each move."""
    mistakes: list[Mistake]


class _Effort(NamedTuple):
    simulations: int
    seconds: float


class _Analyst:
    def __init__(self, game: Game[Any], clock: Callable[[], float]) -> None:
        self._clock = clock
        self._rng = Rng()
        self._advice = game.advice(usual_weights(game))
        self._search = Search(game, self._advice, self._rng, Ban(frozenset()))
        self._solver = solver_for(game)

    def best(self, state: State, seat: int, effort: _Effort) -> tuple[int, float]:
        best = best_of(exact_options(state, seat) or self._think(state, seat, effort))
        return best.code, best.value

    def _think(self, state: State, seat: int, effort: _Effort) -> list[Option]:
        """In doubling steps, between which it looks at the clock."""
        self._search.restart()
        until, done = self._clock() + effort.seconds, 0
        while True:
            step = max(min(done, effort.simulations - done), 1)
            options = self._search.think(state, seat, Budget(step, 0.0))
            done += step
            if done >= effort.simulations or self._clock() >= until:
                return options

    def chances(self, state: State, effort: _Effort) -> list[float]:
        if self._solver is not None:
            return self._solver.values(state)
        if state.seat is None or state.has_secrets() or effort.seconds <= 0:
            return chances(state, self._advice)
        if state.seat == CHANCE:
            rolled = [self._rolled(state) for _ in range(_ROLLS)]
            each = _Effort(effort.simulations // _ROLLS + 1, effort.seconds / _ROLLS)
            after = [self.chances(other, each) for other in rolled]
            return [sum(shares) / _ROLLS for shares in zip(*after, strict=True)]
        # The search knows the mover's chance. The evaluation divides the rest among the others.
        own, shares = self.best(state, state.seat, effort)[1], chances(state, self._advice)
        rest = (1 - own) / (1 - shares[state.seat])
        return [own if seat == state.seat else share * rest for seat, share in enumerate(shares)]

    def _rolled(self, state: State) -> State:
        state, scratch = state.copy(), Moves()
        while state.seat == CHANCE:
            state.apply(CHANCE, state.uniform_move(self._rng, scratch))
        return state


def review(
    game: Game[Any],
    moves: Sequence[tuple[int, str]],
    seconds: float = 6.0,
    clock: Callable[[], float] = time.process_time,
) -> Review:
    """It aims at `seconds` by the game's own estimate of its speed, so it is repeatable.

    Options can make that estimate far too low, so it also keeps to about twice `seconds`.
    """
    simulations = int(seconds * 1e6 / game.simulation_cost)
    quick = min(20_000, simulations // 2 // (len(moves) + 1) + 1)
    careful = min(50_000, simulations // 2 // (3 * _SUSPECTS) + 1)
    analyst, states = _Analyst(game, clock), [game.start()]
    for seat, move in moves:
        states.append(states[-1].copy())
        states[-1].play(move, seat)
    # The dice of one handful tell little until the last has landed.
    settled = [
        True,
        *(
            seat != CHANCE or then.seat != CHANCE
            for (seat, _), then in zip(moves, states[1:], strict=True)
        ),
    ]
    curve: list[list[float]] = []
    until, left = clock() + seconds, sum(settled)
    for state, judged in zip(states, settled, strict=True):
        effort = _Effort(quick, (until - clock()) / max(left, 1))
        curve.append(analyst.chances(state, effort) if judged else curve[-1])
        left -= judged

    drops = {
        index: curve[index][seat] - curve[index + 1][seat]
        for index, (seat, _) in enumerate(moves)
        if seat != CHANCE and not states[index].has_secrets() and len(states[index].codes(seat)) > 1
    }
    mistakes, until = [], clock() + seconds
    for rank, index in enumerate(sorted(drops, key=lambda index: -drops[index])[:_SUSPECTS]):
        effort = _Effort(careful, (until - clock()) / (3 * (_SUSPECTS - rank)))
        if effort.seconds <= 0:
            break
        seat, move = moves[index]
        code, _ = analyst.best(states[index], seat, effort)
        better, instead = states[index].spell(code), states[index].copy()
        instead.apply(seat, code)
        played = analyst.chances(states[index + 1], effort)[seat]
        loss = analyst.chances(instead, effort)[seat] - played
        if better != move and loss >= _LEAST_LOSS:
            mistakes.append(Mistake(index, seat, move, better, loss))
    mistakes.sort(key=lambda mistake: -mistake.loss)
    worst = [
        mistake
        for seat in range(game.seats)
        for mistake in [other for other in mistakes if other.seat == seat][:_WORST_A_SEAT]
    ]
    return Review(curve, sorted(worst, key=lambda mistake: mistake.index))
