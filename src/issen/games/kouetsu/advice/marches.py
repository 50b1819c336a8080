# mypyc: compiled
"""The priors of the march phase: where to go, and with whom."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, only, rest, size
from issen.games.kouetsu.advice.outlook import Outlook
from issen.games.kouetsu.rules import control, march, moves
from issen.games.kouetsu.rules.war import War


@final
class Marches:
    def __init__(self, weights: Weights, outlook: Outlook) -> None:
        self._outlook = outlook
        # A move that seems this many victory points better is e times as likely.
        self._impulse_spread = weights.prior("impulse_spread", 0.7)
        self._column_spread = weights.prior("column_spread", 0.35)
        # What is left of a goal's attraction with each border before it, and past an enemy.
        self._fade = weights.prior("fade", 0.72)
        self._past_the_enemy = weights.prior("past_the_enemy", 0.5)
        # How much each unit that defends a goal puts a column off.
        self._daunted = weights.prior("daunted", 0.08)
        self._progress = weights.prior("progress", 2.0)
        self._pull_given_up = weights.prior("pull_given_up", 0.9)
        # A column of this many units and mibun is half sure to take what it marches for.
        self._half_might = weights.prior("half_might", 4.0)
        self._onward_share = weights.prior("onward_share", 0.8)
        self._raze = weights.prior("raze", 0.5)
        self._raze_home = weights.prior("raze_home", 10.0)
        self._pass_impulse = weights.prior("pass_impulse", 0.5)
        self._passed_over = weights.prior("passed_over", 0.15)
        self._any_column = weights.search("any_column", 0.01)

    def impulses(self, war: War, out: Moves) -> None:
        side, setup = war.side, war.setup
        later = march.impulses_left(war, side) - 1
        pulls = self._pulls(war, later)
        standing = vec[float]([0.0] * len(pulls))
        for area in range(len(pulls)):
            if war.present[area] != 0:
                standing[area] = self._outlook.worth(war, side, area, war.force(side, area), later)
        for origin in range(len(pulls)):
            force = war.force(side, origin)
            free = march.unpinned(war, side, origin) if force != 0 else 0
            if free <= 0:
                continue
            if war.controls(1 - side, origin):
                bonus = self._raze_home if origin == setup.homes[1 - side] else self._raze
                gain = self._outlook.stake(war, origin) + bonus
                out.offer(move_code(moves.RAZE, origin), liking(gain, self._impulse_spread))
            for road in setup.areas[origin].roads:
                column = setup.seniors(force, free if free < road.width else road.width)
                value = self._march_value(war, pulls, origin, road.target, column)
                if column == force and rest(column) != 0:
                    column ^= only(setup.junior(column))
                    value = max(value, self._march_value(war, pulls, origin, road.target, column))
                gain = value - standing[origin] - standing[road.target]
                out.offer(
                    move_code(moves.MARCH, origin, road.target), liking(gain, self._impulse_spread)
                )
        out.offer(moves.PASS, self._pass_impulse)

    def column(self, war: War, out: Moves) -> None:
        """Generals join in order of seniority, so that each column is reached by one path only."""
        setup, origin, target, column = war.setup, war.area, war.target, war.column
        group = march.may_join(war)
        if column != 0:
            group = war.setup.juniors_to(group, setup.junior(column))
            if group == 0:
                out.add(moves.GO)
                return
        if rest(group) == 0 and column == 0:
            out.add(move_code(moves.TAKE, first(group)))
            return
        pulls = self._pulls(war, march.impulses_left(war, war.side) - 1)
        limit = march.column_limit(war, war.side, origin, setup.width(origin, target))
        start, best = out.count, -1000.0
        if column != 0:
            best = self._march_value(war, pulls, origin, target, column)
            out.offer(moves.GO, best)
        for passed_over in range(4):
            if group == 0:
                break
            general = setup.commander(group)
            group ^= only(general)
            joined = column | only(general)
            value = self._march_value(war, pulls, origin, target, joined)
            followers = setup.seniors(group, limit - size(joined))
            if followers != 0:
                value = max(
                    value, self._march_value(war, pulls, origin, target, joined | followers)
                )
            value -= self._passed_over * float(passed_over)
            out.offer(move_code(moves.TAKE, general), value)
            best = max(best, value)
        for index in range(start, out.count):
            out.weights[index] = (
                liking(out.weights[index] - best, self._column_spread) + self._any_column
            )

    def onward(self, war: War, out: Moves) -> None:
        side, here, column = war.side, war.target, war.column
        later = march.impulses_left(war, side) - 1
        pulls = self._pulls(war, later)
        for road in war.setup.areas[here].roads:
            if march.leads_onward(road, war.area, column):
                area = road.target
                progress = self._progress * (pulls[area] - pulls[here])
                gain = self._gain(war, here, area, column, progress, later)
                gain -= self._outlook.worth(war, side, here, war.force(side, here), later)
                gain -= self._outlook.worth(war, side, area, war.force(side, area), later)
                out.offer(move_code(moves.ONWARD, area), liking(gain, self._impulse_spread))
        out.offer(moves.HALT, 1.0)

    def _march_value(
        self, war: War, pulls: vec[float], origin: i64, target: i64, column: i64
    ) -> float:
        later = march.impulses_left(war, war.side) - 1
        safe, ahead = march.is_safe_road(war, war.side, origin, target), pulls[target]
        if safe:
            ahead /= self._fade
        elif war.force(1 - war.side, target) != 0 or war.controls(1 - war.side, target):
            ahead *= self._past_the_enemy
        progress = self._progress * (ahead - self._pull_given_up * pulls[origin])
        value = self._gain(war, origin, target, column, progress, later)
        if safe:
            value += self._onward_share * self._beyond(war, origin, target, column, later)
        return value

    def _gain(
        self, war: War, origin: i64, target: i64, column: i64, progress: float, later: i64
    ) -> float:
        """What a march comes to, apart from terms that are the same for every column."""
        side = war.side
        left_behind = self._outlook.worth(
            war, side, origin, war.force(side, origin) & ~column, later
        )
        arrived = self._outlook.worth(war, side, target, war.force(side, target) | column, later)
        units = float(war.setup.mibun(column) + war.units(column))
        return left_behind + arrived + progress * (units / (units + self._half_might))

    def _beyond(self, war: War, origin: i64, target: i64, column: i64, later: i64) -> float:
        """The most that a column gains by going onward from a safe road."""
        side, best = war.side, 0.0
        for road in war.setup.areas[target].roads:
            area = road.target
            calm = war.controls(side, area) and war.force(1 - side, area) == 0
            if not calm and march.leads_onward(road, origin, column):
                there = war.force(side, area)
                gain = self._outlook.worth(war, side, area, there | column, later)
                gain -= self._outlook.worth(war, side, area, there, later)
                if gain > best:
                    best = gain
        return best

    def _pulls(self, war: War, later: i64) -> vec[float]:
        lures = self._lures(war, war.side)
        pulls = vec[float]([0.0] * len(lures))
        for area in range(len(lures)):
            pulls[area] = self._pull(war, lures, area, later)
        return pulls

    def _pull(self, war: War, lures: vec[float], area: i64, impulses: i64) -> float:
        """The best that a column in an area could go on to with these impulses."""
        best = 0.0
        distances = war.setup.areas[area].distances
        reach = impulses + (impulses >> 1)
        for goal in range(len(lures)):
            steps = distances[goal]
            if 0 < steps <= reach and lures[goal] > best:
                lure = lures[goal]
                for _ in range(steps):
                    lure *= self._fade
                if lure > best:
                    best = lure
        return best

    def _lures(self, war: War, side: i64) -> vec[float]:
        """By area: what is to be won or saved there, beyond what those on the spot will manage."""
        lures = vec[float]([0.0] * len(war.present))
        for area in range(len(war.present)):
            force, enemy = war.force(side, area), war.force(1 - side, area)
            won, lost = self._outlook.chances(war, force, enemy)
            lure = self._outlook.prize(war, side, area)
            if force != 0 and lure > 0.0:
                lure *= 1.0 - won * control.chance(war, force, area)
            if enemy != 0:
                lure += (
                    lost
                    * control.chance(war, enemy, area)
                    * self._outlook.prize(war, 1 - side, area)
                )
                lure /= 1.0 + self._daunted * float(war.units(enemy))
            lures[area] = lure
        return lures


def liking(gain: float, spread: float) -> float:
    """Exponential at first and then linear, so that no guess drowns all the others."""
    scaled = gain / spread
    if scaled > 4.0:
        return 54.6 * (scaled - 3.0)
    return math.exp(scaled) if scaled > -8.0 else 0.0003
