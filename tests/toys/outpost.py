"""A toy that uses an author's whole table: hexes, terrain, health, pictures, cards and a reveal."""

import issen

WOODS = {"b2": "forest", "c2": "hill"}


class Outpost(issen.Rules):
    """Walk into sight of the other scout, and shoot it twice. Night falls after twelve turns.

    The shooter and the target each play a secret card, and the shot hits unless they match.
    """

    seat_names = ("Blue", "Red")
    grid = issen.Grid(4, 3, "hexes")
    landmarks = WOODS

    def start(self):
        self.at, self.health, self.aim, self.turns = ["a1", "d3"], [2, 2], None, 0

    def moves(self, seat):
        if self.aim:
            return ["duck high", "duck low"]
        me, foe = self.at[seat], self.at[1 - seat]
        steps = self.grid.reach(me, 2, blocked=[foe], costs=dict.fromkeys(WOODS, 2))
        shots = ["high", "low"] if self.grid.sees(me, foe, blocked=WOODS) else []
        return [f"move {me} {to}" for to in steps] + [f"shoot {aim} {foe}" for aim in shots]

    def play(self, seat, move):
        verb, word, *rest = move.split()
        if verb == "shoot":
            self.aim, self.seat = word, 1 - seat
            return
        if verb == "move":
            self.at[seat], self.seat = rest[0], 1 - seat
        else:
            self.health[seat] -= word != self.aim
            issen.tell(f"The shot goes {self.aim}, and {self.seat_names[seat]} ducks {word}.")
        self.aim, self.turns = None, self.turns + 1

    def result(self):
        if 0 in self.health:
            return issen.Result(1 - self.health.index(0), "the other scout fell")
        return issen.Result(None, "night fell") if self.turns == 12 else None

    def pieces(self, seat):
        return {
            at: issen.Piece(side, "scout", (self.health[side], 2), ["in cover"] * (at in WOODS))
            for side, at in enumerate(self.at)
        }

    def view(self, seat):
        return {"turns": self.turns} | ({} if seat is None else {"your_cards": ["high", "low"]})

    def witness(self, seat, move):
        return None if move.startswith("move") else seat

    def guess(self, seat, dice):
        if self.aim and seat != 1 - self.seat:
            self.aim = dice.choice(["high", "low"])
