"""A toy that never finishes checking its options, or drawing its pieces, if they say so."""

from pydantic import field_validator

import issen


class Dawdle(issen.Rules):
    """Each seat counts in turn."""

    class Options(issen.Options):
        stall: str = ""

        @field_validator("stall")
        @classmethod
        def _check(cls, stall):
            while stall == "checking":
                pass
            return stall

    def start(self):
        self.count = 0

    def moves(self, seat):
        return ["count"]

    def play(self, seat, move):
        self.count += 1
        self.seat = 1 - seat

    def result(self):
        return issen.Result(None, "enough") if self.count == 10_000 else None

    def pieces(self, seat):
        while self.options.stall == "drawing":
            pass
        return {}
