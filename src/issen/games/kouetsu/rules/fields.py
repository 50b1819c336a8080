# mypyc: compiled
"""A war's fields, and what must hold between them for play to go on."""

from typing import Final

from issen.core.fast.sets import all_below, only, size
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import DRAW
from issen.games.kouetsu.rules import betrayal, homecoming, march, sequence
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import NONE, TAKEDA, UESUGI
from issen.games.kouetsu.rules.war import KILLED, War

# The phase in which each thing is waited for, from `INITIATIVE_ROLL` to `TURNS_PLAYED`.
_PHASES: Final = (1, 2, 4, 4, 5, 2, 2, 3, 3, 3, 4, 6, 8, 4, 5, 10, 10)


def list_war(war: War, fields: Fields) -> None:
    """A war that is being loaded must start empty."""
    setup, areas, generals = war.setup, len(war.present), len(war.places)
    war.turn = fields.number("game turn", war.turn, 1, setup.turns)
    war.waits_for = fields.choice("step", war.waits_for, waits.INITIATIVE_ROLL, waits.TURNS_PLAYED)
    war.side = fields.choice("side", war.side, DRAW, UESUGI)
    war.first = fields.choice("first side", war.first, TAKEDA, UESUGI)
    unrolled = war.waits_for == waits.INITIATIVE_ROLL and war.side == TAKEDA
    war.roll = fields.number("initiative roll", war.roll, 0 if unrolled else 1, 6)
    war.impulses = fields.number("impulses", war.impulses, 0, 2 * (6 + setup.initiative_bonus) - 1)
    war.general = fields.choice("general", war.general, NONE, generals - 1)
    war.area = fields.choice("area", war.area, NONE, areas - 1)
    war.target = fields.choice("destination", war.target, NONE, areas - 1)
    war.round = fields.number("round", war.round, 0, setup.rounds)
    war.dice = fields.number("dice", war.dice, 0, 20)
    fields.numbers("score", war.scores, 0, setup.most_score)
    fields.numbers("betrayal points", war.purses, 0, 20)
    fields.numbers("hits", war.wounds, 0, 20)
    for side in range(2):
        war.held[side] = fields.members("areas held", war.held[side], areas)
    war.serving[UESUGI] = fields.members("Uesugi's generals", war.serving[UESUGI], generals)
    war.serving[TAKEDA] = all_below(generals) ^ war.serving[UESUGI]
    war.approached = fields.members("generals approached", war.approached, generals)
    war.column = fields.members("column", war.column, generals)
    fields.numbers("return from an escape", war.due, 0, war.turn + 1)
    for general in range(generals):
        place = fields.choice("general's place", war.places[general], KILLED, areas - 1)
        if fields.loading:
            war.put(general, place)
        for troop in range(setup.generals[general].most_troops):
            if fields.begin("troop", troop < war.troops[general]):
                area = fields.choice("troop's area", war.origin(general, troop), 0, areas - 1)
                fields.end()
                if fields.loading:
                    require(place >= 0, "a general off the map has troops")
                    require(war.pools[area] > 0, "an area has more troops than its pool")
                    war.enlist(general, area)


def resume_war(war: War) -> None:
    war.phase = _PHASES[war.waits_for - 1]
    require(war.held[TAKEDA] & war.held[UESUGI] == 0, "both sides control one area")
    for side in range(2):
        lord = war.setup.overall[side]
        require(war.side_of(lord) == side, "an overall general has changed sides")
        alive = war.places[lord] != KILLED or war.waits_for == waits.OVERALL_KILLED
        require(alive, "the war goes on without an overall general")
    if war.waits_for <= waits.HAUNT:
        require(war.side != DRAW and _step_fits(war), "its step does not fit the map")


def _step_fits(war: War) -> bool:
    """Whether the generals and areas that the awaited step is about are as it needs them."""
    awaited, general, area = war.waits_for, war.general, war.area
    about_general = awaited in (waits.BETRAYAL_ROLL, waits.STAY_OR_FLEE, waits.FATE_ROLL)
    if (general != NONE) != (about_general or awaited == waits.HAUNT):
        return False
    if (war.impulses > 0) != (war.phase == sequence.MARCH):
        return False
    if awaited == waits.COLUMN or awaited == waits.ONWARD_OR_HALT:
        return _march_fits(war)
    if awaited == waits.ESCORT:
        lord = war.setup.overall[war.side]
        with_lord = area != NONE and war.places[lord] == area and war.target == NONE
        return with_lord and war.column & ~(war.force(war.side, area) ^ only(lord)) == 0
    if war.column != 0:
        return False
    if war.phase == sequence.COMBAT:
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
