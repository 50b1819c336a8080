# mypyc: compiled
"""Maps that a side draws once a turn: where the enemy can strike, and how far its aims are."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.bounds import lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has, only
from issen.games.skirmish.advice.lore import FAR, Lore
from issen.games.skirmish.advice.races import finish_for
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import heading
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.holding import is_held
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.terms import CLOSED, JUMP
from issen.games.skirmish.rules.units import kind_of, side_of, wait_of


@final
class Outlook:
    def __init__(self, lore: Lore, cells: i64) -> None:
        self._lore = lore
        self._finder = Finder(cells)
        self._zeros = vec[i64]([0] * cells)
        self._far = vec[i64]([FAR] * cells)
        self._queue = self._zeros[:]
        self._side: i64 = 0
        # By cell: the enemy kinds that could attack it, and the distance of the nearest enemy.
        self.threats = self._zeros[:]
        self.gaps = self._far[:]
        # The enemies that could win with their next move, and the cells on their way.
        self.alarmed = False
        self._alarms = self._zeros[:]
        # The weapons whose threat from a cell is already on the map, by the kinds that have them.
        self._stood = self._zeros[:]
        # By role, drawn when it is first asked for.
        self._steps = vec[vec[i64]]([self._far[:] for _ in range(lore.roles)])
        self._drawn: i64 = 0

    def draw(self, battle: Battle, side: i64) -> None:
        self._side, self._drawn = side, 0
        self.threats, self._stood, self.gaps = self._zeros[:], self._zeros[:], self._far[:]
        enemies, count = battle.army(1 - side), i64(0)
        cell, self.alarmed = enemies.first(), False
        while cell != NOWHERE:
            if wait_of(battle.units[cell]) == 0:
                self._add_threats(battle, cell)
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

    def _add_threats(self, battle: Battle, cell: i64) -> None:
        kind, finder, lore = battle.kind_at(cell), self._finder, self._lore
        weapons = lore.talents[kind.number].weapons
        if lore.acts_after_moving and lore.talents[kind.number].shoots_far:
            farthest = lore.talents[kind.number].reach + lore.talents[kind.number].stride
            for target in range(len(self.threats)):
                if battle.scenario.geometry.distance(cell, target) <= farthest:
                    self.threats[target] |= only(kind.number)
            return
        cheapest = FAR
        for power in weapons:
            cheapest = lesser(cheapest, power.steps)
            if len(power.range) == 0 or power.range[0].way != JUMP:
                if len(power.range) == 0:
                    finder.moves(battle, cell)
                else:
                    finder.ranges(battle, power.range, power.number, cell, cell, False)
                for index in range(finder.count):
                    self.threats[finder.cells[index]] |= only(kind.number)
            else:
                self._add_jumps(battle, power, cell, cell)
        if lore.acts_after_moving and len(weapons) > 0:
            finder.moves(battle, cell)
            for index in range(finder.count):
                at = finder.cells[index]
                new = battle.units[at] == 0 and not has(self._stood[at], kind.number)
                if new and finder.cost(at) + cheapest <= kind.steps:
                    self._stood[at] |= only(kind.number)
                    for power in weapons:
                        if not power.entering:
                            self._add_jumps(battle, power, cell, at)

    def _add_jumps(self, battle: Battle, power: Power, cell: i64, at: i64) -> None:
        """It ignores lines of sight, and takes a walk or a slide for its first steps."""
        unit, geometry, threats = battle.units[cell], battle.scenario.geometry, self.threats
        kind, spot, cell_at = kind_of(unit), geometry.spot[at], geometry.cell_at
        for reach in power.range:
            way, lengths, shifts = (
                heading(battle, reach, unit, side_of(unit)),
                reach.lengths,
                reach.shifts,
            )
            least, most = reach.least[kind + 1], reach.most[kind + 1]
            for index in range(reach.starts[way], reach.starts[way + 1]):
                if lengths[index] > most:
                    break
                target = i64(cell_at[spot + shifts[index]])
                if target != NOWHERE and lengths[index] >= least:
                    threats[target] |= only(kind)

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
