# mypyc: compiled
"""The weights of the rules of thumb. Worths are in points, as the prices are."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.games.kantan.rules.units import TYPE_NAMES, health_of, type_of


@final
class Temper:
    def __init__(self, weights: Weights, boldness: float) -> None:
        self.boldness = boldness
        self.step_closer = weights.prior("step_closer", 0.25)
        self.rank_cleared = weights.prior("rank_cleared", 1.12)
        self.rank_blocked = weights.prior("rank_blocked", 1.29)
        self.spawn_held = weights.prior("spawn_held", 1.89)
        self.spawn_in_the_way = weights.prior("spawn_in_the_way", 0.33)
        self.comrade_beside = weights.prior("comrade_beside", 0.08)
        # The share of a threatened loss that a unit counts. It halves in an army of `crowd` units.
        self.fear_of_arrows = weights.prior("fear_of_arrows", 1.0)
        self.fear_of_blows = weights.prior("fear_of_blows", 0.59)
        self.crowd = weights.prior("crowd", 11.34)
        # A bold bot's also halves once this share of the turns has gone.
        self.patience = weights.search("patience", 0.2)
        # What an even exchange of blows is worth.
        self.eagerness = weights.prior("eagerness", 0.16)
        self.eagerness_when_ahead = weights.prior("eagerness_when_ahead", 2.85)
        # How much better a step must be than an attack from where the unit stands.
        self.reluctance = weights.prior("reluctance", 0.5)
        self.last_health = _by_type(weights, "last_health", [1.63, 4.0, 2.3])
        self.spare_health = _by_type(weights, "spare_health", [1.16, 2.39, 2.41])
        # How much a type is wanted: at all, against its prey, and (less) against its hunters.
        # Spears beat horses, bows beat spears, and horses beat bows.
        self.appetite = _by_type(weights, "appetite", [1.15, 1.1, 1.0])
        self.counter = _by_type(weights, "as_counter", [0.77, 0.29, 0.49])
        self.countered = _by_type(weights, "when_hunted", [0.87, 0.42, 0.87])
        # A playout takes the best order that gains this much, after some noise is added.
        self.least_gain = weights.search("least_gain", 0.1)
        self.noise = weights.search("noise", 0.2)
        # The priors: how fast they fall with a lesser gain, and how far behind an order may be.
        self.temperature = weights.search("temperature", 0.5)
        self.margin = weights.search("margin", 2.0)
        self.idle_margin = weights.search("idle_margin", 1.2)
        # Their shares, where the foremost unit with a good order has 1.
        self.next_unit = weights.search("next_unit", 0.15)
        self.idle_unit = weights.search("idle_unit", 0.1)
        self.early_spawn = weights.search("early_spawn", 0.1)
        self.early_end = weights.search("early_end", 0.15)

    def health_worth(self, unit: i64) -> float:
        """What the next point of health that it loses is worth."""
        worths = self.last_health if health_of(unit) == 1 else self.spare_health
        return worths[type_of(unit)]


def _by_type(weights: Weights, name: str, starts: list[float]) -> vec[float]:
    pairs = zip(TYPE_NAMES, starts, strict=True)
    return vec[float]([weights.prior(f"{each}_{name}", start) for each, start in pairs])
