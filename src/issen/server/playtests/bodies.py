"""What the requests of playtests and of the gallery carry."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from issen.server.routes.bodies import MOST_SEATS, AtSeat, Body, Version, Word

LONGEST_NOTE = 1000
LONGEST_BLURB = 200
LONGEST_REASON = 500

# Controls could steer a terminal, and overrides of direction could make a text seem another.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")


def _lines(text: str) -> str:
    lines = (" ".join(line.split()) for line in _UNSEEN.sub("", text).splitlines())
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip()


def _one_line(text: str) -> str:
    return " ".join(_lines(text).split())


def _something(text: str) -> str:
    if not text:
        raise ValueError("write something first")
    return text


Stars = Annotated[int, Field(ge=1, le=5, strict=True)]
NoteText = Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(_lines)]


class NewPlaytest(Body):
    seats: list[Word] = Field(min_length=1, max_length=MOST_SEATS)
    """Each is "me", "open" or a bot."""
    version: Annotated[int, Field(ge=1, le=1_000_000_000)] | None = None
    """The version that you have read. If it is no longer the shared one, the answer is 409."""
    clock: int | None = None
    listed: bool = False


class NewPin(AtSeat):
    version: Version
    """The position: after so many entries of your log."""
    text: Annotated[NoteText, AfterValidator(_something)]


class Opinion(Body):
    fun: Stars | None = None
    clarity: Stars | None = None
    note: NoteText = ""


class NewListing(Body):
    blurb: Annotated[str, Field(max_length=LONGEST_BLURB), AfterValidator(_one_line)] = ""
    cover: str | None = None
    """A PNG or JPEG as a `data:` address. Empty is the game's own cover, and null no change."""


class Complaint(Body):
    reason: Annotated[
        str, Field(max_length=LONGEST_REASON), AfterValidator(_one_line), AfterValidator(_something)
    ]
