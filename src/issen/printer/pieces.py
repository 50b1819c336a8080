"""Counters, markers and screens."""

from issen.core.components.parts import Counter, Marker, Pairs
from issen.printer.lettering import caption, text, width_of
from issen.printer.pen import Livery, Pen
from issen.printer.svg import CREAM, GOLD, INK, WHITE, Drawing, disc, fold, moved, polygon, rect

COUNTER, MARKER = 20.0, 13.0
"""Their sides."""
_BLEED = 0.5
"""White around each, so that scissors may stray."""
_SCREEN_WING, _SCREEN_FRONT, _SCREEN_HEIGHT = 40.0, 110.0, 110.0


def _named(name: str, livery: Livery) -> str:
    return name if name.startswith(livery.name) else f"{livery.name} {name}"


def _ground(side: float, livery: Livery, corner: float) -> str:
    inset = _BLEED + 0.2
    across = side - 2 * inset
    return rect(
        inset,
        inset,
        across,
        across,
        livery.ground,
        rx=corner,
        stroke=livery.colour,
        stroke_width=0.4,
    )


def _emblem(pen: Pen, piece: Counter | Marker, top: float, side: float, width: float) -> str:
    """Its art or its sign, in the middle of a piece of that width."""
    livery, middle, room = (
        pen.livery(piece.seat),
        width / 2,
        width * (0.58 if isinstance(piece, Marker) or not piece.tag else 0.52),
    )
    if art := pen.picture(piece.art, middle - side / 2, top, side):
        pale = isinstance(piece, Counter) and piece.emblem
        window = rect(
            middle - side / 2, top, side, side, livery.colour if pale else CREAM, rx=side / 6
        )
        return window * (pale or livery.ink == WHITE) + art
    size = min(side * 0.8, 8.0, room / max(width_of(piece.sign, 1, True), 0.1))
    return text(piece.sign, middle, top + side / 2, max(size, 2), room, fill=livery.ink, bold=True)


def _numbers(numbers: Pairs, y: float, ink: str) -> str:
    """Each label is small, just before its value."""
    room, drawn = min((COUNTER - 2.6) / len(numbers), 7.0), []
    for index, (label, value) in enumerate(numbers):
        gap = COUNTER / 2 + (index - len(numbers) / 2 + 0.4) * room
        drawn.append(text(label, gap - 0.1, y + 0.3, 2.0, room * 0.38, anchor="end", fill=ink))
        drawn.append(
            text(value, gap + 0.1, y, 3.1, room * 0.58, anchor="start", fill=ink, bold=True)
        )
    return "".join(drawn)


def counter_face(pen: Pen, counter: Counter) -> Drawing:
    livery, middle, room = pen.livery(counter.seat), COUNTER / 2, COUNTER - 2.8
    drawn, floor = [_ground(COUNTER, livery, 1.8)], COUNTER - 1.3
    if counter.note:
        drawn.append(text(counter.note, middle, floor - 1.0, 1.9, room, fill=livery.ink))
        floor -= 2.1
    if counter.numbers:
        drawn.append(_numbers(counter.numbers[:4], floor - 1.5, livery.ink))
        floor -= 3.1
    name, height = caption(counter.name, middle, floor, 2.3, room, livery.ink)
    top = 3.7 if counter.faces else 1.4
    side = floor - height - top - 0.1
    drawn += [name, _emblem(pen, counter, top, side, COUNTER)]
    if counter.faces:
        drawn.append(
            polygon(
                [(middle, 1.1), (middle + 3, 3.1), (middle - 3, 3.1)],
                GOLD,
                stroke=INK,
                stroke_width=0.25,
            )
        )
    drawn.append(livery.emblem(2.8, 2.8, 0.95))
    if counter.tag:
        drawn.append(disc(COUNTER - 2.9, 2.9, 1.65, GOLD, stroke=INK, stroke_width=0.15))
        drawn.append(text(counter.tag, COUNTER - 2.9, 2.9, 2.4, 2.7, bold=True))
    label = _named(f"{counter.name} {counter.tag}".strip(), livery)
    return Drawing(label, COUNTER, COUNTER, "".join(drawn))


def counter_to_cut(pen: Pen, counter: Counter) -> Drawing:
    """One with a back is folded and glued, so that no printer has to match two sides of a page."""
    front = counter_face(pen, counter)
    if counter.back is None:
        return front
    back = moved(counter_face(pen, counter.back).body, COUNTER, 0)
    return Drawing(
        front.name, 2 * COUNTER, COUNTER, front.body + back + fold(COUNTER, 0, COUNTER, COUNTER)
    )


def marker_face(pen: Pen, marker: Marker) -> Drawing:
    livery, middle, room = pen.livery(marker.seat), MARKER / 2, MARKER - 2.4
    drawn = [_ground(MARKER, livery, 2.6)]
    if marker.art or marker.sign:
        name, height = caption(marker.name, middle, MARKER - 1.5, 2.0, room - 0.6, livery.ink)
        side = MARKER - 3.0 - height
        drawn += [name, _emblem(pen, marker, 1.4, side, MARKER)]
        drawn.append(livery.emblem(2.3, 2.4, 0.65))
    else:
        name, height = caption(marker.name, middle, 0, 2.5, room, livery.ink, 3)
        lowered = 0.0 if marker.seat is None else 1.0
        drawn += [moved(name, 0, middle + lowered + height / 2), livery.emblem(middle, 2.4, 0.85)]
    label = _named(f"{marker.name} {marker.sign}".strip(), livery)
    return Drawing(label, MARKER, MARKER, "".join(drawn))


def screen(pen: Pen, seat: int) -> Drawing:
    """It stands when its wings are folded back."""
    livery, width = pen.livery(seat), 2 * _SCREEN_WING + _SCREEN_FRONT
    middle, front = width / 2, _SCREEN_FRONT - 8
    drawn = [
        rect(_SCREEN_WING + 4, 4, front, _SCREEN_HEIGHT - 8, WHITE, rx=3, stroke=livery.colour),
        livery.emblem(middle, 34, 12, livery.colour),
        text(livery.name, middle, 64, 13, front - 10, bold=True, serif=True, fill=livery.colour),
        text(pen.game.title, middle, 79, 5, front - 10, serif=True),
    ]
    for x, wing in (
        (_SCREEN_WING, _SCREEN_WING / 2),
        (width - _SCREEN_WING, width - _SCREEN_WING / 2),
    ):
        drawn += [fold(x, 0, x, _SCREEN_HEIGHT), text("Fold back", wing, 100, 2.8, 30)]
        drawn += [livery.emblem(wing, y, 3, livery.colour) for y in (30, 50, 70)]
    return Drawing(f"{livery.name} screen", width, _SCREEN_HEIGHT, "".join(drawn))
