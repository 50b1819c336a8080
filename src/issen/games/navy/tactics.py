# mypyc: compiled
"""The orders worth a bot's thought. A move is valued by the act that it makes possible."""

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from issen.core.fast.grid import (
    Squares,
    common,
    first,
    holds,
    nothing,
    occupied,
    only,
    rest,
    without,
)
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.navy import combat, worth
from issen.games.navy.board import BEHIND, GRID, IN_FRONT, arc, aspect, within
from issen.games.navy.field import NOBODY, Field, alone, among, followers, leader
from issen.games.navy.ground import Ground, best_facing, widened
from issen.games.navy.kinds import ADMIRAL, COVER, GRENADIER, GUARD, INFANTRY, WHITE, aims, is_flag
from issen.games.navy.orders import ATTACK, FACE, MOVE, PASS, USE, USE_ON, order

# All in points of health. An order that is worth `_TEMPERATURE` less has 1/e of the prior.
_TEMPERATURE: Final = 45.0
_HOPELESS: Final = 150.0
_WHIM: Final = 12.0
_TURN_OF_WAITING: Final = 10.0
_ADVANCE: Final = 12.0
# An admiral waits long after healing, so it should not heal a scratch.
_EARLY_HEALING: Final = 50.0
# After this many turns without a hit, a bot no longer hangs back.
_PATIENCE: Final[i64] = 4
_LINES_TRIED: Final[i64] = 4


def suggest(field: Field, seat: i64, out: Moves) -> None:
    plans = _Plans(field, seat, out)
    plans.list_all()
    count, out.count = out.count, plans.start
    for index in range(plans.start, count):
        shortfall = plans.best - out.weights[index]
        if shortfall < _HOPELESS:
            out.offer(out.codes[index], math.exp(-shortfall / _TEMPERATURE))


def guided_order(field: Field, seat: i64, rng: Rng, scratch: Moves) -> i64:
    """The order that is worth most, give or take a whim."""
    scratch.clear()
    _Plans(field, seat, scratch).list_all()
    best, best_worth = PASS, -math.inf
    for index in range(scratch.count):
        felt = scratch.weights[index] + _WHIM * rng.fraction()
        if felt > best_worth:
            best, best_worth = scratch.codes[index], felt
    return best


@final
@mypyc_attr(acyclic=True)
class _Plans:
    """Lists orders, with their worth in place of a weight."""

    def __init__(self, field: Field, seat: i64, out: Moves) -> None:
        self.field = field
        self.seat = seat
        self.out = out
        self.start = out.count
        self.best = -math.inf
        self.ground = Ground(field, seat)
        # The piece being planned for, where its orders start in `out`, and where it can go.
        self.piece = NOBODY
        self.origin: i64 = 0
        self.piece_start = out.count
        self.stops = nothing()

    def list_all(self) -> None:
        field = self.field
        if field.active != NOBODY:
            self._take_up(field.active)
            self._finish_turn()
            return
        band = field.ready(self.seat)
        while band != 0:
            self._take_up(leader(band))
            self._start_turn()
            band = followers(band)
        if self.out.count == self.start or (self.best < 2 * _ADVANCE and field.quiet < _PATIENCE):
            self._note(PASS, -_ADVANCE)

    def _take_up(self, piece: i64) -> None:
        field = self.field
        self.piece, self.origin, self.piece_start = piece, field.square[piece], self.out.count
        stays = field.moved or is_flag(field.kind[piece])
        self.stops = nothing() if stays else field.destinations(piece)
        self.ground.plan_for(piece)

    def _start_turn(self) -> None:
        self._acts()
        if self.out.count > self.piece_start or not occupied(self.stops):
            return
        if self.field.kind[self.piece] == ADMIRAL:
            if self.field.quiet < _PATIENCE:
                self._retreat(self.stops)
        elif worth.of_locks(self.field, self.seat, self.field.prisoners[self.piece]) <= 0.0:
            self._advance()

    def _finish_turn(self) -> None:
        field = self.field
        if not field.acted:
            self._acts()
        elif occupied(self.stops) and not among(field.jailers, self.piece):
            self._retreat(self.stops)
        if field.acted or self.best < _ADVANCE:
            self._note(order(FACE, best_facing(field, self.piece), self.origin), 0.0)

    def _acts(self) -> None:
        field, piece = self.field, self.piece
        kind = field.kind[piece]
        if aims(kind):
            targets = field.army(1 - self.seat)
            throwable = widened(self.stops, field.setup.throw_range if kind == GRENADIER else 0)
            while targets != 0:
                if kind == GRENADIER:
                    self._grenade(field.square[leader(targets)], throwable)
                else:
                    self._aimed(leader(targets))
                targets = followers(targets)
        elif kind in (INFANTRY, GUARD):
            self._act_here(USE + self.origin, self._around(self.origin))
            stops = common(self.stops, widened(self.ground.enemies, field.setup.range_of(kind)))
            while occupied(stops):
                self._act_from(first(stops), self._around(first(stops)))
                stops = rest(stops)
        elif kind == ADMIRAL:
            healing = worth.of_healing(field, piece)
            self._act_here(USE + self.origin, healing - min(_EARLY_HEALING, 0.5 * healing))
        elif kind == COVER:
            self._act_here(USE + self.origin, worth.of_cover(field, self.seat))
        elif kind == WHITE:
            self._shields()

    def _aimed(self, target: i64) -> None:
        """A veteran's or a rifleman's attack: from here, or from the target's weakest side."""
        field, piece, aim = self.field, self.piece, self.field.square[target]
        in_range = within(field.setup.range_of(field.kind[piece]), aim)
        facing, here = field.facing[target], IN_FRONT + 1
        if holds(in_range, self.origin) and self._clear(self.origin, aim):
            here = aspect(aim, facing, self.origin)
            gain = worth.of_attack(field, piece, target, here)
            self._act_here(order(ATTACK, self.origin, aim), gain)
            if combat.chance_from(field, target, here) == 0:
                return
        for side in range(BEHIND, here):
            stops = common(common(self.stops, in_range), arc(aim, facing, side))
            for _ in range(_LINES_TRIED):
                if not occupied(stops):
                    break
                stop = self.ground.safest(stops)
                if self._clear(stop, aim):
                    self._act_from(stop, worth.of_attack(field, piece, target, side))
                    return
                stops = without(stops, only(stop))

    def _clear(self, origin: i64, aim: i64) -> bool:
        return not occupied(combat.obstacles(self.field, self.piece, origin, aim))

    def _grenade(self, square: i64, throwable: Squares) -> None:
        """The best blast that catches the piece on that square."""
        field, piece, reach = self.field, self.piece, self.field.setup.throw_range
        near_aim = far_aim = square
        near_gain = far_gain = 0.0
        in_range = within(reach, self.origin)
        squares = within(1, square)
        while occupied(squares):
            aim = first(squares)
            squares = rest(squares)
            if not holds(in_range, aim) and not holds(throwable, aim):
                continue
            band = combat.band_on(field, within(1, aim))
            gain = worth.of_blast(field, piece, band & ~alone(piece))
            if gain > far_gain and holds(throwable, aim):
                far_aim, far_gain = aim, gain
            gain += worth.of_blast(field, piece, band & alone(piece))
            if gain > near_gain and holds(in_range, aim):
                near_aim, near_gain = aim, gain
        self._act_here(order(ATTACK, self.origin, near_aim), near_gain)
        stops = without(common(self.stops, within(reach, far_aim)), within(1, far_aim))
        if far_gain > near_gain and occupied(stops):
            self._act_from(self.ground.safest(stops), far_gain)

    def _around(self, origin: i64) -> float:
        """What an infantry's or a guard's act is worth from there."""
        field, piece = self.field, self.piece
        if field.kind[piece] == GUARD:
            return worth.of_locking(field, piece, combat.lockable(field, piece, origin))
        gain = 0.0
        band = combat.band_on(field, GRID.spread(only(origin))) & ~alone(piece)
        while band != 0:
            target = leader(band)
            side = aspect(field.square[target], field.facing[target], origin)
            gain += worth.of_attack(field, piece, target, side)
            band = followers(band)
        return gain

    def _shields(self) -> None:
        field = self.field
        band = field.fighters(self.seat) & ~field.locked
        current = band & field.shielded
        lost = worth.of_shield(field, leader(current)) if current != 0 else 0.0
        while band != 0:
            fighter = leader(band)
            gain = worth.of_shield(field, fighter) - lost
            self._act_here(order(USE_ON, self.origin, field.square[fighter]), gain)
            band = followers(band)

    def _advance(self) -> None:
        """Straight at the enemy, or only as far as is safe from blades."""
        ground = self.ground
        bold = ground.closest(self.stops, self.origin)
        if not occupied(bold):
            bold = self.stops if self.field.quiet >= _PATIENCE else nothing()
        wary = ground.closest(without(self.stops, ground.blades), self.origin)
        if occupied(bold):
            self._go(ground.safest(bold), _ADVANCE, False)
        if occupied(wary):
            self._go(ground.safest(wary), _ADVANCE, False)

    def _retreat(self, stops: Squares) -> None:
        """To the safest square, and for a fighter that has acted, to a second well away from it."""
        stop = self.ground.safest(stops)
        if self.ground.risk(stop) < self.ground.risk(self.origin):
            self._go(stop, 0.0, self.field.acted)
        stops = without(stops, within(2, stop))
        if self.field.acted and occupied(stops):
            stop = self.ground.safest(stops)
            if self.ground.risk(stop) < self.ground.risk(self.origin):
                self._go(stop, 0.0, True)

    def _act_here(self, code: i64, gain: float) -> None:
        if gain > 0.0:
            self._note(code, gain)

    def _act_from(self, stop: i64, gain: float) -> None:
        if gain > 0.0:
            self._go(stop, gain, True)

    def _go(self, stop: i64, gain: float, acts: bool) -> None:
        field, kind = self.field, self.field.kind[self.piece]
        longer = field.wait_after(kind, True, acts) - field.wait_after(kind, False, acts)
        safer = self.ground.risk(self.origin) - self.ground.risk(stop)
        self._note(order(MOVE, self.origin, stop), gain + safer - _TURN_OF_WAITING * float(longer))

    def _note(self, code: i64, gain: float) -> None:
        """An order that serves several plans is worth the best of them."""
        out = self.out
        if gain > self.best:
            self.best = gain
        for index in range(self.piece_start, out.count):
            if out.codes[index] == code:
                if gain > out.weights[index]:
                    out.weights[index] = gain
                return
        out.offer(code, gain)
