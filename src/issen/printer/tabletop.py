"""The same components as pictures for a virtual tabletop, in the sizes that Tabletop Simulator
documents. Each is SVG here, and a browser turns it into PNG."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from issen.core.components.parts import Card, Components
from issen.core.game import Game
from issen.printer import cards
from issen.printer.boards import board_face, least_scale
from issen.printer.document import full_title
from issen.printer.mats import mat_panels
from issen.printer.paper import PAPERS
from issen.printer.pen import Pen
from issen.printer.pieces import counter_face, marker_face
from issen.printer.reference import reference_page
from issen.printer.stock import stock_of
from issen.printer.svg import WHITE, Drawing, moved, rect
from issen.printer.tiles import tiling_of

MOST_PIXELS = 4096
COLUMNS, ROWS = 10, 7
_CARDS_A_SHEET = COLUMNS * ROWS - 1
"""The last place shows a card that is hidden in a hand."""
_PIECE_DETAIL, _CARD_DETAIL, _BOARD_DETAIL = 16, 10, 8
"""Pixels to a millimetre."""
_HOW = """\
These pictures follow the sizes that Tabletop Simulator documents. No such program was tried.
In it, choose Objects > Components > Custom, and then the kind that each line names.
Counters and markers have clear edges, which a Custom Token cuts away.
On a card sheet, the last place holds the picture of a hidden card.
"""


@dataclass(frozen=True)
class Picture:
    name: str
    """Its path in the archive."""
    width: int
    height: int
    svg: str
    use: str


@dataclass(frozen=True)
class Pictures:
    pictures: list[Picture]
    notes: str
    """For a README.txt beside them."""


def slug(name: str) -> str:
    """For a file, on any system."""
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:50] or "piece"


class _Album:
    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self.pictures: dict[str, Picture] = {}

    def add(self, folder: str, drawing: Drawing, detail: float, use: str) -> str:
        stem = name = folder + slug(drawing.name)
        copies = 1
        while f"{name}.png" in self.pictures:
            copies += 1
            name = f"{stem}-{copies}"
        detail = min(detail, MOST_PIXELS / max(drawing.width, drawing.height))
        svg, width, height = self._pen.file(drawing, detail)
        self.pictures[f"{name}.png"] = Picture(f"{name}.png", width, height, svg, use)
        return f"{name}.png"


def tabletop_pictures(game: Game[Any], variant: str = "") -> Pictures:
    stock = stock_of(game)
    pen, paper = Pen(game, stock), PAPERS["a4"]
    album = _Album(pen)
    if stock.board:
        tiling_of(stock.board, paper)  # which refuses a board too vast to read
        board = board_face(pen, stock.board, least_scale(stock.board) * 1.1)
        album.add("", board, _BOARD_DETAIL, "Custom Board")
    reference = reference_page(pen, stock.reference, paper.width, paper.height)
    album.add("", reference, _BOARD_DETAIL, "Custom Tile")
    for panel in (panel for mat in stock.mats for panel in mat_panels(pen, mat)):
        album.add("mats/", panel, _BOARD_DETAIL, "Custom Tile")
    _add_pieces(album, pen, stock)
    for deck in dict.fromkeys(card.deck for card in stock.cards):
        _add_deck(album, pen, deck, [card for card in stock.cards if card.deck == deck])
    pictures = list(album.pictures.values())
    uses = "".join(f"{picture.name}: {picture.use}\n" for picture in pictures)
    needs = f"You also need {', '.join(stock.needs)}.\n" * bool(stock.needs)
    return Pictures(
        pictures, f"{full_title(game, variant)}\n{game.credit}\n\n{_HOW}{needs}\n{uses}"
    )


def _add_pieces(album: _Album, pen: Pen, stock: Components) -> None:
    for counter in stock.counters:
        front, use = counter_face(pen, counter), f"Custom Token, {counter.count} of it"
        if counter.back:
            back = replace(counter_face(pen, counter.back), name=f"{front.name} back")
            file = album.add("counters/", back, _PIECE_DETAIL, "the bottom of a Custom Tile")
            use = f"Custom Tile, {counter.count} of it, with {file} as its bottom"
        album.add("counters/", front, _PIECE_DETAIL, use)
    for marker in stock.markers:
        use = f"Custom Token, {marker.count} of it"
        album.add("markers/", marker_face(pen, marker), _PIECE_DETAIL, use)


def _on_white(drawing: Drawing) -> Drawing:
    return replace(drawing, body=rect(0, 0, drawing.width, drawing.height, WHITE) + drawing.body)


def _add_deck(album: _Album, pen: Pen, deck: str, members: Sequence[Card]) -> None:
    back, faces = cards.card_back(pen, deck), []
    back_file = album.add("decks/", back, _CARD_DETAIL, "the back of a Custom Deck")
    for card in members:
        face = _on_white(cards.card_face(pen, card))
        album.add("cards/", face, _CARD_DETAIL, "one card, which is in decks/ too")
        faces += [face] * card.count
    for sheet, columns, rows, count in _card_sheets(faces, back, deck):
        # Whole pixels for every card, so that no edge falls inside one.
        detail = min(_CARD_DETAIL, int(MOST_PIXELS / max(sheet.width, sheet.height)))
        use = f"Custom Deck, width {columns}, height {rows}, number {count}, back {back_file}"
        album.add("decks/", sheet, detail, use)


def _card_sheets(
    faces: list[Drawing], hidden: Drawing, deck: str
) -> Iterator[tuple[Drawing, int, int, int]]:
    for first in range(0, len(faces), _CARDS_A_SHEET):
        some = faces[first : first + _CARDS_A_SHEET]
        places = len(some) + 1
        columns = min(COLUMNS, max(2, math.ceil(math.sqrt(places * COLUMNS / ROWS))))
        rows = max(2, math.ceil(places / columns))
        body = "".join(
            moved(face.body, place % columns * cards.WIDTH, place // columns * cards.HEIGHT)
            for place, face in [*enumerate(some), (columns * rows - 1, hidden)]
        )
        sheet = Drawing(f"{deck} faces", columns * cards.WIDTH, rows * cards.HEIGHT, body)
        yield _on_white(sheet), columns, rows, len(some)
