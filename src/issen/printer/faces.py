"""One picture of each card and counter, for a page that shows a design as it is edited."""

import base64
from dataclasses import dataclass
from typing import Any

from issen.core.game import Game
from issen.printer.cards import card_face
from issen.printer.pen import Pen
from issen.printer.pieces import counter_face

_PIXELS_A_MM = 4
_MOST_OF_EACH = 100


@dataclass(frozen=True)
class Face:
    name: str
    group: str
    """A deck, or `Counters`."""
    picture: str
    """SVG, as a `data:` address."""
    width: int
    height: int


def faces_of(game: Game[Any]) -> list[Face]:
    components = game.components()
    pen = Pen(game, components)
    counters = {(each.name, each.seat): each for each in components.counters[::-1] if each.count}
    drawings = [(card.deck, card_face(pen, card)) for card in components.cards[:_MOST_OF_EACH]]
    drawings += [
        ("Counters", counter_face(pen, each)) for each in [*counters.values()][::-1][:_MOST_OF_EACH]
    ]
    return [
        Face(drawing.name, group, "data:image/svg+xml;base64," + encoded, width, height)
        for group, drawing in drawings
        for svg, width, height in [pen.file(drawing, _PIXELS_A_MM)]
        for encoded in [base64.b64encode(svg.encode()).decode()]
    ]
