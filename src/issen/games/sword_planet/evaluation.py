# mypyc: compiled
"""How well a seat stands. Wealth counts for less, and score for more, as the end comes near."""

import math
from typing import Final

from mypy_extensions import i64

from issen.core.fast.bits import count_bits, lowest_index
from issen.core.sheet import Sheet
from issen.games.sword_battle.army import EMPTY
from issen.games.sword_battle.stances import CHARGE, FIRE, MELEE
from issen.games.sword_planet.combat import muster
from issen.games.sword_planet.forecast import Survey, battle_chance, goal_gain
from issen.games.sword_planet.orders import march_length, must_wait
from issen.games.sword_planet.realm import FIGHTING, WITHDRAWING, Realm, less

# The features, in the order of weights.toml.
_SCORE: Final[i64] = 0
_LATE_SCORE: Final[i64] = 1
_INCOME: Final[i64] = 2
_GOLD: Final[i64] = 3
_CHARGE: Final[i64] = 4
_FIRE: Final[i64] = 5
_MELEE: Final[i64] = 6
_BEST_ARMY: Final[i64] = 7
_CUNNING: Final[i64] = 8
_WALLS: Final[i64] = 9
_MARCH: Final[i64] = 10
_PROSPECTS: Final[i64] = 11
_PROSPECTS_THIS_ROUND: Final[i64] = 12
_EXPOSED: Final[i64] = 13
_AT_TARGET: Final[i64] = 14
# Gold beyond this finds nothing to buy.
_USEFUL_GOLD: Final[i64] = 20


def appraise(realm: Realm, seat: i64, sheet: Sheet) -> None:
    scenario = realm.scenario
    to_move = seat >= realm.active
    turns = float(scenario.rounds - realm.round) + (1.0 if to_move else 0.0)
    lateness = 1.0 / math.sqrt(float(scenario.rounds - realm.round + 1))
    future = turns / (turns + 1.5)
    at_stake = _at_stake(realm, seat)
    score = float(realm.score(seat)) + at_stake
    sheet.add(_SCORE, score)
    sheet.add(_LATE_SCORE, score * lateness)
    sheet.add(_AT_TARGET, 1.0 if score >= float(scenario.target) else 0.0)
    sheet.add(_INCOME, (float(realm.city_value(seat)) + at_stake) * (1.0 - lateness))
    gold = realm.gold[seat]
    sheet.add(_GOLD, float(gold if gold < _USEFUL_GOLD else _USEFUL_GOLD) * future)
    survey = Survey(realm)
    _appraise_armies(survey, seat, future, sheet)
    for hero in range(2 * seat, 2 * seat + 2):
        survey.look_from(hero, 3)
        prospect = survey.lure(realm.at[hero])
        sheet.add(_PROSPECTS, prospect * future)
        if seat > realm.active or (realm.actions_of(hero) > 0 and not must_wait(realm, hero)):
            sheet.add(_PROSPECTS_THIS_ROUND, survey.nearest_prize(realm.at[hero]) * lateness)
    cities = less(realm.cities_of(seat), realm.sanctuaries())
    last_word = realm.round == scenario.rounds and realm.active == scenario.seats - 1 == seat
    while cities != 0 and not last_word:
        city = lowest_index(cities)
        cities &= cities - 1
        sheet.add(_EXPOSED, float(scenario.points[city].value) * survey.danger(city))


def _at_stake(realm: Realm, seat: i64) -> float:
    """The score that a seat expects from the battle under way."""
    if realm.phase != FIGHTING and realm.phase != WITHDRAWING:
        return 0.0
    chance = battle_chance(realm.battle) if realm.phase == FIGHTING else 1.0
    value = float(realm.scenario.points[realm.field].value)
    if realm.scenario.seat_of(realm.assailant) != seat:
        return -chance * value if realm.owner(realm.field) == seat else 0.0
    if realm.phase == FIGHTING:
        value += goal_gain(realm, seat, realm.field)
    return chance * value - 0.5 * (1.0 - chance)


def _appraise_armies(survey: Survey, seat: i64, future: float, sheet: Sheet) -> None:
    realm, force = survey.realm, survey.sandbox.attacker
    best: i64 = 0
    for hero in range(2 * seat, 2 * seat + 2):
        muster(realm, force, hero, 0, 1)
        walls, force.walls = force.walls - 1, 0
        if force.army != EMPTY:
            dice = force.leadership + force.extra_dice
            charge, fire = force.strength(CHARGE) + dice, force.strength(FIRE) + dice
            melee = force.strength(MELEE) + dice
            sheet.add(_CHARGE, float(charge) * future)
            sheet.add(_FIRE, float(fire) * future)
            sheet.add(_MELEE, float(melee) * future)
            sheet.add(_CUNNING, float(force.cunning) * future)
            if charge + 2 * fire + melee > best:
                best = charge + 2 * fire + melee
        sheet.add(_WALLS, 0.5 * float(walls * count_bits(realm.cities_of(seat))) * future)
    sheet.add(_BEST_ARMY, float(best) * future)
    sheet.add(_MARCH, float(march_length(realm, seat) - 1) * future)
