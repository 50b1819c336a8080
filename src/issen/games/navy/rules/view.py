# mypyc: compiled
"""A field as a view."""

from typing import Any

from mypy_extensions import i64

from issen.core.fast.grid import listed
from issen.core.fast.sets import has, members
from issen.games.navy.rules.board import FACINGS, GRID
from issen.games.navy.rules.combat import due_chance, due_damage
from issen.games.navy.rules.field import NOBODY, Field, seat_of
from issen.games.navy.rules.kinds import KIND_IDS, is_flag


def describe_pieces(field: Field) -> list[dict[str, Any]]:
    return [_describe(field, field.on[square]) for square in listed(field.crowd())]


def _describe(field: Field, piece: i64) -> dict[str, Any]:
    kind = field.kind[piece]
    prisoners = sorted([int(field.square[other]) for other in members(field.prisoners[piece])])
    return {
        "square": GRID.name(field.square[piece]),
        "seat": seat_of(piece),
        "kind": KIND_IDS[kind],
        "health": field.health[piece],
        "facing": None if is_flag(kind) else FACINGS[field.facing[piece]],
        "wait": field.wait[piece],
        "locked": has(field.locked, piece),
        "locks": [GRID.name(square) for square in prisoners],
        "covered": has(field.covered, piece),
        "shielded": has(field.shielded, piece),
    }


def describe_turn(field: Field) -> dict[str, Any] | None:
    """The piece in use, and the blows of its act that are still to fall."""
    if field.active == NOBODY:
        return None
    return {
        "square": GRID.name(field.square[field.active]),
        "moved": field.moved,
        "acted": field.acted,
        "blows": [
            {
                "square": GRID.name(square),
                "damage": due_damage(field, field.on[square]),
                "percent_to_block": float(due_chance(field, field.on[square])) / 2.0,
            }
            for square in listed(field.pending)
        ],
    }
