# mypyc: compiled
"""Chooses among the rated orders: the search's priors, and its playouts."""

import math
from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.advice.tastes import Tastes
from issen.core.analysis import Analysis
from issen.core.fast.bounds import greater, lesser
from issen.core.fast.cells import CellSet
from issen.core.fast.codes import NO_MOVE, move_code, second_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.skirmish.advice.lore import FAR, Lore
from issen.games.skirmish.advice.ratings import Ratings
from issen.games.skirmish.advice.recruiting import appetite
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.hindrances import FREE, to_be_used, to_raise
from issen.games.skirmish.rules.legal import may_end_freely
from issen.games.skirmish.rules.moves import END, MOVE, NAMED_ATTACK, SPAWN
from issen.games.skirmish.rules.scenario import Scenario
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.rules.units import USED

# In temperatures: how far behind the best an order may be, and still be suggested.
_WIDEST: Final = 5.0


@final
class Tactics:
    """Where a side may use all its units, their order hardly matters, so it takes them one by one.
    Where it may use only some, they compete."""

    def __init__(self, game: Any, temper: Temper, tastes: Tastes, boldness: float) -> None:
        scenario: Scenario = game.scenario
        lore: Lore = game.lore
        self._analysis: Analysis = game.analysis
        self._lore = lore
        self._temper = temper
        self._tastes = tastes
        self.ratings = Ratings(lore, temper, scenario.geometry.cells, boldness)
        self._rated = Moves()
        # The turn that the maps were drawn for, and the units that it has left standing.
        self._battle: Battle | None = None
        self._turn: i64 = 0
        self._rested = scenario.nowhere.copy()

    def _begin(self, battle: Battle) -> None:
        self._battle, self._turn = battle, battle.turn
        self.ratings.begin_turn(battle, not self._compete(battle))
        self._rested = battle.scenario.nowhere.copy()

    def _compete(self, battle: Battle) -> bool:
        scenario = battle.scenario
        return lesser(scenario.units_a_turn, scenario.actions_a_turn) < greater(
            battle.army(battle.side).size, 4
        )

    def _foremost(self, battle: Battle, passed_over: CellSet) -> i64:
        """The unit that is nearest to its aim, unless one is already in use."""
        army, best, best_steps = battle.army(battle.side), NOWHERE, FAR + 1
        cell = army.first()
        while cell != NOWHERE:
            unit = battle.units[cell]
            if not passed_over.holds(cell) and to_be_used(battle, unit) == FREE:
                if unit & USED != 0:
                    return cell
                steps = self.ratings.outlook.steps_for(battle, battle.kind_at(cell))[cell]
                if steps < best_steps:
                    best, best_steps = cell, steps
            cell = army.after(cell)
        return best

    # The search's priors.

    def suggest(self, battle: Battle, out: Moves) -> None:
        """Leaves `out` empty if it has nothing to say."""
        self._begin(battle)
        if self._compete(battle):
            self._suggest_any(battle, out)
        else:
            self._suggest_next(battle, out)

    def _suggest_any(self, battle: Battle, out: Moves) -> None:
        army, temper = battle.army(battle.side), self._temper
        cell = army.first()
        while cell != NOWHERE:
            if to_be_used(battle, battle.units[cell]) == FREE:
                self.ratings.rate(battle, cell, out, True)
            cell = army.after(cell)
        self._rate_raises(battle, out)
        if may_end_freely(battle):
            out.offer(END, 0.0 if battle.ordered else -temper.temperature)
        best = _best_gain(out, -math.inf)
        for index in range(out.count):
            # The tail is long, so that an order that the rules of thumb misjudge is still tried.
            behind = 1.0 + (best - out.weights[index]) / (3.0 * temper.temperature)
            out.weights[index] = 1.0 / (behind * behind * behind)

    def _suggest_next(self, battle: Battle, out: Moves) -> None:
        """The better orders of the first two units that have a good one."""
        rated, temperature, pending = self._rated, self._temper.temperature, i64(0)
        rested = battle.scenario.nowhere.copy()
        cell = self._foremost(battle, rested)
        while cell != NOWHERE and pending < 2:
            rested.add(cell)
            rated.clear()
            self.ratings.rate(battle, cell, rated, True)
            best = _best_gain(rated, 0.0)
            share = (1.0 if pending == 0 else 0.15) if best > 0.0 else 0.1
            for index in range(rated.count):
                behind = (best - rated.weights[index]) / temperature
                if behind < (_WIDEST if best > 0.0 else 0.5 * _WIDEST):
                    out.offer(rated.codes[index], share * math.exp(-behind))
            pending += i64(best > 0.0)
            cell = self._foremost(battle, rested)
        if pending < 2:
            count = out.count
            self._offer_raises(battle, out, 1.0 if pending == 0 else 0.1)
            if may_end_freely(battle):
                out.offer(END, 1.0 if pending == 0 and out.count == count else 0.15)

    def _offer_raises(self, battle: Battle, out: Moves, scale: float) -> None:
        """Each kind that can be raised, on the cell that suits it best, weighted by its appeal."""
        start, total, surveyed = out.count, 0.0, False
        for kind in battle.scenario.levies[battle.side].raises:
            if not surveyed and to_raise(battle, kind) == FREE:
                surveyed = True
                self.ratings.survey_for_raising(battle)
            cell = (
                self.ratings.best_cell(battle, kind) if to_raise(battle, kind) == FREE else NOWHERE
            )
            if cell != NOWHERE:
                out.offer(
                    move_code(SPAWN, kind.number, cell),
                    appetite(battle, self._lore, self._temper, kind, battle.side),
                )
                total += out.weights[out.count - 1]
        for index in range(start, out.count):
            out.weights[index] *= scale * min(1.0, 2.0 / total)

    def _rate_raises(self, battle: Battle, out: Moves) -> None:
        start, temper = out.count, self._temper
        self._offer_raises(battle, out, 1.0)
        for index in range(start, out.count):
            out.weights[index] = temper.raising + temper.temperature * math.log(out.weights[index])

    # Playouts.

    def next_order(self, state: Skirmish, rng: Rng, scratch: Moves) -> i64:
        """`NO_MOVE` if it has nothing to say."""
        battle = state.battle
        if self._battle is not battle or self._turn != battle.turn:
            self._begin(battle)
        compete = self._compete(battle)
        code = (
            self._next_of_any(state, rng, scratch)
            if compete
            else self._next_in_line(state, rng, scratch)
        )
        return END if code == NO_MOVE and may_end_freely(battle) else code

    def _next_in_line(self, state: Skirmish, rng: Rng, scratch: Moves) -> i64:
        """The best order of the foremost unit that has a good one, and then raises."""
        battle, rested = state.battle, self._rested
        while True:
            cell = self._foremost(battle, rested)
            if cell == NOWHERE:
                break
            scratch.clear()
            self.ratings.rate(battle, cell, scratch, False)
            code = self._pick(state, rng, scratch, self._temper.least_gain)
            if code != NO_MOVE:
                # A unit that has gone where it can attack nothing has no more to think about.
                end = second_of(code)
                reach = self._lore.talents[battle.kind_at(cell).number].reach
                alone = verb_of(code) == MOVE and self.ratings.outlook.gaps[end] > reach
                plain = len(battle.kind_at(cell).actions) == 0 and battle.scenario.split_steps
                if alone and plain and not rested.holds(end):
                    rested.add(end)
                return code
            rested.add(cell)
        scratch.clear()
        self._offer_raises(battle, scratch, 1.0)
        if scratch.count == 0:
            return NO_MOVE
        self._tastes.apply(state, battle.side, scratch)
        scratch.offer(NO_MOVE, self._temper.saving)
        return scratch.pick_by_weight(rng)

    def _next_of_any(self, state: Skirmish, rng: Rng, scratch: Moves) -> i64:
        """Every unit's acts compete with the moves of those in use, and of a few more."""
        battle = state.battle
        army = battle.army(battle.side)
        scratch.clear()
        usable, cell = i64(0), army.first()
        while cell != NOWHERE:
            usable += i64(to_be_used(battle, battle.units[cell]) == FREE)
            cell = army.after(cell)
        left, wanted = usable, usable if self.ratings.outlook.alarmed else self._temper.units_tried
        # In an alternating round, to give no order is to pass for every unit that is left.
        may_rest = battle.ordered or not battle.scenario.alternate or usable <= wanted
        cell = army.first()
        while cell != NOWHERE:
            unit = battle.units[cell]
            if to_be_used(battle, unit) == FREE:
                drawn = rng.below(left) < wanted
                left, wanted = left - 1, wanted - i64(drawn)
                if drawn or unit & USED != 0 or self.ratings.could_win(battle, cell):
                    self.ratings.rate(battle, cell, scratch, False)
                else:
                    self.ratings.rate_acts(battle, cell, scratch)
            cell = army.after(cell)
        self._rate_raises(battle, scratch)
        may_rest = may_rest and may_end_freely(battle)
        return self._pick(state, rng, scratch, self._temper.least_gain if may_rest else -math.inf)

    def _pick(self, state: Skirmish, rng: Rng, rated: Moves, least: float) -> i64:
        """The best order, give or take a little, if it gains more than `least`."""
        best, best_gain, temperature = NO_MOVE, least, self._temper.temperature
        for index in range(rated.count):
            code, gain = rated.codes[index], rated.weights[index]
            if verb_of(code) > NAMED_ATTACK:
                choice = self._analysis.choice(state, state.mover, code)
                gain += temperature * math.log(self._tastes.factor(choice, state.mover))
            if gain > least and gain + 0.5 * temperature > best_gain:
                gain += 0.5 * temperature * rng.fraction()
                if gain > best_gain:
                    best, best_gain = code, gain
        return best


def _best_gain(rated: Moves, least: float) -> float:
    for index in range(rated.count):
        least = max(least, rated.weights[index])
    return least
