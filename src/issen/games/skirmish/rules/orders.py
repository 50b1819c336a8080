# mypyc: compiled
"""Carries out a legal order, as far as the first die."""

from mypy_extensions import i64

from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.games.skirmish.rules.abilities import cast, pay_for, targets_of
from issen.games.skirmish.rules.battle import POINTS_TALLY, Battle
from issen.games.skirmish.rules.conditions import ban_on
from issen.games.skirmish.rules.fights import launch, strike_simply
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.happenings import arrive, go, happen
from issen.games.skirmish.rules.hindrances import FREE, to_act
from issen.games.skirmish.rules.moves import ATTACK, FACE, MOVE, NAMED_ATTACK, SPAWN, USE
from issen.games.skirmish.rules.targets import find_targets
from issen.games.skirmish.rules.terms import (
    ACTING,
    AS_A_MOVE,
    ATTACKING,
    AUTOMATIC,
    ENDS_MOVE,
    LAST,
    TO_MOVE_ON,
    TURNING,
)
from issen.games.skirmish.rules.units import (
    FINISHED,
    HALTED,
    ONE_ATTACK,
    ONE_USE,
    TURNED,
    USED,
    after_moves,
    after_steps,
    facing_of,
    identity,
    with_facing,
)


def carry_out(battle: Battle, finder: Finder, code: i64) -> None:
    verb, cell, scenario = verb_of(code), first_of(code), battle.scenario
    battle.orders += 1
    battle.ordered = battle.stirred = True
    if verb == MOVE:
        _move(battle, finder, cell, second_of(code))
    elif verb == ATTACK or verb == NAMED_ATTACK:
        _attack(battle, finder, attack_in(battle, finder, code), cell, second_of(code))
    elif verb == SPAWN:
        _raise(battle, first_of(code), second_of(code))
    elif verb == FACE:
        _face(battle, cell, second_of(code))
    else:
        power = scenario.powers[scenario.attack_count + second_of(code)]
        _use(battle, finder, power, cell, NOWHERE if verb == USE else third_of(code))


def attack_in(battle: Battle, finder: Finder, code: i64) -> Power:
    """The attack that a legal order means."""
    if verb_of(code) == NAMED_ATTACK:
        return battle.scenario.powers[third_of(code)]
    cell = first_of(code)
    attacks = battle.kind_at(cell).attacks
    for index in range(len(attacks) - 1):
        if to_act(battle, attacks[index], cell) == FREE:
            find_targets(battle, finder, attacks[index], cell, cell)
            if finder.holds(second_of(code)):
                return attacks[index]
    return attacks[len(attacks) - 1]


def _take_up(battle: Battle, cell: i64) -> i64:
    """The unit, counted among those that the turn uses."""
    unit = battle.units[cell]
    if unit & USED == 0:
        battle.units_used += 1
        if battle.scenario.one_at_a_time:
            finish_used(battle)
    return unit | USED


def finish_used(battle: Battle) -> None:
    army = battle.army(battle.side)
    cell = army.first()
    while cell != NOWHERE:
        if battle.units[cell] & USED != 0:
            battle.units[cell] |= FINISHED
        cell = army.after(cell)


def _move(battle: Battle, finder: Finder, cell: i64, target: i64) -> None:
    if battle.scenario.keeps_record:
        battle.actions += 1
        battle.units[cell] = _after_going(battle, finder, _take_up(battle, cell), cell, target)
    _turn_towards(battle, cell, target)
    go(battle, "move", cell, target)


def _after_going(battle: Battle, finder: Finder, unit: i64, cell: i64, target: i64) -> i64:
    scenario = battle.scenario
    if scenario.split_steps or scenario.remembers:
        finder.moves(battle, cell)
        unit = after_steps(unit, finder.cost(target) if finder.holds(target) else i64(1))
    stopped = i64(battle.kind_at(cell).ground[target]) & ENDS_MOVE != 0
    if stopped or ban_on(battle, TO_MOVE_ON, NONE, cell, target, NOWHERE) != NONE:
        unit |= HALTED
    return after_moves(unit, 1)


def _turn_towards(battle: Battle, cell: i64, target: i64) -> None:
    if battle.kind_at(cell).facing == AUTOMATIC and target != cell:
        scenario = battle.scenario
        _turn(battle, cell, scenario.geometry.direction(cell, target, scenario.facing_stride))


def _turn(battle: Battle, cell: i64, direction: i64) -> None:
    unit = battle.units[cell]
    if direction != facing_of(unit):
        battle.units[cell] = with_facing(unit, direction)
        battle.emit("face", cell, identity(unit), direction, 0)
        happen(battle, TURNING, cell, NOWHERE)


def _face(battle: Battle, cell: i64, direction: i64) -> None:
    unit, facing = _take_up(battle, cell) | TURNED, battle.kind_at(cell).facing
    if facing == AS_A_MOVE:
        battle.actions += 1
        unit = after_steps(after_moves(unit, 1), 1)
    battle.units[cell] = unit | FINISHED if facing == LAST else unit
    _turn(battle, cell, direction)


def _spend_an_act(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> None:
    if battle.scenario.keeps_record:
        unit = _take_up(battle, cell)
        if power.entering:
            unit = _after_going(battle, finder, unit, cell, target)
        if not power.free:
            battle.actions += 1
            battle.fighting = battle.fighting or not power.entering
            unit += ONE_ATTACK if power.is_attack else ONE_USE
        unit = after_steps(unit, power.steps)
        battle.units[cell] = unit | HALTED if power.ends_move else unit
    pay_for(battle, power, cell)


def _attack(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> None:
    battle.emit("attack", cell, identity(battle.units[cell]), power.number, target)
    _spend_an_act(battle, finder, power, cell, target)
    _turn_towards(battle, cell, target)
    if power.simple:
        strike_simply(battle, power, cell, target)
        return
    launch(battle, finder, power, cell, target)
    happen(battle, ACTING, cell, NOWHERE)
    happen(battle, ATTACKING, cell, target if battle.units[target] != 0 else NOWHERE)


def _use(battle: Battle, finder: Finder, power: Power, cell: i64, target: i64) -> None:
    battle.emit("use", cell, identity(battle.units[cell]), power.number, target)
    targets = (
        targets_of(battle, finder, power, cell, NOWHERE) if target == NOWHERE else [int(target)]
    )
    _spend_an_act(battle, finder, power, cell, target)
    cast(battle, power, cell, targets)
    happen(battle, ACTING, cell, NOWHERE)


def _raise(battle: Battle, kind_number: i64, cell: i64) -> None:
    scenario = battle.scenario
    kind = scenario.kinds[kind_number]
    battle.tallies[POINTS_TALLY + battle.side] -= kind.price
    arrive(battle, "spawn", battle.side, kind, cell)
    if not scenario.raising_is_free and scenario.keeps_record:
        battle.actions += 1
        battle.units[cell] = _take_up(battle, cell)
