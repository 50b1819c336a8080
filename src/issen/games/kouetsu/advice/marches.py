# mypyc: compiled
"""The priors of the march phase: where to go, and with whom."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, only, rest, size
from issen.games.kouetsu.advice.outlook import Outlook
from issen.games.kouetsu.advice.temper import Temper
from issen.games.kouetsu.rules import march, moves
from issen.games.kouetsu.rules.setup import FAR, Setup
from issen.games.kouetsu.rules.war import War

_MOST_LEADERS: Final[i64] = 4


@final
class Marches:
    def __init__(self, setup: Setup, weights: Weights, temper: Temper) -> None:
        self._temper = temper
        self._outlook = Outlook(setup, weights, temper)
        self._fades = vec[float]([(1.0 + temper.remoteness) ** -n for n in range(int(FAR) + 1)])
        # By area: its worth as things stand, and the best that a column could go on to from it.
        self._standing = vec[float]([0.0] * len(setup.areas))
        self._pulls = self._standing[:]
        # Nothing moves while a column forms, so it uses the survey that its impulse made.
        self._surveyed: War | None = None
        self._surveyed_at: i64 = 0

    def impulses(self, war: War, out: Moves) -> None:
        side, setup, temper = war.side, war.setup, self._temper
        self._survey(war)
        for origin in range(len(war.present)):
            force = war.force(side, origin)
            free = march.unpinned(war, side, origin) if force != 0 else i64(0)
            if free <= 0:
                continue
            if war.controls(1 - side, origin):
                gain = self._outlook.stakes[origin]
                gain += temper.raze_home if origin == setup.homes[1 - side] else temper.raze
                out.offer(move_code(moves.RAZE, origin), liking(gain, temper.impulse_spread))
            for road in setup.areas[origin].roads:
                column = setup.seniors(force, min(free, road.width))
                gain = self._gain(war, origin, road.target, column)
                if column == force and rest(column) != 0:
                    column ^= only(setup.junior(column))
                    gain = max(gain, self._gain(war, origin, road.target, column))
                code = move_code(moves.MARCH, origin, road.target)
                out.offer(code, liking(gain, temper.impulse_spread))
        out.offer(moves.PASS, temper.pass_impulse)

    def column(self, war: War, out: Moves) -> None:
        """Generals join in order of seniority, so that each column is reached by one path only."""
        setup, origin, target, column = war.setup, war.area, war.target, war.column
        group, temper = march.may_join(war), self._temper
        if column != 0:
            group = setup.juniors_to(group, setup.junior(column))
        if group == 0 or (rest(group) == 0 and column == 0):
            out.add(moves.GO if group == 0 else move_code(moves.TAKE, first(group)))
            return
        if self._surveyed is not war or self._surveyed_at != _moment(war):
            self._survey(war)
        limit = march.column_limit(war, war.side, origin, setup.width(origin, target))
        start, best = out.count, -math.inf
        if column != 0:
            best = self._gain(war, origin, target, column)
            out.offer(moves.GO, best)
        for passed_over in range(min(_MOST_LEADERS, size(group))):
            general = setup.commander(group)
            group ^= only(general)
            joined = column | only(general)
            gain = self._gain(war, origin, target, joined)
            followers = setup.seniors(group, limit - size(joined))
            if followers != 0:
                gain = max(gain, self._gain(war, origin, target, joined | followers))
            gain -= temper.passed_over * float(passed_over)
            out.offer(move_code(moves.TAKE, general), gain)
            best = max(best, gain)
        for index in range(start, out.count):
            behind = out.weights[index] - best
            out.weights[index] = liking(behind, temper.column_spread) + temper.long_shot

    def onward(self, war: War, out: Moves) -> None:
        here, column, temper = war.target, war.column, self._temper
        self._survey(war)
        for road in war.setup.areas[here].roads:
            if march.leads_onward(road, war.area, column):
                area = road.target
                gain = self._leaving(war, here, column) + self._arriving(war, area, column)
                gain += self._progress(war, column, self._pulls[area] - self._pulls[here])
                out.offer(move_code(moves.ONWARD, area), liking(gain, temper.impulse_spread))
        out.offer(moves.HALT, temper.halt)

    def _gain(self, war: War, origin: i64, target: i64, column: i64) -> float:
        side, temper, ahead = war.side, self._temper, self._pulls[target]
        gain = self._leaving(war, origin, column) + self._arriving(war, target, column)
        if march.is_safe_road(war, side, origin, target):
            ahead *= 1.0 + temper.remoteness
            gain += temper.onward * self._beyond(war, origin, target, column)
        elif war.force(1 - side, target) != 0 or war.controls(1 - side, target):
            ahead *= temper.past_the_enemy
        ahead -= temper.pull_given_up * self._pulls[origin]
        return gain + self._progress(war, column, ahead)

    def _leaving(self, war: War, area: i64, column: i64) -> float:
        staying = war.force(war.side, area) & ~column
        return self._outlook.worth(war, area, staying) - self._standing[area]

    def _arriving(self, war: War, area: i64, column: i64) -> float:
        joined = war.force(war.side, area) | column
        return self._outlook.worth(war, area, joined) - self._standing[area]

    def _progress(self, war: War, column: i64, pull: float) -> float:
        might = float(war.setup.mibun(column) + war.units(column))
        return self._temper.progress * pull * might / (might + self._temper.half_might)

    def _beyond(self, war: War, origin: i64, target: i64, column: i64) -> float:
        """The most that a column gains by going onward from a safe road."""
        side, best = war.side, 0.0
        for road in war.setup.areas[target].roads:
            calm = war.controls(side, road.target) and war.force(1 - side, road.target) == 0
            if not calm and march.leads_onward(road, origin, column):
                best = max(best, self._arriving(war, road.target, column))
        return best

    def _survey(self, war: War) -> None:
        outlook, pulls = self._outlook, self._pulls
        self._surveyed, self._surveyed_at = war, _moment(war)
        outlook.survey(war)
        for area in range(len(pulls)):
            self._standing[area] = outlook.reckon(war, area, war.force(war.side, area))
            pulls[area] = 0.0
        # A safe road gives two steps for one impulse.
        reach = outlook.later + (outlook.later >> 1)
        for goal in range(len(pulls) if reach > 0 else i64(0)):
            lure, distances = self._lure(war, goal), war.setup.areas[goal].distances
            for area in range(len(pulls) if lure > 0.0 else i64(0)):
                if 0 < distances[area] <= reach:
                    pulls[area] = max(pulls[area], lure * self._fades[distances[area]])

    def _lure(self, war: War, area: i64) -> float:
        """What is to be won or saved there, beyond what those on the spot will manage."""
        outlook = self._outlook
        force, enemy = outlook.forces.at(war.side, area), outlook.forces.at(1 - war.side, area)
        won, lost = outlook.forces.chances(war, area, force, enemy)
        lure = outlook.prizes[area] * (1.0 - won * force.claim(war, area))
        lure += outlook.forfeits[area] * lost * enemy.claim(war, area)
        return lure / (1.0 + self._temper.daunted * float(enemy.units))


def _moment(war: War) -> i64:
    """Different for each impulse of a war, which has fewer than 64 a turn."""
    return 64 * war.turn + war.impulses


def liking(gain: float, spread: float) -> float:
    """Exponential at first and then linear, so that no guess drowns all the others."""
    scaled = gain / spread
    if scaled > 4.0:
        return 54.6 * (scaled - 3.0)
    return math.exp(scaled) if scaled > -8.0 else 0.0003
