"""What a simulation of an author's game costs, counted in lines run, and not by a clock."""

import math
import random
import sys
from types import FrameType
from typing import Any

from issen.core.dice import roll
from issen.core.state import CHANCE, State

_MICROSECONDS_A_LINE = 0.09
_MOST_MOVES = 300


def simulation_cost(start: State, horizon: int | None) -> float:
    """In microseconds, and a power of two, since versions of Python count lines a little apart."""
    dice, state, lines, moves = random.Random(0), start.copy(), 0, 0

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        lines += 1
        return count

    debugger = sys.gettrace()
    while (seat := state.seat) is not None and moves < _MOST_MOVES:
        move = roll(state, dice) if seat == CHANCE else dice.choice(state.moves())
        sys.settrace(count)
        try:
            state.play(move)
        finally:
            sys.settrace(debugger)
        moves += 1
    # A simulation starts half-way through a game, on average, and plays on to its horizon.
    played = (
        moves / 2 if horizon is None else min(moves / 2, (horizon + 1) * moves / (state.turn + 1))
    )
    microseconds = 30 + (played + 1) * (3 + _MICROSECONDS_A_LINE * lines / max(moves, 1))
    return float(2 ** round(math.log2(microseconds)))
