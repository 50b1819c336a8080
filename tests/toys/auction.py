"""A toy with everything awkward at once: dice, and secret moves by two seats together."""

import issen


class Auction(issen.Rules):
    """Bid in secret for three prizes that a die values.

    Each side has the bids 1, 2 and 3, and uses each once. The higher bid takes the prize.
    """

    def start(self):
        self.seat = issen.CHANCE
        self.hands = [[1, 2, 3], [1, 2, 3]]
        self.bids = [None, None]
        self.prize = 0
        self.points = [0, 0]

    def actors(self):
        return [seat for seat in (0, 1) if self.bids[seat] is None]

    def moves(self, seat):
        return [f"bid {bid}" for bid in self.hands[seat]]

    def play(self, seat, move):
        number = int(move.split()[1])
        if seat == issen.CHANCE:
            self.prize, self.seat = number, 0
            return
        self.bids[seat] = number
        if None in self.bids:
            return
        if self.bids[0] != self.bids[1]:
            self.points[self.bids.index(max(self.bids))] += self.prize
        for hand, bid in zip(self.hands, self.bids, strict=True):
            hand.remove(bid)
        self.bids, self.seat = [None, None], issen.CHANCE

    def result(self):
        if self.hands[0]:
            return None
        if self.points[0] == self.points[1]:
            return issen.Result(None, "equal points")
        return issen.Result(self.points.index(max(self.points)), "more points")

    def view(self, seat):
        own = None if seat is None else self.bids[seat]
        return {"prize": self.prize, "points": self.points, "hands": self.hands, "your_bid": own}

    def witness(self, seat, move):
        return None if seat == issen.CHANCE else seat

    def guess(self, seat, dice):
        for other in (0, 1):
            if other != seat and self.bids[other] is not None:
                self.bids[other] = dice.choice(self.hands[other])
