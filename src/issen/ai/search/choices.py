# mypyc: compiled
"""The moves that a bot considers, and what it found out about each."""

from typing import final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.fast.moves import Moves
from issen.core.state import State


@final
class Option:
    """A move at the root of a search."""

    def __init__(self, code: i64, effort: float, value: float) -> None:
        self.code = code
        # Its share of the search. The bot prefers the move that has most.
        self.effort = effort
        # The mover's chance after it.
        self.value = value


@final
class Ban:
    """Tags that a bot may not choose, unless it has no other move."""

    def __init__(self, tags: frozenset[str]) -> None:
        self.tags = tags
        self.any = len(tags) > 0

    def allows(self, state: State, seat: i64, code: i64) -> bool:
        return not self.any or self.tags.isdisjoint(state.game.analysis.tags(state, seat, code))

    def legal(self, state: State, seat: i64, out: Moves) -> None:
        out.clear()
        state.generate(seat, out)
        if self.any and not self._filter(state, seat, out):
            state.generate(seat, out)

    def suggested(self, advice: Advice, state: State, seat: i64, out: Moves) -> None:
        out.clear()
        advice.suggest(state, seat, out)
        if self.any and not self._filter(state, seat, out):
            self.legal(state, seat, out)

    def _filter(self, state: State, seat: i64, moves: Moves) -> bool:
        """Drops the banned moves, and says whether any is left."""
        count = moves.count
        moves.clear()
        for index in range(count):
            if self.allows(state, seat, moves.codes[index]):
                moves.offer(moves.codes[index], moves.weights[index])
        return moves.count > 0
