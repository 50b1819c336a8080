"""A host's own game whose options hold a dictionary, which a variant of 1.0.0 replaced whole."""

from pydantic import Field

import issen


class Market(issen.Rules):
    """Buy in turn. The first to spend 12 wins."""

    class Options(issen.Options):
        prices: dict[str, int] = Field({"fig": 1, "pear": 2, "melon": 3})

    def start(self):
        self.spent = [0, 0]

    def moves(self, seat):
        return [f"buy {fruit}" for fruit in self.options.prices]

    def play(self, seat, move):
        self.spent[seat] += self.options.prices[move.split()[1]]
        self.seat = 1 - seat

    def result(self):
        if max(self.spent) >= 12:
            return issen.Result(self.spent.index(max(self.spent)), "spent up")
