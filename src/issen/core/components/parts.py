"""A game's components. They have no sizes: the printer chooses those.

Every `art` is a file in the game's `web/` folder, `/games/ID/FILE` for another game's, an inline
picture, or a name in `Components.pictures`. All text is printed as text.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from issen.core.screen.scene import Layout

Pairs = Sequence[tuple[str, object]]
"""Labels, each with its value."""


@dataclass(frozen=True)
class Counter:
    """A playing piece, which fits any cell of the board."""

    name: str
    count: int = 1
    seat: int | None = None
    art: str = ""
    sign: str = ""
    """A few characters, or an emoji, in place of art."""
    numbers: Pairs = ()
    """Up to four, each labelled by a letter or two."""
    note: str = ""
    tag: str = ""
    """A character or two in a corner, which tell it from its like."""
    faces: bool = False
    """Whether an arrow shows its front."""
    emblem: bool = False
    """Whether the art is pale, and needs the seat's colour behind it."""
    back: "Counter | None" = None


@dataclass(frozen=True)
class Marker:
    """Smaller than a counter, so that it can lie on one."""

    name: str
    count: int = 1
    seat: int | None = None
    art: str = ""
    sign: str = ""


@dataclass(frozen=True)
class Card:
    name: str
    deck: str
    """Cards of one deck share a back."""
    count: int = 1
    seat: int | None = None
    art: str = ""
    sign: str = ""
    subtitle: str = ""
    numbers: Pairs = ()
    lines: Sequence[tuple[str, str]] = ()
    """Each has words in bold, which may be empty, and then the rest."""
    flavour: str = ""
    """Left out if there is no room."""


@dataclass(frozen=True)
class Track:
    """Numbered boxes. A long one becomes a row for each digit. The printer adds the markers."""

    name: str
    highest: int
    lowest: int = 0
    start: int | None = None
    seats: Sequence[int | None] = ()
    """A marker for each. By default there is one, of the mat's seat."""
    labels: Sequence[str] = ()
    """For the boxes, from the lowest."""
    note: str = ""


@dataclass(frozen=True)
class Boxes:
    """Places to keep things."""

    name: str
    labels: Sequence[str]
    holds: int = 1
    """How many counters lie side by side in each."""
    note: str = ""


@dataclass(frozen=True)
class Form:
    """A table to write on. Its last column is the widest."""

    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    """What is printed in each row's first columns."""
    note: str = ""


@dataclass(frozen=True)
class Mat:
    name: str
    parts: Sequence[Track | Boxes | Form]
    seat: int | None = None


@dataclass(frozen=True)
class Space:
    """What is printed on a cell of the board, beside the layout's terrain and art."""

    label: str = ""
    """On a map it follows the cell's name."""
    notes: Sequence[str] = ()
    """For a map. The first stays in sight when counters lie there."""
    seat: int | None = None
    """Whose ground it is."""
    shaded: bool = False
    prize: str = ""
    """A character or two, on a badge."""
    art: str = ""
    start: Counter | None = None
    """What stands there when the game begins."""


@dataclass(frozen=True)
class Road:
    """How a kind of link is drawn."""

    line: Literal["solid", "dashed", "barred"] = "solid"
    label: str = ""


@dataclass(frozen=True)
class Board:
    layout: Layout
    spaces: Mapping[str, Space] = field(default_factory=dict)
    roads: Mapping[str, Road] = field(default_factory=dict)
    key: str = ""
    """A line under a map, which explains its signs."""
    stacks: int = 2
    """How many counters lie side by side in a place on a map."""


@dataclass(frozen=True)
class Section:
    """A part of the reference page. If the page overflows, the last are left out."""

    title: str
    lines: Sequence[str] = ()
    table: Sequence[Sequence[object]] = ()
    """Its first row is the headings."""


@dataclass(frozen=True)
class Components:
    board: Board | None = None
    counters: Sequence[Counter] = ()
    markers: Sequence[Marker] = ()
    cards: Sequence[Card] = ()
    mats: Sequence[Mat] = ()
    screens: bool = False
    """Whether each seat has a folding screen to hide things behind."""
    needs: Sequence[str] = ()
    """What cannot be printed, such as `a d20`."""
    reference: Sequence[Section] = ()
    handling: Sequence[str] = ()
    """How the parts are set out and used, which a rulebook for the screen need not say."""
    colours: Sequence[str] = ("#2f62b8", "#b3261e", "#2b7f52", "#6d3f99")
    """Of the seats, as `#rrggbb`, dark enough for white text."""
    pictures: Mapping[str, str] = field(default_factory=dict)
