"""A toy with lopsided odds, and several moves in a row by one seat."""

from fractions import Fraction

import issen

# `long` has more ways to win and worse odds. `code` wins only if the next two moves are right.
ODDS = {
    "long": {"win a": Fraction(1, 10), "win b": Fraction(1, 10), "lose": Fraction(8, 10)},
    "short": {"win a": Fraction(7, 10), "lose": Fraction(2, 10), "lose b": Fraction(1, 10)},
}


class Gamble(issen.Rules):
    """Pick a bet."""

    class Options(issen.Options):
        safe: bool = False
        """Whether the first seat may also try to open the safe."""

    def start(self):
        self.played = []

    def moves(self, seat):
        if self.played:
            return ["left", "right"]
        return [*ODDS, *(["code"] if self.options.safe else [])]

    def odds(self):
        return ODDS[self.played[0]]

    def play(self, seat, move):
        self.played.append(move)
        self.seat = issen.CHANCE if move in ODDS else 0

    def result(self):
        if self.played[:1] == ["code"]:
            opened = self.played == ["code", "right", "left"]
            return issen.Result(0 if opened else 1, "the safe") if len(self.played) == 3 else None
        if len(self.played) < 2:
            return None
        return issen.Result(0 if self.played[1].startswith("win") else 1, "the bet")

    def tags(self, seat, move):
        return [f"bet:{move}"] if move in ODDS else []
