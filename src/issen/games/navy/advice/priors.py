# mypyc: compiled
"""The orders worth a bot's thought. A move is valued by the act that it makes possible."""

import math
from typing import Final, final

from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import grid, sets
from issen.core.fast.codes import move_code
from issen.core.fast.grid import Squares, common, first, holds, occupied, only, rest, without
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has
from issen.games.navy.advice.ground import Ground, widened
from issen.games.navy.advice.worth import Worth
from issen.games.navy.rules import combat
from issen.games.navy.rules.board import BEHIND, GRID, IN_FRONT, arc, aspect, within
from issen.games.navy.rules.field import NOBODY, Field, flag_of
from issen.games.navy.rules.kinds import ADMIRAL, COVER, GRENADIER, GUARD, INFANTRY, WHITE, aims
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, PASS, USE, USE_ON

_LINES_TRIED: Final[i64] = 4


@final
class Tactics:
    """Lists orders, with their worth in place of a weight."""

    def __init__(self, weights: Weights, field: Field) -> None:
        # An admiral waits long after healing, so it should not heal a scratch.
        self.early_healing = weights.prior("early_healing", 50.0)
        self.turn_of_waiting = weights.prior("turn_of_waiting", 10.0)
        self.advance = weights.prior("advance", 12.0)
        # An order that is worth `temperature` less has 1/e of the prior.
        self.temperature = weights.search("temperature", 45.0)
        self.hopeless = weights.search("hopeless", 150.0)
        self.whim = weights.search("whim", 12.0)
        # After this many turns without a hit, a bot no longer hangs back.
        self.patience = i64(int(weights.search("patience", 4.0)))
        self.worth = Worth(weights)
        self.ground = Ground(weights, field)
        self.field = field
        self.seat: i64 = 0
        self.out = Moves()
        self.best = 0.0
        # The piece being planned for, where its orders start in `out`, and where it can go.
        self.piece = NOBODY
        self.origin: i64 = 0
        self.piece_start: i64 = 0
        self.stops = grid.nothing()

    def suggest(self, field: Field, seat: i64, out: Moves) -> None:
        self._list_all(field, seat)
        for index in range(self.out.count):
            shortfall = self.best - self.out.weights[index]
            if shortfall < self.hopeless:
                out.offer(self.out.codes[index], math.exp(-shortfall / self.temperature))

    def best_order(self, field: Field, seat: i64, rng: Rng) -> i64:
        """The order that is worth most, give or take a whim."""
        self._list_all(field, seat)
        out, best, best_worth = self.out, PASS, -math.inf
        for index in range(out.count):
            felt = out.weights[index] + self.whim * rng.fraction()
            if felt > best_worth:
                best, best_worth = out.codes[index], felt
        return best

    def _list_all(self, field: Field, seat: i64) -> None:
        self.field, self.seat, self.best = field, seat, -math.inf
        self.out.clear()
        self.ground.survey(field, seat)
        if field.active != NOBODY:
            self._take_up(field.active)
            self._finish_turn()
            return
        band = field.ready(self.seat)
        while band != 0:
            self._take_up(sets.first(band))
            self._start_turn()
            band = sets.rest(band)
        idle = self.best < 2 * self.advance and field.quiet < self.patience
        if idle or self.out.count == 0:
            self._note(PASS, -self.advance)

    def _take_up(self, piece: i64) -> None:
        field = self.field
        self.piece, self.origin, self.piece_start = piece, field.square[piece], self.out.count
        stays = field.moved or piece == flag_of(self.seat)
        self.stops = grid.nothing() if stays else field.destinations(piece)
        self.ground.plan_for(piece)

    def _start_turn(self) -> None:
        self._acts()
        if self.out.count > self.piece_start or not occupied(self.stops):
            return
        if self.field.kind[self.piece] == ADMIRAL:
            if self.field.quiet < self.patience:
                self._retreat(self.stops)
        elif self.worth.of_locks(self.field, self.seat, self.field.prisoners[self.piece]) <= 0.0:
            self._advance()

    def _finish_turn(self) -> None:
        field = self.field
        if not field.acted:
            self._acts()
        elif occupied(self.stops) and not has(field.jailers, self.piece):
            self._retreat(self.stops)
        if field.acted or self.best < self.advance:
            self._note(move_code(FACE, self.origin, self.ground.best_facing(self.piece)), 0.0)

    def _acts(self) -> None:
        field, piece = self.field, self.piece
        kind = field.kind[piece]
        if aims(kind):
            targets = field.army(1 - self.seat)
            throwable = widened(self.stops, field.setup.throw_range if kind == GRENADIER else 0)
            while targets != 0:
                if kind == GRENADIER:
                    self._grenade(field.square[sets.first(targets)], throwable)
                else:
                    self._aimed(sets.first(targets))
                targets = sets.rest(targets)
        elif kind in (INFANTRY, GUARD):
            self._act_here(move_code(USE, self.origin), self._around(self.origin))
            stops = common(self.stops, widened(self.ground.enemies, field.setup.range_of(kind)))
            while occupied(stops):
                self._act_from(first(stops), self._around(first(stops)))
                stops = rest(stops)
        elif kind == ADMIRAL:
            healing = self.worth.of_healing(field, piece)
            self._act_here(
                move_code(USE, self.origin), healing - min(self.early_healing, 0.5 * healing)
            )
        elif kind == COVER:
            self._act_here(move_code(USE, self.origin), self.worth.of_cover(field, self.seat))
        elif kind == WHITE:
            self._shields()

    def _aimed(self, target: i64) -> None:
        """A veteran's or a rifleman's attack: from here, or from the target's weakest side."""
        field, piece, aim = self.field, self.piece, self.field.square[target]
        in_range = within(field.setup.range_of(field.kind[piece]), aim)
        facing, here = field.facing[target], IN_FRONT + 1
        if holds(in_range, self.origin) and self._clear(self.origin, aim):
            here = aspect(aim, facing, self.origin)
            gain = self.worth.of_attack(field, piece, target, here)
            self._act_here(move_code(ATTACK, self.origin, aim), gain)
            if combat.chance_from(field, target, here) == 0:
                return
        for side in range(BEHIND, here):
            stops = common(common(self.stops, in_range), arc(aim, facing, side))
            for _ in range(_LINES_TRIED):
                if not occupied(stops):
                    break
                stop = self.ground.safest(stops)
                if self._clear(stop, aim):
                    self._act_from(stop, self.worth.of_attack(field, piece, target, side))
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
            aim, squares = first(squares), rest(squares)
            if not holds(in_range, aim) and not holds(throwable, aim):
                continue
            band = combat.band_on(field, within(1, aim))
            gain = self.worth.of_blast(field, piece, band & ~sets.only(piece))
            if gain > far_gain and holds(throwable, aim):
                far_aim, far_gain = aim, gain
            gain += self.worth.of_blast(field, piece, band & sets.only(piece))
            if gain > near_gain and holds(in_range, aim):
                near_aim, near_gain = aim, gain
        self._act_here(move_code(ATTACK, self.origin, near_aim), near_gain)
        stops = without(common(self.stops, within(reach, far_aim)), within(1, far_aim))
        if far_gain > near_gain and occupied(stops):
            self._act_from(self.ground.safest(stops), far_gain)

    def _around(self, origin: i64) -> float:
        """What an infantry's or a guard's act is worth from there."""
        field, piece = self.field, self.piece
        if field.kind[piece] == GUARD:
            return self.worth.of_locking(field, piece, combat.lockable(field, piece, origin))
        gain = 0.0
        band = combat.band_on(field, GRID.spread(only(origin))) & ~sets.only(piece)
        while band != 0:
            target, band = sets.first(band), sets.rest(band)
            side = aspect(field.square[target], field.facing[target], origin)
            gain += self.worth.of_attack(field, piece, target, side)
        return gain

    def _shields(self) -> None:
        field = self.field
        band = field.fighters(self.seat) & ~field.locked
        current = band & field.shielded
        lost = self.worth.of_shield(field, sets.first(current)) if current != 0 else 0.0
        while band != 0:
            fighter, band = sets.first(band), sets.rest(band)
            gain = self.worth.of_shield(field, fighter) - lost
            self._act_here(move_code(USE_ON, self.origin, field.square[fighter]), gain)

    def _advance(self) -> None:
        """Straight at the enemy, or only as far as is safe from blades."""
        ground = self.ground
        bold = ground.closest(self.stops, self.origin)
        if not occupied(bold):
            bold = self.stops if self.field.quiet >= self.patience else grid.nothing()
        wary = ground.closest(without(self.stops, ground.blades), self.origin)
        if occupied(bold):
            self._go(ground.safest(bold), self.advance, False)
        if occupied(wary):
            self._go(ground.safest(wary), self.advance, False)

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
        waiting = self.turn_of_waiting * float(longer)
        self._note(move_code(MOVE, self.origin, stop), gain + safer - waiting)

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
