"""A toy whose length is a matter of taste."""

import issen

PACES = {"step": 1, "leap": 10}


class Stroll(issen.Rules):
    """The seats move one walker in turn. Whoever brings it home wins."""

    def start(self):
        self.left = 60

    def moves(self, seat):
        return list(PACES)

    def play(self, seat, move):
        self.left -= PACES[move]
        self.seat = 1 - seat

    def result(self):
        return None if self.left > 0 else issen.Result(1 - self.seat, "the walker is home")

    def tags(self, seat, move):
        return [f"pace:{move}"]
