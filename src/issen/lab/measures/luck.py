"""How much the dice helped each seat. Taking that from a result leaves less noise, and no bias."""

from typing import Any

from issen.ai.search.judge import Judge
from issen.core.advice.advice import Advice
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, State

_OTHER_ROLLS = 4


class Luck:
    """A roll's luck is the evaluation after it, less the mean after other rolls of the same dice.

    Both are drawn alike, so the difference averages 0 however poor the evaluation is.
    """

    def __init__(self, game: Game[Any], advice: Advice, seed: int) -> None:
        self.by_seat = [0.0] * game.seats
        self._judge, self._rng, self._scratch = Judge(game, advice), Rng(seed), Moves()
        self._before_roll: State | None = None

    def watch(self, state: State) -> None:
        """Sees the state before every move, and at the end."""
        if state.mover == CHANCE:
            self._before_roll = self._before_roll or state.copy()
        elif (before := self._before_roll) is not None:
            self._before_roll = None
            self._add(state, 1.0)
            for _ in range(_OTHER_ROLLS):
                other = before.copy()
                while other.mover == CHANCE:
                    other.apply(CHANCE, other.uniform_move(self._rng, self._scratch))
                self._add(other, -1 / _OTHER_ROLLS)

    def _add(self, state: State, factor: float) -> None:
        self._judge.weigh(state)
        for seat, share in enumerate(self._judge.shares):
            self.by_seat[seat] += factor * share
