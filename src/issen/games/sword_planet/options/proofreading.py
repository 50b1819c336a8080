"""Finds the mistakes that span a scenario's tables, and names the first."""

from collections.abc import Collection

from issen.core.errors import nearest
from issen.games.sword_battle.options import require_known
from issen.games.sword_planet.options.tables import Tables
from issen.games.sword_planet.rules.scenario import MERCENARY


def proofread(options: Tables) -> None:
    _check_map(options)
    _check_units(options)
    _check_leaders(options)
    _check_factions(options)
    for key, card in options.cards.items():
        _require(options, f"cards.{key}.region", card.region, "region", options.regions)


def distances_from(start: str, roads: list[list[str]]) -> dict[str, int]:
    """How many roads away each point is that can be reached at all."""
    distances, queue = {start: 0}, [start]
    for point in queue:
        for road in roads:
            if point in road and (other := road[road[0] == point]) not in distances:
                distances[other] = distances[point] + 1
                queue.append(other)
    return distances


def _require(options: Tables, place: str, word: str, noun: str, choices: Collection[str]) -> None:
    """A bundled table is not in the designer's file, so a spelling hint would only puzzle."""
    table = place.partition(".")[0]
    if word not in choices and table not in options.model_fields_set:
        raise ValueError(
            f"{place}: unknown {noun} {word!r}: it is named by the bundled {table}, "
            f"so give your own {table} too"
        )
    require_known(place, word, noun, choices)


def _check_map(options: Tables) -> None:
    if len(options.points) < 2:
        raise ValueError("points: a map needs at least two")
    names = {key: point.name for key, point in options.points.items()}
    for key, point in options.points.items():
        _require(options, f"points.{key}.region", point.region, "region", options.regions)
        if (point.x is None) != (point.y is None):
            raise ValueError(f"points.{key}: give both x and y, or neither")
    for key in options.cities:
        _require(options, "cities", key, "point", options.points)
    seen: set[frozenset[str]] = set()
    for one, other in options.roads:
        for end in (one, other):
            _require(options, "roads", end, "point", options.points)
        if one == other:
            raise ValueError(f"roads: a road leads from {names[one]} to itself")
        if frozenset((one, other)) in seen:
            raise ValueError(
                f"roads: the road between {names[one]} and {names[other]} is given twice"
            )
        seen.add(frozenset((one, other)))
    start = next(iter(options.points))
    reached = distances_from(start, options.roads)
    for key in options.points:
        if key not in reached:
            raise ValueError(f"roads: no way leads from {names[start]} to {names[key]}: add a road")


def _check_units(options: Tables) -> None:
    _require(options, "garrison.unit", options.garrison.unit, "unit", options.units)
    peoples = dict.fromkeys(unit.people for unit in options.units.values())
    for key, city in options.cities.items():
        if city.recruits:
            _require(options, f"cities.{key}.people", city.people, "people", peoples)
    settled = dict.fromkeys([*(city.people for city in options.cities.values()), MERCENARY])
    leaders = [*options.heroes.values(), *options.villains.values()]
    fielded = {options.garrison.unit, *(unit for leader in leaders for unit in leader.army)}
    fielded.update(villain.soldier for villain in options.villains.values())
    for key, unit in options.units.items():
        if key not in fielded:
            if unit.people not in settled and "units" in options.model_fields_set:
                raise ValueError(
                    f"units.{key}.people: no city is of the people {unit.people!r}:"
                    f" give it a city, or {nearest(unit.people, settled)}"
                )
            _require(options, f"units.{key}.people", unit.people, "people", settled)


def _check_leaders(options: Tables) -> None:
    for table, leaders in (("heroes", options.heroes), ("villains", options.villains)):
        for key, leader in leaders.items():
            for unit in leader.army:
                _require(options, f"{table}.{key}.army", unit, "unit", options.units)
            if (units := sum(leader.army.values())) > options.army_limit:
                limit = options.army_limit
                raise ValueError(
                    f"{table}.{key}.army: {units} units, but the army limit is {limit}"
                )
    lairs: dict[str, str] = {}
    for key, villain in options.villains.items():
        if key in options.heroes:
            raise ValueError(f"villains.{key}: a hero has the same key")
        _require(options, f"villains.{key}.lair", villain.lair, "point", options.points)
        _require(options, f"villains.{key}.soldier", villain.soldier, "unit", options.units)
        if villain.lair in lairs:
            lair = options.points[villain.lair].name
            raise ValueError(f"villains.{key}.lair: {lairs[villain.lair]} already starts at {lair}")
        lairs[villain.lair] = villain.name


def _check_factions(options: Tables) -> None:
    seats = options.seats
    if len(options.factions) < seats:
        raise ValueError(f"factions: {seats} seats need {seats}, not {len(options.factions)}")
    for count, key in enumerate(("two", "three", "four"), 2):
        if (given := len(getattr(options.setups, key).gold)) != count:
            raise ValueError(f"setups.{key}.gold: {count} seats need {count} amounts, not {given}")
    taken = {villain.lair: villain.name for villain in options.villains.values()}
    serving: dict[str, str] = {}
    for index, faction in enumerate(options.factions):
        _require(options, f"factions.{index}.home", faction.home, "city", options.cities)
        if faction.home in taken:
            raise ValueError(f"factions.{index}.home: {taken[faction.home]} starts there too")
        taken[faction.home] = faction.name
        for hero in faction.heroes:
            _require(options, f"factions.{index}.heroes", hero, "hero", options.heroes)
            if hero in serving:
                name = options.heroes[hero].name
                raise ValueError(f"factions.{index}.heroes: {name} serves {serving[hero]} already")
            serving[hero] = faction.name
