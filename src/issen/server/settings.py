"""What a host chooses, and the periods that the server keeps."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from issen.core.errors import BadOptions, quoted

DAY = 86_400


def default_database() -> str:
    """`ISSEN_DB`, or else a SQLite file in the user's data folder."""
    folder = platformdirs.user_data_path("issen", appauthor=False)
    return os.environ.get("ISSEN_DB") or f"sqlite:///{folder / 'issen.db'}"


def default_workers() -> int:
    """Two even on a small machine, so that one long thought never holds up every table."""
    return min(max((os.cpu_count() or 1) - 1, 2), 8)


@dataclass(frozen=True)
class Settings:
    database: str = field(default_factory=default_database)
    games: tuple[str, ...] = ()
    """Ids, and paths of games' Python files. With no id, every registered game is loaded too."""
    variants: Path | None = None
    workers: int = field(default_factory=default_workers)

    clocks: tuple[int, ...] = (30, 90, DAY)
    """The shot clocks on offer, in seconds."""
    tick: float = 1.0
    """How often deadlines are looked at."""
    reconnect_grace: float = 5.0
    """What every running clock gains after an outage, so that its player can come back."""
    waiting_lasts: float = 7 * DAY
    gathering_lasts: float = 300.0
    """How long a quick clock waits for its players, before the game is called off."""
    silence_lasts: float = 30 * DAY
    """A game without a move for this long is abandoned."""
    longest_thought: float = 30.0
    """A worker that takes longer over one move is stopped."""
    review_seconds: float = 6.0
    """How long the review of a game aims to take."""

    def check_clock(self, seconds: int | None) -> None:
        if seconds is not None and seconds not in self.clocks:
            choices = ", ".join(map(str, self.clocks))
            raise BadOptions(f"clock: {quoted(seconds)} is not allowed: choose from {choices}")
