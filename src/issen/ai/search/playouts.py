# mypyc: compiled
"""Random games as fast as the rules can play them."""

from mypy_extensions import i64

from issen.core.analysis import Analysis
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import OVER, State


def quick_playouts(start: State, rng: Rng, least_moves: i64) -> i64:
    """Plays whole games until that many moves are made, and returns how many were."""
    scratch = Moves()
    analysis: Analysis = start.game.analysis
    moves: i64 = 0
    while moves < least_moves and start.mover != OVER:
        state = start.copy()
        while state.mover != OVER:
            state.apply(state.mover, analysis.quick_move(state, rng, scratch))
            moves += 1
    return moves
