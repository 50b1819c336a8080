"""The answers, as OpenAPI describes them. The routes build them directly, which is quicker."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from issen.server.players import Player
from issen.server.tables.model.facts import Outcome, Status


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


def _from_the_screen(name: str) -> WithJsonSchema:
    """Names a type of `core.screen.scene`, which pydantic cannot read on Python 3.11."""
    return WithJsonSchema({"type": "object", "x-screen-type": name})


Cue = Annotated[dict[str, Any], _from_the_screen("Cue")]
Layout = Annotated[dict[str, Any], _from_the_screen("Layout")]
Scene = Annotated[dict[str, Any], _from_the_screen("Scene")]


class Error(Shape):
    detail: str


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused. Nothing has changed."},
    503: {"model": Error, "description": "The database or the bots cannot be reached."},
}


class Preset(Shape):
    id: str
    title: str
    """Of the game that it makes."""
    name: str
    notes: str
    seat_names: list[str]


class FullPreset(Preset):
    options: dict[str, Any]


class OwnGame(Shape):
    variant: str
    """A preset's id, or empty for the standard options."""
    title: str
    blurb: str
    credit: str
    cover: str


class _Game(Shape):
    id: str
    title: str
    blurb: str
    credit: str
    minutes: int
    shot_clock: int | None
    """The clock that its rules ask for between people online."""
    seat_names: list[str]
    files: list[str]
    loadouts: bool
    own_games: list[OwnGame]
    """Where options make games of their own, as in the battle kit, those that the server has."""
    lessons: list[str]
    """Their titles. The first is lesson 1."""


class GameSummary(_Game):
    presets: list[Preset]


class GameInfo(_Game):
    presets: list[FullPreset]
    options_schema: dict[str, Any] = Field(alias="schema")
    defaults: dict[str, Any]


class Catalogue(Shape):
    games: list[GameSummary]
    bots: list[str]
    clocks: list[int]
    compiled: bool


class Seat(Shape):
    name: str
    kind: Literal["player", "bot", "open"]
    player: Player | None
    bot: str | None
    label: str | None
    loadout: list[str] | None
    present: bool
    warnings: int
    out: bool
    extra: dict[str, Any]


class LogEntry(Shape):
    version: int
    kind: Literal["move", "undo", "timeout", "resign", "end"]
    seat: int | None
    """-1 for a roll."""
    turn: int
    move: str | None
    lines: list[str]
    cues: list[Cue]
    undoes: int | None = None


class Can(Shape):
    undo: bool
    hint: bool
    resign: bool
    draw: bool
    rematch: bool
    record: bool


class Clock(Shape):
    seconds: int
    allowed: int
    """For this turn."""
    left: list[float | None]


class DrawOffer(Shape):
    offer: int
    seats: list[int]


class Rematch(Shape):
    seats: list[int]
    table: str | None


class ChatLine(Shape):
    number: int
    seat: int
    text: str
    emote: bool


class Table(Shape):
    """A table, as the caller may see it."""

    id: str
    game: str
    title: str
    variant: str
    changed: bool = False
    """Whether the options are neither the standard ones nor a preset's."""
    status: Status
    rated: bool
    practice: bool
    seats: list[Seat]
    extra: dict[str, Any]
    spectators: int
    mine: list[int]
    seat: int | None
    host: bool
    actors: list[int]
    awaited: list[int]
    """The seats whose owners must come to the table before the clock starts."""
    turn: int
    secrets: bool
    version: int
    """How many entries the caller's whole log has. A move must name it."""
    since: int
    log: list[LogEntry]
    view: dict[str, Any]
    moves: list[str]
    can: Can
    clock: Clock | None
    draw: DrawOffer | None
    rematch: Rematch | None
    chat: list[ChatLine]
    result: Outcome | None
    scene: Scene | None = None
    layout: Layout | None = None


class Opening(Shape):
    """A first position, as the first seat sees it. Its scene has no actions."""

    seat_names: list[str]
    view: dict[str, Any]
    layout: Layout
    scene: Scene


class Summary(Shape):
    id: str
    game: str
    title: str
    variant: str
    status: Status
    rated: bool
    clock: int | None
    players: list[str | None]
    mine: list[int]
    my_turn: bool
    turn: int
    result: Outcome | None
    active_at: float


class MyTables(Shape):
    tables: list[Summary]


class Me(Shape):
    player: Player | None


class Welcome(Shape):
    token: str
    id: str
    name: str
    guest: bool


class Hint(Shape):
    move: str
    version: int


class Explanation(Shape):
    reason: str


class Frame(Shape):
    version: int
    view: dict[str, Any]
    scene: Scene


class Chances(Shape):
    version: int
    chances: list[float]


class Line(Shape):
    moves: list[str]
    chance: float
    """The seat's chance of winning after them, and before any dice."""
    lines: list[str]
    """In the log's words, without what the other line does too."""
    then: list[str]
    """What followed, or would have."""
    cues: list[Cue]
    marks: list[Cue]
    """The cues that set it apart from the other line."""


class Mistake(Shape):
    version: int
    until: int
    """The version at which the line that was played ends."""
    seat: int
    move: str
    better: str
    loss: float
    played: Line
    instead: Line


class Roll(Shape):
    version: int
    until: int
    luck: list[float]


class Review(Shape):
    chances: list[Chances]
    mistakes: list[Mistake]
    luck: list[float]
    """By seat, the chance of winning that the dice gave. Empty if none were rolled."""
    rolls: list[Roll]
    secrets: bool
    """Moves made while something was secret were not judged."""


class Lesson(Shape):
    title: str
    intro: str
    why: str
    steps: int
    steps_done: int
    goal: str | None
    """Null once it is done."""
    table: Table
