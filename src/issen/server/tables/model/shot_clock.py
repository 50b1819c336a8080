"""The shot clock. Each seat that may move has a deadline of its own, in seconds of uptime."""

from typing import NamedTuple

from issen.core.state import State


class Deadline(NamedTuple):
    seat: int
    turn: int
    allowed: int
    at: float


class ShotClock(NamedTuple):
    seconds: int | None
    deadlines: tuple[Deadline, ...] = ()

    def following(self, state: State, timed: list[int], now: float) -> "ShotClock":
        """A seat keeps its deadline through its turn, and gets a new one whenever play returns."""
        if self.seconds is None:
            return self
        running = {each.seat: each for each in self.deadlines if each.turn == state.turn}
        allowed = self.seconds * state.clock_factor()
        deadlines = (
            running.get(seat) or Deadline(seat, state.turn, allowed, now + allowed)
            for seat in timed
        )
        return ShotClock(self.seconds, tuple(deadlines))

    def expired(self, now: float) -> list[int]:
        return [deadline.seat for deadline in self.deadlines if deadline.at <= now]
