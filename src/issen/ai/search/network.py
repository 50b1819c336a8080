# mypyc: compiled
"""A small learned correction to a linear evaluation, which sees every seat's features at once."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights

UNITS: Final[i64] = 8
"""Rectifiers, in one layer."""


def weight_name(unit: int, *source: str) -> str:
    """The source is `bias`, `out`, or `own` or `others` and then a feature."""
    return ".".join(["network", str(unit), *source])


@final
class Network:
    def __init__(self, weights: Weights, seats: i64) -> None:
        self._seats = seats
        self._bias = vec[float]([weights.learned(weight_name(n, "bias")) for n in range(UNITS)])
        self._out = vec[float]([weights.learned(weight_name(n, "out")) for n in range(UNITS)])
        # By feature: what it adds to each unit of its own seat, and then of the other seats.
        self._inputs = vec[float](
            [
                weights.learned(weight_name(unit, whose, feature))
                for feature in weights.features
                for whose in ("own", "others")
                for unit in range(UNITS)
            ]
        )
        self._sums = vec[float]([0.0] * (2 * UNITS * seats))

    def read(self, seat: i64, amounts: vec[float]) -> None:
        inputs, sums, start = self._inputs, self._sums, 2 * UNITS * seat
        for index in range(2 * UNITS):
            sums[start + index] = 0.0
        for feature in range(i64(len(amounts))):
            amount = amounts[feature]
            if amount != 0.0:
                for index in range(2 * UNITS):
                    sums[start + index] += amount * inputs[2 * UNITS * feature + index]

    def correction(self, seat: i64) -> float:
        """In log-odds, once every seat has been `read`."""
        sums, total, each = self._sums, 0.0, 1.0 / float(self._seats - 1)
        for unit in range(UNITS):
            level = self._bias[unit] + sums[2 * UNITS * seat + unit]
            for other in range(self._seats):
                if other != seat:
                    level += each * sums[2 * UNITS * other + UNITS + unit]
            if level > 0.0:
                total += level * self._out[unit]
        return total


def network_of(weights: Weights, seats: i64) -> Network | None:
    return Network(weights, seats) if weights.learned(weight_name(0, "out")) != 0.0 else None
