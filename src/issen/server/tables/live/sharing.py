"""How bots share the processor: in a crowd each thinks less, and nobody waits longer.

There is one worker more than there are cores for bots. Whoever finds the others busy gets that one,
for a moment only, so a turn never waits for a long thought to end.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

_GRACE = 0.25
"""Seconds that a crowded turn may run over, for storing its moves."""
_LEAST = 0.002
# The longest thought on the spare worker: when no other turn needs it, and when one does.
_SPARE_ALONE, _SPARE_SHARED = 0.2, 0.03


class Allowance(NamedTuple):
    seconds: float
    """For the rest of the turn."""
    crowded: bool


@dataclass
class Turn:
    began: float
    thought: float = 0.0


class Sharing:
    def __init__(self, cores: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._cores, self._clock = cores, clock
        self._turns = self._long_thoughts = 0

    @contextmanager
    def turn(self) -> Iterator[Turn]:
        self._turns += 1
        try:
            yield Turn(self._clock())
        finally:
            self._turns -= 1

    def restart(self, turn: Turn) -> None:
        turn.began, turn.thought = self._clock(), 0.0

    @contextmanager
    def thought(self, turn: Turn, alone: float) -> Iterator[Allowance]:
        """Enter it with a worker in hand, for one move of a turn that takes so long `alone`."""
        began, on_spare = self._clock(), self._long_thoughts >= self._cores
        seconds, crowded = max(alone - turn.thought, alone / 50), False
        if self._turns > self._cores:
            left = turn.began + alone + _GRACE - began
            seconds, crowded = min(seconds, left * self._cores / self._turns), True
        if on_spare:
            shared = self._turns > self._cores + 1
            seconds = min(seconds, _SPARE_SHARED if shared else _SPARE_ALONE)
        self._long_thoughts += not on_spare
        try:
            yield Allowance(max(seconds, _LEAST), crowded)
        finally:
            self._long_thoughts -= not on_spare
            turn.thought += self._clock() - began
