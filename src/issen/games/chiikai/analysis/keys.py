# mypyc: compiled
"""A side boiled down, for the solver and the search to know it again."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr, u64

from issen.core.fast.bits import fold
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import WARD, Team

_WORD_BITS: Final[i64] = 62


@final
@mypyc_attr(acyclic=True)
class Key:
    """Packs small numbers into as few words as will hold them. A duel's nearly always fit in one.

    They could be read back from the lowest bit up, so a number's width may depend on earlier ones.
    """

    def __init__(self) -> None:
        self.word: i64 = 0
        self.used: i64 = 0
        self.full: list[int] | None = None

    def put(self, number: i64, bits: i64) -> None:
        if self.used + bits > _WORD_BITS:
            self._spill()
        self.word |= number << self.used
        self.used += bits

    def put_rare(self, number: i64, bits: i64) -> bool:
        """A number that is usually 0, and then takes one bit. Tells whether it was more."""
        if number <= 0:
            self.put(0, 1)
            return False
        self.put(number << 1 | 1, bits + 1)
        return True

    def _spill(self) -> None:
        full = self.full
        self.full = [self.word] if full is None else [*full, self.word]
        self.word = self.used = 0

    def packed(self) -> object:
        full = self.full
        return self.word if full is None else (*full, self.word)


@final
class Packer:
    """Knows how wide one team's numbers can be."""

    def __init__(self, team: Team) -> None:
        self._move_count: i64 = len(team.moves)
        self._time_bits = _bits([m.rounds for m in team.moves] + [c.rounds for c in team.cards])
        self._slot_bits = _bits([team.most_moves])
        self._health_bits = _bits([figurine.full_health for figurine in team.figurines])
        self._point_bits = _bits([team.rules.point_rounds + 1])

    def pack(self, side: Side, idle: bool, key: Key) -> None:
        """An `idle` side is done for this round: only its ward, and what outlasts it, counts."""
        team, size = side.team, side.size()
        passed: i64 = 1 if idle else 0
        if size == 1:
            key.put(side.healths << 1 | side.potions, self._health_bits + 1)
        else:
            key.put(side.healths, 60)
            key.put(side.potions << 7 | side.spares << 3 | side.field, 13)
        key.put(side.point - passed if side.point > 0 else i64(0), self._point_bits)
        key.put_rare(side.stunned - passed, 5)
        key.put_rare(side.winding + 1, self._slot_bits)
        left = side.power_left
        if left > 0 and side.figurine.moves[side.power].effect != WARD:
            left -= passed
        if key.put_rare(left, self._time_bits):
            key.put(side.power, self._slot_bits)
        if len(team.cards) > 0:
            left = side.card_left
            if left > 0 and team.cards[side.card].effect != WARD:
                left -= passed
            key.put(side.played, len(team.cards))
            if key.put_rare(left, self._time_bits):
                key.put(side.card, 3 if len(team.cards) > 1 else 0)
        key.put(side.spent | (side.resting_1 if idle else side.resting), self._move_count)
        if not idle:
            key.put_rare(side.resting_1, self._move_count)
        if key.put_rare(side.resting_2, self._move_count):
            key.put_rare(side.resting_3, self._move_count)


def _bits(numbers: list[i64]) -> i64:
    return max([int(number) for number in numbers]).bit_length()


def digest(side: Side, start: u64) -> u64:
    """Adds the whole side to a running hash."""
    stock = side.field | side.potions << 3 | side.played << 9 | side.spares << 14
    timers = side.point | side.stunned << 5 | side.power_left << 10 | side.card_left << 15
    slots = (side.winding + 1) | (side.power + 1) << 4 | (side.card + 1) << 8
    start = fold(fold(start, stock | timers << 18 | slots << 38), side.healths)
    # A special never rests, so the two sets of bits cannot meet.
    start = fold(start, side.resting | side.spent)
    if side.resting_1 == 0:
        return start
    return fold(fold(fold(start, side.resting_1), side.resting_2), side.resting_3)
