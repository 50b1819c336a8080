# mypyc: compiled
"""Quick guesses at battles for the bots, a few hundred times cheaper than the exact odds."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.bits import bit, lowest_index
from issen.games.sword_battle.army import EMPTY, size
from issen.games.sword_battle.battle import CHOOSING, Battle
from issen.games.sword_battle.stances import ATTACKER, CHARGE, DEFENDER, FIRE, MELEE, caller
from issen.games.sword_planet.combat import draw_up
from issen.games.sword_planet.realm import Realm, empty_battle, has, less
from issen.games.sword_planet.scenario import NOBODY, REGIONS, VICTORIES, VILLAINS

# A prize is worth this much less for each road on the way to it.
_FADING: Final = 0.62


def _edge(battle: Battle, lead: i64, margin: i64, dice: i64) -> float:
    """How many standard deviations the attacker expects to be ahead of a tie."""
    hit = float(7 - battle.combat.hit_on) / 6.0
    return (float(lead) + hit * float(margin) - 0.5) / math.sqrt(hit * (1.0 - hit) * float(dice))


def _as_chance(edge: float) -> float:
    return 1.0 / (1.0 + math.exp(-1.7 * edge)) if edge > -20.0 else 0.0


def _either(alone: float, both: float) -> float:
    """The edge of a side that may stop after one round, or press if it is behind."""
    return (alone if alone > both else both) + 0.35


def _opening_edge(battle: Battle) -> float:
    """In the attacker's best stance. Each strength is summed once, which `Battle.dice` is not."""
    attacker, defender = battle.attacker, battle.defender
    base = attacker.leadership - defender.leadership + attacker.extra_dice - defender.extra_dice
    fire = defender.strength(FIRE)
    charging = base + attacker.strength(CHARGE) - fire
    firing = base + attacker.strength(FIRE) - fire
    closing = base + attacker.strength(MELEE) - defender.strength(MELEE)
    shared = 2 * battle.combat.dice
    charge_dice = shared + (charging if charging > 0 else -charging)
    fire_dice = shared + (firing if firing > 0 else -firing)
    melee_dice = shared + (closing if closing > 0 else -closing)
    assault = _either(
        _edge(battle, 0, charging, charge_dice),
        _edge(battle, 0, charging + closing, charge_dice + melee_dice),
    )
    ranged = _either(
        _edge(battle, 0, firing, fire_dice), _edge(battle, 0, 2 * firing, 2 * fire_dice)
    )
    return assault if assault > ranged else ranged


def stance_chance(battle: Battle, stance: i64) -> float:
    """The attacker's chance in a stance, before the first round."""
    own, other = battle.dice(stance, 1, ATTACKER), battle.dice(stance, 1, DEFENDER)
    alone = _edge(battle, 0, own - other, own + other)
    own += battle.dice(stance, 2, ATTACKER)
    other += battle.dice(stance, 2, DEFENDER)
    both = _edge(battle, 0, own - other, own + other)
    if caller(stance) == ATTACKER:
        return _as_chance(_either(alone, both))
    return _as_chance(-_either(-alone, -both))


def pressed_chance(battle: Battle) -> float:
    """The attacker's chance if a second round is fought."""
    own, other = battle.dice(battle.stance, 2, ATTACKER), battle.dice(battle.stance, 2, DEFENDER)
    return _as_chance(_edge(battle, battle.lead(), own - other, own + other))


def battle_chance(battle: Battle) -> float:
    if battle.step == CHOOSING:
        return _as_chance(_opening_edge(battle))
    if battle.round == 0 or battle.rolling():
        return stance_chance(battle, battle.stance)
    if battle.round == 1 and battle.victor() != caller(battle.stance):
        return pressed_chance(battle)
    return 1.0 if battle.victor() == ATTACKER else 0.0


def goal_gain(realm: Realm, seat: i64, field: i64) -> float:
    """What winning an attack there would add to a seat's goal."""
    scenario = realm.scenario
    faction = scenario.factions[seat]
    counts = False
    if faction.goal == VILLAINS:
        champion = realm.champion(field)
        counts = champion >= scenario.heroes and not has(u64(realm.beaten[seat]), champion)
    elif faction.goal == REGIONS:
        point = scenario.points[field]
        counts = point.value > 0 and not has(realm.regions_of(seat), point.region)
    elif faction.goal == VICTORIES:
        counts = realm.holder(field) != NOBODY
    return float(faction.points) if counts and realm.deeds(seat) < faction.most else 0.0


@final
class Survey:
    """What one hero at a time could hope to win around the map."""

    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        self.sandbox = empty_battle(realm.scenario)
        self._prizes = vec[float]([0.0] * realm.scenario.point_count)
        self._wanted: u64 = 0

    def chance(self, assailant: i64, field: i64) -> float:
        if not draw_up(self.realm, self.sandbox, assailant, field):
            return 1.0
        return _as_chance(_opening_edge(self.sandbox))

    def harm(self, field: i64) -> float:
        """What it is worth to one of the other seats that a point's holder is beaten there."""
        realm = self.realm
        if realm.holder(field) == NOBODY:
            return 0.0
        routed = 1.0 if realm.champion(field) != NOBODY else 0.0
        return (float(realm.scenario.points[field].value) + routed) / float(
            realm.scenario.seats - 1
        )

    def spoils(self, seat: i64, field: i64) -> float:
        value = float(self.realm.scenario.points[field].value)
        return value + 0.6 * self.harm(field) + goal_gain(self.realm, seat, field)

    def look_from(self, hero: i64, roads: i64) -> None:
        """Prices every target within so many roads of a hero."""
        realm = self.realm
        self._wanted = 0
        if realm.armies[hero] == EMPTY:
            return
        distances = realm.scenario.points[realm.at[hero]].distances
        targets = less(realm.hostile_points(hero >> 1), realm.sanctuaries())
        while targets != 0:
            field = lowest_index(targets)
            targets &= targets - 1
            spoils = self.spoils(hero >> 1, field) if distances[field] <= roads else 0.0
            if spoils > 0.0:
                chance = self.chance(hero, field)
                self.want(field, spoils * chance * chance)

    def want(self, point: i64, prize: float) -> None:
        self._prizes[point] = prize
        self._wanted |= bit(point)

    def lure(self, point: i64) -> float:
        """The best prize from a point, less for being far away."""
        distances = self.realm.scenario.points[point].distances
        best, wanted = 0.0, self._wanted
        while wanted != 0:
            prize = self._prizes[lowest_index(wanted)]
            for _ in range(distances[lowest_index(wanted)]):
                prize *= _FADING
            if prize > best:
                best = prize
            wanted &= wanted - 1
        return best

    def nearest_prize(self, point: i64) -> float:
        """The best prize that is one road from a point."""
        best, wanted = 0.0, self._wanted & self.realm.scenario.points[point].neighbours
        while wanted != 0:
            if self._prizes[lowest_index(wanted)] > best:
                best = self._prizes[lowest_index(wanted)]
            wanted &= wanted - 1
        return best

    def danger(self, city: i64) -> float:
        """The best chance that an enemy within a turn's reach has against a seat's city."""
        realm, worst = self.realm, 0.0
        scenario = realm.scenario
        distances, owner = scenario.points[city].distances, realm.owner(city)
        for leader in range(scenario.leader_count):
            seat = scenario.seat_of(leader)
            if seat == owner or size(realm.armies[leader]) == 0:
                continue
            reach: i64 = 1 if seat == NOBODY or scenario.sieges else scenario.actions
            if distances[realm.at[leader]] <= reach:
                chance = self.chance(leader, city)
                if chance > worst:
                    worst = chance
        return worst
