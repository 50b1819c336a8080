"""A figurine's picture, which travels inside the options and so may come from a stranger.

Only PNG and JPEG are taken: neither can hold a script or fetch anything. Their stated size is
checked too, because a small file can ask a browser for a vast canvas.
"""

import base64
import binascii
import struct
from functools import cache
from pathlib import Path

from issen.core.errors import nearest, quoted

MOST_BYTES = 100_000
MOST_PIXELS = 512
LONGEST = 140_000
"""Characters: the largest picture in base64, with room for its heading and for line breaks."""
_LONGEST_SYMBOL = 8
_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


@cache
def bundled_art() -> frozenset[str]:
    return frozenset(path.name for path in Path(__file__).with_name("web").glob("*.svg"))


def checked(picture: str) -> str:
    """The picture in its standard form. Otherwise `ValueError` says what is wrong."""
    picture = picture.strip()
    if picture[:5].lower() == "data:":
        return _checked_image(picture)
    if picture.lower() in bundled_art():
        return picture.lower()
    if picture.lower().endswith(".svg"):
        advice = nearest(picture, sorted(bundled_art()))
        raise ValueError(f"{quoted(picture)} is not one of the game's pictures: {advice}")
    if len(picture) > _LONGEST_SYMBOL or "." in picture:
        raise ValueError(
            f"{quoted(picture)} should be an emoji, a bundled picture such as 'goro-goro.svg',"
            " or a PNG or JPEG written as 'data:image/png;base64,…'"
        )
    return picture


def _checked_image(address: str) -> str:
    heading, _, text = address.partition(",")
    if heading.lower() not in ("data:image/png;base64", "data:image/jpeg;base64"):
        raise ValueError(f"a picture is a PNG or a JPEG in base64, not {quoted(heading)}")
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise ValueError("the picture is not valid base64") from None
    if len(data) > MOST_BYTES:
        raise ValueError(f"a picture has at most {MOST_BYTES // 1000} kB")
    kind = "png" if data.startswith(_PNG_START) else "jpeg"
    try:
        width, height = struct.unpack_from(">II", data, 16) if kind == "png" else _jpeg_size(data)
    except struct.error:
        raise ValueError("the picture is not a PNG or a JPEG, or it is damaged") from None
    if not (0 < width <= MOST_PIXELS and 0 < height <= MOST_PIXELS):
        raise ValueError(f"a picture is at most {MOST_PIXELS} pixels a side, not {width}×{height}")
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _jpeg_size(data: bytes) -> tuple[int, int]:
    """Steps from segment to segment, up to the one that describes the frame."""
    at = 2
    while data.startswith(b"\xff\xd8"):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead == 0xFF and marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        # Only segments with a length may come first, or a browser might find another frame.
        if lead != 0xFF or not (marker in (0xC4, 0xDB, 0xDD) or 0xE0 <= marker <= 0xFE):
            break
        at += 2 + length
    raise struct.error
