# mypyc: compiled
"""What each area would bring the side to move, in victory points, with any force there."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.advice.weights import Weights
from issen.core.fast.bits import fold
from issen.core.fast.bounds import lesser
from issen.core.fast.sets import has
from issen.games.kouetsu.advice.forces import Force, Forces
from issen.games.kouetsu.advice.temper import Temper
from issen.games.kouetsu.rules import march, sequence
from issen.games.kouetsu.rules.setup import Setup
from issen.games.kouetsu.rules.war import War

_MEMO_SLOTS: Final[i64] = 256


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
        # By area: the troops that it could raise. By area and side: what each is worth there.
        self._recruits = vec[i64]([0] * len(setup.areas))
        self._recruit_worths = vec[float](
            [
                temper.recruit
                + temper.outpost * float(lesser(area.distances[home], len(setup.areas)))
                for area in setup.areas
                for home in setup.homes
            ]
        )
        # By area: what one step of control is worth, from the enemy's to nobody's or on to ours.
        self.stakes = self.prizes[:]
        # Every road out of an area asks what those who stay are worth, so answers are kept.
        self._surveys: i64 = 0
        self._memo_places = vec[i64]([-1] * _MEMO_SLOTS)
        self._memo_groups = self._memo_places[:]
        self._memo_worths = vec[float]([0.0] * _MEMO_SLOTS)

    def survey(self, war: War) -> None:
        """Comes before any other question about a position."""
        side, temper = war.side, self._temper
        self.forces.survey(war)
        self._surveys += 1
        turns = float(war.setup.turns - war.turn)
        self._future = turns / (turns + temper.half_future)
        marching = war.phase == sequence.MARCH
        self.later = march.impulses_left(war, side) - 1 if marching else i64(0)
        for area in range(len(war.present)):
            points = float(war.setup.areas[area].points)
            self.stakes[area] = points + self._future * (temper.tenure * points + temper.foothold)
            self.prizes[area] = self._prize(war, side, area)
            self.forfeits[area] = temper.denial * self._prize(war, 1 - side, area)
            self._menace[area] = 0.0
            self._recruits[area] = lesser(war.setup.areas[area].levy, war.pools[area])
        self._raiders = 0
        if marching and war.impulses > 1:
            self._find_menace(war, 1 - side)
            self._raiders = raiders(war, 1 - side)

    def _prize(self, war: War, side: i64, area: i64) -> float:
        if war.controls(side, area):
            return 0.0
        temper, prize, held = self._temper, self.stakes[area], war.controls(1 - side, area)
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
        """To the side to move, if these generals of its own stood there."""
        place, slot = self._surveys << 6 | area, i64(fold(u64(area), group) >> 56)
        if self._memo_places[slot] != place or self._memo_groups[slot] != group:
            self._memo_places[slot], self._memo_groups[slot] = place, group
            self._memo_worths[slot] = self.reckon(war, area, group)
        return self._memo_worths[slot]

    def reckon(self, war: War, area: i64, group: i64) -> float:
        """Its `worth`, for a question that is asked only once."""
        side, temper = war.side, self._temper
        force, enemy = self.forces.at(side, area), self.forces.at(1 - side, area)
        if group == 0 and enemy.group == 0 and not self._at_risk(war, area):
            return 0.0
        if force.group != group:
            force = self._supposed
            force.muster(war, group)
        won, lost = self.forces.chances(war, area, force, enemy)
        cost = self.cost_of_losing(war, side, force) if group != 0 else 0.0
        total = 0.0
        if enemy.group != 0:
            total -= lost * enemy.claim(war, area) * self.forfeits[area]
            if group != 0:
                total += won * temper.spoils * self.cost_of_losing(war, 1 - side, enemy)
                total -= lost * cost
        if area == war.setup.homes[side] and self._raiders > force.generals:
            total -= temper.home_raided if self._raiders > force.generals + 1 else temper.home_beset
        danger, menace = 0.0, self._menace[area]
        if menace > 0.0:
            guard = temper.steadiness * float(force.units)
            danger = menace * menace / (menace * menace + guard * guard)
            if group != 0:
                total -= temper.fear * danger * cost
        if war.controls(side, area):
            total -= temper.guard * danger * self.stakes[area]
            return total + won * self._winter(war, area, force)
        claim = won * force.claim(war, area) / (1.0 + temper.caution * danger)
        if not war.controls(1 - side, area):
            return total + claim * (self.prizes[area] + self._winter(war, area, force))
        if self.later > 0 and force.generals > enemy.generals + 1:
            threat = won * temper.home_lost if area == war.setup.homes[1 - side] else 0.0
            total += temper.raze_to_come * (self.stakes[area] + threat)
        return total + claim * self.prizes[area]

    def _at_risk(self, war: War, area: i64) -> bool:
        menaced = self._menace[area] > 0.0 and war.controls(war.side, area)
        return menaced or area == war.setup.homes[war.side]

    def _winter(self, war: War, area: i64, force: Force) -> float:
        """Generals in their side's own area raise troops, and may then stay at the front."""
        recruits = lesser(self._recruits[area], force.generals)
        return self._future * float(recruits) * self._recruit_worths[2 * area + war.side]


def raiders(war: War, side: i64) -> i64:
    """The largest column that could reach the enemy's home with an impulse left to raze it."""
    distances = war.setup.areas[war.setup.homes[1 - side]].distances
    reach = march.impulses_left(war, side) - 1
    most: i64 = 0
    for area in range(len(distances)):
        if distances[area] <= reach and war.force(side, area) != 0:
            most = max(most, march.unpinned(war, side, area))
    return min(most, war.setup.widest_road)
