# mypyc: compiled
"""Where a side's fighters had better stand, and which way they had better face."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast import grid, sets
from issen.core.fast.grid import Squares, common, holds, nothing, occupied, only, union, without
from issen.games.navy.advice.worth import Worth
from issen.games.navy.rules.board import BEHIND, BESIDE, FARTHEST, GRID, arc, aspect, within
from issen.games.navy.rules.field import NOBODY, Field, flag_of
from issen.games.navy.rules.kinds import GRENADIER, INFANTRY, RIFLEMAN, VETERAN


def widened(squares: Squares, steps: i64) -> Squares:
    for _step in range(min(steps, FARTHEST)):
        squares = GRID.spread(squares)
    return squares


def _outside(squares: Squares, danger: Squares) -> Squares:
    """Those that are out of danger or, if none is, all of them."""
    safe = without(squares, danger)
    return safe if occupied(safe) else squares


@final
class Ground:
    """What the enemy can reach in its next turns, as far as distances alone tell."""

    def __init__(self, weights: Weights, worth: Worth, field: Field) -> None:
        # The share of a threatened blow that a fighter counts.
        self._fear_of_huddles = weights.prior("fear_of_huddles", 0.22)
        self._fear_of_grenades = weights.prior("fear_of_grenades", 0.055)
        self._fear_of_blades = weights.prior("fear_of_blades", 0.11)
        self._fear_of_rifles = weights.prior("fear_of_rifles", 0.064)
        self._fear_of_the_next = weights.prior("fear_of_the_next", 3.3)
        # How much a facing counts for where an enemy stands, beside where it can get to.
        self._watchfulness = weights.prior("watchfulness", 0.088)
        self._worth = worth
        self._field = field
        self._seat: i64 = 0
        # Where ready enemies reach, and where those reach that wait one more turn.
        self.enemies = self.blades = self._grenades = self._rifles = self._next = nothing()
        # One ready enemy with each weapon, and what its blow would cost the piece planned for.
        self._blade = self._grenadier = self._rifleman = NOBODY
        self._cut = self._blast = self._shot = 0.0
        # The squares on which one grenade could catch that piece and a friend.
        self._huddle = nothing()
        self._cover = vec[float]([0.0] * 4)

    def survey(self, field: Field, seat: i64, wary: bool) -> None:
        self._field, self._seat = field, seat
        self.blades = self._grenades = self._rifles = self._next = self._huddle = nothing()
        self._blade = self._grenadier = self._rifleman = NOBODY
        self.enemies, flag = field.ground(1 - seat), flag_of(1 - seat)
        if sets.has(field.alive, flag):
            self.enemies = without(self.enemies, only(field.square[flag]))
        setup, band = field.setup, field.fighters(1 - seat) & ~field.locked if wary else i64(0)
        while band != 0:
            enemy, band = sets.first(band), sets.rest(band)
            kind, square = field.kind[enemy], field.square[enemy]
            if field.wait[enemy] > 1:
                continue
            reach = setup.steps[kind] + setup.range_of(kind)
            if kind == GRENADIER:
                self._grenadier = enemy
                self._grenades = union(self._grenades, within(reach + 1, square))
            elif field.wait[enemy] == 1 and VETERAN <= kind <= INFANTRY:
                self._next = union(self._next, within(reach, square))
            elif kind == RIFLEMAN:
                self._rifleman, self._rifles = enemy, union(self._rifles, within(reach, square))
            elif kind in (VETERAN, INFANTRY):
                self.blades = union(self.blades, within(reach, square))
                if (
                    self._blade == NOBODY
                    or setup.power[kind] > setup.power[field.kind[self._blade]]
                ):
                    self._blade = enemy

    def plan_for(self, piece: i64, lands: float) -> None:
        field = self._field
        if self._grenadier != NOBODY:
            friends = without(field.ground(self._seat), only(field.square[piece]))
            self._huddle = common(widened(friends, 2), self._grenades)
        self._cut = lands * self._blow(self._blade, piece)
        self._shot = lands * self._blow(self._rifleman, piece)
        self._blast = self._blow(self._grenadier, piece)

    def _blow(self, enemy: i64, piece: i64) -> float:
        return 0.0 if enemy == NOBODY else self._worth.of_hit(self._field, enemy, piece)

    def risk(self, square: i64) -> float:
        risk = self._fear_of_huddles * self._blast if holds(self._huddle, square) else 0.0
        risk += self._fear_of_grenades * self._blast if holds(self._grenades, square) else 0.0
        risk += self._fear_of_blades * self._cut if holds(self.blades, square) else 0.0
        risk += self._fear_of_rifles * self._shot if holds(self._rifles, square) else 0.0
        return risk + (self._fear_of_the_next if holds(self._next, square) else 0.0)

    def safest(self, squares: Squares) -> i64:
        """One of these squares. Among equals, the nearest to home."""
        squares = _outside(_outside(_outside(squares, self._huddle), self.blades), self._grenades)
        squares = _outside(_outside(squares, self._rifles), self._next)
        return grid.first(squares) if self._seat == 0 else grid.nth(squares, grid.size(squares) - 1)

    def closest(self, squares: Squares, origin: i64) -> Squares:
        """Those nearest to an enemy fighter, if they are nearer than `origin`."""
        ring = self.enemies
        for _step in range(FARTHEST):
            ring = GRID.spread(ring)
            if holds(ring, origin):
                break
            if occupied(common(ring, squares)):
                return common(ring, squares)
        return nothing()

    def best_facing(self, piece: i64) -> i64:
        """The facing that leaves the enemy's blades and rifles the poorest angles."""
        field, setup, cover = self._field, self._field.setup, self._cover
        square, best = field.square[piece], field.facing[piece]
        if setup.blocking[field.kind[piece]] == 0:
            return best
        cover[0] = cover[1] = cover[2] = cover[3] = 0.0
        band = field.fighters(1 - self._seat) & ~field.locked
        while band != 0:
            enemy, band = sets.first(band), sets.rest(band)
            kind, origin = field.kind[enemy], field.square[enemy]
            if kind not in (VETERAN, RIFLEMAN, INFANTRY):
                continue
            stands = union(without(within(setup.steps[kind], origin), field.crowd()), only(origin))
            stands = common(stands, within(setup.range_of(kind), square))
            danger = float(setup.power[kind]) / float(1 + field.wait[enemy])
            for facing in range(4):
                cover[facing] += danger * self._watchfulness * float(aspect(square, facing, origin))
                if occupied(stands) and not occupied(common(stands, arc(square, facing, BEHIND))):
                    flanked = occupied(common(stands, arc(square, facing, BESIDE)))
                    cover[facing] += danger if flanked else 2.0 * danger
        for facing in range(4):
            best = i64(facing) if cover[facing] > cover[best] else best
        return best
