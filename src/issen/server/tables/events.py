"""What can happen at a table, as it is stored."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Kind = Literal[
    "start",
    "move",  # a seat's choice, or a roll
    "default",  # played for a seat that timed out or is out
    "undo",
    "timeout",
    "resign",
    "end",  # its text is the outcome
    "hint",
    "agree",  # offers a draw, or accepts the one that stands
    "decline",
    "rematch",  # its text is the new table's id, once everybody has asked
    "amend",  # something beside the game has changed: a seat, the chat, a stake
]


class Event(NamedTuple):
    kind: Kind
    seat: int | None
    text: str
    at: float
    uptime: float


def moves_that_stand(events: Iterable[Event]) -> list[tuple[int, str]]:
    """Every move that was not taken back, with its seat."""
    moves: list[tuple[int, str]] = []
    for event in events:
        if event.kind in ("move", "default") and event.seat is not None:
            moves.append((event.seat, event.text))
        elif event.kind == "undo":
            del moves[next(i for i in reversed(range(len(moves))) if moves[i][0] == event.seat)]
    return moves
