# mypyc: compiled
"""The field as a view and as an observation, of which only the `visible` band is told."""

from typing import Any, Final

from mypy_extensions import i64

from issen.core.fast.grid import holds, listed
from issen.games.navy.board import FACINGS, GRID, SQUARES
from issen.games.navy.combat import due_chance, due_damage
from issen.games.navy.field import NOBODY, Field, among, members, seat_of
from issen.games.navy.kinds import KIND_IDS, KINDS, is_flag

_PLANES: Final[i64] = KINDS + 2 + 4 + 8


def describe_pieces(field: Field, visible: i64) -> list[dict[str, Any]]:
    """In square order."""
    return [
        _describe(field, field.on[square])
        for square in range(SQUARES)
        if field.on[square] != NOBODY and among(visible, field.on[square])
    ]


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
        "locked": among(field.locked, piece),
        "locks": [GRID.name(square) for square in prisoners],
        "covered": among(field.covered, piece),
        "shielded": among(field.shielded, piece),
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


def observe_pieces(field: Field, visible: i64, out: list[float]) -> None:
    """For each square: the kind, seat and facing as one-hot runs, then eight more facts."""
    setup = field.setup
    numbers = [0.0] * (SQUARES * _PLANES)
    for piece in members(visible):
        kind, start = field.kind[piece], field.square[piece] * _PLANES
        numbers[start + kind] = 1.0
        numbers[start + KINDS + seat_of(piece)] = 1.0
        numbers[start + KINDS + 2 + field.facing[piece]] = 1.0
        numbers[start + KINDS + 6 : start + _PLANES] = [
            float(field.health[piece]) / float(setup.health[kind]),
            float(field.wait[piece]) / float(max(1, int(setup.recovery[kind]))),
            float(among(field.locked, piece)),
            float(among(field.jailers, piece)),
            float(among(field.covered, piece)),
            float(among(field.shielded, piece)),
            float(field.active == piece),
            float(holds(field.pending, field.square[piece])),
        ]
    out.extend(numbers)
