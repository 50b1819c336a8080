# mypyc: compiled
"""A reusable list of move codes, so that the hot loop allocates nothing."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from issen.core.fast.rng import Rng


@final
class Moves:
    """Codes, each with a weight: its odds if chance moves, and else how promising it looks."""

    def __init__(self) -> None:
        self.codes = vec[i64]()
        self.weights = vec[float]()
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, code: i64) -> None:
        self.offer(code, 1.0)

    def offer(self, code: i64, weight: float) -> None:
        count = self.count
        if count == len(self.codes):
            self.codes = append(self.codes, code)
            self.weights = append(self.weights, weight)
        else:
            self.codes[count] = code
            self.weights[count] = weight
        self.count = count + 1

    def require_one(self) -> None:
        if self.count == 0:
            raise ValueError("the game is not over, yet there is no legal move")

    def pick(self, rng: Rng) -> i64:
        """One code, evenly."""
        self.require_one()
        return self.codes[rng.below(self.count)]

    def pick_by_weight(self, rng: Rng) -> i64:
        self.require_one()
        total = 0.0
        for index in range(self.count):
            total += self.weights[index]
        left = rng.fraction() * total
        for index in range(self.count - 1):
            left -= self.weights[index]
            if left < 0.0:
                return self.codes[index]
        return self.codes[self.count - 1]

    def sort_by_weight(self, rng: Rng) -> float:
        """Heaviest first, and equals in random order. Returns the total weight."""
        codes, weights, total = self.codes, self.weights, 0.0
        for index in range(self.count):
            weights[index] = (weights[index] + 1e-9) * (1.0 + rng.fraction() / 1024.0)
            total += weights[index]
        # Shell's sort: in place, and quick at these lengths.
        gap: i64 = 1
        while gap < self.count // 3:
            gap = 3 * gap + 1
        while gap > 0:
            for index in range(gap, self.count):
                code, weight, slot = codes[index], weights[index], index
                while slot >= gap and weights[slot - gap] < weight:
                    codes[slot], weights[slot] = codes[slot - gap], weights[slot - gap]
                    slot -= gap
                codes[slot], weights[slot] = code, weight
            gap //= 3
        return total

    def listed(self) -> list[int]:
        return [int(self.codes[index]) for index in range(self.count)]
