# mypyc: compiled
"""Lists the orders that the side in turn may give."""

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.hindrances import (
    FREE,
    to_act,
    to_be_used,
    to_end,
    to_face,
    to_move,
    to_raise,
)
from issen.games.skirmish.rules.hops import can_hop
from issen.games.skirmish.rules.moves import (
    ATTACK,
    END,
    FACE,
    MOVE,
    NAMED_ATTACK,
    SPAWN,
    USE,
    USE_ON,
)
from issen.games.skirmish.rules.targets import find_targets
from issen.games.skirmish.rules.terms import AS_A_MOVE, CHOSEN, EMPTY_CELL, WHEN_SPENT
from issen.games.skirmish.rules.units import facing_of


def list_orders(battle: Battle, finder: Finder, out: Moves) -> None:
    before = out.count
    if battle.orders < battle.scenario.most_orders:
        list_raises(battle, out)
        army = battle.army(battle.side)
        cell = army.first()
        while cell != NOWHERE:
            list_unit(battle, finder, cell, out)
            cell = army.after(cell)
    if out.count == before or (to_end(battle) == FREE and not _must_go_on(battle, out, before)):
        out.add(END)


def may_end_freely(battle: Battle) -> bool:
    """Whether `end` is legal whatever else is."""
    return battle.scenario.may_end != WHEN_SPENT and to_end(battle) == FREE


def _must_go_on(battle: Battle, orders: Moves, first: i64) -> bool:
    """Where a turn must be spent, what is free is still optional."""
    scenario = battle.scenario
    for index in range(first, orders.count if scenario.may_end == WHEN_SPENT else first):
        code = orders.codes[index]
        verb = verb_of(code)
        if verb == FACE:
            counts = battle.kind_at(first_of(code)).facing == AS_A_MOVE
        elif verb == USE or verb == USE_ON:
            counts = not scenario.powers[scenario.attack_count + second_of(code)].free
        else:
            counts = verb != SPAWN or not scenario.raising_is_free
        if counts:
            return True
    return False


def can_order(battle: Battle, finder: Finder) -> bool:
    """Whether anything but `end` is legal."""
    if battle.scenario.hop_slots > 0:
        return can_hop(battle)
    if battle.orders >= battle.scenario.most_orders:
        return False
    out, army = finder.orders, battle.army(battle.side)
    out.clear()
    cell = army.first()
    while cell != NOWHERE and out.count == 0:
        list_unit(battle, finder, cell, out)
        cell = army.after(cell)
    if out.count == 0:
        list_raises(battle, out)
    return out.count > 0


def list_raises(battle: Battle, out: Moves) -> None:
    levy = battle.scenario.levies[battle.side]
    for kind in levy.raises:
        cell = levy.raising_cells.first() if to_raise(battle, kind) == FREE else NOWHERE
        while cell != NOWHERE:
            if battle.units[cell] == 0 and kind.may_stand(cell):
                out.add(move_code(SPAWN, kind.number, cell))
            cell = levy.raising_cells.after(cell)


def list_unit(battle: Battle, finder: Finder, cell: i64, out: Moves) -> None:
    if to_be_used(battle, battle.units[cell]) == FREE:
        list_moves(battle, finder, cell, out)
        list_attacks(battle, finder, cell, out)
        list_uses(battle, finder, cell, out)
        list_facings(battle, cell, out)


def list_moves(battle: Battle, finder: Finder, cell: i64, out: Moves) -> None:
    if to_move(battle, cell) == FREE:
        finder.moves(battle, cell)
        for index in range(finder.count):
            if battle.units[finder.cells[index]] == 0:
                out.add(move_code(MOVE, cell, finder.cells[index]))


def list_attacks(battle: Battle, finder: Finder, cell: i64, out: Moves) -> None:
    first, tally = out.count, finder.tally
    for power in battle.kind_at(cell).attacks:
        if to_act(battle, power, cell) == FREE:
            find_targets(battle, finder, power, cell, cell)
            for index in range(finder.count):
                out.add(move_code(NAMED_ATTACK, cell, finder.cells[index], power.number))
                tally[finder.cells[index]] += 1
    for index in range(first, out.count):
        target = second_of(out.codes[index])
        if tally[target] == 1:
            out.codes[index] = move_code(ATTACK, cell, target)
        tally[target] = 0


def list_uses(battle: Battle, finder: Finder, cell: i64, out: Moves) -> None:
    for power in battle.kind_at(cell).actions:
        if to_act(battle, power, cell) == FREE:
            ability = power.number - battle.scenario.attack_count
            if power.aim == CHOSEN or power.aim == EMPTY_CELL:
                find_targets(battle, finder, power, cell, cell)
                for index in range(finder.count):
                    out.add(move_code(USE_ON, cell, ability, finder.cells[index]))
            else:
                out.add(move_code(USE, cell, ability))


def list_facings(battle: Battle, cell: i64, out: Moves) -> None:
    if to_face(battle, cell) == FREE:
        scenario = battle.scenario
        for way in range(len(scenario.geometry.shifts)):
            if way & (scenario.facing_stride - 1) == 0 and way != facing_of(battle.units[cell]):
                out.add(move_code(FACE, cell, way))
