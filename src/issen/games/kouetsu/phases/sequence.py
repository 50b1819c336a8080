# mypyc: compiled
"""The sequence of play: which phase comes next, what may be played in it, and what that does."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.moves import Moves
from issen.games.kouetsu import setup as verbs
from issen.games.kouetsu import war as waits
from issen.games.kouetsu.phases import (
    betrayal,
    combat,
    control,
    homecoming,
    initiative,
    march,
    upkeep,
)
from issen.games.kouetsu.sets import only
from issen.games.kouetsu.setup import Order, Setup
from issen.games.kouetsu.war import War

INITIATIVE: Final[i64] = 1
BETRAYAL: Final[i64] = 2
MARCH: Final[i64] = 3
COMBAT: Final[i64] = 4
CONTROL: Final[i64] = 5
OVERALL_GENERALS_RETURN: Final[i64] = 6
RECRUIT: Final[i64] = 7
REGULAR_GENERALS_RETURN: Final[i64] = 8
NEW_GENERALS: Final[i64] = 9
VICTORY_POINTS: Final[i64] = 10

PHASE_NAMES: Final = (
    "set-up",
    "initiative",
    "betrayal",
    "march",
    "combat",
    "control",
    "overall generals return",
    "recruit",
    "regular generals return",
    "new generals",
    "victory points",
)


def set_up(setup: Setup) -> War:
    war = War(setup)
    war.lay_out()
    upkeep.new_generals(war, 1)
    _carry_on(war)
    return war


def _carry_on(war: War) -> None:
    """Begins phase after phase, until one needs a choice or a roll."""
    while war.waits_for == waits.NOTHING:
        phase = INITIATIVE if war.phase == VICTORY_POINTS else war.phase + 1
        war.phase = phase
        if phase == INITIATIVE:
            initiative.begin(war)
        elif phase == BETRAYAL:
            betrayal.begin(war)
        elif phase == MARCH:
            march.begin(war)
        elif phase == COMBAT:
            combat.begin(war)
        elif phase == CONTROL:
            control.begin(war)
        elif phase == OVERALL_GENERALS_RETURN:
            homecoming.overall_generals_return(war)
        elif phase == RECRUIT:
            upkeep.recruit(war)
        elif phase == REGULAR_GENERALS_RETURN:
            homecoming.regular_generals_return(war)
        elif phase == NEW_GENERALS:
            upkeep.new_generals(war, war.turn + 1)
        else:
            upkeep.victory_points(war)


def list_moves(war: War, out: Moves) -> None:
    awaited = war.waits_for
    if awaited <= waits.CONTROL_ROLL:
        for code in range(6):
            out.add(code)
    elif awaited == waits.TARGET:
        betrayal.list_approaches(war, out)
    elif awaited == waits.STAY_OR_FLEE:
        out.add(verbs.STAY)
        out.add(verbs.FLEE)
    elif awaited == waits.IMPULSE:
        march.list_impulses(war, out)
    elif awaited == waits.COLUMN:
        march.list_column(war, out)
    elif awaited == waits.ONWARD_OR_HALT:
        march.list_onward(war, out)
    elif awaited == waits.FIGHT_OR_RETREAT:
        combat.list_choices(war, out)
    elif awaited == waits.ESCORT:
        homecoming.list_escort(war, out)
    elif awaited == waits.HAUNT:
        homecoming.list_haunts(war, out)


def play(war: War, order: Order) -> None:
    """A legal move, and every automatic step after it."""
    if order.verb == verbs.ROLL:
        _roll(war, order.subject)
    elif order.verb == verbs.TAKE:
        war.column |= only(order.subject)
    elif war.phase == BETRAYAL:
        _play_betrayal(war, order)
    elif war.phase == MARCH:
        _play_march(war, order)
    elif order.verb == verbs.FIGHT:
        combat.fight(war)
    elif order.verb == verbs.RETREAT:
        combat.retreat(war, order.target)
    elif order.verb == verbs.GO:
        homecoming.go(war)
    else:
        homecoming.return_to(war, order.target)
    _carry_on(war)


def _roll(war: War, face: i64) -> None:
    if war.waits_for == waits.COMBAT_ROLL:
        combat.roll(war, face)
    elif war.waits_for == waits.FATE_ROLL:
        combat.roll_fate(war, face)
    elif war.waits_for == waits.CONTROL_ROLL:
        control.roll(war, face)
    elif war.waits_for == waits.BETRAYAL_ROLL:
        betrayal.roll(war, face)
    else:
        initiative.roll(war, face)


def _play_betrayal(war: War, order: Order) -> None:
    if order.verb == verbs.APPROACH:
        betrayal.approach(war, order.subject)
    elif order.verb == verbs.STAY:
        betrayal.stay(war)
    elif order.verb == verbs.FLEE:
        betrayal.flee(war)
    else:
        betrayal.give_up(war)


def _play_march(war: War, order: Order) -> None:
    if order.verb == verbs.MARCH:
        march.march(war, order.subject, order.target)
    elif order.verb == verbs.GO:
        march.go(war)
    elif order.verb == verbs.ONWARD:
        march.onward(war, order.target)
    elif order.verb == verbs.RAZE:
        march.raze(war, order.target)
    else:
        march.end_impulse(war)
