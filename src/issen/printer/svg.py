"""The few shapes that everything is drawn with. Lengths are millimetres."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

INK, GREY, FAINT, CREAM, WHITE, GOLD = "#1d1a16", "#5c574f", "#b9b3a7", "#f8f2e2", "#fff", "#f3c95c"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Drawing:
    """One component, with its top left corner at 0."""

    name: str
    width: float
    height: float
    body: str


def plain(text: str) -> str:
    return escape(_NOT_IN_XML.sub("", text))


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def tag(name: str, body: str = "", /, **attributes: object) -> str:
    """`stroke_width` is `stroke-width`, and None is left out. The body must be markup already."""
    written = "".join(
        f' {key.replace("_", "-")}="{number(v) if isinstance(v, float) else plain(str(v))}"'
        for key, v in attributes.items()
        if v is not None
    )
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def line(
    x: float, y: float, to_x: float, to_y: float, colour: str, width: float, **more: object
) -> str:
    return tag("line", x1=x, y1=y, x2=to_x, y2=to_y, stroke=colour, stroke_width=width, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def polygon(corners: Iterable[tuple[float, float]], fill: str, **more: object) -> str:
    points = " ".join(f"{number(x)},{number(y)}" for x, y in corners)
    return tag("polygon", points=points, fill=fill, **more)


def moved(body: str, x: float, y: float, **more: object) -> str:
    return tag("g", body, transform=f"translate({number(x)} {number(y)})", **more)


def fold(x: float, y: float, to_x: float, to_y: float) -> str:
    return line(x, y, to_x, to_y, GREY, 0.2, stroke_dasharray="1.2 0.8")


def tint(colour: str, strength: float) -> str:
    """Mixed with white, since a printer may flatten what is see-through."""
    channels = (round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:]))
    return "#" + bytes(channels).hex()
