# mypyc: compiled
"""Rules of thumb for one turn. They give the search its priors and its playouts.

Everything is valued in points, as the prices are. An order's gain is what the unit's new square and
its attack are worth, less what its present square is.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.codes import move_code
from issen.core.fast.grid import (
    NOWHERE,
    Squares,
    common,
    first,
    holds,
    nothing,
    occupied,
    only,
    rest,
    size,
    union,
    without,
)
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.kantan.advice.temper import Temper
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import HOME_RANKS, SQUARES, home_rank
from issen.games.kantan.rules.moves import ATTACK, END, MOVE, spawn_code
from issen.games.kantan.rules.units import KINDS, ONE_HEALTH, UMA, YARI, YUMI, steps_of, type_of

_FAR: Final[i64] = 30


@final
class Tactics:
    def __init__(self, temper: Temper, board: Board, seat: i64, turn: i64) -> None:
        self.turn = turn
        self.board = board
        self._temper = temper
        self._seat = seat
        # Units that a playout has left standing for this turn.
        self._rested = nothing()
        # How many enemies each type of ours is best against.
        self._prey: tuple[i64, i64, i64] = (0, 0, 0)
        self._under_spears = nothing()
        self._under_horses = nothing()
        self._under_arrows = nothing()
        self._steps_to_goal = vec[u8]([u8(_FAR)] * SQUARES)
        # The bigger army can afford losses, and must accept some to finish.
        own, enemy = size(board.army(seat)), size(board.army(1 - seat))
        odds = float(enemy + 2) / float(own + 2)
        crowding = float(own) / temper.crowd
        haste = temper.boldness * board.field.lateness(turn) / temper.patience
        boldness = 1.0 + crowding * crowding + haste * haste * haste * haste
        self._caution = (odds * odds if odds < 1.0 else 1.0) / boldness
        self._eagerness = temper.eagerness
        if odds < 1.0:
            self._eagerness += temper.eagerness_when_ahead * (1.0 - odds)
        self._find_threats()
        self._find_goals()

    def _find_threats(self) -> None:
        board, field = self.board, self.board.field
        spears = bows = horses = nothing()
        enemies = board.army(1 - self._seat)
        while occupied(enemies):
            square, enemies = first(enemies), rest(enemies)
            unit_type = type_of(board.unit(square))
            if unit_type == YARI:
                spears = union(spears, only(square))
            elif unit_type == YUMI:
                bows = union(bows, only(square))
            else:
                horses = union(horses, only(square))
        self._prey = (size(horses), size(spears), size(bows))
        self._under_spears = field.spread(board.reach(spears, field.steps[YARI] - 1))
        self._under_horses = field.spread(board.reach(horses, field.steps[UMA] - 1))
        arrows = board.reach(bows, field.steps[YUMI] - 1)
        for _ in range(field.arrow_range):
            arrows = field.spread(arrows)
        self._under_arrows = arrows

    def _find_goals(self) -> None:
        """Steps to the nearest enemy or untaken spawn square, round units that hold the others."""
        board, field = self.board, self.board.field
        own, spawns = board.army(self._seat), field.spawns.at(1 - self._seat)
        edge = union(board.army(1 - self._seat), without(spawns, own))
        open_ground = without(field.ground, common(spawns, own))
        steps: i64 = 0
        while occupied(edge) and steps < _FAR:
            open_ground = without(open_ground, edge)
            squares = edge
            while occupied(squares):
                self._steps_to_goal[first(squares)] = u8(steps)
                squares = rest(squares)
            edge = common(field.spread(edge), open_ground)
            steps += 1

    def _worth_of_square(self, unit: i64, square: i64, comrades: Squares) -> float:
        board, field, temper, seat = self.board, self.board.field, self._temper, self._seat
        if holds(field.spawns.at(1 - seat), square):
            worth = temper.spawn_held
        else:
            worth = -temper.step_closer * float(self._steps_to_goal[square])
            if holds(field.spawns.at(seat), square):
                worth -= temper.spawn_in_the_way
        if occupied(common(field.beside.at(square), comrades)):
            worth += temper.comrade_beside
        rank = field.grid.rank_of[square]
        row = field.ranks.at(rank)
        if not occupied(common(row, comrades)):
            # Alone on a rank, it clears one of ours that is invaded, or blocks an empty enemy one.
            if occupied(common(row, board.army(1 - seat))):
                if home_rank(seat, rank) < HOME_RANKS:
                    worth += temper.rank_cleared
            elif home_rank(1 - seat, rank) < HOME_RANKS:
                worth += temper.rank_blocked
        return worth - self._caution * self._threat(unit, square)

    def _threat(self, unit: i64, square: i64) -> float:
        """What the enemy gains by its best attack on that square."""
        temper = self._temper
        loss = temper.health_worth(unit)
        if holds(self._under_arrows, square):
            return temper.fear_of_arrows * loss
        if holds(self._under_spears, square):
            loss -= temper.spare_health[YARI]
        elif holds(self._under_horses, square):
            loss -= temper.last_health[UMA]
        else:
            return 0.0
        return temper.fear_of_blows * loss if loss > 0.0 else 0.0

    def _gain_of_attack(self, unit: i64, square: i64, target: i64) -> float:
        gain = self._temper.health_worth(self.board.unit(target))
        if holds(self.board.field.beside.at(square), target):
            return gain - self._temper.health_worth(unit) + self._eagerness
        return gain

    def _best_attack(self, unit: i64, square: i64) -> float:
        board = self.board
        targets = common(board.in_range(unit, square), board.army(1 - self._seat))
        best = 0.0
        while occupied(targets):
            gain = self._gain_of_attack(unit, square, first(targets))
            targets = rest(targets)
            if gain > best:
                best = gain
        return best

    def _rate_orders(self, origin: i64, out: Moves) -> None:
        """Offers every order of one unit, with its gain in place of a weight."""
        board = self.board
        unit, here = board.unit(origin), only(origin)
        targets = board.targets(self._seat, origin)
        while occupied(targets):
            target, targets = first(targets), rest(targets)
            out.offer(move_code(ATTACK, origin, target), self._gain_of_attack(unit, origin, target))
        comrades = without(board.army(self._seat), here)
        present = self._worth_of_square(unit, origin, comrades)
        armed, empty, edge = board.may_attack(unit), board.empty(), here
        # An attack from here comes first, unless a step leads to a clearly better one.
        in_reach = armed and self._best_attack(unit, origin) > 0.0
        reluctance = self._temper.reluctance if in_reach else 0.0
        for steps in range(1, steps_of(unit) + 1):
            edge = common(board.field.spread(edge), empty)
            empty = without(empty, edge)
            squares = edge
            while occupied(squares):
                square, squares = first(squares), rest(squares)
                gain = self._worth_of_square(unit, square, comrades) - present - reluctance
                if armed and steps < steps_of(unit):
                    gain += self._best_attack(unit, square)
                out.offer(move_code(MOVE, origin, square), gain)

    def _spawn_weight(self, kind: i64) -> float:
        """Value for money, sharply: a variant's bargain must be bought."""
        field, temper, unit_type = self.board.field, self._temper, kind >> 1
        spare = temper.spare_health[unit_type] * float(field.healths[kind] - 1)
        worth = temper.appetite[unit_type] * (temper.last_health[unit_type] + spare)
        horses, spears, bows = self._prey
        prey = horses if unit_type == YARI else spears if unit_type == YUMI else bows
        hunters = bows if unit_type == YARI else horses if unit_type == YUMI else spears
        enemies = float(horses + spears + bows + 1)
        worth *= 1.0 + temper.counter[unit_type] * float(prey) / enemies
        worth /= 1.0 + temper.countered[unit_type] * float(hunters) / enemies
        bargain = worth / float(field.prices[kind])
        return bargain * bargain * bargain * bargain

    def offer_spawns(self, out: Moves, scale: float) -> None:
        """Each kind that can be paid for, on the spawn square that suits it best."""
        board, seat = self.board, self._seat
        for kind in range(KINDS):
            if not board.can_buy(seat, kind):
                continue
            best, best_worth = NOWHERE, -math.inf
            unit = kind + board.field.healths[kind] * ONE_HEALTH
            for place in range(5 * seat, 5 * seat + 5):
                square = board.field.spawn_squares[place]
                if board.unit(square) == 0:
                    worth = self._worth_of_square(unit, square, board.army(seat))
                    if worth > best_worth:
                        best, best_worth = square, worth
            if best != NOWHERE:
                out.offer(spawn_code(kind, best), scale * self._spawn_weight(kind))

    def next_order(self, rng: Rng, scratch: Moves) -> i64:
        """The best order of the foremost unit that has a good one, or else `END`."""
        noise = self._temper.noise
        while True:
            waiting = without(self.board.ready, self._rested)
            if not occupied(waiting):
                return END
            square = self._foremost(waiting)
            scratch.clear()
            self._rate_orders(square, scratch)
            best, best_gain = END, self._temper.least_gain
            for index in range(scratch.count):
                if scratch.weights[index] + noise > best_gain:
                    gain = scratch.weights[index] + noise * rng.fraction()
                    if gain > best_gain and scratch.weights[index] > 0.0:
                        best, best_gain = scratch.codes[index], gain
            if best != END:
                return best
            self._rested = union(self._rested, only(square))

    def _foremost(self, units: Squares) -> i64:
        best = first(units)
        while occupied(units):
            square, units = first(units), rest(units)
            if self._steps_to_goal[square] < self._steps_to_goal[best]:
                best = square
        return best

    def suggest(self, out: Moves) -> None:
        """The better orders of the first few units that have a good one. Order is mostly free."""
        rated, temper = Moves(), self._temper
        waiting = self.board.ready
        pending: i64 = 0
        while occupied(waiting) and pending < 2:
            square = self._foremost(waiting)
            waiting = without(waiting, only(square))
            rated.clear()
            self._rate_orders(square, rated)
            best = 0.0
            for index in range(rated.count):
                if rated.weights[index] > best:
                    best = rated.weights[index]
            share = (1.0 if pending == 0 else temper.next_unit) if best > 0.0 else temper.idle_unit
            for index in range(rated.count):
                behind = best - rated.weights[index]
                if behind < (temper.margin if best > 0.0 else temper.idle_margin):
                    out.offer(rated.codes[index], share * math.exp(-behind / temper.temperature))
            if best > 0.0:
                pending += 1
        count = out.count
        if pending < 2:
            self.offer_spawns(out, 1.0 if pending == 0 else temper.early_spawn)
            out.offer(END, 1.0 if pending == 0 and out.count == count else temper.early_end)
