# mypyc: compiled
"""What an attack or an ability gains its side, in average units."""

from typing import final

from mypy_extensions import i64

from issen.core.fast.bounds import greater
from issen.core.fast.sets import first, rest
from issen.games.skirmish.advice.forecast import Forecast
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.targets import find_range, suits
from issen.games.skirmish.rules.terms import (
    AFTER,
    ALL,
    DAMAGE,
    EMPTY_CELL,
    HEAL,
    POINTS,
    ROLL,
    SCORE,
    SELF,
)
from issen.games.skirmish.rules.units import health_of, kind_of, side_of


def mean_of(sums: Blow, number: i64) -> float:
    figure = sums.figure(number)
    return float(greater(0, sums.total(figure, figure[0] * (figure[1] + 1) // 2)))


@final
class Gains:
    def __init__(self, lore: Lore, temper: Temper, cells: i64) -> None:
        self._lore = lore
        self._temper = temper
        self._forecast = Forecast()
        self._targets = Finder(cells)
        self._area = Finder(cells)

    def of_attack(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> float:
        gain = self._of_strike(battle, power, cell, at, target, True)
        if len(power.area) > 0:
            area, side = self._area, side_of(battle.units[cell])
            area.ranges(battle, power.area, NONE, cell, target, True)
            for index in range(area.count):
                victim = area.cells[index]
                spared = power.spares_friends and side_of(battle.units[victim]) == side
                if victim != target and not spared:
                    gain += self._of_strike(battle, power, cell, at, victim, False)
        return gain

    def _of_strike(
        self, battle: Battle, power: Power, cell: i64, at: i64, target: i64, aimed: bool
    ) -> float:
        unit, other, forecast, temper = (
            battle.units[cell],
            battle.units[target],
            self._forecast,
            self._temper,
        )
        if other == 0 or (target == cell and at != cell):
            return 0.0
        forecast.weigh(battle, power, cell, at, target)
        gain = temper.loss(other, forecast.dealt, forecast.kills)
        if side_of(other) == side_of(unit):
            return -gain
        if aimed:
            gain -= temper.loss(unit, forecast.taken, forecast.dies)
            talent = self._lore.talents[kind_of(other)]
            if (
                power.strike_back != 0
                and battle.scenario.geometry.distance(at, target) <= talent.reach
            ):
                answers = 1.0 - forecast.kills if power.strike_back == AFTER else 1.0
                gain -= answers * temper.likely_loss(unit, talent.harm[kind_of(unit)])
        return gain

    def of_ability(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> float:
        """With what follows it. `target` counts only if the ability is aimed."""
        gain = self._of_one_ability(battle, power, cell, at, target)
        if power.then != NONE:
            following = battle.scenario.powers[power.then]
            if following.aim != EMPTY_CELL:
                gain += self._of_one_ability(battle, following, cell, at, target)
        return gain

    def _of_one_ability(
        self, battle: Battle, power: Power, cell: i64, at: i64, target: i64
    ) -> float:
        if power.aim == SELF:
            return self._of_effect(battle, power, cell, at, cell)
        if power.aim != ALL:
            return 0.0 if target < 0 else self._of_effect(battle, power, cell, at, target)
        found, gain = self._targets, 0.0
        find_range(battle, found, power, cell, at)
        for index in range(found.count):
            if suits(battle, power, cell, at, found.cells[index]):
                gain += self._of_effect(battle, power, cell, at, found.cells[index])
        return gain

    def _of_effect(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> float:
        temper, other, sums = (
            self._temper,
            battle.units[target],
            Blow(battle, power, cell, at, target),
        )
        gain = temper.point * mean_of(sums, POINTS) + temper.score * mean_of(sums, SCORE)
        if other == 0:
            return gain if power.summon == NONE else gain + temper.worths[power.summon]
        worth = temper.worths[kind_of(other)]
        good = worth * self._of_statuses(battle, power, target)
        if power.turn_into != NONE:
            good += temper.worths[power.turn_into] - worth
        wounds = float(battle.kind_at(target).health - health_of(other))
        good += temper.loss(other, min(mean_of(sums, HEAL), wounds), 0.0)
        good -= temper.likely_loss(other, mean_of(sums, DAMAGE))
        friendly = side_of(other) == side_of(battle.units[cell])
        gain += good if friendly else -good
        if power.convert and not friendly:
            gain += 2.0 * temper.value(other)
        if power.fight != NONE:
            gain += self.of_attack(battle, battle.scenario.powers[power.fight], cell, at, target)
        return 0.5 * gain if power.amounts[ROLL].given else gain

    def _of_statuses(self, battle: Battle, power: Power, target: i64) -> float:
        if power.gives | power.removes == 0:
            return 0.0
        held, good = battle.statuses(target), 0.0
        changed = (power.gives & ~held) | (power.removes & held & ~power.gives)
        while changed != 0:
            worth = self._temper.statuses[first(changed)]
            good += worth if battle.note(target, first(changed)) == 0 else -worth
            changed = rest(changed)
        return good
