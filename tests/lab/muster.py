"""A toy with no `score`, in which nothing but a game's end shows what a recruit is worth."""

from fractions import Fraction
from itertools import cycle

import issen


class Muster(issen.Rules):
    """The seats recruit in turn. Then one roll decides, weighted by the square of their might."""

    class Options(issen.Options):
        might: dict[str, int] = {"pike": 3, "bow": 3, "horse": 3}  # noqa: RUF012
        recruits: int = 4
        only_first: str = ""
        """A unit that the second seat cannot recruit."""
        needed: str = ""
        """A unit without which an army has no might."""
        head_start: int = 0
        """Might that the first seat has besides."""
        in_order: bool = False
        """Whether a unit counts only when it is recruited at its own turn."""

    def start(self):
        self.armies = [[], []]
        self.winner = None

    def moves(self, seat):
        barred = self.options.only_first if seat else ""
        return [f"recruit {unit}" for unit in self.options.might if unit != barred]

    def might(self, army):
        if self.options.in_order:
            return sum(9 for pair in zip(army, cycle(self.options.might)) if len(set(pair)) == 1)
        lacking = self.options.needed and self.options.needed not in army
        return 0 if lacking else sum(map(self.options.might.get, army))

    def odds(self):
        first = (self.might(self.armies[0]) + self.options.head_start) ** 2 + 1
        second = self.might(self.armies[1]) ** 2 + 1
        return {
            "first": Fraction(first, first + second),
            "second": Fraction(second, first + second),
        }

    def play(self, seat, move):
        if seat == issen.CHANCE:
            self.winner = int(move == "second")
        else:
            self.armies[seat].append(move.split()[1])
            self.seat = issen.CHANCE if len(self.armies[1]) == self.options.recruits else 1 - seat

    def result(self):
        return None if self.winner is None else issen.Result(self.winner, "the battle")

    def tags(self, seat, move):
        return [] if seat == issen.CHANCE else [f"unit:{move.split()[1]}"]
