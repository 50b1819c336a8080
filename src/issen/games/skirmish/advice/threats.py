# mypyc: compiled
"""What the enemy could do to one unit in its next turn, wherever that unit goes."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.bits import fold
from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import MOST_MEMBERS, first, has, only, rest
from issen.games.skirmish.advice.lore import FAR, Lore
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import heading
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.terms import FRIENDS, JUMP
from issen.games.skirmish.rules.units import kind_of, side_of, wait_of


@final
class Threats:
    """An enemy is known by its place among those that were surveyed."""

    def __init__(self, lore: Lore, temper: Temper, cells: i64) -> None:
        self._lore = lore
        self._temper = temper
        self._finder = Finder(cells)
        self._zeros = vec[i64]([0] * cells)
        # By cell, the set of enemies that could attack it.
        self._attackers = self._zeros[:]
        self._enemies = vec[i64]([0] * MOST_MEMBERS)
        self._count: i64 = 0
        # The spots that one enemy could attack from.
        self._stands = self._zeros[:]
        # For the unit in hand, what each enemy gains by choosing it. It is worked out when asked.
        self._gains = vec[float]([0.0] * MOST_MEMBERS)
        self._known: i64 = 0
        self._second_threat = 0.0
        # By an enemy's cell: who stood in its way when it was last surveyed, and what it covered.
        self._turns: i64 = 0
        self._settings = self._zeros[:]
        self._words: i64 = (cells + MOST_MEMBERS - 1) // MOST_MEMBERS
        self._covered = vec[i64]([0] * (cells * self._words))

    def begin_turn(self, battle: Battle) -> None:
        """Modifiers and bans may depend on anything, so with them nothing is recalled for long."""
        scenario = battle.scenario
        if scenario.changed != 0 or scenario.banned != 0 or scenario.units_a_turn == 1:
            self._turns += 1

    def survey(self, battle: Battle, leaving: i64) -> None:
        """All enemies, or only those that matter to a unit which may leave its cell open."""
        scenario, talents, enemies = (
            battle.scenario,
            self._lore.talents,
            battle.army(1 - battle.side),
        )
        several = scenario.units_a_turn > 1 and scenario.actions_a_turn > 1
        self._second_threat = self._temper.ganging_up if several or scenario.alternate else 0.0
        # Where several of its units move, they can step out of each other's way.
        self._finder.also_through, self._finder.vacated = FRIENDS if several else i64(0), leaving
        self._attackers, self._count, self._known = self._zeros[:], 0, 0
        stride = FAR if leaving == NOWHERE else talents[kind_of(battle.units[leaving])].stride
        cell = enemies.first()
        while cell != NOWHERE and self._count < MOST_MEMBERS:
            talent = talents[kind_of(battle.units[cell])]
            apart = i64(0) if leaving == NOWHERE else scenario.geometry.distance(leaving, cell)
            if apart <= stride + talent.stride + talent.reach and wait_of(battle.units[cell]) == 0:
                self._enemies[self._count] = cell
                if leaving == NOWHERE:
                    self._cover(battle, cell, only(self._count))
                else:
                    self._recall_or_cover(battle, cell, leaving, only(self._count))
                self._count += 1
            cell = enemies.after(cell)

    def take_up(self) -> None:
        self._known = 0

    def danger(self, battle: Battle, unit: i64, cell: i64, at: i64, killed: i64) -> float:
        """For the unit in hand, once the enemy on `killed` is gone."""
        attackers, worst, second = self._attackers[at], 0.0, 0.0
        while attackers != 0:
            enemy, attackers = first(attackers), rest(attackers)
            if not has(self._known, enemy):
                self._known |= only(enemy)
                self._gains[enemy] = self._temptation(battle, enemy, unit, cell)
            gain = 0.0 if self._enemies[enemy] == killed else self._gains[enemy]
            second = max(second, min(worst, gain))
            worst = max(worst, gain)
        return worst + self._second_threat * second

    def _temptation(self, battle: Battle, enemy: i64, unit: i64, cell: i64) -> float:
        """Less if the enemy already has another good target."""
        attacker, army = battle.units[self._enemies[enemy]], battle.army(battle.side)
        if attacker == 0 or side_of(attacker) == battle.side:
            return 0.0
        other, elsewhere = army.first(), 0.0
        while other != NOWHERE:
            if other != cell and has(self._attackers[other], enemy):
                elsewhere = max(elsewhere, self._gain(attacker, battle.units[other]))
            other = army.after(other)
        return max(0.0, self._gain(attacker, unit) - self._temper.distraction * elsewhere)

    def _gain(self, attacker: i64, unit: i64) -> float:
        temper, talent = self._temper, self._lore.talents[kind_of(attacker)]
        loss, cost = (
            temper.likely_loss(unit, talent.harm[kind_of(unit)]),
            talent.cost[kind_of(unit)],
        )
        if cost == 0.0:
            return temper.fear_of_shots * loss
        return temper.fear_of_blows * (loss - temper.likely_loss(attacker, cost))

    def _recall_or_cover(self, battle: Battle, cell: i64, leaving: i64, enemy: i64) -> None:
        """Most enemies cover the same cells whichever unit is in hand."""
        attackers, covered, start = self._attackers, self._covered, cell * self._words
        setting = self._setting(battle, cell, leaving)
        if self._settings[cell] == setting:
            for word in range(self._words):
                targets = covered[start + word]
                while targets != 0:
                    attackers[word * MOST_MEMBERS + first(targets)] |= enemy
                    targets = rest(targets)
            return
        self._settings[cell] = setting
        self._cover(battle, cell, enemy)
        for word in range(self._words):
            targets, lowest = i64(0), word * MOST_MEMBERS
            for target in range(lowest, lesser(lowest + MOST_MEMBERS, len(attackers))):
                targets |= i64(attackers[target] & enemy != 0) << (target - lowest)
            covered[start + word] = targets

    def _setting(self, battle: Battle, cell: i64, leaving: i64) -> i64:
        """A digest of the turn, the enemy, and the units near enough to be in its way."""
        kind, army = kind_of(battle.units[cell]), battle.army(battle.side)
        near = greater(self._lore.talents[kind].stride, self._lore.talents[kind].reach)
        digest = fold(fold(u64(0), self._turns), battle.units[cell])
        other = army.first()
        while other != NOWHERE:
            if other != leaving and battle.scenario.geometry.distance(cell, other) <= near:
                digest = fold(digest, other)
            other = army.after(other)
        return i64(digest >> 1)

    def _cover(self, battle: Battle, cell: i64, enemy: i64) -> None:
        kind, finder, lore = battle.kind_at(cell), self._finder, self._lore
        talent, attackers, cheapest = lore.talents[kind.number], self._attackers, FAR
        if lore.acts_after_moving and talent.shoots_far:
            for target in range(len(attackers)):
                if battle.scenario.geometry.distance(cell, target) <= talent.reach + talent.stride:
                    attackers[target] |= enemy
            return
        for power in talent.weapons:
            cheapest = lesser(cheapest, power.steps)
            if len(power.range) > 0 and power.range[0].way == JUMP:
                self._stands[0] = battle.scenario.geometry.spot[cell]
                self._cover_jumps(battle, power, cell, 1, enemy)
                continue
            if len(power.range) == 0:
                finder.moves(battle, cell)
            else:
                finder.ranges(battle, power.range, power.number, cell, cell, False)
            for index in range(finder.count):
                attackers[finder.cells[index]] |= enemy
        if lore.acts_after_moving and len(talent.weapons) > 0:
            count = self._find_stands(battle, cell, kind.steps - cheapest)
            for power in talent.weapons:
                if not power.entering:
                    self._cover_jumps(battle, power, cell, count, enemy)

    def _find_stands(self, battle: Battle, cell: i64, steps: i64) -> i64:
        finder, spots, count = self._finder, battle.scenario.geometry.spot, i64(0)
        finder.moves(battle, cell)
        own, stands = battle.army(battle.side), self._stands
        for index in range(finder.count):
            at = finder.cells[index]
            if finder.cost(at) <= steps and (at == finder.vacated or not own.holds(at)):
                stands[count] = spots[at]
                count += 1
        return count

    def _cover_jumps(self, battle: Battle, power: Power, cell: i64, count: i64, enemy: i64) -> None:
        """It ignores lines of sight, and takes a walk or a slide for its first steps."""
        unit, attackers, stands = battle.units[cell], self._attackers, self._stands
        kind, cell_at = kind_of(unit), battle.scenario.geometry.cell_at
        for reach in power.range:
            way = heading(battle, reach, unit, side_of(unit))
            lengths, shifts = reach.lengths, reach.shifts
            least, most = reach.least[kind + 1], reach.most[kind + 1]
            for index in range(reach.starts[way], reach.starts[way + 1]):
                if lengths[index] > most:
                    break
                if lengths[index] < least:
                    continue
                shift = shifts[index]
                for stand in range(count):
                    target = i64(cell_at[stands[stand] + shift])
                    if target != NOWHERE:
                        attackers[target] |= enemy
