# mypyc: compiled
"""The promise of each order of a turn."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, rest, size
from issen.games.sword_planet.advice.outlook import Outlook
from issen.games.sword_planet.advice.purchases import dearness, offer_builds, offer_recruits
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.rules import orders
from issen.games.sword_planet.rules.moves import ATTACK, END, MARCH, activation
from issen.games.sword_planet.rules.scenario import NOBODY


def offer_orders(survey: Survey, outlook: Outlook, seat: i64, out: Moves) -> None:
    realm, payer, forgone = survey.realm, NOBODY, 0.0
    for hero in range(2 * seat, 2 * seat + 2):
        ready, start = realm.actions_of(hero) > 0, out.count
        if ready or realm.mustering == hero:
            offer_recruits(survey, hero, out)
        if ready:
            outlook.look_for(hero)
            _offer_attacks(survey, outlook, hero, out)
            _offer_marches(survey, outlook, hero, out)
            offer_builds(survey, hero, out)
            # Either hero can pay a villain, so the one with less to do spends the action.
            best = 0.0
            for index in range(start, out.count):
                best = max(best, out.weights[index])
            if payer == NOBODY or best < forgone:
                payer, forgone = hero, best
    if payer != NOBODY:
        for villain in range(survey.scenario.heroes, survey.scenario.leader_count):
            _offer_raids(survey, payer, villain, survey.temper.busy * forgone, out)
    out.offer(END, 0.0)


def _offer_attacks(survey: Survey, outlook: Outlook, hero: i64, out: Moves) -> None:
    realm, temper, host = survey.realm, survey.temper, survey.hosts[hero]
    targets = orders.attacks(realm, hero)
    if targets == 0:
        return
    soldiers = survey.future * float(host.size)
    defeat = temper.defeat * survey.future + temper.defeat_a_unit * soldiers
    post = temper.leaving * outlook.safety(realm.at[hero])
    may_buy = realm.actions_of(hero) > 1 and orders.in_own_city(realm, hero)
    while targets != 0:
        field, targets = first(targets), rest(targets)
        chance = survey.chance(host, survey.defender(field), field)
        stake = temper.holding * survey.city_worth(field) + temper.fear * soldiers
        gain = survey.spoils(host.seat, field) - post - stake * survey.threat(host, field)
        promise = temper.attack * (chance * gain - (1.0 - chance) * defeat) - temper.caution
        if may_buy:
            promise -= temper.unprepared * outlook.errands * (1.0 - chance)
        if promise > temper.hopeless:
            out.offer(move_code(ATTACK, hero, field), promise)


def _offer_marches(survey: Survey, outlook: Outlook, hero: i64, out: Moves) -> None:
    realm, temper = survey.realm, survey.temper
    here, spare = outlook.worth(realm.at[hero]), realm.actions_of(hero) > 1
    goals, lure = orders.marches(realm, hero), outlook.lure(realm.at[hero])
    while goals != 0:
        point, goals = first(goals), rest(goals)
        there = outlook.worth_with_an_action(point) if spare else outlook.worth(point)
        promise = temper.advance * (there - here)
        # However faint a far prize is, a step towards it beats standing still.
        if outlook.lure(point) <= lure:
            promise -= temper.sloth
        if promise > temper.hopeless:
            out.offer(move_code(MARCH, hero, point), promise)


def _offer_raids(survey: Survey, hero: i64, villain: i64, busy: float, out: Moves) -> None:
    realm, temper, seat = survey.realm, survey.temper, hero >> 1
    targets = orders.raids(realm, seat, villain)
    if targets == 0:
        return
    price = temper.bribe * dearness(survey, seat) * survey.future * float(realm.price(villain))
    lair = realm.at[villain]
    leaving = temper.empty_lair * _opening(survey, hero, villain) - _placing(survey, seat, lair)
    while targets != 0:
        field, targets = first(targets), rest(targets)
        chance = survey.chance(survey.hosts[villain], survey.defender(field), field)
        gain = survey.harm(field) + leaving + _placing(survey, seat, field)
        promise = temper.raid * chance * gain - price - busy - temper.scruples
        out.offer(activation(survey.scenario, hero, villain, field), promise)


def _opening(survey: Survey, payer: i64, villain: i64) -> float:
    """What a hero could win in this turn, if a villain left its city to the garrison."""
    realm, seat, best = survey.realm, payer >> 1, 0.0
    lair = realm.at[villain]
    if not has(survey.scenario.cities, lair):
        return best
    for hero in range(2 * seat, 2 * seat + 2):
        host = survey.hosts[hero]
        ready = realm.actions_of(hero) > i64(hero == payer) and not orders.must_wait(realm, hero)
        if ready and host.size > 0 and has(realm.neighbours(hero), lair):
            after = survey.chance(host, survey.garrisons[lair], lair) * survey.city_worth(lair)
            now = survey.chance(host, survey.hosts[villain], lair) * survey.spoils(seat, lair)
            best = max(best, after - now)
    return best


def _placing(survey: Survey, seat: i64, point: i64) -> float:
    """What it is worth to a seat that a villain stands there, for anyone to hire."""
    temper, worth = survey.temper, 0.0
    beside = survey.scenario.points[point].neighbours & ~survey.sanctuaries
    for each in range(survey.scenario.seats):
        exposed = float(size(beside & survey.own_points[each]))
        exposed += float(size(beside & survey.realm.held[each]))
        worth += exposed * (-temper.riddance if each == seat else temper.menace * survey.future)
    return worth
