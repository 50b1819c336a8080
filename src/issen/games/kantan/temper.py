# mypyc: compiled
"""The numbers behind the bots' rules of thumb, from temper.toml."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.kantan.units import TYPE_NAMES, health_of, type_of


@final
class Temper:
    def __init__(self, numbers: dict[str, float]) -> None:
        self.step_closer = numbers["step_closer"]
        self.rank_cleared = numbers["rank_cleared"]
        self.rank_blocked = numbers["rank_blocked"]
        self.spawn_held = numbers["spawn_held"]
        self.spawn_in_the_way = numbers["spawn_in_the_way"]
        self.comrade_beside = numbers["comrade_beside"]
        self.fear_of_arrows = numbers["fear_of_arrows"]
        self.fear_of_blows = numbers["fear_of_blows"]
        self.crowd = numbers["crowd"]
        self.patience = numbers["patience"]
        self.eagerness = numbers["eagerness"]
        self.eagerness_when_ahead = numbers["eagerness_when_ahead"]
        self.appetite = vec[float]([numbers[f"{name}_appetite"] for name in TYPE_NAMES])
        self.counter = vec[float]([numbers[f"{name}_as_counter"] for name in TYPE_NAMES])
        self.countered = vec[float]([numbers[f"{name}_when_hunted"] for name in TYPE_NAMES])
        self.last_health = vec[float]([numbers[f"{name}_last_health"] for name in TYPE_NAMES])
        self.spare_health = vec[float]([numbers[f"{name}_spare_health"] for name in TYPE_NAMES])

    def health_worth(self, unit: i64) -> float:
        """What the next point of health that it loses is worth."""
        worths = self.last_health if health_of(unit) == 1 else self.spare_health
        return worths[type_of(unit)]
