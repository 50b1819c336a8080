# mypyc: compiled
"""Which moves are worth a bot's search, and how promising each looks."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.bits import lowest_index
from issen.core.fast.moves import Moves
from issen.games.sword_battle.army import EMPTY, size
from issen.games.sword_battle.battle import (
    CALLING,
    CHOOSING,
    LOSE,
    MANOEUVRE,
    PRESS,
    REPLYING,
    STANCE,
    STAND,
    STOP,
    Battle,
)
from issen.games.sword_battle.notation import plain_choice
from issen.games.sword_battle.stances import (
    ATTACKER,
    CHARGE,
    FIRE,
    MELEE,
    RANGED,
    intensified,
    shifted,
)
from issen.games.sword_planet import orders
from issen.games.sword_planet.forecast import Survey, pressed_chance, stance_chance
from issen.games.sword_planet.realm import Realm, has, less
from issen.games.sword_planet.scenario import NOBODY, TECHNOLOGIES

_HOPELESS: Final = 0.12
_HORIZON_ROADS: Final[i64] = 4


def suggest_orders(realm: Realm, seat: i64, out: Moves) -> None:
    survey = Survey(realm)
    payer = NOBODY
    for hero in range(2 * seat, 2 * seat + 2):
        ready = realm.actions_of(hero) > 0
        if ready or realm.mustering == hero:
            _suggest_recruits(realm, hero, out)
        if ready:
            _suggest_attacks(survey, hero, out)
            _suggest_marches(survey, hero, out)
            _suggest_builds(realm, hero, out)
            # Either hero can pay a villain, so the weaker one spends the action.
            if payer == NOBODY or size(realm.armies[hero]) < size(realm.armies[payer]):
                payer = hero
    if payer != NOBODY:
        for villain in range(realm.scenario.heroes, realm.scenario.leader_count):
            _suggest_raids(survey, payer, villain, out)
    out.offer(realm.coding.end, 1.0)


def _suggest_attacks(survey: Survey, hero: i64, out: Moves) -> None:
    realm = survey.realm
    targets = orders.attacks(realm, hero)
    while targets != 0:
        field = lowest_index(targets)
        targets &= targets - 1
        chance = survey.chance(hero, field)
        if chance > _HOPELESS or realm.round == realm.scenario.rounds:
            promise = 30.0 * (0.2 + survey.spoils(hero >> 1, field)) * chance * chance * chance
            out.offer(realm.coding.block_of(hero) + realm.coding.attack + field, 0.1 + promise)


def _suggest_marches(survey: Survey, hero: i64, out: Moves) -> None:
    realm, seat = survey.realm, hero >> 1
    survey.look_from(hero, _HORIZON_ROADS)
    room = realm.scenario.army_limit - size(realm.armies[hero])
    shopping = 0.1 * float(3 * room if 3 * room < realm.gold[seat] else realm.gold[seat])
    cities, safe = realm.cities_of(seat), realm.sanctuaries()
    distances = realm.scenario.points[realm.at[hero]].distances
    while cities != 0:
        city = lowest_index(cities)
        cities &= cities - 1
        prize = shopping
        if distances[city] <= 2 and not has(safe, city) and realm.champion(city) in (NOBODY, hero):
            exposed = 0.6 if realm.at[hero] == city else survey.danger(city)
            prize += (
                0.03 * float(size(realm.armies[hero]) * realm.scenario.points[city].value) * exposed
            )
        survey.want(city, prize)
    here = survey.lure(realm.at[hero])
    # A step away from every prize is only for an army's escape, or heroes would pace to and fro.
    may_stray = realm.armies[hero] != EMPTY and not has(realm.moved, hero)
    sheltered = orders.in_own_city(realm, hero)
    goals = orders.marches(realm, hero)
    while goals != 0:
        point = lowest_index(goals)
        goals &= goals - 1
        gain = survey.lure(point) - here
        code = realm.coding.block_of(hero) + point
        if gain > 0.0:
            out.offer(code, 1.0 + 25.0 * gain)
        elif may_stray and (has(realm.cities_of(seat), point) or not sheltered):
            out.offer(code, 0.6 / (1.0 - 4.0 * gain))


def _suggest_recruits(realm: Realm, hero: i64, out: Moves) -> None:
    scenario = realm.scenario
    kinds = orders.recruits(realm, hero)
    # Once the purse could fill the army, what a unit brings matters more than its price.
    room = scenario.army_limit - size(realm.armies[hero])
    slack = 0.5 + 0.4 * float(realm.gold[hero >> 1]) / float(room + 1)
    while kinds != 0:
        kind = lowest_index(kinds)
        kinds &= kinds - 1
        worth = 2 * scenario.combat.printed(kind, FIRE) + scenario.combat.printed(kind, CHARGE)
        worth += scenario.combat.printed(kind, MELEE)
        bargain = float(worth + 1) * (3.0 + slack) / (16.0 * (float(scenario.costs[kind]) + slack))
        promise = (20.0 if realm.mustering == hero else 6.0) * bargain * bargain
        out.offer(realm.coding.block_of(hero) + realm.coding.recruit + kind, promise)


def _suggest_builds(realm: Realm, hero: i64, out: Moves) -> None:
    seat, scenario = hero >> 1, realm.scenario
    faction = scenario.factions[seat]
    units = float(size(realm.armies[2 * seat]) + size(realm.armies[2 * seat + 1]))
    scores = faction.goal == TECHNOLOGIES and realm.deeds(seat) < faction.most
    choices = orders.builds(realm, hero)
    while choices != 0:
        index = lowest_index(choices)
        choices &= choices - 1
        card = scenario.technologies[index]
        worth = units * float(2 * card.fire + card.charge + card.melee)
        worth += float(6 * card.dice + card.cunning + 10 * card.march + 2 * card.walls)
        if scores:
            worth += float(2 * faction.points * (realm.round + 2))
        promise = worth / float(card.cost + 1)
        out.offer(realm.coding.block_of(hero) + realm.coding.build + index, 0.1 + promise)


def _suggest_raids(survey: Survey, hero: i64, villain: i64, out: Moves) -> None:
    realm, seat = survey.realm, hero >> 1
    targets = orders.raids(realm, seat, villain)
    if targets == 0:
        return
    lair = realm.scenario.points[realm.at[villain]]
    # A villain is also worth sending away from a city that we could then take, or from our own.
    near = lair.distances[realm.at[2 * seat]] == 1 or lair.distances[realm.at[2 * seat + 1]] == 1
    riddance = 0.7 * float(lair.value) if near else 0.0
    if less(lair.neighbours & realm.cities_of(seat), realm.sanctuaries()) != 0:
        riddance += 0.4
    while targets != 0:
        field = lowest_index(targets)
        targets &= targets - 1
        gain = 6.0 * survey.harm(field) + riddance
        if gain > 0.0:
            chance = survey.chance(villain, field)
            if chance > _HOPELESS:
                code = realm.coding.block_of(hero) + realm.coding.activation(villain, field)
                out.offer(code, gain * chance * chance)


def suggest_in_battle(realm: Realm, battle: Battle, out: Moves) -> None:
    if battle.step == CHOOSING:
        best = 0.0
        for stance in range(RANGED + 1):
            best = max(best, stance_chance(battle, stance))
        for stance in range(RANGED + 1):
            regret = best - stance_chance(battle, stance)
            if regret < 0.15:
                out.offer(STANCE + stance, 1.0 / (0.02 + regret))
    elif battle.step == REPLYING:
        changed = stance_chance(battle, intensified(battle.stance))
        changed += stance_chance(battle, shifted(battle.stance))
        gain = 2.0 * stance_chance(battle, battle.stance) - changed
        out.add(MANOEUVRE if gain > 0.0 else STAND)
    elif battle.step == CALLING:
        chance = pressed_chance(battle) if battle.side == ATTACKER else 1.0 - pressed_chance(battle)
        if battle.victor() != battle.side:
            out.offer(PRESS, 0.2 + 30.0 * chance)
            out.add(STOP)
        else:
            out.add(STOP)
            if chance > 0.95:
                out.add(PRESS)  # for the casualties
    else:
        start = out.count
        battle.generate(out)
        weakest = plain_choice(battle)
        for index in range(start, out.count):
            cost = float(realm.scenario.costs[out.codes[index] - LOSE] + 1)
            bonus = 3.0 if battle.round == 1 and out.codes[index] == weakest else 1.0
            out.weights[index] = bonus / (cost * cost * cost)
