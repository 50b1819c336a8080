"""Checks that whatever a design names exists. Each value's type says what it may name."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel

from issen.core.errors import nearest, quoted
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.patterns import BEARINGS
from issen.games.skirmish.options.values import MEASURES, Dice, Meaning, dice_in, stat_in

Mention = tuple[str, str, Any]
"""Where a value is, what it refers to, and the value."""

_NOUNS = {
    "units": "unit", "kinds": "unit or class", "statuses": "status", "attacks": "attack",
    "abilities": "ability", "powers": "attack or ability", "terrain": "terrain",
    "places": "terrain or zone",
}  # fmt: skip


def mentions(model: BaseModel, place: str = "") -> Iterator[Mention]:
    for name, marks in _marks_of(type(model)).items():
        yield from _within(getattr(model, name), marks, place + name)


def _within(value: Any, marks: list[str], place: str) -> Iterator[Mention]:
    """A table's first mark is for its keys, and its second for its values."""
    if isinstance(value, BaseModel):
        yield from mentions(value, place + ".")
    elif isinstance(value, dict):
        for key, entry in value.items():
            if marks:
                yield place, marks[0], key
            yield from _within(entry, marks[1:], f"{place}.{key}")
    elif isinstance(value, list) and value and isinstance(value[0], BaseModel):
        for index, item in enumerate(value):
            yield from _within(item, marks, f"{place}.{index}" if len(value) > 1 else place)
    elif marks and value is not None and value != []:
        yield place, marks[0], value


@cache
def _marks_of(model: type[BaseModel]) -> dict[str, list[str]]:
    return {
        name: [*_marks(Annotated[field.annotation, None, *field.metadata])]
        for name, field in model.model_fields.items()
    }


def _marks(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, Meaning):
        yield annotation.to
    elif get_origin(annotation) is not None:
        for argument in get_args(annotation):
            yield from _marks(argument)


def check_references(design: Design) -> None:
    names: dict[str, Iterable[str]] = {
        "units": design.units,
        "kinds": design.kinds,
        "statuses": design.statuses,
        "attacks": design.attacks,
        "abilities": design.abilities,
        "powers": [*design.attacks, *design.abilities],
        "terrain": design.terrain,
        "places": design.places,
    }
    for place, to, value in mentions(design):
        items = value if isinstance(value, list) else [value]
        if to in names:
            problem = _unknown(items, _NOUNS[to], list(names[to]))
        elif to == "cells":
            problem = _bad_cell(design, items)
        elif to == "directions":
            problem = _bad_direction(design, items)
        else:
            problem = _bad_sum(design, items, to)
        if problem:
            raise ValueError(f"{place}: {problem}")


def _unknown(items: list[str], noun: str, known: list[str]) -> str:
    for index, item in enumerate(items):
        if item not in known:
            return f"there is no {noun} {quoted(item)}: {nearest(item, known)}"
        if item in items[:index]:
            return f"{item!r} is given twice"
    return ""


def _bad_cell(design: Design, words: list[str]) -> str:
    """A block may lap over holes in the board, but not over its edge."""
    width, height = len(design.board.rows[0]), len(design.board.rows)
    for word in words:
        outside = any(
            ord(c[0]) - 97 >= width or not 1 <= int(c[1:]) <= height for c in word.split("-")
        )
        if outside or not design.cells_named([word]):
            return f"the board has no {word}: it runs from a1 to {chr(96 + width)}{height}"
    return ""


def _bad_direction(design: Design, directions: list[str]) -> str:
    tiling = design.board.tiling
    known = [*tiling.directions, *BEARINGS, "straight", "any", *["diagonal"] * (not tiling.hexes)]
    for direction in directions:
        if direction not in known:
            return f"these hexes have no {direction}: choose from {', '.join(tiling.directions)}"
    return ""


def dice_of(design: Design, term: int | str) -> list[Dice]:
    """Every roll or constant that a term can stand for."""
    dice = dice_in(term)
    return design.stats.get(stat_in(term)[1], []) if dice is None else [dice]


def _bad_sum(design: Design, terms: list[int | str], to: str) -> str:
    known = [*design.stats, *(["any"] if to == "lengths" else MEASURES)]
    for term in terms:
        if (stat := stat_in(term)[1]) and stat not in known:
            return f"no unit has a stat {quoted(stat)}: {nearest(stat, known)}"
    sizes = [{dice.sides for dice in dice_of(design, term)} - {0} for term in terms]
    rolled = [term for term, sides in zip(terms, sizes, strict=True) if sides]
    if rolled and to != "rolls":
        return f"{quoted(rolled[0])} rolls dice, and this must be a plain number"
    if len(rolled) > 1 and len(set().union(*sizes)) > 1:
        return f"{rolled[0]} and {rolled[1]} roll dice of different sizes: keep to one size"
    return ""


def sizes_of_die(design: Design) -> list[int]:
    unused = "" if design.turn.initiative.startswith("roll") else "turn.initiative_roll"
    rolls = [terms for place, to, terms in mentions(design) if to == "rolls" and place != unused]
    sizes = {dice.sides for terms in rolls for term in terms for dice in dice_of(design, term)}
    return sorted(sizes - {0})
