"""An author's moves are any words at all, so they are numbered as they turn up."""

from collections.abc import Iterable

from issen.core.notation import Notation


class PlainNotation(Notation):
    def __init__(self, all_moves: Iterable[str]) -> None:
        super().__init__()
        self._listed = list(dict.fromkeys(map(self.code_for, all_moves)))

    def code_for(self, move: str) -> int:
        """Without `all_moves`, a move's code differs between processes."""
        code = self.known.setdefault(move, len(self.known))
        self.spellings[code] = move
        return code

    def actions(self) -> list[int]:
        return self._listed
