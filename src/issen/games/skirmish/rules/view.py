# mypyc: compiled
"""What a seat may see: everything, but for the other side's army while it is placed in secret."""

from typing import Any

from mypy_extensions import i64

from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import FOR_EVER, PLACING, Battle
from issen.games.skirmish.rules.forms import NONE
from issen.games.skirmish.rules.terms import NO_FACING
from issen.games.skirmish.rules.units import (
    FINISHED,
    USED,
    acts_of,
    facing_of,
    health_of,
    moves_of,
    side_of,
    steps_of,
    wait_of,
)


def visible_cells(battle: Battle, seat: i64) -> list[int]:
    """The cells of the units that a seat, or `SPECTATOR`, can see."""
    cells: list[int] = []
    for side in range(2):
        if battle.is_secret() and side != seat:
            cells += battle.scenario.levies[side].starting_cells
        else:
            cells += battle.army(side).listed()
    return sorted(cells)


def facts(battle: Battle, seat: i64) -> dict[str, Any]:
    names = battle.scenario.cell_names
    found: dict[str, Any] = {
        "round": battle.round,
        "points": [battle.points(0), battle.points(1)],
        "score": [battle.score(0), battle.score(1)],
        "units": {names[cell]: unit_facts(battle, cell) for cell in visible_cells(battle, seat)},
    }
    if battle.stage == PLACING:
        found["ready"] = [has(battle.done, 0), has(battle.done, 1)]
    return found


def unit_facts(battle: Battle, cell: i64) -> dict[str, Any]:
    """Beyond its side, kind and health, only what is not nothing. A status of None has no end."""
    scenario, unit, kind = battle.scenario, battle.units[cell], battle.kind_at(cell)
    statuses: dict[str, int | None] = {}
    for status, key in enumerate(scenario.status_keys):
        if battle.note(cell, status) > 0:
            statuses[key] = (
                None if battle.note(cell, status) == FOR_EVER else battle.note(cell, status)
            )
    waits: dict[str, int] = {}
    uses: dict[str, int] = {}
    for power in scenario.powers:
        if power.wait_note != NONE and battle.note(cell, power.wait_note) > 0:
            waits[scenario.power_keys[power.number]] = battle.note(cell, power.wait_note)
        if power.uses_note != NONE and battle.note(cell, power.uses_note) > 0:
            uses[scenario.power_keys[power.number]] = battle.note(cell, power.uses_note)
    directions = scenario.geometry.tiling.directions
    more: dict[str, Any] = {
        "facing": None if kind.facing == NO_FACING else directions[facing_of(unit)],
        "wait": wait_of(unit),
        "steps": steps_of(unit),
        "moves": moves_of(unit),
        "acts": acts_of(unit),
        "used": unit & USED != 0,
        "finished": unit & FINISHED != 0,
        "statuses": statuses,
        "waits": waits,
        "uses": uses,
    }
    return {
        "seat": side_of(unit),
        "kind": scenario.unit_keys[kind.number],
        "health": health_of(unit),
        **{name: value for name, value in more.items() if value},
    }
