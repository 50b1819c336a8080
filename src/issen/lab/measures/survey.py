"""The totals of a batch whose games were watched closely."""

from collections import Counter, defaultdict

from issen.lab.measures.stats import Estimate, Mean, Ratio, seat_questions
from issen.lab.measures.story import STAGES, Story, Use
from issen.lab.measures.tally import Tally
from issen.lab.running.batch import Batch, Outcome

# The typical game is picked from this many, so that memory stays flat.
_CANDIDATES = 40


class Usage:
    """How one tag fared in all the games."""

    def __init__(self) -> None:
        self.seats: set[int] = set()
        """Those that were offered it."""
        self.picks = 0
        self.games = 0
        """In how many anybody chose it."""
        self.preference = Ratio()
        self._even = 0.0

    def add(self, use: Use) -> None:
        self.seats.update(use.seats)
        self.picks += sum(use.picks)
        self.games += any(use.picks)
        self.preference.add(use.preferred, use.contests)
        self._even += use.even

    @property
    def contested(self) -> bool:
        return self.preference.games > 0

    @property
    def even(self) -> float:
        """Its preference, if nobody cared which of its kind they took."""
        return self._even / self.preference.bottom if self.contested else 1.0


class Survey(Tally):
    def __init__(self, batch: Batch, looks: int = 1) -> None:
        super().__init__(batch, looks)
        self._leads = [Mean() for _ in range(batch.game.seats)]
        self.usage: defaultdict[str, Usage] = defaultdict(Usage)
        self.heat: defaultdict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        self.alternatives = 0
        self.real_decisions = 0
        self.judged = False
        self.lead_changes = Ratio()
        self.comebacks = Ratio()
        self.leader_won = [Ratio() for _ in range(STAGES)]
        self._candidates: list[Outcome] = []
        self._extremes: dict[str, tuple[float, Outcome]] = {}

    def add(self, outcome: Outcome) -> None:
        super().add(outcome)
        for seat, luck in enumerate(outcome.luck):
            self._leads[seat].add(outcome.score(seat) - 1 / len(self._leads), luck)
        if (story := outcome.story) is None:
            return
        for tag, use in story.uses.items():
            self.usage[tag].add(use)
        for layer, by_seat in story.heat.items():
            for seat, cells in enumerate(by_seat):
                self.heat[layer, seat].update(cells)
        self.alternatives += story.alternatives
        self.real_decisions += story.real_decisions
        self.judged |= story.judged
        self.lead_changes.add(story.lead_changes)
        if outcome.winner is not None and story.judged:
            self.comebacks.add(story.lowest[outcome.winner] < self.far_behind)
            for ratio, leader in zip(self.leader_won, story.leaders, strict=True):
                ratio.add(leader == outcome.winner, leader is not None)
        if self.batch.keep_moves:
            self._consider(outcome, story)

    def fair_share(self, seat: int) -> Estimate:
        """A seat's share of the wins, less its luck with the dice if that is clearly surer."""
        seats = len(self._leads)
        plain = self.seat_share(seat, seat_questions(seats))
        if not self._leads[seat].count or 10 * self.draws > self.games:
            return plain
        lead = self._leads[seat].estimate(seat_questions(seats) * self.looks)
        value, low, high = (
            max(0.0, min(1 / seats + each * self.games / plain.games, 1.0))
            for each in (lead.value, lead.low, lead.high)
        )
        surer = lead.high - lead.low < 0.85 * (plain.high - plain.low)
        return Estimate(value, low, high, plain.games) if surer else plain

    @property
    def far_behind(self) -> float:
        """A winner whose chance once fell below this made a comeback."""
        return 0.5 / self.batch.game.seats

    def _consider(self, outcome: Outcome, story: Story) -> None:
        if len(self._candidates) < _CANDIDATES:
            self._candidates.append(outcome)
        merits: dict[str, float] = {"shortest": -outcome.length, "longest": outcome.length}
        if outcome.winner is not None and story.judged:
            lowest = story.lowest[outcome.winner]
            merits |= {"comeback": -lowest} if lowest < self.far_behind else {}
        merits |= {"see-saw": story.lead_changes} if story.lead_changes > 1 else {}
        merits |= {"cut-off": 0} if outcome.cut_off else {}
        for name, merit in merits.items():
            if name not in self._extremes or merit > self._extremes[name][0]:
                self._extremes[name] = merit, outcome

    def examples(self) -> dict[str, Outcome]:
        """A typical game and the extreme ones, each once."""
        usual, median = self.endings.most_common(1)[0][0][0], self.length_at(0.5)
        typical = min(self._candidates, key=lambda g: (g.reason != usual, abs(g.length - median)))
        found = {"typical": typical}
        for name, (_, outcome) in self._extremes.items():
            if all(outcome.index != other.index for other in found.values()):
                found[name] = outcome
        return found
