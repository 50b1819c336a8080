# mypyc: compiled
"""The first form at work: the cells that a unit's patterns cover."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from issen.core.fast.bounds import lesser
from issen.core.fast.geometry import LONGEST_SIDE
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import ban_on, fits, heading, is_among, sees
from issen.games.skirmish.rules.forms import NONE, Reach
from issen.games.skirmish.rules.numbers import allowance
from issen.games.skirmish.rules.terms import (
    CLOSED,
    COST,
    ENDS_MOVE,
    JUMP,
    NO_STOPPING,
    RANGE,
    STEPS,
    TO_ENTER,
    TO_MOVE_ON,
    WALK,
)
from issen.games.skirmish.rules.units import kind_of, side_of, steps_of

# A mark is a search's stamp less a cost. So marks need no clearing, and a higher one is cheaper.
_STAMP: Final[i64] = 128
_LONGEST: Final[i64] = 60
_ZEROS: Final = vec[i64]([0] * (LONGEST_SIDE * LONGEST_SIDE))


@final
class Finder:
    """Scratch space, which holds the cells that it found last: `count` of `cells`."""

    def __init__(self, cells: i64) -> None:
        self.cells = _ZEROS[:cells]
        self.count: i64 = 0
        self._found = self.cells[:]
        self._stamp = _STAMP
        self._walked = self.cells[:]
        self._walk_stamp = _STAMP
        self._queue = self.cells[:]
        self._touched = self.cells[:]
        # For whoever lists orders with it.
        self.tally = self.cells[:]
        self.orders = Moves()
        # For a bot that looks ahead: sides that will make way, and a cell that will be empty.
        self.also_through: i64 = 0
        self.vacated = NOWHERE

        # The search in hand.
        self._cell: i64 = 0
        self._at: i64 = 0
        self._side: i64 = 0
        self._least: i64 = 0
        self._most: i64 = 0
        self._banned = False
        self._first_step_is_sure = False
        self._units_only = False

    def holds(self, cell: i64) -> bool:
        return self._found[cell] > self._stamp - _STAMP

    def cost(self, cell: i64) -> i64:
        """The fewest steps to a cell that it holds."""
        return self._stamp - self._found[cell]

    def moves(self, battle: Battle, cell: i64) -> None:
        """Where a unit's steps take it. A cell with a unit on it is found too, as an end."""
        scenario, unit = battle.scenario, battle.units[cell]
        kind = scenario.kinds[kind_of(unit)]
        spent: i64 = steps_of(unit) if scenario.split_steps else i64(0)
        self._begin(cell, cell, side_of(unit), False)
        self._banned = has(scenario.banned, TO_ENTER) or has(scenario.banned, TO_MOVE_ON)
        self._first_step_is_sure = scenario.always_one_step and spent == 0
        for reach in kind.moves:
            only = reach.only
            if only is None or fits(battle, only, cell, cell, self._side):
                most = allowance(battle, STEPS, reach.most[kind.number + 1], NONE, cell, cell)
                self._cover(battle, reach, unit, most - spent, kind.ground, kind.even_going)

    def ranges(
        self, battle: Battle, reaches: vec[Reach], power: i64, cell: i64, at: i64, units_only: bool
    ) -> None:
        """What some patterns cover for a unit, from `at`. Modifiers count if a power is given."""
        unit = battle.units[cell]
        self._begin(cell, at, side_of(unit), units_only)
        for reach in reaches:
            most = reach.most[kind_of(unit) + 1]
            if power != NONE:
                most = allowance(battle, RANGE, most, power, cell, at)
            self._cover(battle, reach, unit, most, battle.scenario.open_ground, False)

    def drop(self, cell: i64) -> None:
        """Makes `holds` false. The caller takes the cell out of `cells`."""
        self._found[cell] = 0

    def _begin(self, cell: i64, at: i64, side: i64, units_only: bool) -> None:
        self.count = 0
        self._stamp += _STAMP
        self._cell, self._at, self._side, self._units_only = cell, at, side, units_only
        self._banned = self._first_step_is_sure = False

    def _cover(
        self, battle: Battle, reach: Reach, unit: i64, most: i64, ground: vec[u8], even: bool
    ) -> None:
        self._least, self._most = reach.least[kind_of(unit) + 1], lesser(most, _LONGEST)
        self._note(battle, reach, self._at, 0)
        if most <= 0:
            return
        way = heading(battle, reach, unit, self._side)
        first, last = reach.starts[way], reach.starts[way + 1]
        if reach.way == JUMP:
            self._jump(battle, reach, first, last, ground)
        elif reach.way == WALK and even and self._is_unhampered(reach):
            self._stride(battle, reach, first, last, ground)
        elif reach.way == WALK:
            self._walk(battle, reach, first, last, ground)
        else:
            for index in range(first, last):
                self._slide(battle, reach, index, ground)

    def _note(self, battle: Battle, reach: Reach, cell: i64, cost: i64) -> None:
        if cost < self._least or (self._units_only and battle.units[cell] == 0):
            return
        before, mark = self._found[cell], self._stamp - cost
        if before < mark and (not reach.sight or sees(battle, reach, self._side, self._at, cell)):
            self._found[cell] = mark
            if before <= self._stamp - _STAMP:
                self.cells[self.count] = cell
                self.count += 1

    def _jump(self, battle: Battle, reach: Reach, first: i64, last: i64, ground: vec[u8]) -> None:
        geometry = battle.scenario.geometry
        for index in range(first, last):
            length = reach.lengths[index]
            if length > self._most:
                return
            cell = geometry.shifted(self._at, reach.shifts[index])
            if cell != NOWHERE and _may_stop(i64(ground[cell])) and self._may_enter(battle, cell):
                self._note(battle, reach, cell, length)

    def _is_unhampered(self, reach: Reach) -> bool:
        return self.count == 0 and self._least == 1 and not (self._banned or reach.sight)

    def _stride(self, battle: Battle, reach: Reach, first: i64, last: i64, ground: vec[u8]) -> None:
        """The usual walk, on which every step costs 1. The cells that it finds are its queue."""
        geometry, units, cells, found = (
            battle.scenario.geometry,
            battle.units,
            self.cells,
            self._found,
        )
        shifts, cell_at, spots = reach.shifts, geometry.cell_at, geometry.spot
        old, last_mark, at = self._stamp - _STAMP, self._stamp - self._most, self._at
        here, mark, head, count = at, self._stamp - 1, i64(0), i64(0)
        while here != NOWHERE:
            spot = spots[here]
            for index in range(first, last):
                cell = i64(cell_at[spot + shifts[index]])
                if cell != NOWHERE and found[cell] <= old and cell != at and ground[cell] != 0:
                    found[cell], cells[count] = mark, cell
                    count += 1
            here = NOWHERE
            while here == NOWHERE and head < count and found[cells[head]] > last_mark:
                cell = cells[head]
                head += 1
                free = units[cell] == 0 or self._makes_way(reach, cell, units[cell])
                if free and i64(ground[cell]) & ENDS_MOVE == 0:
                    here, mark = cell, found[cell] - 1
        self.count = count

    def _walk(self, battle: Battle, reach: Reach, first: i64, last: i64, ground: vec[u8]) -> None:
        """Breadth first. A cell is visited again if dear ground hid a cheaper way to it."""
        geometry, walked, touched = battle.scenario.geometry, self._walked, self._touched
        shifts, cell_at, most = reach.shifts, geometry.cell_at, self._most
        stamp = self._walk_stamp = self._walk_stamp + _STAMP
        walked[self._at], self._queue[0] = stamp, self._at
        head, tail, count = i64(0), i64(1), i64(0)
        while head < tail:
            here = self._queue[head]
            head += 1
            spent, spot = stamp - walked[here], geometry.spot[here]
            for index in range(first, last):
                cell = i64(cell_at[spot + shifts[index]])
                if cell == NOWHERE:
                    continue
                going = i64(ground[cell])
                cost, before = self._after(spent, going), walked[cell]
                if cost > most or before >= stamp - cost or not self._may_enter(battle, cell):
                    continue
                walked[cell] = stamp - cost
                if before <= stamp - _STAMP and going & NO_STOPPING == 0:
                    touched[count] = cell
                    count += 1
                if cost < most and self._may_pass(battle, reach, cell, going):
                    if tail == len(self._queue):
                        self._queue = append(self._queue, 0)
                    self._queue[tail] = cell
                    tail += 1
        for index in range(count):
            self._note(battle, reach, touched[index], stamp - walked[touched[index]])

    def _slide(self, battle: Battle, reach: Reach, index: i64, ground: vec[u8]) -> None:
        geometry, cell, cost = battle.scenario.geometry, self._at, i64(0)
        while True:
            cell = geometry.shifted(cell, reach.shifts[index])
            if cell == NOWHERE:
                return
            going = i64(ground[cell])
            cost = self._after(cost, going)
            if cost > self._most or not self._may_enter(battle, cell):
                return
            if reach.bend_count == 0 and going & NO_STOPPING == 0:
                self._note(battle, reach, cell, cost)
            if not self._may_pass(battle, reach, cell, going):
                return
            for bend in range(index * reach.bend_count, (index + 1) * reach.bend_count):
                end = geometry.shifted(cell, reach.bends[bend])
                if end != NOWHERE and _may_stop(i64(ground[end])) and self._may_enter(battle, end):
                    self._note(battle, reach, end, cost)

    def _after(self, spent: i64, going: i64) -> i64:
        """The steps that are spent once a cell is entered. More than any move has, if closed."""
        if going == CLOSED:
            return _STAMP
        cost = spent + (going & COST)
        return lesser(cost, self._most) if self._first_step_is_sure and spent == 0 else cost

    def _may_enter(self, battle: Battle, cell: i64) -> bool:
        return not self._banned or ban_on(battle, TO_ENTER, NONE, self._cell, cell, NOWHERE) == NONE

    def _makes_way(self, reach: Reach, cell: i64, unit: i64) -> bool:
        return cell == self.vacated or is_among(reach.through | self.also_through, unit, self._side)

    def _may_pass(self, battle: Battle, reach: Reach, cell: i64, going: i64) -> bool:
        unit = battle.units[cell]
        if going & ENDS_MOVE != 0 or (unit != 0 and not self._makes_way(reach, cell, unit)):
            return False
        return (
            not self._banned or ban_on(battle, TO_MOVE_ON, NONE, self._cell, cell, NOWHERE) == NONE
        )


def _may_stop(going: i64) -> bool:
    return going != CLOSED and going & NO_STOPPING == 0
