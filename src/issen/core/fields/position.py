# mypyc: compiled
"""A position as one line of text: a game's id, the format's version, then whole numbers."""

from typing import Final, final

from mypy_extensions import i64

from issen.core.errors import BadPosition, quoted
from issen.core.fast.sets import all_below
from issen.core.fields.fields import Fields

FORMAT: Final = 2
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


def require(holds: bool, otherwise: str) -> None:
    """For facts that span several fields, such as two pieces on one square."""
    if not holds:
        raise BadPosition(f"the position is impossible: {otherwise}")


@final
class Saver(Fields):
    def __init__(self) -> None:
        super().__init__(False)
        self.saved: list[int] = []

    def number(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        self.saved.append(value)
        return value

    def members(self, name: str, group: i64, count: i64) -> i64:
        return self.number(name, group, 0, 0)


@final
class Loader(Fields):
    """Hands out a position's numbers in order, and refuses any that is out of range."""

    def __init__(self, body: str) -> None:
        super().__init__(True)
        self._words = body.split()
        self._next = 0

    def number(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        if self._next == len(self._words):
            raise BadPosition(f"the position ends before its {name}")
        word = self._words[self._next]
        self._next += 1
        digits = word[1:] if word.startswith("-") else word
        if digits.isascii() and digits.isdigit() and len(digits) < 20:
            found = int(word)
            if int(lowest) <= found <= int(highest):
                return found
        raise BadPosition(f"the position's {name} is {quoted(word)}, not {lowest} to {highest}")

    def members(self, name: str, group: i64, count: i64) -> i64:
        return self.number(name, group, 0, all_below(count))

    def finish(self) -> None:
        if self._next != len(self._words):
            raise BadPosition(
                f"the position goes on after its end, with {quoted(self._words[self._next])}"
            )
