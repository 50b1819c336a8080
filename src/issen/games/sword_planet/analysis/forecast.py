# mypyc: compiled
"""Quick guesses at battles for the bots, a few hundred times cheaper than the exact odds."""

import math

from mypy_extensions import i64

from issen.core.fast.sets import has
from issen.games.sword_battle.rules.battle import CHOOSING, Battle
from issen.games.sword_battle.rules.stances import ATTACKER, CHARGE, DEFENDER, FIRE, MELEE, caller
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY, REGIONS, VICTORIES, VILLAINS


def _edge(battle: Battle, lead: i64, margin: i64, dice: i64) -> float:
    """How many standard deviations the attacker expects to be ahead of a tie."""
    hit = float(7 - battle.combat.hit_on) / 6.0
    return (float(lead) + hit * float(margin) - 0.5) / math.sqrt(hit * (1.0 - hit) * float(dice))


def _as_chance(edge: float) -> float:
    return 1.0 / (1.0 + math.exp(-1.7 * edge)) if edge > -20.0 else 0.0


def _either(alone: float, both: float) -> float:
    """The edge of a side that may stop after one round, or press if it is behind."""
    return (alone if alone > both else both) + 0.35


def opening_chance(battle: Battle) -> float:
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
    return _as_chance(assault if assault > ranged else ranged)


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
        return opening_chance(battle)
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
        counts = champion >= scenario.heroes and not has(realm.beaten[seat], champion)
    elif faction.goal == REGIONS:
        point = scenario.points[field]
        counts = point.value > 0 and not has(realm.regions_of(seat), point.region)
    elif faction.goal == VICTORIES:
        counts = realm.holder(field) != NOBODY
    return float(faction.points) if counts and realm.deeds(seat) < faction.most else 0.0
