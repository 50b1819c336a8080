"""Pictures for an author's names: files of their own, or else a few common kinds of terrain."""

import re
from base64 import b64encode
from pathlib import Path

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
# The words for each terrain, its ground, and what is drawn on that.
_TERRAIN = {
    "forest wood woods tree trees jungle": (
        "#9dbb7a",
        '<path d="M34 22 18 58h12v10h8V58h12zM66 34 50 70h12v10h8V70h12z" fill="#3f7042"/>',
    ),
    "hill hills ridge": (
        "#cdb072",
        '<path d="M14 68Q36 18 60 68zM44 74Q66 32 86 74z" fill="#a5833f" stroke="#7d6029"/>',
    ),
    "mountain mountains rock rocks cliff": (
        "#99938a",
        '<path d="M14 72 38 28l16 26 11-15 21 33z" fill="#57534e"/>'
        '<path d="m38 28-8 15 8-3 8 2z" fill="#e8e4dc"/>',
    ),
    "water river lake sea": (
        "#7fb6d4",
        '<path d="M20 40q10-9 20 0t20 0 20 0M20 62q10-9 20 0t20 0 20 0" fill="none"'
        ' stroke="#eaf6fb" stroke-width="4"/>',
    ),
    "marsh swamp bog": (
        "#9fb39a",
        '<path d="M22 56h30M37 56V34m0 22-9-16m9 16 9-16M52 72h26M65 72V54" fill="none"'
        ' stroke="#45624b" stroke-width="3"/>',
    ),
    "building buildings house town village city": (
        "#cfc3b0",
        '<path d="M30 48h40v26H30z" fill="#f3ead8" stroke="#6b5744" stroke-width="2"/>'
        '<path d="M23 49 50 25l27 24zM45 58h10v16H45z" fill="#a2482f"/>',
    ),
    "wall walls": (
        "#8c8478",
        '<path d="M0 25h100M0 50h100M0 75h100M50 0v25m0 25v25M25 25v25m50-25v25M25 75v25m50-25v25"'
        ' stroke="#554f47" stroke-width="3"/>',
    ),
}
_DRAWINGS = {word: drawing for words, drawing in _TERRAIN.items() for word in words.split()}


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


class Art:
    def __init__(self, folder: Path) -> None:
        files = sorted(path for path in folder.glob("*") if path.suffix.lower() in _SUFFIXES)
        self._files = {slug(path.stem): path.name for path in files}

    def own(self, name: str, seat: int | None = None) -> str | None:
        """`Heavy tank` is heavy-tank-0.png for seat 0, or else heavy-tank.png."""
        return self._files.get(f"{slug(name)}-{seat}") or self._files.get(slug(name))

    def is_for_one_seat(self, name: str, seat: int | None) -> bool:
        return f"{slug(name)}-{seat}" in self._files


def terrain_picture(name: str) -> str | None:
    """By the last word, so that `dark forest` is a forest."""
    if (drawing := _DRAWINGS.get(slug(name).rpartition("-")[2])) is None:
        return None
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path d="M0 0h100v100H0z" fill="{drawing[0]}"/>{drawing[1]}</svg>'
    )
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
