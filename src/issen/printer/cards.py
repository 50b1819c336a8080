"""Cards, of the size that poker sleeves take."""

from issen.core.components.parts import Card, Pairs
from issen.printer.lettering import caption, paragraphs, text
from issen.printer.pen import Pen
from issen.printer.svg import CREAM, GOLD, GREY, INK, WHITE, Drawing, line, rect, tint

WIDTH, HEIGHT = 63.0, 88.0
_LEFT, _ROOM, _FOOT = 5.0, 53.0, 80.5
_FITS = [(40, 3.2), (34, 3.0), (28, 2.9), (23, 2.7), (18, 2.5), (13, 2.3), (13, 2.1), (0, 2.1)]
"""Heights of the picture with sizes of text, the most handsome first."""
_OVERFLOW = "The rulebook has the rest."


def _numbers(numbers: Pairs, top: float, colour: str) -> str:
    room, drawn = _ROOM / len(numbers), []
    for index, (label, value) in enumerate(numbers):
        x = _LEFT + (index + 0.5) * room
        drawn += [line(x - room / 2, top + 1, x - room / 2, top + 8, colour, 0.15)] * (index > 0)
        drawn.append(text(value, x, top + 3.2, 5.0, room - 1, bold=True))
        drawn.append(text(label, x, top + 7.2, 2.2, room - 1, fill=GREY))
    return "".join(drawn) + line(_LEFT, top + 9.4, _LEFT + _ROOM, top + 9.4, colour, 0.25)


def card_face(pen: Pen, card: Card) -> Drawing:
    livery, middle = pen.livery(card.seat), WIDTH / 2
    band = 12.5 if card.subtitle else 10.0
    drawn = [
        rect(2, 2, WIDTH - 4, HEIGHT - 4, WHITE, rx=2.5),
        rect(2, 2, WIDTH - 4, band, livery.ground, rx=2.5),
        rect(2, 6, WIDTH - 4, band - 4, livery.ground),
        text(card.name, middle, 7.0, 4.8, _ROOM, fill=livery.ink, bold=True, serif=True),
        text(card.subtitle, middle, 11.7, 2.5, _ROOM, fill=livery.ink),
    ]
    top, rows = 2 + band, [card.numbers[at : at + 4] for at in range(0, len(card.numbers[:8]), 4)]
    spare = _FOOT - top - 10 * len(rows) - 1.5
    for art, size in _FITS:
        art *= bool(card.art or card.sign)
        if (needed := paragraphs(card.lines, 0, 0, size, _ROOM, most=0)[1]) <= spare - art:
            break
    if art:
        drawn.append(rect(2, top, WIDTH - 4, art, tint(livery.colour, 0.06)))
        drawn.append(
            pen.picture(card.art, middle - art / 2 + 1, top + 1, art - 2)
            or text(card.sign, middle, top + art / 2, art * 0.6, _ROOM, bold=True, serif=True)
        )
    top += art
    for row in rows:
        drawn.append(_numbers(row, top, livery.colour))
        top += 10
    top, spare = top + 1.5, spare - art
    overflows = needed > spare
    drawn.append(paragraphs(card.lines, _LEFT, top, size, _ROOM, most=spare - 3 * overflows)[0])
    last = _OVERFLOW if overflows else card.flavour
    height = paragraphs([("", last)], 0, 0, 2.3, _ROOM, most=0)[1]
    if overflows or needed + height <= spare:
        y = _FOOT - height + 1
        drawn.append(paragraphs([("", last)], _LEFT, y, 2.3, _ROOM, fill=GREY, italic=True)[0])
    drawn += [
        livery.emblem(_LEFT + 1, 83.2, 0.95, livery.colour),
        text(livery.name, _LEFT + 3, 83.2, 2.2, 24, anchor="start", bold=True),
        text(card.deck, _LEFT + _ROOM, 83.2, 2.2, 24, anchor="end", fill=GREY),
        rect(2, 2, WIDTH - 4, HEIGHT - 4, "none", rx=2.5, stroke=livery.colour, stroke_width=0.6),
    ]
    return Drawing(card.name, WIDTH, HEIGHT, "".join(drawn))


def card_back(pen: Pen, deck: str) -> Drawing:
    drawn = [
        rect(0, 0, WIDTH, HEIGHT, INK),
        rect(4, 4, WIDTH - 8, HEIGHT - 8, "none", rx=2.5, stroke=GOLD, stroke_width=0.6),
        caption(pen.game.title, WIDTH / 2, 43, 6.5, _ROOM - 4, CREAM, 3)[0],
        line(22, 47, WIDTH - 22, 47, GOLD, 0.4),
        text(deck, WIDTH / 2, 53, 4.5, _ROOM - 4, fill=GOLD, serif=True),
    ]
    return Drawing(f"{deck} back", WIDTH, HEIGHT, "".join(drawn))
