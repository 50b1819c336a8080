# mypyc: compiled
"""What a bot thinks wise in Kantan Sensou."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.kantan.advice.evaluation import Evaluation
from issen.games.kantan.advice.priors import Tactics
from issen.games.kantan.advice.temper import Temper
from issen.games.kantan.rules.moves import END
from issen.games.kantan.rules.state import Kantan


@final
class KantanAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=2.0)
        self._temper = Temper(weights, self.boldness)
        self._evaluation = Evaluation(weights)
        # A playout's notes on the turn in hand.
        self._tactics: Tactics | None = None

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        Tactics(self._temper, cast(Kantan, state).board, seat, state.turn).suggest(out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        board, tactics = cast(Kantan, state).board, self._tactics
        if tactics is None or tactics.board is not board or tactics.turn != state.turn:
            tactics = self._tactics = Tactics(self._temper, board, state.mover, state.turn)
        order = tactics.next_order(rng, scratch)
        if order != END:
            return order
        scratch.clear()
        tactics.offer_spawns(scratch, 1.0)
        self.tastes.apply(state, state.mover, scratch)
        return scratch.pick_by_weight(rng) if scratch.count > 0 else END

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._evaluation.appraise(cast(Kantan, state), seat, sheet)
