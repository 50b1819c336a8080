# mypyc: compiled
"""What each area would bring the side to move, in victory points, with any force there."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.sets import has
from issen.games.kouetsu.advice.forces import Force, Forces
from issen.games.kouetsu.advice.temper import Temper
from issen.games.kouetsu.rules import march, sequence
from issen.games.kouetsu.rules.setup import Setup
from issen.games.kouetsu.rules.war import War


@final
class Outlook:
    def __init__(self, setup: Setup, weights: Weights, temper: Temper) -> None:
        self.forces = Forces(setup, weights)
        self._temper = temper
        self._supposed = Force()
        # The impulses that the side to move has after this one.
        self.later: i64 = 0
        # From 1 down to 0 in the last turn: how much the turns to come matter.
        self._future = 1.0
        # By area: what success in the control phase is worth to us, and what the enemy's costs us.
        self.prizes = vec[float]([0.0] * len(setup.areas))
        self.forfeits = self.prizes[:]
        # By area: the units of the strongest column that the enemy could send in next.
        self._menace = self.prizes[:]
        self._raiders: i64 = 0

    def survey(self, war: War) -> None:
        """Comes before any other question about a position."""
        side, temper = war.side, self._temper
        self.forces.survey(war)
        turns = float(war.setup.turns - war.turn)
        self._future = turns / (turns + temper.half_future)
        marching = war.phase == sequence.MARCH
        self.later = march.impulses_left(war, side) - 1 if marching else i64(0)
        for area in range(len(war.present)):
            self.prizes[area] = self._prize(war, side, area)
            self.forfeits[area] = temper.denial * self._prize(war, 1 - side, area)
            self._menace[area] = 0.0
        self._raiders = 0
        if marching and war.impulses > 1:
            self._find_menace(war, 1 - side)
            self._raiders = raiders(war, 1 - side)

    def stake(self, war: War, area: i64) -> float:
        """What one step of control is worth: from the enemy's to nobody's, or from that to ours."""
        points, temper = float(war.setup.areas[area].points), self._temper
        return points + self._future * (temper.tenure * points + temper.foothold)

    def _prize(self, war: War, side: i64, area: i64) -> float:
        if war.controls(side, area):
            return 0.0
        temper, prize, held = self._temper, self.stake(war, area), war.controls(1 - side, area)
        if area == war.setup.homes[1 - side]:
            return prize + (temper.home_unsettled if held else temper.home_lost)
        if area == war.setup.homes[side]:
            return prize + temper.home_unsettled
        natives = war.setup.areas[area].natives
        if natives & war.serving[side] != 0:
            prize += self._future * temper.own_natives
        if natives & war.serving[1 - side] != 0:
            prize += self._future * temper.enemy_natives
        return prize * temper.ousting if held else prize

    def _find_menace(self, war: War, enemy: i64) -> None:
        for area in range(len(war.present)):
            force = self.forces.at(enemy, area)
            free = march.unpinned(war, enemy, area) if force.group != 0 else i64(0)
            if free > 0:
                for road in war.setup.areas[area].roads:
                    going = free if free < road.width else road.width
                    units = float(force.units * going) / float(force.generals)
                    if units > self._menace[road.target]:
                        self._menace[road.target] = units

    def cost_of_losing(self, war: War, side: i64, force: Force) -> float:
        temper = self._temper
        strength = temper.unit * float(force.units) + temper.rank * float(force.mibun)
        lord = temper.overall if has(force.group, war.setup.overall[side]) else 0.0
        return lord + self._future * strength + temper.bounty * float(force.bounty)

    def worth(self, war: War, area: i64, group: i64) -> float:
        side, temper = war.side, self._temper
        force, enemy = self.forces.at(side, area), self.forces.at(1 - side, area)
        if group == 0 and enemy.group == 0 and not self._at_risk(war, area):
            return 0.0
        if force.group != group:
            force = self._supposed
            force.muster(war, group)
        won, lost = self.forces.chances(war, area, force, enemy)
        total = 0.0
        if enemy.group != 0:
            total -= lost * enemy.claim(war, area) * self.forfeits[area]
            if group != 0:
                total += won * temper.spoils * self.cost_of_losing(war, 1 - side, enemy)
                total -= lost * self.cost_of_losing(war, side, force)
        if area == war.setup.homes[side] and self._raiders > force.generals:
            total -= temper.home_raided if self._raiders > force.generals + 1 else temper.home_beset
        danger, menace = 0.0, self._menace[area]
        if menace > 0.0:
            guard = temper.steadiness * float(force.units)
            danger = menace * menace / (menace * menace + guard * guard)
            if group != 0:
                total -= temper.fear * danger * self.cost_of_losing(war, side, force)
        if war.controls(side, area):
            total -= temper.guard * danger * self.stake(war, area)
            return total + won * self._winter(war, area, force)
        claim = won * force.claim(war, area) / (1.0 + temper.caution * danger)
        if not war.controls(1 - side, area):
            return total + claim * (self.prizes[area] + self._winter(war, area, force))
        if self.later > 0 and force.generals > enemy.generals + 1:
            threat = won * temper.home_lost if area == war.setup.homes[1 - side] else 0.0
            total += temper.raze_to_come * (self.stake(war, area) + threat)
        return total + claim * self.prizes[area]

    def _at_risk(self, war: War, area: i64) -> bool:
        menaced = self._menace[area] > 0.0 and war.controls(war.side, area)
        return menaced or area == war.setup.homes[war.side]

    def _winter(self, war: War, area: i64, force: Force) -> float:
        """Generals in their side's own area raise troops, and may then stay at the front."""
        temper, setup = self._temper, war.setup
        levy = setup.areas[area].levy
        recruits = min(levy if levy < war.pools[area] else war.pools[area], force.generals)
        depth = min(setup.areas[setup.homes[war.side]].distances[area], len(war.present))
        return self._future * float(recruits) * (temper.recruit + temper.outpost * float(depth))


def raiders(war: War, side: i64) -> i64:
    """The largest column that could reach the enemy's home with an impulse left to raze it."""
    distances = war.setup.areas[war.setup.homes[1 - side]].distances
    reach = march.impulses_left(war, side) - 1
    most: i64 = 0
    for area in range(len(distances)):
        if distances[area] <= reach and war.force(side, area) != 0:
            most = max(most, march.unpinned(war, side, area))
    return min(most, war.setup.widest_road)
