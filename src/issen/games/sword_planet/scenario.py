# mypyc: compiled
"""A scenario as plain values. Nothing here changes during a game.

Points, leaders, units, technologies and cards are numbered in the options' order, and a set of
them is a bit mask. Seat `s` leads leaders `2s` and `2s + 1`, and the villains come after them.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.games.sword_battle.force import Combat

MOST_POINTS: Final = 60
NOBODY: Final[i64] = -1
NOWHERE: Final[i64] = -1

# What a goal counts.
VILLAINS: Final[i64] = 0
TECHNOLOGIES: Final[i64] = 1
REGIONS: Final[i64] = 2
VICTORIES: Final[i64] = 3
GOAL_NAMES: Final = ("villains", "technologies", "regions", "victories")


@final
class Point:
    def __init__(self, row: dict[str, Any]) -> None:
        self.id: str = row["id"]
        self.terrain: i64 = row["terrain"]
        self.region: i64 = row["region"]
        self.neighbours: u64 = row["neighbours"]
        self.distances = vec[i64](row["distances"])
        # All 0 where there is no city.
        self.value: i64 = row["value"]
        self.strength: i64 = row["strength"]
        self.recruits: i64 = row["recruits"]
        self.natives: u64 = row["natives"]
        self.garrison: i64 = row["garrison"]


@final
class Leader:
    def __init__(self, row: dict[str, Any]) -> None:
        self.id: str = row["id"]
        self.leadership: i64 = row["leadership"]
        self.cunning: i64 = row["cunning"]
        self.start: i64 = row["start"]
        self.army: i64 = row["army"]
        # For a villain.
        self.soldier: i64 = row.get("soldier", 0)
        self.price: i64 = row.get("price", 0)


@final
class Technology:
    def __init__(self, row: dict[str, Any]) -> None:
        self.id: str = row["id"]
        self.cost: i64 = row["cost"]
        self.charge: i64 = row["charge"]
        self.fire: i64 = row["fire"]
        self.melee: i64 = row["melee"]
        self.dice: i64 = row["dice"]
        self.cunning: i64 = row["cunning"]
        self.walls: i64 = row["walls"]
        self.march: i64 = row["march"]


@final
class Card:
    def __init__(self, row: dict[str, Any]) -> None:
        self.id: str = row["id"]
        self.region: i64 = row["region"]
        self.soldiers: i64 = row["soldiers"]


@final
class Faction:
    def __init__(self, row: dict[str, Any]) -> None:
        self.gold: i64 = row["gold"]
        self.goal: i64 = row["goal"]
        self.points: i64 = row["points"]
        self.most: i64 = row["most"]


@final
class Scenario:
    def __init__(self, combat: Combat, table: dict[str, Any]) -> None:
        self.combat = combat
        self.points = [Point(row) for row in table["points"]]
        self.leaders = [Leader(row) for row in table["leaders"]]
        self.technologies = [Technology(row) for row in table["technologies"]]
        self.cards = [Card(row) for row in table["cards"]]
        self.factions = [Faction(row) for row in table["factions"]]
        self.costs = vec[i64](table["costs"])
        self.mercenaries: u64 = table["mercenaries"]
        self.cities: u64 = table["cities"]
        self.rounds: i64 = table["rounds"]
        self.target: i64 = table["target"]
        self.actions: i64 = table["actions"]
        self.army_limit: i64 = table["army_limit"]
        self.stipend: i64 = table["stipend"]
        self.sieges: bool = table["sieges"]
        self.watch: i64 = table["watch"]
        self.garrison_leadership: i64 = table["garrison_leadership"]
        self.garrison_cunning: i64 = table["garrison_cunning"]
        self.seats: i64 = len(table["factions"])
        self.heroes: i64 = 2 * len(table["factions"])
        self.leader_count: i64 = len(table["leaders"])
        self.point_count: i64 = len(table["points"])

    def seat_of(self, leader: i64) -> i64:
        """`NOBODY` for a villain."""
        return leader >> 1 if leader < self.heroes else NOBODY
