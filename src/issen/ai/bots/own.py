"""A user's own bot: any class in a Python file that has `choose(state)`."""

import inspect
from pathlib import Path
from typing import Any

from issen.ai.bots.players import Bot
from issen.core.errors import BadOptions, IllegalMove, quoted
from issen.core.files.source import blamed_on, module_from_file
from issen.core.state import State


class OwnBot(Bot):
    def __init__(self, path: Path, class_name: str, seed: int) -> None:
        super().__init__(seed)
        found: Any = getattr(module_from_file(path), class_name, None)
        if not callable(found) or not hasattr(found, "choose"):
            raise BadOptions(f"{path}: it has no class {quoted(class_name)} with a choose(state)")
        self._name, self._path = class_name, path.absolute()
        with blamed_on(self._path):
            seeded = "seed" in inspect.signature(found).parameters
            self._player = found(seed=seed) if seeded else found()

    def decide(self, state: State, seat: int) -> int:
        # Its own copy, on which it is the seat to move even if several are.
        copy = state.copy()
        copy.mover = seat
        try:
            with blamed_on(self._path):
                move = self._player.choose(copy)
            return state.code_of(move, seat)
        except IllegalMove as error:
            raise IllegalMove(f"the bot {self._name} chose an illegal move: {error}") from None
