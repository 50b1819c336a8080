# mypyc: compiled
"""The fourth form at work: an ability finds its targets, and has its effects on each."""

from mypy_extensions import i64

from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import first, rest
from issen.games.skirmish.rules.battle import FOR_EVER, POINTS_TALLY, Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.conditions import is_among, target_fits, unit_fits
from issen.games.skirmish.rules.fights import launch
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.happenings import (
    arrive,
    drive,
    end_status,
    fall,
    go,
    may_set_off,
    wound,
)
from issen.games.skirmish.rules.holding import gain
from issen.games.skirmish.rules.targets import find_range, suits
from issen.games.skirmish.rules.tasks import EFFECT, EFFECT_ON_CELL, TRIGGER, task
from issen.games.skirmish.rules.terms import (
    ALL,
    DAMAGE,
    EMPTY_CELL,
    HEAL,
    NEEDS,
    OTHER,
    POINTS,
    PUSH,
    ROLL,
    SCORE,
    SELF,
)
from issen.games.skirmish.rules.units import (
    FINISHED,
    health_of,
    identity,
    rested,
    side_of,
    with_facing,
    with_health,
    with_kind,
    with_side,
)


def is_ready(battle: Battle, power: Power, cell: i64) -> bool:
    """Whether its wait is over, and it has a use left."""
    if power.wait_note != NONE and battle.note(cell, power.wait_note) > 0:
        return False
    return power.uses_note == NONE or battle.note(cell, power.uses_note) < power.uses


def pay_for(battle: Battle, power: Power, cell: i64) -> None:
    side = side_of(battle.units[cell])
    if power.cost != 0:
        battle.tallies[POINTS_TALLY + side] -= power.cost
    if power.wait_note != NONE:
        # Waits count down as the owner's turns end, the present one too.
        battle.set_note(cell, power.wait_note, power.wait + i64(battle.in_turn(side)))
    if power.uses_note != NONE:
        battle.set_note(cell, power.uses_note, battle.note(cell, power.uses_note) + 1)


def targets_of(battle: Battle, finder: Finder, power: Power, cell: i64, other: i64) -> list[int]:
    """Whom an ability reaches where nobody chooses. Of empty cells, it takes the first."""
    found: list[int] = []
    if power.aim == SELF:
        if target_fits(battle, power.condition, cell, cell, cell if other == NOWHERE else other):
            found.append(cell)
    elif power.aim == OTHER:
        if other != NOWHERE and _suits_other(battle, finder, power, cell, other):
            found.append(other)
    else:
        find_range(battle, finder, power, cell, cell)
        for index in range(finder.count):
            if suits(battle, power, cell, cell, finder.cells[index]):
                found.append(finder.cells[index])
                if power.aim != ALL:
                    break
    return found


def _suits_other(battle: Battle, finder: Finder, power: Power, cell: i64, other: i64) -> bool:
    """Unlike any other target, it may have just fallen."""
    if len(power.range) > 0:
        find_range(battle, finder, power, cell, cell)
        if not finder.holds(other):
            return False
    friendly_enough = is_among(power.sides, battle.units[other], side_of(battle.units[cell]))
    return friendly_enough and target_fits(battle, power.condition, cell, cell, other)


def trigger(battle: Battle, finder: Finder, power: Power, cell: i64, other: i64) -> None:
    """An ability that happens by itself. It is paid for only if it finds a target."""
    if not (is_ready(battle, power, cell) and unit_fits(battle, power.condition, cell, cell)):
        return
    if battle.points(side_of(battle.units[cell])) >= power.cost:
        targets = targets_of(battle, finder, power, cell, other)
        if len(targets) > 0:
            battle.emit("trigger", cell, identity(battle.units[cell]), power.number, 0)
            pay_for(battle, power, cell)
            cast(battle, power, cell, targets)


def cast(battle: Battle, power: Power, cell: i64, targets: list[int]) -> None:
    """Puts an effect on each target at the head of the line, and after them what follows."""
    job, place = EFFECT_ON_CELL if power.aim == EMPTY_CELL else EFFECT, i64(0)
    for target in targets:
        if place == 0 or battle.effects < battle.scenario.most_effects:
            battle.effects += i64(place > 0)
            battle.tasks.insert(place, task(job, power.number, cell, target, battle.depth))
            place += 1
    if power.then != NONE and may_set_off(battle):
        other = i64(targets[0]) if len(targets) == 1 and job == EFFECT else NOWHERE
        battle.tasks.insert(place, task(TRIGGER, power.then, cell, other, battle.depth + 1))


def affect(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> bool:
    """Plays the task at the head of the line. False, with nothing changed, if it lacks dice."""
    sums = Blow(battle, power, cell, cell, target)
    chance = _rolled(battle, sums, ROLL)
    works = not power.amounts[ROLL].given or chance >= sums.number(NEEDS)
    healing = _rolled(battle, sums, HEAL) if works and battle.tray.missing == 0 else i64(0)
    damage = _rolled(battle, sums, DAMAGE) if works and battle.tray.missing == 0 else i64(0)
    if battle.tray.missing > 0:
        return False
    battle.tasks.pop(0)
    if power.amounts[ROLL].given:
        battle.emit("chance", chance, sums.number(NEEDS), i64(works), 0)
    if not works:
        return True
    side, steps = side_of(battle.units[cell]), sums.number(PUSH)
    if power.amounts[POINTS].given:
        gain(battle, side, sums.number(POINTS), False, -1)
    if power.amounts[SCORE].given:
        gain(battle, side, sums.number(SCORE), True, -1)
    if power.aim == EMPTY_CELL:
        _affect_cell(battle, power, cell, target)
        return True
    _change_statuses(battle, power, cell, target)
    _transform(battle, power, side, target)
    _heal(battle, target, healing)
    if wound(battle, target, damage):
        fall(battle, target, cell)
    elif health_of(battle.units[target]) > 0:
        _shove_and_fight(battle, finder, power, cell, target, steps)
    return True


def _rolled(battle: Battle, sums: Blow, number: i64) -> i64:
    figure = sums.figure(number)
    return sums.total(figure, battle.tray.total(sums.handful(figure, 1), figure[1]))


def _affect_cell(battle: Battle, power: Power, cell: i64, target: i64) -> None:
    side = side_of(battle.units[cell])
    if battle.units[target] != 0:
        return
    if power.summon != NONE:
        kind = battle.scenario.kinds[power.summon]
        if battle.has_room(side, kind):
            arrive(battle, "summon", side, kind, target)
    elif power.go and health_of(battle.units[cell]) > 0:
        go(battle, "move", cell, target)


def _change_statuses(battle: Battle, power: Power, cell: i64, target: i64) -> None:
    statuses = power.removes
    while statuses != 0:
        end_status(battle, target, first(statuses))
        statuses = rest(statuses)
    statuses, turns = power.gives, power.lasts if power.lasts > 0 else FOR_EVER
    while statuses != 0:
        status, statuses = first(statuses), rest(statuses)
        battle.set_note(target, status, greater(turns, battle.note(target, status)))
        giver_note = battle.scenario.marks[status].giver_note
        if giver_note != NONE:
            battle.set_note(target, giver_note, cell + 1)
        battle.emit("status", target, identity(battle.units[target]), status, power.lasts)


def _transform(battle: Battle, power: Power, side: i64, target: i64) -> None:
    scenario, unit = battle.scenario, battle.units[target]
    if power.turn_into != NONE:
        kind = scenario.kinds[power.turn_into]
        health = lesser(health_of(unit), kind.health) if power.keeps_health else kind.health
        battle.emit("change", target, identity(unit), kind.number, health)
        unit = with_health(with_kind(unit, kind.number), health)
        if kind.facing == 0:
            unit = with_facing(unit, scenario.levies[side_of(unit)].facing)
        battle.units[target] = unit
    if power.convert and side_of(unit) != side and battle.army(side).size < scenario.most_units:
        battle.emit("convert", target, identity(unit), 0, 0)
        unit = with_facing(
            with_side(rested(battle.lift(target)), side), scenario.levies[side].facing
        )
        battle.put(target, unit | FINISHED if battle.in_turn(side) else unit)


def _heal(battle: Battle, cell: i64, healing: i64) -> None:
    unit = battle.units[cell]
    health = lesser(health_of(unit) + healing, battle.kind_at(cell).health)
    if health > health_of(unit):
        battle.units[cell] = with_health(unit, health)
        battle.emit("heal", cell, identity(unit), health - health_of(unit), health)


def _shove_and_fight(
    battle: Battle, finder: Finder, power: Power, cell: i64, target: i64, steps: i64
) -> None:
    if steps != 0:
        target = drive(battle, cell, target, steps)
    fitting = battle.kind_at(cell).may_stand(target) and battle.kind_at(target).may_stand(cell)
    if power.go and fitting and target != cell and health_of(battle.units[cell]) > 0:
        go(battle, "swap", cell, target)
        cell, target = target, cell
    if power.fight != NONE:
        launch(battle, finder, battle.scenario.powers[power.fight], cell, target)
