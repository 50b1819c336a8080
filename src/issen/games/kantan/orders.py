# mypyc: compiled
"""The code of each order: moves, then attacks, then spawns, then `end`."""

from typing import Final

from mypy_extensions import i64

from issen.games.kantan.field import GRID, SPAWN_NAMES, SQUARES
from issen.games.kantan.units import KINDS, kind_name

ATTACKS: Final[i64] = SQUARES * SQUARES
SPAWNS: Final[i64] = 2 * ATTACKS
END: Final[i64] = SPAWNS + KINDS * 10


def move_code(origin: i64, target: i64) -> i64:
    return origin * SQUARES + target


def attack_code(origin: i64, target: i64) -> i64:
    return ATTACKS + origin * SQUARES + target


def spawn_code(kind: i64, place: i64) -> i64:
    """`place` indexes the ten spawn squares."""
    return SPAWNS + kind * 10 + place


def origin_of(code: i64) -> i64:
    return code % ATTACKS // SQUARES


def target_of(code: i64) -> i64:
    return code % SQUARES


def spawned_kind(code: i64) -> i64:
    return (code - SPAWNS) // 10


def spawn_place(code: i64) -> i64:
    return (code - SPAWNS) % 10


def order_text(code: i64) -> str:
    if code == END:
        return "end"
    if code >= SPAWNS:
        return f"spawn {kind_name(spawned_kind(code))} {SPAWN_NAMES[spawn_place(code)]}"
    verb = "attack" if code >= ATTACKS else "move"
    return f"{verb} {GRID.name(origin_of(code))} {GRID.name(target_of(code))}"
