# mypyc: compiled
"""The options as plain, numbered values. Nothing here changes during a game.

Points, leaders, units, technologies and cards are numbered in the options' order, and a set of
them is a small set. Seat `s` leads leaders `2s` and `2s + 1`, and the villains come after them.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.sword_battle.rules.army import army_of
from issen.games.sword_battle.rules.force import TERRAINS, Combat

MOST_POINTS: Final = 60
MERCENARY: Final = "mercenary"
NOBODY: Final[i64] = -1
NOWHERE: Final[i64] = -1

# What a goal counts.
VILLAINS: Final[i64] = 0
TECHNOLOGIES: Final[i64] = 1
REGIONS: Final[i64] = 2
VICTORIES: Final[i64] = 3
GOAL_NAMES: Final = ("villains", "technologies", "regions", "victories")


def _set_of(wanted: list[bool]) -> i64:
    return sum([1 << index for index, each in enumerate(wanted) if each])


def _militia(options: Any, count: int) -> i64:
    return army_of([list(options.units).index(options.garrison.unit)] * count)


@final
class Point:
    def __init__(self, options: Any, key: str, distances: dict[str, int]) -> None:
        point, city = options.points[key], options.cities.get(key)
        self.id = key
        self.terrain: i64 = list(TERRAINS).index(point.terrain)
        self.region: i64 = list(options.regions).index(point.region)
        self.neighbours = _set_of([distances[other] == 1 for other in options.points])
        self.distances = vec[i64]([i64(distances[other]) for other in options.points])
        self.value: i64 = city.value if city else 0
        self.strength: i64 = city.strength if city else 0
        self.recruits: i64 = city.recruits if city else 0
        self.garrison = _militia(options, self.strength)
        people = city.people if city and city.people != MERCENARY else None
        self.natives = _set_of([unit.people == people for unit in options.units.values()])


@final
class Leader:
    def __init__(self, options: Any, key: str, card: Any, start: str, villain: bool) -> None:
        self.id = key
        self.leadership: i64 = card.leadership
        self.cunning: i64 = card.cunning
        self.start: i64 = list(options.points).index(start)
        self.army = army_of(card.kinds(list(options.units)))
        self.soldier: i64 = list(options.units).index(card.soldier) if villain else 0
        self.price: i64 = card.price if villain else 0


@final
class Technology:
    def __init__(self, key: str, card: Any) -> None:
        self.id = key
        self.cost: i64 = card.cost
        self.charge: i64 = card.charge
        self.fire: i64 = card.fire
        self.melee: i64 = card.melee
        self.dice: i64 = card.dice
        self.cunning: i64 = card.cunning
        self.walls: i64 = card.walls
        self.march: i64 = card.march


@final
class Card:
    def __init__(self, options: Any, key: str) -> None:
        self.id = key
        self.region: i64 = list(options.regions).index(options.cards[key].region)
        self.soldiers: i64 = options.cards[key].soldiers


@final
class Faction:
    def __init__(self, goal: Any, gold: i64) -> None:
        self.gold = gold
        self.goal: i64 = list(GOAL_NAMES).index(goal.counts)
        self.points: i64 = goal.points
        self.most: i64 = goal.most


@final
class Scenario:
    def __init__(self, options: Any, distances: dict[str, dict[str, int]]) -> None:
        """`options` is a `CampaignOptions`, which compiled code must not import."""
        factions, units = options.factions[: options.seats], options.units.values()
        self.combat: Combat = options.combat(options.units)
        self.points = [Point(options, key, distances[key]) for key in options.points]
        self.leaders = [
            Leader(options, key, options.heroes[key], faction.home, False)
            for faction in factions
            for key in faction.heroes
        ]
        for key, villain in options.villains.items():
            self.leaders.append(Leader(options, key, villain, villain.lair, True))
        self.technologies = [Technology(key, card) for key, card in options.technologies.items()]
        self.cards = [Card(options, key) for key in options.cards]
        purses = zip(factions, options.setup().gold, strict=True)
        self.factions = [Faction(faction.goal, gold) for faction, gold in purses]
        self.costs = vec[i64]([unit.cost for unit in units])
        self.mercenaries = _set_of([unit.people == MERCENARY for unit in units])
        self.cities = _set_of([key in options.cities for key in options.points])
        self.rounds: i64 = options.rounds
        self.target: i64 = options.setup().target
        self.actions: i64 = options.actions
        self.army_limit: i64 = options.army_limit
        self.stipend: i64 = options.stipend
        self.sieges: bool = options.sieges
        self.watch = _militia(options, options.garrison.watch)
        self.garrison_leadership: i64 = options.garrison.leadership
        self.garrison_cunning: i64 = options.garrison.cunning
        self.seats: i64 = options.seats
        self.heroes: i64 = 2 * options.seats
        self.leader_count: i64 = len(self.leaders)
        self.point_count: i64 = len(self.points)

    def seat_of(self, leader: i64) -> i64:
        """`NOBODY` for a villain."""
        return leader >> 1 if leader < self.heroes else NOBODY
