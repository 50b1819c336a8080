# mypyc: compiled
"""The numbers behind a bot's opinions, each with a name."""

from collections.abc import Mapping
from typing import final

from mypy_extensions import i64

from issen.core.advice.sheet import Sheet


@final
class Weights:
    """Advice asks for each weight with its starting value, and gets the bot's own if it has one."""

    def __init__(self, own: Mapping[str, float]) -> None:
        self._own = own
        # Every weight that was asked for, by its full name.
        self.values: dict[str, float] = {}
        self.features: list[str] = []

    def prior(self, name: str, start: float) -> float:
        """A number in the rules of thumb: priors, playouts and deployments."""
        return self._ask("prior." + name, start)

    def search(self, name: str, start: float) -> float:
        """A setting of the search, or a threshold, which practice leaves alone."""
        return self._ask("search." + name, start)

    def feature(self, name: str, start: float) -> i64:
        """One term of the evaluation, in log-odds for each unit. Returns its line on the sheet."""
        if "feature." + name not in self.values:
            self.features.append("feature." + name)
        self._ask("feature." + name, start)
        return self.features.index("feature." + name)

    def learned(self, name: str) -> float:
        """A weight that only practice sets."""
        return float(self._own.get(name, 0.0))

    def named(self, prefix: str) -> list[str]:
        """What follows the prefix, in each of the bot's own weights that has it."""
        return sorted([name[len(prefix) :] for name in self._own if name.startswith(prefix)])

    def tastes(self) -> dict[str, float]:
        """By tag. Every taste starts at 0."""
        return {tag: self._ask("taste." + tag, 0.0) for tag in self.named("taste.")}

    def sheet(self) -> Sheet:
        return Sheet([self.values[name] for name in self.features])

    def _ask(self, name: str, start: float) -> float:
        value = self.values[name] = float(self._own.get(name, start))
        return value
