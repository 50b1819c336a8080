"""A toy whose faults can be planted by its options."""

from fractions import Fraction

import issen


class Race(issen.Rules):
    """Each seat picks a steed, and then one roll decides, weighted by the steeds' speeds."""

    class Options(issen.Options):
        steeds: dict[str, int] = {"horse": 10, "camel": 10, "ostrich": 10}  # noqa: RUF012
        head_start: int = 0
        stalls: int = 0
        """The weight of the race being called off."""
        ties: int = 0

    def start(self):
        self.picked = []
        self.ending = None

    def moves(self, seat):
        return [f"ride {number}" for number in range(len(self.options.steeds))]

    def play(self, seat, move):
        if seat == issen.CHANCE:
            self.ending = move
        else:
            self.picked.append(list(self.options.steeds.values())[int(move.split()[1])])
            self.seat = 1 if seat == 0 else issen.CHANCE

    def odds(self):
        first, second = self.picked
        options = self.options
        weights = {"first": first + options.head_start, "second": second}
        weights |= {"stall": options.stalls, "tie": options.ties}
        total = sum(weights.values())
        return {move: Fraction(weight, total) for move, weight in weights.items() if weight}

    def result(self):
        return {
            None: None,
            "first": issen.Result(0, "a steed won"),
            "second": issen.Result(1, "a steed won"),
            "tie": issen.Result(None, "a dead heat"),
            "stall": issen.Result(None, "night fell", cut_off=True),
        }[self.ending]

    def score(self, seat):
        return self.picked[seat] / 10 if seat < len(self.picked) else 0

    def tags(self, seat, move):
        return [f"steed:{list(self.options.steeds)[int(move.split()[1])]}"]
