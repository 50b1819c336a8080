"""How a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    winner: int | None
    """A seat, or None for a draw."""
    reason: str = ""
    cut_off: bool = False
    """True when a limit on the game's length ended it."""

    def score(self, seat: int, seats: int = 2) -> float:
        """That seat's share of the one point that a game is worth."""
        return 1 / seats if self.winner is None else float(self.winner == seat)
