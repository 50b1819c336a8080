"""What every study works with: the game, the plan, and the batches that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from issen.core.game import Game
from issen.lab.measures.evidence import Band, Finding, Reading, weigh
from issen.lab.measures.stats import Estimate
from issen.lab.measures.survey import Survey
from issen.lab.measures.tally import Tally
from issen.lab.plan import Panel, Plan
from issen.lab.running.batch import Batch, Outcome, Player
from issen.lab.running.runner import Order, Runner


@dataclass
class Experiment:
    runner: Runner
    game: Game[Any]
    plan: Plan
    panel: Panel | None = None
    """Present in a deep run."""
    surveys: dict[str, Survey] = field(default_factory=dict)
    """Each bot's games against itself, the main bot's first."""

    @property
    def main(self) -> Survey:
        return self.surveys[self.plan.bot]

    def survey(self, each_game: Callable[[Outcome], None] | None = None) -> None:
        """Plays the batches. `each_game` sees the main one's games."""
        plan = self.plan
        batch = Batch(self.game, (Player(plan.bot),), plan.seed, keep_moves=True, tell_stories=True)
        self.surveys[plan.bot] = Survey(batch)
        for _, outcome in self.runner.play("Playing", [(batch, range(plan.games))]):
            self.main.add(outcome)
            if each_game:
                each_game(outcome)
        for name, indices in self.checkers().items():
            batch = Batch(self.game, (Player(name),), plan.seed_for(name), tell_stories=True)
            self.surveys[name] = Survey(batch)
            for _, outcome in self.runner.play(f"Checking with {name}", [(batch, indices)]):
                self.surveys[name].add(outcome)

    def checkers(self, divisor: int = 1) -> dict[str, range]:
        """The other bots, each with its games, of which a study may want only a part."""
        shares = self.panel.shares() if self.panel else {}
        return {
            name: self.plan.part(share * divisor)
            for name, share in shares.items()
            if name != self.plan.bot
        }

    def reading(self, name: str, estimate: Estimate) -> Reading:
        return Reading(name, estimate, self.plan.games)

    def ask(self, band: Band, measure: Callable[[Survey], Estimate]) -> Finding:
        """Puts one question to every bot's games."""
        readings = [self.reading(name, measure(each)) for name, each in self.surveys.items()]
        return weigh(band, readings)

    def tally(self, title: str, orders: Sequence[Order]) -> list[Tally]:
        tallies = [Tally(batch) for batch, _ in orders]
        for order, outcome in self.runner.play(title, orders):
            tallies[order].add(outcome)
        return tallies

    def describe(self, name: str) -> str:
        """A bot, for a reader who knows none."""
        if name == "random":
            return "Random play"
        if not (panel := self.panel) or name == self.plan.bot:
            return f"Main bot ({name})"
        roles = {panel.weaker: "Weaker bot", panel.stronger: "Stronger bot"}
        searches = name.partition(":")[0] == self.plan.bot.partition(":")[0]
        return f"{roles.get(name, 'Another kind') if searches else 'Another kind'} ({name})"
