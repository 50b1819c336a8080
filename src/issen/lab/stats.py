"""Shares with their uncertainty."""

import math
from dataclasses import dataclass
from statistics import NormalDist


def critical(questions: int = 1) -> float:
    """How many standard errors keep this many intervals all right, 95 times in 100."""
    return NormalDist().inv_cdf(1 - 0.025 / max(questions, 1))


@dataclass(frozen=True)
class Share:
    """Points out of games. A draw's part of a point only makes the interval cautious."""

    points: float
    games: int

    @property
    def value(self) -> float:
        return self.points / self.games if self.games else 0.0

    def interval(self, questions: int = 1) -> tuple[float, float]:
        """Wilson's 95% interval, widened by Bonferroni's rule if it is one of several."""
        if not self.games:
            return 0.0, 1.0
        z, share, games = critical(questions), self.value, self.games
        centre = share + z * z / (2 * games)
        spread = z * math.sqrt(max(share * (1 - share), 0) / games + z * z / (4 * games * games))
        scale = 1 + z * z / games
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)

    def as_json(self) -> dict[str, float]:
        low, high = self.interval()
        return {"share": self.value, "low": low, "high": high, "games": self.games}

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.value:.0%} ({low * 100:.0f}–{high:.0%})"
