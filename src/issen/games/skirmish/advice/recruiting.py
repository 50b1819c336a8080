# mypyc: compiled
"""Which units to buy, and where to set them out."""

import math

from mypy_extensions import i64

from issen.core.advice.tastes import Tastes
from issen.core.fast.codes import first_of, second_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.advice.temper import Temper
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.moves import END
from issen.games.skirmish.rules.muster import list_placements
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.rules.units import kind_of


def _bargain(temper: Temper, lore: Lore, kind: Kind) -> float:
    """Its worth for its price. 1 is fair."""
    price = float(kind.price) * lore.point_worth
    return (temper.worths[kind.number] + 0.01) / (price if price > 0.0 else 1.0)


def appetite(battle: Battle, lore: Lore, temper: Temper, kind: Kind, side: i64) -> float:
    """Value for money, sharply, so that a bargain is bought. Its match-ups count too."""
    enemies, talent, edge = battle.army(1 - side), lore.talents[kind.number], 0.0
    cell = enemies.first()
    while cell != NOWHERE:
        edge += talent.edge[kind_of(battle.units[cell])]
        cell = enemies.after(cell)
    bargain = _bargain(temper, lore, kind) * math.exp(
        temper.counter * edge / float(enemies.size + 1)
    )
    return bargain * bargain * bargain * bargain


def placement(
    state: Skirmish, side: i64, lore: Lore, temper: Temper, tastes: Tastes, rng: Rng
) -> i64:
    """A kind by its value, then a cell: the tough in front, and the rest behind. It spends all."""
    battle, legal, kinds = state.battle, Moves(), Moves()
    scenario = battle.scenario
    list_placements(battle, side, legal)
    for index in range(legal.count):
        code = legal.codes[index]
        if code != END and (index == 0 or first_of(legal.codes[index - 1]) != first_of(code)):
            bargain = _bargain(temper, lore, scenario.kinds[first_of(code)])
            kinds.offer(
                code, bargain * bargain / (1.0 + 0.5 * float(battle.count(side, first_of(code))))
            )
    tastes.apply(state, side, kinds)
    if legal.codes[legal.count - 1] == END:
        # Only a bot that loathes all that is on offer stops early.
        kinds.offer(END, 1e-4)
    chosen = kinds.pick_by_weight(rng)
    if chosen == END:
        return END
    talent = lore.talents[first_of(chosen)]
    forward = temper.shelter * (
        -2.0 if talent.vital[side] > 0.0 or not talent.hunts else 1.0 if talent.reach <= 1 else 0.0
    )
    kinds.clear()
    for index in range(legal.count):
        code = legal.codes[index]
        if code != END and first_of(code) == first_of(chosen):
            cell = second_of(code)
            appeal = forward * float(scenario.rows[2 * cell + side]) + 0.3 * lore.centrality[cell]
            kinds.offer(code, math.exp(max(-200.0, min(appeal, 200.0))))
    return kinds.pick_by_weight(rng)
