# mypyc: compiled
"""What one bot thinks wise in one game. The defaults think nothing, and play any game."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from issen.core.advice.sheet import Sheet
from issen.core.advice.tastes import Tastes
from issen.core.advice.weights import Weights
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Advice:
    """A bot owns its advice, which may therefore keep notes between calls."""

    def __init__(
        self, game: Any, weights: Weights, horizon: float = 1e9, exploration: float = 1.0
    ) -> None:
        self.weights = weights
        # How many turns a playout lasts before the evaluation judges it.
        self.horizon = i64(int(weights.search("horizon", horizon)))
        # How much the search trusts the priors against its own results.
        self.exploration = weights.search("exploration", exploration)
        # What multiplies any haste to finish: 0 for a bot that plays only for its score.
        self.boldness = weights.search("boldness", 1.0)
        self.tastes = Tastes(game, weights)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        """`offer`s the legal moves worth searching, at least one, weighted by their promise.

        The caller applies the tastes.
        """
        state.generate(seat, out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        """A sensible move of `state.mover`, who is a seat."""
        scratch.clear()
        self.suggest(state, state.mover, scratch)
        self.tastes.apply(state, state.mover, scratch)
        return scratch.pick_by_weight(rng)

    def work(self, simulations: int) -> float:
        """How many simulations of the game's usual cost it has run, after so many real ones.

        Advice whose positions differ widely in cost counts what it has looked at.
        """
        return float(simulations)

    def settled(self, state: State) -> bool:
        """Whether the evaluation can be trusted now. A playout goes on until it can."""
        return True

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        """Writes down how well a seat stands. Two seats' totals differ by their log-odds."""

    def deployment_move(self, state: State, seat: i64, rng: Rng) -> i64:
        """A move to play without searching, as in a secret set-up, or `NO_MOVE`."""
        return NO_MOVE

    def guess(self, state: State, seat: i64, rng: Rng) -> State:
        """Like `State.sample`, but it may favour the secrets that a sensible player would keep."""
        return state.sample(seat, rng)
