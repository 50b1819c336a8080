"""The moves that may still be taken back: those since the turn's start, a roll or a revelation."""

from typing import NamedTuple

from issen.core.state import EVERYONE, State


class Step(NamedTuple):
    seat: int
    move: str
    witness: int


class Trail(NamedTuple):
    start: State
    steps: tuple[Step, ...] = ()

    def extended(self, seat: int, move: str, witness: int) -> "Trail":
        return Trail(self.start, (*self.steps, Step(seat, move, witness)))

    def holds(self, seat: int) -> bool:
        return self._last_of(seat) is not None

    def since(self, seat: int, move: str) -> list[str]:
        """A seat's moves from its latest of this text onward, if they can all be taken back."""
        moves: list[str] = []
        for step in reversed(self.steps):
            if step.seat == seat:
                moves.insert(0, step.move)
                if step.move == move:
                    return moves
            elif step.witness == EVERYONE:
                break
        return []

    def without_last(self, seat: int) -> tuple["Trail", State, Step]:
        """The trail and the state without that seat's last move. Others' secret moves stay."""
        index = self._last_of(seat)
        if index is None:
            raise ValueError(f"seat {seat} has no move to take back")
        steps = self.steps[:index] + self.steps[index + 1 :]
        state = self.start.copy()
        for step in steps:
            state.play(step.move, step.seat)
        return Trail(self.start, steps), state, self.steps[index]

    def _last_of(self, seat: int) -> int | None:
        """A move is final once another seat has answered it openly."""
        for index in reversed(range(len(self.steps))):
            if self.steps[index].seat == seat:
                return index
            if self.steps[index].witness == EVERYONE:
                break
        return None
