"""The answers of playtests and of the gallery."""

from typing import Any, Literal

from issen.lab.measures.stats import Estimate
from issen.server.routes.shapes import Shape, Table

Company = Literal["people", "screen", "bots"]
"""Between people, with one player in every seat, or against bots."""


class Origin(Shape):
    id: str | None
    """Null unless the original is in the gallery: any other link is its designer's to give."""
    credit: str
    """Its name and its designer's."""


class GalleryEntry(Shape):
    id: str
    game: str
    name: str
    designer: str
    blurb: str
    cover: str | None
    """The picture's address, or null for the game's own."""
    plays: int
    origin: Origin | None


class Gallery(Shape):
    games: list[GalleryEntry]
    found: int
    """On this page and the others."""


class SharedGame(GalleryEntry):
    listed: bool
    barred: bool
    """The host has taken it out of the gallery. Only its designer is told."""
    version: int
    seat_names: list[str]
    credit: str
    showcase: bool
    """Something that the designer added was on no side, and has been brought into play."""
    options: dict[str, Any]
    """Those that a playtest is played with."""
    unused: list[str]
    """Sentences on what those options still leave out of play, or probably do not mean."""


class Copied(Shape):
    id: str


class Pin(Shape):
    id: str
    text: str
    seat: int
    version: int


class OwnFeedback(Shape):
    fun: int | None
    clarity: int | None
    note: str
    pins: list[Pin]


class Note(Shape):
    id: str
    table: str
    author: str
    side: str
    company: Company
    text: str
    pinned: bool
    at: float


class PlayedGame(Shape):
    table: str
    company: Company
    players: list[str]
    winner: int | None
    ending: str
    length: int | None
    minutes: float | None
    at: float


class GivenUp(Shape):
    table: str
    company: Company
    how: str
    length: int | None
    """The turn in which it ended. Null for a game that has only fallen silent."""
    at: float


class EndingCount(Shape):
    reason: str
    games: int


class Spread(Shape):
    median: float
    least: float
    most: float


class Stars(Shape):
    mean: float
    players: int


class Totals(Shape):
    company: Company | Literal["lab"]
    games: int
    wins: list[int]
    draws: int
    shares: list[Estimate]
    """Each seat's share of the games that had a winner."""
    people_won: Estimate | None = None
    """Against bots, people's share of those games."""
    length: float | None
    """The median, of the games that were played to their end."""
    minutes: Spread | None = None
    endings: list[EndingCount]
    fun: Stars | None = None
    clarity: Stars | None = None


class LabRun(Shape):
    id: str
    basis: str


class VersionResults(Shape):
    version: int
    label: str
    summary: str
    shared: bool
    """Whether the link shows it now."""
    sides: list[str]
    totals: list[Totals]
    lab: LabRun | None
    playing: int
    given_up: list[GivenUp]
    games: list[PlayedGame]
    notes: list[Note]
    notes_held: int
    """Those that wait for their games to end."""


class Results(Shape):
    turn_name: str
    versions: list[VersionResults]
    """The shared version and each other that was played, the newest first."""
    cut_short: bool
    """There are older games or notes than those counted."""


class Replay(Shape):
    table: Table
    position: int
    """The version of that table's log to open at."""
    note: Note | None
    withheld: bool
    """Secrets are left out: it is shown as a spectator saw it."""
