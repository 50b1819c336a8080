# mypyc: compiled
"""A hero's five actions: which are legal, and what each does."""

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, third_of, verb_of
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, only, rest
from issen.games.sword_battle.rules.army import EMPTY, headcount, joined
from issen.games.sword_planet.rules import combat
from issen.games.sword_planet.rules.moves import (
    ATTACK,
    BUILD,
    END,
    MARCH,
    RECRUIT,
    activation,
    villain_of,
)
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE


def march_length(realm: Realm, seat: i64) -> i64:
    roads: i64 = 1
    built = realm.built[seat]
    while built != 0:
        roads += realm.scenario.technologies[first(built)].march
        built = rest(built)
    return roads


def marches(realm: Realm, hero: i64) -> i64:
    closed, start = realm.hostile_points(hero >> 1), only(realm.at[hero])
    reached = start
    for _step in range(march_length(realm, hero >> 1)):
        through = reached
        while through != 0:
            reached |= realm.scenario.points[first(through)].neighbours & ~closed
            through = rest(through)
    return reached ^ start


def must_wait(realm: Realm, hero: i64) -> bool:
    """Whether it is too late in this turn for a hero to attack a city."""
    return realm.scenario.sieges and has(realm.moved, hero)


def attacks(realm: Realm, hero: i64) -> i64:
    if realm.armies[hero] == EMPTY:
        return 0
    spared = realm.scenario.cities if must_wait(realm, hero) else realm.sanctuaries()
    return realm.neighbours(hero) & realm.hostile_points(hero >> 1) & ~spared


def in_own_city(realm: Realm, hero: i64) -> bool:
    return has(realm.held[hero >> 1], realm.at[hero])


def recruits(realm: Realm, hero: i64) -> i64:
    """The kinds of unit that a hero could take on here."""
    scenario, city = realm.scenario, realm.at[hero]
    if not in_own_city(realm, hero) or headcount(realm.armies[hero]) >= scenario.army_limit:
        return 0
    kinds = scenario.mercenaries
    if realm.stock[city] > 0:
        kinds |= scenario.points[city].natives
    for kind in range(scenario.combat.kinds):
        if scenario.costs[kind] > realm.gold[hero >> 1]:
            kinds &= ~only(kind)
    return kinds


def builds(realm: Realm, hero: i64) -> i64:
    affordable: i64 = 0
    if in_own_city(realm, hero):
        for index in range(len(realm.scenario.technologies)):
            if realm.scenario.technologies[index].cost <= realm.gold[hero >> 1]:
                affordable |= only(i64(index))
    return affordable & ~realm.built[hero >> 1]


def raids(realm: Realm, seat: i64, villain: i64) -> i64:
    """The points that a seat could now pay to send a villain against."""
    if realm.at[villain] == NOWHERE or has(realm.moved, villain):
        return 0
    if realm.price(villain) > realm.gold[seat]:
        return 0
    spared = realm.villain_points() | realm.own_points(seat) | realm.sanctuaries()
    return realm.neighbours(villain) & ~spared


def generate(realm: Realm, seat: i64, out: Moves) -> None:
    scenario = realm.scenario
    for hero in range(2 * seat, 2 * seat + 2):
        ready = realm.actions_of(hero) > 0
        if ready or realm.mustering == hero:
            _add_each(out, RECRUIT, hero, recruits(realm, hero))
        if not ready:
            continue
        _add_each(out, MARCH, hero, marches(realm, hero))
        _add_each(out, ATTACK, hero, attacks(realm, hero))
        _add_each(out, BUILD, hero, builds(realm, hero))
        for villain in range(scenario.heroes, scenario.leader_count):
            targets = raids(realm, seat, villain)
            while targets != 0:
                out.add(activation(scenario, hero, villain, first(targets)))
                targets = rest(targets)
    out.add(END)


def _add_each(out: Moves, verb: i64, hero: i64, objects: i64) -> None:
    while objects != 0:
        out.add(move_code(verb, hero, first(objects)))
        objects = rest(objects)


def carry_out(realm: Realm, seat: i64, code: i64) -> None:
    verb, hero, named = verb_of(code), first_of(code), second_of(code)
    # Recruits taken on one after another are a single action.
    if verb != RECRUIT or realm.mustering != hero:
        realm.set_actions(hero, realm.actions_of(hero) - 1)
    realm.mustering = hero if verb == RECRUIT else NOBODY
    if verb == MARCH:
        realm.moved |= only(hero)
        realm.emit("marches", hero, realm.at[hero], named, 0)
        realm.at[hero] = named
    elif verb == ATTACK:
        realm.moved |= only(hero)
        combat.attack(realm, hero, named)
    elif verb == RECRUIT:
        _recruit(realm, hero, named)
    elif verb == BUILD:
        realm.gold[seat] -= realm.scenario.technologies[named].cost
        realm.built[seat] |= only(named)
        realm.emit("builds", hero, named, realm.at[hero], 0)
    else:
        villain = villain_of(realm.scenario, code)
        realm.gold[seat] -= realm.price(villain)
        realm.moved |= only(villain)
        realm.emit("activates", hero, villain, 0, 0)
        combat.attack(realm, villain, third_of(code))


def _recruit(realm: Realm, hero: i64, kind: i64) -> None:
    realm.gold[hero >> 1] -= realm.scenario.costs[kind]
    realm.armies[hero] = joined(realm.armies[hero], kind)
    if not has(realm.scenario.mercenaries, kind):
        realm.stock[realm.at[hero]] -= 1
    realm.emit("recruits", hero, kind, realm.at[hero], 0)
