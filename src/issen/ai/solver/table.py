# mypyc: compiled
"""The solver's memory: a number for each position, and the chance of each ending from it."""

import sys
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u64

from issen.core.analysis import Analysis
from issen.core.fast.bits import scramble
from issen.core.state import OVER, State

# A position's mark. While it is being solved, the mark is its place on the solver's stack.
UNSOLVED: Final[i64] = -1
SOLVED: Final[i64] = -2

_LARGEST_WORD: Final = (1 << 62) - 1
_DICT_ENTRY_BYTES: Final = 120
# More positions than the solver adds between two looks at the size.
_NOTICE: Final[i64] = 2048


@final
class Table:
    """The first numbers stand for the endings: 0 for a draw, then one for each seat's win."""

    def __init__(self, seats: i64, analysis: Analysis) -> None:
        self.analysis = analysis
        self.endings = seats + 1
        self._even = 1.0 / float(seats)
        self.count: i64 = 0
        self.marks = vec[i32]()
        # By position and ending. Draws are counted like wins, so that rounding cannot make one.
        self.chances = vec[float]()
        # Keys that fit a machine word are found by open addressing, at a third of a dict's size.
        # A slot is a key and then its position, so that a look-up waits for memory only once.
        self._slots = vec[i64]([0] * 2048)
        self._filled: i64 = 0
        self._fetched: i64 = 0
        self._others: dict[object, int] = {}
        self._other_bytes: i64 = 0
        for ending in range(self.endings):
            self._add()
            self.marks[ending] = i32(SOLVED)
            self.chances[ending * self.endings + ending] = 1.0

    def positions(self) -> i64:
        return self.count - self.endings

    def size(self) -> i64:
        """Bytes, allowing for the moment when an array that grows is held twice."""
        slots: i64 = len(self._slots)
        about_to_spread = 8 * (self._filled + _NOTICE) > 3 * slots
        values = 2 * self.count * (4 + 8 * self.endings)
        return (24 if about_to_spread else 8) * slots + values + self._other_bytes

    def number(self, state: State) -> i64:
        """The position's number, which is new if no state with its key was met before."""
        ticket = self.ticket(state)
        return ticket if ticket >= 0 else self._number_of_word(~ticket)

    def redeem(self, tickets: vec[i64], first: i64, end: i64) -> None:
        """Turns some tickets into numbers. Their slots are fetched from memory all at once."""
        slots = self._slots
        last: i64 = len(slots) - 2
        fetched: i64 = 0
        for index in range(first, end):
            fetched ^= slots[_home(~tickets[index], last)]
        # Keeping the result stops the compiler from dropping that loop.
        self._fetched = fetched
        for index in range(first, end):
            if tickets[index] < 0:
                tickets[index] = self._number_of_word(~tickets[index])

    def ticket(self, state: State) -> i64:
        """The position's number or, below 0, the complement of a key that is yet to be found."""
        if state.mover == OVER:
            return state.winner + 1
        key = self.analysis.key(state)
        if isinstance(key, int) and 0 <= key <= _LARGEST_WORD:
            return ~i64(key)
        known = self._others.get(key)
        if known is not None:
            return i64(known)
        self._others[key] = int(self.count)
        self._other_bytes += _DICT_ENTRY_BYTES + _weight(key)
        return self._add()

    def share(self, position: i64, seat: i64) -> float:
        """What a seat plays for: its chance to win, and an even part of the chance of a draw."""
        first = position * self.endings
        return self.chances[first + 1 + seat] + self.chances[first] * self._even

    def _number_of_word(self, word: i64) -> i64:
        slot = self._slot(word)
        position = self._slots[slot + 1]
        if position == 0:
            position = self._add()
            self._slots[slot] = word
            self._slots[slot + 1] = position
            self._filled += 1
            if 8 * self._filled > 3 * len(self._slots):
                self._spread()
        return position

    def _slot(self, word: i64) -> i64:
        """The slot that holds this key, or else the empty one where it belongs."""
        slots = self._slots
        last: i64 = len(slots) - 2
        slot = _home(word, last)
        while slots[slot + 1] != 0 and slots[slot] != word:
            slot = (slot + 2) & last
        return slot

    def _spread(self) -> None:
        old = self._slots
        self._slots = vec[i64]([0] * (2 * len(old)))
        for index in range(0, i64(len(old)), 2):
            if old[index + 1] != 0:
                slot = self._slot(old[index])
                self._slots[slot] = old[index]
                self._slots[slot + 1] = old[index + 1]

    def _add(self) -> i64:
        self.marks = append(self.marks, i32(UNSOLVED))
        for _ in range(self.endings):
            self.chances = append(self.chances, 0.0)
        self.count += 1
        return self.count - 1


def _home(word: i64, last: i64) -> i64:
    return i64(scramble(u64(word & _LARGEST_WORD)) >> 1) & last


def _weight(key: object) -> i64:
    """Roughly a key's bytes. Python shares its small integers, so they weigh nothing."""
    total: i64 = sys.getsizeof(key)
    if isinstance(key, tuple):
        for part in key:
            if isinstance(part, (str, bytes, float, tuple, frozenset)):
                total += sys.getsizeof(part)
            elif isinstance(part, int) and not -5 <= part <= 256:
                total += 48
    return total
