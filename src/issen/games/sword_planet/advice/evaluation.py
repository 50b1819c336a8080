# mypyc: compiled
"""How well a seat stands. Wealth counts for less, and score for more, as the end comes near."""

import math
from typing import final

from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, rest, size
from issen.games.sword_battle.rules.army import EMPTY
from issen.games.sword_battle.rules.stances import CHARGE, FIRE, MELEE
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.analysis.forecast import battle_chance, goal_gain
from issen.games.sword_planet.rules.combat import muster
from issen.games.sword_planet.rules.orders import march_length, must_wait
from issen.games.sword_planet.rules.realm import FIGHTING, WITHDRAWING, Realm


@final
class Evaluation:
    def __init__(self, weights: Weights) -> None:
        self._score = weights.feature("score", 0.05)
        self._late_score = weights.feature("late_score", 0.5)
        self._income = weights.feature("income", 0.15)
        self._gold = weights.feature("gold", 0.12)
        self._charge = weights.feature("charge", 0.02)
        self._fire = weights.feature("fire", 0.055)
        self._melee = weights.feature("melee", 0.02)
        self._best_army = weights.feature("best_army", 0.018)
        self._cunning = weights.feature("cunning", 0.02)
        self._walls = weights.feature("walls", 0.015)
        self._march = weights.feature("march", 0.5)
        self._prospects = weights.feature("prospects", 0.12)
        self._prospects_this_round = weights.feature("prospects_this_round", 0.22)
        self._exposed = weights.feature("exposed", -0.06)
        self._at_target = weights.feature("at_target", 1.5)
        # Gold beyond this finds nothing to buy.
        self._useful_gold = i64(int(weights.search("useful_gold", 20.0)))
        # With this many turns left, wealth has half its worth.
        self._payback = weights.search("payback", 1.5)
        self._sight = i64(int(weights.search("prospects_sight", 3.0)))
        # What a failed attack costs, in score.
        self._defeat = weights.search("defeat", 0.5)

    def appraise(self, survey: Survey, seat: i64, sheet: Sheet) -> None:
        realm, scenario = survey.realm, survey.realm.scenario
        to_move = seat >= realm.active
        turns = float(scenario.rounds - realm.round) + (1.0 if to_move else 0.0)
        lateness = 1.0 / math.sqrt(float(scenario.rounds - realm.round + 1))
        future = turns / (turns + self._payback)
        at_stake = self._at_stake(realm, seat)
        score = float(realm.score(seat)) + at_stake
        sheet.add(self._score, score)
        sheet.add(self._late_score, score * lateness)
        sheet.add(self._at_target, 1.0 if score >= float(scenario.target) else 0.0)
        sheet.add(self._income, (float(realm.city_value(seat)) + at_stake) * (1.0 - lateness))
        gold = realm.gold[seat]
        sheet.add(
            self._gold, float(gold if gold < self._useful_gold else self._useful_gold) * future
        )
        self._appraise_armies(survey, seat, future, sheet)
        for hero in range(2 * seat, 2 * seat + 2):
            survey.look_from(hero, self._sight)
            prospect = survey.lure(realm.at[hero])
            sheet.add(self._prospects, prospect * future)
            if seat > realm.active or (realm.actions_of(hero) > 0 and not must_wait(realm, hero)):
                sheet.add(
                    self._prospects_this_round, survey.nearest_prize(realm.at[hero]) * lateness
                )
        cities = realm.held[seat] & ~realm.sanctuaries()
        last_word = realm.round == scenario.rounds and realm.active == scenario.seats - 1 == seat
        while cities != 0 and not last_word:
            city = first(cities)
            cities = rest(cities)
            sheet.add(self._exposed, float(scenario.points[city].value) * survey.danger(city))

    def _at_stake(self, realm: Realm, seat: i64) -> float:
        """The score that a seat expects from the battle under way."""
        if realm.phase != FIGHTING and realm.phase != WITHDRAWING:
            return 0.0
        chance = battle_chance(realm.battle) if realm.phase == FIGHTING else 1.0
        value = float(realm.scenario.points[realm.field].value)
        if realm.scenario.seat_of(realm.assailant) != seat:
            return -chance * value if realm.owner(realm.field) == seat else 0.0
        if realm.phase == FIGHTING:
            value += goal_gain(realm, seat, realm.field)
        return chance * value - self._defeat * (1.0 - chance)

    def _appraise_armies(self, survey: Survey, seat: i64, future: float, sheet: Sheet) -> None:
        realm, force = survey.realm, survey.sandbox.attacker
        best: i64 = 0
        for hero in range(2 * seat, 2 * seat + 2):
            muster(realm, force, hero, 0, 1)
            walls, force.walls = force.walls - 1, 0
            if force.army != EMPTY:
                dice = force.leadership + force.extra_dice
                charge, fire = force.strength(CHARGE) + dice, force.strength(FIRE) + dice
                melee = force.strength(MELEE) + dice
                sheet.add(self._charge, float(charge) * future)
                sheet.add(self._fire, float(fire) * future)
                sheet.add(self._melee, float(melee) * future)
                sheet.add(self._cunning, float(force.cunning) * future)
                if charge + 2 * fire + melee > best:
                    best = charge + 2 * fire + melee
            sheet.add(self._walls, 0.5 * float(walls * size(realm.held[seat])) * future)
        sheet.add(self._best_army, float(best) * future)
        sheet.add(self._march, float(march_length(realm, seat) - 1) * future)
