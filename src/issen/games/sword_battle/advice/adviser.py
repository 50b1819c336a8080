# mypyc: compiled
"""What a bot thinks wise in a single battle, where it knows the exact odds."""

import math
from typing import Any, Final, cast, final

from mypy_extensions import i64

from issen.core.advice.advice import Advice
from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.core.state import State
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.rules.stances import ATTACKER
from issen.games.sword_battle.rules.state import SingleBattle

_SURE: Final = 1e-6


@final
class BattleAdvice(Advice):
    def __init__(self, game: Any, weights: Weights) -> None:
        super().__init__(game, weights, horizon=0.0)
        # How often a move's prior halves as it gives the whole battle away.
        self._halvings = weights.search("halvings", 100.0)
        self._least = weights.search("least_prior", 0.01)

    def suggest(self, state: State, seat: i64, out: Moves) -> None:
        battle, start, best = cast(SingleBattle, state).battle, out.count, 0.0
        battle.generate(out)
        for index in range(start, out.count):
            out.weights[index] = odds.chance_after(battle, out.codes[index])
            best = max(best, out.weights[index])
        for index in range(start, out.count):
            out.weights[index] = self._least + 0.5 ** (self._halvings * (best - out.weights[index]))

    def appraise(self, state: State, seat: i64, sheet: Sheet) -> None:
        if seat == ATTACKER:
            chance = odds.chance(cast(SingleBattle, state).battle)
            sheet.credit(math.log((chance + _SURE) / (1.0 - chance + _SURE)))
