"""What a campaign is made of, each table checked by itself."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from issen.core.editing.hints import Hint
from issen.core.editing.maps import Map
from issen.core.editing.references import KeysRefer, Refers, Rows
from issen.core.merging import ScenarioTable
from issen.core.options import Id, Name, Options
from issen.games.sword_battle.options import BUNDLED_UNITS, CombatOptions, Leader, Terrain, Unit
from issen.games.sword_battle.rules.army import MOST_KINDS, MOST_UNITS
from issen.games.sword_planet.rules.scenario import MERCENARY, MOST_POINTS

_BUNDLED = tomllib.loads(
    (Path(__file__).parents[1] / "data/scenario.toml").read_text(encoding="utf-8")
)
_UNITS = {unit: BUNDLED_UNITS[unit] | row for unit, row in _BUNDLED["units"].items()}

Gold = Annotated[int, Field(ge=0, le=99)]
Coordinate = Annotated[int, Field(ge=-5000, le=5000)]
People = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=40)
]
PointKey = Annotated[Id, Refers("points")]
RegionKey = Annotated[Id, Refers("regions")]
UnitKey = Annotated[Id, Refers("units")]
Road = Annotated[list[PointKey], Field(min_length=2, max_length=2)]

_MAP = Map(
    "road",
    tints=["region"],
    colours={"highlands": "#b5532a", "plateau": "#3570c4", "jungle": "#2b7f52", "sands": "#9a6a12"},
)
_LEADER = {"leadership": 2, "cunning": 2}
_FACTIONS = Rows(
    "faction",
    ["home", "heroes", "goal.counts", "goal.points", "goal.most"],
    new={"goal": {"counts": "victories", "points": 1, "most": 4}},
)
_HEROES = Rows("hero", ["leadership", "cunning", "army"], new=_LEADER)
_VILLAINS = Rows(
    "villain", ["leadership", "cunning", "lair", "soldier", "price"], new=_LEADER | {"price": 1}
)
_TROOPS = Rows(
    "unit", ["charge", "fire", "melee", "people", "cost"], new={"people": MERCENARY, "cost": 4}
)
_TECHNOLOGIES = Rows(
    "technology",
    ["cost", "charge", "fire", "melee", "dice", "cunning", "walls", "march"],
    new={"cost": 5},
)
_CARDS = Rows("card", ["region", "soldiers"], new={"soldiers": 1})
_CITIES = Rows(
    "city",
    ["value", "strength", "people", "recruits"],
    new={"value": 2, "strength": 3, "recruits": 2},
)


class Point(Options):
    name: Name
    """What the map calls it."""
    region: RegionKey
    """The region that it lies in."""
    terrain: Terrain = "clear"
    """Its vegetation."""
    x: Coordinate | None = None
    """How far east it is drawn. Keep points about 200 apart. If left out, the map finds a place."""
    y: Coordinate | None = None
    """How far south it is drawn."""


class City(Options):
    value: int = Field(ge=1, le=9)
    """Its income each round, and its score."""
    strength: int = Field(ge=1, le=MOST_UNITS)
    """Its garrison while nobody controls it, and what it adds to any defender's strength."""
    people: Annotated[People, Refers("units.*.people")]
    """Whose units are raised there."""
    recruits: int = Field(ge=0, le=12)
    """How many of them it holds when fully stocked."""


class Troop(Unit):
    people: People
    """Only this people's cities raise it. Any city hires a `mercenary`."""
    cost: Gold
    """In gold."""


class Technology(Options):
    name: Name
    """What the screen calls it."""
    cost: Gold
    """In gold."""
    charge: int = Field(default=0, ge=0, le=3)
    """Added to each of the seat's units."""
    fire: int = Field(default=0, ge=0, le=3)
    """Added to each of the seat's units."""
    melee: int = Field(default=0, ge=0, le=3)
    """Added to each of the seat's units."""
    dice: int = Field(default=0, ge=0, le=6)
    """Added to the seat's dice in each round of a battle."""
    cunning: int = Field(default=0, ge=0, le=6)
    """Added to the seat's cunning."""
    walls: int = Field(default=0, ge=0, le=9)
    """Added to the strength of each of the seat's cities."""
    march: int = Field(default=0, ge=0, le=3)
    """Added to the number of roads in one march."""


class Villain(Leader):
    lair: PointKey
    """The point where it starts."""
    soldier: UnitKey
    """The unit that it gains from refresh cards."""
    price: Gold
    """Activating it costs this much gold, and 1 more for each of its units."""


class Card(Options):
    name: Name
    """What the screen calls it."""
    region: RegionKey
    """The region whose cities restock and whose villains grow."""
    soldiers: int = Field(ge=0, le=MOST_UNITS)
    """How many units each of those villains gains."""


class Goal(Options):
    counts: Literal["villains", "technologies", "regions", "victories"]
    """Different villains beaten, technologies built, regions with a city of the seat's, or
    battles won against other seats."""
    points: int = Field(ge=0, le=9)
    """The score for each."""
    most: int = Field(ge=1, le=12)
    """How many of them score."""


class Faction(Options):
    name: Name
    """The seat's name."""
    home: Annotated[Id, Refers("cities")]
    """The city that it starts with."""
    heroes: Annotated[list[Annotated[Id, Refers("heroes")]], Hint(join="and")] = Field(
        min_length=2, max_length=2
    )
    """Its two heroes."""
    goal: Goal
    """What it scores extra for."""


class Garrison(Options):
    unit: UnitKey = "militia"
    """The unit that defends a city with no army in it."""
    watch: int = Field(default=4, ge=1, le=MOST_UNITS)
    """How many of them a city has while a seat controls it."""
    leadership: int = Field(default=1, ge=0, le=9)
    """Their leadership."""
    cunning: int = Field(default=0, ge=0, le=9)
    """Their cunning."""


class Setup(Options):
    target: int = Field(ge=1, le=999)
    """A score that ends the game at the end of a round."""
    gold: list[Gold] = Field(min_length=2, max_length=4)
    """Each seat's gold at the start."""


class Setups(Options):
    two: Setup = Setup(**_BUNDLED["setups"]["two"])
    """For two seats."""
    three: Setup = Setup(**_BUNDLED["setups"]["three"])
    """For three seats."""
    four: Setup = Setup(**_BUNDLED["setups"]["four"])
    """For four seats."""


class _Course(Options):
    seats: int = Field(default=2, ge=2, le=4)
    """How many play. They take the first factions, in order."""
    rounds: int = Field(default=10, ge=1, le=50)
    """The game ends after this many, if nobody has reached the target."""
    actions: int = Field(default=2, ge=1, le=5)
    """Each hero's actions in a turn."""
    army_limit: int = Field(default=8, ge=1, le=MOST_UNITS)
    """The most units that a hero or a villain leads."""
    sieges: bool = True
    """Whether a hero who has marched or attacked in this turn must wait to attack a city."""
    stipend: Gold = 4
    """Gold that each seat gets every round, beside its cities' value."""
    setups: Setups = Setups()
    """The target score and the starting gold, by the number of seats."""
    garrison: Garrison = Garrison()
    """Who defends a city that has no army in it."""


# pydantic lists the last base's fields first, and a form should open with the seats.
class Tables(CombatOptions, _Course):
    factions: Annotated[list[Faction], _FACTIONS] = Field(
        default=_BUNDLED["factions"], min_length=2, max_length=4
    )
    """The seats, in turn order."""
    heroes: Annotated[ScenarioTable[Leader], _HEROES] = Field(
        default=_BUNDLED["heroes"], max_length=40
    )
    """The heroes, with their starting armies."""
    villains: Annotated[ScenarioTable[Villain], _VILLAINS] = Field(
        default=_BUNDLED["villains"], max_length=8
    )
    """The leaders that no seat controls."""
    units: Annotated[ScenarioTable[Troop], _TROOPS] = Field(
        default=_UNITS, min_length=1, max_length=MOST_KINDS
    )
    """The unit types."""
    technologies: Annotated[ScenarioTable[Technology], _TECHNOLOGIES] = Field(
        default=_BUNDLED["technologies"], max_length=12
    )
    """What a seat can build, each once."""
    cards: Annotated[ScenarioTable[Card], _CARDS] = Field(
        default=_BUNDLED["cards"], min_length=1, max_length=40
    )
    """The refresh deck."""
    regions: Annotated[ScenarioTable[Name], Rows("region")] = Field(
        default=_BUNDLED["regions"], min_length=1, max_length=12
    )
    """The regions' names."""
    points: Annotated[ScenarioTable[Point], Rows("point", ["region", "terrain"])] = Field(
        default=_BUNDLED["points"], max_length=MOST_POINTS
    )
    """The points of the map."""
    cities: Annotated[ScenarioTable[City], _CITIES, KeysRefer("points")] = Field(
        default=_BUNDLED["cities"], max_length=MOST_POINTS
    )
    """The points that are cities."""
    roads: Annotated[list[Road], _MAP] = Field(default=_BUNDLED["roads"], max_length=300)
    """The pairs of points that are neighbours."""

    def setup(self) -> Setup:
        return (self.setups.two, self.setups.three, self.setups.four)[self.seats - 2]
