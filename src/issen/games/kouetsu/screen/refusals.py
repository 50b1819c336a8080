"""Why a move is not legal, in a player's words."""

from issen.core.errors import counted
from issen.core.fast.codes import first_of, second_of, verb_of
from issen.core.fast.sets import has, size
from issen.games.kouetsu.rules import betrayal, march, moves
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.war import War

# What is being decided at each step, and the verbs that answer.
_STEPS = {
    waits.TARGET: ("this is the betrayal phase", [moves.APPROACH, moves.PASS]),
    waits.STAY_OR_FLEE: ("a general has just turned", [moves.STAY, moves.FLEE]),
    waits.IMPULSE: ("this is an impulse", [moves.MARCH, moves.RAZE, moves.PASS]),
    waits.COLUMN: ("a column is being formed", [moves.TAKE, moves.GO]),
    waits.ONWARD_OR_HALT: ("the column may go one area further", [moves.ONWARD, moves.HALT]),
    waits.FIGHT_OR_RETREAT: ("a battle is being fought", [moves.FIGHT, moves.RETREAT]),
    waits.ESCORT: ("the overall general is going home", [moves.TAKE, moves.GO]),
    waits.HAUNT: ("a general must go home", [moves.RETURN]),
}


def why_not(war: War, code: int) -> str:
    verb, (situation, verbs) = verb_of(code), _STEPS[war.waits_for]
    if verb not in verbs:
        return f"{situation}: play " + " or ".join(repr(moves.PATTERNS[each]) for each in verbs)
    if verb == moves.GO:
        return "take at least one general first"
    if verb == moves.MARCH:
        return _against_march(war, first_of(code), second_of(code))
    if verb == moves.RETURN:
        return _against_return(war, first_of(code), second_of(code))
    return {
        moves.APPROACH: _against_approach,
        moves.RAZE: _against_raze,
        moves.TAKE: against_take,
        moves.ONWARD: _against_onward,
        moves.RETREAT: _against_retreat,
    }[verb](war, first_of(code))


def pinning(war: War, side: int, area: int) -> str:
    """How many must stay in an area where the enemy pins someone, and why."""
    enemies = size(war.force(1 - side, area))
    causes = [counted(enemies, "enemy general")] if enemies > 0 else []
    if war.controls(1 - side, area):
        causes.append("the enemy's control")
    staying = counted(march.pinned(war, side, area), "general")
    return f"{staying} must stay in {war.setup.areas[area].name}, pinned by {' and '.join(causes)}"


def _against_approach(war: War, general: int) -> str:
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


def _against_crossing(war: War, origin: int, target: int) -> str:
    one, other = war.setup.areas[origin], war.setup.areas[target]
    if origin == target:
        return f"choose an area next to {one.name}"
    if war.setup.width(origin, target) > 0:
        return ""
    terrain = war.setup.terrains.get((one.key, other.key))
    if terrain is None:
        return f"{other.name} does not border {one.name}"
    return f"nobody can cross the {terrain} between {one.name} and {other.name}"


def _against_march(war: War, origin: int, target: int) -> str:
    if war.force(war.side, origin) == 0:
        return f"you have no general in {war.setup.areas[origin].name}"
    if march.unpinned(war, war.side, origin) <= 0:
        return pinning(war, war.side, origin)
    return _against_crossing(war, origin, target)


def _against_raze(war: War, area: int) -> str:
    name = war.setup.areas[area].name
    if not war.controls(1 - war.side, area):
        return f"the enemy does not control {name}"
    needed, present = march.pinned(war, war.side, area) + 1, size(war.force(war.side, area))
    return f"razing {name} takes {needed} generals there, and you have {present}"


def against_take(war: War, general: int) -> str:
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


def _against_onward(war: War, area: int) -> str:
    if area == war.area:
        return "a column cannot go onward to where it came from"
    width = war.setup.width(war.target, area)
    return _against_crossing(war, war.target, area) or (
        f"the column has {size(war.column)} generals, and only {width} can cross there"
    )


def _against_retreat(war: War, area: int) -> str:
    what = "has a general in" if war.force(1 - war.side, area) != 0 else "controls"
    blocked = f"the enemy {what} {war.setup.areas[area].name}"
    return _against_crossing(war, war.area, area) or blocked


def _against_return(war: War, general: int, area: int) -> str:
    name, place = war.setup.generals[war.general].name, war.setup.areas[area].name
    if general != war.general:
        return f"{name} must return first"
    if war.controls(1 - war.side, area):
        return f"the enemy controls {place}"
    return f"{place} is home neither to {name} nor to any of its troops"
