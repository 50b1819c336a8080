"""OpenSpiel's C++ `MCTSBot` on its own Breakthrough: what Issen measures itself against."""

import time
from typing import Any

import pyspiel

from issen.ai.search.uct import EXPLORATION
from issen.core.state import State

GAME_ID = "breakthrough"
_GAME = pyspiel.load_game(GAME_ID)
_MEGABYTES = 1000


def _mcts_bot(simulations: int, seed: int) -> Any:
    playouts = pyspiel.RandomRolloutEvaluator(1, seed)
    # Its results run from -1 to 1, which is twice our range.
    return pyspiel.MCTSBot(
        _GAME, playouts, 2 * EXPLORATION, simulations, _MEGABYTES, False, seed, False
    )


def run_simulations(simulations: int) -> None:
    _mcts_bot(simulations, 1).step(_GAME.new_initial_state())


def issen_move(text: str) -> str:
    """OpenSpiel's first player starts on ranks 7 and 8, so its board is ours upside down."""
    return f"move {text[0]}{9 - int(text[1])} {text[2]}{9 - int(text[3])}"


def legal_moves(state: Any) -> dict[str, int]:
    """An OpenSpiel state's actions, by our text for them."""
    return {issen_move(state.action_to_string(action)): action for action in state.legal_actions()}


class MctsBot:
    """Plays one game, bounded by simulations or by seconds a move. It must be shown every turn."""

    def __init__(self, seed: int, simulations: int = 0, seconds: float = 0.0) -> None:
        self._seed = seed % 2**30
        self._simulations = simulations
        self._seconds = seconds
        self._per_second = 10_000.0
        self._mirror = _GAME.new_initial_state()
        self._seen: State | None = None

    def choose(self, state: State) -> str:
        self._catch_up(state)
        # It cannot be given a time, so it gets the simulations that fit at its latest speed.
        simulations = self._simulations or max(2, round(self._per_second * self._seconds))
        self._seed += 1
        began = time.perf_counter()
        action = _mcts_bot(simulations, self._seed).step(self._mirror)
        self._per_second = (self._per_second + simulations / (time.perf_counter() - began)) / 2
        move = issen_move(self._mirror.action_to_string(action))
        self._mirror.apply_action(action)
        self._seen = state.copy()
        self._seen.play(move)
        return move

    def _catch_up(self, state: State) -> None:
        """Finds the opponent's move, and plays it on OpenSpiel's state."""
        seen = self._seen or state.game.start()
        for move in seen.moves() if seen.turn < state.turn else ():
            after = seen.copy()
            after.play(move)
            if after.position() == state.position():
                self._mirror.apply_action(legal_moves(self._mirror)[move])
                return
