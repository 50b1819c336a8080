# mypyc: compiled
"""The sequence of play: which phase comes next, and which of them a die is for."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.sets import only
from issen.games.kouetsu.rules import (
    betrayal,
    combat,
    control,
    homecoming,
    initiative,
    march,
    upkeep,
)
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import NONE, Setup
from issen.games.kouetsu.rules.war import War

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
    war = War(setup, None)
    for general in range(len(setup.generals)):
        war.serving[setup.generals[general].side] |= only(general)
    for area in range(len(setup.areas)):
        if setup.areas[area].control != NONE:
            war.held[setup.areas[area].control] |= only(area)
    upkeep.new_generals(war, 1)
    carry_on(war)
    return war


def carry_on(war: War) -> None:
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
            combat.next_battle(war)
        elif phase == CONTROL:
            control.next_claim(war)
        elif phase == OVERALL_GENERALS_RETURN:
            homecoming.overall_generals_return(war, 1 - war.first)
        elif phase == RECRUIT:
            upkeep.recruit(war)
        elif phase == REGULAR_GENERALS_RETURN:
            homecoming.regular_generals_return(war, 1 - war.first)
        elif phase == NEW_GENERALS:
            upkeep.new_generals(war, war.turn + 1)
        else:
            upkeep.victory_points(war)


def roll(war: War, face: i64) -> None:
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
