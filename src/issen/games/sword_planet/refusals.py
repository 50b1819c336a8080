# mypyc: compiled
"""Why a move is illegal. Each check is reached only for a move that `orders` did not offer."""

from typing import Final

from mypy_extensions import i64

from issen.core.errors import nearest, quoted
from issen.games.sword_battle.army import EMPTY, size
from issen.games.sword_battle.notation import battle_refusal
from issen.games.sword_planet import orders
from issen.games.sword_planet.combat import retreats
from issen.games.sword_planet.realm import FIGHTING, WITHDRAWING, Realm, has
from issen.games.sword_planet.scenario import NOWHERE

# What follows each verb and its hero.
_OBJECTS: Final = {
    "march": ["point"],
    "attack": ["point"],
    "recruit": ["unit"],
    "build": ["technology"],
    "activate": ["villain", "point"],
}
_SANCTUARY: Final = "a seat's last city cannot be attacked"


def refusal(realm: Realm, seat: i64, words: list[str]) -> str:
    scenario = realm.scenario
    points = [point.id for point in scenario.points]
    if realm.phase == FIGHTING:
        return battle_refusal(realm.battle, words)
    if realm.phase == WITHDRAWING:
        ways = [points[at] for at in range(scenario.point_count) if has(retreats(realm), at)]
        return f"your beaten army must withdraw to {' or '.join(ways)}"
    verb = words[0]
    if verb not in _OBJECTS:
        return "give an order to march, attack, recruit, build or activate, or 'end' the turn"
    nouns = ["hero", *_OBJECTS[verb]]
    if len(words) != 1 + len(nouns):
        return f"that order reads '{verb} {' '.join(nouns).upper()}'"
    leaders = [leader.id for leader in scenario.leaders]
    known = {
        "hero": leaders[2 * seat : 2 * seat + 2],
        "point": points,
        "unit": scenario.combat.unit_ids,
        "technology": [technology.id for technology in scenario.technologies],
        "villain": leaders[scenario.heroes :],
    }
    named: list[int] = []
    for noun, word in zip(nouns, words[1:], strict=True):
        if word not in known[noun]:
            whose = "you have" if noun == "hero" else "there is"
            advice = nearest(word, known[noun]) if known[noun] else "this game has none"
            return f"{whose} no {noun} {quoted(word)}: {advice}"
        named.append(known[noun].index(word))
    hero = 2 * seat + i64(named[0])
    if realm.actions_of(hero) == 0 and not (verb == "recruit" and realm.mustering == hero):
        return "that hero has no action left this turn"
    if verb == "march":
        return _march(realm, hero, named[1])
    if verb == "attack":
        return _attack(realm, hero, named[1])
    if verb == "activate":
        return _activate(realm, seat, scenario.heroes + i64(named[1]), named[2])
    if not orders.in_own_city(realm, hero):
        return f"a hero can {verb} only in one of your cities"
    if verb == "recruit":
        return _recruit(realm, hero, named[1])
    if has(realm.technologies_of(seat), named[1]):
        return "you have built that already"
    return _too_dear(realm, seat, scenario.technologies[named[1]].cost)


def _too_dear(realm: Realm, seat: i64, cost: i64) -> str:
    return f"that costs {cost} gold, and you have {realm.gold[seat]}"


def _march(realm: Realm, hero: i64, point: i64) -> str:
    if point == realm.at[hero]:
        return "that hero is there already"
    roads = orders.march_length(realm, hero >> 1)
    if realm.scenario.points[point].distances[realm.at[hero]] > roads:
        return f"that is too far: a march follows {'one road' if roads == 1 else f'{roads} roads'}"
    if has(realm.hostile_points(hero >> 1), point):
        return "an enemy holds that point, so it must be attacked"
    return "an enemy bars the way"


def _attack(realm: Realm, hero: i64, point: i64) -> str:
    if not has(realm.hostile_points(hero >> 1), point):
        return "no enemy is there"
    if not has(realm.neighbours(hero), point):
        return "a hero attacks only a neighbouring point"
    if realm.armies[hero] == EMPTY:
        return "a hero with no army cannot attack"
    if has(realm.sanctuaries(), point):
        return _SANCTUARY
    return "a hero who has marched or attacked must wait until next turn to attack a city"


def _recruit(realm: Realm, hero: i64, kind: i64) -> str:
    scenario, city = realm.scenario, realm.at[hero]
    if size(realm.armies[hero]) >= scenario.army_limit:
        return f"an army has at most {scenario.army_limit} units"
    if not has(scenario.mercenaries, kind):
        if not has(scenario.points[city].natives, kind):
            return "that unit is raised only in its own people's cities"
        if realm.stock[city] == 0:
            return "this city has no recruits left until its region is refreshed"
    return _too_dear(realm, hero >> 1, scenario.costs[kind])


def _activate(realm: Realm, seat: i64, villain: i64, point: i64) -> str:
    if realm.at[villain] == NOWHERE:
        return "that villain is in hiding"
    if has(realm.moved, villain):
        return "a villain is activated only once in a turn"
    if not has(realm.neighbours(villain), point):
        return "a villain goes only against a neighbouring point"
    if has(realm.villain_points(), point):
        return "villains never fight each other"
    if has(realm.own_points(seat), point):
        return "you cannot send a villain against yourself"
    if has(realm.sanctuaries(), point):
        return _SANCTUARY
    return _too_dear(realm, seat, realm.price(villain))
