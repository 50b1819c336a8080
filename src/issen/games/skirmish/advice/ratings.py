# mypyc: compiled
"""Rates each order of a unit: what it gains at once, and by the cell that it goes to."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.codes import move_code, second_of, third_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, rest
from issen.games.skirmish.advice.gains import Gains
from issen.games.skirmish.advice.lore import FAR, Lore, Stake
from issen.games.skirmish.advice.outlook import Outlook
from issen.games.skirmish.advice.races import finish_for
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.advice.threats import Threats
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.hindrances import FREE, steps_left, to_act, to_move
from issen.games.skirmish.rules.holding import holds_with
from issen.games.skirmish.rules.legal import list_attacks, list_facings, list_uses
from issen.games.skirmish.rules.moves import MOVE, USE_ON
from issen.games.skirmish.rules.orders import attack_in
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.targets import may_aim
from issen.games.skirmish.rules.terms import ALL, ANY_CELL, ANY_ORDER, NO_FACING
from issen.games.skirmish.rules.units import health_of, kind_of, moves_of, new_unit, side_of


@final
class Ratings:
    def __init__(self, lore: Lore, temper: Temper, cells: i64, boldness: float) -> None:
        self._lore = lore
        self._temper = temper
        self._boldness = boldness
        self._gains = Gains(lore, temper, cells)
        self.outlook = Outlook(lore, cells)
        self._finder = Finder(cells)
        self._ahead = Finder(cells)
        self._caution = 1.0
        self._eagerness = 0.0
        self._threats = Threats(lore, temper, cells)
        # Whether the threats are surveyed afresh for each unit, and not once for the turn.
        self._unit_by_unit = False
        # For the unit in hand: its steps to go, and what each stake gains by it.
        self._steps = vec[i64]()
        self._stakes = vec[float]([0.0] * len(lore.stakes))
        self._stakes_known: i64 = 0
        # The cells that it has rated, and several for each act and each range that it has traced.
        self.looks: i64 = 0

    def begin_turn(self, battle: Battle, unit_by_unit: bool) -> None:
        """The bigger army can afford losses, and must accept some to finish."""
        temper, own = self._temper, float(battle.army(battle.side).size)
        odds = min(1.0, (float(battle.army(1 - battle.side).size) + 2.0) / (own + 2.0))
        crowding = own / temper.crowd
        haste = float(battle.round) / float(battle.scenario.rounds) / temper.patience
        self._caution = (
            odds
            * odds
            / (1.0 + crowding * crowding + self._boldness * haste * haste * haste * haste)
        )
        self._eagerness = temper.eagerness + temper.eagerness_when_ahead * (1.0 - odds)
        self._unit_by_unit = unit_by_unit
        self._threats.begin_turn(battle)
        if not unit_by_unit:
            self._threats.survey(battle, NOWHERE)
        self.outlook.draw(battle, battle.side)

    def _take_up(self, battle: Battle, kind: Kind) -> None:
        self._steps = self.outlook.steps_for(battle, kind)
        self._stakes_known = 0
        self._threats.take_up()

    def _worth_at(self, battle: Battle, unit: i64, cell: i64, at: i64) -> float:
        """`cell` is where the unit is, if it is on the board."""
        temper, worth, stakes = self._temper, 0.0, self._lore.stakes_at[at]
        held = False
        self.looks += 1
        while stakes != 0:
            number, stakes = first(stakes), rest(stakes)
            stake = self._lore.stakes[number]
            if not has(self._stakes_known, number):
                self._stakes_known |= i64(1) << number
                self._stakes[number] = temper.stakes[number] * _sway(battle, stake, unit, cell)
            worth += self._stakes[number]
            held = held or (stake.draws and self._stakes[number] > 0.0)
        if not held and self._steps[at] < FAR:
            worth -= temper.step_closer * float(self._steps[at])
        if battle.scenario.levies[side_of(unit)].raising_cells.holds(at):
            worth -= temper.in_the_way
        if at != cell and self.outlook.is_alarming(at):
            worth += temper.alarm
        return worth - self._danger(battle, unit, cell, at, NOWHERE)

    def _danger(self, battle: Battle, unit: i64, cell: i64, at: i64, killed: i64) -> float:
        danger = self._threats.danger(battle, unit, cell, at, killed)
        if danger == 0.0:
            return danger
        vital = self._lore.talents[kind_of(unit)].vital[side_of(unit)] > 0.0
        return danger * (self._temper.caution_when_vital if vital else self._caution)

    def _relief(
        self, battle: Battle, power: Power, cell: i64, at: i64, target: i64, steps: i64
    ) -> float:
        """How much of a unit's danger an attack ends: by a kill, its own death, or its flight."""
        unit, other = battle.units[cell], battle.units[target]
        danger = self._danger(battle, unit, cell, at, NOWHERE)
        if danger == 0.0 or other == 0 or power.advance:
            return 0.0
        talent = self._lore.talents[kind_of(unit)]
        if float(power.recoil) >= float(health_of(unit)):
            return danger
        left = danger
        if talent.harm[kind_of(other)] >= float(health_of(other)):
            left = self._danger(battle, unit, cell, at, target)
        scenario = battle.scenario
        flees = scenario.order == ANY_ORDER and not power.ends_move and steps > power.steps
        if flees and (scenario.split_steps or (at == cell and moves_of(unit) == 0)):
            left *= self._temper.hit_and_run
        return danger - left

    def survey_for_raising(self, battle: Battle) -> None:
        if self._unit_by_unit:
            self._threats.survey(battle, NOWHERE)

    def best_cell(self, battle: Battle, kind: Kind) -> i64:
        """Where to raise a unit, or `NOWHERE`."""
        cells, unit = (
            battle.scenario.levies[battle.side].raising_cells,
            new_unit(kind.number, battle.side, kind.health, 0),
        )
        self._take_up(battle, kind)
        best, best_worth, cell = NOWHERE, 0.0, cells.first()
        while cell != NOWHERE:
            if battle.units[cell] == 0 and kind.may_stand(cell):
                worth = self._worth_at(battle, unit, NOWHERE, cell)
                if best == NOWHERE or worth > best_worth:
                    best, best_worth = cell, worth
            cell = cells.after(cell)
        return best

    def rate_acts(self, battle: Battle, cell: i64, out: Moves) -> float:
        """Offers a unit's attacks and uses, each with its gain for a weight. Returns the best."""
        kind, start, best = battle.kind_at(cell), out.count, 0.0
        if self.outlook.gaps[cell] <= self._lore.talents[kind.number].reach:
            list_attacks(battle, self._finder, cell, out)
        attacks = out.count
        list_uses(battle, self._finder, cell, out)
        self._take_up(battle, kind)
        for index in range(start, out.count):
            code = out.codes[index]
            if index < attacks:
                power, target = attack_in(battle, self._finder, code), second_of(code)
            else:
                power = battle.scenario.powers[battle.scenario.attack_count + second_of(code)]
                target = third_of(code) if verb_of(code) == USE_ON else NOWHERE
            gain = self._of_act(battle, power, cell, cell, target)
            if (power.advance and gain > 0.0) or (power.go and battle.units[target] == 0):
                unit = battle.units[cell]
                gain += self._worth_at(battle, unit, cell, target) - self._worth_at(
                    battle, unit, cell, cell
                )
            if power.is_attack:
                gain += self._relief(battle, power, cell, cell, target, steps_left(battle, cell))
            out.weights[index] = gain
            best = max(best, gain)
        return best

    def _of_act(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> float:
        gain = -0.5 * self._temper.point * float(power.cost)
        self.looks += 4
        if not power.is_attack:
            return gain + self._gains.of_ability(battle, power, cell, at, target)
        if power.aim == ANY_CELL and self.outlook.gaps[target] > 1:
            return -1.0
        if self.outlook.is_alarming(target) and not power.advance:
            gain += self._temper.alarm
        enemy = battle.units[target] != 0 and side_of(battle.units[target]) != battle.side
        return (
            gain
            + self._gains.of_attack(battle, power, cell, at, target)
            + self._eagerness * float(enemy)
        )

    def rate(self, battle: Battle, cell: i64, out: Moves, closely: bool) -> None:
        """Offers the orders of a unit that may be used. Unless it looks `closely`, it takes an
        attack after a move to do what it usually does."""
        kind, unit = battle.kind_at(cell), battle.units[cell]
        if self._unit_by_unit:
            self._threats.survey(battle, cell)
        act_here = self.rate_acts(battle, cell, out)
        if kind.facing != NO_FACING:
            self._rate_facings(battle, cell, out)
        if to_move(battle, cell) != FREE:
            return
        talent, finder, gaps = self._lore.talents[kind.number], self._finder, self.outlook.gaps
        # An attack from here comes first, unless a step leads to a clearly better one.
        present = self._worth_at(battle, unit, cell, cell) + (
            self._temper.temperature if act_here > 0.0 else 0.0
        )
        ready, steps = self._ready_weapons(battle, cell), steps_left(battle, cell)
        finder.moves(battle, cell)
        for index in range(finder.count):
            at = finder.cells[index]
            if battle.units[at] == 0:
                gain = self._worth_at(battle, unit, cell, at) - present
                if ready != 0 and gaps[at] <= talent.reach:
                    gain += self._best_act_at(
                        battle, cell, at, ready, steps - finder.cost(at), closely
                    )
                for trap in talent.traps:
                    gain += self._gains.of_ability(battle, trap, cell, at, NOWHERE)
                out.offer(move_code(MOVE, cell, at), gain)

    def _ready_weapons(self, battle: Battle, cell: i64) -> i64:
        """Those that the unit could use after a move, by their place among its weapons."""
        weapons, ready = self._lore.talents[kind_of(battle.units[cell])].weapons, i64(0)
        if self._lore.acts_after_moving and battle.actions + 1 < battle.scenario.actions_a_turn:
            for index in range(len(weapons)):
                power = weapons[index]
                if len(power.range) > 0 and to_act(battle, power, cell) == FREE:
                    ready |= i64(1) << index
        return ready

    def _best_act_at(
        self, battle: Battle, cell: i64, at: i64, ready: i64, steps: i64, closely: bool
    ) -> float:
        unit, temper, ahead, best = battle.units[cell], self._temper, self._ahead, 0.0
        talent, kinds = self._lore.talents[kind_of(unit)], len(self._lore.talents)
        while ready != 0:
            weapon, ready = first(ready), rest(ready)
            power = talent.weapons[weapon]
            if power.steps > steps:
                continue
            if power.aim == ALL:
                best = max(best, self._of_act(battle, power, cell, at, NOWHERE))
                continue
            ahead.ranges(battle, power.range, power.number, cell, at, True)
            self.looks += 1 + 2 * ahead.count
            for index in range(ahead.count):
                target = ahead.cells[index]
                other = battle.units[target]
                if side_of(other) == battle.side or not may_aim(battle, power, cell, at, target):
                    continue
                if closely:
                    gain = self._of_act(battle, power, cell, at, target)
                else:
                    usual = weapon * kinds + kind_of(other)
                    gain = temper.likely_loss(other, talent.harms[usual]) + self._eagerness
                    gain -= temper.likely_loss(unit, talent.costs[usual])
                best = max(best, gain + self._relief(battle, power, cell, at, target, steps))
        return best

    def could_win(self, battle: Battle, cell: i64) -> bool:
        return finish_for(battle, self._lore, self._finder, cell) != NOWHERE

    def _rate_facings(self, battle: Battle, cell: i64, out: Moves) -> None:
        scenario, enemies, start = battle.scenario, battle.army(1 - battle.side), out.count
        list_facings(battle, cell, out)
        geometry, nearest = scenario.geometry, enemies.first() if out.count > start else NOWHERE
        other = nearest
        while other != NOWHERE:
            if geometry.distance(cell, other) < geometry.distance(cell, nearest):
                nearest = other
            other = enemies.after(other)
        way = (
            i64(-1)
            if nearest == NOWHERE
            else geometry.direction(cell, nearest, scenario.facing_stride)
        )
        for index in range(start, out.count):
            towards = second_of(out.codes[index]) == way
            out.weights[index] = self._temper.facing_the_enemy * (1.0 if towards else -2.0)


def _sway(battle: Battle, stake: Stake, unit: i64, cell: i64) -> float:
    """What a unit's being in a place does for its side: 1 if that takes it, or denies it."""
    side = side_of(unit)
    if not has(stake.kinds, kind_of(unit)):
        return 0.0
    if stake.each_unit:
        return 1.0 if stake.side == side else 0.0
    own = battle.army(side).overlap(stake.cells) - i64(cell != NOWHERE and stake.cells.holds(cell))
    enemy, how, size = (
        battle.army(1 - side).overlap(stake.cells),
        stake.holding.how,
        stake.cells.size,
    )
    if stake.side == side:
        gained = holds_with(how, own + 1, enemy, size) and not holds_with(how, own, enemy, size)
        return (
            1.0 if gained else 0.5 if stake.draws and not holds_with(how, own, enemy, size) else 0.0
        )
    return float(holds_with(how, enemy, own, size) and not holds_with(how, enemy, own + 1, size))
