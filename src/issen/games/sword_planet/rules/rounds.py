# mypyc: compiled
"""The course of a round: the refresh card, each seat's turn, then the score and the income."""

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.sets import all_below, has, only
from issen.core.state import CHANCE
from issen.games.sword_battle.rules.army import headcount, joined
from issen.games.sword_planet.rules.realm import DRAWING, ENDED, ORDERING, Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE


def set_up(realm: Realm) -> None:
    scenario = realm.scenario
    realm.at = vec[i64]([leader.start for leader in scenario.leaders])
    realm.armies = vec[i64]([leader.army for leader in scenario.leaders])
    realm.stock = vec[i64]([point.recruits for point in scenario.points])
    realm.gold = vec[i64]([faction.gold for faction in scenario.factions])
    realm.held = vec[i64]([only(realm.at[2 * seat]) for seat in range(scenario.seats)])
    realm.built = vec[i64]([0] * scenario.seats)
    realm.beaten = vec[i64]([0] * scenario.seats)
    realm.victories = vec[i64]([0] * scenario.seats)
    _start_round(realm)


def _start_round(realm: Realm) -> None:
    if realm.deck == 0:
        realm.deck = all_below(len(realm.scenario.cards))
    realm.phase = DRAWING
    realm.active = 0
    realm.mover = CHANCE


def refresh(realm: Realm, drawn: i64) -> None:
    scenario = realm.scenario
    card = scenario.cards[drawn]
    realm.deck &= ~only(drawn)
    realm.last_card = drawn
    realm.emit("card", drawn, realm.round, 0, 0)
    for point in range(scenario.point_count):
        if scenario.points[point].region == card.region:
            realm.stock[point] = scenario.points[point].recruits
    for villain in range(scenario.heroes, scenario.leader_count):
        lair = scenario.leaders[villain].start
        hiding = realm.at[villain] == NOWHERE and scenario.points[lair].region == card.region
        if hiding and card.soldiers > 0:
            _come_back(realm, villain)
        if (
            realm.at[villain] != NOWHERE
            and scenario.points[realm.at[villain]].region == card.region
        ):
            _grow(realm, villain, card.soldiers)
    _start_turn(realm, 0)


def _come_back(realm: Realm, villain: i64) -> None:
    """To its lair if that is free, or else to the first empty point of its region."""
    scenario = realm.scenario
    place = scenario.leaders[villain].start
    if realm.holder(place) != NOBODY or has(realm.villain_points(), place):
        region, settled = scenario.points[place].region, realm.settled_points()
        place = NOWHERE
        for point in range(scenario.point_count):
            if scenario.points[point].region == region and not has(settled, point):
                place = point
                break
    if place != NOWHERE:
        realm.at[villain] = place
        realm.emit("returns", villain, place, 0, 0)


def _grow(realm: Realm, villain: i64, soldiers: i64) -> None:
    room = realm.scenario.army_limit - headcount(realm.armies[villain])
    gained = soldiers if soldiers < room else room
    soldier = realm.scenario.leaders[villain].soldier
    for _ in range(gained):
        realm.armies[villain] = joined(realm.armies[villain], soldier)
    if gained > 0:
        realm.emit("grows", villain, gained, soldier, realm.at[villain])


def _start_turn(realm: Realm, seat: i64) -> None:
    realm.phase = ORDERING
    realm.active = realm.asked = realm.mover = seat
    realm.first_actions = realm.second_actions = realm.scenario.actions


def end_turn(realm: Realm) -> None:
    realm.first_actions = realm.second_actions = 0
    realm.mustering = NOBODY
    realm.moved = 0
    realm.turn += 1
    scenario = realm.scenario
    if realm.active + 1 < scenario.seats:
        _start_turn(realm, realm.active + 1)
        return
    best = leading_seat(realm)
    if realm.round == scenario.rounds or realm.score(best) >= scenario.target:
        realm.phase = ENDED
        realm.finish(best)
        return
    for seat in range(scenario.seats):
        realm.gold[seat] += realm.income(seat)
        realm.emit("income", seat, realm.income(seat), 0, 0)
    realm.round += 1
    _start_round(realm)


def leading_seat(realm: Realm) -> i64:
    """By score, then by gold, then by turn order."""
    best: i64 = 0
    for seat in range(1, realm.scenario.seats):
        lead = realm.score(seat) - realm.score(best)
        if lead > 0 or (lead == 0 and realm.gold[seat] > realm.gold[best]):
            best = seat
    return best


def is_tied(realm: Realm, seat: i64, in_gold_too: bool) -> bool:
    """Whether another seat has the same score."""
    for other in range(realm.scenario.seats):
        level = other != seat and realm.score(other) == realm.score(seat)
        if level and (not in_gold_too or realm.gold[other] == realm.gold[seat]):
            return True
    return False
