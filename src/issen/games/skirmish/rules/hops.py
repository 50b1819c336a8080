# mypyc: compiled
"""A short cut for games in which a turn is one hop, and no unit is ever in another's way.

All that such a unit could do from a cell is a row of the scenario's `hops`. An entry is 16 times
a cell, plus the flags below.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.codes import NO_MOVE, move_code
from issen.core.fast.grid import NOWHERE
from issen.core.fast.rng import Rng
from issen.games.skirmish.rules.battle import OPENING, Battle
from issen.games.skirmish.rules.moves import ATTACK, MOVE
from issen.games.skirmish.rules.units import identity, side_of

MAY_MOVE: Final[i64] = 1
MAY_ATTACK: Final[i64] = 2
QUIET_MOVE: Final[i64] = 4
"""It does nothing but move the unit, and pass the turn."""
QUIET_CAPTURE: Final[i64] = 8
"""Likewise, but for the enemy that it takes, while that has more than `last_stand` units."""

_TRIES: Final[i64] = 40


def _is_legal(units: vec[i64], side: i64, hop: i64) -> bool:
    other = units[hop >> 4]
    return hop & (MAY_MOVE if other == 0 else MAY_ATTACK * (side_of(other) ^ side)) != 0


def _code(units: vec[i64], cell: i64, hop: i64) -> i64:
    return move_code(MOVE if units[hop >> 4] == 0 else ATTACK, cell, hop >> 4, 0)


def random_hop(battle: Battle, rng: Rng, plays_on: bool) -> i64:
    """Draws slots until one is legal, so each order is equally likely. `NO_MOVE` if it gives up.

    If it `plays_on`, it makes each quiet hop itself, and returns the first order that is not one.
    """
    scenario, units, side = battle.scenario, battle.units, battle.side
    hops, slots, cells = scenario.hops, scenario.hop_slots, len(units)
    army, enemies, misses = battle.army(side), battle.army(1 - side), i64(0)
    while misses < _TRIES and army.size > 0:
        word = rng.word()
        cell = army.nth(i64((word >> 32) * u64(army.size) >> 32))
        unit, slot = units[cell], i64((word & 0xFFFFFFFF) * u64(slots) >> 32)
        hop = i64(hops[(identity(unit) * cells + cell) * slots + slot])
        if not _is_legal(units, side, hop):
            misses += 1
            continue
        target = hop >> 4
        if not plays_on or battle.round == scenario.rounds:
            return _code(units, cell, hop)
        if units[target] != 0 and hop & QUIET_CAPTURE != 0 and enemies.size > scenario.last_stand:
            enemies.remove(target)
        elif units[target] != 0 or hop & QUIET_MOVE == 0:
            return _code(units, cell, hop)
        units[cell], units[target] = 0, unit
        army.remove(cell)
        army.add(target)
        battle.turn += 1
        battle.round += side ^ battle.leader
        side, army, enemies, misses = 1 - side, enemies, army, 0
        battle.side = side
    if plays_on:
        # The side may really have no move, and the sequence of play knows what follows from that.
        battle.stage = OPENING
    return NO_MOVE


def can_hop(battle: Battle) -> bool:
    scenario, units, army = battle.scenario, battle.units, battle.army(battle.side)
    hops, slots, cell = scenario.hops, scenario.hop_slots, army.first()
    while cell != NOWHERE:
        row = (identity(units[cell]) * len(units) + cell) * slots
        for slot in range(row, row + slots):
            if _is_legal(units, battle.side, i64(hops[slot])):
                return True
        cell = army.after(cell)
    return False
