"""A budget of work. It is counted in simulations and moves, so the clock never changes a total."""

from collections.abc import Iterator, Sequence
from typing import Any

from issen.core.game import Game
from issen.lab.running.batch import Batch, Outcome
from issen.lab.running.runner import Order, Runner

# In microseconds, like a game's `simulation_cost`.
_DECISION = 50.0
_TOLD_DECISION = 60.0
_GAME = 250.0


def cost(batch: Batch, outcome: Outcome) -> float:
    """Roughly the seconds of processor time that a game took on the machine in the docs."""
    game = batch.game
    # A decision also copies states and lists moves, for about half a simulation.
    decision = _DECISION + game.simulation_cost / 2 + _TOLD_DECISION * batch.tell_stories
    searching = outcome.simulations * game.simulation_cost
    return 1e-6 * (_GAME + searching + outcome.decisions * decision)


class Allowance:
    def __init__(self, runner: Runner, game: Game[Any], seconds: float) -> None:
        self.runner, self.game = runner, game
        self.seconds = seconds
        self.spent = 0.0
        self.games = 0
        self._parent: Allowance | None = None

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def percent(self) -> int:
        return min(int(100 * self.spent / self.seconds), 99)

    def part(self, share: float) -> "Allowance":
        """That share of what is left. What the part does not spend stays here."""
        part = Allowance(self.runner, self.game, max(self.left, 0.0) * share)
        part._parent = self
        return part

    def assure(self, share: float) -> None:
        """Leaves at least that share of the whole, however dear the work so far has been."""
        self.seconds = max(self.seconds, self.spent + share * self.seconds)

    def charge(self, seconds: float, games: int = 0) -> None:
        self.spent += seconds
        self.games += games
        if self._parent:
            self._parent.charge(seconds, games)

    def play(self, title: str, orders: Sequence[Order]) -> Iterator[tuple[int, Outcome]]:
        for order, outcome in self.runner.play(title, orders):
            self.charge(cost(orders[order][0], outcome), 1)
            yield order, outcome
