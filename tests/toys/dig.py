"""A toy for three seats, in which the first can win without playing."""

import issen


class Dig(issen.Rules):
    """Each seat moves three times. The most gold wins, and Ash starts rich."""

    seat_names = ("Ash", "Birch", "Cedar")

    def start(self):
        self.gold, self.made = [9, 0, 0], 0

    def moves(self, seat):
        return ["pass", "dig"]

    def play(self, seat, move):
        self.gold[seat] += move == "dig"
        self.made += 1
        self.seat = self.made % 3

    def result(self):
        if self.made < 9:
            return None
        return issen.Result(self.gold.index(max(self.gold)), "the most gold")
