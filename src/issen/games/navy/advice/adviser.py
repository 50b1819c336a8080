# mypyc: compiled
"""What a bot thinks wise in Navy vs Pirates."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.navy.advice.deployment import Muster
from issen.games.navy.advice.evaluation import Evaluation
from issen.games.navy.advice.might import Might
from issen.games.navy.advice.priors import Tactics
from issen.games.navy.rules.deployment import deployed, place
from issen.games.navy.rules.field import NOBODY, Field
from issen.games.navy.rules.state import Navy


@final
class NavyAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=1.0)
        might = Might(weights, game.setup)
        self._tactics = Tactics(weights, might, Field(game.setup), self.boldness)
        self._muster = Muster(weights, might, game.setup, self.tastes)
        self._evaluation = Evaluation(weights, might, self._tactics)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        if state.turn == 0:
            self._muster.suggest(cast(Navy, state).field, seat, out)
        else:
            self._tactics.suggest(cast(Navy, state).field, seat, out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        if state.turn == 0:
            return self.deployment_move(state, state.mover, rng)
        return self._tactics.best_order(cast(Navy, state).field, state.mover, rng)

    def settled(self, state: State) -> bool:
        return state.turn > 0 and cast(Navy, state).field.active == NOBODY

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        navy = cast(Navy, state)
        if not navy.deploying():
            self._evaluation.appraise(navy, seat, sheet)

    def deployment_move(self, state: State, seat: i64, rng: Rng) -> i64:
        return self._muster.placement(cast(Navy, state), seat, rng) if state.turn == 0 else NO_MOVE

    def guess(self, state: State, seat: i64, rng: Rng) -> State:
        navy = cast(Navy, state)
        guess = navy.known_to(seat)
        for side in range(2):
            while deployed(navy.field, side) and not deployed(guess.field, side):
                place(guess.field, side, self.deployment_move(guess, side, rng))
        return guess
