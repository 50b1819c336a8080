# mypyc: compiled
"""An evaluation as a weighted sum of named features, so that self-play can fit the weights."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Sheet:
    """What advice writes one seat's features on, each at the line that `Weights.feature` gave."""

    def __init__(self, weights: list[float]) -> None:
        self.weights = vec[float](weights)
        self.amounts = vec[float]([0.0] * len(weights))
        self.total = 0.0

    def add(self, feature: i64, amount: float) -> None:
        self.amounts[feature] += amount
        self.total += self.weights[feature] * amount

    def credit(self, log_odds: float) -> None:
        """Adds to the total directly, for a judgement that has no weight to fit."""
        self.total += log_odds

    def clear(self) -> None:
        self.total = 0.0
        for feature in range(len(self.amounts)):
            self.amounts[feature] = 0.0
