"""What a unit, a terrain or a status looks like. The kit's own pictures are named without .svg."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from issen.core.pictures import Gallery, PictureText

_WEB = Path(__file__).parents[1] / "web"


def _checked(gallery: Gallery, picture: str) -> str:
    named = picture.strip().lower() + ".svg"
    return gallery.checked(named if named in gallery.names else picture).removesuffix(".svg")


UnitPicture = Annotated[PictureText, AfterValidator(partial(_checked, Gallery(_WEB / "units")))]
TerrainPicture = Annotated[
    PictureText, AfterValidator(partial(_checked, Gallery(_WEB / "terrain")))
]
StatusPicture = Annotated[
    PictureText, AfterValidator(partial(_checked, Gallery(_WEB / "statuses")))
]
