"""Lets the bots play perfectly where a game is small enough to solve."""

from functools import lru_cache
from typing import Any

from issen.ai.search.choices import Option
from issen.ai.solver import Limits, Solver, Unsolvable
from issen.ai.solver.verdict import mixes_within
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import State

# No limit in time, so that the same seed gives the same moves on any machine.
_LIMITS = Limits(positions=4_000_000, seconds=None, megabytes=400)
_MIXED_POSITIONS = 20_000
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


def mixed_move(state: State, seat: int, rng: Rng) -> int | None:
    """A move drawn from the solved mix of a small game with secrets, if there is one."""
    mixes = _mixes_for(state.game, _MIXED_POSITIONS) if state.has_secrets() else None
    if mixes is None or (mix := mixes.mix(state, seat)) is None:
        return None
    moves = Moves()
    for code in state.codes(seat):
        if chance := mix[state.spell(code)]:
            moves.offer(code, chance)
    return moves.pick_by_weight(rng)
