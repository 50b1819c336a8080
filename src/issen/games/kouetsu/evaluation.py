# mypyc: compiled
"""How well a side stands: its points, what this turn should bring, and what it has for later."""

import math
from typing import Final

from mypy_extensions import i64

from issen.core.sheet import Sheet
from issen.games.kouetsu.outlook import chances, cost_of_losing
from issen.games.kouetsu.phases import control, march, sequence
from issen.games.kouetsu.sets import earliest, has, only, rest, size
from issen.games.kouetsu.setup import TAKEDA
from issen.games.kouetsu.war import ESCAPED, IN_BOX, KILLED, War

# The features, in the order of weights.toml.
_POINTS: Final[i64] = 0
_LATE_POINTS: Final[i64] = 1
_INCOME: Final[i64] = 2
_HOMELANDS: Final[i64] = 3
_TROOPS: Final[i64] = 4
_MIBUN: Final[i64] = 5
_BUYUU: Final[i64] = 6
_WARLORDS: Final[i64] = 7
_ESCAPED: Final[i64] = 8
_ADVANCE: Final[i64] = 9
_BATTLE_LOSSES: Final[i64] = 10
_OVERALL_AT_RISK: Final[i64] = 11
_HOME_AT_RISK: Final[i64] = 12
_HOME_UNCONTROLLED: Final[i64] = 13
_HOME_EXPOSED: Final[i64] = 14
_PLAYS_TAKEDA: Final[i64] = 15


def appraise(war: War, side: i64, sheet: Sheet) -> None:
    turns = float(war.setup.turns - war.turn) + _left_of_turn(war)
    # Points in hand count for more as the end nears, and the means to win points for less.
    now, later = 1.0 / (turns + 0.5), turns / (turns + 1.5)
    income = _appraise_areas(war, side, sheet, math.sqrt(now))
    points = float(war.scores[side]) + income
    sheet.add(_POINTS, points * math.sqrt(now))
    sheet.add(_LATE_POINTS, points * now)
    sheet.add(_INCOME, income * later)
    _appraise_generals(war, side, sheet, later)
    if not war.controls(side, war.setup.homes[side]):
        sheet.add(_HOME_UNCONTROLLED, later)
    if war.phase == sequence.MARCH and _can_be_raided(war, side):
        sheet.add(_HOME_EXPOSED, 1.0)
    if side == TAKEDA:
        sheet.add(_PLAYS_TAKEDA, later)


def _left_of_turn(war: War) -> float:
    if war.phase < sequence.MARCH:
        return 1.0
    return float(war.impulses) / float(war.impulses + 3)


def _appraise_areas(war: War, side: i64, sheet: Sheet, urgency: float) -> float:
    """Writes down what the side risks in battle, and returns the income that it can expect."""
    income = 0.0
    for area in range(len(war.present)):
        holds = 1.0 if war.controls(side, area) else 0.0
        if war.present[area] != 0 and _is_unsettled(war, area):
            force, enemy = war.force(side, area), war.force(1 - side, area)
            won, lost = chances(war, force, enemy)
            if force != 0 and enemy != 0:
                sheet.add(_BATTLE_LOSSES, lost * cost_of_losing(war, side, force) * urgency)
                if has(force, war.setup.overall[side]):
                    sheet.add(_OVERALL_AT_RISK, lost)
            ousted = lost * control.chance(war, enemy, area)
            if holds > 0.0:
                holds -= ousted
            elif not war.controls(1 - side, area):
                holds = won * control.chance(war, force, area)
                if area == war.setup.homes[side]:
                    sheet.add(_HOME_AT_RISK, ousted)
        income += holds * float(war.setup.areas[area].points)
    return income


def _is_unsettled(war: War, area: i64) -> bool:
    """Whether its battle or its roll for control is still to come in this turn."""
    if war.phase == sequence.COMBAT:
        return area >= war.area or not war.contested(area)
    return war.phase < sequence.COMBAT or (war.phase == sequence.CONTROL and area >= war.area)


def _can_be_raided(war: War, side: i64) -> bool:
    """Whether one enemy column has the numbers and the impulses to reach the home and raze it."""
    home = war.setup.homes[side]
    raiders = size(war.force(side, home)) + 2
    if raiders > war.setup.widest_road:
        return False
    reach = march.impulses_left(war, 1 - side) - 1
    distances = war.setup.areas[home].distances
    for area in range(len(distances)):
        if distances[area] <= reach and march.unpinned(war, 1 - side, area) >= raiders:
            return True
    return False


def _appraise_generals(war: War, side: i64, sheet: Sheet, later: float) -> None:
    setup = war.setup
    from_home = setup.areas[setup.homes[side]].distances
    troops = mibun = buyuu = warlords = escaped = advance = homelands = i64(0)
    group = war.serving[side]
    while group != 0:
        number = earliest(group)
        group = rest(group)
        general, place = setup.generals[number], war.places[number]
        if place == KILLED or (place == IN_BOX and general.enters > setup.turns):
            continue
        mibun += general.mibun
        buyuu += general.buyuu
        troops += general.troops if place == IN_BOX else war.troops[number]
        homelands |= only(general.home)
        if has(setup.warlords, number):
            warlords += 1
        elif place >= 0 and from_home[place] < len(from_home):
            advance += from_home[place]
        if place == ESCAPED:
            escaped += general.mibun
    homelands &= ~war.held[1 - side]
    while homelands != 0:
        sheet.add(_HOMELANDS, later * float(setup.areas[earliest(homelands)].points))
        homelands = rest(homelands)
    sheet.add(_TROOPS, later * float(troops))
    sheet.add(_MIBUN, later * float(mibun))
    sheet.add(_BUYUU, later * float(buyuu))
    sheet.add(_WARLORDS, later * float(warlords))
    sheet.add(_ESCAPED, later * float(escaped))
    sheet.add(_ADVANCE, later * float(advance))
