"""A whole set as HTML: sheets that are drawn to the millimetre, and then the rulebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import Any

from issen.core.components.parts import Components, Section
from issen.core.errors import BadOptions, counted
from issen.core.game import Game
from issen.core.rulebook import rulebook_html
from issen.printer.cards import card_face
from issen.printer.cover import cover
from issen.printer.lettering import SANS, text
from issen.printer.mats import mat_panels
from issen.printer.paper import FOOT, MARGIN, Paper, Sheet, packed
from issen.printer.pen import Pen
from issen.printer.pieces import counter_to_cut, marker_face, screen
from issen.printer.reference import has_room, reference_page
from issen.printer.stock import stock_of
from issen.printer.svg import GREY, INK, WHITE, Drawing, number, plain, rect, tag
from issen.printer.tiles import board_sheets, tiling_of

MOST_SHEETS = 80
"""Before the rulebook."""
RULER = 50
_HANDLING = "With the printed parts"
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


@dataclass(frozen=True)
class PrintSet:
    title: str
    sheets: list[Sheet]
    style: str
    html: str

    def page(self) -> str:
        """A file that stands alone, runs nothing and fetches nothing."""
        return (
            '<!doctype html><html lang="en"><meta charset="utf-8">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{plain(self.title)}</title><style>body{{margin:0}}{self.style}</style>"
            f"{self.html}</html>"
        )


def full_title(game: Game[Any], variant: str) -> str:
    return f"{game.title}: {variant}" if variant and variant != game.title else game.title


def print_set(game: Game[Any], paper: Paper, variant: str = "") -> PrintSet:
    """`variant` is the name of these options, if they have one."""
    stock, title = stock_of(game), full_title(game, variant)
    pen, variant = Pen(game, stock), variant * (variant != game.title)
    groups = _to_cut(pen, stock)
    sections, handling = [*stock.reference, Section(_HANDLING, stock.handling)], stock.handling
    roomy = has_room(sections, paper.width, paper.height)
    reference = reference_page(
        pen, sections if roomy else stock.reference, paper.width, paper.height
    )
    sheets = [
        Sheet(["Cover"]),
        Sheet(["Reference"], reference.body),
        *(board_sheets(pen, stock.board, paper) if stock.board else []),
        *packed(groups.items(), paper),
    ]
    if len(sheets) > MOST_SHEETS:
        raise BadOptions(
            f"these options need {len(sheets)} pages, and a set has at most {MOST_SHEETS}"
        )
    contents, steps = _contents(sheets, groups), _steps(stock, paper)
    sheets[0].ground = cover(pen, variant, contents, stock, steps, paper)
    pages = "".join(_page(sheet, page, title, paper) for page, sheet in enumerate(sheets, 1))
    shared = tag("svg", pen.definitions(pages), width=0, height=0, aria_hidden="true")
    body = shared + pages + _rulebook(pen, variant, () if roomy else handling)
    return PrintSet(title, sheets, _style(paper), f'<div class="print-set">{body}</div>')


def _to_cut(pen: Pen, stock: Components) -> dict[str, list[Drawing]]:
    # Those that fold are twice as wide, so they go together and the cuts stay straight.
    counters = sorted(stock.counters, key=lambda counter: counter.back is not None)
    return {
        "Cards": [face for each in stock.cards for face in [card_face(pen, each)] * each.count],
        "Counters": [
            face for each in counters for face in [counter_to_cut(pen, each)] * each.count
        ],
        "Markers": [
            face for each in stock.markers for face in [marker_face(pen, each)] * each.count
        ],
        "Mats": [panel for mat in stock.mats for panel in mat_panels(pen, mat)],
        "Screens": [screen(pen, seat) for seat in range(pen.game.seats) if stock.screens],
    }


def _contents(sheets: list[Sheet], groups: dict[str, list[Drawing]]) -> list[tuple[str, str]]:
    def pages(title: str) -> str:
        found = [n for n, s in enumerate(sheets, 1) if any(t.startswith(title) for t in s.titles)]
        if found[1:] and found[-1] - found[0] == len(found) - 1:
            return f"pages {found[0]}–{found[-1]}"
        return f"page{'s' * (len(found) > 1)} {', '.join(map(str, found))}" if found else ""

    things = [("A reference page", pages("Reference")), ("The board", pages("Board"))]
    things += [
        (counted(len(drawings), title.lower().removesuffix("s")), pages(title))
        for title, drawings in groups.items()
    ]
    return [*(each for each in things if each[1]), ("The rulebook", f"from page {len(sheets) + 1}")]


def _steps(stock: Components, paper: Paper) -> list[str]:
    steps = [
        f"Print on one side of {paper.name} paper, at actual size (100%). The bar at the foot of"
        f" this page should be {RULER} mm long. Black and white will do.",
        "Use thin card, or glue the pages to some. Cut along the thin grey lines.",
    ]
    if stock.board and (tiling := tiling_of(stock.board, paper)).columns * tiling.rows > 1:
        steps.append(
            f"The board has {tiling.rows * tiling.columns} parts, lettered by row, with"
            " A1 at the top left. Cut each out with its grey flaps, and glue it over its"
            " neighbour's flap so that the round marks meet."
        )
    if any(counter.back for counter in stock.counters):
        steps.append("A double counter has two sides. Fold it on the dashed line, and glue it.")
    return steps + ["Fold each screen's wings back, so that it stands."] * stock.screens


def _page(sheet: Sheet, page: int, title: str, paper: Paper) -> str:
    y, left, what = paper.height + FOOT - 2, paper.width - RULER - 0.5, ", ".join(sheet.titles)
    foot = [
        text(f"{page} · {what} · {title}", 0.5, y, 2.8, left - 18, anchor="start", fill=GREY),
        text(f"{RULER} mm", left - 1.5, y, 2.8, 14, anchor="end", fill=GREY),
        rect(left, y - 0.9, RULER, 1.8, INK),
        *(rect(left + x, y - 0.7, 10, 1.4, WHITE) for x in (10, 30)),
    ]
    drawing = tag(
        "svg",
        sheet.body() + "".join(foot),
        viewBox=f"0 0 {number(paper.width)} {number(paper.height + FOOT)}",
        font_family=SANS,
        role="img",
        aria_label=f"Page {page}: {what}",
    )
    return f'<section class="sheet">{drawing}</section>'


def _rulebook(pen: Pen, variant: str, handling: Sequence[str]) -> str:
    game = pen.game
    html = rulebook_html(game.id, game.printed_rulebook())
    html = re.sub(r'(?<=<img src=")[^"]*', lambda found: pen.address(unescape(found[0])), html)
    html = re.sub(r"<h1>.*?</h1>|</?a\b[^>]*>", "", html)
    # A diagram may depend on colour, and its words do not.
    html = re.sub(r'<img [^>]*alt="([^"]+)"[^>]*>', r'<span class="figure">\g<0>\1</span>', html)
    # Most rulebooks open by crediting the designer, at more length.
    credit = game.credit * (plain(game.credit) not in html)
    about = "".join(tag("p", plain(words)) for words in (variant, credit) if words)
    notes = "".join(tag("li", plain(note)) for note in handling)
    paper = f"<h2>{_HANDLING}</h2><ul>{notes}</ul>" * bool(notes)
    return (
        f'<article class="rules"><header><h1>{plain(game.title)}</h1>{about}</header>'
        f'<div class="columns">{html}{paper}</div></article>'
    )


def _style(paper: Paper) -> str:
    width, height = map(number, paper.size)
    return (
        f"@page {{ size: {width}mm {height}mm; margin: {MARGIN:g}mm }}"
        f".print-set {{ --paper: {width}mm; --sheet: {number(paper.width)}mm }}"
    ) + Path(__file__).with_name("print.css").read_text(encoding="utf-8")
