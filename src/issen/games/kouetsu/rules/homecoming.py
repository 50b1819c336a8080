# mypyc: compiled
"""Phase 6, overall generals return, and phase 8, regular generals return."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, only, rest
from issen.games.kouetsu.rules.moves import RETURN
from issen.games.kouetsu.rules.setup import NONE
from issen.games.kouetsu.rules.war import ESCORT, HAUNT, IN_BOX, War


def overall_generals_return(war: War, side: i64) -> None:
    """From this side on. It breaks off when one has an escort to choose."""
    while True:
        general, home = war.setup.overall[side], war.setup.homes[side]
        place = war.places[general]
        if place != IN_BOX and place != home:
            if place >= 0 and war.force(side, place) != only(general):
                war.area = place
                war.ask(side, ESCORT)
                return
            war.put(general, home)
            war.note("returned", only(general), place, home)
        if side == war.first:
            war.end_phase()
            return
        side = war.first


def may_escort(war: War) -> i64:
    return war.force(war.side, war.area) & ~(war.column | only(war.setup.overall[war.side]))


def go(war: War) -> None:
    side = war.side
    party = war.column | only(war.setup.overall[side])
    war.put_all(party, war.setup.homes[side])
    war.note("returned", party, war.area, war.setup.homes[side])
    war.column = 0
    overall_generals_return(war, side)


def haunts(war: War, general: i64) -> i64:
    areas = only(war.setup.generals[general].home)
    for troop in range(war.troops[general]):
        areas |= only(war.origin(general, troop))
    return areas & ~war.held[1 - war.side_of(general)]


def must_return_to(war: War, general: i64) -> i64:
    """The areas that a general on the map would have to go to. None if it may stay."""
    side = war.side_of(general)
    areas = i64(0) if general == war.setup.overall[side] else haunts(war, general)
    if areas == 0:
        areas = only(war.setup.homes[side])
    return i64(0) if has(areas, war.places[general]) else areas


def regular_generals_return(war: War, side: i64) -> None:
    """From this side on. Those who have been handled are in a haunt, and so are passed over."""
    while True:
        group = war.serving[side]
        while group != 0:
            general = first(group)
            group = rest(group)
            areas = must_return_to(war, general) if war.places[general] >= 0 else i64(0)
            if rest(areas) != 0:
                war.general = general
                war.ask(side, HAUNT)
                return
            if areas != 0:
                _send(war, general, first(areas))
        if side == war.first:
            war.end_phase()
            return
        side = war.first


def list_haunts(war: War, out: Moves) -> None:
    areas = haunts(war, war.general)
    while areas != 0:
        out.add(move_code(RETURN, war.general, first(areas)))
        areas = rest(areas)


def return_to(war: War, area: i64) -> None:
    _send(war, war.general, area)
    war.general = NONE
    regular_generals_return(war, war.side)


def _send(war: War, general: i64, area: i64) -> None:
    war.note("returned", only(general), war.places[general], area)
    war.put(general, area)
