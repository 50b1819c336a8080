"""The reference, which is always one page."""

from collections.abc import Sequence

from issen.core.components.parts import Section
from issen.printer.lettering import LEADING, paragraphs, text, width_of, wrapped
from issen.printer.pen import Pen
from issen.printer.svg import CREAM, FAINT, GREY, INK, WHITE, Drawing, line, moved, rect

ACCENT = "#9c2716"
_SIZES = (4.2, 3.9, 3.6, 3.4, 3.2, 3.0, 2.8, 2.6, 2.4)
_EASY = 3.2
_TOP, _SIDE, _TITLES, _LAST_LINE = 19.0, 3.0, 27.0, 6.0


def _table(rows: Sequence[Sequence[object]], size: float, room: float) -> tuple[str, float]:
    cells = [[str(each) for each in row] for row in rows]
    wanted = [
        max(width_of(words, size, True) for words in column) + 3
        for column in zip(*cells, strict=True)
    ]
    # Narrow columns keep their width, and the rest share what is left.
    widths, left = {}, room
    for rank, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], left / (len(wanted) - rank))
        left -= widths[index]
    drawn, y = [], 0.0
    for number, row in enumerate(cells):
        x, texts, height = 0.0, [], 0.0
        for index, words in enumerate(row):
            width = widths[index] + (left / len(wanted) if len(wanted) > 2 else left * index)
            entry = (words, "") if number == 0 or index == 0 else ("", words)
            body, tall = paragraphs([entry], x + 1, y + size * 0.2, size, width - 1.5)
            texts.append(body)
            x, height = x + width, max(height, tall)
        drawn += [rect(0, y, room, height, CREAM)] * (number == 0) + texts
        y += height
        drawn.append(line(0, y, room, y, FAINT if number else INK, 0.2))
    return "".join(drawn), y + size / 2


def _section(section: Section, size: float, width: float) -> tuple[str, float]:
    left = _SIDE + _TITLES
    room = width - left - _SIDE
    body, height = paragraphs([("", words) for words in section.lines], left, 0, size, room)
    if section.table:
        table, tall = _table(section.table, size * 0.94, room)
        body, height = body + moved(table, left, height), height + tall
    pitch, titles = size * LEADING, wrapped(section.title, size, _TITLES - 3, True)
    for row, words in enumerate(titles):
        y = (row + 0.5) * pitch
        body += text(words, _SIDE, y, size, _TITLES - 2, anchor="start", bold=True, fill=ACCENT)
    height = max(height, len(titles) * pitch) + size * 0.9
    rule = line(_SIDE, height - size * 0.55, width - _SIDE, height - size * 0.55, FAINT, 0.2)
    return body + rule * (not section.table), height


def _filled(sections: Sequence[Section]) -> list[Section]:
    return [section for section in sections if section.lines or section.table[1:]]


def has_room(sections: Sequence[Section], width: float, height: float) -> bool:
    """Whether they all fit in print that is easy to read."""
    needed = sum(_section(section, _EASY, width)[1] for section in _filled(sections))
    return needed <= height - _TOP - _LAST_LINE


def reference_page(pen: Pen, sections: Sequence[Section], width: float, height: float) -> Drawing:
    sections = _filled(sections)
    room = height - _TOP - _LAST_LINE
    for size in _SIZES:
        blocks = [_section(section, size, width) for section in sections]
        if sum(tall for _, tall in blocks) <= room:
            break
    drawn = [
        rect(0, 0, width, height, WHITE),
        text(pen.game.title, _SIDE, 8, 8, width - 50, anchor="start", bold=True, serif=True),
        text("Reference", width - _SIDE, 9, 5, 40, anchor="end", serif=True, fill=ACCENT),
        line(_SIDE, 15, width - _SIDE, 15, ACCENT, 0.7),
    ]
    y, left_out = _TOP, []
    for section, (body, tall) in zip(sections, blocks, strict=True):
        if y + tall > _TOP + room:
            left_out.append(section.title.lower())
        else:
            drawn.append(moved(body, 0, y))
            y += tall
    if left_out:
        words = f"See the rulebook for what does not fit here: {', '.join(left_out)}."
        drawn.append(
            text(words, _SIDE, y + 2, 3, width - 6, anchor="start", fill=GREY, italic=True)
        )
    return Drawing("Reference", width, height, "".join(drawn))
