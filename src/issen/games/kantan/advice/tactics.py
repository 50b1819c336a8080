# mypyc: compiled
"""What each order of a unit would gain: its new square and its attack, less its present square."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.grid import (
    NOWHERE,
    Squares,
    SquareTable,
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
from issen.games.kantan.advice.temper import Temper
from issen.games.kantan.advice.threats import Threats
from issen.games.kantan.advice.worths import Worths
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import HOME_RANKS, SQUARES, Field, home_rank
from issen.games.kantan.rules.moves import ATTACK, MOVE, spawn_code, spawned_kind
from issen.games.kantan.rules.units import ONE_HEALTH, YUMI, health_of, steps_of, type_of

_FAR: Final[i64] = 30
_CENTRE: Final[i64] = 60
_ENOUGH_COMRADES: Final[i64] = 3


@final
class Tactics:
    def __init__(self, field: Field, temper: Temper, worths: Worths) -> None:
        self._temper = temper
        self._worths = worths
        self._threats = Threats(temper, worths)
        self._near = SquareTable([field.spread(field.spread(only(n))) for n in range(SQUARES)])
        self._steps_to_goal = vec[i64]([_FAR] * SQUARES)
        self._off_centre = vec[float](
            [float(field.grid.files_apart(square, _CENTRE)) for square in range(SQUARES)]
        )
        self._seat: i64 = 0
        self._own_spawns = self._their_spawns = nothing()
        self._caution = 1.0
        self._eagerness = 0.0
        self._own_blood = temper.own_blood
        # The orders that it has rated, and a few more for taking stock of each unit.
        self.looks: i64 = 0

    def begin(self, board: Board, seat: i64, turn: i64) -> None:
        """Takes stock. That serves for the rest of a turn."""
        temper, own = self._temper, float(size(board.army(seat)))
        self._seat = seat
        self._own_spawns = board.field.spawns.at(seat)
        self._their_spawns = board.field.spawns.at(1 - seat)
        # The stronger army can afford losses, and must accept some to finish.
        odds = self._strength(board, 1 - seat) / self._strength(board, seat)
        lateness = board.field.lateness(turn)
        crowding, haste = own / temper.crowd, temper.haste * lateness
        self._caution = odds * odds if odds < 1.0 else 1.0 + temper.awe * (1.0 - 1.0 / odds)
        self._caution /= 1.0 + crowding * crowding + haste * haste * haste * haste
        self._eagerness = temper.eagerness + temper.eagerness_when_ahead * max(0.0, 1.0 - odds)
        self._eagerness += temper.hasty_blows * min(haste, 1.0)
        rashness = (lateness - temper.rash_from) / (temper.rash_by - temper.rash_from)
        self._own_blood = temper.own_blood - temper.blood_forgiven * max(0.0, min(rashness, 1.0))
        self._find_goals(board)

    def _strength(self, board: Board, seat: i64) -> float:
        worths, army = self._worths, board.army(seat)
        total = worths.reserve
        while occupied(army):
            unit, army = board.unit(first(army)), rest(army)
            total += worths.last_health[type_of(unit)]
            total += worths.spare_health[type_of(unit)] * float(health_of(unit) - 1)
        return total

    def _find_goals(self, board: Board) -> None:
        """Steps to the nearest enemy or untaken spawn square, round units that hold the others."""
        field = board.field
        own, spawns = board.army(self._seat), self._their_spawns
        edge = union(board.army(1 - self._seat), without(spawns, own))
        open_ground = without(field.ground, common(spawns, own))
        for square in range(SQUARES):
            self._steps_to_goal[square] = _FAR
        steps: i64 = 0
        while occupied(edge) and steps < _FAR:
            open_ground = without(open_ground, edge)
            squares = edge
            while occupied(squares):
                self._steps_to_goal[first(squares)] = steps
                squares = rest(squares)
            edge = common(field.spread(edge), open_ground)
            steps += 1

    def foremost(self, board: Board, units: Squares) -> i64:
        """The unit that should act first."""
        best, least = NOWHERE, 0.0
        while occupied(units):
            square, units = first(units), rest(units)
            steps = float(self._steps_to_goal[square])
            if type_of(board.unit(square)) == YUMI:
                steps -= self._temper.bows_first
            if best == NOWHERE or steps < least:
                best, least = square, steps
        return best

    def rate_orders(self, board: Board, origin: i64, out: Moves) -> None:
        """Offers every order of one unit, with its gain in place of a weight."""
        unit, here = board.unit(origin), only(origin)
        comrades, steps = without(board.army(self._seat), here), steps_of(unit)
        self._threats.survey(board, self._seat, origin, unit, board.reach(here, steps))
        fear = self._fear(origin, comrades)
        danger = fear * self._threats.at(origin, unit, NOWHERE)
        present = self._site(board, unit, origin, comrades) - danger
        targets, in_reach = board.targets(self._seat, origin), False
        while occupied(targets):
            target, targets = first(targets), rest(targets)
            gain = self._attack(board, unit, origin, target, steps, fear) + danger
            out.offer(move_code(ATTACK, origin, target), gain)
            in_reach = in_reach or gain > 0.0
        if in_reach:
            present += self._temper.reluctance
        armed, empty, edge = board.may_attack(unit), board.empty(), here
        while steps > 0:
            steps -= 1
            edge = common(board.field.spread(edge), empty)
            empty = without(empty, edge)
            squares = edge
            while occupied(squares):
                square, squares = first(squares), rest(squares)
                gain = self._site(board, unit, square, comrades) - present
                if holds(self._threats.covered, square) or armed:
                    gain += self._prospect(
                        board, unit, square, steps if armed else i64(0), comrades
                    )
                out.offer(move_code(MOVE, origin, square), gain)
        self.looks += out.count + 3 + (size(union(board.blue, board.red)) >> 3)

    def placed(self, board: Board, spawn: i64) -> i64:
        """That spawn, on the best of the empty squares."""
        kind = spawned_kind(spawn)
        unit = kind + board.field.healths[kind] * ONE_HEALTH
        seat, best, best_worth = self._seat, NOWHERE, 0.0
        squares, comrades = common(board.field.spawns.at(seat), board.empty()), board.army(seat)
        self._threats.survey(board, seat, board.field.spawn_squares[5 * seat + 3], unit, squares)
        while occupied(squares):
            square, squares = first(squares), rest(squares)
            worth = self._site(board, unit, square, comrades)
            worth += self._prospect(board, unit, square, 0, comrades)
            if best == NOWHERE or worth > best_worth:
                best, best_worth = square, worth
        return spawn_code(kind, best)

    def _site(self, board: Board, unit: i64, square: i64, comrades: Squares) -> float:
        """What it is worth to stand on a square, fighting apart."""
        field, temper, seat = board.field, self._temper, self._seat
        if holds(self._their_spawns, square):
            worth = temper.spawn_held
        else:
            step = temper.bow_step_closer if type_of(unit) == YUMI else temper.step_closer
            worth = -step * float(self._steps_to_goal[square])
            worth -= temper.off_centre * self._off_centre[square]
            if holds(self._own_spawns, square):
                worth -= temper.spawn_in_the_way
        if occupied(common(self._near.at(square), comrades)):
            worth += temper.comrade_near
            if occupied(common(field.beside.at(square), comrades)):
                worth += temper.comrade_beside
        rank = field.grid.rank_of[square]
        row = field.ranks.at(rank)
        if not occupied(common(row, comrades)):
            # Alone on a rank, it clears one of ours that is invaded, or blocks an empty enemy one.
            if occupied(common(row, board.army(1 - seat))):
                if home_rank(seat, rank) < HOME_RANKS:
                    worth += temper.rank_cleared * float(field.income)
            elif home_rank(1 - seat, rank) < HOME_RANKS:
                worth += temper.rank_blocked * float(field.income)
        return worth

    def _fear(self, square: i64, comrades: Squares) -> float:
        """What multiplies a threat there. Comrades nearby would avenge the unit."""
        near = min(size(common(self._near.at(square), comrades)), _ENOUGH_COMRADES)
        return self._caution / (1.0 + self._temper.support * float(near))

    def _prospect(
        self, board: Board, unit: i64, square: i64, steps: i64, comrades: Squares
    ) -> float:
        """The fighting on a square: its danger, or the best attack that the steps left allow."""
        fear = self._fear(square, comrades) if holds(self._threats.covered, square) else 0.0
        best = -fear * self._threats.at(square, unit, NOWHERE)
        if steps > 0:
            targets = common(board.in_range(unit, square), board.army(1 - self._seat))
            while occupied(targets):
                best = max(best, self._attack(board, unit, square, first(targets), steps, fear))
                targets = rest(targets)
        return best

    def _attack(
        self, board: Board, unit: i64, square: i64, target: i64, steps: i64, fear: float
    ) -> float:
        """What an attack gains, less the danger that the unit is left in."""
        temper, victim = self._temper, board.unit(target)
        gain = self._worths.wound(victim)
        if holds(board.field.beside.at(square), target):
            gain += self._eagerness - self._own_blood * self._worths.wound(unit)
            if health_of(unit) == 1:
                return gain
            unit -= ONE_HEALTH
        if type_of(unit) == YUMI and steps > 1:
            fear *= temper.hit_and_run
        killed = target if health_of(victim) == 1 else NOWHERE
        return gain - fear * self._threats.at(square, unit, killed)
