"""A user's own bot: any class in a Python file that has `choose(state)`."""

import inspect
from pathlib import Path
from typing import Any

from issen.ai.players import Bot
from issen.core.errors import BadOptions, IllegalMove, quoted
from issen.core.source import module_from_file
from issen.core.state import State


class OwnBot(Bot):
    def __init__(self, path: Path, class_name: str, seed: int) -> None:
        super().__init__(seed)
        found: Any = getattr(module_from_file(path), class_name, None)
        if not callable(found) or not hasattr(found, "choose"):
            raise BadOptions(f"{path}: it has no class {quoted(class_name)} with a choose(state)")
        self._name = class_name
        self._player = (
            found(seed=seed) if "seed" in inspect.signature(found).parameters else found()
        )

    def decide(self, state: State, seat: int) -> int:
        # Its own copy, on which it is the seat to move even if several are.
        copy = state.copy()
        copy.mover = seat
        try:
            return state.code_of(self._player.choose(copy), seat)
        except IllegalMove as error:
            raise IllegalMove(f"the bot {self._name} chose an illegal move: {error}") from None
