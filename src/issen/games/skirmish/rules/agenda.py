# mypyc: compiled
"""Works through what an order or a turn has set off, first come first served."""

from mypy_extensions import i64

from issen.core.fast.bounds import lesser
from issen.core.fast.grid import NOWHERE
from issen.games.skirmish.rules.abilities import affect, trigger
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.fights import advance, strike
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE
from issen.games.skirmish.rules.happenings import bury
from issen.games.skirmish.rules.numbers import Encounter, Roll
from issen.games.skirmish.rules.targets import answer_of
from issen.games.skirmish.rules.tasks import (
    ADVANCE,
    ANSWER,
    EFFECT,
    EFFECT_ON_CELL,
    INITIATIVE,
    REMOVE,
    SPLASH,
    STRIKE,
    TRIGGER,
    depth_of,
    job_of,
    power_of,
    target_of,
    unit_of,
)
from issen.games.skirmish.rules.units import health_of


def work_through(battle: Battle, finder: Finder) -> bool:
    """False if it stops for dice."""
    battle.stirred = True
    while len(battle.tasks) > 0:
        if not attempt(battle, finder):
            return False
        battle.tray.clear()
    battle.effects = battle.depth = 0
    return True


def attempt(battle: Battle, finder: Finder) -> bool:
    """Plays the first task, or drops it if its units are gone. False if it lacks dice."""
    task: i64 = battle.tasks[0]
    job, cell, target = job_of(task), unit_of(task), target_of(task)
    battle.depth, battle.tray.read, battle.tray.missing = depth_of(task), 0, 0
    if job == INITIATIVE:
        return _roll_for_initiative(battle)
    alive = cell != NOWHERE and health_of(battle.units[cell]) > 0
    if cell != NOWHERE and target != NOWHERE:
        powers, standing = battle.scenario.powers, health_of(battle.units[target]) > 0
        if job == EFFECT or job == EFFECT_ON_CELL:
            return affect(battle, finder, powers[power_of(task)], cell, target)
        if (job == STRIKE or job == SPLASH) and standing:
            return strike(battle, finder, job, powers[power_of(task)], cell, target)
        if job == ANSWER and alive and standing:
            power = answer_of(battle, finder, cell, target)
            if power is not None:
                return strike(battle, finder, job, power, cell, target)
    battle.tasks.pop(0)
    if job == TRIGGER and cell != NOWHERE:
        trigger(battle, finder, battle.scenario.powers[power_of(task)], cell, target)
    elif job == REMOVE and cell != NOWHERE and not alive:
        bury(battle, cell)
    elif job == ADVANCE and alive:
        advance(battle, cell, target)
    return True


def _roll_for_initiative(battle: Battle) -> bool:
    first, second, tray = _best_roll(battle, 0), _best_roll(battle, 1), battle.tray
    pips = tray.total(first[0], first[1])
    against = tray.total(second[0], second[1]) if pips >= 0 else i64(-1)
    if against < 0:
        return False
    mine, theirs = pips + first[2], against + second[2]
    battle.emit("initiative", mine, theirs, 0, 0)
    if mine != theirs or first[0] + second[0] == 0:
        battle.leader = i64(theirs > mine)
        battle.tasks.pop(0)
    return True


def _best_roll(battle: Battle, side: i64) -> Roll:
    scenario, army = battle.scenario, battle.army(side)
    best = Encounter(battle, NONE, NOWHERE, NOWHERE, NOWHERE).roll(scenario.initiative_roll)
    cell = army.first()
    while cell != NOWHERE:
        roll = Encounter(battle, NONE, cell, cell, NOWHERE).roll(scenario.initiative_roll)
        if roll[0] * roll[1] + roll[2] > best[0] * best[1] + best[2]:
            best = roll
        cell = army.after(cell)
    return lesser(best[0], scenario.most_dice), best[1], best[2]
