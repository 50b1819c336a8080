"""A toy for three seats, whose turns have several moves and perhaps a roll."""

import issen


class Stroll(issen.Rules):
    """Walk, and leap by a die, up to three times a turn. The first to 20 wins."""

    seat_names = ("Red", "Green", "Blue")

    def start(self):
        self.places = [0, 0, 0]
        self.walker = 0
        self.used = 0

    def moves(self, seat):
        return ["walk", "leap", "end"] if self.used < 3 else ["end"]

    def play(self, seat, move):
        if move == "end":
            self.places[seat] += 1
            self.seat = self.walker = (seat + 1) % 3
            self.used = 0
        elif move == "leap":
            self.seat = issen.CHANCE
        else:
            self.places[self.walker] += 1 if move == "walk" else int(move.split()[1]) // 2
            self.seat = self.walker
            self.used += 1

    def result(self):
        if max(self.places) < 20:
            return None
        return issen.Result(self.places.index(max(self.places)), "the first to arrive")
