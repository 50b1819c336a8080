"""Exact chances under best play, for any game that is small enough and keeps no secrets."""

import threading
import time
from dataclasses import dataclass
from typing import Any

from issen.ai.search.signals import allow_interrupt
from issen.ai.solver import walk
from issen.ai.solver.table import Table
from issen.core.errors import IssenError
from issen.core.game import Game
from issen.core.state import State

_ADVICE = "`issen lab` estimates the odds from bot games instead"


class Unsolvable(IssenError):
    """A game to which the solver can give no exact answer."""


class TooLarge(Unsolvable):
    """A game that the solver could not finish within its limits."""


@dataclass(frozen=True)
class Limits:
    positions: int = 20_000_000
    """New positions for one question. Unlike time, this limit falls alike on every machine."""
    seconds: float | None = 60.0
    """For one question. None is no limit."""
    megabytes: int = 1000
    """For all that the solver holds, by its own estimate."""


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
        wins = self.wins(state)
        drawn = max(0.0, 1.0 - sum(wins))
        return [chance + drawn / len(wins) for chance in wins]

    def move_values(self, state: State) -> dict[str, list[float]]:
        """The `values` after each legal move of `state.seat`, which may be chance."""
        return {move: self.values(after) for move, after in successors(state).items()}

    def wins(self, state: State) -> list[float]:
        """Each seat's chance to win under best play. The rest is the chance of a draw."""
        if state.game is not self.game and (
            state.game.id != self.game.id or state.game.options != self.game.options
        ):
            raise ValueError("the state belongs to another game, or to other options")
        with self._lock:
            self._solve(state)
            first = self._table.number(state) * self.game.seats
            return [self._table.wins[first + seat] for seat in range(self.game.seats)]

    def _solve(self, state: State) -> None:
        limits, started = self.limits, time.monotonic()

        def check(states_held: int) -> None:
            allow_interrupt()
            if self._table.size() + states_held * self._state_bytes > limits.megabytes * 1_000_000:
                raise self._too_large(f"{limits.megabytes:,} MB")
            if limits.seconds is not None and time.monotonic() - started > limits.seconds:
                raise self._too_large(f"{limits.seconds:g} seconds")

        match walk.Walk(self._table, limits.positions, check).solve(state):
            case walk.TOO_MANY:
                raise self._too_large(f"{limits.positions:,} positions")
            case walk.SECRETS:
                raise self._unsolvable("its seats keep secrets from each other")
            case walk.ENDLESS:
                raise self._unsolvable("its seats can repeat a position for ever")
            case walk.UNSETTLED:
                raise self._unsolvable("the values of its repeating positions do not settle")

    def _too_large(self, limit: str) -> TooLarge:
        return TooLarge(f"{self.game.id} is too large to solve within {limit}: {_ADVICE}")

    def _unsolvable(self, cause: str) -> Unsolvable:
        return Unsolvable(f"{self.game.id} cannot be solved, because {cause}: {_ADVICE}")


def successors(state: State) -> dict[str, State]:
    """The state after each legal move."""
    found = {}
    for code in state.codes(None):
        after = found[state.spell(code)] = state.copy()
        after.apply(state.mover, code)
    return found
