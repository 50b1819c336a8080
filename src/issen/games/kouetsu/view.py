# mypyc: compiled
"""A war for programs to read: as JSON, and as numbers. Nothing is hidden."""

from typing import Any, Final

from mypy_extensions import i64

from issen.games.kouetsu import war as waits
from issen.games.kouetsu.phases import initiative, march, sequence
from issen.games.kouetsu.position import controller
from issen.games.kouetsu.sets import has, members
from issen.games.kouetsu.setup import NONE, SIDES
from issen.games.kouetsu.war import KILLED, War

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
    holder = controller(war, area)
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


def _share(part: i64, whole: i64) -> float:
    return max(0.0, min(1.0, float(part) / float(whole)))


def observe(war: War, seat: i64, out: list[float]) -> None:
    setup = war.setup
    out.extend([float(seat), float(war.first), float(war.side == 1), _share(war.turn, setup.turns)])
    out.extend([_share(war.roll, 6), _share(war.impulses, 2 * (6 + setup.initiative_bonus))])
    out.extend([_share(war.round, setup.rounds), _share(war.dice, 20)])
    out.extend([float(war.waits_for == step) for step in range(1, waits.HAUNT + 1)])
    for side in range(2):
        out.append(_share(war.scores[side], war.scores[side] + 50))
        out.extend([_share(war.purses[side], 20), _share(war.wounds[side], 20)])
    out.append(_share(war.scores[0] - war.scores[1] + setup.target, 2 * setup.target))
    for area in range(len(setup.areas)):
        out.extend([float(war.controls(side, area)) for side in range(2)])
        out.extend([float(area == war.area), float(area == war.target)])
        out.append(_share(war.pools[area], setup.areas[area].pool + 1))
    for general in range(len(setup.generals)):
        out.extend([float(war.side_of(general)), _share(war.troops[general], setup.most_troops)])
        out.extend([float(has(war.column, general)), float(has(war.approached, general))])
        out.extend([float(general == war.general), float(war.due[general] > war.turn)])
        out.extend([float(war.places[general] == at) for at in range(KILLED, len(setup.areas))])
        raised = [0.0] * len(setup.areas)
        for troop in range(war.troops[general]):
            raised[war.origin(general, troop)] = 1.0
        out.extend(raised)
