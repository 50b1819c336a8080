# mypyc: compiled
"""How well a side stands: its points, what this turn should bring, and what it has for later."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, has, only, rest, size
from issen.games.kouetsu.advice.forces import Forces
from issen.games.kouetsu.advice.outlook import raiders
from issen.games.kouetsu.rules import homecoming, march, sequence
from issen.games.kouetsu.rules.setup import TAKEDA, Setup
from issen.games.kouetsu.rules.war import ESCAPED, IN_BOX, KILLED, War


@final
class Evaluation:
    def __init__(self, setup: Setup, weights: Weights) -> None:
        self._forces = Forces(setup, weights)
        # The score with this turn's income, and that income for the turns to come.
        self._points = weights.feature("points", 0.32)
        self._late_points = weights.feature("late_points", 0.59)
        self._income = weights.feature("income", 0.15)
        self._holds = vec[i64]([weights.feature(f"holds_{area.key}", 0.0) for area in setup.areas])
        # The part of that income where an enemy general stands, and where one of ours does.
        self._restless = weights.feature("restless", 0.03)
        self._garrisoned = weights.feature("garrisoned", -0.07)
        self._outposts = weights.feature("outposts", 0.035)
        self._homelands = weights.feature("homelands", 0.09)
        # The march: the points that columns stand next to or could raze, a home in reach, tempo.
        self._openings = weights.feature("openings", 0.25)
        self._razable = weights.feature("razable", 0.28)
        self._raid = weights.feature("raid", 0.5)
        self._to_march = weights.feature("to_march", 0.36)
        self._last_word = weights.feature("last_word", 0.32)
        self._purse = weights.feature("purse", 0.25)
        # The army.
        self._troops = weights.feature("troops", 0.019)
        self._mibun = weights.feature("mibun", 0.01)
        self._buyuu = weights.feature("buyuu", 0.06)
        self._warlords = weights.feature("warlords", 0.09)
        self._waverers = weights.feature("waverers", 0.0)
        self._in_box = weights.feature("in_box", -0.13)
        self._escaped = weights.feature("escaped", 0.0)
        self._advance = weights.feature("advance", 0.0)
        self._wintering = weights.feature("wintering", 0.032)
        # What it stands to lose.
        self._bounty_at_risk = weights.feature("bounty_at_risk", -0.38)
        self._army_at_risk = weights.feature("army_at_risk", 0.0)
        self._overall_at_risk = weights.feature("overall_at_risk", -0.48)
        self._home_at_risk = weights.feature("home_at_risk", -2.2)
        self._home_uncontrolled = weights.feature("home_uncontrolled", -0.1)
        self._plays_takeda = weights.feature("plays_takeda", -0.6)
        # The impulses that count as half a turn, and the turns at which the future counts half.
        self._half_turn = weights.search("half_turn", 3.0)
        self._half_later = weights.search("half_later", 1.5)
        # The doubt, in turns, that is left just before the last count.
        self._last_count = weights.search("last_count", 0.5)

    def appraise(self, war: War, side: i64, sheet: Sheet) -> None:
        impulses, home = float(war.impulses), war.setup.homes[side]
        left = 1.0 if war.phase < sequence.MARCH else impulses / (impulses + self._half_turn)
        turns = float(war.setup.turns - war.turn) + left
        # Points in hand count for more as the end nears, and the means to win points for less.
        now = math.sqrt(1.0 / (turns + self._last_count))
        later = turns / (turns + self._half_later)
        self._forces.survey(war)
        income = self._appraise_areas(war, side, sheet, now, later)
        points = float(war.scores[side]) + income
        sheet.add(self._points, points * now)
        sheet.add(self._late_points, points * now * now)
        sheet.add(self._income, income * later)
        self._appraise_generals(war, side, sheet, later)
        if war.phase == sequence.MARCH:
            self._appraise_march(war, side, sheet, now)
        if not war.controls(side, home):
            sheet.add(self._home_uncontrolled, later)
        if sequence.INITIATIVE < war.phase <= sequence.MARCH and side == war.first:
            sheet.add(self._last_word, now)
        sheet.add(self._purse, later * float(war.purses[side]))
        if side == TAKEDA:
            sheet.add(self._plays_takeda, later)

    def _appraise_areas(self, war: War, side: i64, sheet: Sheet, now: float, later: float) -> float:
        """Returns the income that the side can expect."""
        setup, income = war.setup, 0.0
        from_home = setup.areas[setup.homes[side]].distances
        for area in range(len(war.present)):
            holds = 1.0 if war.controls(side, area) else 0.0
            force, enemy = self._forces.at(side, area), self._forces.at(1 - side, area)
            if war.present[area] != 0 and _is_unsettled(war, area):
                won, lost = self._forces.chances(war, area, force, enemy)
                if force.group != 0 and enemy.group != 0:
                    sheet.add(self._bounty_at_risk, lost * now * float(force.bounty))
                    sheet.add(self._army_at_risk, lost * later * float(force.units + force.mibun))
                    if has(force.group, setup.overall[side]):
                        sheet.add(self._overall_at_risk, lost)
                ousted = lost * enemy.claim(war, area)
                if holds > 0.0:
                    holds -= ousted
                elif not war.controls(1 - side, area):
                    holds = won * force.claim(war, area)
                    if area == setup.homes[side]:
                        sheet.add(self._home_at_risk, ousted)
            if holds > 0.0:
                points = holds * float(setup.areas[area].points)
                income += points
                sheet.add(self._holds[area], holds * later)
                if enemy.group != 0:
                    sheet.add(self._restless, points * later)
                if force.group != 0:
                    sheet.add(self._garrisoned, points * later)
                    if war.pools[area] > 0 and from_home[area] < len(from_home):
                        sheet.add(self._outposts, holds * later * float(from_home[area]))
        return income

    def _appraise_march(self, war: War, side: i64, sheet: Sheet, now: float) -> None:
        impulses = float(march.impulses_left(war, side))
        if impulses == 0.0:
            return
        openings = razable = 0.0
        for area in range(len(war.present)):
            force = self._forces.at(side, area)
            if force.group == 0 or march.unpinned(war, side, area) <= 0:
                continue
            if war.controls(1 - side, area):
                razable += float(war.setup.areas[area].points)
            best = 0.0
            for road in war.setup.areas[area].roads:
                goal = road.target
                enemy = self._forces.at(1 - side, goal)
                if not war.controls(side, goal) and war.force(side, goal) == 0:
                    odds = float(force.units) / float(force.units + 2 * enemy.units)
                    points = float(war.setup.areas[goal].points)
                    best = max(best, odds * force.claim(war, goal) * points)
            openings += best
        sheet.add(self._openings, now * openings * impulses / (impulses + self._half_turn))
        sheet.add(self._razable, now * razable)
        if war.side == side:
            sheet.add(self._to_march, now)
        if raiders(war, side) > self._forces.at(1 - side, war.setup.homes[1 - side]).generals + 1:
            sheet.add(self._raid, 1.0)

    def _appraise_generals(self, war: War, side: i64, sheet: Sheet, later: float) -> None:
        setup = war.setup
        from_home = setup.areas[setup.homes[side]].distances
        troops = mibun = buyuu = in_box = escaped = advance = wintering = homelands = i64(0)
        group = living = war.serving[side]
        while group != 0:
            number, group = first(group), rest(group)
            general, place = setup.generals[number], war.places[number]
            if place == KILLED or (place == IN_BOX and general.enters > setup.turns):
                living ^= only(number)
                continue
            mibun += general.mibun
            buyuu += general.buyuu
            troops += general.troops if place == IN_BOX else war.troops[number]
            homelands |= only(general.home)
            if place == ESCAPED:
                escaped += general.mibun
            elif place == IN_BOX:
                in_box += general.mibun
            elif from_home[place] < len(from_home) and not has(setup.warlords, number):
                advance += from_home[place]
                if from_home[place] > 0 and has(homecoming.haunts(war, number), place):
                    wintering += from_home[place]
        homelands &= ~war.held[1 - side]
        while homelands != 0:
            sheet.add(self._homelands, later * float(setup.areas[first(homelands)].points))
            homelands = rest(homelands)
        sheet.add(self._troops, later * float(troops))
        sheet.add(self._mibun, later * float(mibun))
        sheet.add(self._buyuu, later * float(buyuu))
        sheet.add(self._warlords, later * float(size(living & setup.warlords)))
        sheet.add(self._waverers, later * float(size(living & setup.waverers)))
        sheet.add(self._in_box, later * float(in_box))
        sheet.add(self._escaped, later * float(escaped))
        sheet.add(self._advance, later * float(advance))
        sheet.add(self._wintering, later * float(wintering))


def _is_unsettled(war: War, area: i64) -> bool:
    """Whether its battle or its roll for control is still to come in this turn."""
    if war.phase == sequence.COMBAT:
        return area >= war.area or not war.contested(area)
    return war.phase < sequence.COMBAT or (war.phase == sequence.CONTROL and area >= war.area)
