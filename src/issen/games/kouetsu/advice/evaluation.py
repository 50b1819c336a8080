# mypyc: compiled
"""How well a side stands: its points, what this turn should bring, and what it has for later."""

import math
from typing import final

from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, has, only, rest, size
from issen.games.kouetsu.advice.outlook import Outlook
from issen.games.kouetsu.rules import control, march, sequence
from issen.games.kouetsu.rules.setup import TAKEDA
from issen.games.kouetsu.rules.war import ESCAPED, IN_BOX, KILLED, War


@final
class Evaluation:
    def __init__(self, weights: Weights, outlook: Outlook) -> None:
        self._outlook = outlook
        self._points = weights.feature("points", 0.23)
        self._late_points = weights.feature("late_points", 0.5)
        self._income = weights.feature("income", 0.5)
        self._homelands = weights.feature("homelands", 0.03)
        self._troops = weights.feature("troops", 0.02)
        self._mibun = weights.feature("mibun", 0.06)
        self._buyuu = weights.feature("buyuu", 0.01)
        self._warlords = weights.feature("warlords", 0.08)
        self._escaped = weights.feature("escaped", -0.03)
        self._advance = weights.feature("advance", 0.005)
        self._battle_losses = weights.feature("battle_losses", -0.12)
        self._overall_at_risk = weights.feature("overall_at_risk", -0.9)
        self._home_at_risk = weights.feature("home_at_risk", -3.0)
        self._home_uncontrolled = weights.feature("home_uncontrolled", -0.7)
        self._home_exposed = weights.feature("home_exposed", -0.3)
        self._plays_takeda = weights.feature("plays_takeda", -0.3)
        # The impulses that count as half a turn, and the turns at which the future counts half.
        self._half_turn = weights.search("half_turn", 3.0)
        self._half_future = weights.search("half_future", 1.5)
        # The doubt, in turns, that is left just before the last count.
        self._last_count = weights.search("last_count", 0.5)

    def appraise(self, war: War, side: i64, sheet: Sheet) -> None:
        impulses = float(war.impulses)
        left = 1.0 if war.phase < sequence.MARCH else impulses / (impulses + self._half_turn)
        turns = float(war.setup.turns - war.turn) + left
        # Points in hand count for more as the end nears, and the means to win points for less.
        now, later = 1.0 / (turns + self._last_count), turns / (turns + self._half_future)
        income = self._appraise_areas(war, side, sheet, math.sqrt(now))
        points = float(war.scores[side]) + income
        sheet.add(self._points, points * math.sqrt(now))
        sheet.add(self._late_points, points * now)
        sheet.add(self._income, income * later)
        self._appraise_generals(war, side, sheet, later)
        if not war.controls(side, war.setup.homes[side]):
            sheet.add(self._home_uncontrolled, later)
        if war.phase == sequence.MARCH and _can_be_raided(war, side):
            sheet.add(self._home_exposed, 1.0)
        if side == TAKEDA:
            sheet.add(self._plays_takeda, later)

    def _appraise_areas(self, war: War, side: i64, sheet: Sheet, urgency: float) -> float:
        """Writes down what the side risks in battle, and returns the income that it can expect."""
        income = 0.0
        for area in range(len(war.present)):
            holds = 1.0 if war.controls(side, area) else 0.0
            if war.present[area] != 0 and _is_unsettled(war, area):
                force, enemy = war.force(side, area), war.force(1 - side, area)
                won, lost = self._outlook.chances(war, force, enemy)
                if force != 0 and enemy != 0:
                    sheet.add(
                        self._battle_losses,
                        lost * self._outlook.cost_of_losing(war, side, force) * urgency,
                    )
                    if has(force, war.setup.overall[side]):
                        sheet.add(self._overall_at_risk, lost)
                ousted = lost * control.chance(war, enemy, area)
                if holds > 0.0:
                    holds -= ousted
                elif not war.controls(1 - side, area):
                    holds = won * control.chance(war, force, area)
                    if area == war.setup.homes[side]:
                        sheet.add(self._home_at_risk, ousted)
            income += holds * float(war.setup.areas[area].points)
        return income

    def _appraise_generals(self, war: War, side: i64, sheet: Sheet, later: float) -> None:
        setup = war.setup
        from_home = setup.areas[setup.homes[side]].distances
        troops = mibun = buyuu = warlords = escaped = advance = homelands = i64(0)
        group = war.serving[side]
        while group != 0:
            number = first(group)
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
            sheet.add(self._homelands, later * float(setup.areas[first(homelands)].points))
            homelands = rest(homelands)
        sheet.add(self._troops, later * float(troops))
        sheet.add(self._mibun, later * float(mibun))
        sheet.add(self._buyuu, later * float(buyuu))
        sheet.add(self._warlords, later * float(warlords))
        sheet.add(self._escaped, later * float(escaped))
        sheet.add(self._advance, later * float(advance))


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
