"""What requests carry. Every string, number and list is bounded."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from issen.core.errors import nearest, quoted
from issen.core.files import variant

MOST_SEATS = 16
MOST_WITH_OPTIONS = variant.MOST_BYTES + 100_000
"""Bytes: what a variant file may hold, and the request around it."""

Word = Annotated[str, Field(max_length=100)]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Version = Annotated[int, Field(ge=0, le=1_000_000_000)]
Brought = dict[str, Any] | None


def _one_line(text: str) -> str:
    if not (line := " ".join(text.split())):
        raise ValueError("there is nothing to say")
    return line


class Looking(BaseModel):
    """The query of a table's routes."""

    since: Version | None = None
    seat: SeatNumber | None = None
    screen: bool = False


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _name_unknown_fields(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown field {quoted(key)}: {nearest(key, cls.model_fields)}")
        return given


class Choices(Body):
    variant: Word | None = None
    options: dict[str, Any] | None = None


class NewTable(Choices):
    game: Word
    seats: list[Word] = Field(min_length=1, max_length=MOST_SEATS)
    """Each is "me", "open" or a bot."""
    clock: int | None = None
    """Seconds a turn."""
    listed: bool = False
    rated: bool = False
    practice: bool = False
    loadout: Brought = None
    loadouts: list[Brought] | None = Field(None, max_length=MOST_SEATS)


class AtSeat(Body):
    seat: SeatNumber | None = None


class Join(AtSeat):
    loadout: Brought = None


class Move(AtSeat):
    version: int
    move: str | None = None
    moves: list[str] | None = Field(None, min_length=1, max_length=200)
    """Played in order, all or none."""

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.move is None) == (self.moves is None):
            raise ValueError("give either move or moves")
        return self


class Undo(AtSeat):
    version: int
    count: int = Field(1, ge=1, le=200)


class Retraction(AtSeat):
    version: int
    move: Word


class Branch(Body):
    version: Version
    """The position: after so many entries of your log."""
    side: SeatNumber
    """The seat that you take."""
    bot: Word = "normal"
    moves: list[str] = Field([], max_length=200)
    """Your first moves."""


class Clicks(AtSeat):
    clicks: list[Word] = Field(max_length=20)


class Draw(AtSeat):
    action: Literal["offer", "accept", "decline"] = "offer"
    offer: int | None = None
    """The offer that is being accepted or declined."""


class Chat(AtSeat):
    text: Annotated[str, Field(max_length=500), AfterValidator(_one_line)]
    emote: bool = False
    """It is said by the seat's piece."""
