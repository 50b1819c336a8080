"""Variant files: TOML that names a game, and then changes its options."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import Field

from issen.core.errors import BadOptions, quoted
from issen.core.files import toml
from issen.core.files.text import decode, read_limited
from issen.core.options import Options, option_key, validate

FORMAT = 1
MOST_BYTES = 1_000_000
LONGEST_CREDIT = 200

# What a shell leaves of `["yari","uma"]`.
_BARE_LIST = re.compile(r"\[[\w ,-]+\]")


class About(Options):
    name: str = Field("", max_length=100)
    notes: str = Field("", max_length=2000)
    based_on: str = Field("", max_length=LONGEST_CREDIT)


@dataclass(frozen=True)
class Variant:
    game: str
    """An id, `id:preset` to start from a bundled variant, or the path of a Python file."""
    options: dict[str, Any] = field(default_factory=dict)
    """Changes, as `core.merging` reads them."""
    name: str = ""
    notes: str = ""
    based_on: str = ""
    """The game that this is a copy of, and its designer."""

    def dumps(self) -> str:
        """`[about]` comes last, since a line added under it is read as an option of the game."""
        about = {key: text for key in About.model_fields if (text := getattr(self, key))}
        table = {"format": FORMAT, "game": self.game, **self.options}
        return tomli_w.dumps(table | ({"about": about} if about else {}))

    @staticmethod
    def loads(data: bytes | str) -> "Variant":
        """Reads the file's form. Whether the options suit the game is for the game to say."""
        if len(data) > MOST_BYTES:
            raise BadOptions("larger than the limit of 1 MB")
        table = toml.parse(data if isinstance(data, str) else decode(data, BadOptions))
        heading = {
            option_key(key): table.pop(key)
            for key in list(table)
            if option_key(key) in ("format", "game", "about")
        }
        if str(heading.get("format", FORMAT)).strip() != str(FORMAT):
            raise BadOptions(f"format: this Issen reads {FORMAT}, not {quoted(heading['format'])}")
        game = heading.get("game")
        if not isinstance(game, str):
            raise BadOptions('game: the file must name its game first, as in game = "kantan"')
        if re.search(r"[\b\t\n\f\r]", game.strip(" ")) and game.lower().endswith(".py"):
            raise BadOptions(f"game: {quoted(game)} is no path: {toml.BACKSLASH_ADVICE}")
        try:
            about = validate(About, _without_strays(heading.get("about", {}), table))
        except BadOptions as error:
            raise BadOptions(f"about: {error}") from None
        return Variant(game.strip(), table, **{key: text.strip() for key, text in about})

    @staticmethod
    def read(path: Path) -> "Variant":
        data = read_limited(path, MOST_BYTES, BadOptions)
        try:
            return Variant.loads(data)
        except BadOptions as error:
            raise BadOptions(f"{path}: {error}") from None


def _without_strays(about: Any, options: dict[str, Any]) -> Any:
    """A line added to a file that ends in `[about]` was meant as an option, and moves there."""
    if not isinstance(about, dict):
        return about
    for key in list(about):
        if not get_close_matches(option_key(key[:100]), About.model_fields, cutoff=0.75):
            options[key] = _laid_over(options.get(key), about.pop(key))
    return about


def _laid_over(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _laid_over(old.get(key), value) for key, value in new.items()}
    return new


def parse_setting(setting: str) -> tuple[list[str], Any]:
    """`pieces.veteran.health=200` as a path of keys and a value: TOML, or else plain text."""
    key, equals, text = setting.partition("=")
    if not equals or not key.strip():
        raise BadOptions(f"{quoted(setting)} should read key=value")
    if key.count(".") > toml.DEEPEST:
        raise BadOptions(f"{quoted(key)} is nested over {toml.DEEPEST} deep")
    try:
        value = toml.parse(f"value = {text}")["value"]
    except BadOptions:
        value = text.strip()
        if _BARE_LIST.fullmatch(value):
            value = [word.strip() for word in value[1:-1].split(",")]
    return [part.strip() for part in key.split(".")], value
