"""The small values that the rules are made of: names of other things, numbers and cells.

Each has short ways to be typed, and one form in which it is kept.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    model_validator,
)

from issen.core.editing.hints import Hint, Labels
from issen.core.editing.references import MayRefer, Refers
from issen.core.errors import quoted
from issen.core.options import Id, Options, shown
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.wording.conditions import SPAN

Item = TypeVar("Item")

MEASURES = ("health", "wounds", "price", "row", "distance", "margin", "kill")
"""The numbers that every game has, beside its own stats."""
ENEMY = "enemy "
"""Before a zone's key, it means the other side's."""

_DICE = re.compile(r"(\d{0,4})d(\d{1,4})([+-]\d{1,6})?")
_WHOLE = re.compile(r"[+-]?\d{1,9}")
_LETTER = r"[^\s\x00-,./:-@\[-^`{-\x7f]"
"""Of any script. It is anything but a space, or ASCII punctuation other than - and _."""
_STAT = re.compile(rf"(?:(unit|target) )?([^\W\d_]{_LETTER}{{0,39}})")
_CELLS = re.compile(r"([a-z])(\d\d?)(?:-([a-z])(\d\d?))?")


_TABLES = {
    "kinds": ("units", "units.*.classes"),
    "powers": ("attacks", "abilities"),
    "places": ("terrain", "zones", ENEMY + "zones"),
    **{table: (table,) for table in ("units", "statuses", "attacks", "abilities", "terrain")},
}
_MEASURED = {
    "health": "health left",
    "wounds": "health lost",
    "price": "price",
    "row": "row",
}
_NUMBERS = Labels(
    _MEASURED
    | {"distance": "the distance", "margin": "the winning margin", "kill": "deadly"}
    | {
        f"{whose} {key}": f"the {whose}'s {words}"
        for whose in ("unit", "target")
        for key, words in _MEASURED.items()
    }
)
STATS = "units.*.stats"


@dataclass(frozen=True)
class Meaning:
    """Marks a value that names something else in the game, for checking and for editors."""

    to: str

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        tables = _TABLES.get(self.to)
        return {**handler(schema), **(Refers(*tables).keys if tables else {})}


def _listed(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


def words(given: object) -> object:
    return " ".join(given.lower().split()) if isinstance(given, str) else given


Some = Annotated[list[Item], BeforeValidator(_listed), Field(max_length=limits.RULES)]
"""A list, whose brackets may be left out around one item."""
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)]


def _one_word(word: str) -> str:
    if not re.fullmatch(_LETTER + "+", word):
        raise ValueError(f"{quoted(word)} should be one word, of letters, digits, - and _")
    return word


Word = Annotated[
    str,
    StringConstraints(max_length=40),
    BeforeValidator(words),
    AfterValidator(_one_word),
    Hint(own_name=True),
]
"""A stat or a class. It is never part of a move, so it is its own name, in any script."""

UnitKey = Annotated[Id, Meaning("units")]
KindKey = Annotated[Word, Meaning("kinds")]
"""A unit, or a class of them."""
StatusKey = Annotated[Id, Meaning("statuses")]
AttackKey = Annotated[Id, Meaning("attacks")]
AbilityKey = Annotated[Id, Meaning("abilities")]
TerrainKey = Annotated[Id, Meaning("terrain")]
Place = Annotated[str, Field(max_length=60), BeforeValidator(words), Meaning("places")]
"""A terrain, a zone, or `enemy` and a zone."""
Home = Annotated[Place, Refers("zones", "terrain", ENEMY + "zones")]
"""A place where units come in, for which a menu offers the zones first."""


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int

    def highest(self) -> int:
        return self.number * self.sides + self.bonus


def dice_in(term: int | str) -> Dice | None:
    """A constant or a roll. None for the name of a stat."""
    if isinstance(term, int):
        return Dice(0, 0, term)
    found = _DICE.fullmatch(term)
    return Dice(int(found[1] or 1), int(found[2]), int(found[3] or 0)) if found else None


def stat_in(term: int | str) -> tuple[str, str]:
    """Whose stat a term names, if it says, and which. Both are empty for a constant or a roll."""
    found = _STAT.fullmatch(str(term)) if dice_in(term) is None else None
    return (found[1] or "", found[2]) if found else ("", "")


def _term(given: object) -> int | str:
    text = str(words(given)) if isinstance(given, str | int) else ""
    tight = text.replace(" ", "")
    if _WHOLE.fullmatch(tight):
        if abs(int(tight)) > limits.NUMBER:
            raise ValueError(f"a number is at most {limits.NUMBER:,}, not {tight}")
        return int(tight)
    if (dice := dice_in(tight)) is not None:
        if not (1 <= dice.number <= limits.DICE and 2 <= dice.sides <= 100):
            raise ValueError(f"{tight}: roll 1 to {limits.DICE} dice, of 2 to 100 sides")
        if dice.number * dice.sides > limits.PIPS or abs(dice.bonus) > limits.NUMBER:
            raise ValueError(f"{tight}: the dice of one roll show at most {limits.PIPS} together")
        return tight
    if given == "":
        raise ValueError("should be a number, not empty")
    if isinstance(given, bool) or not _STAT.fullmatch(text):
        raise ValueError(
            f'{quoted(given)} should be a whole number, dice such as "2d6+1", or a stat;'
            ' in a file, to add some up, list them: ["d6", "skill"]'
        )
    return text


def _stat_value(given: object) -> int | str:
    if dice_in(term := _term(given)) is None:
        raise ValueError(f'{quoted(given)} should be a whole number, or dice such as "2d6+1"')
    return term


def _stat_key(key: str) -> str:
    if key in (*MEASURES, "any") or stat_in(key)[1] != key:
        raise ValueError(f"{key!r} already means something as a number: call the stat otherwise")
    return key


Term = Annotated[int | str, BeforeValidator(_term)]
_Summand = Annotated[Term, MayRefer(STATS, f"unit {STATS}", f"target {STATS}"), _NUMBERS]
_SUM = Hint(join="+")
Roll = Annotated[
    Some[Annotated[_Summand, Meaning("rolls"), Hint(typed="a number or dice")]],
    Field(max_length=6),
    _SUM,
]
"""A sum of constants, dice and stats."""
Number = Annotated[Some[Annotated[_Summand, Meaning("numbers")]], Field(max_length=6), _SUM]
"""A sum of constants and stats, without dice."""
Stats = Annotated[
    dict[
        Annotated[Word, AfterValidator(_stat_key), MayRefer(STATS)],
        Annotated[int | str, BeforeValidator(_stat_value), Hint(typed="a number or dice")],
    ],
    Field(max_length=limits.PARTS),
]


def number_or(*choices: str, lowest: int, highest: int) -> BeforeValidator:
    """For a value that is a number or a word, of which pydantic would complain twice."""

    def read(given: object) -> object:
        text = str(words(given))
        if _WHOLE.fullmatch(text) and lowest <= int(text) <= highest:
            return int(text)
        if text not in choices:
            others = " or ".join(f'"{choice}"' for choice in choices)
            raise ValueError(f"should be {lowest} to {highest}, or {others}, not {shown(given)}")
        return text

    return BeforeValidator(read)


class Span(Options):
    """From a least to a most. One number means exactly that, and `[2, 5]` from 2 to 5."""

    model_config = SPAN

    least: int | None = Field(default=None, ge=-limits.NUMBER, le=limits.NUMBER)
    most: int | None = Field(default=None, ge=-limits.NUMBER, le=limits.NUMBER)

    @model_validator(mode="before")
    @classmethod
    def _spelled_out(cls, given: object) -> object:
        if isinstance(given, list | tuple) and len(given) == 2:
            return {"least": given[0], "most": given[1]}
        return given if isinstance(given, Mapping | Span) else {"least": given, "most": given}

    @model_validator(mode="after")
    def _in_order(self) -> "Span":
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError(f"its least, {self.least}, is above its most, {self.most}")
        return self


def _cell_words(given: object) -> object:
    parts = given if isinstance(given, list | tuple) else [given]
    text = re.sub(r" ?[-–] ?", "-", str(words(" ".join(map(str, parts)).replace(",", " "))))
    for word in text.split():
        if not _CELLS.fullmatch(word):
            raise ValueError(f"{quoted(word)} should be a cell, as e4, or a block, as a1-h2")
    return text.split()


Cells = Annotated[list[str], BeforeValidator(_cell_words), Field(max_length=676), Meaning("cells")]
"""Cells such as `e4`, and blocks such as `a1-h2`."""


def block(word: str) -> list[tuple[int, int]]:
    """The columns and rows that one word of `Cells` covers, from 0."""
    found = _CELLS.fullmatch(word)
    assert found is not None
    columns = sorted(ord(letter) - ord("a") for letter in (found[1], found[3] or found[1]))
    rows = sorted(int(number) - 1 for number in (found[2], found[4] or found[2]))
    return [(c, r) for c in range(columns[0], columns[1] + 1) for r in range(rows[0], rows[1] + 1)]


def _lines(given: object) -> object:
    lines = given.splitlines() if isinstance(given, str) else given
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        return given
    return ["".join(line.split()) for line in lines if line.strip()]


Drawing = Annotated[list[str], BeforeValidator(_lines)]
"""Rows of letters, the top one first. Spaces mean nothing, so hexes may be indented."""


class Named(Options):
    name: Text = ""
    """What players call it. By default, its key."""


def _with_names(entries: dict[str, Named]) -> dict[str, Named]:
    return {
        key: entry.model_copy(update={"name": entry.name or re.sub("[-_]", " ", key).capitalize()})
        for key, entry in entries.items()
    }


Entries = Annotated[dict[Id, Item], AfterValidator(_with_names)]
"""A table of `Named` things."""
