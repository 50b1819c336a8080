# mypyc: compiled
"""What anyone may see of a campaign: all of it."""

from typing import Any

from mypy_extensions import i64

from issen.core.fast.sets import has, members
from issen.games.sword_battle.rules.army import counted
from issen.games.sword_battle.rules.view import battle_facts
from issen.games.sword_planet.rules.realm import FIGHTING, PHASE_NAMES, Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE


def _named(ids: list[str], group: i64) -> list[str]:
    return [ids[index] for index in members(group)]


def facts(realm: Realm) -> dict[str, Any]:
    scenario = realm.scenario
    points = [point.id for point in scenario.points]
    leaders = [leader.id for leader in scenario.leaders]
    cards = [card.id for card in scenario.cards]
    technologies = [technology.id for technology in scenario.technologies]
    heroes: dict[str, Any] = {}
    villains: dict[str, Any] = {}
    for leader in range(scenario.leader_count):
        row: dict[str, Any] = {
            "at": None if realm.at[leader] == NOWHERE else points[realm.at[leader]],
            "army": counted(realm.armies[leader], scenario.combat.unit_ids),
            "moved": has(realm.moved, leader),
        }
        if leader < scenario.heroes:
            row.update({"seat": leader >> 1, "actions": realm.actions_of(leader)})
            heroes[leaders[leader]] = row
        else:
            villains[leaders[leader]] = row
    seats = [
        {
            "score": realm.score(seat),
            "deeds": realm.deeds(seat),
            "gold": realm.gold[seat],
            "income": realm.income(seat),
            "cities": _named(points, realm.held[seat]),
            "technologies": _named(technologies, realm.built[seat]),
            "villains_beaten": _named(leaders, realm.beaten[seat]),
            "victories": realm.victories[seat],
        }
        for seat in range(scenario.seats)
    ]
    attack: dict[str, str] | None = None
    if realm.field != NOWHERE:
        attack = {"by": leaders[realm.assailant], "on": points[realm.field]}
    return {
        "seat": realm.seat,
        "turn": realm.turn,
        "round": realm.round,
        "phase": PHASE_NAMES[realm.phase],
        "active": realm.active,
        "target": scenario.target,
        "seats": seats,
        "heroes": heroes,
        "villains": villains,
        "recruits": {
            city: realm.stock[points.index(city)] for city in _named(points, scenario.cities)
        },
        "recruiting": None if realm.mustering == NOBODY else leaders[realm.mustering],
        "deck": _named(cards, realm.deck),
        "card": None if realm.last_card < 0 else cards[realm.last_card],
        "attack": attack,
        "battle": battle_facts(realm.battle) if realm.phase == FIGHTING else None,
    }
