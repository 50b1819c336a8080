# mypyc: compiled
"""A hero's five actions: which are legal, and what each does."""

from mypy_extensions import i64, u64

from issen.core.fast.bits import bit, lowest_index
from issen.core.fast.moves import Moves
from issen.games.sword_battle.army import EMPTY, joined, size
from issen.games.sword_planet import combat
from issen.games.sword_planet.realm import Realm, has, less
from issen.games.sword_planet.scenario import NOBODY, NOWHERE


def march_length(realm: Realm, seat: i64) -> i64:
    roads: i64 = 1
    built = realm.technologies_of(seat)
    while built != 0:
        roads += realm.scenario.technologies[lowest_index(built)].march
        built &= built - 1
    return roads


def marches(realm: Realm, hero: i64) -> u64:
    closed, start = realm.hostile_points(hero >> 1), bit(realm.at[hero])
    reached = start
    for _ in range(march_length(realm, hero >> 1)):
        through = reached
        while through != 0:
            reached |= less(realm.scenario.points[lowest_index(through)].neighbours, closed)
            through &= through - 1
    return reached ^ start


def must_wait(realm: Realm, hero: i64) -> bool:
    """Whether it is too late in this turn for a hero to attack a city."""
    return realm.scenario.sieges and has(realm.moved, hero)


def attacks(realm: Realm, hero: i64) -> u64:
    if realm.armies[hero] == EMPTY:
        return 0
    spared = realm.scenario.cities if must_wait(realm, hero) else realm.sanctuaries()
    return less(realm.neighbours(hero) & realm.hostile_points(hero >> 1), spared)


def in_own_city(realm: Realm, hero: i64) -> bool:
    return has(realm.cities_of(hero >> 1), realm.at[hero])


def recruits(realm: Realm, hero: i64) -> u64:
    """The kinds of unit that a hero could take on here."""
    scenario, city = realm.scenario, realm.at[hero]
    if not in_own_city(realm, hero) or size(realm.armies[hero]) >= scenario.army_limit:
        return 0
    kinds = scenario.mercenaries
    if realm.stock[city] > 0:
        kinds |= scenario.points[city].natives
    for kind in range(scenario.combat.kinds):
        if scenario.costs[kind] > realm.gold[hero >> 1]:
            kinds = less(kinds, bit(kind))
    return kinds


def builds(realm: Realm, hero: i64) -> u64:
    affordable: u64 = 0
    if in_own_city(realm, hero):
        for index in range(len(realm.scenario.technologies)):
            if realm.scenario.technologies[index].cost <= realm.gold[hero >> 1]:
                affordable |= bit(i64(index))
    return less(affordable, realm.technologies_of(hero >> 1))


def raids(realm: Realm, seat: i64, villain: i64) -> u64:
    """The points that a seat could now pay to send a villain against."""
    if realm.at[villain] == NOWHERE or has(realm.moved, villain):
        return 0
    if realm.price(villain) > realm.gold[seat]:
        return 0
    spared = realm.villain_points() | realm.own_points(seat) | realm.sanctuaries()
    return less(realm.neighbours(villain), spared)


def add_each(out: Moves, first_code: i64, members: u64) -> None:
    while members != 0:
        out.add(first_code + lowest_index(members))
        members &= members - 1


def generate(realm: Realm, seat: i64, out: Moves) -> None:
    coding = realm.coding
    for hero in range(2 * seat, 2 * seat + 2):
        block, ready = coding.block_of(hero), realm.actions_of(hero) > 0
        if ready or realm.mustering == hero:
            add_each(out, block + coding.recruit, recruits(realm, hero))
        if not ready:
            continue
        add_each(out, block, marches(realm, hero))
        add_each(out, block + coding.attack, attacks(realm, hero))
        add_each(out, block + coding.build, builds(realm, hero))
        for villain in range(realm.scenario.heroes, realm.scenario.leader_count):
            add_each(out, block + coding.activation(villain, 0), raids(realm, seat, villain))
    out.add(coding.end)


def carry_out(realm: Realm, seat: i64, code: i64) -> None:
    coding, scenario = realm.coding, realm.scenario
    hero = coding.hero_of(code)
    order = code - coding.block_of(hero)
    recruiting = coding.recruit <= order < coding.build
    # Recruits taken on one after another are a single action.
    if not recruiting or realm.mustering != hero:
        realm.set_actions(hero, realm.actions_of(hero) - 1)
    realm.mustering = hero if recruiting else NOBODY
    if order < coding.recruit:
        realm.moved |= bit(hero)
    if order < coding.attack:
        realm.emit("marches", hero, realm.at[hero], order, 0)
        realm.at[hero] = order
    elif order < coding.recruit:
        combat.attack(realm, hero, order - coding.attack)
    elif recruiting:
        _recruit(realm, hero, order - coding.recruit)
    elif order < coding.activate:
        technology = order - coding.build
        realm.gold[seat] -= scenario.technologies[technology].cost
        realm.built[seat] |= i64(bit(technology))
        realm.emit("builds", hero, technology, realm.at[hero], 0)
    else:
        villain = coding.villain_of(order)
        realm.gold[seat] -= realm.price(villain)
        realm.moved |= bit(villain)
        realm.emit("activates", hero, villain, 0, 0)
        combat.attack(realm, villain, coding.target_of(order))


def _recruit(realm: Realm, hero: i64, kind: i64) -> None:
    realm.gold[hero >> 1] -= realm.scenario.costs[kind]
    realm.armies[hero] = joined(realm.armies[hero], kind)
    if not has(realm.scenario.mercenaries, kind):
        realm.stock[realm.at[hero]] -= 1
    realm.emit("recruits", hero, kind, realm.at[hero], 0)
