"""Variant files: TOML that names a game, and then changes its options."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import Field

from issen.core.errors import BadOptions, quoted
from issen.core.files.text import decode, read_limited
from issen.core.options import Options, option_key, validate

FORMAT = 1
MOST_BYTES = 1_000_000

_SPACES = {0xA0: " ", 0x3000: " ", 0x202F: " ", 0x200B: "", 0xFEFF: ""}
_DOUBLE_QUOTES = dict.fromkeys(map(ord, "“”„"), '"')
# A curly quote between two letters is an apostrophe.
_SINGLE_QUOTES = re.compile(r"(?<!\w)[‘’]|[‘’](?!\w)")
_BOOLEANS = re.compile(r"(?im)(=[ \t]*)(true|false)(?=[ \t]*(?:[,}#]|$))")
# What a shell leaves of `["yari","uma"]`.
_BARE_LIST = re.compile(r"\[[\w ,-]+\]")


class About(Options):
    name: str = Field("", max_length=100)
    notes: str = Field("", max_length=2000)


@dataclass(frozen=True)
class Variant:
    game: str
    options: dict[str, Any] = field(default_factory=dict)
    name: str = ""
    notes: str = ""

    def dumps(self) -> str:
        about = {key: text for key in ("name", "notes") if (text := getattr(self, key))}
        table = {"format": FORMAT, "game": self.game, **_without_nones(self.options)}
        return tomli_w.dumps(table | ({"about": about} if about else {}))

    @staticmethod
    def loads(data: bytes | str) -> "Variant":
        """Reads the file's form. Whether the options suit the game is for the game to say."""
        if len(data) > MOST_BYTES:
            raise BadOptions("larger than the limit of 1 MB")
        table = _parse(data if isinstance(data, str) else decode(data))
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
        try:
            about = validate(About, heading.get("about", {}))
        except BadOptions as error:
            raise BadOptions(f"about: {error}") from None
        return Variant(game.strip(), table, about.name.strip(), about.notes.strip())

    @staticmethod
    def read(path: Path) -> "Variant":
        data = read_limited(path, MOST_BYTES, BadOptions)
        try:
            return Variant.loads(data)
        except BadOptions as error:
            raise BadOptions(f"{path}: {error}") from None


def _parse(text: str) -> dict[str, Any]:
    """Mends a word processor's help only as far as needed, so valid text is never altered."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    plain = text.translate(_SPACES | _DOUBLE_QUOTES)
    plainer = _BOOLEANS.sub(lambda found: found[0].lower(), _SINGLE_QUOTES.sub("'", plain))
    for attempt in (text, plain, plainer):
        try:
            return tomllib.loads(attempt)
        except RecursionError:
            raise BadOptions("its lists or tables are nested too deeply") from None
        except ValueError as error:
            fault = str(error)
    advice = "; put words in quotes" if fault.startswith("Invalid value") else ""
    raise BadOptions(f"not valid TOML: {fault[:200]}{advice}")


def _without_nones(value: Any) -> Any:
    """TOML has no null: an absent key says the same."""
    if isinstance(value, Mapping):
        return {key: _without_nones(item) for key, item in value.items() if item is not None}
    return [_without_nones(item) for item in value] if isinstance(value, list | tuple) else value


def parse_setting(setting: str) -> tuple[list[str], Any]:
    """`pieces.veteran.health=200` as a path of keys and a value: TOML, or else plain text."""
    key, equals, text = setting.partition("=")
    if not equals or not key.strip():
        raise BadOptions(f"{quoted(setting)} should read key=value")
    try:
        value = _parse(f"value = {text}")["value"]
    except BadOptions:
        value = text.strip()
        if _BARE_LIST.fullmatch(value):
            value = [word.strip() for word in value[1:-1].split(",")]
    return [part.strip() for part in key.split(".")], value


def with_setting(options: Any, path: list[str], value: Any) -> Any:
    """A copy of the options with one value replaced. A number in the path indexes a list."""
    if not path:
        return value
    step, *onward = path
    if isinstance(options, list):
        if not (step.isascii() and step.isdigit() and int(step[:9]) < len(options)):
            raise BadOptions(f"{quoted(step)} should be a number from 0 to {len(options) - 1}")
        return [
            with_setting(item, onward, value) if index == int(step) else item
            for index, item in enumerate(options)
        ]
    table = dict(options) if isinstance(options, Mapping) else {}
    key = next((key for key in table if option_key(key) == option_key(step)), step)
    table[key] = with_setting(table.get(key), onward, value)
    return table
