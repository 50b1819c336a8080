# mypyc: compiled
"""What the options' numbers promise of each kind of piece, so that advice suits any variant."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.games.navy.rules import kinds
from issen.games.navy.rules.kinds import ADMIRAL, GRENADIER, GUARD, ILLNESS, KINDS, VETERAN, Setup

TYPICAL_BLOW: Final = 70.0
"""The unit of every worth: a point of health, if an attack takes this many on average."""


@final
class Might:
    def __init__(self, weights: Weights, setup: Setup) -> None:
        # The share of a fighter's blocking that counts, since attackers seek its sides and back.
        guarded = 0.01 * weights.search("guarded", 0.4)
        self.lands = vec[float]([1.0 - guarded * float(setup.blocking[k]) for k in range(KINDS)])
        blows = [self._mean_blow(setup, kind) for kind in range(kinds.FIGHTER_KINDS)]
        typical = max(1.0, sum(blows[VETERAN:GUARD]) / 4.0)
        self.per_point = TYPICAL_BLOW / typical
        wounded = weights.search("share_wounded", 0.25) * float(setup.fighters)
        blows[ADMIRAL] = wounded * float(setup.power[ADMIRAL])
        blows[GUARD] = typical * math.sqrt(0.5 * float(setup.lock_range))
        # What a fighter does in a turn, and how often it can: near 1 for an ordinary one.
        self.punch = vec[float]([0.0] * KINDS)
        for kind in range(kinds.FIGHTER_KINDS):
            reach = i64(6) if kind == ADMIRAL else min(setup.steps[kind] + setup.range_of(kind), 12)
            pace = math.sqrt(float(reach) / 6.0) * 4.0 / float(3 + setup.recovery[kind])
            self.punch[kind] = pace * blows[kind] / typical
        # How many typical blows it takes to remove a point of its health.
        armour = [float(max(100 - setup.defence[kind], 10)) / 100.0 for kind in range(KINDS)]
        self.toughness = vec[float](
            [1 / (typical * armour[k] * self.lands[k]) for k in range(KINDS)]
        )
        # What a siege adds to a grenade, in typical blows, and the health that illness will take.
        self.siege = float(setup.siege_power) / typical
        harm = float(setup.damage(ILLNESS, False, VETERAN, False))
        self.wasting = weights.search("turns_of_illness", 12.0) * harm

    def _mean_blow(self, setup: Setup, kind: i64) -> float:
        total = 0.0
        for target in range(kinds.FIGHTER_KINDS):
            damage = min(setup.damage(kind, False, target, False), setup.health[target])
            total += float(damage) * (1.0 if kind == GRENADIER else self.lands[target])
        return total / float(kinds.FIGHTER_KINDS)
