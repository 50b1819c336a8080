"""Lets the bots play perfectly where a game is small enough to solve."""

from functools import lru_cache
from typing import Any

from issen.ai.search.choices import Option
from issen.ai.solver import Limits, Solver, Unsolvable
from issen.ai.solver.verdict import mixes_within
from issen.core.game import Game
from issen.core.state import State

# No limit in time, so that the same seed gives the same moves on any machine.
_LIMITS = Limits(positions=4_000_000, seconds=None, megabytes=400)
_MIXED_POSITIONS, _POSITIONS_A_SIMULATION = 20_000, 20
_mixes_for = lru_cache(maxsize=8)(mixes_within)


@lru_cache(maxsize=2)
def solver_for(game: Game[Any]) -> Solver | None:
    if not game.solvable:
        return None
    solver = Solver(game, _LIMITS)
    try:
        solver.values(game.start())
    except Unsolvable:
        return None
    return solver


def exact_options(state: State, seat: int) -> list[Option] | None:
    """Every move with its exact value, if that can be had."""
    if (solver := solver_for(state.game)) is None:
        return None
    try:
        values = solver.move_values(state)
    except Unsolvable:
        return None
    return [Option(code, 1.0, values[state.spell(code)][seat]) for code in state.codes(seat)]


def solved_mix(state: State, seat: int, simulations: int) -> list[Option]:
    """Best play's mix of moves, if a bot of that strength could solve this game with secrets."""
    mixes = _mixes_for(state.game, min(_POSITIONS_A_SIMULATION * simulations, _MIXED_POSITIONS))
    mix = mixes and mixes.mix(state, seat)
    chances = {code: mix[state.spell(code)] for code in state.codes(seat)} if mix else {}
    return [Option(code, chance, 0.0) for code, chance in chances.items() if chance]
