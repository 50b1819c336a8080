# mypyc: compiled
"""Where a side's fighters had better stand, and which way they had better face."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from issen.core.fast.grid import (
    Squares,
    common,
    first,
    holds,
    nothing,
    nth,
    occupied,
    only,
    size,
    union,
    without,
)
from issen.games.navy.board import BEHIND, BESIDE, FARTHEST, GRID, IN_FRONT, arc, aspect, within
from issen.games.navy.field import Field, among, followers, leader, seat_of
from issen.games.navy.kinds import GRENADIER, INFANTRY, RIFLEMAN, VETERAN


def widened(squares: Squares, steps: i64) -> Squares:
    for _ in range(steps):
        squares = GRID.spread(squares)
    return squares


def _outside(squares: Squares, danger: Squares) -> Squares:
    """Those that are out of danger or, if none is, all of them."""
    safe = without(squares, danger)
    return safe if occupied(safe) else squares


@final
@mypyc_attr(acyclic=True)
class Ground:
    """What the enemy can reach in its next turns, as far as distances alone tell."""

    def __init__(self, field: Field, seat: i64) -> None:
        self.field = field
        self.seat = seat
        self.enemies = self.blades = self.grenades = self.rifles = nothing()
        # The squares on which one grenade could catch the piece being planned for and a friend.
        self.huddle = nothing()
        setup = field.setup
        band = field.fighters(1 - seat)
        while band != 0:
            enemy = leader(band)
            band = followers(band)
            kind, square = field.kind[enemy], field.square[enemy]
            self.enemies = union(self.enemies, only(square))
            if among(field.locked, enemy) or field.wait[enemy] > 1:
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
        """In points of health."""
        risk = 14.0 if holds(self.huddle, square) else 0.0
        risk += 6.0 if holds(self.grenades, square) else 0.0
        risk += 6.0 if holds(self.blades, square) else 0.0
        return risk + (4.0 if holds(self.rifles, square) else 0.0)

    def safest(self, squares: Squares) -> i64:
        """One of these squares. Among equals, the nearest to home."""
        squares = _outside(_outside(squares, self.huddle), self.grenades)
        squares = _outside(_outside(squares, self.blades), self.rifles)
        return first(squares) if self.seat == 0 else nth(squares, size(squares) - 1)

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


def best_facing(field: Field, piece: i64) -> i64:
    """The facing that leaves the enemy's blades and rifles the poorest angles."""
    best, best_cover = field.facing[piece], -1.0
    if field.setup.blocking[field.kind[piece]] == 0:
        return best
    for turns in range(4):
        facing = (field.facing[piece] + turns) & 3
        cover = _cover(field, piece, facing)
        if cover > best_cover:
            best, best_cover = facing, cover
    return best


def _cover(field: Field, piece: i64, facing: i64) -> float:
    setup, square, cover = field.setup, field.square[piece], 0.0
    band = field.fighters(1 - seat_of(piece)) & ~field.locked
    while band != 0:
        enemy = leader(band)
        band = followers(band)
        kind, origin = field.kind[enemy], field.square[enemy]
        if kind not in (VETERAN, RIFLEMAN, INFANTRY):
            continue
        stands = union(without(within(setup.steps[kind], origin), field.crowd()), only(origin))
        stands = common(stands, within(setup.range_of(kind), square))
        cover += 0.1 * float(aspect(square, facing, origin))
        if occupied(stands) and not occupied(common(stands, arc(square, facing, BEHIND))):
            flanked = occupied(common(stands, arc(square, facing, BESIDE)))
            cover += float(BESIDE if flanked else IN_FRONT) / float(1 + field.wait[enemy])
    return cover
