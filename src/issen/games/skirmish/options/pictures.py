"""What a unit, a terrain or a status looks like. The kit's own pictures are named without .svg."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from issen.core.editing.hints import Hint
from issen.core.errors import nearest, quoted
from issen.core.pictures import Gallery, PictureText

WEB = Path(__file__).parents[1] / "web"
GALLERIES = {folder: Gallery(WEB / folder) for folder in ("units", "terrain", "statuses")}
_MOST_INITIALS = 2
# What a designer who chooses no picture probably means by these words.
_LIKENESSES = {
    "bow": "archer bowman ranger slinger",
    "horse": "cavalry rider horseman dragoon cuirassier",
    "helmet": "knight warrior trooper",
    "musket": "infantry rifleman marksman",
    "sword": "soldier swordsman fighter",
    "spear": "spearman pikeman",
    "shield": "guard guardian",
    "cannon": "artillery gun mortar",
    "crown": "king lord",
    "flag": "general captain",
    "tower": "rook base",
    "wizard": "mage",
    "healer": "priest medic",
    "robot": "mech ai",
    "rocket": "rocketeer",
    "bird": "flier scout",
    "club": "brute giant troll ogre",
    "dagger": "goblin thief rogue assassin",
    "skull": "virus",
    "gear": "tech engineer",
    "forest": "wood woods jungle brush",
    "swamp": "reeds marsh bog",
    "water": "river lake sea",
    "town": "city village",
    "camp": "hq",
}
MEANT = {word: name for name, words in _LIKENESSES.items() for word in words.split()}


def _checked(gallery: Gallery, picture: str) -> str:
    """A letter or two may stand for a picture, but a longer word must name one."""
    word = picture.strip().lower()
    if f"{word}.svg" in gallery.names:
        return word
    if word.isascii() and word.replace("-", "").isalpha() and len(word) > _MOST_INITIALS:
        names = sorted(name.removesuffix(".svg") for name in gallery.names)
        raise ValueError(f"there is no picture {quoted(picture)}: {nearest(word, names)}")
    return gallery.checked(picture).removesuffix(".svg")


def _offered(folder: str) -> Hint:
    names = sorted(GALLERIES[folder].names)
    gallery = {name.removesuffix(".svg"): f"{folder}/{name}" for name in names}
    likenesses = {word: name for word, name in MEANT.items() if name in gallery}
    return Hint(gallery=gallery, likenesses=likenesses)


UnitPicture = Annotated[
    PictureText, AfterValidator(partial(_checked, GALLERIES["units"])), _offered("units")
]
TerrainPicture = Annotated[
    PictureText, AfterValidator(partial(_checked, GALLERIES["terrain"])), _offered("terrain")
]
StatusPicture = Annotated[
    PictureText, AfterValidator(partial(_checked, GALLERIES["statuses"])), _offered("statuses")
]
