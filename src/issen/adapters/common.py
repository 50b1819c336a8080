"""What both adapters need of a game."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from issen.core.errors import BadOptions, IllegalMove
from issen.core.game import Game
from issen.core.state import State


def observation(state: State, seat: int) -> NDArray[np.float32]:
    numbers: list[float] = []
    state.game.analysis.observe(state, seat, numbers)
    return np.array(numbers, dtype=np.float32)


def is_adaptable(game: Game[Any]) -> bool:
    return game.move_codes > 0 and observation(game.start(), 0).size > 0


def require_adaptable(game: Game[Any]) -> None:
    if not is_adaptable(game):
        raise BadOptions(f"{game.id} needs `all_moves` and `observe` before an adapter can use it")


def legal_actions(state: State, seat: int | None = None) -> list[int]:
    """In the order of `state.moves`."""
    numbers = state.game.notation.action_numbers()
    return [numbers[code] for code in state.codes(seat)]


def apply_action(state: State, action: int) -> None:
    """The rules trust a code, so one from outside is checked first."""
    if action not in legal_actions(state):
        raise IllegalMove(f"the action {action} is not legal now")
    state.apply(state.mover, state.game.notation.actions()[action])


def returns(state: State) -> list[float]:
    """1 for the winner, and the others share the loss. All get 0 for a draw or an open game."""
    result, seats = state.result(), state.game.seats
    if result is None or result.winner is None:
        return [0.0] * seats
    return [1.0 if seat == result.winner else -1 / (seats - 1) for seat in range(seats)]
