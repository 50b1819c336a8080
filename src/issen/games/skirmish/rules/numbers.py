# mypyc: compiled
"""What a number of the rules comes to: its amount for two units, and then its modifiers."""

from typing import Final, final

from mypy_extensions import i64

from issen.core.fast.bounds import clamped, greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import applies, count_around
from issen.games.skirmish.rules.forms import WHOLE, Amount, within
from issen.games.skirmish.rules.terms import (
    DISTANCE,
    DOWN,
    FIRST_STAT,
    HEALTH,
    KILL,
    MARGIN,
    PRICE,
    UNLIMITED,
    UP,
    WOUNDS,
)
from issen.games.skirmish.rules.units import health_of, kind_of, side_of

Roll = tuple[i64, i64, i64]
"""How many dice, their sides, and a bonus."""
Figure = tuple[i64, i64, i64, i64, i64]
"""A roll, the factor that it is multiplied by, and what is added after that."""

_GREATEST_FACTOR: Final[i64] = 1000 * WHOLE


def scaled(figure: Figure, pips: i64, times: i64, rounding: i64) -> i64:
    """What a figure comes to when it is taken that many times, and its dice show `pips`."""
    total = pips + times * figure[2]
    if figure[3] != WHOLE:
        nudge: i64 = i64(0) if rounding == DOWN else WHOLE - 1 if rounding == UP else WHOLE // 2
        total = (total * figure[3] + nudge) // WHOLE
    return clamped(total + times * figure[4], -UNLIMITED, UNLIMITED)


@final
class Encounter:
    """A unit and perhaps a target, of whom numbers are read. Either may be `NOWHERE`."""

    def __init__(self, battle: Battle, power: i64, cell: i64, at: i64, target: i64) -> None:
        self.battle = battle
        self.power = power
        self.cell = cell
        self.at = at
        self.target = target
        self.margin: i64 = 0
        self.striking_back = False

    def roll(self, amount: Amount) -> Roll:
        dice, sides, bonus = amount.dice, amount.sides, amount.bonus
        for reading in amount.readings:
            more = self._read(reading >> 1, reading & 1 != 0)
            dice, sides, bonus = dice + more[0], greater(sides, more[1]), bonus + more[2]
        return dice, sides, bonus

    def _read(self, what: i64, of_target: bool) -> Roll:
        scenario = self.battle.scenario
        if what == KILL:
            return 0, 0, UNLIMITED
        if what == MARGIN:
            return 0, 0, self.margin if self.margin > 0 else -self.margin
        if what == DISTANCE:
            alone = self.at == NOWHERE or self.target == NOWHERE
            return 0, 0, i64(0) if alone else scenario.geometry.distance(self.at, self.target)
        unit = self._unit_on(self.target if of_target else self.cell)
        if unit == 0:
            return 0, 0, 0
        kind = scenario.kinds[kind_of(unit)]
        if what >= FIRST_STAT:
            other = self._unit_on(self.cell if of_target else self.target)
            index = kind.stats_against[kind_of(other) + 1] + 3 * (what - FIRST_STAT)
            return kind.stats[index], kind.stats[index + 1], kind.stats[index + 2]
        if what == HEALTH:
            return 0, 0, health_of(unit)
        if what == WOUNDS:
            return 0, 0, kind.health - health_of(unit)
        if what == PRICE:
            return 0, 0, kind.price
        return 0, 0, scenario.rows[2 * (self.target if of_target else self.at) + side_of(unit)]

    def _unit_on(self, cell: i64) -> i64:
        return i64(0) if cell == NOWHERE else self.battle.units[cell]

    def modified(self, number: i64, roll: Roll) -> Figure:
        """The last replacement counts, every factor multiplies, and then the rest is added."""
        battle, factor, extra = self.battle, WHOLE, i64(0)
        if has(battle.scenario.changed, number):
            for rule in battle.scenario.changers[number]:
                if not (
                    within(rule.margin, self.margin)
                    and within(rule.striking_back, i64(self.striking_back))
                    and applies(battle, rule, self.power, self.cell, self.at, self.target)
                ):
                    continue
                if rule.to.given:
                    roll = self.roll(rule.to)
                factor = lesser(factor * rule.factor // WHOLE, _GREATEST_FACTOR)
                step, crowd = self.roll(rule.add)[2] - self.roll(rule.subtract)[2], rule.for_each
                if crowd is not None:
                    around_target = rule.counts_around_target and self.target != NOWHERE
                    cell = self.target if around_target else self.cell
                    at = self.target if around_target else self.at
                    step *= count_around(battle, crowd, cell, at, side_of(battle.units[cell]))
                extra += step
        return roll[0], roll[1], roll[2], factor, extra


def allowance(battle: Battle, number: i64, usual: i64, power: i64, cell: i64, at: i64) -> i64:
    """A unit's steps, range, moves, acts or orders, after any modifiers."""
    if not has(battle.scenario.changed, number):
        return usual
    figure = Encounter(battle, power, cell, at, NOWHERE).modified(number, (0, 0, usual))
    return greater(0, scaled(figure, 0, 1, DOWN))


def worth(battle: Battle, amount: Amount, cell: i64) -> i64:
    """An amount without dice, for one unit or for none."""
    if len(amount.readings) == 0:
        return amount.bonus
    return Encounter(battle, -1, cell, cell, NOWHERE).roll(amount)[2]
