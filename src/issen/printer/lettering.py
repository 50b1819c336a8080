"""Text that keeps to its room.

Widths are those of Arial and its twins. The reader's fonts may be wider, so a line that nearly
fills its room is told its length, and the browser then sets it to exactly that.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from issen.printer.svg import INK, plain, tag

SANS = "Arial, Helvetica, 'Liberation Sans', Roboto, sans-serif"
SERIF = "Georgia, 'Noto Serif', 'Liberation Serif', serif"
LEADING = 1.25

_EMS = {
    letter: ems
    for letters, ems in [
        ("ijl'’|", 0.22),
        (" .,:;!/[]ftI·", 0.28),
        ('r-()"“”*', 0.34),
        ("cksvxyzJ", 0.5),
        ("FTZ+−×=<>", 0.6),
        ("ABEKPSVXY&", 0.67),
        ("CDHNRUw", 0.72),
        ("GOQ♥♜", 0.78),
        ("Mm%★", 0.85),
        ("W@—…→", 1.0),
    ]
    for letter in letters
}
_BOLDER, _NEARLY_FULL, _SMALLEST = 1.08, 0.75, 0.62
# Kanji and kana may part anywhere, though not before their full stop or comma.
_WORD = re.compile(r"[\u2e80-\ud7af][、。」）]?\s*|[^\s\u2e80-\ud7af]+\s*")


@lru_cache(maxsize=4096)
def _ems(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    if unicodedata.category(character) == "So":
        return 1.2
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.7 if character.isupper() else 0.56


def width_of(words: str, size: float, bold: bool = False) -> float:
    return sum(map(_ems, words)) * size * (_BOLDER if bold else 1)


def _cut(words: str, size: float, room: float, bold: bool = False) -> str:
    """As much of its beginning as fits, and at least a character."""
    used = 0.0
    for index, character in enumerate(words):
        used += width_of(character, size, bold)
        if used > room:
            return words[: max(index, 1)]
    return words


def text(
    words: object,
    x: float,
    y: float,
    size: float,
    room: float,
    *,
    anchor: str = "middle",
    fill: str = INK,
    bold: bool | int = False,
    serif: bool = False,
    italic: bool = False,
) -> str:
    """One line, centred on `y`. It shrinks to fit. `bold` may be a number of first characters."""
    said = " ".join(str(words).split())
    if not said:
        return ""
    heavy = len(said) if bold is True else int(bold)
    wide = width_of(said[:heavy], size, True) + width_of(said[heavy:], size)
    if wide * _SMALLEST > room:
        size *= _SMALLEST
        said, wide = _cut(said, size, room - size, heavy > 0).rstrip() + "…", room
    elif wide > room:
        size, wide = size * room / wide, room
    partly = 0 < heavy < len(said)
    body = tag("tspan", plain(said[:heavy]), font_weight=700) + plain(said[heavy:])
    pinned = wide > _NEARLY_FULL * room
    return tag(
        "text",
        body if partly else plain(said),
        x=x,
        y=y + 0.35 * size,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        font_weight=700 if heavy and not partly else None,
        font_family=SERIF if serif else None,
        font_style="italic" if italic else None,
        textLength=wide if pinned else None,
        lengthAdjust="spacingAndGlyphs" if pinned else None,
    )


def wrapped(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    lines, used = [""], 0.0
    for word in _WORD.findall(" ".join(words.split())):
        if lines[-1] and used + width_of(word.rstrip(), size, bold) > room:
            lines.append("")
            used = 0
        while len(part := _cut(word, size, room, bold)) < len(word.rstrip()):
            lines[-1:], word = [part, ""], word[len(part) :]
        lines[-1] += word
        used += width_of(word, size, bold)
    return [line.rstrip() for line in lines if line]


def caption(
    words: str, x: float, y: float, size: float, room: float, fill: str, most_lines: int = 2
) -> tuple[str, float]:
    """Bold and centred, with its foot at `y`, in as few lines as stay readable. And its height."""
    longest = max((width_of(word, size, True) for word in _WORD.findall(words)), default=0)
    lines = [words] if words else []
    if width_of(words, size, True) * 0.85 > room:
        size *= max(0.7, min(0.88, room / longest))
        lines = wrapped(words, size, max(room, longest * 0.7) + 0.01, True)
        lines[most_lines - 1 :] = filter(None, [" ".join(lines[most_lines - 1 :])])
    height = len(lines) * size * 1.08
    return "".join(
        text(line, x, y - height + (row + 0.5) * size * 1.08, size, room, fill=fill, bold=True)
        for row, line in enumerate(lines)
    ), height


def paragraphs(
    entries: Sequence[tuple[str, str]],
    x: float,
    y: float,
    size: float,
    room: float,
    *,
    most: float = float("inf"),
    fill: str = INK,
    italic: bool = False,
) -> tuple[str, float]:
    """Each has words in bold, and then the rest. Gives the height of all, but draws only `most`."""
    drawn, height, pitch = [], 0.0, size * LEADING
    for lead, rest in entries:
        heavy = len(lead)
        for line in wrapped(f"{lead} {rest}", size, room * (0.96 if lead else 1)):
            if height + pitch <= most:
                middle, bold = y + height + pitch / 2, max(heavy, 0)
                drawn.append(
                    text(
                        line,
                        x,
                        middle,
                        size,
                        room,
                        anchor="start",
                        bold=bold,
                        fill=fill,
                        italic=italic,
                    )
                )
            heavy, height = heavy - len(line) - 1, height + pitch
        height += size * 0.35
    return "".join(drawn), height
