# mypyc: compiled
"""The sequence of play: initiative, a turn's opening, its orders, and its close."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has, only
from issen.core.state import CHANCE, OVER
from issen.games.skirmish.rules.agenda import work_through
from issen.games.skirmish.rules.battle import (
    AT_THE_LIMIT,
    CLOSING,
    FOR_EVER,
    NOT_ENDED,
    OPENING,
    ORDERING,
    ROLLING,
    TOO_QUIET,
    Battle,
)
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.happenings import end_status, happen_to_all
from issen.games.skirmish.rules.holding import collect
from issen.games.skirmish.rules.legal import can_order
from issen.games.skirmish.rules.numbers import worth
from issen.games.skirmish.rules.orders import finish_used
from issen.games.skirmish.rules.tasks import INITIATIVE, task
from issen.games.skirmish.rules.terms import (
    ARRIVING,
    ENEMY_TURN_END,
    ENEMY_TURN_START,
    ROLL_EACH_ROUND,
    ROLL_ONCE,
    TURN_END,
    TURN_START,
)
from issen.games.skirmish.rules.units import acts_of, moves_of, rested, wait_of, with_wait
from issen.games.skirmish.rules.victory import call_time, count_a_turn, decide

_MOST_SKIPPED: Final[i64] = 4
"""After this many empty turns in a row, a side must say `end`, so that one move stays short."""
_BOTH_SIDES: Final[i64] = 3


def carry_on(battle: Battle, finder: Finder) -> i64:
    """Plays all that is automatic. Returns who must move then: a side, `CHANCE` or `OVER`."""
    scenario, skipped = battle.scenario, i64(0)
    while battle.ending == NOT_ENDED:
        if len(battle.tasks) > 0 and not work_through(battle, finder):
            return CHANCE
        if battle.stirred:
            decide(battle, -1)
        elif battle.stage == ORDERING:
            if not scenario.ends_itself or (not scenario.one_order and can_order(battle, finder)):
                return battle.side
            close_turn(battle)
        elif battle.stage == CLOSING:
            _finish_turn(battle)
        elif battle.stage == ROLLING:
            _open_turn(battle, battle.leader)
        else:
            battle.stage = ORDERING
            if not (scenario.ends_itself or scenario.stalemate_wins) or can_order(battle, finder):
                return battle.side
            if scenario.stalemate_wins and battle.orders == 0:
                decide(battle, battle.side)
            if battle.ending == NOT_ENDED:
                if not scenario.ends_itself or skipped == _MOST_SKIPPED:
                    return battle.side
                skipped += 1
                battle.emit("idle", battle.side, 0, 0, 0)
                close_turn(battle)
    return OVER


def begin_battle(battle: Battle) -> None:
    battle.done, battle.stirred = 0, True
    battle.side = battle.leader = i64(battle.scenario.initiative == 1)
    happen_to_all(battle, ARRIVING, 0, NOWHERE)
    happen_to_all(battle, ARRIVING, 1, NOWHERE)
    _begin_round(battle, battle.scenario.initiative >= ROLL_ONCE)


def _begin_round(battle: Battle, roll: bool) -> None:
    battle.stage = ROLLING
    if roll:
        battle.tasks.append(task(INITIATIVE, 0, NOWHERE, NOWHERE, 0))


def _hand_to(battle: Battle, side: i64) -> None:
    battle.side, battle.stage = side, OPENING


def _open_turn(battle: Battle, side: i64) -> None:
    _hand_to(battle, side)
    battle.emit("turn", side, battle.round, 0, 0)
    _wake(battle, side)
    if battle.scenario.alternate:
        _wake(battle, 1 - side)


def _wake(battle: Battle, side: i64) -> None:
    scenario = battle.scenario
    if scenario.remembers or len(scenario.marks) > 0:
        army = battle.army(side)
        cell = army.first()
        while cell != NOWHERE:
            battle.units[cell] = rested(battle.units[cell])
            _fade(battle, cell, True)
            cell = army.after(cell)
        battle.stirred = True
    collect(battle, side, True)
    happen_to_all(battle, TURN_START, side, NOWHERE)
    happen_to_all(battle, ENEMY_TURN_START, 1 - side, NOWHERE)


def _fade(battle: Battle, cell: i64, at_start: bool) -> None:
    marks = battle.scenario.marks
    for status in range(len(marks)):
        turns = battle.note(cell, status)
        if 0 < turns < FOR_EVER and marks[status].fades_at_start == at_start:
            if turns == 1:
                end_status(battle, cell, status)
            else:
                battle.set_note(cell, status, turns - 1)


def close_turn(battle: Battle) -> None:
    """In an alternating round, play only changes hands, until both sides have passed."""
    side, ordered = battle.side, battle.ordered
    battle.actions = battle.units_used = 0
    battle.ordered = battle.fighting = False
    if battle.scenario.alternate:
        finish_used(battle)
        if not ordered:
            battle.done |= only(side)
        if battle.done != _BOTH_SIDES:
            battle.turn += 1
            _hand_to(battle, side if has(battle.done, 1 - side) else 1 - side)
            return
    battle.stage, battle.orders, battle.done = CLOSING, 0, 0
    for each in range(2 if battle.scenario.watched != 0 else 0):
        if battle.in_turn(side ^ each):
            happen_to_all(battle, TURN_END, side ^ each, NOWHERE)
            happen_to_all(battle, ENEMY_TURN_END, 1 - (side ^ each), NOWHERE)


def _finish_turn(battle: Battle) -> None:
    scenario, side = battle.scenario, battle.side
    _rest(battle, side)
    if scenario.alternate:
        _rest(battle, 1 - side)
    battle.turn += 1
    # A hit sets this to -1, so that its own turn does not count.
    battle.quiet_turns = lesser(battle.quiet_turns + 1, scenario.quiet_turns)
    round_is_over = side != battle.leader or scenario.alternate
    if battle.stirred:
        decide(battle, -1)
    if battle.ending != NOT_ENDED:
        return
    if round_is_over and battle.round == scenario.rounds:
        call_time(battle, AT_THE_LIMIT)
    elif battle.quiet_turns == scenario.quiet_turns > 0:
        call_time(battle, TOO_QUIET)
    elif round_is_over:
        battle.round += 1
        _begin_round(battle, scenario.initiative == ROLL_EACH_ROUND)
    else:
        _open_turn(battle, 1 - side)


def _rest(battle: Battle, side: i64) -> None:
    scenario, army = battle.scenario, battle.army(side)
    collect(battle, side, False)
    cell = army.first() if scenario.keeps_record else NOWHERE
    while cell != NOWHERE:
        unit, wait = battle.units[cell], i64(0)
        if moves_of(unit) > 0:
            wait += worth(battle, scenario.wait_after_move, cell)
        if acts_of(unit) > 0:
            wait += worth(battle, scenario.wait_after_act, cell)
        unit = with_wait(unit, greater(greater(0, wait), wait_of(unit) - 1))
        battle.units[cell] = unit if scenario.remembers else rested(unit)
        _fade(battle, cell, False)
        for note in scenario.wait_notes:
            battle.set_note(cell, note, greater(0, battle.note(cell, note) - 1))
        cell = army.after(cell)
    count_a_turn(battle, side)
