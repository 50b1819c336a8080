"""Running totals of a batch. Their size does not grow with the number of games."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from issen.lab.measures.stats import Estimate, Ratio, share
from issen.lab.running.batch import Batch, Outcome


class Tally:
    def __init__(self, batch: Batch, looks: int = 1) -> None:
        self.batch = batch
        self.looks = looks
        """How often it may be looked at to decide whether to stop, which widens its intervals."""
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
        self.length = Ratio()
        self.decisions = 0
        self.seat_turns = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.cut_off += outcome.cut_off
        self.endings[outcome.reason, outcome.winner is None, outcome.cut_off] += 1
        self.lengths[outcome.length] += 1
        self.length.add(outcome.length)
        self.seat_turns += outcome.turns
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

    def score(self, player: int) -> Estimate:
        """A win is a point, and a draw shares it between the seats."""
        return share(self.wins[player] + self.draws * self.par(player), self.games)

    def decisive(self, questions: int = 1) -> Estimate:
        """The games that were won by the rules, and not awarded at a limit."""
        return share(sum(self.real_seat_wins), self.games, questions * self.looks)

    def seat_share(self, seat: int, questions: int = 1) -> Estimate:
        """Of the games that somebody won. Counting draws would make a stalled game look fair."""
        return share(self.seat_wins[seat], self.games - self.draws, questions * self.looks)

    def length_at(self, fraction: float) -> int:
        """The length in turns that this fraction of the games do not exceed."""
        seen = 0
        for length, count in sorted(self.lengths.items()):
            seen += count
            if seen >= fraction * self.games:
                return length
        return 0

    def by_seat(self) -> dict[str, Any]:
        """The totals for JSON."""
        return {
            "game": self.batch.game.id,
            "seats": list(self.batch.game.seat_names),
            "games": self.games,
            "wins": self.seat_wins,
            "draws": self.draws,
            "cut_off": self.cut_off,
            "real_wins": self.real_seat_wins,
            "shares": [asdict(self.seat_share(seat)) for seat in range(len(self.seat_wins))],
            "decisive": asdict(self.decisive()),
            "endings": [
                {"reason": reason, "drawn": drawn, "cut_off": cut_off, "games": games}
                for (reason, drawn, cut_off), games in self.endings.most_common()
            ],
            "turns": asdict(self.length.mean()) | {"median": self.length_at(0.5)},
        }
