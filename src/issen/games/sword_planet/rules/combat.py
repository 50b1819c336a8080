# mypyc: compiled
"""A battle on the map: who fights it, how villains and garrisons decide, and what follows."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.sets import first, has, only, rest, size
from issen.core.state import CHANCE
from issen.games.sword_battle.rules.army import EMPTY
from issen.games.sword_battle.rules.battle import DECIDED, REPLYING, Battle
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.rules.moves import MANOEUVRE
from issen.games.sword_battle.rules.policy import plain_choice
from issen.games.sword_battle.rules.stances import ATTACKER, DEFENDER
from issen.games.sword_planet.rules.realm import FIGHTING, ORDERING, WITHDRAWING, Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE

# No goal counts more than this.
MOST_VICTORIES: Final[i64] = 12


def equip(realm: Realm, force: Force, seat: i64) -> None:
    built: i64 = i64(0) if seat == NOBODY else realm.built[seat]
    while built != 0:
        technology = realm.scenario.technologies[first(built)]
        force.charge += technology.charge
        force.fire += technology.fire
        force.melee += technology.melee
        force.extra_dice += technology.dice
        force.cunning += technology.cunning
        if force.walls > 0:
            force.walls += technology.walls
        built = rest(built)


def muster(realm: Realm, force: Force, leader: i64, terrain: i64, walls: i64) -> None:
    card, seat = realm.scenario.leaders[leader], realm.scenario.seat_of(leader)
    force.muster(realm.armies[leader], card.leadership, card.cunning, terrain)
    force.walls = walls
    equip(realm, force, seat)


def draw_up(realm: Realm, battle: Battle, assailant: i64, field: i64) -> bool:
    """Musters both sides of an attack into `battle`. False if nothing would defend the point."""
    scenario = realm.scenario
    point, champion = scenario.points[field], realm.champion(field)
    if champion != NOBODY:
        muster(realm, battle.defender, champion, point.terrain, point.strength)
    elif point.value > 0:
        owner = realm.owner(field)
        militia = point.garrison if owner == NOBODY else scenario.watch
        force = battle.defender
        force.muster(
            militia, scenario.garrison_leadership, scenario.garrison_cunning, point.terrain
        )
        force.walls = point.strength
        equip(realm, force, owner)
    else:
        return False
    muster(realm, battle.attacker, assailant, point.terrain, 0)
    battle.begin()
    return True


def commander(realm: Realm, side: i64) -> i64:
    """The seat that decides for a side, or `NOBODY` if the fixed policy does."""
    leader = realm.assailant if side == ATTACKER else realm.champion(realm.field)
    return NOBODY if leader == NOBODY else realm.scenario.seat_of(leader)


def policy(battle: Battle) -> i64:
    """How villains and garrisons fight. The rulebook publishes it."""
    if battle.step == REPLYING and battle.defender.cunning > battle.attacker.cunning:
        own, against = (
            battle.dice(battle.stance, 1, DEFENDER),
            battle.dice(battle.stance, 1, ATTACKER),
        )
        if own < against:
            return MANOEUVRE
    return plain_choice(battle)


def attack(realm: Realm, assailant: i64, field: i64) -> None:
    realm.assailant, realm.field = assailant, field
    if draw_up(realm, realm.battle, assailant, field):
        realm.phase = FIGHTING
        realm.emit("battle", assailant, field, 0, 0)
        fight_on(realm)
    else:
        take_field(realm, NOWHERE)


def fight_on(realm: Realm) -> None:
    """Plays the fixed policy's decisions, until a seat or a die is needed or the battle is over."""
    battle = realm.battle
    while battle.step != DECIDED:
        if battle.rolling():
            realm.mover = CHANCE
            return
        seat = commander(realm, battle.side)
        if seat != NOBODY:
            realm.ask(seat)
            return
        battle.apply(policy(battle), realm)
    _settle(realm)


def _settle(realm: Realm) -> None:
    battle, assailant, champion = realm.battle, realm.assailant, realm.champion(realm.field)
    _credit_victory(realm, champion)
    realm.armies[assailant] = battle.attacker.army
    if champion != NOBODY:
        realm.armies[champion] = battle.defender.army
    if battle.side == DEFENDER:
        if assailant < realm.scenario.heroes:
            realm.set_actions(assailant, 0)
        if battle.attacker.army == EMPTY:
            _scatter(realm, assailant)
        if champion >= realm.scenario.heroes and battle.defender.army == EMPTY:
            _scatter(realm, champion)
        _resume(realm)
        return
    ways = retreats(realm)
    if size(ways) > 1 and realm.holder(realm.field) != NOBODY:
        realm.phase = WITHDRAWING
        realm.ask(realm.holder(realm.field))
    else:
        take_field(realm, first(ways) if ways != 0 else NOWHERE)


def _credit_victory(realm: Realm, champion: i64) -> None:
    """Counts a battle towards the goals. A seat's watch fights for it, as its heroes do."""
    attacking, defending = realm.scenario.seat_of(realm.assailant), realm.holder(realm.field)
    winner, loser, fallen = attacking, defending, champion
    if realm.battle.side == DEFENDER:
        winner, loser, fallen = defending, attacking, realm.assailant
    if winner == NOBODY:
        return
    if fallen >= realm.scenario.heroes:
        realm.beaten[winner] |= only(fallen)
    elif loser != NOBODY and realm.victories[winner] < MOST_VICTORIES:
        realm.victories[winner] += 1


def retreats(realm: Realm) -> i64:
    """Where a beaten defender may fall back to. Nowhere, if it has no army left."""
    if realm.champion(realm.field) == NOBODY:
        return 0
    seat = realm.holder(realm.field)
    closed = realm.settled_points() if seat == NOBODY else realm.hostile_points(seat)
    return realm.scenario.points[realm.field].neighbours & ~closed


def take_field(realm: Realm, refuge: i64) -> None:
    """The defenders leave, and the assailant moves in and takes any city."""
    scenario, assailant, field = realm.scenario, realm.assailant, realm.field
    former, seat = realm.owner(field), scenario.seat_of(assailant)
    if former != NOBODY:
        realm.held[former] ^= only(field)
    for leader in range(scenario.leader_count):
        if realm.at[leader] != field:
            continue
        if refuge == NOWHERE or realm.armies[leader] == EMPTY:
            _scatter(realm, leader)
        else:
            realm.at[leader] = refuge
            realm.emit("withdraws", leader, field, refuge, 0)
    realm.emit("advances", assailant, realm.at[assailant], field, former)
    realm.at[assailant] = field
    if seat == NOBODY and realm.armies[assailant] == EMPTY:
        _scatter(realm, assailant)
    if seat != NOBODY and has(scenario.cities, field):
        realm.held[seat] |= only(field)
    _resume(realm)


def _scatter(realm: Realm, leader: i64) -> None:
    """The army is lost. A hero goes to its seat's nearest city, and a villain into hiding."""
    origin, seat = realm.at[leader], realm.scenario.seat_of(leader)
    distances = realm.scenario.points[origin].distances
    nearest = NOWHERE
    cities = realm.held[seat] if seat != NOBODY else i64(0)
    while cities != 0:
        if nearest == NOWHERE or distances[first(cities)] < distances[nearest]:
            nearest = first(cities)
        cities = rest(cities)
    realm.at[leader], realm.armies[leader] = nearest, EMPTY
    realm.emit("flees", leader, origin, nearest, 0)


def _resume(realm: Realm) -> None:
    realm.phase = ORDERING
    realm.assailant, realm.field = NOBODY, NOWHERE
    realm.ask(realm.active)
