# mypyc: compiled
"""What befalls a unit, and what that sets off: statuses end at once, and abilities wait in line."""

from mypy_extensions import i64

from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.forms import NONE
from issen.games.skirmish.rules.holding import pay_for_kill
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.targets import has_power
from issen.games.skirmish.rules.tasks import REMOVE, TRIGGER, task
from issen.games.skirmish.rules.terms import ARRIVING, DYING, ENEMY_MOVING, KILLING, MOVING
from issen.games.skirmish.rules.units import (
    ONE_HEALTH,
    health_of,
    identity,
    side_of,
    with_wait,
)


def may_set_off(battle: Battle) -> bool:
    """Counts one more effect, unless the chain is at either of its bounds."""
    scenario = battle.scenario
    if battle.depth >= scenario.longest_chain or battle.effects >= scenario.most_effects:
        return False
    battle.effects += 1
    return True


def happen(battle: Battle, moment: i64, cell: i64, other: i64) -> None:
    scenario = battle.scenario
    if not has(scenario.watched, moment):
        return
    for status in range(len(scenario.marks)):
        mark = scenario.marks[status]
        if has(mark.ends, moment):
            end_status(battle, cell, status)
        if has(mark.ends_with_giver, moment):
            _end_gifts(battle, 0, cell, status)
            _end_gifts(battle, 1, cell, status)
    for power in battle.kind_at(cell).reactions:
        if has(power.when, moment) and has_power(battle, power, cell) and may_set_off(battle):
            battle.tasks.append(task(TRIGGER, power.number, cell, other, battle.depth + 1))


def happen_to_all(battle: Battle, moment: i64, side: i64, other: i64) -> None:
    if has(battle.scenario.watched, moment):
        army = battle.army(side)
        cell = army.first()
        while cell != NOWHERE:
            if health_of(battle.units[cell]) > 0:
                happen(battle, moment, cell, other)
            cell = army.after(cell)


def end_status(battle: Battle, cell: i64, status: i64) -> None:
    if battle.note(cell, status) != 0:
        battle.set_note(cell, status, 0)
        giver_note = battle.scenario.marks[status].giver_note
        if giver_note != NONE:
            battle.set_note(cell, giver_note, 0)
        battle.stirred = True
        battle.emit("status ends", cell, identity(battle.units[cell]), status, 0)


def _end_gifts(battle: Battle, side: i64, giver: i64, status: i64) -> None:
    army, giver_note = battle.army(side), battle.scenario.marks[status].giver_note
    cell = army.first()
    while cell != NOWHERE:
        if battle.note(cell, giver_note) == giver + 1:
            end_status(battle, cell, status)
        cell = army.after(cell)


def go(battle: Battle, event: str, origin: i64, cell: i64) -> None:
    """A unit moves of its own accord."""
    battle.emit(event, origin, identity(battle.units[origin]), cell, 0)
    battle.relocate(origin, cell)
    if battle.scenario.watched != 0:
        happen(battle, MOVING, cell, NOWHERE)
        happen_to_all(battle, ENEMY_MOVING, 1 - side_of(battle.units[cell]), cell)


def drive(battle: Battle, origin: i64, cell: i64, steps: i64) -> i64:
    """Pushes the unit on `cell` away from `origin`, or pulls it. Returns where it stops."""
    geometry, kind, end = battle.scenario.geometry, battle.kind_at(cell), cell
    way = geometry.direction(origin, cell, 1) if steps > 0 else geometry.direction(cell, origin, 1)
    for _ in range(i64(0) if origin == cell else greater(steps, -steps)):
        onward = geometry.step(end, way)
        if onward == NOWHERE or battle.units[onward] != 0 or not kind.may_stand(onward):
            break
        end = onward
    if end != cell:
        battle.emit("push", cell, identity(battle.units[cell]), end, 0)
        battle.relocate(cell, end)
    return end


def arrive(battle: Battle, event: str, side: i64, kind: Kind, cell: i64) -> None:
    battle.enlist(side, kind, cell)
    wait = battle.scenario.raised_wait - i64(not battle.in_turn(side))
    battle.units[cell] = with_wait(battle.units[cell], greater(0, wait))
    battle.emit(event, cell, identity(battle.units[cell]), 0, 0)
    happen(battle, ARRIVING, cell, NOWHERE)


def wound(battle: Battle, cell: i64, damage: i64) -> bool:
    """Whether that takes its last health. If so, the caller must let it `fall`."""
    unit = battle.units[cell]
    lost = lesser(damage, health_of(unit))
    if lost <= 0:
        return False
    battle.units[cell] = unit - lost * ONE_HEALTH
    battle.emit("wound", cell, identity(unit), lost, health_of(unit) - lost)
    return lost == health_of(unit)


def fall(battle: Battle, cell: i64, killer: i64) -> None:
    """A fallen unit lies on the board until all that concerns it has happened."""
    if battle.scenario.watched != 0:
        killer = NOWHERE if killer == NOWHERE or battle.units[killer] == 0 else killer
        happen(battle, DYING, cell, killer)
        if killer != NOWHERE and killer != cell:
            happen(battle, KILLING, killer, cell)
    if battle.is_awaited(cell):
        battle.tasks.append(task(REMOVE, 0, cell, NOWHERE, battle.depth))
    else:
        bury(battle, cell)


def bury(battle: Battle, cell: i64) -> None:
    battle.emit("fall", cell, identity(battle.units[cell]), 0, 0)
    pay_for_kill(battle, cell)
    battle.remove(cell)
    battle.quiet_turns = -1
