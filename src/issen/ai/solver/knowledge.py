"""What a seat knows: all that it has been shown so far. That is its *information set*.

A seat is shown the moves that it made or witnessed, and its sight whenever that changes. A secret
move that changes nothing in sight leaves no trace, so the seat cannot even count such moves.
"""

import json

from issen.core.state import EVERYONE, State


def outlook(state: State, seat: int | None) -> str:
    """A seat's view and its legal moves, as text. None is a spectator."""
    moves = [] if seat is None else sorted(state.moves(seat))
    return json.dumps({"view": state.view(seat), "moves": moves}, sort_keys=True)


def sight(state: State, seat: int | None) -> tuple[str, tuple[int, ...]]:
    """All that a seat is given in one state: its outlook, and who may move."""
    return outlook(state, seat), tuple(state.actors())


def witnesses(mover: int, witness: int, seat: int | None) -> bool:
    return seat == mover or witness in (EVERYONE, seat)


def remembered(before: State, code: int, after: State, seat: int | None) -> str:
    """The lines that one move of `before.mover` adds to a seat's memory, which may be none."""
    mover = before.mover
    known = witnesses(mover, before.witness(mover, code), seat)
    lines = f"{mover}: {before.spell(code)}\n" if known else ""
    # After an open move between states without secrets, the sight follows from the memory.
    if not known or before.has_secrets() or after.has_secrets():
        shown, actors = seen = sight(after, seat)
        if seen != sight(before, seat):
            lines += f"{list(actors)} {shown}\n"
    return lines
