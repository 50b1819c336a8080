# mypyc: compiled
"""Which orders are worth a bot's search, and how promising each looks."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, rest
from issen.games.sword_battle.rules.army import EMPTY, headcount
from issen.games.sword_battle.rules.stances import (
    CHARGE,
    FIRE,
    MELEE,
)
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.rules import orders
from issen.games.sword_planet.rules.moves import ATTACK, BUILD, END, MARCH, RECRUIT, activation
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY, TECHNOLOGIES


def suggest_orders(temper: Temper, survey: Survey, seat: i64, out: Moves) -> None:
    realm, payer = survey.realm, NOBODY
    for hero in range(2 * seat, 2 * seat + 2):
        ready = realm.actions_of(hero) > 0
        if ready or realm.mustering == hero:
            _suggest_recruits(temper, realm, hero, out)
        if ready:
            _suggest_attacks(temper, survey, hero, out)
            _suggest_marches(temper, survey, hero, out)
            _suggest_builds(temper, realm, hero, out)
            # Either hero can pay a villain, so the weaker one spends the action.
            if payer == NOBODY or headcount(realm.armies[hero]) < headcount(realm.armies[payer]):
                payer = hero
    if payer != NOBODY:
        for villain in range(realm.scenario.heroes, realm.scenario.leader_count):
            _suggest_raids(temper, survey, payer, villain, out)
    out.offer(END, 1.0)


def _suggest_attacks(temper: Temper, survey: Survey, hero: i64, out: Moves) -> None:
    realm = survey.realm
    targets = orders.attacks(realm, hero)
    while targets != 0:
        field = first(targets)
        targets = rest(targets)
        chance = survey.chance(hero, field)
        if chance > temper.hopeless or realm.round == realm.scenario.rounds:
            prize = temper.bare_victory + survey.spoils(hero >> 1, field)
            promise = temper.attack * prize * chance * chance * chance
            out.offer(move_code(ATTACK, hero, field), temper.least_promise + promise)


def _suggest_marches(temper: Temper, survey: Survey, hero: i64, out: Moves) -> None:
    realm, seat = survey.realm, hero >> 1
    survey.look_from(hero, temper.sight)
    room = realm.scenario.army_limit - headcount(realm.armies[hero])
    shopping = temper.shopping * min(temper.gold_per_place * float(room), float(realm.gold[seat]))
    cities, safe = realm.held[seat], realm.sanctuaries()
    distances = realm.scenario.points[realm.at[hero]].distances
    while cities != 0:
        city = first(cities)
        cities = rest(cities)
        prize = shopping
        if distances[city] <= 2 and not has(safe, city) and realm.champion(city) in (NOBODY, hero):
            exposed = temper.keeping_post if realm.at[hero] == city else survey.danger(city)
            stake = headcount(realm.armies[hero]) * realm.scenario.points[city].value
            prize += temper.guarding * float(stake) * exposed
        survey.want(city, prize)
    here = survey.lure(realm.at[hero])
    # A step away from every prize is only for an army's escape, or heroes would pace to and fro.
    may_stray = realm.armies[hero] != EMPTY and not has(realm.moved, hero)
    sheltered = orders.in_own_city(realm, hero)
    goals = orders.marches(realm, hero)
    while goals != 0:
        point = first(goals)
        goals = rest(goals)
        gain = survey.lure(point) - here
        code = move_code(MARCH, hero, point)
        if gain > 0.0:
            out.offer(code, 1.0 + temper.advance * gain)
        elif may_stray and (has(realm.held[seat], point) or not sheltered):
            out.offer(code, temper.stray / (1.0 - temper.stray_cost * gain))


def _suggest_recruits(temper: Temper, realm: Realm, hero: i64, out: Moves) -> None:
    scenario = realm.scenario
    kinds = orders.recruits(realm, hero)
    # Once the purse could fill the army, what a unit brings matters more than its price.
    room = scenario.army_limit - headcount(realm.armies[hero])
    slack = temper.slack + temper.slack_per_gold * float(realm.gold[hero >> 1]) / float(room + 1)
    while kinds != 0:
        kind = first(kinds)
        kinds = rest(kinds)
        combat = scenario.combat
        worth = temper.fire * float(combat.printed(kind, FIRE))
        worth += float(combat.printed(kind, CHARGE) + combat.printed(kind, MELEE) + 1)
        # It is 1 for a middling unit, which is worth 16 and costs 3.
        bargain = worth * (3.0 + slack) / (16.0 * (float(scenario.costs[kind]) + slack))
        promise = temper.next_recruit if realm.mustering == hero else temper.first_recruit
        out.offer(move_code(RECRUIT, hero, kind), promise * bargain * bargain)


def _suggest_builds(temper: Temper, realm: Realm, hero: i64, out: Moves) -> None:
    seat, scenario = hero >> 1, realm.scenario
    faction = scenario.factions[seat]
    units = float(headcount(realm.armies[2 * seat]) + headcount(realm.armies[2 * seat + 1]))
    scores = faction.goal == TECHNOLOGIES and realm.deeds(seat) < faction.most
    choices = orders.builds(realm, hero)
    while choices != 0:
        index = first(choices)
        choices = rest(choices)
        card = scenario.technologies[index]
        worth = units * (temper.fire * float(card.fire) + float(card.charge + card.melee))
        worth += temper.dice * float(card.dice) + float(card.cunning)
        worth += temper.march * float(card.march) + temper.walls * float(card.walls)
        if scores:
            worth += temper.research * float(faction.points * (realm.round + 2))
        promise = worth / float(card.cost + 1)
        out.offer(move_code(BUILD, hero, index), temper.least_promise + promise)


def _suggest_raids(temper: Temper, survey: Survey, hero: i64, villain: i64, out: Moves) -> None:
    realm, seat = survey.realm, hero >> 1
    targets = orders.raids(realm, seat, villain)
    if targets == 0:
        return
    lair = realm.scenario.points[realm.at[villain]]
    # A villain is also worth sending away from a city that we could then take, or from our own.
    near = lair.distances[realm.at[2 * seat]] == 1 or lair.distances[realm.at[2 * seat + 1]] == 1
    riddance = temper.empty_lair * float(lair.value) if near else 0.0
    if lair.neighbours & realm.held[seat] & ~realm.sanctuaries() != 0:
        riddance += temper.riddance
    while targets != 0:
        field = first(targets)
        targets = rest(targets)
        gain = temper.raid * survey.harm(field) + riddance
        if gain > 0.0:
            chance = survey.chance(villain, field)
            if chance > temper.hopeless:
                out.offer(activation(realm.scenario, hero, villain, field), gain * chance * chance)
