# mypyc: compiled
"""Who has won."""

from mypy_extensions import i64

from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.state import DRAW
from issen.games.skirmish.rules.battle import BOTH_WON, NOT_ENDED, Battle
from issen.games.skirmish.rules.conditions import fits
from issen.games.skirmish.rules.forms import Filter
from issen.games.skirmish.rules.holding import places_held
from issen.games.skirmish.rules.scenario import Goal
from issen.games.skirmish.rules.terms import (
    MORE_HEALTH,
    MORE_POINTS,
    MORE_SCORE,
    MORE_UNITS,
    NOBODY,
    THE_MOVER,
    THE_OTHER,
)
from issen.games.skirmish.rules.units import health_of


def has_more(battle: Battle, side: i64, sort: Filter, than: i64) -> bool:
    """Whether a side has more than so many units of a sort."""
    army = battle.army(side)
    if sort.plain and sort.kinds < 0:
        return army.size > than
    cell = army.first()
    while cell != NOWHERE and than >= 0:
        than -= i64(fits(battle, sort, cell, cell, side))
        cell = army.after(cell)
    return than < 0


def is_met(battle: Battle, goal: Goal) -> bool:
    """Whether all that it asks of the board is true just now."""
    side, doomed, kept = goal.side, goal.wipe_out, goal.keep
    if doomed is not None and has_more(battle, 1 - side, doomed, goal.leaving):
        return False
    if goal.places_needed > 0 and places_held(battle, goal.holding, side) < goal.places_needed:
        return False
    if battle.score(side) < goal.score or battle.points(side) < goal.points:
        return False
    return kept is None or has_more(battle, side, kept, 0)


def decide(battle: Battle, stuck: i64) -> None:
    """Ends the game if a side has won. `stuck` is a side that can do nothing, or -1."""
    battle.stirred = False
    first = second = NOT_ENDED
    for goal in battle.scenario.goals:
        if not is_met(battle, goal):
            if goal.turns > 0:
                battle.tallies[goal.tally] = 0
        elif goal.turns == 0 or battle.tallies[goal.tally] >= goal.turns:
            if goal.no_moves and stuck != 1 - goal.side:
                continue
            if goal.side == 0 and first == NOT_ENDED:
                first = goal.number
            elif goal.side == 1 and second == NOT_ENDED:
                second = goal.number
    if first != NOT_ENDED and second != NOT_ENDED:
        battle.winner = _favoured(battle, battle.scenario.both_win)
        battle.ending = (
            BOTH_WON if battle.winner == DRAW else first if battle.winner == 0 else second
        )
    elif first != NOT_ENDED or second != NOT_ENDED:
        battle.winner, battle.ending = i64(first == NOT_ENDED), greater(first, second)


def count_a_turn(battle: Battle, side: i64) -> None:
    """For the goals that must last."""
    for goal in battle.scenario.goals:
        if goal.turns > 0 and goal.side == side and is_met(battle, goal):
            battle.tallies[goal.tally] = lesser(battle.tallies[goal.tally] + 1, goal.turns)
            battle.stirred = True


def call_time(battle: Battle, ending: i64) -> None:
    battle.ending, battle.winner = ending, ahead_at_the_limit(battle)


def ahead_at_the_limit(battle: Battle) -> i64:
    for decider in battle.scenario.deciders:
        side = _favoured(battle, decider)
        if side != DRAW:
            return side
    return DRAW


def _favoured(battle: Battle, decider: i64) -> i64:
    if decider < MORE_SCORE:
        return decider
    if decider == NOBODY:
        return DRAW
    if decider == THE_MOVER or decider == THE_OTHER:
        return battle.side if decider == THE_MOVER else 1 - battle.side
    lead = _measure(battle, decider, 0) - _measure(battle, decider, 1)
    return i64(DRAW) if lead == 0 else i64(lead < 0)


def _measure(battle: Battle, decider: i64, side: i64) -> i64:
    army = battle.army(side)
    if decider == MORE_SCORE:
        return battle.score(side)
    if decider == MORE_POINTS:
        return battle.points(side)
    if decider == MORE_UNITS:
        return army.size
    total, cell = i64(0), army.first()
    while cell != NOWHERE:
        total += (
            health_of(battle.units[cell]) if decider == MORE_HEALTH else battle.kind_at(cell).price
        )
        cell = army.after(cell)
    return total
