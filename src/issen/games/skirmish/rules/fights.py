# mypyc: compiled
"""Attacks: from the order to the last of its consequences."""

from mypy_extensions import i64

from issen.core.fast.bounds import greater
from issen.core.fast.grid import NOWHERE
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.happenings import (
    bury,
    drive,
    fall,
    go,
    happen,
    may_set_off,
    wound,
)
from issen.games.skirmish.rules.targets import answer_of, victims
from issen.games.skirmish.rules.tasks import ADVANCE, ANSWER, SPLASH, STRIKE, task
from issen.games.skirmish.rules.terms import (
    AFTER,
    AT_ONCE,
    BEING_HIT,
    CRUSH,
    HITTING,
    PUSH,
    TOTALS,
)
from issen.games.skirmish.rules.units import health_of, identity


def launch(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> None:
    """Puts a strike on each victim at the head of the line."""
    place: i64 = 0
    for victim in victims(battle, finder, power, cell, target):
        if victim == target or may_set_off(battle):
            job = STRIKE if victim == target else SPLASH
            battle.tasks.insert(place, task(job, power.number, cell, victim, battle.depth))
            place += 1


def strike_simply(battle: Battle, power: Power, cell: i64, target: i64) -> None:
    """What `launch` comes to for a `simple` attack."""
    battle.emit("strike", cell, power.number, target, 1)
    battle.quiet_turns = -1
    slain, perished = wound(battle, target, power.damage), wound(battle, cell, power.recoil)
    if slain:
        bury(battle, target)
    if perished:
        bury(battle, cell)
    elif slain and power.advance:
        advance(battle, cell, target)


def strike(battle: Battle, finder: Finder, job: i64, power: Power, cell: i64, target: i64) -> bool:
    """Plays the task at the head of the line. False, with nothing changed, if it lacks dice."""
    blow = Blow(battle, power, cell, cell, target)
    blow.encounter.striking_back = job == ANSWER
    if not blow.settle(battle.tray):
        return False
    answer = power.strike_back if job == STRIKE else i64(0)
    counter = counter_blow(battle, finder, target, cell) if answer == AT_ONCE else None
    if counter is not None and not counter.settle(battle.tray):
        return False
    battle.tasks.pop(0)
    steps, crush = blow.number(PUSH) if blow.hits > 0 else i64(0), blow.number(CRUSH)
    alive, victim = health_of(battle.units[cell]) > 0, target

    _land(battle, blow, "strike back" if job == ANSWER else "strike", job != SPLASH)
    if counter is not None:
        _land(battle, counter, "strike back", True)
    if steps != 0 and health_of(battle.units[target]) > 0 and target != cell:
        victim = drive(battle, cell, target, steps)
        if battle.scenario.geometry.distance(target, victim) < greater(steps, -steps):
            wound(battle, victim, crush)

    if health_of(battle.units[victim]) == 0:
        fall(battle, victim, cell)
    if alive and cell != victim and health_of(battle.units[cell]) == 0:
        fall(battle, cell, victim)
    if health_of(battle.units[cell]) > 0 and job == STRIKE:
        if answer == AFTER and health_of(battle.units[victim]) > 0:
            battle.tasks.append(task(ANSWER, 0, victim, cell, battle.depth))
        if power.advance:
            battle.tasks.append(task(ADVANCE, 0, cell, target, battle.depth))
    return True


def counter_blow(battle: Battle, finder: Finder, cell: i64, attacker: i64) -> Blow | None:
    power = answer_of(battle, finder, cell, attacker)
    if power is None:
        return None
    blow = Blow(battle, power, cell, cell, attacker)
    blow.encounter.striking_back = True
    return blow


def _land(battle: Battle, blow: Blow, event: str, recoils: bool) -> None:
    """The two who fight are left to the caller to `fall`, since both may."""
    cell, target = blow.encounter.cell, blow.encounter.target
    if blow.is_contested():
        if blow.power.compare == TOTALS:
            battle.emit("totals", blow.attack, blow.defence, blow.wins, blow.losses)
        else:
            battle.emit("dice", blow.defence, 0, blow.wins, blow.losses)
    if blow.hits < blow.wins:
        battle.emit("saved", target, identity(battle.units[target]), blow.wins - blow.hits, 0)
    battle.emit(event, cell, blow.power.number, target, blow.hits)
    victim = guardian_of(battle, target)
    slain = wound(battle, victim, blow.damage)
    if recoils:
        wound(battle, cell, blow.own_damage)
    if blow.hits > 0:
        battle.quiet_turns = -1
        happen(battle, HITTING, cell, target)
        happen(battle, BEING_HIT, target, cell)
    if slain and victim != target and victim != cell:
        fall(battle, victim, cell)


def guardian_of(battle: Battle, cell: i64) -> i64:
    """Who suffers the damage of a hit on a unit: usually itself."""
    for mark in battle.scenario.marks:
        giver = battle.note(cell, mark.giver_note) - 1 if mark.giver_takes_damage else NOWHERE
        if giver != NOWHERE and health_of(battle.units[giver]) > 0:
            return giver
    return cell


def advance(battle: Battle, cell: i64, target: i64) -> None:
    if battle.units[target] == 0 and battle.kind_at(cell).may_stand(target):
        go(battle, "advance", cell, target)
