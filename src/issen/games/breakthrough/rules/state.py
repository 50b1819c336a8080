# mypyc: compiled
"""Breakthrough on two bitboards. A square is `rank * 8 + file`."""

from typing import Any, Final, final

from mypy_extensions import i64, u64

from issen.core.fast.bits import WORD, bit, count_bits, either, lowest_index, nth_bit
from issen.core.fast.codes import first_of, second_of
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import OVER, State
from issen.games.breakthrough.rules.board import (
    EAST,
    STRAIGHT,
    WEST,
    came_from,
    far_rank,
    square_name,
    targets,
)
from issen.games.breakthrough.rules.moves import step_code

_HOME_RANKS: Final[u64] = 0xFFFF


@final
class Breakthrough(State):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.white: u64 = _HOME_RANKS
        self.black: u64 = (_HOME_RANKS << 48) & WORD

    def pieces(self, seat: i64) -> u64:
        return self.white if seat == 0 else self.black

    def generate(self, seat: i64, out: Moves) -> None:
        for way in range(WEST, EAST + 1):
            squares = targets(seat, way, self.pieces(seat), self.pieces(1 - seat))
            while squares != 0:
                out.add(step_code(seat, way, lowest_index(squares)))
                squares &= squares - 1

    def apply(self, seat: i64, code: i64) -> None:
        target = bit(second_of(code))
        own = self.pieces(seat) ^ bit(first_of(code)) ^ target
        enemy = self.pieces(1 - seat) & (target ^ WORD)
        self._set_pieces(seat, own, enemy)
        self.turn += 1
        if enemy == 0 or (target & far_rank(seat)) != 0:
            self.finish(seat)
        else:
            self.mover = 1 - seat

    def _set_pieces(self, seat: i64, own: u64, enemy: u64) -> None:
        self.white = own if seat == 0 else enemy
        self.black = enemy if seat == 0 else own

    def playout(self, rng: Rng, scratch: Moves) -> i64:
        """The same uniform playout as the engine's, with no list of moves and no codes."""
        seat = self.mover
        if seat == OVER:
            return 0
        own, enemy = self.pieces(seat), self.pieces(1 - seat)
        played: i64 = 0
        while True:
            way, target = _random_step(seat, own, enemy, rng)
            own ^= target | came_from(seat, way, target)
            enemy &= target ^ WORD
            played += 1
            if enemy == 0 or (target & far_rank(seat)) != 0:
                break
            seat = 1 - seat
            own, enemy = enemy, own
        self._set_pieces(seat, own, enemy)
        self.turn += played
        self.finish(seat)
        return played

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        seat = self.mover
        way, target = _random_step(seat, self.pieces(seat), self.pieces(1 - seat), rng)
        return step_code(seat, way, lowest_index(target))

    def clone(self) -> "Breakthrough":
        twin = Breakthrough(self.game)
        twin.white = self.white
        twin.black = self.black
        return twin

    def owner(self, square: i64) -> i64:
        """A seat, or -1 for an empty square."""
        if (self.white & bit(square)) != 0:
            return 0
        return 1 if (self.black & bit(square)) != 0 else -1

    def own_fields(self, fields: Fields) -> None:
        owners = [fields.choice("piece", self.owner(square), -1, 1) for square in range(64)]
        self.white = self.black = 0
        for square in range(64):
            if owners[square] == 0:
                self.white |= bit(square)
            elif owners[square] == 1:
                self.black |= bit(square)

    def resume(self) -> None:
        arrived = (self.white & far_rank(0)) | (self.black & far_rank(1))
        decided = arrived != 0 or self.white == 0 or self.black == 0
        require(self.mover == OVER if decided else self.mover >= 0, "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        board = {square_name(at): self.owner(at) for at in range(64) if self.owner(at) >= 0}
        return {"seat": self.seat, "turn": self.turn, "board": board}

    def reason(self) -> str:
        if self.white == 0 or self.black == 0:
            return "the last enemy piece was taken"
        return "a piece reached the far rank"


def _random_step(seat: i64, own: u64, enemy: u64, rng: Rng) -> tuple[i64, u64]:
    """A legal move, evenly, as its way and its target. The foremost piece always has one."""
    west = targets(seat, WEST, own, enemy)
    straight = targets(seat, STRAIGHT, own, enemy)
    east = targets(seat, EAST, own, enemy)
    before_straight = count_bits(west)
    before_east = before_straight + count_bits(straight)
    choice = rng.below(before_east + count_bits(east))
    past_west, past_straight = choice >= before_straight, choice >= before_east
    squares = either(past_straight, east, either(past_west, straight, west))
    skipped = either(past_straight, u64(before_east), either(past_west, u64(before_straight), 0))
    return i64(past_west) + i64(past_straight), nth_bit(squares, choice - i64(skipped))
