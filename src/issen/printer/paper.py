"""Sheets of paper, and small components packed on them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from issen.core.errors import BadOptions, nearest, quoted
from issen.printer.lettering import text
from issen.printer.svg import GREY, Drawing, moved, rect

MARGIN = 8.0
"""Home printers cannot reach the edge."""
FOOT = 8.0
_SLACK = 0.6
"""A browser rounds lengths, and would put a sheet that exactly fills a page on two."""
_HEADING, _GAP, _MOST_INDENT = 6.0, 2.0, 7.0


@dataclass(frozen=True)
class Paper:
    id: str
    name: str
    size: tuple[float, float]

    @property
    def width(self) -> float:
        return self.size[0] - 2 * MARGIN - _SLACK

    @property
    def height(self) -> float:
        """Above the foot."""
        return self.size[1] - 2 * MARGIN - _SLACK - FOOT


PAPERS = {
    "a4": Paper("a4", "A4", (210, 297)),
    "letter": Paper("letter", "US Letter", (215.9, 279.4)),
}


def paper_named(name: str) -> Paper:
    key = name.strip().lower().removeprefix("us").strip(" -_")
    if key not in PAPERS:
        raise BadOptions(f"unknown paper {quoted(name)}: {nearest(name, PAPERS)}")
    return PAPERS[key]


@dataclass(frozen=True)
class Placed:
    drawing: Drawing
    x: float
    y: float


@dataclass
class Sheet:
    titles: list[str]
    ground: str = ""
    """All that is not a piece to cut out."""
    pieces: list[Placed] = field(default_factory=list)

    def top_for(self, title: str) -> float:
        """Where the next row of that group would lie."""
        if not self.pieces:
            return _HEADING
        bottom = self.pieces[-1].y + self.pieces[-1].drawing.height
        return bottom if self.titles[-1] == title else bottom + _GAP + _HEADING

    def add_row(self, title: str, row: list[Drawing], x: float) -> None:
        y = self.top_for(title)
        if self.titles[-1:] != [title]:
            self.titles.append(title)
            self.ground += text(title, x, y - _HEADING / 2, 3.4, 150, anchor="start", bold=True)
        for drawing in row:
            self.pieces.append(Placed(drawing, x, y))
            x += drawing.width

    def body(self) -> str:
        pieces = (
            moved(each.drawing.body, each.x, each.y, data_piece=each.drawing.name)
            for each in self.pieces
        )
        cuts = (cut_line(p.x, p.y, p.drawing.width, p.drawing.height) for p in self.pieces)
        return self.ground + "".join(pieces) + "".join(cuts)


def cut_line(x: float, y: float, width: float, height: float) -> str:
    return rect(x, y, width, height, "none", stroke=GREY, stroke_width=0.15)


def packed(groups: Iterable[tuple[str, list[Drawing]]], paper: Paper) -> list[Sheet]:
    """In rows, with edges shared, so that one straight cut serves a whole row."""
    sheets: list[Sheet] = []
    for title, drawings in groups:
        rows = _rows(drawings, paper.width - 1)
        widest = max((sum(each.width for each in row) for row in rows), default=0)
        for row in rows:
            # Something as large as a mat may fill a gap on an earlier page.
            open_sheets = sheets if row[0].width > paper.width / 2 else sheets[-1:]
            fits = (s for s in open_sheets if s.top_for(title) + row[0].height <= paper.height)
            if (sheet := next(fits, None)) is None:
                sheets.append(sheet := Sheet([]))
            sheet.add_row(title, row, min((paper.width - widest) / 2, _MOST_INDENT))
    return sheets


def _rows(drawings: list[Drawing], room: float) -> list[list[Drawing]]:
    rows: list[list[Drawing]] = []
    for drawing in drawings:
        alike = rows and rows[-1][0].width == drawing.width
        if not alike or (len(rows[-1]) + 1) * drawing.width > room:
            rows.append([])
        rows[-1].append(drawing)
    return rows
