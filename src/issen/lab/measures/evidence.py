"""When figures settle a question, and how many games it would take when they do not."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from issen.lab.measures.stats import Estimate

Side = Literal["below", "within", "above"]

MOST_WORTH_PLAYING = 100_000
_FEWEST = 100


@dataclass(frozen=True)
class Band:
    """The values that are acceptable."""

    low: float = -math.inf
    high: float = math.inf

    def side(self, value: float) -> Side:
        return "below" if value < self.low else "above" if value > self.high else "within"

    def settled(self, estimate: Estimate) -> Side | None:
        """Where the whole interval lies, unless it crosses an edge."""
        side = self.side(estimate.low)
        return side if side == self.side(estimate.high) else None

    def growth_needed(self, estimate: Estimate) -> float:
        """How many times the games would settle it, four times in five, if the figure holds."""
        value, growth = estimate.value, 1.0
        for edge in (self.low, self.high):
            if estimate.low <= edge <= estimate.high:
                reach = value - estimate.low if edge < value else estimate.high - value
                # An interval that only just clears the edge does so half the time: hence twice.
                growth = max(growth, 2 * (reach / max(abs(value - edge), 1e-6)) ** 2)
        return growth


DECISIVE = Band(low=0.8)
"""The share of games that should end in a real win."""


def fair_band(seats: int) -> Band:
    return Band(round(1 / seats - 0.1, 2), round(1 / seats + 0.1, 2))


@dataclass(frozen=True)
class Reading:
    """One bot's answer."""

    bot: str
    estimate: Estimate
    played: int
    """The `--games` of the run that gave it, in which unit more are asked for."""


@dataclass(frozen=True)
class Finding:
    readings: Sequence[Reading]
    """The main bot's comes first."""
    side: Side | None
    """None while it is unsettled."""
    dissenter: Reading | None = None
    """A bot whose games settle it another way."""
    games_needed: int = 0
    agreeing: int = 0
    """How many other bots lean the same way."""

    @property
    def estimate(self) -> Estimate:
        return self.readings[0].estimate


def weigh(band: Band, readings: Sequence[Reading], must_lean: bool = True) -> Finding:
    """The main bot must settle the question, and every other must at least lean the same way.

    Without `must_lean`, another may lean otherwise, if chance can explain the difference.
    """
    main = readings[0]
    checks = [reading for reading in readings[1:] if reading.estimate.games]
    if not main.estimate.games:
        return Finding(readings, None, games_needed=round_up(4 * main.played))
    leaning, side = band.side(main.estimate.value), band.settled(main.estimate)
    contrary = [check for check in checks if band.side(check.estimate.value) != leaning]
    agreeing = len(checks) - len(contrary)
    moved = [check for check in contrary if _differ(main.estimate, check.estimate)]
    contrary = contrary if must_lean else moved
    if side and not contrary:
        return Finding(readings, side, agreeing=agreeing)
    for check in contrary:
        if not must_lean or (side and band.settled(check.estimate)):
            return Finding(readings, None, check, round_up(main.played))
    open_readings = contrary if side else [main]
    needed = max(each.played * band.growth_needed(each.estimate) for each in open_readings)
    return Finding(readings, None, games_needed=round_up(needed))


def _differ(one: Estimate, other: Estimate) -> bool:
    gap = one.minus(other)
    return not gap.low <= 0 <= gap.high


def round_up(games: float) -> int:
    """To a round number, since it is a forecast."""
    games = min(max(games, _FEWEST), MOST_WORTH_PLAYING)
    step = 10 ** max(int(math.log10(games)) - 1, 2)
    return int(math.ceil(games / step) * step)
