# mypyc: compiled
"""The phases in which nobody chooses: 7, recruit; 9, new generals; and 10, victory points."""

from mypy_extensions import i64

from issen.core.fast.sets import first, rest
from issen.games.kouetsu.rules.setup import TAKEDA, UESUGI
from issen.games.kouetsu.rules.war import ESCAPED, IN_BOX, TARGET_REACHED, TURNS_PLAYED, War


def recruit(war: War) -> None:
    for area in range(len(war.present)):
        side = TAKEDA if war.controls(TAKEDA, area) else UESUGI
        force = war.force(side, area)
        if not war.controls(side, area) or force == 0 or force != war.present[area]:
            continue
        for _troop in range(war.setup.areas[area].levy):
            general = _has_most_room(war, force)
            if war.pools[area] == 0 or war.room(general) == 0:
                break
            war.enlist(general, area)
            war.note("recruited", side, general, area)


def _has_most_room(war: War, force: i64) -> i64:
    best = first(force)
    while force != 0:
        if war.room(first(force)) > war.room(best):
            best = first(force)
        force = rest(force)
    return best


def new_generals(war: War, coming_turn: i64) -> None:
    for general in range(len(war.places)):
        place = war.places[general]
        if place == IN_BOX and war.setup.generals[general].enters == coming_turn:
            _enter(war, general, war.setup.generals[general].troops)
        elif place == ESCAPED and war.due[general] == war.turn:
            war.due[general] = 0
            _enter(war, general, 0)


def _enter(war: War, general: i64, troops: i64) -> None:
    side, home = war.side_of(general), war.setup.generals[general].home
    area = war.setup.homes[side] if war.controls(1 - side, home) else home
    former = war.places[general]
    war.put(general, area)
    while war.troops[general] < troops and war.pools[home] > 0 and war.room(general) > 0:
        war.enlist(general, home)
    war.note("entered", general, former, area, war.troops[general])


def victory_points(war: War) -> None:
    for side in range(2):
        war.scores[side] += war.income(side)
    war.note("scored", war.income(TAKEDA), war.income(UESUGI))
    takeda, uesugi, target = war.scores[TAKEDA], war.scores[UESUGI], war.setup.target
    if war.setup.by_lead:
        reached = takeda - uesugi >= target or uesugi - takeda >= target
    else:
        reached = takeda != uesugi and (takeda >= target or uesugi >= target)
    if reached or war.turn == war.setup.turns:
        war.end_game(TARGET_REACHED if reached else TURNS_PLAYED, takeda > uesugi, uesugi > takeda)
    else:
        war.turn += 1
        war.note("new_turn", war.turn)
