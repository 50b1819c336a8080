# mypyc: compiled
"""The pieces on the board, and all that holds for them.

A piece is a number: 16 a seat, of which the last is the flag. A *band* is a small set of pieces.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from issen.core.fast import sets
from issen.core.fast.grid import Squares, common, nothing, only, union, without
from issen.core.fast.sets import has
from issen.games.navy.rules.board import GRID, SQUARES, forward
from issen.games.navy.rules.kinds import Setup, is_flag

PIECES: Final[i64] = 32
NOBODY: Final[i64] = -1
_ARMY: Final[i64] = 0xFFFF
_FIGHTERS: Final[i64] = 0x7FFF


def seat_of(piece: i64) -> i64:
    return piece >> 4


def flag_of(seat: i64) -> i64:
    return 16 * seat + 15


@final
@mypyc_attr(acyclic=True)
class Field:
    def __init__(self, setup: Setup, like: "Field | None" = None) -> None:
        """An empty board, or a copy of `like`."""
        self.setup = setup
        self.on: vec[i64] = vec[i64]([NOBODY] * SQUARES) if like is None else like.on[:]
        self.kind: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.kind[:]
        self.square: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.square[:]
        self.health: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.health[:]
        self.facing: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.facing[:]
        self.wait: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.wait[:]
        # For each guard, the band that it has locked.
        self.prisoners: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.prisoners[:]
        self.navy: Squares = nothing() if like is None else like.navy
        self.pirates: Squares = nothing() if like is None else like.pirates
        # Bands.
        self.alive: i64 = i64(0) if like is None else like.alive
        self.waiting: i64 = i64(0) if like is None else like.waiting
        self.jailers: i64 = i64(0) if like is None else like.jailers
        self.locked: i64 = i64(0) if like is None else like.locked
        self.covered: i64 = i64(0) if like is None else like.covered
        self.shielded: i64 = i64(0) if like is None else like.shielded
        # The piece whose turn it is, and what it has done so far.
        self.active: i64 = NOBODY if like is None else like.active
        self.moved: bool = False if like is None else like.moved
        self.acted: bool = False if like is None else like.acted
        # The squares that an act has yet to strike, and each piece's `combat.blow` from it.
        self.pending: Squares = nothing() if like is None else like.pending
        self.blow: vec[i64] = vec[i64]([0] * PIECES) if like is None else like.blow[:]
        # Turns that have ended since the last hit, or -1 in a turn that has had one.
        self.quiet: i64 = i64(0) if like is None else like.quiet

    def army(self, seat: i64) -> i64:
        return self.alive & (_ARMY << (16 * seat))

    def fighters(self, seat: i64) -> i64:
        return self.alive & (_FIGHTERS << (16 * seat))

    def of_kind(self, seat: i64, kind: i64) -> i64:
        found: i64 = 0
        band = self.army(seat)
        while band != 0:
            found |= sets.only(sets.first(band)) if self.kind[sets.first(band)] == kind else i64(0)
            band = sets.rest(band)
        return found

    def ready(self, seat: i64) -> i64:
        return self.army(seat) & ~(self.waiting | self.locked)

    def beaten(self, seat: i64) -> bool:
        return (self.fighters(seat) & ~self.locked) == 0

    def flies(self, seat: i64, kind: i64) -> bool:
        """Whether a seat has a living flag of that kind."""
        flag = flag_of(seat)
        return has(self.alive, flag) and self.kind[flag] == kind

    def ground(self, seat: i64) -> Squares:
        return self.navy if seat == 0 else self.pirates

    def crowd(self) -> Squares:
        return union(self.navy, self.pirates)

    def destinations(self, piece: i64) -> Squares:
        """Where a fighter can move: through friends, but never through enemies."""
        passable = without(GRID.whole, self.ground(1 - seat_of(piece)))
        reached = only(self.square[piece])
        for _step in range(self.setup.steps[self.kind[piece]]):
            reached = common(GRID.spread(reached), passable)
        return without(reached, self.crowd())

    def enlist(self, seat: i64, kind: i64, square: i64) -> i64:
        """Puts a fresh piece on the board, and returns it."""
        piece = flag_of(seat) if is_flag(kind) else 16 * seat + sets.size(self.fighters(seat))
        self.stand(piece, kind, square)
        return piece

    def stand(self, piece: i64, kind: i64, square: i64) -> None:
        self.alive |= sets.only(piece)
        self.kind[piece] = kind
        self.health[piece] = self.setup.health[kind]
        self.facing[piece] = forward(seat_of(piece))
        self._set_down(piece, square)

    def shift(self, piece: i64, square: i64) -> None:
        self._pick_up(piece)
        self._set_down(piece, square)

    def remove(self, piece: i64) -> None:
        self._pick_up(piece)
        others = ~sets.only(piece)
        self.alive &= others
        self.waiting &= others
        self.covered &= others
        self.shielded &= others
        jailers = self.jailers if has(self.locked, piece) else i64(0)
        while jailers != 0:
            guard, jailers = sets.first(jailers), sets.rest(jailers)
            self.imprison(guard, self.prisoners[guard] & others)

    def imprison(self, guard: i64, band: i64) -> None:
        """Replaces a guard's locks."""
        self.prisoners[guard] = band
        self.jailers = (
            self.jailers | sets.only(guard) if band != 0 else self.jailers & ~sets.only(guard)
        )
        self.locked = 0
        jailers = self.jailers
        while jailers != 0:
            self.locked |= self.prisoners[sets.first(jailers)]
            jailers = sets.rest(jailers)

    def set_wait(self, piece: i64, turns: i64) -> None:
        self.wait[piece] = turns
        self.waiting = (
            self.waiting | sets.only(piece) if turns > 0 else self.waiting & ~sets.only(piece)
        )

    def wait_after(self, kind: i64, moved: bool, acted: bool) -> i64:
        recovery = self.setup.recovery[kind]
        if acted:
            return recovery if moved or is_flag(kind) else (recovery + 1) >> 1
        return recovery >> 1 if moved else i64(0)

    def _pick_up(self, piece: i64) -> None:
        square = self.square[piece]
        self.on[square] = NOBODY
        self.navy = without(self.navy, only(square))
        self.pirates = without(self.pirates, only(square))

    def _set_down(self, piece: i64, square: i64) -> None:
        self.on[square] = piece
        self.square[piece] = square
        if seat_of(piece) == 0:
            self.navy = union(self.navy, only(square))
        else:
            self.pirates = union(self.pirates, only(square))
