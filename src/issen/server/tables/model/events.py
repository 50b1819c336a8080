"""What can happen at a table, as it is stored."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Kind = Literal[
    "start",  # its text is `HELD` if the clock waits for the players
    "arrive",  # the seat's owner is at the table, while the clock waits
    "gathered",  # they all are, and the clock starts
    "move",  # a seat's choice, or a roll
    "default",  # played for a seat that timed out or is out
    "undo",
    "timeout",
    "resign",
    "out",  # an uploaded record says that the seat had left, but not when or why
    "end",  # its text is the outcome
    "hint",
    "agree",  # offers a draw, or accepts the one that stands
    "decline",
    "rematch",  # its text is the new table's id, once everybody has asked
    "amend",  # something beside the game has changed: a seat, the chat, a stake
]

HELD = "held"
RETRACTED = "retracted"
"""The text of an undo that only changed a choice in the making, and is no aid."""


class Event(NamedTuple):
    kind: Kind
    seat: int | None
    text: str
    at: float
    uptime: float


def numbers_that_stand(events: Sequence[Event]) -> list[int]:
    """The numbers of the events that are moves and were not taken back."""
    numbers: list[int] = []
    for number, event in enumerate(events):
        if event.kind in ("move", "default"):
            numbers.append(number)
        elif event.kind == "undo":
            last = len(numbers) - 1
            while events[numbers[last]].seat != event.seat:
                last -= 1
            del numbers[last]
    return numbers
