# mypyc: compiled
"""Whether a rule's conditions hold.

A unit is given as `cell`, where it is, and `at`, where it is asked about. They differ on the way of
a move, and when a bot or a preview weighs one.
"""

from mypy_extensions import i64

from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.forms import NONE, Condition, Crowd, Filter, Modifier, Reach, within
from issen.games.skirmish.rules.terms import ENEMIES, FRIENDS
from issen.games.skirmish.rules.units import (
    acts_of,
    attacks_of,
    facing_of,
    health_of,
    kind_of,
    moves_of,
    side_of,
    steps_of,
)


def is_among(sides: i64, unit: i64, side: i64) -> bool:
    """Whether a unit is one of those friends or enemies, as a side sees it."""
    return sides & (FRIENDS if side_of(unit) == side else ENEMIES) != 0


def fits(battle: Battle, sort: Filter, cell: i64, at: i64, side: i64) -> bool:
    """`side` is who asks. An empty cell can fit a filter that asks only where it is."""
    unit = battle.units[cell]
    if unit == 0:
        return not sort.needs_unit and _lies_well(battle, sort, cell, at, side)
    if not (has(sort.kinds, kind_of(unit)) and is_among(sort.sides, unit, side)):
        return False
    if sort.plain:
        return True
    if sort.statuses | sort.lacks != 0:
        statuses = battle.statuses(cell)
        if statuses & sort.lacks != 0 or (sort.statuses != 0 and statuses & sort.statuses == 0):
            return False
    # A unit that is asked about elsewhere has moved there.
    moves = moves_of(unit) + i64(at != cell)
    steps = steps_of(unit) + battle.scenario.geometry.distance(cell, at)
    return (
        has(sort.owners, side_of(unit))
        and within(sort.health, health_of(unit))
        and within(sort.wounds, battle.kind_at(cell).health - health_of(unit))
        and within(sort.moves, moves)
        and within(sort.steps, steps)
        and within(sort.attacks, attacks_of(unit))
        and within(sort.acts, acts_of(unit))
        and _lies_well(battle, sort, cell, at, side_of(unit))
    )


def _lies_well(battle: Battle, sort: Filter, cell: i64, at: i64, side: i64) -> bool:
    if len(sort.places) > 0 and sort.places[2 * at + side] == 0:
        return False
    for crowd in sort.near:
        if not within(crowd.count, count_around(battle, crowd, cell, at, side)):
            return False
    return True


def heading(battle: Battle, reach: Reach, unit: i64, side: i64) -> i64:
    """Which way a pattern is turned. Without a facing, a unit's heading is its side's."""
    scenario = battle.scenario
    if reach.by_facing and unit != 0 and scenario.kinds[kind_of(unit)].facing != 0:
        return 2 + facing_of(unit)
    return side


def count_around(battle: Battle, crowd: Crowd, cell: i64, at: i64, side: i64) -> i64:
    """The other living units of a sort."""
    reach, geometry, unit = crowd.reach, battle.scenario.geometry, battle.units[cell]
    least, most = reach.least[kind_of(unit) + 1], reach.most[kind_of(unit) + 1]
    count: i64 = 0
    if reach.by_distance and most > 2:
        for owner in range(2):
            army = battle.army(owner)
            other = army.first()
            while other != NOWHERE:
                if least <= geometry.distance(at, other) <= most:
                    count += i64(_counts(battle, crowd, cell, at, other, side))
                other = army.after(other)
        return count
    way = heading(battle, reach, unit, side)
    for index in range(reach.starts[way], reach.starts[way + 1]):
        if least <= reach.lengths[index] <= most:
            other = geometry.shifted(at, reach.shifts[index])
            count += i64(other != NOWHERE and _counts(battle, crowd, cell, at, other, side))
    return count


def _counts(battle: Battle, crowd: Crowd, cell: i64, at: i64, other: i64, side: i64) -> bool:
    if other == cell or health_of(battle.units[other]) == 0:
        return False
    if not fits(battle, crowd.sort, other, other, side):
        return False
    return not crowd.reach.sight or sees(battle, crowd.reach, side, at, other)


def sees(battle: Battle, reach: Reach, side: i64, at: i64, target: i64) -> bool:
    scenario = battle.scenario
    friends = scenario.nowhere if reach.through & FRIENDS else battle.army(side)
    enemies = scenario.nowhere if reach.through & ENEMIES else battle.army(1 - side)
    if scenario.sight_from_corners:
        return scenario.geometry.sees_from_a_corner(at, target, scenario.walls, friends, enemies)
    return scenario.geometry.sees(at, target, scenario.walls, friends, enemies)


def unit_fits(battle: Battle, condition: Condition, cell: i64, at: i64) -> bool:
    sort = condition.unit
    return sort is None or fits(battle, sort, cell, at, side_of(battle.units[cell]))


def target_fits(battle: Battle, condition: Condition, cell: i64, at: i64, target: i64) -> bool:
    if not condition.about_target:
        return True
    if target == NOWHERE:
        return False
    side, sort, geometry = side_of(battle.units[cell]), condition.target, battle.scenario.geometry
    if sort is not None and not fits(battle, sort, target, target, side):
        return False
    if not within(condition.distance, geometry.distance(at, target)):
        return False
    if condition.aspects >= 0:
        aspect = geometry.aspect(target, facing_of(battle.units[target]), at)
        if battle.units[target] == 0 or not has(condition.aspects, aspect):
            return False
    if not condition.asks_beyond:
        return True
    beyond = geometry.step(target, geometry.direction(at, target, 1))
    if beyond == NOWHERE:
        return condition.beyond_edge
    vacant = battle.units[beyond] == 0 or beyond == cell
    sort = condition.beyond_empty if vacant else condition.beyond_unit
    return sort is not None and fits(battle, sort, beyond, beyond, side)


def applies(battle: Battle, rule: Modifier, power: i64, cell: i64, at: i64, target: i64) -> bool:
    if len(rule.powers) > 0 and (power == NONE or rule.powers[power] == 0):
        return False
    condition = rule.condition
    return unit_fits(battle, condition, cell, at) and target_fits(
        battle, condition, cell, at, target
    )


def ban_on(battle: Battle, deed: i64, power: i64, cell: i64, at: i64, target: i64) -> i64:
    """The number of a modifier that forbids a deed, or `NONE`.

    Without a target it tries the bans that ask for none, and with one it tries only the others.
    """
    if has(battle.scenario.banned, deed):
        for rule in battle.scenario.bans[deed]:
            fitting = rule.condition.about_target == (target != NOWHERE)
            if fitting and applies(battle, rule, power, cell, at, target):
                return rule.number
    return NONE
