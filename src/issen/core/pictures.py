"""A picture in a game's options, where it travels with them and so may come from a stranger.

Only PNG and JPEG are taken: neither can hold a script or fetch anything. Their stated size is
checked too, because a small file can ask a browser for a vast canvas.
"""

import base64
import io
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from issen.core.errors import nearest, quoted

MOST_BYTES = 100_000
MOST_PIXELS = 512
_MOST_TOGETHER = 600_000
_LONGEST_SYMBOL = 8

PictureText = Annotated[
    # The largest picture in base64, with room for its heading and for line breaks.
    str, StringConstraints(max_length=140_000), Field(json_schema_extra={"format": "picture"})
]
"""An option is `Annotated[PictureText, AfterValidator(gallery.checked)]`."""


class Gallery:
    """The SVG files in a game's folder, which its options may name."""

    def __init__(self, folder: Path) -> None:
        self.names = frozenset(path.name for path in folder.glob("*.svg"))

    def checked(self, picture: str) -> str:
        """An image, an emoji or a name, in its standard form. Otherwise `ValueError`."""
        picture = picture.strip()
        if _is_image(picture):
            return checked_image(picture)
        if picture.lower() in self.names:
            return picture.lower()
        if picture.lower().endswith(".svg"):
            advice = nearest(picture, sorted(self.names))
            raise ValueError(f"{quoted(picture)} is not one of the game's pictures: {advice}")
        if len(picture) > _LONGEST_SYMBOL or "." in picture:
            raise ValueError(
                f"{quoted(picture)} should be an emoji, the name of one of the game's .svg"
                " pictures, or a PNG or JPEG written as 'data:image/png;base64,…'"
            )
        return picture


def few_enough(given: object) -> object:
    """A `BeforeValidator` for a table with pictures, so that too many are never opened."""
    if _image_text(given) * 3 > _MOST_TOGETHER * 4:
        raise ValueError(f"the pictures together have more than {_MOST_TOGETHER // 1000} kB")
    return given


def _image_text(value: object) -> int:
    if isinstance(value, Mapping | list):
        return sum(map(_image_text, value.values() if isinstance(value, Mapping) else value))
    return len(value) if isinstance(value, str) and _is_image(value.lstrip()) else 0


def _is_image(picture: str) -> bool:
    return picture[:5].lower() == "data:"


@lru_cache(maxsize=64)
def checked_image(address: str) -> str:
    heading, _, text = address.partition(",")
    if heading.lower() not in ("data:image/png;base64", "data:image/jpeg;base64"):
        raise ValueError(f"a picture is a PNG or a JPEG in base64, not {quoted(heading)}")
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise ValueError("the picture is not valid base64") from None
    if len(data) > MOST_BYTES:
        raise ValueError(f"a picture has at most {MOST_BYTES // 1000} kB")
    kind, width, height = _heading(data)
    if max(width, height) > MOST_PIXELS:
        raise ValueError(f"a picture is at most {MOST_PIXELS} pixels a side, not {width}×{height}")
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _heading(data: bytes) -> tuple[str, int, int]:
    """Its kind, width and height. No pixel is decoded."""
    from PIL import Image  # most runs never meet a picture

    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as image:
            return "png" if image.format == "PNG" else "jpeg", image.width, image.height
    except Image.DecompressionBombError:
        raise ValueError(f"a picture is at most {MOST_PIXELS} pixels a side") from None
    except (OSError, ValueError):
        raise ValueError("the picture is not a PNG or a JPEG, or it is damaged") from None
