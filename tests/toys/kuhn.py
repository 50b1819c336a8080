"""A toy whose best play is known: Harold Kuhn's poker of 1950 costs the first seat 1/18 chip."""

from fractions import Fraction

import issen

CARDS = ["jack", "queen", "king"]


class Kuhn(issen.Rules):
    """Each gets one of three cards, and there is one round of betting.

    A last roll turns a gain of c chips into a chance of (2 + c) / 4 to win.
    """

    seat = issen.CHANCE

    def start(self):
        self.cards, self.bets, self.winner = [], [], None

    def gain(self):
        """The first seat's, once the betting is over."""
        higher = 1 if CARDS.index(self.cards[0]) > CARDS.index(self.cards[1]) else -1
        match self.bets:
            case ["check", "check"]:
                return higher
            case [*_, "call"]:
                return 2 * higher
            case [opening, *_, "fold"]:
                return 1 if opening == "bet" else -1
        return None

    def odds(self):
        if len(self.cards) == 2:
            first = Fraction(2 + self.gain(), 4)
            return {"win 0": first, "win 1": 1 - first}
        deck = [card for card in CARDS if card not in self.cards]
        return {f"deal {card}": Fraction(1, len(deck)) for card in deck}

    def moves(self, seat):
        return ["fold", "call"] if "bet" in self.bets else ["check", "bet"]

    def play(self, seat, move):
        verb, _, word = move.partition(" ")
        if verb == "win":
            self.winner = int(word)
            return
        (self.cards if verb == "deal" else self.bets).append(word or verb)
        betting = len(self.cards) == 2 and self.gain() is None
        self.seat = len(self.bets) % 2 if betting else issen.CHANCE

    def result(self):
        return None if self.winner is None else issen.Result(self.winner, "the pot")

    def view(self, seat):
        return {"bets": self.bets, "card": dict(enumerate(self.cards)).get(seat)}

    def witness(self, seat, move):
        return len(self.cards) if move.startswith("deal") else None

    def guess(self, seat, dice):
        own = self.view(seat)["card"]
        deck = dice.sample([card for card in CARDS if card != own], 2)
        self.cards = [own if each == seat else deck.pop() for each in range(len(self.cards))]

    def all_moves(self):
        return ["check", "bet", "fold", "call", "win 0", "win 1", *(f"deal {c}" for c in CARDS)]

    def observe(self, seat):
        bets = dict(enumerate(self.bets))
        made = [bets.get(at) == move for at in range(3) for move in ("check", "bet")]
        return [*made, *(card == self.view(seat)["card"] for card in CARDS)]
