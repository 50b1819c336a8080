"""Mats: tracks, boxes and forms, and the markers that the tracks need."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from issen.core.components.parts import Boxes, Form, Marker, Mat, Track
from issen.printer.lettering import caption, text, width_of
from issen.printer.pen import Livery, Pen
from issen.printer.pieces import COUNTER, MARKER
from issen.printer.svg import FAINT, GREY, WHITE, Drawing, line, moved, rect, tint

WIDTH, TALLEST = 190.0, 240.0
_LEFT, _ROOM, _HEAD, _TITLE = 4.0, 182.0, 11.0, 5.5
_BOX = MARKER + 1
_IN_A_ROW = int(_ROOM // _BOX)
_MOST_BOXES = 3 * _IN_A_ROW
_FORM_ROW = 8.0

Strip = tuple[float, str]
"""A height, and what is drawn in it. A mat may be parted between any two."""


@dataclass(frozen=True)
class _Scale:
    """Boxes that one marker moves along."""

    values: range
    start: int | None
    sign: str = ""


def _scales(track: Track) -> list[_Scale]:
    if track.highest - track.lowest < _MOST_BOXES:
        return [_Scale(range(track.lowest, track.highest + 1), track.start)]
    places = [10**power for power in range(len(str(track.highest)))]
    return [
        _Scale(
            range(0, min(9 * place, track.highest) + 1, place),
            None if track.start is None else track.start // place % 10 * place,
            f"{place:,}s",
        )
        for place in reversed(places)
    ]


def track_markers(mat: Mat) -> list[Marker]:
    return [
        Marker(track.name, seat=seat, sign=scale.sign)
        for track in mat.parts
        if isinstance(track, Track)
        for seat in track.seats or [mat.seat]
        for scale in _scales(track)
    ]


def _track(track: Track, livery: Livery) -> Iterator[Strip]:
    labels = dict(enumerate(track.labels, track.lowest))
    for scale in _scales(track):
        values = scale.values
        width = min(_ROOM / min(len(values), _IN_A_ROW), 30.0 if labels else _BOX)
        for first in range(0, len(values), _IN_A_ROW):
            drawn = []
            for index, value in enumerate(values[first : first + _IN_A_ROW]):
                x, starts = _LEFT + index * width, value == scale.start
                fill = tint(livery.colour, 0.2 if starts else 0.05 * (index % 2))
                drawn.append(rect(x, 0, width, _BOX, fill, stroke=livery.colour, stroke_width=0.25))
                drawn.append(text(f"{value:,}", x + width / 2, 6.0, 5, width - 2, bold=True))
                label = "" if scale.sign else labels.get(value, "")
                drawn.append(caption(label, x + width / 2, _BOX - 0.7, 2.5, width - 1, GREY)[0])
                drawn += [text("start", x + width / 2, 1.9, 2.1, width - 2)] * starts
            if scale.sign:
                x = _LEFT + len(values) * width + 2
                drawn.append(text(scale.sign, x, _BOX / 2, 3.4, 30, anchor="start", fill=GREY))
            yield _BOX, "".join(drawn)


def _boxes(boxes: Boxes, livery: Livery) -> Iterator[Strip]:
    holds = min(boxes.holds, 24)
    across = min(holds, 4 if holds <= 12 else 8)
    in_a_row = min(int(_ROOM // (across * COUNTER + 2)), len(boxes.labels))
    width = _ROOM / in_a_row
    height = math.ceil(holds / int(width // COUNTER)) * COUNTER + 6.5
    for first in range(0, len(boxes.labels), in_a_row):
        drawn = []
        for index, label in enumerate(boxes.labels[first : first + in_a_row]):
            x, fill = _LEFT + index * width, tint(livery.colour, 0.05)
            drawn.append(rect(x, 0, width, height, fill, stroke=livery.colour, stroke_width=0.25))
            drawn.append(text(label, x + width / 2, 3, 2.9, width - 2, bold=True))
        yield height, "".join(drawn)


def _form(form: Form, livery: Livery) -> Iterator[Strip]:
    rows = [[*map(str, row), *[""] * len(form.columns)][: len(form.columns)] for row in form.rows]
    wanted = [
        max(width_of(words, 3, True) for words in column) + 4
        if any(column[1:])
        else max(30, width_of(column[0], 3, True) * 2)
        for column in zip(form.columns, *rows, strict=True)
    ][:-1]
    shrink = min(1, 0.7 * _ROOM / max(sum(wanted), 1))
    widths = [*(each * shrink for each in wanted), _ROOM - sum(wanted) * shrink]

    def strip(row: Sequence[str], height: float, heading: bool) -> Strip:
        drawn, x, fill = [], _LEFT, tint(livery.colour, 0.14) if heading else WHITE
        for words, width in zip(row, widths, strict=True):
            drawn.append(rect(x, 0, width, height, fill, stroke=FAINT, stroke_width=0.25))
            drawn.append(
                text(words, x + 1.5, height / 2, 3, width - 3, anchor="start", bold=heading)
            )
            x += width
        return height, "".join(drawn)

    yield strip(form.columns, 5.5, True)
    yield from (strip(row, _FORM_ROW, False) for row in rows)


def _strips(part: Track | Boxes | Form, livery: Livery) -> list[Strip]:
    if isinstance(part, Track):
        return list(_track(part, livery))
    return list(_boxes(part, livery) if isinstance(part, Boxes) else _form(part, livery))


def _title(part: Track | Boxes | Form) -> str:
    digits = isinstance(part, Track) and len(_scales(part)) > 1
    note = " ".join(filter(None, [part.note, "Each row has a marker: add them up." * digits]))
    words = f"{part.name} · {note}" if note else part.name
    return text(words, _LEFT, 3.2, 3.1, _ROOM, anchor="start", bold=len(part.name))


def mat_panels(pen: Pen, mat: Mat) -> list[Drawing]:
    """One, unless it is too tall for a page."""
    livery = pen.livery(mat.seat)
    panels: list[list[str]] = [[]]
    heights = [_HEAD]
    for part in mat.parts:
        strips = _strips(part, livery)
        whole = _TITLE + sum(height for height, _ in strips)
        for index, (height, body) in enumerate(strips):
            needed = whole if index == 0 and whole < TALLEST / 2 else _TITLE + height
            parted = heights[-1] + needed + _LEFT > TALLEST
            if parted:
                panels.append([])
                heights.append(_HEAD)
            if parted or index == 0:
                panels[-1].append(moved(_title(part), 0, heights[-1]))
                heights[-1] += _TITLE
            headings = strips[: parted and index > 0 and isinstance(part, Form)]
            for tall, markup in [*headings, (height, body)]:
                panels[-1].append(moved(markup, 0, heights[-1]))
                heights[-1] += tall
        heights[-1] += 1
    names = (
        [f"{mat.name}, part {n}" for n in range(1, len(panels) + 1)] if panels[1:] else [mat.name]
    )
    return [
        _framed(name, height + _LEFT - 1, "".join(panel), livery)
        for name, height, panel in zip(names, heights, panels, strict=True)
    ]


def _framed(name: str, height: float, body: str, livery: Livery) -> Drawing:
    indent = _LEFT + 5 * (livery.seat is not None)
    drawn = [
        rect(0, 0, WIDTH, height, WHITE),
        rect(1, 1, WIDTH - 2, 9, livery.ground),
        line(1, 10, WIDTH - 1, 10, livery.colour, 0.5),
        livery.emblem(_LEFT + 1.6, 5.5, 1.6),
        text(name, indent, 5.5, 5, 170, anchor="start", bold=True, serif=True, fill=livery.ink),
    ]
    return Drawing(name, WIDTH, height, "".join(drawn) + body)
