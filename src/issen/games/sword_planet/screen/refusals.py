"""Why a move is illegal. Each check is reached only for a move that `orders` did not offer."""

from issen.core.errors import quoted
from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.fast.sets import has, members
from issen.games.sword_battle.rules.army import EMPTY, headcount
from issen.games.sword_battle.screen.refusals import why_not_in_battle
from issen.games.sword_planet.rules import orders
from issen.games.sword_planet.rules.combat import retreats
from issen.games.sword_planet.rules.moves import ACTIVATE, ATTACK, MARCH, RECRUIT, villain_of
from issen.games.sword_planet.rules.realm import FIGHTING, WITHDRAWING, Realm
from issen.games.sword_planet.rules.scenario import NOWHERE

_SANCTUARY = "a seat's last city cannot be attacked"


def why_not(realm: Realm, seat: int, code: int) -> str:
    scenario = realm.scenario
    if realm.phase == FIGHTING:
        return why_not_in_battle(realm.battle, code)
    if realm.phase == WITHDRAWING:
        ways = [scenario.points[point].id for point in members(retreats(realm))]
        return f"your beaten army must withdraw to {' or '.join(ways)}"
    verb, hero, named = verb_of(code), first_of(code), second_of(code)
    if verb < MARCH:
        return "give an order to march, attack, recruit, build or activate, or 'end' the turn"
    if scenario.seat_of(hero) != seat:
        own = [leader.id for leader in scenario.leaders[2 * seat : 2 * seat + 2]]
        return f"you have no hero {quoted(scenario.leaders[hero].id)}: choose {' or '.join(own)}"
    if realm.actions_of(hero) == 0 and not (verb == RECRUIT and realm.mustering == hero):
        return "that hero has no action left this turn"
    if verb == MARCH:
        return _march(realm, hero, named)
    if verb == ATTACK:
        return _attack(realm, hero, named)
    if verb == ACTIVATE:
        return _activate(realm, seat, villain_of(scenario, code), third_of(code))
    if not orders.in_own_city(realm, hero):
        return f"a hero can {'recruit' if verb == RECRUIT else 'build'} only in one of your cities"
    if verb == RECRUIT:
        return _recruit(realm, hero, named)
    if has(realm.built[seat], named):
        return "you have built that already"
    return _too_dear(realm, seat, scenario.technologies[named].cost)


def _too_dear(realm: Realm, seat: int, cost: int) -> str:
    return f"that costs {cost} gold, and you have {realm.gold[seat]}"


def _march(realm: Realm, hero: int, point: int) -> str:
    if point == realm.at[hero]:
        return "that hero is there already"
    roads = orders.march_length(realm, hero >> 1)
    if realm.scenario.points[point].distances[realm.at[hero]] > roads:
        return f"that is too far: a march follows {'one road' if roads == 1 else f'{roads} roads'}"
    if has(realm.hostile_points(hero >> 1), point):
        return "an enemy holds that point, so it must be attacked"
    return "an enemy bars the way"


def _attack(realm: Realm, hero: int, point: int) -> str:
    if not has(realm.hostile_points(hero >> 1), point):
        return "no enemy is there"
    if not has(realm.neighbours(hero), point):
        return "a hero attacks only a neighbouring point"
    if realm.armies[hero] == EMPTY:
        return "a hero with no army cannot attack"
    if has(realm.sanctuaries(), point):
        return _SANCTUARY
    return "a hero who has marched or attacked must wait until next turn to attack a city"


def _recruit(realm: Realm, hero: int, kind: int) -> str:
    scenario, city = realm.scenario, realm.at[hero]
    if headcount(realm.armies[hero]) >= scenario.army_limit:
        return f"an army has at most {scenario.army_limit} units"
    if not has(scenario.mercenaries, kind):
        if not has(scenario.points[city].natives, kind):
            return "that unit is raised only in its own people's cities"
        if realm.stock[city] == 0:
            return "this city has no recruits left until its region is refreshed"
    return _too_dear(realm, hero >> 1, scenario.costs[kind])


def _activate(realm: Realm, seat: int, villain: int, point: int) -> str:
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
