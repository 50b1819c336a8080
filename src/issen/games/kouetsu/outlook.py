# mypyc: compiled
"""A quick guess at what will come of an area this turn, for the bots' priors and evaluation.

Worth is counted in victory points. The exact odds of a battle are in `odds`.
"""

from typing import Final

from mypy_extensions import i64

from issen.games.kouetsu.phases import control
from issen.games.kouetsu.sets import earliest, has, rest, size
from issen.games.kouetsu.war import War

# How many more turns an area that changes hands is expected to stay so.
_TENURE: Final = 2.5
_HOME_UNSETTLED: Final = 3.0
_HOME_LOST: Final = 30.0
_TROOP: Final = 0.15
_RANK: Final = 0.4
_OVERALL: Final = 5.0
_PICKET: Final = 0.25
_HOME_GUARD: Final = 1.2


def chances(war: War, force: i64, enemy: i64) -> tuple[float, float]:
    """That only the force will be left, and that only the enemy will.

    By Lanchester's square law, strength is the hits dealt in a round times the hits survived.
    Great armies often run out of rounds first.
    """
    if force == 0 or enemy == 0:
        return (0.0 if force == 0 else 1.0, 0.0 if enemy == 0 else 1.0)
    setup = war.setup
    ours, theirs = setup.generals[setup.commander(force)], setup.generals[setup.commander(enemy)]
    units, enemies = size(force) + war.troops_of(force), size(enemy) + war.troops_of(enemy)
    edge = ours.buyuu - theirs.buyuu
    # How many times over each side could destroy the other, if it took no losses itself.
    dealt = _hits(war, units, ours.saihai, edge) / float(enemies)
    taken = _hits(war, enemies, theirs.saihai, -edge) / float(units)
    share = dealt * dealt / (dealt * dealt + taken * taken)
    return (share * _in_time(dealt), (1.0 - share) * _in_time(taken))


def _hits(war: War, units: i64, saihai: i64, edge: i64) -> float:
    faces = 7 - war.setup.hits_on + (edge if edge > 0 else 0)
    dice = units if units < saihai else saihai
    return float(war.setup.rounds * dice * (faces if faces < 6 else 6)) / 6.0 + 0.01


def _in_time(destruction: float) -> float:
    power = destruction * destruction * destruction
    return power / (power + 0.7)


def stake(war: War, area: i64) -> float:
    """What one step of control is worth: from the enemy's to nobody's, or from that to ours."""
    turns = float(war.setup.turns - war.turn + 1)
    return float(war.setup.areas[area].points) * (turns if turns < _TENURE else _TENURE)


def prize(war: War, side: i64, area: i64) -> float:
    """What a side gains if it succeeds in the control phase there."""
    if war.controls(side, area):
        return 0.0
    if area == war.setup.homes[1 - side]:
        return stake(war, area) + (_HOME_UNSETTLED if war.controls(1 - side, area) else _HOME_LOST)
    return stake(war, area) + (_HOME_UNSETTLED if area == war.setup.homes[side] else 0.0)


def cost_of_losing(war: War, side: i64, force: i64) -> float:
    setup = war.setup
    total = _OVERALL if has(force, setup.overall[side]) else 0.0
    while force != 0:
        general = earliest(force)
        mibun = setup.generals[general].mibun
        total += _TROOP * float(war.troops[general]) + _RANK * float(mibun)
        total += float(setup.bounties[mibun - 1])
        force = rest(force)
    return total


def worth(war: War, side: i64, area: i64, force: i64, impulses: i64) -> float:
    """What an area would bring a side that had this force there, and these impulses to come."""
    enemy = war.force(1 - side, area)
    won, lost = chances(war, force, enemy)
    total = 0.0
    if force != 0:
        if not war.controls(side, area):
            total = won * control.chance(war, force, area) * prize(war, side, area)
            if impulses > 0 and war.controls(1 - side, area) and size(force) > size(enemy) + 1:
                total += 0.5 * (stake(war, area) + won * _threat(war, side, area))
        elif enemy == 0:
            total = _guard(war, side, area, force, impulses)
        if enemy != 0:
            total += won * cost_of_losing(war, 1 - side, enemy)
            total -= lost * cost_of_losing(war, side, force)
    if enemy != 0:
        total -= lost * control.chance(war, enemy, area) * prize(war, 1 - side, area)
    return total


def _threat(war: War, side: i64, area: i64) -> float:
    return _HOME_LOST if area == war.setup.homes[1 - side] else 0.0


def _guard(war: War, side: i64, area: i64, force: i64, impulses: i64) -> float:
    """Standing in one's own area raises troops, and makes it harder to raze."""
    if area == war.setup.homes[side] and impulses > 0:
        return _HOME_GUARD * (1.0 if rest(force) == 0 else 1.3)
    return _PICKET * float(war.setup.areas[area].points)
