"""What one question to a solver may cost, and how a solver refuses."""

import math
import time
from dataclasses import dataclass

from issen.core.errors import IssenError

_ADVICE = "`issen lab` estimates the odds from bot games instead"


class Unsolvable(IssenError):
    """A game to which the solver can give no exact answer."""


class TooLarge(Unsolvable):
    """A game that the solver could not finish within its limits."""


class HasSecrets(Unsolvable):
    """A game that needs a mix of moves, and so `issen.ai.solver.mixes`."""


@dataclass(frozen=True)
class Limits:
    positions: int = 20_000_000
    """New positions for one question. Unlike time, this limit falls alike on every machine."""
    seconds: float | None = 60.0
    """For one question. None is no limit."""
    megabytes: int = 1000
    """For all that the solver holds, by its own estimate."""


class Meter:
    """Holds one question to its limits."""

    def __init__(self, game_id: str, limits: Limits) -> None:
        self._game_id, self._limits, self._started = game_id, limits, time.monotonic()
        self.positions = self._bytes = 0

    def spend(self, positions: int, size: int) -> None:
        self.positions += positions
        self._bytes += size
        if self.positions > self._limits.positions:
            raise self.too_many()
        self.check()

    def check(self, other_bytes: int = 0) -> None:
        if self._bytes + other_bytes > self._limits.megabytes * 1_000_000:
            raise self.too_large(f"{self._limits.megabytes:,} MB")
        if self.seconds_left() == 0:
            raise self.too_large(f"{self._limits.seconds:g} seconds")

    def seconds_left(self) -> float:
        if self._limits.seconds is None:
            return math.inf
        return max(0.0, self._limits.seconds - (time.monotonic() - self._started))

    def too_many(self) -> TooLarge:
        return self.too_large(f"{self._limits.positions:,} positions")

    def too_large(self, limit: str) -> TooLarge:
        return TooLarge(f"{self._game_id} is too large to solve within {limit}: {_ADVICE}")

    def unsolvable(self, cause: str, kind: type[Unsolvable] = Unsolvable) -> Unsolvable:
        return kind(f"{self._game_id} cannot be solved, because {cause}: {_ADVICE}")
