# mypyc: compiled
"""A position as one line of text: a game's id, the format's version, then whole numbers."""

from typing import Final, final

from mypy_extensions import i64

from issen.core.errors import BadPosition, quoted

FORMAT: Final = 1
LONGEST: Final = 1_000_000


def heading(game_id: str) -> str:
    return f"{game_id}/{FORMAT}"


def body_of(game_id: str, text: object) -> str:
    """What follows the heading, which must be this game's."""
    if not isinstance(text, str):
        raise BadPosition(f"a position is text, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise BadPosition(f"a position has at most {LONGEST} characters")
    first, _, rest = text.strip().partition(" ")
    if first != heading(game_id):
        raise BadPosition(f"the position starts with {quoted(first)}, not {heading(game_id)!r}")
    return rest


@final
class Reader:
    """Hands out a position's numbers in order, and refuses any that is out of range."""

    def __init__(self, body: str) -> None:
        self._words = body.split()
        self._next = 0

    def number(self, name: str, lowest: i64, highest: i64) -> i64:
        if self._next == len(self._words):
            raise BadPosition(f"the position ends before its {name}")
        word = self._words[self._next]
        self._next += 1
        digits = word[1:] if word.startswith("-") else word
        if digits.isascii() and digits.isdigit() and len(digits) < 19:
            value = i64(int(word))
            if lowest <= value <= highest:
                return value
        raise BadPosition(f"the position's {name} is {quoted(word)}, not {lowest} to {highest}")

    def flag(self, name: str) -> bool:
        return self.number(name, 0, 1) == 1

    def require(self, holds: bool, otherwise: str) -> None:
        """For facts that span several numbers, such as two pieces on one square."""
        if not holds:
            raise BadPosition(f"the position is impossible: {otherwise}")

    def finish(self) -> None:
        if self._next != len(self._words):
            raise BadPosition(
                f"the position goes on after its end, with {quoted(self._words[self._next])}"
            )
