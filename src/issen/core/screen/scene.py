"""A game's screen as data. The browser draws it, and never decides what is legal.

A *place* is anything that can be clicked: a cell of the board, or an item in a tray. Every `kind`
becomes a CSS class. Every `art` is a file in the game's `web/` folder. All text is shown as text.
"""

from typing import Any, Literal, NotRequired, TypedDict


class Cell(TypedDict):
    """A square or hex of a grid, or a point of a map."""

    id: str
    x: float
    y: float
    """From the top left. On a grid, neighbours are 1 apart, and this is the corner of the unit
    square around the cell's centre. A map has units of its own."""
    name: str
    kind: NotRequired[str]
    art: NotRequired[str]
    """Stands on the cell, under any piece."""
    details: NotRequired[str]
    """Shown while it is pointed at."""
    terrain: NotRequired[str]
    """A picture that fills a grid's cell, and is cut to its shape."""
    glyph: NotRequired[str]
    """Stands for the empty cell in a terminal."""


class Link(TypedDict):
    a: str
    b: str
    kind: NotRequired[str]


class Layout(TypedDict):
    """The part of the screen that never changes during a game."""

    kind: Literal["grid", "map", "cards"]
    width: float
    height: float
    cells: list[Cell]
    hexes: NotRequired[Literal["rows", "columns"]]
    """A grid's hexes lie in rows with a point on top, or in columns with a flat top."""
    links: NotRequired[list[Link]]
    pictures: NotRequired[dict[str, str]]
    """Inline pictures by short names, which any `art` may then use without repeating them."""
    turned_for: NotRequired[list[int]]
    """The seats that see the board upside down, so that their own side is nearest."""
    extra: NotRequired[dict[str, Any]]
    """For the game's own drawing."""


class Badge(TypedDict):
    text: str
    """A character or two."""
    name: str
    """What it means, in words."""
    art: NotRequired[str]
    """Drawn before the text."""
    kind: NotRequired[str]


class Piece(TypedDict):
    at: str
    seat: int | None
    name: str
    kind: str
    art: NotRequired[str]
    counter: NotRequired[bool]
    """Whether the art is an emblem, to be drawn on a counter of the seat's colour."""
    glyph: NotRequired[str]
    """Drawn on a plain counter when there is no art."""
    health: NotRequired[tuple[int, int]]
    """Now, and when full."""
    facing: NotRequired[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]]
    badges: NotRequired[list[Badge]]
    spent: NotRequired[bool]
    details: NotRequired[str]
    group: NotRequired[str]
    """Among `cards`, the heading of a row that it shares."""
    extra: NotRequired[dict[str, Any]]


class Mark(TypedDict):
    """Something shown on a cell: a standing fact, or what an action would do there."""

    at: str
    kind: str
    text: NotRequired[str]
    name: NotRequired[str]


class TrayItem(TypedDict):
    id: str
    name: str
    seat: NotRequired[int]
    art: NotRequired[str]
    note: NotRequired[str]
    details: NotRequired[str]
    """Shown while it is pointed at or selected."""
    blocked: NotRequired[str]
    """Why it cannot be used now."""


class Tray(TypedDict):
    """Things beside the board: a shop, a hand of cards, an army to deploy."""

    title: str
    items: list[TrayItem]


class Panel(TypedDict):
    title: str
    rows: list[tuple[str, str]]
    seat: NotRequired[int]


class Action(TypedDict):
    """One thing that the viewer can do. Actions with the same clicks are offered as a choice."""

    moves: list[str]
    """Played in order. Usually there is one."""
    clicks: list[str]
    """The places to click, in order. With none, it is a button."""
    label: str
    kind: NotRequired[str]
    """The client styles `move`, `attack`, `place` and `end`."""
    preview: NotRequired[str]
    marks: NotRequired[list[Mark]]
    group: NotRequired[str]
    """A heading that buttons share."""
    blocked: NotRequired[str]
    """Why a button is shown but cannot be pressed."""
    confirm: NotRequired[bool]
    """Its clicks only offer it, and a button plays it."""


class Retraction(TypedDict):
    """A click that takes one part out of a choice in the making, such as an army or a column."""

    at: str
    move: str
    """The move of this turn that it takes back."""
    label: str
    holds: NotRequired[str]
    """A place to select afterwards."""


class Score(TypedDict):
    what: str
    """A heading, such as `Victory points`."""
    by_seat: list[int]


class Ending(TypedDict):
    """How a game that is over stood."""

    why: str
    """A sentence that names the sides. Empty unless the rules ended the game."""
    why_for_me: str
    """The same, said to the viewer."""
    score: Score | None


class Scene(TypedDict):
    prompt: str
    """What is going on, or what the viewer is asked."""
    pieces: list[Piece]
    actions: list[Action]
    retractions: NotRequired[list[Retraction]]
    """From `Screen.retractions`."""
    marks: NotRequired[list[Mark]]
    trays: NotRequired[list[Tray]]
    panels: NotRequired[list[Panel]]
    selected: NotRequired[str]
    """A place to keep selected, such as the piece whose turn it is."""
    tip: NotRequired[str]
    """Advice for a first game."""
    ending: NotRequired[Ending]
    """The server adds it, from `Screen.why_over` and `Screen.score`."""
    extra: NotRequired[dict[str, Any]]


class Cue(TypedDict):
    """One beat of animation, played on the scene from before the move."""

    kind: str
    """The client plays `move`, `strike`, `shoot`, `appear`, `remove`, `say` and `die`."""
    at: NotRequired[str]
    to: NotRequired[str]
    text: NotRequired[str]
    seat: NotRequired[int]
    sides: NotRequired[int]
    face: NotRequired[int]
    good: NotRequired[bool]
    handful: NotRequired[str]
    """Dice in a row with the same words here are rolled, and logged, as one."""
    extra: NotRequired[dict[str, Any]]


class Narration(TypedDict):
    lines: list[str]
    """For the log. A die in a handful needs none."""
    cues: list[Cue]
    reveals: NotRequired[bool]
    """Though the move is secret, everyone is told these lines, and nobody the move."""
