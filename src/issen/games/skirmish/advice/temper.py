# mypyc: compiled
"""The weights of the rules of thumb. Worths are in average units."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.rules.scenario import Scenario
from issen.games.skirmish.rules.units import health_of, identity


@final
class Temper:
    def __init__(self, scenario: Scenario, lore: Lore, weights: Weights) -> None:
        self.step_closer = weights.prior("step_closer", 0.08)
        self.in_the_way = weights.prior("in_the_way", 0.1)
        self.facing_the_enemy = weights.prior("facing_the_enemy", 0.12)
        # The share of a threatened loss that a unit counts: where the enemy attacks for nothing,
        # and where it pays in kind. It halves in an army of `crowd` units.
        self.fear_of_shots = weights.prior("fear_of_shots", 1.0)
        self.fear_of_blows = weights.prior("fear_of_blows", 0.5)
        self.crowd = weights.prior("crowd", 12.0)
        self.caution_when_vital = weights.prior("caution_when_vital", 1.2)
        # The share of a second threat that it counts too.
        self.ganging_up = weights.prior("ganging_up", 0.3)
        # How far an enemy's other targets lessen its threat, and what is left of one to a unit
        # that can step away after its attack.
        self.distraction = weights.prior("distraction", 0.4)
        self.hit_and_run = weights.prior("hit_and_run", 0.35)
        # For a bold bot it also halves once this share of the turns has gone.
        self.patience = weights.prior("patience", 0.25)
        # What any attack is worth beyond its gain.
        self.eagerness = weights.prior("eagerness", 0.05)
        self.eagerness_when_ahead = weights.prior("eagerness_when_ahead", 0.8)
        # What it is worth to stand in the way of an enemy that is about to win, or to attack it.
        self.alarm = weights.prior("alarm", 2.0)
        self.raising = weights.prior("raising", 0.4)
        self.saving = weights.prior("saving", 0.02)
        self.counter = weights.prior("counter", 0.5)
        self.shelter = weights.prior("shelter", 1.0)
        self.point = weights.prior("point", lore.point_worth)
        self.score = weights.prior("score", lore.score_worth)
        self.temperature = weights.search("temperature", 0.16)
        self.least_gain = weights.search("least_gain", 0.03)
        self.units_tried = i64(int(weights.search("units_tried", 3.0)))
        # The share of a unit's worth that lasts until its last health is gone.
        body = min(0.9, weights.prior("body", 0.3))

        # By kind, and then by a unit's identity, with what it is worth for being vital.
        self.worths = vec[float]([0.0] * len(scenario.kinds))
        self.bodies = vec[float]([0.0] * (2 * len(scenario.kinds)))
        self.healths = self.bodies[:]
        for kind in scenario.kinds:
            talent = lore.talents[kind.number]
            worth = weights.prior("unit." + scenario.unit_keys[kind.number], talent.worth)
            self.worths[kind.number] = worth
            for side in range(2):
                whole = worth + talent.vital[side]
                self.bodies[2 * kind.number + side] = body * whole
                self.healths[2 * kind.number + side] = (1.0 - body) * whole / float(kind.health)
        self.stakes = vec[float]([weights.prior(each.name, each.worth) for each in lore.stakes])
        self.statuses = vec[float](
            [
                weights.prior("status." + key, lore.status_worth[status])
                for status, key in enumerate(scenario.status_keys)
            ]
        )

    def value(self, unit: i64) -> float:
        return self.bodies[identity(unit)] + self.healths[identity(unit)] * float(health_of(unit))

    def loss(self, unit: i64, damage: float, falls: float) -> float:
        """What some damage, and a chance that it is the last, cost the unit's side."""
        return self.healths[identity(unit)] * damage + self.bodies[identity(unit)] * falls

    def likely_loss(self, unit: i64, damage: float) -> float:
        """The same for a mean damage alone."""
        health = float(health_of(unit))
        if damage >= health:
            return self.value(unit)
        return self.loss(unit, damage, 0.5 * damage * damage / (health * health))
