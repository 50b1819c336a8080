"""What every drawing of one game shares: its pictures, and the look of each side."""

import base64
import re
from dataclasses import dataclass
from typing import Any

from issen.core.components.parts import Components
from issen.core.game import Game
from issen.games.registry import game_ids, game_type
from issen.printer.lettering import SANS
from issen.printer.svg import CREAM, GREY, INK, WHITE, Drawing, disc, number, polygon, tag, tint

_KINDS = {".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}
_MENTION = re.compile(r' (?:href="|clip-path="url\()#(part-\d+)')
"""By its attribute, since others hold names that a designer chose."""
_SHAPES: tuple[list[tuple[float, float]], ...] = (
    [],
    [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    [(0, -1.1), (1.15, 0.9), (-1.15, 0.9)],
    [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
)


@dataclass(frozen=True)
class Livery:
    """Sides differ without colour too: they are pale and dark by turns, and each has a shape."""

    seat: int | None
    name: str
    colour: str
    ground: str
    ink: str

    def emblem(self, x: float, y: float, radius: float, fill: str = "") -> str:
        if self.seat is None:
            return ""
        fill = fill or (WHITE if self.ink == WHITE else self.colour)
        if not (shape := _SHAPES[self.seat % len(_SHAPES)]):
            return disc(x, y, radius, fill)
        return polygon([(x + dx * radius, y + dy * radius) for dx, dy in shape], fill)


class Pen:
    def __init__(self, game: Game[Any], components: Components) -> None:
        self.game, self._components = game, components
        self._ids: dict[str, str] = {}
        self._symbols: dict[str, str] = {}

    def livery(self, seat: int | None) -> Livery:
        if seat is None:
            return Livery(None, "", GREY, CREAM, INK)
        colours, name = self._components.colours, self.game.seat_names[seat]
        colour = colours[seat % len(colours)]
        if seat % 2:
            return Livery(seat, name, colour, colour, WHITE)
        return Livery(seat, name, colour, tint(colour, 0.14), INK)

    def address(self, art: str) -> str:
        """The picture itself, as a `data:` address. Empty if the game has no such picture."""
        art = self._components.pictures.get(art, art)
        if art.startswith("data:image/"):
            return art
        folder = self.game.folder()
        if other := re.fullmatch(r"/games/([^/]+)/(.+)", art):
            art = other[2]
            if other[1] != self.game.id and other[1] in game_ids():
                folder = game_type(other[1]).folder()
        web = (folder / "web").resolve()
        path = (web / art).resolve()
        kind = _KINDS.get(path.suffix.lower())
        if not (kind and path.is_relative_to(web) and path.is_file()):
            return ""
        return f"data:image/{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"

    def picture(self, art: str, x: float, y: float, side: float) -> str:
        """In a square. However often it is drawn, a document holds it once."""
        if art not in self._ids:
            address = self.address(art) if art else ""
            self._ids[art] = address and self.define(
                tag("image", href=address, width=100, height=100)
            )
        if not self._ids[art]:
            return ""
        place = f"translate({number(x)} {number(y)}) scale({side / 100:.4f})"
        return tag("use", href=f"#{self._ids[art]}", transform=place)

    def define(self, body: str, element: str = "g") -> str:
        """Keeps something for `use` or `clip-path` to name, and gives its id."""
        name = f"part-{len(self._symbols)}"
        self._symbols[name] = tag(element, body, id=name)
        return name

    def definitions(self, body: str) -> str:
        """Those that this markup needs, and those that they need."""
        needed: dict[str, str] = {}
        waiting = [body]
        while waiting:
            for name in _MENTION.findall(waiting.pop()):
                if name not in needed:
                    waiting.append(needed.setdefault(name, self._symbols[name]))
        return tag("defs", "".join(needed.values()))

    def file(self, drawing: Drawing, pixels_a_mm: float) -> tuple[str, int, int]:
        """An SVG file that fetches nothing, with its width and height in pixels."""
        width, height = round(drawing.width * pixels_a_mm), round(drawing.height * pixels_a_mm)
        svg = tag(
            "svg",
            self.definitions(drawing.body) + drawing.body,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {number(drawing.width)} {number(drawing.height)}",
            preserveAspectRatio="none",
            width=width,
            height=height,
            font_family=SANS,
        )
        return svg, width, height
