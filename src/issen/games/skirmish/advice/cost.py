"""About how long one simulation of the search takes, counted in some games by rules of thumb."""

from typing import Any

from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, OVER
from issen.games.skirmish.options.workload import Meter

# In microseconds. They are fitted to the templates and the posted games among the tests.
_ORDER, _LEGAL_MOVE, _DIE = 7.0, 0.22, 3.0
LOOK = 0.33
"""The least that one of `Ratings.looks` takes, in a game whose time goes on them."""
_MOST_MOVES = 2000
_MOST_LOOKS = 300_000_000


def simulation_cost(game: Game[Any]) -> float:
    """In microseconds. No clock is read, so it is the same on any machine."""
    advice, rng, moves, meter = game.advice(), Rng(1), Moves(), Meter(game.options)
    dearest = max(map(meter.orders, game.options.units))
    state, turns, work = game.start(), 0, 0.0
    for _ in range(max(20, min(_MOST_MOVES, _MOST_LOOKS // (20 * dearest)))):
        if state.mover == OVER:
            state, turns = game.start(), turns + int(state.turn)
        if (seat := state.mover) == OVER:
            break
        if seat == CHANCE:
            work += _DIE
            state.apply(seat, state.uniform_move(rng, moves))
        else:
            moves.clear()
            state.generate(seat, moves)
            work += _ORDER + _LEGAL_MOVE * int(moves.count)
            state.apply(seat, advice.playout_move(state, rng, moves))
    return _ORDER + (int(advice.horizon) + 0.5) * work / max(turns + int(state.turn), 1)
