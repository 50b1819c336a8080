# mypyc: compiled
"""How long a search may go on."""

import time
from typing import Final, final

from mypy_extensions import i64

from issen.ai.search.signals import allow_interrupt

UNLIMITED: Final = 2_000_000_000


@final
class Budget:
    """A number of simulations, and seconds too unless that is 0. It always allows one."""

    def __init__(self, simulations: i64, seconds: float) -> None:
        self.simulations = simulations
        self.seconds = seconds
        self.used: i64 = 0
        self._deadline = time.perf_counter() + seconds

    def spend(self) -> bool:
        """Whether one more simulation may start."""
        if self.used >= self.simulations:
            return False
        if self.seconds > 0.0 and self.used > 0 and time.perf_counter() >= self._deadline:
            return False
        if self.used & 31 == 31:
            allow_interrupt()
        self.used += 1
        return True

    def slight(self) -> bool:
        """Whether it is too small for a search to get past the moves that its advice suggests."""
        return self.simulations < 100 or 0.0 < self.seconds < 0.002

    def share(self, parts: i64) -> "Budget":
        """An equal part of it, which starts now."""
        return Budget((self.simulations + parts - 1) // parts, self.seconds / float(parts))
