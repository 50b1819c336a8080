"""Markers that many games need, in numbers that cannot run out."""

from collections.abc import Iterable
from dataclasses import replace

from issen.core.components.parts import Counter, Marker

MOST_HEALTH_IN_MARKERS = 10
"""More is written on a roster."""
LONGEST_COUNTDOWN = 12
"""A longer one is written down too."""
NO_LIMIT = "The rules set no limit to an army. If a kind of counter runs out, print its page again."


def wound_markers(counters: Iterable[tuple[int, int]]) -> list[Marker]:
    """For so many counters of each health, all as wounded as they can be."""
    ones = threes = 0
    for count, health in counters:
        ones += count * min(health - 1, 2)
        threes += count * ((health - 1) // 3)
    return [Marker("Wound", ones, sign="−1"), Marker("Wounds", threes, sign="−3")]


def numbered(counter: Counter, letter: str = "") -> list[Counter]:
    """Each copy with a tag of its own, by which a roster names it."""
    if counter.count == 1 and not letter:
        return [counter]
    tags = (f"{letter}{number}" for number in range(1, counter.count + 1))
    return [
        replace(counter, count=1, tag=tag, back=counter.back and replace(counter.back, tag=tag))
        for tag in tags
    ]


def dice_in_words(sides: int, count: int = 1) -> str:
    return f"a d{sides}" if count == 1 else f"{count} d{sides}"
