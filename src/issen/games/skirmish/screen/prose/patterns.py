"""Patterns in words."""

from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.patterns import BEARINGS, Pattern
from issen.games.skirmish.options.units import Unit
from issen.games.skirmish.screen.prose.terms import COMPASS, either, spaced

_DIRECTIONS = COMPASS | {
    "straight": "along a row or column",
    "diagonal": "diagonally",
    "any": "in any direction",
}
_THROUGH = {"friends": "friends", "enemies": "enemies", "everyone": "any unit"}


def length(term: int | str, unit: Unit | None) -> int | str:
    """A stat is a number, once the unit is known."""
    return unit.stats.get(term, 0) if unit and isinstance(term, str) and term != "any" else term


def _extent(pattern: Pattern, unit: Unit | None, noun: str) -> str:
    least, most = length(pattern.least, unit), length(pattern.most, unit)
    near = least in (0, 1)
    if most == "any":
        return f"any number of {noun}s" if near else f"{least} or more {noun}s"
    if isinstance(most, str) or isinstance(least, str):
        limit = most if isinstance(most, int) else f"its {spaced(most)} in"
        start = least if isinstance(least, int) else f"its {spaced(least)}"
        return f"up to {limit} {noun}s" if near else f"from {start} to {limit} {noun}s"
    if most == 1:
        return f"1 {noun}"
    if least == most:
        return f"exactly {most} {noun}s"
    return f"up to {most} {noun}s" if near else f"{least} to {most} {noun}s"


def _course(design: Design, pattern: Pattern, way: str) -> str:
    ways = [
        "in any direction"
        if design.board.tiling.hexes and name in ("straight", "diagonal")
        else _DIRECTIONS.get(name, name)
        for name in pattern.directions
    ] + ["as the diagram shows"] * bool(pattern.painted)
    parts = [" in a straight line" * (way == "slide") + (f" {either(ways)}" if ways else "")]
    if pattern.then:
        parts.append(f"and then one more that bends {either(pattern.then)}")
    if pattern.sight:
        parts.append("in sight")
    if pattern.through != "nobody" and (way != "jump" or pattern.sight):
        parts.append(f"even past {_THROUGH[pattern.through]}")
    turnable = pattern.painted or set(pattern.directions) & set(BEARINGS)
    faces = any(unit.facing != "none" for unit in design.units.values())
    if turnable and faces and pattern.turns_with == "side":
        parts.append("whichever way it faces")
    return ", ".join(parts)


def movement(design: Design, pattern: Pattern, unit: Unit | None = None) -> str:
    """`moves up to 2 steps forward`."""
    way = pattern.way or "walk"
    verb = "jumps" if way == "jump" else "moves"
    return f"{verb} {_extent(pattern, unit, 'step')}{_course(design, pattern, way)}"


def reach(design: Design, patterns: list[Pattern], unit: Unit | None = None) -> str:
    """`2 to 3 cells away, in sight`."""
    return "; or ".join(_reach(design, pattern, unit) for pattern in patterns or [Pattern()])


def _reach(design: Design, pattern: Pattern, unit: Unit | None) -> str:
    way, most = pattern.way or "jump", length(pattern.most, unit)
    course = _course(design, pattern, way)
    if most == 0:
        return "on its own cell"
    if most == 1 and not (pattern.directions or pattern.painted):
        where = "next to it"
    elif most == 1 and pattern.painted:
        where = "placed"
    elif most == "any" and pattern.least in (0, 1):
        where = "at any distance"
    else:
        where = f"{_extent(pattern, unit, 'step' if way == 'walk' else 'cell')} away"
    path = ", by an open path" * (way == "walk" and most != 1)
    return where + course + path + ", or on its own cell" * (pattern.least == 0)
