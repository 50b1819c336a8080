"""A toy that best play decides, and that clumsy players split evenly."""

import issen


class Nim(issen.Rules):
    """Take any number from one heap. Whoever takes the last wins."""

    def start(self):
        self.heaps = [2, 4, 5, 6]

    def moves(self, seat):
        return [f"take {at} {n + 1}" for at, heap in enumerate(self.heaps) for n in range(heap)]

    def play(self, seat, move):
        _, at, count = move.split()
        self.heaps[int(at)] -= int(count)
        self.seat = 1 - seat

    def result(self):
        return None if any(self.heaps) else issen.Result(1 - self.seat, "the last was taken")
