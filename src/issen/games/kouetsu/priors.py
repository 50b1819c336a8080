# mypyc: compiled
"""Which moves a bot looks at, and how promising each seems before any search."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.moves import Moves
from issen.games.kouetsu import war as waits
from issen.games.kouetsu.outlook import chances, cost_of_losing, prize, stake, worth
from issen.games.kouetsu.phases import betrayal, combat, control, homecoming, march
from issen.games.kouetsu.sets import earliest, has, only, rest, size
from issen.games.kouetsu.setup import FAR, FIGHT, FLEE, GO, HALT, PASS, STAY
from issen.games.kouetsu.war import War

# A move that seems this many victory points better is e times as likely.
_IMPULSE_SPREAD: Final = 0.7
_COLUMN_SPREAD: Final = 0.35
# What is left of a goal's attraction with each border that lies before it.
_FADE: Final = 0.72


def suggest(war: War, out: Moves) -> None:
    awaited = war.waits_for
    if awaited == waits.COLUMN:
        _column(war, out)
    elif awaited == waits.IMPULSE:
        _impulses(war, out)
    elif awaited == waits.FIGHT_OR_RETREAT:
        _fight_or_retreat(war, out)
    elif awaited == waits.TARGET:
        _approaches(war, out)
    elif awaited == waits.ONWARD_OR_HALT:
        _onward(war, out)
    elif awaited == waits.ESCORT:
        _escort(war, out)
    elif awaited == waits.HAUNT:
        _haunts(war, out)
    else:
        out.offer(STAY, 1.0)
        out.offer(FLEE, 3.0)


def _liking(gain: float, spread: float) -> float:
    """Exponential at first and then linear, so that no guess drowns all the others."""
    scaled = gain / spread
    if scaled > 4.0:
        return 54.6 * (scaled - 3.0)
    return math.exp(scaled) if scaled > -8.0 else 0.0003


def _approaches(war: War, out: Moves) -> None:
    """Never `pass`: unspent points are lost."""
    side = war.side
    group = betrayal.targets(war, side)
    if group == 0:
        out.add(PASS)
    while group != 0:
        number = earliest(group)
        group = rest(group)
        general, terms = war.setup.generals[number], betrayal.bribe(war, number)
        assert terms is not None
        value = float(general.mibun) + 0.3 * float(general.buyuu + war.troops[number])
        if has(war.setup.warlords, number):
            kin = war.setup.areas[general.home].natives & war.serving[1 - side]
            value += stake(war, general.home) / float(size(kin))
        if war.places[number] == waits.IN_BOX:
            value = value / (1.0 + 0.2 * float(general.enters - war.turn - 1) ** 2)
        promise = value * float(7 - terms.turns_on) / float(terms.cost)
        out.offer(general.approach, promise * promise)


def _lures(war: War, side: i64) -> vec[float]:
    """By area: what is to be won or saved there, beyond what those on the spot will manage."""
    lures = vec[float]([0.0] * len(war.present))
    for area in range(len(war.present)):
        force, enemy = war.force(side, area), war.force(1 - side, area)
        won, lost = chances(war, force, enemy)
        lure = prize(war, side, area)
        if force != 0 and lure > 0.0:
            lure *= 1.0 - won * control.chance(war, force, area)
        if enemy != 0:
            lure += lost * control.chance(war, enemy, area) * prize(war, 1 - side, area)
            lure /= 1.0 + 0.08 * float(size(enemy) + war.troops_of(enemy))
        lures[area] = lure
    return lures


def _pull(war: War, lures: vec[float], area: i64, impulses: i64) -> float:
    """The best that a column in an area could go on to with these impulses."""
    best = 0.0
    distances = war.setup.areas[area].distances
    reach = impulses + (impulses >> 1)
    for goal in range(len(lures)):
        steps = distances[goal]
        if 0 < steps <= reach and lures[goal] > best:
            lure = lures[goal]
            for _ in range(steps):
                lure *= _FADE
            if lure > best:
                best = lure
    return best


def _might(war: War, column: i64) -> float:
    """From 0 to 1: how well a column can take whatever it marches for."""
    units = float(war.setup.mibun(column) + size(column) + war.troops_of(column))
    return units / (units + 4.0)


def _gain(war: War, origin: i64, target: i64, column: i64, progress: float, later: i64) -> float:
    """What a march comes to, apart from terms that are the same for every column."""
    side = war.side
    left_behind = worth(war, side, origin, war.force(side, origin) & ~column, later)
    arrived = worth(war, side, target, war.force(side, target) | column, later)
    return left_behind + arrived + progress * _might(war, column)


def _progress(war: War, pulls: vec[float], origin: i64, target: i64) -> float:
    ahead = pulls[target]
    if march.is_safe_road(war, war.side, origin, target):
        ahead /= _FADE
    elif war.force(1 - war.side, target) != 0 or war.controls(1 - war.side, target):
        ahead *= 0.5
    return 2.0 * (ahead - 0.9 * pulls[origin])


def _pulls(war: War, later: i64) -> vec[float]:
    lures = _lures(war, war.side)
    pulls = vec[float]([0.0] * len(lures))
    for area in range(len(lures)):
        pulls[area] = _pull(war, lures, area, later)
    return pulls


def _beyond(war: War, origin: i64, target: i64, column: i64, later: i64) -> float:
    """The most that a column gains by going onward from a safe road."""
    side, best = war.side, 0.0
    for road in war.setup.areas[target].roads:
        area = road.target
        calm = war.controls(side, area) and war.force(1 - side, area) == 0
        if not calm and march.leads_onward(road, origin, column):
            there = war.force(side, area)
            gain = worth(war, side, area, there | column, later)
            gain -= worth(war, side, area, there, later)
            if gain > best:
                best = gain
    return best


def _march_value(war: War, pulls: vec[float], origin: i64, target: i64, column: i64) -> float:
    later = march.impulses_left(war, war.side) - 1
    progress = _progress(war, pulls, origin, target)
    value = _gain(war, origin, target, column, progress, later)
    if march.is_safe_road(war, war.side, origin, target):
        value += 0.8 * _beyond(war, origin, target, column, later)
    return value


def _impulses(war: War, out: Moves) -> None:
    side, setup = war.side, war.setup
    later = march.impulses_left(war, side) - 1
    pulls = _pulls(war, later)
    standing = vec[float]([0.0] * len(pulls))
    for area in range(len(pulls)):
        if war.present[area] != 0:
            standing[area] = worth(war, side, area, war.force(side, area), later)
    for origin in range(len(pulls)):
        force = war.force(side, origin)
        free = march.unpinned(war, side, origin) if force != 0 else 0
        if free <= 0:
            continue
        if war.controls(1 - side, origin):
            gain = stake(war, origin) + (10.0 if origin == setup.homes[1 - side] else 0.5)
            out.offer(setup.areas[origin].raze, _liking(gain, _IMPULSE_SPREAD))
        for road in setup.areas[origin].roads:
            column = setup.seniors(force, free if free < road.width else road.width)
            value = _march_value(war, pulls, origin, road.target, column)
            if column == force and rest(column) != 0:
                column ^= only(setup.junior(column))
                value = max(value, _march_value(war, pulls, origin, road.target, column))
            gain = value - standing[origin] - standing[road.target]
            out.offer(road.march, _liking(gain, _IMPULSE_SPREAD))
    out.offer(PASS, 0.5)


def _column(war: War, out: Moves) -> None:
    """Generals join in order of seniority, so that each column is reached by one path only."""
    setup, origin, target, column = war.setup, war.area, war.target, war.column
    group = march.may_join(war)
    if column != 0:
        group = _juniors_to(war, group, setup.junior(column))
        if group == 0:
            out.add(GO)
            return
    if rest(group) == 0 and column == 0:
        out.add(setup.generals[earliest(group)].take)
        return
    pulls = _pulls(war, march.impulses_left(war, war.side) - 1)
    limit = march.column_limit(war, war.side, origin, setup.width(origin, target))
    first, best = out.count, -1000.0
    if column != 0:
        best = _march_value(war, pulls, origin, target, column)
        out.offer(GO, best)
    for passed_over in range(4):
        if group == 0:
            break
        general = setup.commander(group)
        group ^= only(general)
        joined = column | only(general)
        value = _march_value(war, pulls, origin, target, joined)
        followers = setup.seniors(group, limit - size(joined))
        if followers != 0:
            value = max(value, _march_value(war, pulls, origin, target, joined | followers))
        value -= 0.15 * float(passed_over)
        out.offer(setup.generals[general].take, value)
        best = max(best, value)
    for index in range(first, out.count):
        out.weights[index] = _liking(out.weights[index] - best, _COLUMN_SPREAD) + 0.01


def _juniors_to(war: War, group: i64, general: i64) -> i64:
    generals = war.setup.generals
    juniors: i64 = 0
    while group != 0:
        if generals[earliest(group)].seniority < generals[general].seniority:
            juniors |= only(earliest(group))
        group = rest(group)
    return juniors


def _onward(war: War, out: Moves) -> None:
    side, here, column = war.side, war.target, war.column
    later = march.impulses_left(war, side) - 1
    pulls = _pulls(war, later)
    for road in war.setup.areas[here].roads:
        if march.leads_onward(road, war.area, column):
            area = road.target
            progress = 2.0 * (pulls[area] - pulls[here])
            gain = _gain(war, here, area, column, progress, later)
            gain -= worth(war, side, here, war.force(side, here), later)
            gain -= worth(war, side, area, war.force(side, area), later)
            out.offer(war.setup.areas[area].onward, _liking(gain, _IMPULSE_SPREAD))
    out.offer(HALT, 1.0)


def _fight_or_retreat(war: War, out: Moves) -> None:
    side, area = war.side, war.area
    force, enemy = war.force(side, area), war.force(1 - side, area)
    out.offer(FIGHT, 1.0)
    if chances(war, force, enemy)[0] > 0.7:
        return
    fighting = worth(war, side, area, force, 0) - worth(war, side, area, 0, 0)
    volley = float(combat.dice(war, enemy) * (7 - combat.hits_on(war, enemy, force))) / 6.0
    exposed = min(1.0, volley / float(size(force) + war.troops_of(force)))
    fleeing = -exposed * cost_of_losing(war, side, force)
    for road in war.setup.areas[area].roads:
        if combat.is_open_to_retreat(war, side, road.target):
            leaving = war.setup.seniors(force, road.width)
            gain = fleeing - fighting - 0.7 * cost_of_losing(war, side, force ^ leaving)
            if war.force(side, road.target) == 0:
                claim = control.chance(war, leaving, road.target) * prize(war, side, road.target)
                gain += (1.0 - exposed) * claim
            out.offer(war.setup.areas[road.target].retreat, 0.5 * _liking(gain, _IMPULSE_SPREAD))


def _escort(war: War, out: Moves) -> None:
    """Those who stay may be given troops here, which lets them winter at the front."""
    group = homecoming.may_escort(war)
    if war.column != 0:
        group = _juniors_to(war, group, war.setup.junior(war.column))
    out.offer(GO, 1.0)
    if rest(group) != 0 or not war.controls(war.side, war.area):
        while group != 0:
            general = earliest(group)
            if war.room(general) > 1:
                out.offer(war.setup.generals[general].take, 0.5)
            group = rest(group)


def _haunts(war: War, out: Moves) -> None:
    """The nearer to the enemy's home, the better."""
    distances = war.setup.areas[war.setup.homes[1 - war.side]].distances
    areas = homecoming.haunts(war, war.general)
    while areas != 0:
        area = earliest(areas)
        steps = float(distances[area] if distances[area] < FAR else 9) + 1.0
        out.offer(war.setup.generals[war.general].return_to + area, 1.0 / (steps * steps * steps))
        areas = rest(areas)
