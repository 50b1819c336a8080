# mypyc: compiled
"""What units are worth, in points. It follows from their numbers, so that twins are equal."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.games.kantan.rules.field import Field
from issen.games.kantan.rules.units import TYPE_NAMES, YUMI, health_of, type_of

TYPES: Final[i64] = 3


@final
class Worths:
    def __init__(self, field: Field, weights: Weights) -> None:
        last, spare = weights.prior("last_health", 5.3), weights.prior("spare_health", 2.3)
        bow_last, bow_spare = weights.prior("bow_last", 6.0), weights.prior("bow_spare", 2.4)
        # Practice has each type's own worth to fit, and a power would run wild in a variant.
        speed = weights.search("speed", 1.0)
        # What a side with no units still has: the two or so that it can soon raise.
        self.reserve = weights.prior("reserve", 4.5)
        # By type.
        self.last_health = vec[float]([0.0] * TYPES)
        self.spare_health = self.last_health[:]
        for each in range(TYPES):
            scale = weights.prior(f"{TYPE_NAMES[each]}_worth", 1.0) * pace(field, each) ** speed
            self.last_health[each] = scale * last * (1.0 + bow_last * archery(field, each))
            self.spare_health[each] = scale * spare * (1.0 + bow_spare * archery(field, each))

    def wound(self, unit: i64) -> float:
        """What the next point of health that it loses is worth."""
        if health_of(unit) == 1:
            return self.last_health[type_of(unit)]
        return self.spare_health[type_of(unit)]


def pace(field: Field, unit_type: i64) -> float:
    """A type's steps, against the middle of the three types'."""
    middle: i64 = sorted([int(steps) for steps in field.steps])[1]
    return float(field.steps[unit_type]) / float(middle)


def archery(field: Field, unit_type: i64) -> float:
    """0 without a bow, and 1 for one arrow a turn at a distance of 2."""
    if unit_type != YUMI:
        return 0.0
    arrows = float(field.steps[YUMI]) if field.repeat_fire else 1.0
    return math.sqrt(arrows) * float(field.arrow_range) / 2.0
