"""A quick clock does not run until all the players are at the table together."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from issen.server.settings import DAY

_STAY = 60.0
"""For so many seconds after a sign of life, a player counts as being at the table."""
_RENEWAL = 10.0
"""A sign of life is stored no more often than this."""


def is_quick(clock: int | None) -> bool:
    """Whether a player who is not watching would run out of time."""
    return clock is not None and clock < DAY


class Gathering(NamedTuple):
    """Times are seconds of uptime."""

    since: float
    seen: Mapping[int, float]

    def joined_by(self, seat: int, now: float) -> "Gathering":
        return Gathering(self.since, {**self.seen, seat: now})

    def absent(self, seats: Iterable[int]) -> list[int]:
        """Those of these seats that were not here when somebody last was."""
        return self._unseen_since(seats, max(self.seen.values(), default=self.since) - _STAY)

    def unrecorded(self, seats: Iterable[int], now: float) -> list[int]:
        """Those of these seats whose being here now is news."""
        return self._unseen_since(seats, now - _RENEWAL)

    def _unseen_since(self, seats: Iterable[int], moment: float) -> list[int]:
        return [seat for seat in seats if seat not in self.seen or self.seen[seat] < moment]
