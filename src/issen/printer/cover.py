"""The first page: what the set holds, and how to make it up."""

from collections.abc import Sequence

from issen.core.components.parts import Components, Space
from issen.printer.boards import board_face, footprints, least_scale
from issen.printer.lettering import paragraphs, text
from issen.printer.paper import Paper
from issen.printer.pen import Pen
from issen.printer.pieces import COUNTER, counter_face
from issen.printer.reference import ACCENT
from issen.printer.svg import FAINT, GREY, line, moved, tag

_SIDE, _ART_HEIGHT, _GUTTER = 12.0, 95.0, 10.0


def _heading(words: str, x: float, y: float, room: float) -> str:
    title = text(words, x, y, 4.6, room, anchor="start", bold=True, serif=True, fill=ACCENT)
    return title + line(x, y + 4, x + room, y + 4, ACCENT, 0.4)


def _art(pen: Pen, stock: Components, room: float) -> str:
    """The game's own cover, unless these options make another game. Else its opening position."""
    if pen.game.variants_are_alike and (address := pen.address("cover.svg")):
        return tag("image", href=address, width=room, height=_ART_HEIGHT)
    if stock.board is None:
        return ""
    spaces, least = stock.board.spaces, least_scale(stock.board)
    board = board_face(pen, stock.board, least)
    armies = "".join(
        moved(counter_face(pen, start).body, at.real - COUNTER / 2, at.imag - COUNTER / 2)
        for cell, at in zip(
            stock.board.layout["cells"], footprints(stock.board, least)[0], strict=True
        )
        if (start := spaces.get(cell["id"], Space()).start)
    )
    scale = min(room / board.width, _ART_HEIGHT / board.height)
    place = (room - board.width * scale) / 2, (_ART_HEIGHT - board.height * scale) / 2
    return moved(tag("g", board.body + armies, transform=f"scale({scale:.4f})"), *place)


def cover(
    pen: Pen,
    variant: str,
    contents: Sequence[tuple[str, str]],
    stock: Components,
    steps: Sequence[str],
    paper: Paper,
) -> str:
    """`contents` are things, each with its pages."""
    game, middle, room = pen.game, paper.width / 2, paper.width - 2 * _SIDE
    art = _art(pen, stock, room)
    drawn, y = [moved(art, _SIDE, 4)], 8 + _ART_HEIGHT if art else 30.0
    drawn.append(text(game.title, middle, y + 12, 13, room, bold=True, serif=True))
    y += 24
    for words, size, colour in ((variant, 5.5, ACCENT), (game.credit, 3.8, GREY)):
        drawn.append(text(words, middle, y, size, room, serif=True, fill=colour))
        y += size * 1.5 * bool(words)
    blurb, tall = paragraphs([("", game.blurb)], _SIDE, y, 3.6, room, most=20, italic=True)
    drawn.append(blurb if tall > 7 else text(game.blurb, middle, y + 2, 3.6, room, italic=True))
    top, column = y + min(tall, 20) + 8, (room - _GUTTER) / 2
    drawn.append(_heading("In this set", _SIDE, top, column))
    y = top + 8
    for thing, pages in contents:
        drawn.append(text(thing, _SIDE, y, 3.4, column - 27, anchor="start"))
        drawn.append(text(pages, _SIDE + column, y, 3.4, 26, anchor="end", fill=GREY))
        drawn.append(line(_SIDE, y + 3, _SIDE + column, y + 3, FAINT, 0.15))
        y += 6
    wanted = [("", ", ".join(["scissors", "glue", *stock.needs]).capitalize() + ".")]
    drawn.append(_heading("You also need", _SIDE, y + 5, column))
    drawn.append(paragraphs(wanted, _SIDE, y + 11, 3.4, column, most=paper.height - y - 11)[0])
    right = _SIDE + column + _GUTTER
    numbered = [(f"{number}.", step) for number, step in enumerate(steps, 1)]
    drawn.append(_heading("To make it", right, top, column))
    drawn.append(paragraphs(numbered, right, top + 6, 3.4, column)[0])
    return "".join(drawn)
