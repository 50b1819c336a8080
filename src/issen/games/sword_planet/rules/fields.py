# mypyc: compiled
"""A campaign's fields, and what must hold between them."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.sets import has, only
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, OVER
from issen.games.sword_battle.rules.army import EMPTY
from issen.games.sword_battle.rules.battle import DECIDED
from issen.games.sword_battle.rules.fields import army_fields, battle_fields, resume_battle
from issen.games.sword_planet.rules.combat import MOST_VICTORIES, commander, draw_up
from issen.games.sword_planet.rules.realm import (
    DRAWING,
    ENDED,
    FIGHTING,
    ORDERING,
    WITHDRAWING,
    Realm,
    empty_battle,
)
from issen.games.sword_planet.rules.rounds import leading_seat
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE

# Far more than any options can pay out, so that a game from a loaded position can be saved too.
_MOST_GOLD: Final[i64] = 1_000_000


def realm_fields(fields: Fields, realm: Realm) -> None:
    scenario = realm.scenario
    leaders, cards = scenario.leader_count, len(scenario.cards)
    realm.phase = fields.choice("phase", realm.phase, DRAWING, ENDED)
    realm.round = fields.number("round", realm.round, 1, scenario.rounds)
    realm.active = fields.choice("active seat", realm.active, 0, scenario.seats - 1)
    realm.asked = fields.choice("seat last asked", realm.asked, 0, scenario.seats - 1)
    realm.deck = fields.members("deck", realm.deck, cards)
    realm.last_card = fields.choice("last card", realm.last_card, -1, cards - 1)
    realm.first_actions = fields.number("actions", realm.first_actions, 0, scenario.actions)
    realm.second_actions = fields.number("actions", realm.second_actions, 0, scenario.actions)
    realm.mustering = fields.choice("recruiting hero", realm.mustering, NOBODY, scenario.heroes - 1)
    realm.moved = fields.members("leaders who have moved", realm.moved, leaders)
    realm.assailant = fields.choice("attacker", realm.assailant, NOBODY, leaders - 1)
    realm.field = fields.choice("battlefield", realm.field, NOWHERE, scenario.point_count - 1)
    _map_fields(fields, realm)
    for seat in range(scenario.seats):
        realm.held[seat] = fields.members("cities", realm.held[seat], scenario.point_count)
        realm.built[seat] = fields.members("built", realm.built[seat], len(scenario.technologies))
        realm.beaten[seat] = fields.members("villains beaten", realm.beaten[seat], leaders)
    fields.numbers("gold", realm.gold, 0, _MOST_GOLD)
    fields.numbers("victories", realm.victories, 0, MOST_VICTORIES)
    if fields.begin("battle", realm.phase == FIGHTING):
        require(realm.phase == FIGHTING or not fields.loading, "a battle in the wrong phase")
        battle_fields(fields, realm.battle)
        fields.end()


def _map_fields(fields: Fields, realm: Realm) -> None:
    scenario, at, armies, stock = realm.scenario, realm.at, realm.armies, realm.stock
    kinds, last_point = scenario.combat.kinds, scenario.point_count - 1
    for leader in range(scenario.leader_count):
        lowest: i64 = 0 if leader < scenario.heroes else NOWHERE
        at[leader] = fields.choice("leader's point", at[leader], lowest, last_point)
        armies[leader] = army_fields(fields, armies[leader], kinds, scenario.army_limit)
    for point in range(scenario.point_count):
        stock[point] = fields.number("recruits", stock[point], 0, scenario.points[point].recruits)


def resume_realm(realm: Realm) -> None:
    _check_map(realm)
    require((realm.mover == OVER) == (realm.phase == ENDED), "the wrong ending")
    if realm.phase in (FIGHTING, WITHDRAWING):
        _resume_engagement(realm)
        return
    require(realm.assailant == NOBODY and realm.field == NOWHERE, "an attack without a battle")
    if realm.phase == ENDED:
        require(realm.winner == leading_seat(realm), "the wrong winner")
    else:
        expected = realm.active if realm.phase == ORDERING else CHANCE
        require(realm.mover == expected, "the wrong seat moves")


def _check_map(realm: Realm) -> None:
    scenario = realm.scenario
    taken: i64 = 0
    for seat in range(scenario.seats):
        own = realm.own_points(seat)
        require(realm.held[seat] != 0, "a seat has no city")
        require((own & taken) == 0, "two seats share a point")
        require((own & scenario.cities) == realm.held[seat], "a hero in a free city")
        taken |= own
    for villain in range(scenario.heroes, scenario.leader_count):
        if realm.at[villain] != NOWHERE:
            require(not has(taken, realm.at[villain]), "a villain shares a point")
            # One that has just won a battle with its last unit leaves once the loser has.
            winning = realm.phase == WITHDRAWING and villain == realm.assailant
            require(realm.armies[villain] != EMPTY or winning, "a villain has no army")
            taken |= only(realm.at[villain])
        else:
            require(realm.armies[villain] == EMPTY, "an army in hiding")


def _resume_engagement(realm: Realm) -> None:
    assailant, field = realm.assailant, realm.field
    require(assailant != NOBODY and field != NOWHERE, "a battle without an attack")
    require(realm.at[assailant] != NOWHERE, "a villain attacks from hiding")
    seat = realm.scenario.seat_of(assailant)
    require(seat in (NOBODY, realm.active), "a hero attacks out of turn")
    spared = realm.own_points(realm.active) | realm.sanctuaries()
    if seat == NOBODY:
        spared |= realm.villain_points()
    require(has(realm.neighbours(assailant) & ~spared, field), "an illegal attack")
    if realm.phase == WITHDRAWING:
        require(realm.mover == realm.holder(field) != NOBODY, "the wrong seat withdraws")
        return
    battle, opening = realm.battle, empty_battle(realm.scenario)
    require(draw_up(realm, opening, assailant, field), "nothing defends the point")
    resume_battle(battle, opening)
    require(battle.step != DECIDED, "the battle is over")
    if battle.rolling():
        require(realm.mover == CHANCE, "a seat moves during a roll")
    else:
        seat = commander(realm, battle.side)
        require(seat != NOBODY and realm.mover == seat, "the wrong seat moves")
