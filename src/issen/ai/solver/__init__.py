"""Exact chances under best play, for any game that is small enough and keeps no secrets."""

import threading
from typing import Any

from issen.ai.search.signals import allow_interrupt
from issen.ai.solver import walk
from issen.ai.solver.limits import HasSecrets, Limits, Meter, TooLarge, Unsolvable
from issen.ai.solver.table import Table
from issen.core.game import Game
from issen.core.state import State

__all__ = ["Limits", "Solver", "TooLarge", "Unsolvable", "successors"]


class Solver:
    """Keeps what it has solved, so later questions about the same game are mostly look-ups.

    Each seat plays for its own share: its chance to win, and an even part of the chance of a draw.
    Threads may share one solver.
    """

    def __init__(self, game: Game[Any], limits: Limits | None = None) -> None:
        self.game = game
        self.limits = limits or Limits()
        self._table = Table(game.seats, game.analysis)
        self._lock = threading.Lock()
        self._state_bytes = 1000 + 8 * len(game.start().position())

    @property
    def positions(self) -> int:
        """How many it has met so far."""
        return self._table.positions()

    def values(self, state: State) -> list[float]:
        """Each seat's share under best play. They add up to 1."""
        drawn, *wins = self._endings(state)
        return [chance + drawn / len(wins) for chance in wins]

    def move_values(self, state: State) -> dict[str, list[float]]:
        """The `values` after each legal move of `state.seat`, which may be chance."""
        return {move: self.values(after) for move, after in successors(state).items()}

    def wins(self, state: State) -> list[float]:
        """Each seat's chance to win under best play."""
        return self._endings(state)[1:]

    def draw(self, state: State) -> float:
        """The chance of a draw under best play. It is exactly 0 if none can happen."""
        return self._endings(state)[0]

    def _endings(self, state: State) -> list[float]:
        if state.game is not self.game and (
            state.game.id != self.game.id or state.game.options != self.game.options
        ):
            raise ValueError("the state belongs to another game, or to other options")
        with self._lock:
            self._solve(state)
            table = self._table
            first = table.number(state) * table.endings
            chances = [table.chances[first + ending] for ending in range(table.endings)]
        # So that what is certain has a chance of exactly 1.
        return [chance / sum(chances) for chance in chances]

    def _solve(self, state: State) -> None:
        meter = Meter(self.game.id, self.limits)

        def check(states_held: int) -> None:
            allow_interrupt()
            meter.check(self._table.size() + states_held * self._state_bytes)

        match walk.Walk(self._table, self.limits.positions, check).solve(state):
            case walk.TOO_MANY:
                raise meter.too_many()
            case walk.SECRETS:
                raise meter.unsolvable("its seats keep secrets from each other", HasSecrets)
            case walk.ENDLESS:
                raise meter.unsolvable("its seats can repeat a position for ever")
            case walk.UNSETTLED:
                raise meter.unsolvable("the values of its repeating positions do not settle")


def successors(state: State) -> dict[str, State]:
    """The state after each legal move."""
    found = {}
    for code in state.codes(None):
        after = found[state.spell(code)] = state.copy()
        after.apply(state.mover, code)
    return found
