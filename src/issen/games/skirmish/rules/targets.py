# mypyc: compiled
"""Whom an attack or an ability may be aimed at."""

from mypy_extensions import i64

from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import ban_on, is_among, target_fits, unit_fits
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.terms import ANY_CELL, EMPTY_CELL, TO_ATTACK, TO_STRIKE_BACK, TO_USE
from issen.games.skirmish.rules.units import health_of, kind_of, side_of


def has_power(battle: Battle, power: Power, cell: i64) -> bool:
    if has(power.kinds, kind_of(battle.units[cell])):
        return True
    return battle.statuses(cell) & power.granted_by != 0


def find_range(battle: Battle, finder: Finder, power: Power, cell: i64, at: i64) -> None:
    """The cells in range that could hold a target."""
    if len(power.range) == 0:
        finder.moves(battle, cell)
    else:
        units_only = power.aim != EMPTY_CELL and power.aim != ANY_CELL
        finder.ranges(battle, power.range, power.number, cell, at, units_only)


def suits(battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> bool:
    """Whether a power may be aimed at what is on a cell, if that is in range."""
    unit, side = battle.units[target], side_of(battle.units[cell])
    if power.aim == EMPTY_CELL:
        kind = battle.kind_at(cell) if power.summon == NONE else battle.scenario.kinds[power.summon]
        if unit != 0 or not kind.may_stand(target):
            return False
    elif power.aim != ANY_CELL and (health_of(unit) == 0 or not is_among(power.sides, unit, side)):
        return False
    return target_fits(battle, power.condition, cell, at, target)


def may_aim(battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> bool:
    """The same for an order, which can be forbidden."""
    if not suits(battle, power, cell, at, target):
        return False
    if power.entering and not battle.kind_at(cell).may_stand(target):
        return False
    deed = TO_ATTACK if power.is_attack else TO_USE
    return ban_on(battle, deed, power.number, cell, at, target) == NONE


def find_targets(battle: Battle, finder: Finder, power: Power, cell: i64, at: i64) -> None:
    """Leaves the finder with the cells at which a unit may be ordered to aim."""
    find_range(battle, finder, power, cell, at)
    kept: i64 = 0
    for index in range(finder.count):
        target = finder.cells[index]
        if may_aim(battle, power, cell, at, target):
            finder.cells[kept] = target
            kept += 1
        else:
            finder.drop(target)
    finder.count = kept


def victims(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> list[int]:
    """The units that an attack strikes, its target first."""
    side, struck = side_of(battle.units[cell]), list[int]()
    finder.ranges(battle, power.area, NONE, cell, target, True)
    for index in range(-1, finder.count):
        victim = target if index < 0 else finder.cells[index]
        unit = battle.units[victim]
        spared = power.spares_friends and side_of(unit) == side
        if health_of(unit) > 0 and (index < 0 or victim != target) and not spared:
            struck.append(victim)
    return struck


def answer_of(battle: Battle, finder: Finder, cell: i64, attacker: i64) -> Power | None:
    """The attack with which a unit strikes back. It costs nothing, and need not be ready."""
    if side_of(battle.units[cell]) == side_of(battle.units[attacker]):
        return None
    for power in battle.kind_at(cell).attacks:
        if (
            unit_fits(battle, power.condition, cell, cell)
            and suits(battle, power, cell, cell, attacker)
            and ban_on(battle, TO_STRIKE_BACK, power.number, cell, cell, NOWHERE) == NONE
            and ban_on(battle, TO_STRIKE_BACK, power.number, cell, cell, attacker) == NONE
        ):
            find_range(battle, finder, power, cell, cell)
            if finder.holds(attacker):
                return power
    return None
