"""Running totals of a batch. Their size does not grow with the number of games."""

from collections import Counter
from typing import Any

from issen.lab.batch import Batch, Outcome
from issen.lab.stats import Share


class Tally:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.games = 0
        self.draws = 0
        self.cut_off = 0
        """Games that a limit ended. They are also among the wins or the draws."""
        self.seat_wins = [0] * batch.game.seats
        self.real_seat_wins = [0] * batch.game.seats
        self.wins = [0] * len(batch.players)
        self.real_wins = [0] * len(batch.players)
        self.seconds = [0.0] * len(batch.players)
        self.endings: Counter[tuple[str, bool, bool]] = Counter()
        """By reason, whether it was drawn, and whether a limit cut it off."""
        self.lengths: Counter[int] = Counter()
        self.decisions = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.cut_off += outcome.cut_off
        self.endings[outcome.reason, outcome.winner is None, outcome.cut_off] += 1
        self.lengths[outcome.turns] += 1
        self.decisions += outcome.decisions
        for player, seconds in zip(outcome.seating, outcome.seconds, strict=True):
            self.seconds[player] += seconds
        if outcome.winner is None:
            self.draws += 1
            return
        player = outcome.seating[outcome.winner]
        self.seat_wins[outcome.winner] += 1
        self.wins[player] += 1
        if not outcome.cut_off:
            self.real_seat_wins[outcome.winner] += 1
            self.real_wins[player] += 1

    def par(self, player: int) -> float:
        """The score of a player who is as good as the others."""
        return self.batch.seating(0).count(player) / self.batch.game.seats

    def score(self, player: int) -> Share:
        """A win is a point, and a draw shares it between the seats."""
        return Share(self.wins[player] + self.draws * self.par(player), self.games)

    @property
    def decisive(self) -> Share:
        """The games that were won by the rules, and not awarded at a limit."""
        return Share(sum(self.real_seat_wins), self.games)

    @property
    def turns(self) -> int:
        return sum(length * count for length, count in self.lengths.items())

    def length_at(self, fraction: float) -> int:
        """The length in turns that this fraction of the games do not exceed."""
        seen = 0
        for length, count in sorted(self.lengths.items()):
            seen += count
            if seen >= fraction * self.games:
                return length
        return 0

    def endings_as_json(self) -> list[dict[str, Any]]:
        return [
            {"reason": reason, "drawn": drawn, "cut_off": cut_off, "games": games}
            for (reason, drawn, cut_off), games in self.endings.most_common()
        ]
