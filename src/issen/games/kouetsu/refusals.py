# mypyc: compiled
"""Why a move is not legal, in a player's words."""

from typing import Final

from mypy_extensions import i64

from issen.core.errors import counted, nearest, quoted
from issen.games.kouetsu import war as waits
from issen.games.kouetsu.phases import betrayal, march
from issen.games.kouetsu.sets import has, size
from issen.games.kouetsu.war import War

# For each step from `TARGET` on: what is being decided, and the forms of its moves.
_STEPS: Final = (
    ("this is the betrayal phase", ("approach GENERAL", "pass")),
    ("a general has just turned", ("stay", "flee")),
    ("this is an impulse", ("march AREA AREA", "raze AREA", "pass")),
    ("a column is being formed", ("take GENERAL", "go")),
    ("the column may go one area further", ("onward AREA", "halt")),
    ("a battle is being fought", ("fight", "retreat AREA")),
    ("the overall general is going home", ("take GENERAL", "go")),
    ("a general must go home", ("return GENERAL AREA",)),
)


def why_not(war: War, words: list[str]) -> str:
    situation, forms = _STEPS[war.waits_for - waits.TARGET]
    for form in forms:
        parts = form.split()
        if parts[0] == words[0] and len(parts) == len(words):
            numbers: list[int] = []
            for index in range(1, len(parts)):
                known = war.setup.area_numbers
                if parts[index] == "GENERAL":
                    known = war.setup.general_numbers
                word = words[index]
                if word not in known:
                    kind = parts[index].lower()
                    return f"there is no {kind} {quoted(word)}: {nearest(word, known)}"
                numbers.append(known[word])
            return _objection(war, words[0], numbers)
    return f"{situation}: play " + " or ".join([repr(form) for form in forms])


def _objection(war: War, verb: str, numbers: list[int]) -> str:
    if verb == "go":
        return "take at least one general first"
    if verb == "approach":
        return _against_approach(war, numbers[0])
    if verb == "march":
        return _against_march(war, numbers[0], numbers[1])
    if verb == "raze":
        return _against_raze(war, numbers[0])
    if verb == "take":
        return _against_take(war, numbers[0])
    if verb == "onward":
        return _against_onward(war, numbers[0])
    if verb == "retreat":
        return _against_retreat(war, numbers[0])
    return _against_return(war, numbers[0], numbers[1])


def pinning(war: War, side: i64, area: i64) -> str:
    """How many must stay in an area where the enemy pins someone, and why."""
    enemies = size(war.force(1 - side, area))
    causes = [counted(enemies, "enemy general")] if enemies > 0 else []
    if war.controls(1 - side, area):
        causes.append("the enemy's control")
    staying = counted(march.pinned(war, side, area), "general")
    return f"{staying} must stay in {war.setup.areas[area].name}, pinned by {' and '.join(causes)}"


def _against_approach(war: War, general: i64) -> str:
    name, terms = war.setup.generals[general].name, betrayal.bribe(war, general)
    if war.side_of(general) == war.side:
        return f"{name} is on your side already"
    if not has(war.setup.warlords | war.setup.waverers, general):
        return f"{name} is loyal: only warlords and wavering vassals can be turned"
    if terms is None:
        return f"{name} is {'dead' if war.places[general] == waits.KILLED else 'not on the map'}"
    if has(war.approached, general):
        return f"{name} has been approached already in this turn"
    return f"{name} costs {counted(terms.cost, 'point')}, and you have {war.purses[war.side]}"


def _against_crossing(war: War, origin: i64, target: i64) -> str:
    one, other = war.setup.areas[origin], war.setup.areas[target]
    if origin == target:
        return f"choose an area next to {one.name}"
    if war.setup.width(origin, target) > 0:
        return ""
    terrain = war.setup.terrains.get((one.key, other.key))
    if terrain is None:
        return f"{other.name} does not border {one.name}"
    return f"nobody can cross the {terrain} between {one.name} and {other.name}"


def _against_march(war: War, origin: i64, target: i64) -> str:
    if war.force(war.side, origin) == 0:
        return f"you have no general in {war.setup.areas[origin].name}"
    if march.unpinned(war, war.side, origin) <= 0:
        return pinning(war, war.side, origin)
    return _against_crossing(war, origin, target)


def _against_raze(war: War, area: i64) -> str:
    name = war.setup.areas[area].name
    if not war.controls(1 - war.side, area):
        return f"the enemy does not control {name}"
    needed, present = march.pinned(war, war.side, area) + 1, size(war.force(war.side, area))
    return f"razing {name} takes {needed} generals there, and you have {present}"


def _against_take(war: War, general: i64) -> str:
    name = war.setup.generals[general].name
    if war.side_of(general) != war.side:
        return f"{name} serves the enemy"
    if war.places[general] != war.area:
        return f"{name} is not in {war.setup.areas[war.area].name}"
    if has(war.column, general) or war.waits_for == waits.ESCORT:
        return f"{name} is going already"
    width = war.setup.width(war.area, war.target)
    if size(war.column) < width:
        return pinning(war, war.side, war.area)
    return f"at most {counted(width, 'general')} can cross this border together"


def _against_onward(war: War, area: i64) -> str:
    if area == war.area:
        return "a column cannot go onward to where it came from"
    width = war.setup.width(war.target, area)
    return _against_crossing(war, war.target, area) or (
        f"the column has {size(war.column)} generals, and only {width} can cross there"
    )


def _against_retreat(war: War, area: i64) -> str:
    what = "has a general in" if war.force(1 - war.side, area) != 0 else "controls"
    blocked = f"the enemy {what} {war.setup.areas[area].name}"
    return _against_crossing(war, war.area, area) or blocked


def _against_return(war: War, general: i64, area: i64) -> str:
    name, place = war.setup.generals[war.general].name, war.setup.areas[area].name
    if general != war.general:
        return f"{name} must return first"
    if war.controls(1 - war.side, area):
        return f"the enemy controls {place}"
    return f"{place} is home neither to {name} nor to any of its troops"
