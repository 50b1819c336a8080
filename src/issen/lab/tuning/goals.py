"""What a designer wants from a game, as figures that must lie in bands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from issen.core.errors import BadOptions, nearest, quoted
from issen.lab.measures.evidence import DECISIVE, Band, fair_band
from issen.lab.measures.stats import Estimate, seat_questions
from issen.lab.measures.tally import Tally
from issen.lab.studies.comparison import answer
from issen.lab.studies.words import listed

_LENGTH = re.compile(r"length=([1-9][0-9]{0,5})(?:(?:\.\.|-)([1-9][0-9]{0,5}))?")
_SLACK = 0.15  # around a length given as one number


@dataclass(frozen=True)
class Goal:
    kind: Literal["fair", "decisive", "length"]
    turns: tuple[float, float] = (0.0, 0.0)

    def __str__(self) -> str:
        return "{:g} to {:g} turns".format(*self.turns) if self.kind == "length" else self.kind

    def checks(self, tally: Tally) -> list[tuple[Band, Estimate]]:
        if self.kind == "decisive":
            return [(DECISIVE, tally.decisive())]
        if self.kind == "length":
            return [(Band(*self.turns), tally.length.mean())]
        seats = tally.batch.game.seats
        return [
            (fair_band(seats), tally.seat_share(n, seat_questions(seats))) for n in range(seats)
        ]

    def met(self, tally: Tally) -> str:
        """`yes`, `no` or `unsettled`."""
        return answer(self.checks(tally))

    def miss(self, tally: Tally) -> float:
        """0 at the ideal and 1 at the band's edge. Squared, so no goal is traded for another."""
        checks = self.checks(tally)
        band, estimate = checks[0]
        if self.kind == "decisive":
            return ((1 - estimate.value) / (1 - band.low)) ** 2
        middle, reach = (band.low + band.high) / 2, (band.high - band.low) / 2 or 0.5
        # The interval's far end counts too, or a game that nobody wins would look fair.
        gaps = [
            abs(found.value - middle) + max(found.high - middle, middle - found.low)
            for _, found in checks
        ]
        return (max(gaps) / 2 / reach) ** 2

    def finding(self, tally: Tally) -> str:
        found = [estimate for _, estimate in self.checks(tally)]
        if self.kind == "decisive":
            return f"{found[0]} end in a real win"
        if self.kind == "length":
            return f"{found[0].value:.1f} turns ({found[0].low:.1f}–{found[0].high:.1f})"
        if not found[0].games:
            return "nobody won a game"
        names = tally.batch.game.seat_names
        return listed([f"{name} {won}" for name, won in zip(names, found, strict=True)])


def parse_goals(texts: Sequence[str]) -> list[Goal]:
    words = [word for text in texts for word in "".join(text.lower().split()).split(",")]
    return list(dict.fromkeys(map(_parse, words or ["fair", "decisive"])))


def _parse(word: str) -> Goal:
    if word == "fair":
        return Goal("fair")
    if word == "decisive":
        return Goal("decisive")
    if not (found := _LENGTH.fullmatch(word)):
        choices = ["fair", "decisive", "length=20..40"]
        raise BadOptions(f"unknown goal {quoted(word)}: {nearest(word, choices)}")
    low = int(found[1])
    if not found[2]:
        return Goal("length", (round(low * (1 - _SLACK), 1), round(low * (1 + _SLACK), 1)))
    if low > int(found[2]):
        raise BadOptions(f"the goal {quoted(word)} should run upwards")
    return Goal("length", (low, int(found[2])))
