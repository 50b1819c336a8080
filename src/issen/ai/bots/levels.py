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


# Far enough apart that even in the campaign, where luck decides much, a step up is felt.
LEVELS = {
    "easy": Level(seconds=0.3, tolerance=0.35, simulations=8),
    "normal": Level(seconds=0.4, tolerance=0.09),
    "hard": Level(seconds=1.2, tolerance=0.04),
    "expert": Level(seconds=5.0, tolerance=0.0),
}
