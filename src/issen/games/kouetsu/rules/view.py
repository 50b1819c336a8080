# mypyc: compiled
"""A war for programs to read. Nothing is hidden."""

from typing import Any, Final

from mypy_extensions import i64

from issen.core.fast.sets import members
from issen.games.kouetsu.rules import initiative, march, sequence
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import NONE, SIDES
from issen.games.kouetsu.rules.war import KILLED, War

_OFF_MAP: Final = ("killed", "escaped", "box")
_STEPS: Final = (
    "initiative roll",
    "betrayal roll",
    "combat roll",
    "fate roll",
    "control roll",
    "approach or pass",
    "stay or flee",
    "impulse",
    "column",
    "onward or halt",
    "fight or retreat",
    "escort",
    "return",
)


def facts(war: War) -> dict[str, Any]:
    setup = war.setup
    rolled = war.phase > sequence.INITIATIVE
    return {
        "turn": war.turn,
        "phase": sequence.PHASE_NAMES[war.phase],
        "step": _STEPS[war.waits_for - 1] if war.waits_for <= waits.HAUNT else "over",
        "first": SIDES[war.first] if rolled else None,
        "initiative": initiative.number(war) if rolled else None,
        "general": None if war.general == NONE else setup.generals[war.general].key,
        "area": _area_key(war, war.area),
        "destination": _area_key(war, war.target),
        "column": _keys(war, war.column),
        "approached": _keys(war, war.approached),
        "round": war.round,
        "dice": war.dice,
        "sides": {SIDES[side]: _side(war, side) for side in range(2)},
        "areas": {key: _area(war, area) for key, area in setup.area_numbers.items()},
        "generals": {key: _general(war, number) for key, number in setup.general_numbers.items()},
    }


def _area_key(war: War, area: i64) -> str | None:
    return war.setup.areas[area].key if area >= 0 else None


def _keys(war: War, group: i64) -> list[str]:
    return [war.setup.generals[general].key for general in members(group)]


def _side(war: War, side: i64) -> dict[str, Any]:
    return {
        "score": war.scores[side],
        "income": war.income(side),
        "betrayal_points": war.purses[side],
        "impulses": march.impulses_left(war, side),
        "hits_to_take": war.wounds[side],
    }


def _area(war: War, area: i64) -> dict[str, Any]:
    holder = war.controller(area)
    return {
        "control": None if holder == NONE else SIDES[holder],
        "pool": war.pools[area],
        "generals": _keys(war, war.present[area]),
    }


def _general(war: War, general: i64) -> dict[str, Any]:
    place = war.places[general]
    return {
        "side": SIDES[war.side_of(general)],
        "status": "map" if place >= 0 else _OFF_MAP[place - KILLED],
        "area": _area_key(war, place),
        "troops": [_area_key(war, war.origin(general, n)) for n in range(war.troops[general])],
        "back_after_turn": war.due[general] if war.due[general] > 0 else None,
    }
