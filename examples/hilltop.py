"""The tutorial's game. See docs/tutorial.md."""

from pydantic import Field

import issen

SQUARES = [file + rank for file in "abcde" for rank in "12345"]
HILL = "c3"


def distance(a: str, b: str) -> int:
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1]) - int(b[1]))


class Hilltop(issen.Rules):
    """Hold the hill in the middle of the board.

    On your turn, step one scout to a square beside it, or shove an enemy that stands there.
    A shove needs a 6, and sends the enemy back to its own edge. Whoever starts a turn on the hill
    scores a point. The first to reach the goal wins.
    """

    seat_names = ("South", "North")
    grid = (5, 5)
    landmarks = {HILL: "the hill"}
    minutes = 3

    class Options(issen.Options):
        goal: int = Field(5, ge=1, le=20)
        """The points that win."""
        needed: int = Field(6, ge=1, le=6)
        """The roll that a shove needs."""
        head_start: int = Field(0, ge=0, le=5)
        """North's points at the start."""

    def start(self) -> None:
        self.scouts = {"b1": 0, "c1": 0, "d1": 0, "b5": 1, "c5": 1, "d5": 1}
        self.points_won = [0, self.options.head_start]
        self.turns = 0
        self.shoved = ""

    def moves(self, seat: int) -> list[str]:
        return [
            f"{'shove' if there in self.scouts else 'step'} {here} {there}"
            for here, owner in self.scouts.items()
            if owner == seat
            for there in SQUARES
            if distance(here, there) == 1 and self.scouts.get(there) != seat
        ]

    def play(self, seat: int, move: str) -> None:
        verb, *words = move.split()
        if verb == "shove":
            self.shoved, self.seat = words[1], issen.CHANCE
            return
        if verb == "step":
            self.scouts[words[1]] = self.scouts.pop(words[0])
        elif int(words[0]) >= self.options.needed:  # the move is a roll, such as "d6 5"
            owner = self.scouts.pop(self.shoved)
            camp = "c1" if owner == 0 else "c5"
            free = [square for square in SQUARES if square not in self.scouts]
            self.scouts[min(free, key=lambda square: distance(square, camp))] = owner
        self.shoved = ""
        self.turns += 1
        self.seat = self.turns % 2
        if self.scouts.get(HILL) == self.seat:
            self.points_won[self.seat] += 1

    def result(self) -> issen.Result | None:
        for seat, points in enumerate(self.points_won):
            if points >= self.options.goal:
                return issen.Result(seat, "the hill was held long enough")
        return issen.Result(None, "night fell", cut_off=True) if self.turns == 80 else None

    def pieces(self, seat: int | None) -> dict[str, tuple[int, str]]:
        return {square: (owner, "scout") for square, owner in self.scouts.items()}

    def score(self, seat: int) -> float:
        steps = sorted(distance(at, HILL) for at, owner in self.scouts.items() if owner == seat)
        return 0.7 * self.points_won[seat] - 0.7 * steps[0] - 0.1 * steps[1]
