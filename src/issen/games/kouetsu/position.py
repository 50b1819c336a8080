# mypyc: compiled
"""A war as numbers, and back again."""

from typing import Final

from mypy_extensions import i64

from issen.core.position import Reader
from issen.core.state import DRAW
from issen.games.kouetsu import war as waits
from issen.games.kouetsu.phases import betrayal, homecoming, march
from issen.games.kouetsu.sets import has, only, size
from issen.games.kouetsu.setup import NONE, TAKEDA, UESUGI
from issen.games.kouetsu.war import KILLED, War

# The phase in which each thing is waited for, from `INITIATIVE_ROLL` to `TURNS_PLAYED`.
_PHASES: Final = (1, 2, 4, 4, 5, 2, 2, 3, 3, 3, 4, 6, 8, 4, 5, 10, 10)
_MOST_SCORE: Final = 1_000_000


def save(war: War, out: list[int]) -> None:
    out.extend([war.turn, war.waits_for, war.side, war.first, war.roll, war.impulses])
    out.extend([war.general, war.area, war.target, war.round, war.dice])
    for side in range(2):
        out.extend([war.scores[side], war.purses[side], war.wounds[side]])
    for area in range(len(war.present)):
        out.append(controller(war, area))
    for general in range(len(war.places)):
        out.extend([war.side_of(general), war.places[general], war.due[general]])
        out.extend([int(has(war.approached, general)), int(has(war.column, general))])
        out.append(war.troops[general])
        for troop in range(war.troops[general]):
            out.append(war.origin(general, troop))


def controller(war: War, area: i64) -> i64:
    if war.controls(TAKEDA, area):
        return TAKEDA
    return UESUGI if war.controls(UESUGI, area) else NONE


def load(war: War, reader: Reader) -> None:
    setup = war.setup
    war.lay_out()
    last_area = len(setup.areas) - 1
    war.turn = reader.number("game turn", 1, setup.turns)
    war.waits_for = reader.number("step", waits.INITIATIVE_ROLL, waits.TURNS_PLAYED)
    war.phase = _PHASES[war.waits_for - 1]
    war.side = reader.number("side", DRAW if war.waits_for > waits.HAUNT else TAKEDA, UESUGI)
    war.first = reader.number("first side", TAKEDA, UESUGI)
    unrolled = war.waits_for == waits.INITIATIVE_ROLL and war.side == TAKEDA
    war.roll = reader.number("initiative roll", 0 if unrolled else 1, 6)
    war.impulses = reader.number("impulses", 0, 2 * (6 + setup.initiative_bonus) - 1)
    war.general = reader.number("general", NONE, len(setup.generals) - 1)
    war.area = reader.number("area", NONE, last_area)
    war.target = reader.number("destination", NONE, last_area)
    war.round = reader.number("round", 0, setup.rounds)
    war.dice = reader.number("dice", 0, 20)
    for side in range(2):
        war.scores[side] = reader.number("score", 0, _MOST_SCORE)
        war.purses[side] = reader.number("betrayal points", 0, 20)
        war.wounds[side] = reader.number("hits", 0, 20)
        war.held[side] = 0
        war.serving[side] = 0
    for area in range(len(setup.areas)):
        holder = reader.number(f"control of {setup.areas[area].key}", NONE, UESUGI)
        if holder != NONE:
            war.held[holder] |= only(area)
    for general in range(len(setup.generals)):
        _load_general(war, reader, general)
    for side in range(2):
        lord = setup.overall[side]
        reader.require(war.side_of(lord) == side, "an overall general has changed sides")
        alive = war.places[lord] != KILLED or war.waits_for == waits.OVERALL_KILLED
        reader.require(alive, "the war goes on without an overall general")
    reader.require(war.waits_for > waits.HAUNT or _step_fits(war), "its step does not fit the map")


def _load_general(war: War, reader: Reader, general: i64) -> None:
    key, last_area = war.setup.generals[general].key, len(war.present) - 1
    war.serving[reader.number(f"side of {key}", TAKEDA, UESUGI)] |= only(general)
    place = reader.number(f"place of {key}", KILLED, last_area)
    war.put(general, place)
    war.due[general] = reader.number(f"return of {key}", 0, war.turn + 1)
    if reader.flag(f"approach to {key}"):
        war.approached |= only(general)
    if reader.flag(f"column of {key}"):
        war.column |= only(general)
    for _ in range(reader.number(f"troops of {key}", 0, war.room(general) if place >= 0 else 0)):
        area = reader.number(f"troop of {key}", 0, last_area)
        reader.require(war.pools[area] > 0, "an area has more troops than its pool")
        war.enlist(general, area)


def _step_fits(war: War) -> bool:
    """Whether the generals and areas that the awaited step is about are as it needs them."""
    awaited, general, area = war.waits_for, war.general, war.area
    about_general = awaited in (waits.BETRAYAL_ROLL, waits.STAY_OR_FLEE, waits.FATE_ROLL)
    if (general != NONE) != (about_general or awaited == waits.HAUNT):
        return False
    if (war.impulses > 0) != (war.phase == 3):
        return False
    if awaited == waits.COLUMN or awaited == waits.ONWARD_OR_HALT:
        return _march_fits(war)
    if awaited == waits.ESCORT:
        lord = war.setup.overall[war.side]
        with_lord = area != NONE and war.places[lord] == area and war.target == NONE
        return with_lord and war.column & ~(war.force(war.side, area) ^ only(lord)) == 0
    if war.column != 0:
        return False
    if war.phase == 4:
        return _battle_fits(war)
    if war.target != NONE or (area != NONE) != (awaited == waits.CONTROL_ROLL):
        return False
    if awaited == waits.CONTROL_ROLL:
        return war.force(war.side, area) != 0 and not war.contested(area)
    if awaited == waits.BETRAYAL_ROLL:
        return war.side_of(general) != war.side and betrayal.bribe(war, general) is not None
    if awaited == waits.STAY_OR_FLEE or awaited == waits.HAUNT:
        if war.side_of(general) != war.side or war.places[general] < 0:
            return False
        return awaited != waits.HAUNT or homecoming.must_return_to(war, general) != 0
    return True


def _march_fits(war: War) -> bool:
    if war.area == NONE or war.target == NONE:
        return False
    width = war.setup.width(war.area, war.target)
    if war.waits_for == waits.ONWARD_OR_HALT:
        arrived = war.column & ~war.force(war.side, war.target) == 0
        return arrived and 0 < size(war.column) <= width
    limit = march.column_limit(war, war.side, war.area, width)
    gathered = war.column & ~war.force(war.side, war.area) == 0
    return gathered and limit > 0 and size(war.column) <= limit


def _battle_fits(war: War) -> bool:
    if war.area == NONE or war.round == 0:
        return False
    if war.target != NONE or war.waits_for == waits.FIGHT_OR_RETREAT:
        if war.round == war.setup.rounds:
            return False
        if war.target != NONE and (
            war.waits_for == waits.FIGHT_OR_RETREAT
            or war.setup.width(war.area, war.target) == 0
            or war.force(war.side, war.area) == 0
            or war.wounds[war.side] != 0
        ):
            return False
    if war.waits_for == waits.FATE_ROLL:
        return war.places[war.general] == waits.ESCAPED
    return war.contested(war.area) and (war.dice > 0) == (war.waits_for == waits.COMBAT_ROLL)
