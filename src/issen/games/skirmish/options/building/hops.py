"""Tabulates every order of a game that is simple enough, by asking the rules for each."""

from librt.vecs import vec
from mypy_extensions import i16

from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import Battle, empty_battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Reach
from issen.games.skirmish.rules.hops import MAY_ATTACK, MAY_MOVE, QUIET_CAPTURE, QUIET_MOVE
from issen.games.skirmish.rules.scenario import Kind, Scenario

# Beyond these, the table is slow to build, or too many draws from it miss.
_MOST_ROWS = 4000
_MOST_SLOTS = 16


def add_hops(scenario: Scenario) -> None:
    cells, kinds = scenario.geometry.cells, list(scenario.kinds)
    if (
        scenario.keeps_record
        or scenario.banned
        or scenario.changed >> terms.RANGE
        or scenario.may_end == terms.ANY_TIME
        or min(scenario.moves, scenario.acts, scenario.attacks) == 0
        or 2 * len(kinds) * cells > _MOST_ROWS
        or not all(map(_only_hops, kinds))
    ):
        return
    battle, finder = empty_battle(scenario), Finder(cells)
    quiet = [_quiet_cells(scenario, side) for side in range(2)]
    rows = [
        _row(battle, finder, kind, side, cell, quiet[side])
        for kind in kinds
        for side in range(2)
        for cell in range(cells)
    ]
    if 0 < (slots := max(map(len, rows))) <= _MOST_SLOTS:
        scenario.hop_slots = slots
        scenario.last_stand = 1 + max((goal.leaving for goal in scenario.goals), default=0)
        scenario.hops = vec[i16]([hop for row in rows for hop in row + [0] * (slots - len(row))])


def _quiet_cells(scenario: Scenario, side: int) -> set[int]:
    """Those that a unit can leave or enter with no rule but the turn limit taking notice."""
    busy = scenario.watched or len(scenario.payments) or scenario.quiet_turns
    if busy or scenario.initiative == terms.ROLL_EACH_ROUND:
        return set()
    cells = set(range(scenario.geometry.cells))
    for goal in scenario.goals:
        sorts = (goal.wipe_out, goal.keep, goal.holding.by)
        if goal.turns or not all(sort is None or sort.plain for sort in sorts):
            return set()
        if goal.side == side or goal.holding.how >= terms.ALONE:
            cells -= {cell for at in goal.holding.places for cell in at.cells(goal.side).listed()}
    return cells


def _only_takes(scenario: Scenario, kind: Kind) -> bool:
    """Whether its attack always takes the enemy's place, and only their number could matter."""
    toughest = max(each.health for each in scenario.kinds)
    takes = [
        p.simple and p.advance and p.recoil == 0 and p.damage >= toughest for p in kind.attacks
    ]
    return any(takes) and all(
        goal.wipe_out is None or goal.wipe_out.kinds < 0 for goal in scenario.goals
    )


def _only_hops(kind: Kind) -> bool:
    if len(kind.actions) > 0 or len(kind.attacks) > 1 or kind.facing != terms.NO_FACING:
        return False
    for power in kind.attacks:
        asks = power.condition.unit is not None or power.condition.about_target
        if asks or power.cost or power.aim != terms.CHOSEN:
            return False
    ranges = [reach for power in kind.attacks for reach in power.range]
    return all(_is_never_blocked(kind, reach) for reach in [*kind.moves, *ranges])


def _is_never_blocked(kind: Kind, reach: Reach) -> bool:
    one_step = reach.most[kind.number + 1] <= 1 and reach.bend_count == 0
    fixed = not (reach.sight or reach.by_facing) and reach.only is None
    return fixed and (one_step or reach.way == terms.JUMP or reach.through == terms.ANYONE)


def _row(
    battle: Battle, finder: Finder, kind: Kind, side: int, cell: int, quiet: set[int]
) -> list[int]:
    battle.enlist(side, kind, cell)
    finder.moves(battle, cell)
    hops = dict.fromkeys(finder.cells[: finder.count], MAY_MOVE)
    for power in kind.attacks:
        if len(power.range) > 0:
            finder.ranges(battle, power.range, NONE, cell, cell, False)
        for target in finder.cells[: finder.count]:
            if kind.may_stand(target) or not power.entering:
                hops[target] = hops.get(target, 0) | MAY_ATTACK
    battle.remove(cell)
    for target in hops.keys() & quiet if cell in quiet else []:
        takes = kind.may_stand(target) and _only_takes(battle.scenario, kind)
        hops[target] |= QUIET_MOVE | QUIET_CAPTURE * takes
    return [16 * target + flags for target, flags in hops.items()]
