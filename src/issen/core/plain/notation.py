# mypyc: compiled
"""An author's moves are any words at all, so they are numbered as they turn up."""

from collections.abc import Iterable
from itertools import count
from typing import Any, final

from issen.core.errors import quoted
from issen.core.notation import Notation


@final
class PlainNotation(Notation):
    def __init__(self, all_moves: Iterable[str]) -> None:
        super().__init__()
        self._fresh = count()
        self._listed = list(dict.fromkeys([self.code_for(move) for move in all_moves]))

    def code_for(self, move: Any) -> int:
        """Without `all_moves`, a move's code differs between processes."""
        if not isinstance(move, str):
            raise TypeError(f"the move {quoted(move)} should be lower-case words, as text")
        code = self.known.get(move)
        if code is None:
            # Threads that meet new moves at once must not give them one code.
            code = next(self._fresh)
            self.spellings[code] = move
            code = self.known.setdefault(move, code)
        return code

    def actions(self) -> list[int]:
        return self._listed
