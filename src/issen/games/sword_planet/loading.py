"""Turns the options into the numbered tables that the rules read."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from issen.games.sword_battle.army import army_of
from issen.games.sword_battle.force import TERRAINS
from issen.games.sword_battle.options import Leader
from issen.games.sword_planet.options import CampaignOptions
from issen.games.sword_planet.proofreading import MERCENARY, distances_from
from issen.games.sword_planet.scenario import GOAL_NAMES, Scenario

Item = TypeVar("Item")


def _mask(items: Iterable[Item], wanted: Callable[[Item], bool]) -> int:
    return sum(1 << index for index, item in enumerate(items) if wanted(item))


def _militia(options: CampaignOptions, count: int) -> int:
    return army_of([list(options.units).index(options.garrison.unit)] * count)


def _point(options: CampaignOptions, key: str) -> dict[str, Any]:
    point, city = options.points[key], options.cities.get(key)
    distances = distances_from(key, options.roads)
    people = city.people if city and city.people != MERCENARY else None
    return {
        "id": key,
        "terrain": TERRAINS.index(point.terrain),
        "region": list(options.regions).index(point.region),
        "neighbours": _mask(options.points, lambda other: distances[other] == 1),
        "distances": [distances[other] for other in options.points],
        "value": city.value if city else 0,
        "strength": city.strength if city else 0,
        "recruits": city.recruits if city else 0,
        "natives": _mask(options.units.values(), lambda unit: unit.people == people),
        "garrison": _militia(options, city.strength if city else 0),
    }


def _leader(options: CampaignOptions, key: str, leader: Leader, start: str) -> dict[str, Any]:
    return {
        "id": key,
        "leadership": leader.leadership,
        "cunning": leader.cunning,
        "start": list(options.points).index(start),
        "army": army_of(leader.kinds(list(options.units))),
    }


def scenario_of(options: CampaignOptions) -> Scenario:
    factions = options.factions[: options.seats]
    heroes = [
        _leader(options, hero, options.heroes[hero], faction.home)
        for faction in factions
        for hero in faction.heroes
    ]
    villains = [
        _leader(options, key, villain, villain.lair)
        | {"soldier": list(options.units).index(villain.soldier), "price": villain.price}
        for key, villain in options.villains.items()
    ]
    regions = list(options.regions)
    table = {
        "points": [_point(options, key) for key in options.points],
        "leaders": heroes + villains,
        "technologies": [
            {"id": key, **technology.model_dump()}
            for key, technology in options.technologies.items()
        ],
        "cards": [
            {"id": key, "region": regions.index(card.region), "soldiers": card.soldiers}
            for key, card in options.cards.items()
        ],
        "factions": [
            {"gold": gold, "goal": GOAL_NAMES.index(faction.goal.counts), **dict(faction.goal)}
            for faction, gold in zip(factions, options.setup().gold, strict=True)
        ],
        "costs": [unit.cost for unit in options.units.values()],
        "mercenaries": _mask(options.units.values(), lambda unit: unit.people == MERCENARY),
        "cities": _mask(options.points, lambda key: key in options.cities),
        "rounds": options.rounds,
        "target": options.setup().target,
        "actions": options.actions,
        "army_limit": options.army_limit,
        "stipend": options.stipend,
        "sieges": options.sieges,
        "watch": _militia(options, options.garrison.watch),
        "garrison_leadership": options.garrison.leadership,
        "garrison_cunning": options.garrison.cunning,
    }
    return Scenario(options.combat(options.units), table)
