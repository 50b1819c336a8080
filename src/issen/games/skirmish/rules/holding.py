# mypyc: compiled
"""Who holds a zone, and what that pays."""

from mypy_extensions import i64

from issen.core.fast.bounds import clamped
from issen.core.fast.cells import CellSet
from issen.core.fast.grid import NOWHERE
from issen.games.skirmish.rules.battle import POINTS_TALLY, SCORE_TALLY, Battle
from issen.games.skirmish.rules.conditions import fits
from issen.games.skirmish.rules.forms import Filter
from issen.games.skirmish.rules.numbers import worth
from issen.games.skirmish.rules.scenario import Holding, Payment
from issen.games.skirmish.rules.terms import (
    ALONE,
    BY_ANY_CELL,
    BY_EVERY_CELL,
    BY_MAJORITY,
    CLEAR,
    PER_KILL,
    PER_TURN,
)
from issen.games.skirmish.rules.units import side_of


def _present(battle: Battle, side: i64, cells: CellSet, sort: Filter | None) -> i64:
    army = battle.army(side)
    count = army.overlap(cells)
    if sort is None or count == 0:
        return count
    cell = army.first()
    while cell != NOWHERE:
        count -= i64(cells.holds(cell) and not fits(battle, sort, cell, cell, side))
        cell = army.after(cell)
    return count


def is_held(battle: Battle, holding: Holding, cells: CellSet, side: i64) -> bool:
    own, how = _present(battle, side, cells, holding.by), holding.how
    enemy = i64(0) if how <= BY_EVERY_CELL else _present(battle, 1 - side, cells, holding.by)
    return holds_with(how, own, enemy, cells.size)


def holds_with(how: i64, own: i64, enemy: i64, cells: i64) -> bool:
    """Whether a side holds a place of so many cells, with so many units of each side in it."""
    if how == BY_ANY_CELL:
        return own > 0
    if how == BY_EVERY_CELL:
        return own == cells and own > 0
    if how == ALONE:
        return own > 0 and enemy == 0
    if how == BY_MAJORITY:
        return own > enemy
    return cells > 0 and (enemy == 0 or (how != CLEAR and own > 0))


def places_held(battle: Battle, holding: Holding, side: i64) -> i64:
    held: i64 = 0
    for place in holding.places:
        held += i64(is_held(battle, holding, place.cells(side), side))
    return held


def counts_for(battle: Battle, holding: Holding, cell: i64, at: i64, side: i64) -> bool:
    """Whether a unit is of the sort, and in one of the places, if there are any."""
    inside = len(holding.places) == 0
    for place in holding.places:
        inside = inside or place.cells(side).holds(at)
    sort = holding.by
    return inside and (sort is None or fits(battle, sort, cell, at, side))


def due(battle: Battle, payment: Payment, side: i64) -> i64:
    """What an income would pay for a turn as things stand, before the cap."""
    holding = payment.holding
    if payment.per == PER_KILL:
        return 0
    if payment.per == PER_TURN:
        times: i64 = places_held(battle, holding, side) if len(holding.places) > 0 else i64(1)
        return times * worth(battle, payment.amount, NOWHERE)
    army, total = battle.army(side), i64(0)
    cell = army.first()
    while cell != NOWHERE:
        if counts_for(battle, holding, cell, cell, side):
            total += worth(battle, payment.amount, cell)
        cell = army.after(cell)
    return total


def gain(battle: Battle, side: i64, amount: i64, is_score: bool, income: i64) -> None:
    """`income` is the number of the one that pays, or -1 for an ability."""
    scenario = battle.scenario
    tally = side + (SCORE_TALLY if is_score else POINTS_TALLY)
    before = battle.tallies[tally]
    after = clamped(before + amount, 0, scenario.most_points if is_score else scenario.point_cap)
    battle.tallies[tally] = after
    battle.stirred = True
    battle.emit("score" if is_score else "points", side, after - before, amount, income)


def collect(battle: Battle, side: i64, at_start: bool) -> None:
    for payment in battle.scenario.payments:
        if payment.at_start == at_start and battle.round >= payment.from_round:
            amount = due(battle, payment, side)
            if amount != 0:
                gain(battle, side, amount, payment.pays_score, payment.number)


def pay_for_kill(battle: Battle, cell: i64) -> None:
    side = 1 - side_of(battle.units[cell])
    for payment in battle.scenario.payments:
        pays = payment.per == PER_KILL and battle.round >= payment.from_round
        if pays and counts_for(battle, payment.holding, cell, cell, side):
            amount = worth(battle, payment.amount, cell)
            gain(battle, side, amount, payment.pays_score, payment.number)
