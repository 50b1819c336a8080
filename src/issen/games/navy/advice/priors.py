# mypyc: compiled
"""The orders worth a bot's thought. A move is valued by the act that it makes possible."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import grid, sets
from issen.core.fast.codes import move_code
from issen.core.fast.grid import Squares, common, first, holds, occupied, only, rest, without
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has
from issen.games.navy.advice.ground import Ground, widened
from issen.games.navy.advice.might import Might
from issen.games.navy.advice.worth import Worth
from issen.games.navy.rules import combat
from issen.games.navy.rules.board import BEHIND, IN_FRONT, arc, aspect, distance, within
from issen.games.navy.rules.field import NOBODY, PIECES, Field, flag_of, seat_of
from issen.games.navy.rules.kinds import ADMIRAL, COVER, GRENADIER, GUARD, INFANTRY, WHITE, aims
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, PASS, USE, USE_ON

_LINES_TRIED: Final[i64] = 4


@final
class Tactics:
    """Lists orders, with their worth in place of a weight."""

    def __init__(self, weights: Weights, might: Might, field: Field, boldness: float) -> None:
        # An admiral waits long after healing, so it should not heal a scratch.
        self._early_healing = weights.prior("early_healing", 33.0)
        # A turn of waiting, and what it costs more when no other fighter is ready.
        self._waiting = weights.prior("waiting", 5.3)
        self._waiting_alone = weights.prior("waiting_alone", 8.1)
        self._advance = weights.prior("advance", 12.0)
        self._idleness = weights.prior("idleness", 12.0)
        # The share of its risk that a fighter escapes, if it acts first and can then move.
        self._getaway = weights.prior("getaway", 0.31)
        # An order that is worth `temperature` less has 1/e of the prior.
        self._temperature = weights.search("temperature", 45.0)
        self._hopeless = weights.search("hopeless", 150.0)
        self._whim = weights.search("whim", 12.0)
        # After `patience` turns without a hit, a bold bot no longer hangs back.
        self._haste = boldness / weights.search("patience", 4.0)
        self._might = might
        self._worth = Worth(weights, might)
        self._ground = Ground(weights, self._worth, field)
        self._field = field
        self._seat: i64 = 0
        self._orders = Moves()
        # The best order's worth, and that of the best by another piece.
        self.best = self.runner_up = 0.0
        # The piece being planned for, where its orders start, and where it can go.
        self._piece = self._origin = self._start = NOBODY
        self._stops = grid.nothing()
        self._moved = self._acted = False
        self._weariness = self._risk = self._its_best = 0.0
        # What its hit on each piece of the band `_valued` is worth.
        self._hits = vec[float]([0.0] * PIECES)
        self._valued: i64 = 0

    def suggest(self, field: Field, seat: i64, out: Moves) -> None:
        self.plan(field, seat, True)
        for index in range(self._orders.count):
            shortfall = self.best - self._orders.weights[index]
            if shortfall < self._hopeless:
                out.offer(self._orders.codes[index], math.exp(-shortfall / self._temperature))

    def best_order(self, field: Field, seat: i64, rng: Rng) -> i64:
        """The order that is worth most, give or take a whim."""
        self.plan(field, seat, True)
        orders, best, best_worth = self._orders, PASS, -math.inf
        for index in range(orders.count):
            felt = orders.weights[index] + self._whim * rng.fraction()
            if felt > best_worth:
                best, best_worth = orders.codes[index], felt
        return best

    def plan(self, field: Field, seat: i64, wary: bool) -> None:
        """Values a seat's acts as if it moved now. Only if `wary` does it mind where it stands."""
        self._field, self._seat = field, seat
        self.best = self.runner_up = -math.inf
        self._orders.clear()
        begun = field.active != NOBODY and seat_of(field.active) == seat
        self._moved, self._acted = begun and field.moved, begun and field.acted
        self._ground.survey(field, seat, wary and not (self._moved and self._acted))
        hasty = float(field.quiet) * self._haste >= 1.0
        band = sets.only(field.active) if begun else field.ready(seat)
        while band != 0:
            self._take_up(sets.first(band))
            band = sets.rest(band)
            if not self._acted:
                self._acts()
            if wary:
                self._manoeuvres(begun, hasty)
            self.runner_up = max(self.runner_up, min(self.best, self._its_best))
            self.best = max(self.best, self._its_best)
        idle = not hasty and self.best < self._advance + self._idleness
        if self._orders.count == 0 or (idle and not begun):
            self._orders.offer(PASS, -self._idleness)
            self.best = max(self.best, -self._idleness)

    def _take_up(self, piece: i64) -> None:
        field, kind = self._field, self._field.kind[piece]
        self._piece, self._origin, self._start = piece, field.square[piece], self._orders.count
        self._valued, self._its_best = 0, -math.inf
        stays = self._moved or piece == flag_of(self._seat)
        self._stops = grid.nothing() if stays else field.destinations(piece)
        ready = float(
            sets.size(field.ready(self._seat) & field.fighters(self._seat) | sets.only(piece))
        )
        self._weariness = self._might.punch[kind] * (self._waiting + self._waiting_alone / ready)
        self._ground.plan_for(piece, self._might.lands[kind])
        self._risk = self._ground.risk(self._origin)

    def _manoeuvres(self, begun: bool, hasty: bool) -> None:
        field, piece = self._field, self._piece
        holding = self._worth.of_locks(field, self._seat, field.prisoners[piece]) > 0.0
        if occupied(self._stops) and not holding:
            if not begun and self._orders.count == self._start and field.kind[piece] != ADMIRAL:
                self._approach(hasty)
            if begun or not hasty:
                self._retreat()
        if begun and self._its_best < (math.inf if self._acted else self._advance):
            self._note(move_code(FACE, self._origin, self._ground.best_facing(piece)), 0.0)

    def _acts(self) -> None:
        field, piece, use = self._field, self._piece, move_code(USE, self._origin)
        kind = field.kind[piece]
        reach = field.setup.range_of(kind)
        if aims(kind):
            farthest = reach + (i64(0) if self._moved else field.setup.steps[kind])
            throwable = widened(self._stops, reach if kind == GRENADIER else i64(0))
            targets = field.army(1 - self._seat)
            while targets != 0:
                target, targets = sets.first(targets), sets.rest(targets)
                apart = distance(self._origin, field.square[target])
                if kind == GRENADIER and apart <= farthest + 1:
                    self._grenade(field.square[target], throwable)
                elif apart <= farthest:
                    self._aimed(target)
        elif kind in (INFANTRY, GUARD):
            self._act_here(use, self._around(self._origin))
            stops = common(self._stops, widened(self._ground.enemies, reach))
            while occupied(stops):
                self._act_from(first(stops), self._around(first(stops)))
                stops = rest(stops)
        elif kind == ADMIRAL:
            healing = self._worth.of_healing(field, piece)
            self._act_here(use, healing - min(self._early_healing, 0.5 * healing))
        elif kind == COVER:
            self._act_here(use, self._worth.of_cover(field, self._seat))
        elif kind == WHITE:
            self._shields()

    def _hit(self, target: i64) -> float:
        if not has(self._valued, target):
            self._valued |= sets.only(target)
            self._hits[target] = self._worth.of_hit(self._field, self._piece, target)
        return self._hits[target]

    def _attack(self, target: i64, side: i64) -> float:
        """A blockable attack from that aspect."""
        blocked = float(combat.chance_from(self._field, target, side)) / float(combat.SURE)
        return (1.0 - blocked) * self._hit(target)

    def _aimed(self, target: i64) -> None:
        """A veteran's or a rifleman's attack: from here, or from the target's weakest side."""
        field, aim = self._field, self._field.square[target]
        in_range = within(field.setup.range_of(field.kind[self._piece]), aim)
        facing, here = field.facing[target], IN_FRONT + 1
        if holds(in_range, self._origin) and self._clear(self._origin, aim):
            here = aspect(aim, facing, self._origin)
            self._act_here(move_code(ATTACK, self._origin, aim), self._attack(target, here))
            if combat.chance_from(field, target, here) == 0:
                return
        for side in range(BEHIND, here):
            stops = common(self._stops, in_range)
            if combat.chance_from(field, target, IN_FRONT) > 0:
                stops = common(stops, arc(aim, facing, side))
            for _line in range(_LINES_TRIED):
                if not occupied(stops):
                    break
                stop = self._ground.safest(stops)
                if self._clear(stop, aim):
                    self._act_from(stop, self._attack(target, side))
                    return
                stops = without(stops, only(stop))

    def _clear(self, origin: i64, aim: i64) -> bool:
        return not occupied(combat.obstacles(self._field, self._piece, origin, aim))

    def _grenade(self, square: i64, throwable: Squares) -> None:
        """The best blast that catches the piece on that square."""
        field, reach = self._field, self._field.setup.throw_range
        near_aim = far_aim = square
        near_gain = far_gain = 0.0
        in_range, others = within(reach, self._origin), without(field.crowd(), only(self._origin))
        aims = common(within(1, square), grid.union(in_range, throwable))
        while occupied(aims):
            aim, aims = first(aims), rest(aims)
            gain, struck = 0.0, common(within(1, aim), others)
            while occupied(struck):
                gain, struck = gain + self._hit(field.on[first(struck)]), rest(struck)
            if gain > far_gain and holds(throwable, aim):
                far_aim, far_gain = aim, gain
            gain += self._hit(self._piece) if distance(aim, self._origin) <= 1 else 0.0
            if gain > near_gain and holds(in_range, aim):
                near_aim, near_gain = aim, gain
        self._act_here(move_code(ATTACK, self._origin, near_aim), near_gain)
        stops = without(common(self._stops, within(reach, far_aim)), within(1, far_aim))
        if far_gain > near_gain and occupied(stops):
            self._act_from(self._ground.safest(stops), far_gain)

    def _around(self, origin: i64) -> float:
        """What an infantry's or a guard's act is worth from there."""
        field, piece = self._field, self._piece
        if field.kind[piece] == GUARD:
            return self._worth.of_locking(field, piece, combat.lockable(field, piece, origin))
        gain, struck = 0.0, without(common(within(1, origin), field.crowd()), only(self._origin))
        while occupied(struck):
            square, struck = first(struck), rest(struck)
            target = field.on[square]
            gain += self._attack(target, aspect(square, field.facing[target], origin))
        return gain

    def _shields(self) -> None:
        field = self._field
        band = field.fighters(self._seat) & ~field.locked
        current = band & field.shielded
        lost = self._worth.of_shield(field, sets.first(current)) if current != 0 else 0.0
        while band != 0:
            fighter, band = sets.first(band), sets.rest(band)
            gain = self._worth.of_shield(field, fighter) - lost
            self._act_here(move_code(USE_ON, self._origin, field.square[fighter]), gain)

    def _approach(self, hasty: bool) -> None:
        """Straight at the enemy, or only as far as is safe from blades."""
        ground, gain = (
            self._ground,
            self._advance * self._might.punch[self._field.kind[self._piece]],
        )
        bold = ground.closest(self._stops, self._origin)
        wary = ground.closest(without(self._stops, ground.blades), self._origin)
        if occupied(bold) or hasty:
            self._go(ground.safest(bold if occupied(bold) else self._stops), gain, False)
        if occupied(wary):
            self._go(ground.safest(wary), gain, False)

    def _retreat(self) -> None:
        """To the safest square, and for a fighter that has acted, to a second well away from it."""
        stops = self._stops
        for _act in range(2 if self._acted else 1):
            if self._risk > 0.0 and occupied(stops):
                stop = self._ground.safest(stops)
                if self._ground.risk(stop) < self._risk:
                    self._go(stop, 0.0, self._acted)
                stops = without(stops, within(2, stop))

    def _act_here(self, code: i64, gain: float) -> None:
        if gain > 0.0:
            getaway = self._getaway * self._risk if occupied(self._stops) else 0.0
            self._note(code, gain + getaway - self._rest(self._moved, True))

    def _act_from(self, stop: i64, gain: float) -> None:
        if gain > 0.0:
            self._go(stop, gain, True)

    def _go(self, stop: i64, gain: float, acts: bool) -> None:
        safer = self._risk - self._ground.risk(stop)
        self._note(move_code(MOVE, self._origin, stop), gain + safer - self._rest(True, acts))

    def _rest(self, moved: bool, acted: bool) -> float:
        """The cost of the longer wait that comes of having done so much."""
        field, kind = self._field, self._field.kind[self._piece]
        longer = field.wait_after(kind, moved, acted) - field.wait_after(
            kind, self._moved, self._acted
        )
        return self._weariness * float(longer)

    def _note(self, code: i64, gain: float) -> None:
        """An order that serves several plans is worth the best of them."""
        orders, self._its_best = self._orders, max(self._its_best, gain)
        for index in range(self._start, orders.count):
            if orders.codes[index] == code:
                orders.weights[index] = max(orders.weights[index], gain)
                return
        orders.offer(code, gain)
