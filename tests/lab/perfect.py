"""A bot that plays the exact solver's best move."""

from functools import cache

from issen.ai.solver import Limits, Solver


@cache
def solver_for(game):
    return Solver(game, Limits(seconds=None))


BEST = {}


class Perfect:
    def choose(self, state):
        if (key := (state.game, state.game.analysis.key(state))) not in BEST:
            values = solver_for(state.game).move_values(state)
            BEST[key] = max(values, key=lambda move: values[move][state.seat])
        return BEST[key]
