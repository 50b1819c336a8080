# mypyc: compiled
"""Where a side's fighters had better stand, and which way they had better face."""

from typing import final

from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import grid, sets
from issen.core.fast.grid import Squares, common, holds, nothing, occupied, only, union, without
from issen.core.fast.sets import has
from issen.games.navy.rules.board import BEHIND, BESIDE, FARTHEST, GRID, arc, aspect, within
from issen.games.navy.rules.field import Field
from issen.games.navy.rules.kinds import GRENADIER, INFANTRY, RIFLEMAN, VETERAN


def widened(squares: Squares, steps: i64) -> Squares:
    for _ in range(steps):
        squares = GRID.spread(squares)
    return squares


def _outside(squares: Squares, danger: Squares) -> Squares:
    """Those that are out of danger or, if none is, all of them."""
    safe = without(squares, danger)
    return safe if occupied(safe) else squares


@final
class Ground:
    """What the enemy can reach in its next turns, as far as distances alone tell."""

    def __init__(self, weights: Weights, field: Field) -> None:
        self.fear_of_huddles = weights.prior("fear_of_huddles", 14.0)
        self.fear_of_grenades = weights.prior("fear_of_grenades", 6.0)
        self.fear_of_blades = weights.prior("fear_of_blades", 6.0)
        self.fear_of_rifles = weights.prior("fear_of_rifles", 4.0)
        # How much a facing counts for where an enemy stands, beside where it can get to.
        self.watchfulness = weights.prior("watchfulness", 0.1)
        self.field = field
        self.seat: i64 = 0
        self.enemies = self.blades = self.grenades = self.rifles = nothing()
        # The squares on which one grenade could catch the piece being planned for and a friend.
        self.huddle = nothing()

    def survey(self, field: Field, seat: i64) -> None:
        self.field, self.seat = field, seat
        self.enemies = self.blades = self.grenades = self.rifles = nothing()
        setup = field.setup
        band = field.fighters(1 - seat)
        while band != 0:
            enemy, band = sets.first(band), sets.rest(band)
            kind, square = field.kind[enemy], field.square[enemy]
            self.enemies = union(self.enemies, only(square))
            if has(field.locked, enemy) or field.wait[enemy] > 1:
                continue
            reach = setup.steps[kind] + setup.range_of(kind)
            if kind == RIFLEMAN:
                self.rifles = union(self.rifles, within(reach, square))
            elif kind == GRENADIER:
                self.grenades = union(self.grenades, within(reach + 1, square))
            elif kind in (VETERAN, INFANTRY):
                self.blades = union(self.blades, within(reach, square))

    def plan_for(self, piece: i64) -> None:
        friends = without(self.field.ground(self.seat), only(self.field.square[piece]))
        self.huddle = common(widened(friends, 2), self.grenades)

    def risk(self, square: i64) -> float:
        risk = self.fear_of_huddles if holds(self.huddle, square) else 0.0
        risk += self.fear_of_grenades if holds(self.grenades, square) else 0.0
        risk += self.fear_of_blades if holds(self.blades, square) else 0.0
        return risk + (self.fear_of_rifles if holds(self.rifles, square) else 0.0)

    def safest(self, squares: Squares) -> i64:
        """One of these squares. Among equals, the nearest to home."""
        squares = _outside(_outside(squares, self.huddle), self.grenades)
        squares = _outside(_outside(squares, self.blades), self.rifles)
        return grid.nth(squares, 0 if self.seat == 0 else grid.size(squares) - 1)

    def closest(self, squares: Squares, origin: i64) -> Squares:
        """Those nearest to an enemy fighter, if they are nearer than `origin`."""
        ring = self.enemies
        for _ in range(FARTHEST):
            ring = GRID.spread(ring)
            if holds(ring, origin):
                break
            if occupied(common(ring, squares)):
                return common(ring, squares)
        return nothing()

    def best_facing(self, piece: i64) -> i64:
        """The facing that leaves the enemy's blades and rifles the poorest angles."""
        field = self.field
        best, best_cover = field.facing[piece], -1.0
        if field.setup.blocking[field.kind[piece]] == 0:
            return best
        for turns in range(4):
            facing = (field.facing[piece] + turns) & 3
            cover = self._cover(piece, facing)
            if cover > best_cover:
                best, best_cover = facing, cover
        return best

    def _cover(self, piece: i64, facing: i64) -> float:
        field, setup, square, cover = self.field, self.field.setup, self.field.square[piece], 0.0
        band = field.fighters(1 - self.seat) & ~field.locked
        while band != 0:
            enemy, band = sets.first(band), sets.rest(band)
            kind, origin = field.kind[enemy], field.square[enemy]
            if kind not in (VETERAN, RIFLEMAN, INFANTRY):
                continue
            stands = union(without(within(setup.steps[kind], origin), field.crowd()), only(origin))
            stands = common(stands, within(setup.range_of(kind), square))
            cover += self.watchfulness * float(aspect(square, facing, origin))
            if occupied(stands) and not occupied(common(stands, arc(square, facing, BEHIND))):
                flanked = occupied(common(stands, arc(square, facing, BESIDE)))
                cover += (1.0 if flanked else 2.0) / float(1 + field.wait[enemy])
        return cover
