"""What a variant may change: the length of the war, every table, and the whole scenario."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from issen.core.editing.hints import Labels
from issen.core.editing.maps import Map
from issen.core.editing.references import Refers, Rows
from issen.core.errors import nearest, quoted
from issen.core.fast.sets import MOST_MEMBERS
from issen.core.merging import ScenarioTable
from issen.core.options import Id, Name, Options

Side = Literal["takeda", "uesugi"]
Terrain = Literal["plain", "river", "mountain"]
Kanji = Annotated[str, StringConstraints(strip_whitespace=True, max_length=12)]
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000, allow_inf_nan=False)]
Points = Annotated[int, Field(ge=0, le=20)]
AreaKey = Annotated[Id, Refers("areas")]
Owner = Annotated[Side | None, Labels({None: "Neither side"})]

_MAP = Map(
    "border",
    tints=["control", "side"],
    colours={
        "takeda": "#b3261e",
        "uesugi": "#2c5aa8",
        "plain": "#8f6a22",
        "river": "#2f6f96",
        "mountain": "#4f4a40",
    },
)
_AREAS = Rows(
    "area", ["kanji", "pool", "levy", "points", "seat_of", "control"], new={"pool": 3, "levy": 1}
)
_GENERALS = Rows(
    "general",
    ["side", "kind", "home", "buyuu", "saihai", "mibun", "troops", "enters"],
    new={"kind": "vassal", "buyuu": 2, "saihai": 4, "mibun": 1, "troops": 1},
)


@cache
def _shinano() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data/shinano.toml").read_text(encoding="utf-8"))


def _three_words(border: object) -> object:
    if not isinstance(border, list | tuple) or len(border) != 3:
        raise ValueError(f'a border reads like ["kai", "suwa", "plain"], not {quoted(border)}')
    return border


Border = Annotated[tuple[AreaKey, AreaKey, Terrain], BeforeValidator(_three_words)]


class Area(Options):
    name: Name
    """As the map and the log show it."""
    kanji: Kanji = ""
    """Its name in Japanese."""
    pool: int = Field(ge=0, le=999)
    """How many troops it can have in the field."""
    levy: int = Field(ge=0, le=99)
    """How many troops it raises in a turn."""
    points: int | None = Field(default=None, ge=0, le=99)
    """What it scores each turn. If left out: 2 for a side's home, and 1 for any other."""
    seat_of: Owner = None
    """The side whose home it is."""
    control: Owner = None
    """The side that controls it at the start."""
    x: Coordinate | None = None
    """How far east it is drawn, in any unit. If left out, the map finds it a place."""
    y: Coordinate | None = None
    """How far south it is drawn."""


class General(Options):
    name: Name
    """As the log shows it."""
    kanji: Kanji = ""
    """Its name in Japanese, with a space after the family name."""
    side: Side
    """The side that it serves at the start."""
    kind: Literal["overall", "vassal", "wavering", "warlord"]
    """Each side has one overall general. Wavering vassals and warlords can be turned."""
    home: AreaKey
    """The area where it enters."""
    buyuu: int = Field(ge=0, le=9)
    """Skill in battle."""
    saihai: int = Field(ge=1, le=20)
    """The most dice that it rolls as a commander."""
    mibun: int = Field(ge=1, le=3)
    """Rank."""
    troops: int = Field(default=0, ge=0, le=99)
    """How many troops it first enters with, as far as its rank and its home's pool allow."""
    enters: int = Field(default=1, ge=1, le=99)
    """The turn in which it enters."""


class Crossing(Options):
    plain: int = Field(default=4, ge=0, le=20)
    """How many generals may cross a plain together."""
    river: int = Field(default=2, ge=0, le=20)
    """How many generals may cross a river together."""
    mountain: int = Field(default=0, ge=0, le=20)
    """How many generals may cross a mountain together."""


class Bribe(Options):
    cost: int = Field(ge=1, le=20)
    """In betrayal points."""
    turns_on: int = Field(ge=1, le=6)
    """The lowest roll that turns the general."""


class Betrayal(Options):
    takeda_points: list[Points] = Field(default=[4, 3, 3, 2, 2, 1], min_length=6, max_length=6)
    """Takeda's points when the lower initiative roll is 1, 2, and so on to 6."""
    uesugi_points: list[Points] = Field(default=[3, 3, 2, 2, 1, 1], min_length=6, max_length=6)
    """Uesugi's points, likewise."""
    warlord_in_box: Bribe = Bribe(cost=1, turns_on=4)
    """An approach to a warlord who has not entered yet."""
    warlord_on_map: Bribe = Bribe(cost=2, turns_on=5)
    """An approach to a warlord on the map."""
    wavering_vassal: Bribe = Bribe(cost=3, turns_on=5)
    """An approach to a wavering vassal on the map."""


class KouetsuOptions(Options):
    turns: int = Field(default=8, ge=1, le=20)
    """How long the war lasts, at three years a turn. The long game is 10."""
    target: int = Field(default=20, ge=1, le=999)
    """The victory points that win before the last turn."""
    scoring: Literal["lead", "total"] = "lead"
    """Whether the target is a lead over the enemy, or a total."""
    first_year: int = Field(default=1541, ge=0, le=9000)
    """The year in which turn 1 begins. It is only shown."""
    initiative_bonus: int = Field(default=2, ge=0, le=10)
    """Added to the lower initiative roll, it gives the first side's impulses."""
    troops_per_mibun: int = Field(default=2, ge=1, le=5)
    """How many troops a general leads for each point of rank."""
    rounds: int = Field(default=6, ge=1, le=20)
    """The most rounds in a battle."""
    hits_on: int = Field(default=6, ge=2, le=7)
    """What a die must reach to hit, with the better commander's buyuu added."""
    killed_on: int = Field(default=2, ge=0, le=6)
    """A removed general is killed on this roll or less."""
    bounties: list[Points] = Field(default=[0, 1, 2], min_length=3, max_length=3)
    """The victory points for removing a general of mibun 1, 2 and 3."""
    crossing: Crossing = Crossing()
    """The limit of each kind of border."""
    betrayal: Betrayal = Betrayal()
    """The tables of the betrayal phase."""
    borders: Annotated[list[Border], _MAP] = Field(
        default_factory=lambda: _shinano()["borders"], max_length=400
    )
    """Each is two areas, and what lies between them."""
    areas: Annotated[ScenarioTable[Area], _AREAS] = Field(
        default_factory=lambda: _shinano()["areas"], max_length=MOST_MEMBERS
    )
    """The map, in the order in which battles and control are settled."""
    generals: Annotated[ScenarioTable[General], _GENERALS] = Field(
        default_factory=lambda: _shinano()["generals"], max_length=MOST_MEMBERS
    )
    """Both armies and the warlords, in the order that breaks ties."""

    @model_validator(mode="after")
    def _is_one_war(self) -> Self:
        for key, area in self.areas.items():
            if (area.x is None) != (area.y is None):
                raise ValueError(f"areas.{key}: give both x and y, or neither")
        for side in get_args(Side):
            homes = {key: area.name for key, area in self.areas.items() if area.seat_of == side}
            remedy = f'make one area its seat; in a file, give it seat_of = "{side}"'
            _require_one(homes, "areas", "seat_of", side, "home", remedy)
        self._check_borders()
        for key, general in self.generals.items():
            self._check_area(general.home, "generals", f"generals.{key}.home")
        for side in get_args(Side):
            lords = {
                key: general.name
                for key, general in self.generals.items()
                if (general.side, general.kind) == (side, "overall")
            }
            remedy = 'change one general to that kind; in a file, write kind = "overall"'
            _require_one(lords, "generals", "kind", side, "overall general", remedy)
        return self

    def _check_borders(self) -> None:
        seen = set()
        for one, other, _ in self.borders:
            place = f"borders: {one}–{other}"
            self._check_area(one, "borders", place)
            self._check_area(other, "borders", place)
            first, second = self.areas[one].name, self.areas[other].name
            if one == other:
                raise ValueError(f"borders: a border joins {first} to itself")
            if frozenset((one, other)) in seen:
                raise ValueError(f"borders: the border between {first} and {second} is given twice")
            seen.add(frozenset((one, other)))

    def _check_area(self, key: str, table: str, place: str) -> None:
        if key in self.areas:
            return
        advice = nearest(key, self.areas)
        if table not in self.model_fields_set:
            advice = f"the bundled {table} need it, so give your own {table} too"
        raise ValueError(f"{place}: unknown area {key!r}: {advice}")


def _require_one(
    names: dict[str, str], table: str, field: str, side: str, what: str, remedy: str
) -> None:
    if not names:
        raise ValueError(f"{table}: {side.title()} has no {what}: {remedy}")
    if len(names) > 1:
        (_, first), (key, second), *_ = names.items()
        raise ValueError(
            f"{table}.{key}.{field}: {side.title()} has more than one {what}: {first} and {second}"
        )
