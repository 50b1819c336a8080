"""The four levels that people play against."""

from dataclasses import dataclass

from issen.ai.search.budget import UNLIMITED


@dataclass(frozen=True)
class Level:
    seconds: float
    """For a whole turn."""
    tolerance: float
    """It plays any well-searched move that gives away at most this much of its chance."""
    simulations: int = UNLIMITED
    """For one move."""


LEVELS = {
    "easy": Level(seconds=0.3, tolerance=0.15, simulations=8),
    "normal": Level(seconds=1.0, tolerance=0.05),
    "hard": Level(seconds=2.0, tolerance=0.015),
    "expert": Level(seconds=5.0, tolerance=0.0),
}
