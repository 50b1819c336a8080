# mypyc: compiled
"""Maps that a side draws once a turn: how far the enemy and its aims are."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has, only
from issen.games.skirmish.advice.lore import FAR, Lore
from issen.games.skirmish.advice.races import finish_for
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.holding import is_held
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.terms import CLOSED
from issen.games.skirmish.rules.units import wait_of


@final
class Outlook:
    def __init__(self, lore: Lore, cells: i64) -> None:
        self._lore = lore
        self._finder = Finder(cells)
        self._zeros = vec[i64]([0] * cells)
        self._far = vec[i64]([FAR] * cells)
        self._queue = self._zeros[:]
        self._side: i64 = 0
        # By cell, the distance of the nearest enemy.
        self.gaps = self._far[:]
        # The enemies that could win with their next move, and the cells on their way.
        self.alarmed = False
        self._alarms = self._zeros[:]
        # By role, drawn when it is first asked for.
        self._steps = vec[vec[i64]]([self._far[:] for _ in range(lore.roles)])
        self._drawn: i64 = 0

    def draw(self, battle: Battle, side: i64) -> None:
        self._side, self._drawn = side, 0
        self.gaps = self._far[:]
        enemies, count = battle.army(1 - side), i64(0)
        cell, self.alarmed = enemies.first(), False
        while cell != NOWHERE:
            if wait_of(battle.units[cell]) == 0:
                self._add_alarms(battle, cell)
            count = self._start_at(self.gaps, cell, count)
            cell = enemies.after(cell)
        self._spread(battle, self.gaps, count, self._lore.longest_reach, None)

    def _add_alarms(self, battle: Battle, cell: i64) -> None:
        finder, geometry = self._finder, battle.scenario.geometry
        end = finish_for(battle, self._lore, finder, cell)
        if end == NOWHERE:
            return
        if not self.alarmed:
            self.alarmed, self._alarms = True, self._zeros[:]
        self._alarms[cell] = 1
        for index in range(finder.count):
            at = finder.cells[index]
            if geometry.distance(cell, at) + geometry.distance(at, end) == geometry.distance(
                cell, end
            ):
                self._alarms[at] = 1

    def is_alarming(self, cell: i64) -> bool:
        return self.alarmed and self._alarms[cell] != 0

    def steps_for(self, battle: Battle, kind: Kind) -> vec[i64]:
        """The steps from each cell to the nearest enemy or place that this kind should go for."""
        talent = self._lore.talents[kind.number]
        if not has(self._drawn, talent.role):
            self._drawn |= only(talent.role)
            steps, count, enemies = self._far[:], i64(0), battle.army(1 - self._side)
            cell = enemies.first() if talent.hunts else NOWHERE
            while cell != NOWHERE:
                count = self._start_at(steps, cell, count)
                cell = enemies.after(cell)
            self._spread(battle, steps, self._add_places(battle, kind, steps, count), FAR, kind)
            self._steps[talent.role] = steps
        return self._steps[talent.role]

    def _add_places(self, battle: Battle, kind: Kind, steps: vec[i64], count: i64) -> i64:
        side = self._side
        own = battle.army(side)
        for stake in self._lore.stakes:
            if not (stake.draws and stake.side == side and has(stake.kinds, kind.number)):
                continue
            wanted = stake.each_unit or not is_held(battle, stake.holding, stake.cells, side)
            cell = stake.cells.first() if wanted else NOWHERE
            while cell != NOWHERE:
                if not own.holds(cell):
                    count = self._start_at(steps, cell, count)
                cell = stake.cells.after(cell)
        return count

    def _start_at(self, steps: vec[i64], cell: i64, count: i64) -> i64:
        if steps[cell] == 0:
            return count
        steps[cell], self._queue[count] = 0, cell
        return count + 1

    def _spread(
        self, battle: Battle, steps: vec[i64], count: i64, most: i64, kind: Kind | None
    ) -> None:
        geometry, queue, head = battle.scenario.geometry, self._queue, i64(0)
        ground = battle.scenario.open_ground if kind is None else kind.ground
        neighbours, cell_at, spots = geometry.neighbours, geometry.cell_at, geometry.spot
        while head < count and steps[queue[head]] < most:
            spot, onward = spots[queue[head]], steps[queue[head]] + 1
            head += 1
            for shift in neighbours:
                cell = i64(cell_at[spot + shift])
                if cell != NOWHERE and steps[cell] > onward and i64(ground[cell]) != CLOSED:
                    steps[cell], queue[count] = onward, cell
                    count += 1
