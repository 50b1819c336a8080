"""Figures with their uncertainty. The game is always the unit that is sampled."""

import math
from dataclasses import dataclass
from statistics import NormalDist

LOOKS = 7
"""Looking at a figure each time its games have grown by half is as risky as so many questions."""
_FEWEST_FOR_LUCK = 16


def critical(questions: int = 1) -> float:
    """How many standard errors keep this many intervals all right, 95 times in 100."""
    return NormalDist().inv_cdf(1 - 0.025 / max(questions, 1))


def seat_questions(seats: int) -> int:
    """With two seats, one share gives the other."""
    return 1 if seats == 2 else seats


def percent(share: float) -> str:
    """Never rounds to none or all what is not."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{round(share * 100)}%".replace("-", "−")


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float
    games: int

    @staticmethod
    def exact(value: float) -> "Estimate":
        return Estimate(value, value, value, 0)

    def within(self, least: float, most: float) -> "Estimate":
        value, low, high = (
            max(least, min(each, most)) for each in (self.value, self.low, self.high)
        )
        return Estimate(value, low, high, self.games)

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of independent figures, by Newcombe's method."""
        gap = self.value - other.value
        return Estimate(
            gap,
            gap - math.hypot(self.value - self.low, other.high - other.value),
            gap + math.hypot(self.high - self.value, other.value - other.low),
            self.games or other.games,
        )

    @property
    def span(self) -> str:
        return f"{round(self.low * 100)}–{round(self.high * 100)}%"

    def __str__(self) -> str:
        return f"{percent(self.value)} ({self.span})"


def share(points: float, games: int, questions: int = 1) -> Estimate:
    """Wilson's interval, widened by Bonferroni's rule if it is one of several.

    A draw's part of a point only makes it cautious.
    """
    if not games:
        return Estimate(0.0, 0.0, 1.0, 0)
    value = points / games
    return Estimate(value, *_wilson(value, games, critical(questions)), games)


def _wilson(value: float, games: float, z: float) -> tuple[float, float]:
    centre = value + z * z / (2 * games)
    spread = z * math.sqrt(max(value * (1 - value), 0) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    low, high = (centre - spread) / scale, (centre + spread) / scale
    return max(0.0, min(low, value)), min(1.0, max(high, value))


class Mean:
    """Of numbers that span at most 1, with an interval that holds however often it is looked at.

    The looks must be spaced as the count grows: see `LOOKS`. Each number may come with its luck,
    whose expectation is 0, and as much of that is taken off as leaves the least noise.
    """

    def __init__(self) -> None:
        self.count = 0
        self._sum = self._squares = self._luck = self._luck_squares = self._products = 0.0

    def add(self, number: float, luck: float = 0.0) -> None:
        self.count += 1
        self._sum += number
        self._squares += number * number
        self._luck += luck
        self._luck_squares += luck * luck
        self._products += number * luck

    def _moments(self) -> tuple[float, float]:
        """The mean, and the sum of squares about it."""
        count = max(self.count, 1)
        scatter = self._squares - self._sum**2 / count
        of_luck = self._luck_squares - self._luck**2 / count
        shared = self._products - self._sum * self._luck / count
        trusted = count >= _FEWEST_FOR_LUCK and of_luck > 1e-9
        slope = max(0.0, min(shared / of_luck, 2.0)) if trusted else 0.0
        scatter += slope * slope * of_luck - 2 * slope * shared
        return (self._sum - slope * self._luck) / count, max(scatter, 0.0)

    @property
    def value(self) -> float:
        return self._moments()[0]

    def estimate(self, questions: int = LOOKS) -> Estimate:
        value, scatter = self._moments()
        if self.count < 2:
            return Estimate(value, value - 1, value + 1, self.count)
        z, count = critical(questions), self.count
        # As in Wilson's interval, the second term stands for what a few games have not yet shown.
        margin = z * math.sqrt(scatter / (count - 1) / count + (z / (2 * count)) ** 2)
        return Estimate(value, value - margin, value + margin, count)


class Ratio:
    """One total over another, such as picks over offers, where a game may add many to each."""

    def __init__(self) -> None:
        self.games = 0
        self.top = self.bottom = 0.0
        self._tops = self._products = self._bottoms = 0.0

    def add(self, top: float, bottom: float = 1.0) -> None:
        if bottom:
            self.games += 1
            self.top += top
            self.bottom += bottom
            self._tops += top * top
            self._products += top * bottom
            self._bottoms += bottom * bottom

    @property
    def value(self) -> float:
        return self.top / self.bottom if self.bottom else 0.0

    def _variance(self) -> float:
        ratio = self.value
        scatter = self._tops - 2 * ratio * self._products + ratio * ratio * self._bottoms
        return max(scatter, 0.0) * self.games / (self.games - 1) / self.bottom**2

    def mean(self, questions: int = 1) -> Estimate:
        """For a figure that is never negative, such as a length."""
        if self.games < 2:
            return Estimate(self.value, 0.0, 2 * self.value, self.games)
        z = critical(questions)
        student = z + (z**3 + z) / (4 * (self.games - 1))  # the first term of Fisher's series
        margin = student * math.sqrt(self._variance())
        return Estimate(self.value, max(0.0, self.value - margin), self.value + margin, self.games)

    def rate(self) -> Estimate:
        """For a share. Picks within a game are alike, so they count as fewer than they are."""
        if self.games < 2:
            return share(self.value * self.games, self.games)
        value, variance = self.value, self._variance()
        worth = value * (1 - value) / variance if variance > 1e-12 else self.games
        return Estimate(value, *_wilson(value, min(worth, self.bottom), critical()), self.games)
