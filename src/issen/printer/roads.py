"""The lines between the places of a map."""

from collections.abc import Sequence

from issen.core.components.parts import Road
from issen.printer.lettering import text
from issen.printer.svg import GREY, INK, WHITE, disc, number, tag

_WATER, _EARTH = "#2f6f9f", "#d9b877"
_BENDS = [side * bend for bend in (15, 30, 45, 60) for side in (1, -1)]
"""How far its middle may swing aside."""
_STEPS = [step / 32 for step in range(1, 32)]


def bend_around(
    start: complex, end: complex, places: Sequence[complex], size: complex, board: complex
) -> complex | None:
    """How far the middle must move to pass every other place, which it would seem to serve.

    None if there is no way round.
    """
    reach = abs(end - start) / 2 + max(_BENDS) + abs(size)
    near = [at for at in places if at not in (start, end) and abs(at - (start + end) / 2) < reach]
    aside = (end - start) * 1j / (abs(end - start) or 1)

    def is_clear(at: complex) -> bool:
        return (0 < at.real < board.real and 0 < at.imag < board.imag) and all(
            abs(at.real - other.real) > size.real / 2 + 1
            or abs(at.imag - other.imag) > size.imag / 2 + 1
            for other in near
        )

    for bend in (aside * each for each in (0, *_BENDS)):
        if all(is_clear(start + (end - start) * t + 4 * t * (1 - t) * bend) for t in _STEPS):
            return bend
    return None


def road_line(road: Road, start: complex, end: complex, bend: complex) -> str:
    points = (start, (start + end) / 2 + 2 * bend, end)
    course = "M{} Q{} {}".format(*(f"{number(at.real)},{number(at.imag)}" for at in points))

    def stroke(colour: str, width: float, dashes: str | None = None) -> str:
        return tag(
            "path",
            d=course,
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dashes,
        )

    if road.line == "dashed":
        return stroke(_WATER, 1.3, "3.2 1.6")
    if road.line == "barred":
        return stroke(GREY, 2.6, "0.35 1.9")
    return stroke(INK, 2.0) + stroke(_EARTH, 1.2)


def road_sign(road: Road, at: complex) -> str:
    if not road.label:
        return ""
    ring = disc(at.real, at.imag, 2.7, WHITE, stroke=INK, stroke_width=0.3)
    return ring + text(road.label, at.real, at.imag, 3.2, 4.4, bold=True)
