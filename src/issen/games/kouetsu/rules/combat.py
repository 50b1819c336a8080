# mypyc: compiled
"""Phase 4, combat: each area with generals of both sides, to its end.

While `war.target` is an area, the dice are the parting shot at a side that retreats there.
"""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, rest
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.moves import FIGHT, RETREAT
from issen.games.kouetsu.rules.setup import NONE, TAKEDA, UESUGI
from issen.games.kouetsu.rules.war import War


def dice(war: War, force: i64) -> i64:
    units = war.units(force)
    saihai = war.setup.generals[war.setup.commander(force)].saihai
    return units if units < saihai else saihai


def hits_on(war: War, force: i64, enemy: i64) -> i64:
    """The lowest face that hits. It may be below 1."""
    setup = war.setup
    ours = setup.generals[setup.commander(force)].buyuu
    theirs = setup.generals[setup.commander(enemy)].buyuu
    return setup.hits_on - (ours - theirs if ours > theirs else i64(0))


def next_battle(war: War) -> None:
    war.round = 0
    for area in range(war.area + 1, len(war.present)):
        if war.contested(area):
            war.area = area
            war.note("battle", area, war.force(TAKEDA, area), war.force(UESUGI, area))
            _next_round(war)
            return
    war.end_phase()


def _next_round(war: War) -> None:
    war.round += 1
    _take_up_dice(war, TAKEDA)


def _take_up_dice(war: War, side: i64) -> None:
    war.dice = dice(war, war.force(side, war.area))
    war.ask(side, waits.COMBAT_ROLL)


def roll(war: War, face: i64) -> None:
    side, area = war.side, war.area
    if face >= hits_on(war, war.force(side, area), war.force(1 - side, area)):
        war.wounds[1 - side] += 1
    war.dice -= 1
    if war.dice > 0:
        return
    if side == TAKEDA and war.target == NONE:
        _take_up_dice(war, UESUGI)
        return
    if war.target == NONE:
        war.note("volleys", war.round, war.wounds[UESUGI], war.wounds[TAKEDA])
    else:
        war.note("parting_shot", side, war.wounds[1 - side])
    _take_losses(war)


def _take_losses(war: War) -> None:
    """Takeda's, then Uesugi's. It breaks off whenever a general's fate must be rolled."""
    for side in range(2):
        force = war.force(side, war.area)
        while war.wounds[side] > 0 and force != 0:
            war.wounds[side] -= 1
            general = _has_most_troops(war, force)
            if war.troops[general] == 0:
                _remove(war, side, war.setup.junior(force))
                return
            war.disband_newest(general)
            war.note("troop_lost", side, general, war.area)
        war.wounds[side] = 0
    if war.target != NONE:
        _withdraw(war, 1 - war.side)
    elif war.contested(war.area) and war.round < war.setup.rounds:
        war.ask(1 - war.first, waits.FIGHT_OR_RETREAT)
    else:
        _end_battle(war)


def _has_most_troops(war: War, force: i64) -> i64:
    best = first(force)
    while force != 0:
        if war.troops[first(force)] >= war.troops[best]:
            best = first(force)
        force = rest(force)
    return best


def _remove(war: War, side: i64, general: i64) -> None:
    bounty = war.setup.generals[general].bounty
    war.scores[1 - side] += bounty
    war.put(general, waits.ESCAPED)
    war.note("removed", general, war.area, 1 - side, bounty)
    war.general = general
    # `war.side` stays the side that shot last, which tells who is retreating.
    war.waits_for = waits.FATE_ROLL


def roll_fate(war: War, face: i64) -> None:
    general = war.general
    side = war.side_of(general)
    is_overall = general == war.setup.overall[side]
    war.general = NONE
    if face > war.setup.killed_on:
        war.due[general] = i64(0) if is_overall else war.turn + 1
        war.note("escaped", general, war.due[general])
    else:
        war.put(general, waits.KILLED)
        war.note("killed", general, war.area)
        if is_overall:
            war.end_game(waits.OVERALL_KILLED, side == UESUGI, side == TAKEDA)
            return
    _take_losses(war)


def is_open_to_retreat(war: War, side: i64, area: i64) -> bool:
    return war.force(1 - side, area) == 0 and not war.controls(1 - side, area)


def list_choices(war: War, out: Moves) -> None:
    out.add(FIGHT)
    for road in war.setup.areas[war.area].roads:
        if is_open_to_retreat(war, war.side, road.target):
            out.add(move_code(RETREAT, road.target))


def fight(war: War) -> None:
    if war.side == war.first:
        _next_round(war)
    else:
        war.ask(war.first, waits.FIGHT_OR_RETREAT)


def retreat(war: War, area: i64) -> None:
    war.target = area
    _take_up_dice(war, 1 - war.side)


def _withdraw(war: War, side: i64) -> None:
    force = war.force(side, war.area)
    leaving = war.setup.seniors(force, war.setup.width(war.area, war.target))
    if leaving != 0:
        war.put_all(leaving, war.target)
        war.note("retreated", leaving, force ^ leaving, war.area, war.target)
    war.target = NONE
    if leaving == force:
        _end_battle(war)
    else:
        _next_round(war)


def _end_battle(war: War) -> None:
    war.note("battle_over", war.area, war.force(TAKEDA, war.area), war.force(UESUGI, war.area))
    next_battle(war)
