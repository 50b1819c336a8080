# mypyc: compiled
"""What a bot thinks wise in any kit game."""

from typing import Any, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.bounds import lesser
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.skirmish.advice import cost
from issen.games.skirmish.advice.evaluation import Evaluation
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.advice.priors import Tactics
from issen.games.skirmish.advice.recruiting import placement
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.rules.battle import PLACING
from issen.games.skirmish.rules.scenario import Scenario
from issen.games.skirmish.rules.state import Skirmish


@final
class SkirmishAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        scenario: Scenario = game.scenario
        short_turns = lesser(scenario.units_a_turn, scenario.actions_a_turn) == 1
        super().__init__(
            game, weights, horizon=6.0 if scenario.alternate else 3.0 if short_turns else 2.0
        )
        lore: Lore = game.lore
        self._game, self._lore = game, lore
        self._temper = Temper(scenario, lore, weights)
        self._tactics = Tactics(game, self._temper, self.tastes, self.boldness)
        self._evaluation = Evaluation(game, lore, weights)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        battle = cast(Skirmish, state).battle
        if battle.stage != PLACING and battle.orders < battle.scenario.most_orders:
            self._tactics.suggest(battle, out)
        if out.count == 0:
            state.generate(seat, out)

    def playout_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        skirmish = cast(Skirmish, state)
        battle, code = skirmish.battle, NO_MOVE
        if battle.stage == PLACING:
            code = self.deployment_move(state, state.mover, rng)
        elif battle.orders < battle.scenario.most_orders:
            code = self._tactics.next_order(skirmish, rng, scratch)
        return state.uniform_move(rng, scratch) if code == NO_MOVE else code

    def work(self, simulations: int) -> float:
        """Practised bots may field armies that take far longer to rate than the usual ones."""
        usual: float = self._game.simulation_cost
        return max(float(simulations), float(self._tactics.ratings.looks) * cost.LOOK / usual)

    def settled(self, state: State) -> bool:
        return cast(Skirmish, state).battle.stage != PLACING

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        self._evaluation.appraise(cast(Skirmish, state).battle, seat, sheet)

    def deployment_move(self, state: State, seat: i64, rng: Rng) -> i64:
        skirmish = cast(Skirmish, state)
        if skirmish.battle.stage != PLACING:
            return NO_MOVE
        return placement(skirmish, seat, self._lore, self._temper, self.tastes, rng)
