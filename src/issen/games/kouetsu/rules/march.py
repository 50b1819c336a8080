# mypyc: compiled
"""Phase 3, march: the sides alternate impulses."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import only, size
from issen.games.kouetsu.rules import initiative
from issen.games.kouetsu.rules.moves import HALT, MARCH, ONWARD, PASS, RAZE
from issen.games.kouetsu.rules.setup import NONE, Road
from issen.games.kouetsu.rules.war import COLUMN, IMPULSE, ONWARD_OR_HALT, War


def begin(war: War) -> None:
    war.impulses = 2 * initiative.number(war) - 1
    war.note("marches", war.first, initiative.number(war))
    war.ask(war.first, IMPULSE)


def impulses_left(war: War, side: i64) -> i64:
    """The one in progress counts."""
    return (war.impulses + 1) >> 1 if side == war.first else war.impulses >> 1


def pinned(war: War, side: i64, area: i64) -> i64:
    """How many generals a side must leave behind in an area."""
    return size(war.force(1 - side, area)) + (1 if war.controls(1 - side, area) else 0)


def unpinned(war: War, side: i64, area: i64) -> i64:
    """How many may leave. It is negative when the enemy could pin more."""
    return size(war.force(side, area)) - pinned(war, side, area)


def column_limit(war: War, side: i64, origin: i64, width: i64) -> i64:
    free = unpinned(war, side, origin)
    return free if free < width else width


def list_impulses(war: War, out: Moves) -> None:
    side, areas = war.side, war.setup.areas
    for area in range(len(areas)):
        if war.force(side, area) != 0 and unpinned(war, side, area) > 0:
            for road in areas[area].roads:
                out.add(move_code(MARCH, area, road.target))
            if war.controls(1 - side, area):
                out.add(move_code(RAZE, area))
    out.add(PASS)


def raze(war: War, area: i64) -> None:
    war.held[1 - war.side] ^= only(area)
    war.note("razed", war.side, area)
    end_impulse(war)


def march(war: War, origin: i64, target: i64) -> None:
    war.area = origin
    war.target = target
    war.ask(war.side, COLUMN)


def may_join(war: War) -> i64:
    """The generals that could still be taken into the column."""
    limit = column_limit(war, war.side, war.area, war.setup.width(war.area, war.target))
    return war.force(war.side, war.area) & ~war.column if size(war.column) < limit else i64(0)


def is_safe_road(war: War, side: i64, origin: i64, target: i64) -> bool:
    """Whether a column that marches this way may go one area further."""
    ours = war.controls(side, origin) and war.controls(side, target)
    return ours and war.force(1 - side, target) == 0


def leads_onward(road: Road, origin: i64, column: i64) -> bool:
    return road.target != origin and road.width >= size(column)


def go(war: War) -> None:
    side = war.side
    war.put_all(war.column, war.target)
    war.note("marched", side, war.column, war.area, war.target)
    if is_safe_road(war, side, war.area, war.target):
        for road in war.setup.areas[war.target].roads:
            if leads_onward(road, war.area, war.column):
                war.ask(side, ONWARD_OR_HALT)
                return
        war.note("halted", war.target)
    end_impulse(war)


def list_onward(war: War, out: Moves) -> None:
    for road in war.setup.areas[war.target].roads:
        if leads_onward(road, war.area, war.column):
            out.add(move_code(ONWARD, road.target))
    out.add(HALT)


def onward(war: War, area: i64) -> None:
    war.put_all(war.column, area)
    war.note("marched", war.side, war.column, war.target, area)
    end_impulse(war)


def end_impulse(war: War) -> None:
    war.area = NONE
    war.target = NONE
    war.column = 0
    war.impulses -= 1
    if war.impulses == 0:
        war.end_phase()
    else:
        war.ask(1 - war.side, IMPULSE)
