"""What every study works with: the game, the plan, and the batches that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from issen.ai.bots.names import takes_advice
from issen.ai.solver.verdict import BestPlay
from issen.core.game import Game
from issen.lab.measures.evidence import DECISIVE, Band, Finding, Reading, fair_band, weigh
from issen.lab.measures.stats import Estimate
from issen.lab.measures.survey import Survey
from issen.lab.measures.tally import Tally
from issen.lab.plan import Panel, Plan
from issen.lab.practice.drills import HUNCH, Drill
from issen.lab.practice.preparation import Preparation
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Outcome, Player
from issen.lab.running.runner import Order
from issen.lab.studies.sizing import FEWEST_GAMES, Sizing, looks

_TASTE_OF_A_TEMPER = 20
"""The games that show whether careful players finish, and whether bold ones do."""
_TASTE_SHARE = 0.1
_BOLDNESS = (1.0, 3.0, 10.0)
_HUNCHES = 40


@dataclass
class Experiment:
    allowance: Allowance
    plan: Plan
    preparation: Preparation
    panel: Panel | None = None
    """Present in a deep run."""
    best_play: BestPlay | None = None
    bold: bool = False
    """Whether fairness and worth are measured between bold players, since careful ones draw."""
    boldness: float = _BOLDNESS[0]
    """Of the bold players. Practice can teach a defence that takes more of it to break."""
    tempers: dict[bool, Survey] = field(default_factory=dict)
    """The main bot's games against itself, by whether it was bold."""
    checks: dict[str, Survey] = field(default_factory=dict)
    """Each other bot's games against itself."""
    against_chance: Estimate | None = None
    """The main bot's score against random play, if it was asked."""
    sizing: Sizing = field(init=False)
    """Known once the main batch has begun."""

    @property
    def game(self) -> Game[Any]:
        return self.allowance.game

    @property
    def main(self) -> Survey:
        return self.tempers[self.bold]

    @property
    def surveys(self) -> dict[str, Survey]:
        return {self.plan.bot: self.main} | self.checks

    def player(self, name: str | None = None) -> Player:
        return self.preparation.player(name or self.plan.bot, self.boldness * self.bold)

    def survey(self, each_game: Callable[[Outcome], None] | None = None) -> None:
        """Plays the main batch, whose games `each_game` sees, until its verdicts are settled."""
        played = {False: self._taste(False)}
        if takes_advice(self.plan.bot):
            careful = self.tempers[False]
            stalls = 2 * careful.draws > careful.games
            played[True] = self._taste_bolder() if stalls else self._taste(True)
            self.bold = stalls and careful.draws - self.tempers[True].draws >= careful.games / 5
        each_game = each_game or (lambda outcome: None)
        sample = played[self.bold]
        self.sizing = Sizing(self.allowance, self.main.batch, sample)
        self.plan = self.sizing.fitted(self.plan)
        for outcome in sample:
            each_game(outcome)
        if self.plan.may_stop_early and self.main.draws == len(sample) and self._settled():
            return
        for games in looks(self.plan):
            self.play_on(self.main, games, "Playing", each_game)
            if self._settled():
                break

    def spend_the_rest(self, each_game: Callable[[Outcome], None] | None = None) -> None:
        """One more look at the main batch, with whatever the other studies did not need."""
        plan = self.sizing.with_the_rest(self.plan, self.main.games)
        if plan is not self.plan and not self._settled():
            self.plan = plan
            self.play_on(self.main, plan.games, "Playing", each_game or (lambda outcome: None))

    def _taste_bolder(self) -> list[Outcome]:
        """With the least boldness that ends about as many games as any, and three in four.

        More of it does not always end more: two reckless sides may only wear each other down.
        """
        draws = {boldness: self._share_of_hunches_drawn(boldness) for boldness in _BOLDNESS}
        best = min(reversed(_BOLDNESS), key=draws.__getitem__)
        enough = [each for each in _BOLDNESS if draws[each] <= min(draws[best] + 0.1, 0.25)]
        for boldness in enough or [best]:
            self.boldness = boldness
            played = self._taste(True)
            if 4 * self.tempers[True].draws <= len(played):
                break
        return played

    def _share_of_hunches_drawn(self, boldness: float) -> float:
        """A drawn game is long, so games with no search are asked first."""
        player = replace(self.preparation.player(self.plan.bot, boldness), bot=HUNCH)
        order = Drill(self.game, (player, player), self.plan.seed), range(_HUNCHES)
        played = self.allowance.play("Playing boldly", [order])
        return sum(outcome.winner is None for _, outcome in played) / _HUNCHES

    def _taste(self, bold: bool) -> list[Outcome]:
        player = self.preparation.player(self.plan.bot, self.boldness * bold)
        batch = Batch(
            self.game,
            (player,),
            self.plan.seed,
            keep_moves=True,
            tell_stories=True,
            weigh_luck=True,
        )
        survey = self.tempers[bold] = Survey(
            batch, len(looks(self.plan)) + self.plan.may_stop_early
        )
        played: list[Outcome] = []
        title = "Playing boldly" if bold else "Playing"
        games = min(_TASTE_OF_A_TEMPER, self.plan.games)
        self.play_on(survey, min(games, FEWEST_GAMES), title, played.append)
        games = Sizing(self.allowance, batch, played).affordable(self.plan, games, _TASTE_SHARE)
        self.play_on(survey, games, title, played.append)
        return played

    def play_on(
        self,
        tally: Tally,
        games: int,
        title: str,
        each_game: Callable[[Outcome], None] = lambda outcome: None,
    ) -> None:
        for _, outcome in self.allowance.play(title, [(tally.batch, range(tally.games, games))]):
            tally.add(outcome)
            each_game(outcome)

    def _settled(self) -> bool:
        main, seats = self.main, self.game.seats
        if main.draws == main.games:
            # With no winner in so many games, more of them will hardly say who wins.
            return DECISIVE.settled(main.decisive()) is not None
        shares = map(main.fair_share, range(seats))
        fairness = [fair_band(seats).settled(share) for share in shares]
        clear = None not in fairness or "above" in fairness or "below" in fairness
        return clear and DECISIVE.settled(main.decisive()) is not None

    def check_with(self, name: str, games: int, share: float = 1.0) -> None:
        """More thought can make far longer games, so the first two show what `share` pays for."""
        batch = Batch(self.game, (self.player(name),), self.plan.seed_for(name), weigh_luck=True)
        survey = self.checks[name] = Survey(batch)
        title = f"Checking with {name}"
        played: list[Outcome] = []
        self.play_on(survey, min(games, 2), title, played.append)
        sizing = Sizing(self.allowance, batch, played)
        self.play_on(survey, sizing.affordable(self.plan, games, share), title)

    def checkers(self, divisor: int = 1) -> dict[str, range]:
        """A deep run's other bots, each with its games, of which a study may want only a part."""
        shares = self.panel.shares() if self.panel else {}
        return {
            name: self.plan.part(share * divisor)
            for name, share in shares.items()
            if name != self.plan.bot
        }

    def reading(self, name: str, estimate: Estimate) -> Reading:
        return Reading(name, estimate, self.plan.games)

    def weigh(self, band: Band, readings: Sequence[Reading]) -> Finding:
        """A quick run's checks are few, so only one that clearly differs counts against it."""
        return weigh(band, readings, must_lean=self.panel is not None)

    def ask(self, band: Band, measure: Callable[[Survey], Estimate]) -> Finding:
        """Puts one question to every bot's games."""
        return self.weigh(
            band, [self.reading(n, measure(each)) for n, each in self.surveys.items()]
        )

    def tally(self, title: str, orders: Sequence[Order]) -> list[Tally]:
        tallies = [Tally(batch) for batch, _ in orders]
        for order, outcome in self.allowance.play(title, orders):
            tallies[order].add(outcome)
        return tallies

    def describe(self, name: str) -> str:
        """A bot, for a reader who knows none."""
        if name == "random":
            return "Random play"
        if name == self.plan.bot:
            return f"Main bot ({name})"
        if not (panel := self.panel):
            return f"Stronger bot ({name})"
        roles = {panel.weaker: "Weaker bot", panel.stronger: "Stronger bot"}
        searches = name.partition(":")[0] == self.plan.bot.partition(":")[0]
        return f"{roles.get(name, 'Another kind') if searches else 'Another kind'} ({name})"
