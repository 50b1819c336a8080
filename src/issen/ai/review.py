"""Looks back over a game: each side's chances after every move, and the worst moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from issen.ai.bots.exact import exact_options, solver_for
from issen.ai.bots.players import best_of
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban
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


class _Analyst:
    def __init__(self, game: Game[Any]) -> None:
        self._rng = Rng()
        self._advice = game.advice()
        self._search = Search(game, self._advice, self._rng, Ban(frozenset()))
        self._solver = solver_for(game)

    def best(self, state: State, seat: int, simulations: int) -> tuple[int, float]:
        self._search.restart()
        options = exact_options(state, seat)
        best = best_of(options or self._search.think(state, seat, Budget(simulations, 0.0)))
        return best.code, best.value

    def chances(self, state: State, simulations: int) -> list[float]:
        if self._solver is not None:
            return self._solver.values(state)
        if state.seat is None or state.has_secrets():
            return chances(state, self._advice)
        if state.seat == CHANCE:
            rolled = [self._rolled(state) for _ in range(_ROLLS)]
            after = [self.chances(other, simulations // _ROLLS + 1) for other in rolled]
            return [sum(shares) / _ROLLS for shares in zip(*after, strict=True)]
        # The search knows the mover's chance. The evaluation divides the rest among the others.
        own, shares = self.best(state, state.seat, simulations)[1], chances(state, self._advice)
        rest = (1 - own) / (1 - shares[state.seat])
        return [own if seat == state.seat else share * rest for seat, share in enumerate(shares)]

    def _rolled(self, state: State) -> State:
        state, scratch = state.copy(), Moves()
        while state.seat == CHANCE:
            state.apply(CHANCE, state.uniform_move(self._rng, scratch))
        return state


def review(game: Game[Any], moves: Sequence[tuple[int, str]], seconds: float = 6.0) -> Review:
    """It aims at `seconds` by the game's own estimate of its speed, so it is repeatable."""
    simulations = int(seconds * 1e6 / game.simulation_cost)
    quick = min(20_000, simulations // 2 // (len(moves) + 1) + 1)
    careful = min(50_000, simulations // 2 // (3 * _SUSPECTS) + 1)
    analyst, states = _Analyst(game), [game.start()]
    for seat, move in moves:
        states.append(states[-1].copy())
        states[-1].play(move, seat)
    curve = [analyst.chances(states[0], quick)]
    for (seat, _), state in zip(moves, states[1:], strict=True):
        # The dice of one handful tell little until the last has landed.
        unsettled = seat == CHANCE and state.seat == CHANCE
        curve.append(curve[-1] if unsettled else analyst.chances(state, quick))

    drops = {
        index: curve[index][seat] - curve[index + 1][seat]
        for index, (seat, _) in enumerate(moves)
        if seat != CHANCE and not states[index].has_secrets() and len(states[index].codes(seat)) > 1
    }
    mistakes = []
    for index in sorted(drops, key=lambda index: -drops[index])[:_SUSPECTS]:
        seat, move = moves[index]
        code, _ = analyst.best(states[index], seat, careful)
        better, instead = states[index].spell(code), states[index].copy()
        instead.apply(seat, code)
        played = analyst.chances(states[index + 1], careful)[seat]
        loss = analyst.chances(instead, careful)[seat] - played
        if better != move and loss >= _LEAST_LOSS:
            mistakes.append(Mistake(index, seat, move, better, loss))
    mistakes.sort(key=lambda mistake: -mistake.loss)
    worst = [
        mistake
        for seat in range(game.seats)
        for mistake in [other for other in mistakes if other.seat == seat][:_WORST_A_SEAT]
    ]
    return Review(curve, sorted(worst, key=lambda mistake: mistake.index))
