"""The campaign's numbered things, with their names and descriptions."""

from collections import Counter
from typing import Any

from issen.core.fast.sets import members
from issen.games.sword_battle.options import Leader
from issen.games.sword_battle.rules.army import listed
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.screen.board import Aid, CombatBoard
from issen.games.sword_battle.screen.words import army_in_words, plural, unit_art, unit_name
from issen.games.sword_planet.options import CampaignOptions
from issen.games.sword_planet.options.tables import Goal, Technology
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY

GOALS = {
    "villains": "Goal: villains beaten",
    "technologies": "Goal: technologies",
    "regions": "Goal: regions held",
    "victories": "Goal: rivals beaten",
}
_DEEDS = {
    "villains": "different villain that they beat",
    "technologies": "technology",
    "regions": "region where they now hold a city",
    "victories": "battle won against a rival",
}
_EFFECTS = {
    "charge": "+{} charge a unit",
    "fire": "+{} fire a unit",
    "melee": "+{} melee a unit",
    "dice": "+{} to the dice of each round",
    "cunning": "+{} cunning",
    "walls": "+{} strength defending a city",
    "march": "+{} to the roads in a march",
}


def effect_in_words(technology: Technology) -> str:
    amounts = dict(technology)
    return ", ".join(words.format(amounts[key]) for key, words in _EFFECTS.items() if amounts[key])


def goal_in_words(goal: Goal) -> str:
    return f"{plural(goal.points, 'point')} for each {_DEEDS[goal.counts]}, up to {goal.most}"


def seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat


class Atlas:
    def __init__(self, options: CampaignOptions) -> None:
        self.options = options
        self.factions = options.factions[: options.seats]
        heroes = {
            hero: options.heroes[hero] for faction in self.factions for hero in faction.heroes
        }
        self.leader_ids = [*heroes, *options.villains]
        self.leaders: list[Leader] = [*heroes.values(), *options.villains.values()]
        self.point_ids = list(options.points)
        self.points = list(options.points.values())
        self.unit_ids = list(options.units)
        self.technologies = list(options.technologies.values())
        self.cards = list(options.cards.values())

    def unit_name(self, kind: int) -> str:
        return unit_name(self.unit_ids[kind], self.options.units)

    def unit(self, kind: int) -> dict[str, Any]:
        unit_id = self.unit_ids[kind]
        unit = self.options.units[unit_id]
        art = unit_art(unit_id, unit)
        return {"name": self.unit_name(kind), "art": art, "values": unit.row(), "cost": unit.cost}

    def army_in_words(self, army: int) -> str:
        counts = Counter(self.unit_ids[kind] for kind in listed(army))
        return army_in_words(counts, self.options.units) or "No army"

    def starting_army(self, leader: Leader) -> str:
        return army_in_words(leader.army, self.options.units)

    def raised_in(self, unit_id: str) -> str:
        people, options = self.options.units[unit_id].people, self.options
        cities = [
            options.points[key].name for key, c in options.cities.items() if c.people == people
        ]
        return "any city" if people == "mercenary" else ", ".join(cities)

    effect_in_words = staticmethod(effect_in_words)
    goal_in_words = staticmethod(goal_in_words)

    def city_in_words(self, realm: Realm, point: int) -> str:
        city, owner = self.options.cities[self.point_ids[point]], realm.owner(point)
        guards = city.strength if owner == NOBODY else self.options.garrison.watch
        guard = unit_name(self.options.garrison.unit, self.options.units)
        recruits = plural(realm.stock[point], f"{city.people.title()} recruit")
        return f"strength {city.strength}, {guards} × {guard} if no army is in it, {recruits}"

    def combat_board(self, realm: Realm, battle: Battle, assailant: int, field: int) -> CombatBoard:
        """For an attack that has not yet changed the map."""
        point, champion = self.points[field], realm.champion(field)
        defender = f"{point.name}'s garrison" if champion == NOBODY else self.leaders[champion].name
        names = self.leaders[assailant].name, defender
        seats = seat_or_none(realm.scenario.seat_of(assailant)), seat_or_none(realm.holder(field))
        aids = (
            self._aids(realm, seats[0], False),
            self._aids(realm, seats[1], battle.defender.walls > 0),
        )
        units = self.options.units
        return CombatBoard(battle, units, point.terrain, names, seats, point.name, aids)

    def _aids(self, realm: Realm, seat: int | None, behind_walls: bool) -> list[Aid]:
        """The technologies that count in this battle."""
        built = [] if seat is None else [self.technologies[n] for n in members(realm.built[seat])]
        return [
            Aid(each.name, effect_in_words(each), each.dice)
            for each in built
            if any((each.charge, each.fire, each.melee, each.dice, each.cunning))
            or (each.walls and behind_walls)
        ]
