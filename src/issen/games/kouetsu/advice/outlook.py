# mypyc: compiled
"""A quick guess at what will come of an area this turn, for the bots' priors and evaluation.

Worth is counted in victory points. The exact odds of a battle are in `analysis.odds`.
"""

from typing import final

from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, has, rest, size
from issen.games.kouetsu.rules import control
from issen.games.kouetsu.rules.war import War


@final
class Outlook:
    def __init__(self, weights: Weights) -> None:
        # How many more turns an area that changes hands is expected to stay so.
        self._tenure = weights.prior("tenure", 2.5)
        self._home_unsettled = weights.prior("home_unsettled", 3.0)
        self._home_lost = weights.prior("home_lost", 30.0)
        self._troop = weights.prior("troop", 0.15)
        self._rank = weights.prior("rank", 0.4)
        self._overall = weights.prior("overall", 5.0)
        self._picket = weights.prior("picket", 0.25)
        self._home_guard = weights.prior("home_guard", 1.2)
        self._second_guard = weights.prior("second_guard", 1.3)
        self._raze_to_come = weights.prior("raze_to_come", 0.5)
        self._slowness = weights.prior("slowness", 0.7)

    def chances(self, war: War, force: i64, enemy: i64) -> tuple[float, float]:
        """That only the force will be left, and that only the enemy will.

        By Lanchester's square law, strength is the hits dealt in a round times the hits survived.
        Great armies often run out of rounds first.
        """
        if force == 0 or enemy == 0:
            return (0.0 if force == 0 else 1.0, 0.0 if enemy == 0 else 1.0)
        setup = war.setup
        ours, theirs = (
            setup.generals[setup.commander(force)],
            setup.generals[setup.commander(enemy)],
        )
        units, enemies = war.units(force), war.units(enemy)
        edge = ours.buyuu - theirs.buyuu
        # How many times over each side could destroy the other, if it took no losses itself.
        dealt = _hits(war, units, ours.saihai, edge) / float(enemies)
        taken = _hits(war, enemies, theirs.saihai, -edge) / float(units)
        share = dealt * dealt / (dealt * dealt + taken * taken)
        return (share * self._in_time(dealt), (1.0 - share) * self._in_time(taken))

    def _in_time(self, destruction: float) -> float:
        power = destruction * destruction * destruction
        return power / (power + self._slowness)

    def stake(self, war: War, area: i64) -> float:
        """What one step of control is worth: from the enemy's to nobody's, or from that to ours."""
        turns = float(war.setup.turns - war.turn + 1)
        return float(war.setup.areas[area].points) * (
            turns if turns < self._tenure else self._tenure
        )

    def prize(self, war: War, side: i64, area: i64) -> float:
        """What a side gains if it succeeds in the control phase there."""
        if war.controls(side, area):
            return 0.0
        if area == war.setup.homes[1 - side]:
            return self.stake(war, area) + (
                self._home_unsettled if war.controls(1 - side, area) else self._home_lost
            )
        return self.stake(war, area) + (
            self._home_unsettled if area == war.setup.homes[side] else 0.0
        )

    def cost_of_losing(self, war: War, side: i64, force: i64) -> float:
        setup = war.setup
        total = self._overall if has(force, setup.overall[side]) else 0.0
        while force != 0:
            general = first(force)
            mibun = setup.generals[general].mibun
            total += self._troop * float(war.troops[general]) + self._rank * float(mibun)
            total += float(setup.bounties[mibun - 1])
            force = rest(force)
        return total

    def worth(self, war: War, side: i64, area: i64, force: i64, impulses: i64) -> float:
        """What an area would bring a side that had this force there, and these impulses to come."""
        enemy = war.force(1 - side, area)
        won, lost = self.chances(war, force, enemy)
        total = 0.0
        if force != 0:
            if not war.controls(side, area):
                total = won * control.chance(war, force, area) * self.prize(war, side, area)
                if impulses > 0 and war.controls(1 - side, area) and size(force) > size(enemy) + 1:
                    threat = self._home_lost if area == war.setup.homes[1 - side] else 0.0
                    total += self._raze_to_come * (self.stake(war, area) + won * threat)
            elif enemy == 0:
                total = self._guard(war, side, area, force, impulses)
            if enemy != 0:
                total += won * self.cost_of_losing(war, 1 - side, enemy)
                total -= lost * self.cost_of_losing(war, side, force)
        if enemy != 0:
            total -= lost * control.chance(war, enemy, area) * self.prize(war, 1 - side, area)
        return total

    def _guard(self, war: War, side: i64, area: i64, force: i64, impulses: i64) -> float:
        """Standing in one's own area raises troops, and makes it harder to raze."""
        if area == war.setup.homes[side] and impulses > 0:
            return self._home_guard * (1.0 if rest(force) == 0 else self._second_guard)
        return self._picket * float(war.setup.areas[area].points)


def _hits(war: War, units: i64, saihai: i64, edge: i64) -> float:
    faces = 7 - war.setup.hits_on + (edge if edge > 0 else 0)
    dice = units if units < saihai else saihai
    return float(war.setup.rounds * dice * (faces if faces < 6 else 6)) / 6.0 + 0.01
