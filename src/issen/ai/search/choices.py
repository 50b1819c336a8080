# mypyc: compiled
"""The moves that a bot may consider, and what it found out about each."""

from typing import final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.analysis import Analysis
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


def choices_on_offer(state: State, seat: i64) -> set[int]:
    """The tagged choices among a seat's legal moves."""
    legal = Moves()
    analysis: Analysis = state.game.analysis
    state.generate(seat, legal)
    return {int(analysis.choice(state, seat, legal.codes[n])) for n in range(legal.count)} - {0}


@final
class Ban:
    """Tags that a bot may not choose, unless it has no other move."""

    def __init__(self, tags: frozenset[str]) -> None:
        self.tags = tags
        # A tag that the very next move must have.
        self.demanded = ""

    def binds(self) -> bool:
        return len(self.tags) > 0 or self.demanded != ""

    def allows(self, state: State, seat: i64, code: i64, next_move: bool = True) -> bool:
        analysis: Analysis = state.game.analysis
        tags = analysis.tags(state, seat, code)
        if next_move and self.demanded != "":
            return self.demanded in tags
        return len(tags) == 0 or self.tags.isdisjoint(tags)

    def legal(self, state: State, seat: i64, out: Moves, next_move: bool = True) -> None:
        out.clear()
        state.generate(seat, out)
        if self.binds() and not self._filter(state, seat, out, next_move):
            state.generate(seat, out)

    def suggested(
        self, advice: Advice, state: State, seat: i64, out: Moves, next_move: bool = True
    ) -> None:
        out.clear()
        advice.suggest(state, seat, out)
        if self.binds() and not self._filter(state, seat, out, next_move):
            self.legal(state, seat, out, next_move)

    def _filter(self, state: State, seat: i64, moves: Moves, next_move: bool) -> bool:
        """Drops the moves that it does not allow, and says whether any is left."""
        count = moves.count
        moves.clear()
        for index in range(count):
            if self.allows(state, seat, moves.codes[index], next_move):
                moves.offer(moves.codes[index], moves.weights[index])
        return moves.count > 0
