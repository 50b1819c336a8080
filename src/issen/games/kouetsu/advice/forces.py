# mypyc: compiled
"""The forces on the map, each summed up once, and a quick guess at how their battles will go."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.bounds import greater, lesser
from issen.core.fast.sets import first, rest, size
from issen.games.kouetsu.rules import sequence
from issen.games.kouetsu.rules.setup import Setup
from issen.games.kouetsu.rules.war import War


@final
class Force:
    """Some generals of one side. It is mustered again and again, so nothing is allocated."""

    def __init__(self) -> None:
        self.group: i64 = 0
        self.generals: i64 = 0
        self.units: i64 = 0
        self.mibun: i64 = 0
        self.bounty: i64 = 0
        # The commander's.
        self.buyuu: i64 = 0
        self.saihai: i64 = 0

    def muster(self, war: War, group: i64) -> None:
        self.group, self.generals = group, size(group)
        if group != 0:
            commander = war.setup.commander(group)
            self.buyuu = war.setup.generals[commander].buyuu
            self.saihai = war.setup.generals[commander].saihai
        troops = mibun = bounty = i64(0)
        while group != 0:
            number, group = first(group), rest(group)
            troops += war.troops[number]
            mibun += war.setup.generals[number].mibun
            bounty += war.setup.generals[number].bounty
        self.units, self.mibun, self.bounty = self.generals + troops, mibun, bounty

    def claim(self, war: War, area: i64) -> float:
        """Its chance in the control phase, if it stands there alone."""
        sure = self.mibun >= 6 or self.group & war.setup.areas[area].natives != 0
        return 1.0 if sure else float(self.mibun) / 6.0


@final
class Forces:
    def __init__(self, setup: Setup, weights: Weights) -> None:
        self._forces = vec[Force]([Force() for _ in range(2 * len(setup.areas))])
        # How readily a battle runs out of rounds.
        self._slowness = weights.prior("slowness", 0.6)

    def survey(self, war: War) -> None:
        for area in range(len(war.present)):
            for side in range(2):
                force, group = self.at(side, area), war.force(side, area)
                if group != force.group:
                    force.muster(war, group)
                else:
                    force.units = war.units(group)

    def at(self, side: i64, area: i64) -> Force:
        slot = 2 * area + side
        return self._forces[slot]

    def chances(self, war: War, area: i64, force: Force, enemy: Force) -> tuple[float, float]:
        """That only the force will be left, and that only the enemy will.

        By Lanchester's square law, strength is the hits dealt in a round times the hits survived.
        The exact odds, in `analysis.odds`, are too slow for a playout.
        """
        if force.group == 0 or enemy.group == 0:
            return (0.0 if force.group == 0 else 1.0, 0.0 if enemy.group == 0 else 1.0)
        fought = war.round if war.phase == sequence.COMBAT and area == war.area else i64(0)
        rounds = float(war.setup.rounds - fought)
        # How many times over each side could destroy the other, if it took no losses itself.
        dealt = (rounds * volley(war, force, enemy) + 0.01) / float(enemy.units)
        taken = (rounds * volley(war, enemy, force) + 0.01) / float(force.units)
        share = dealt * dealt / (dealt * dealt + taken * taken)
        return (share * self._in_time(dealt), (1.0 - share) * self._in_time(taken))

    def _in_time(self, destruction: float) -> float:
        power = destruction * destruction * destruction
        return power / (power + self._slowness)


def volley(war: War, force: Force, enemy: Force) -> float:
    """The hits that a force expects to score in a round."""
    faces = 7 - war.setup.hits_on + greater(force.buyuu - enemy.buyuu, 0)
    return float(lesser(force.units, force.saihai) * lesser(faces, 6)) / 6.0
