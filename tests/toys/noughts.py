"""A toy on a grid."""

import issen

SQUARES = [file + rank for file in "abc" for rank in "123"]
LINES = [
    *(SQUARES[start : start + 3] for start in (0, 3, 6)),
    *(SQUARES[start::3] for start in (0, 1, 2)),
    SQUARES[::4],
    SQUARES[2:7:2],
]


class Noughts(issen.Rules):
    """Get three in a row."""

    seat_names = ("Crosses", "Noughts")
    grid = (3, 3)

    def start(self):
        self.board = {}

    def moves(self, seat):
        return [f"mark {square}" for square in SQUARES if square not in self.board]

    def play(self, seat, move):
        self.board[move.split()[1]] = seat
        self.seat = 1 - seat

    def result(self):
        last = 1 - self.seat
        if any(all(self.board.get(square) == last for square in line) for line in LINES):
            return issen.Result(last, "three in a row")
        return issen.Result(None, "the board is full") if len(self.board) == 9 else None

    def pieces(self, seat):
        return {square: (owner, "XO"[owner]) for square, owner in self.board.items()}

    def all_moves(self):
        return [f"mark {square}" for square in SQUARES]

    def observe(self, seat):
        return [self.board.get(square) == owner for owner in (seat, 1 - seat) for square in SQUARES]
