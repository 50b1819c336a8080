# mypyc: compiled
"""A short cut for games in which a turn is one hop, and no unit is ever in another's way.

All that such a unit could do from a cell is a row of the scenario's `hops`. An entry is four times
a cell, plus `MAY_MOVE` and `MAY_ATTACK`.
"""

from typing import Final

from mypy_extensions import i64, u64

from issen.core.fast.codes import NO_MOVE, move_code
from issen.core.fast.grid import NOWHERE
from issen.core.fast.rng import Rng
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.moves import ATTACK, MOVE
from issen.games.skirmish.rules.units import identity, side_of

MAY_MOVE: Final[i64] = 1
MAY_ATTACK: Final[i64] = 2
_TRIES: Final[i64] = 40


def _hop(battle: Battle, cell: i64, slot: i64) -> i64:
    """The order in one slot of a unit's row, or `NO_MOVE`."""
    scenario = battle.scenario
    row = identity(battle.units[cell]) * len(battle.units) + cell
    hop = i64(scenario.hops[row * scenario.hop_slots + slot])
    other = battle.units[hop >> 2]
    if other == 0:
        return move_code(MOVE, cell, hop >> 2) if hop & MAY_MOVE != 0 else NO_MOVE
    hostile = hop & MAY_ATTACK != 0 and side_of(other) != battle.side
    return move_code(ATTACK, cell, hop >> 2) if hostile else NO_MOVE


def random_hop(battle: Battle, rng: Rng) -> i64:
    """Draws slots until one is legal, so each order is equally likely. `NO_MOVE` if it gives up."""
    army, slots = battle.army(battle.side), u64(battle.scenario.hop_slots)
    for _ in range(_TRIES if army.size > 0 else 0):
        word = rng.word()
        cell = army.nth(i64((word >> 32) * u64(army.size) >> 32))
        code = _hop(battle, cell, i64((word & 0xFFFFFFFF) * slots >> 32))
        if code != NO_MOVE:
            return code
    return NO_MOVE


def can_hop(battle: Battle) -> bool:
    army = battle.army(battle.side)
    cell = army.first()
    while cell != NOWHERE:
        for slot in range(battle.scenario.hop_slots):
            if _hop(battle, cell, slot) != NO_MOVE:
                return True
        cell = army.after(cell)
    return False
