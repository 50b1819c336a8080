# mypyc: compiled
"""Units that could win the game with their next move."""

from mypy_extensions import i64

from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import first, has, rest
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.units import kind_of, side_of


def finish_for(battle: Battle, lore: Lore, finder: Finder, cell: i64) -> i64:
    """An empty cell that would win, or `NOWHERE`. If there is one, the finder has the moves."""
    unit, races = battle.units[cell], lore.races
    while races != 0:
        race, races = first(races), rest(races)
        if battle.scenario.goals[race].side != side_of(unit):
            continue
        steps, kind = lore.steps_to_goal[race], kind_of(unit)
        if has(lore.goal_kinds[race], kind) and i64(steps[cell]) <= lore.talents[kind].stride:
            finder.moves(battle, cell)
            for index in range(finder.count):
                end = finder.cells[index]
                if steps[end] == 0 and battle.units[end] == 0:
                    return end
    return NOWHERE
