"""What the workshop's requests carry."""

from typing import Annotated, Any

from pydantic import Field, StringConstraints

from issen.server.routes.bodies import Body, Version, Word


class Draft(Body):
    game: Word
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = ""
    notes: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    options: dict[str, Any] = Field(default_factory=dict)


class Revised(Draft):
    revision: Version
    """The revision that was edited. If another was saved since, the answer is 409."""


class Wishes(Body):
    deep: bool = False
    games: int | None = Field(default=None, ge=10, le=2000)
    """Left out, it is as many as fit the time."""
    simulations: int | None = Field(default=None, ge=1, le=400)
    """The bot's strength. Left out, it is what fits the time."""
    seed: int | None = Field(default=None, ge=0, le=1_000_000_000)
    """Left out, every run plays fresh games."""
