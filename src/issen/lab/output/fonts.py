"""Fonts for the picture, whose names may be in any script."""

import logging
from importlib.util import find_spec
from pathlib import Path

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

_USUAL = "DejaVu Sans"


def fonts_for(text: str) -> tuple[list[str], set[str]]:
    """The families to try in turn, and the letters of the text that none of them has."""
    manager = font_manager.fontManager
    families, lacking = [_USUAL], _lacking(manager.findfont(_USUAL), set(text))
    if lacking:
        logging.getLogger(font_manager.__name__).setLevel(logging.ERROR)  # it has no bold
        # Importing that package would change every figure in this process.
        package = Path(getattr(find_spec("matplotlib_fontja"), "origin", "")).parent
        for path in package.glob("fonts/*.ttf"):
            manager.addfont(path)
    # The newest entry is that Japanese font, and the others are the machine's own.
    for font in reversed(manager.ttflist):
        if not lacking:
            break
        if font.style == "normal" and "Last Resort" not in font.name:
            left = _lacking(font.fname, lacking)
            families += [font.name] if left != lacking else []
            lacking = left
    return families, lacking


def _lacking(path: str, letters: set[str]) -> set[str]:
    try:
        font = FT2Font(path)
    except (OSError, RuntimeError):  # the list of fonts is cached, and may be out of date
        return letters
    return {letter for letter in letters if not font.get_char_index(ord(letter))}
