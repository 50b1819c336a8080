# mypyc: compiled
"""How well a side stands: its units, its wealth, and its way to each goal."""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.bounds import greater, lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import first, has, rest
from issen.games.skirmish.advice.lore import FAR, Lore
from issen.games.skirmish.advice.races import finish_for
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.holding import due, places_held
from issen.games.skirmish.rules.scenario import Goal, Scenario
from issen.games.skirmish.rules.terms import BY_EVERY_CELL
from issen.games.skirmish.rules.units import USED, health_of, kind_of, wait_of
from issen.games.skirmish.rules.victory import ahead_at_the_limit

# A kind's features, and a goal's, lie side by side.
_BODY: Final[i64] = 0
_HEALTH: Final[i64] = 1
_HELD: Final[i64] = 0
_NEAREST: Final[i64] = 1
_ADVANCE: Final[i64] = 2
_LASTED: Final[i64] = 3


@final
class Evaluation:
    def __init__(self, game: Any, lore: Lore, weights: Weights) -> None:
        scenario: Scenario = game.scenario
        self._lore = lore
        # The log-odds of an average unit: about the same for a whole army in every game.
        unit = 4.0 / max(lore.army_size, 4.0)
        kinds: list[i64] = []
        for number, key in enumerate(scenario.unit_keys):
            talent, whole = lore.talents[number], scenario.kinds[number].health == 1
            worth = unit * (talent.worth + 0.5 * max(talent.vital[0], talent.vital[1]))
            kinds.append(weights.feature(f"unit.{key}", worth if whole else 0.3 * worth))
            kinds.append(NOWHERE if whole else weights.feature(f"health.{key}", 0.7 * worth))
        self._kinds = vec[i64](kinds)
        self._statuses = vec[i64](
            [
                weights.feature(f"status.{key}", unit * lore.status_worth[status])
                for status, key in enumerate(scenario.status_keys)
            ]
        )
        goals: list[i64] = []
        names: list[str] = list(game.options.victories())
        for goal in scenario.goals:
            name, alone = "victory." + names[goal.number], 0.3 if goal.wipe_out is not None else 1.0
            for part, start in (("held", 1.5), ("nearest", 2.0 * alone), ("advance", 0.6 * unit)):
                goals.append(
                    weights.feature(f"{name}.{part}", start) if goal.places_needed > 0 else NOWHERE
                )
            goals.append(weights.feature(f"{name}.lasted", 2.0) if goal.turns > 0 else NOWHERE)
        self._goals = vec[i64](goals)
        self._points = weights.feature("points", 0.7 * unit * lore.point_worth)
        self._income = weights.feature("income", 1.5 * unit * lore.point_worth)
        self._score = weights.feature("score", unit * lore.score_worth)
        self._scoring = weights.feature("scoring", 2.0 * unit * lore.score_worth)
        self._prizes = weights.feature("steps_to_prizes", -0.04 * unit)
        self._waits = weights.feature("waits", -0.03 * unit)
        self._unspent = weights.feature("unspent", 0.15 * unit)
        self._strength = weights.feature("log_strength", 0.5)
        self._strikes = weights.feature("strikes", 0.3 * unit)
        self._strikes_later = weights.feature("strikes_later", 0.1 * unit)
        self._centrality = weights.feature("centrality", 0.012 * unit)
        self._to_move = weights.feature("to_move", 0.3 * unit)
        self._about_to_win = weights.feature("about_to_win", 0.7)
        self._wins_next = weights.feature("wins_next", 3.0)
        self._finder = Finder(scenario.geometry.cells)
        self._stragglers = weights.feature("stragglers", -0.05 * unit)
        self._ahead_late = weights.feature("ahead_late", 2.0)

    def appraise(self, battle: Battle, side: i64, sheet: Sheet) -> None:
        scenario = battle.scenario
        self._appraise_units(battle, side, sheet)
        if self._lore.acts_after_moving:
            line = self._strikes if side == battle.side else self._strikes_later
            sheet.add(line, _strikes(battle, self._lore, side))
        sheet.add(self._strength, math.log(float(battle.army(side).size + 2)))
        sheet.add(self._points, float(battle.points(side)))
        sheet.add(self._score, float(battle.score(side)))
        for payment in scenario.payments:
            sheet.add(
                self._scoring if payment.pays_score else self._income,
                float(due(battle, payment, side)),
            )
        for index in range(len(scenario.goals)):
            if scenario.goals[index].side == side:
                self._appraise_goal(battle, scenario.goals[index], index, sheet)
        sheet.add(self._to_move, float(side == battle.side and not battle.ordered))
        if 2 * battle.army(side).size >= 3 * battle.army(1 - side).size + 2:
            sheet.add(self._stragglers, float(_distance_to_stragglers(battle, side)))
        if len(scenario.deciders) > 0 and ahead_at_the_limit(battle) == side:
            lateness = float(battle.round) / float(scenario.rounds)
            sheet.add(self._ahead_late, lateness * lateness * lateness)

    def _appraise_units(self, battle: Battle, side: i64, sheet: Sheet) -> None:
        army, lore, prizes = battle.army(side), self._lore, self._lore.steps_to_prizes[side]
        waits, steps, centrality, cell = i64(0), i64(0), 0.0, army.first()
        while cell != NOWHERE:
            unit = battle.units[cell]
            kind = kind_of(unit)
            sheet.add(self._kinds[2 * kind + _BODY], 1.0)
            if self._kinds[2 * kind + _HEALTH] != NOWHERE:
                share = float(health_of(unit)) / float(battle.scenario.kinds[kind].health)
                sheet.add(self._kinds[2 * kind + _HEALTH], share)
            statuses = battle.statuses(cell)
            while statuses != 0:
                sheet.add(self._statuses[first(statuses)], 1.0)
                statuses = rest(statuses)
            # It counts down from afar, so that the loss of a unit is never a gain by it.
            if len(prizes) > 0:
                steps += lesser(i64(prizes[cell]), 8) - 8
            centrality += lore.centrality[cell]
            waits += wait_of(unit)
            if unit & USED == 0 and battle.scenario.alternate and not has(battle.done, side):
                sheet.add(self._unspent, 1.0)
            if finish_for(battle, lore, self._finder, cell) != NOWHERE:
                in_hand = side == battle.side and not battle.ordered
                sheet.add(self._wins_next if in_hand else self._about_to_win, 1.0)
            cell = army.after(cell)
        sheet.add(self._waits, float(waits))
        sheet.add(self._prizes, float(steps))
        sheet.add(self._centrality, centrality)

    def _appraise_goal(self, battle: Battle, goal: Goal, index: i64, sheet: Sheet) -> None:
        side, lines, holding = goal.side, 4 * index, goal.holding
        if goal.turns > 0:
            sheet.add(
                self._goals[lines + _LASTED], float(battle.tallies[goal.tally]) / float(goal.turns)
            )
        if goal.places_needed == 0:
            return
        army, steps = battle.army(side), self._lore.steps_to_goal[index]
        held = float(places_held(battle, holding, side))
        if holding.how == BY_EVERY_CELL:
            held = 0.0
            for place in holding.places:
                held += float(army.overlap(place.cells(side))) / float(
                    greater(1, place.cells(side).size)
                )
        sheet.add(self._goals[lines + _HELD], held / float(goal.places_needed))
        kinds, longest = self._lore.goal_kinds[index], float(self._lore.longest_ways[index])
        nearest, advance, cell = FAR, 0.0, army.first()
        while cell != NOWHERE:
            if has(kinds, kind_of(battle.units[cell])) and i64(steps[cell]) < FAR:
                nearest = lesser(nearest, i64(steps[cell]))
                advance += 1.0 - float(steps[cell]) / longest
            cell = army.after(cell)
        sheet.add(self._goals[lines + _NEAREST], 1.0 / float(1 + nearest))
        sheet.add(self._goals[lines + _ADVANCE], advance)


def _strikes(battle: Battle, lore: Lore, side: i64) -> float:
    """What the side's units that are still to act would gain, each by its best attack."""
    army, enemies, total = battle.army(side), battle.army(1 - side), 0.0
    scenario, cell, count = battle.scenario, army.first(), 0.0
    while cell != NOWHERE:
        unit, best = battle.units[cell], 0.0
        talent, enemy = lore.talents[kind_of(unit)], enemies.first()
        ready = wait_of(unit) == 0 and (unit & USED == 0 or side != battle.side)
        while enemy != NOWHERE and ready:
            if scenario.geometry.distance(cell, enemy) <= talent.threat:
                other = battle.units[enemy]
                kind = kind_of(other)
                dealt = min(1.0, talent.harm[kind] / float(greater(1, health_of(other))))
                taken = min(1.0, talent.cost[kind] / float(greater(1, health_of(unit))))
                best = max(best, dealt * lore.talents[kind].worth - taken * talent.worth)
            enemy = enemies.after(enemy)
        total, count = total + best, count + float(best > 0.0)
        cell = army.after(cell)
    most = float(lesser(scenario.units_a_turn, scenario.actions_a_turn))
    return total if count <= most or scenario.alternate else total * most / count


def _distance_to_stragglers(battle: Battle, side: i64) -> i64:
    """The sum, over the enemy's units, of the distance to this side's nearest."""
    army, enemies, total = battle.army(side), battle.army(1 - side), i64(0)
    enemy = enemies.first()
    while enemy != NOWHERE:
        nearest, cell = FAR, army.first()
        while cell != NOWHERE:
            nearest = lesser(nearest, battle.scenario.geometry.distance(cell, enemy))
            cell = army.after(cell)
        total += nearest
        enemy = enemies.after(enemy)
    return total
