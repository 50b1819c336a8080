# mypyc: compiled
"""What keeps a unit from an order, wherever that is aimed. `FREE` means that nothing does."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.bounds import lesser
from issen.core.fast.grid import NOWHERE
from issen.core.fast.sets import has
from issen.games.skirmish.rules.abilities import is_ready
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.conditions import ban_on, unit_fits
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.numbers import allowance
from issen.games.skirmish.rules.scenario import Kind
from issen.games.skirmish.rules.targets import has_power
from issen.games.skirmish.rules.terms import (
    ACT_THEN_MOVE,
    ACTS,
    AFTER_AN_ORDER,
    ALL_MOVE_FIRST,
    ANY_ORDER,
    AS_A_MOVE,
    AUTOMATIC,
    MOVE_OR_ACT,
    MOVES,
    NO_FACING,
    ORDERS,
    STEPS,
    TO_ATTACK,
    TO_END,
    TO_FACE,
    TO_MOVE,
    TO_USE,
    UNLIMITED,
)
from issen.games.skirmish.rules.units import (
    FINISHED,
    HALTED,
    MOST_ORDERS,
    TURNED,
    USED,
    acts_of,
    attacks_of,
    moves_of,
    side_of,
    steps_of,
    uses_of,
    wait_of,
)

FREE: Final[i64] = 0
WAITING: Final[i64] = 1
IS_FINISHED: Final[i64] = 2
NO_UNITS_LEFT: Final[i64] = 3
NO_ACTIONS_LEFT: Final[i64] = 4
NO_ORDERS_LEFT: Final[i64] = 5
IS_HALTED: Final[i64] = 6
NO_MOVES_LEFT: Final[i64] = 7
NO_STEPS_LEFT: Final[i64] = 8
HAS_ACTED: Final[i64] = 9
FIGHTING_HAS_BEGUN: Final[i64] = 10
HAS_MOVED: Final[i64] = 11
NO_ACTS_LEFT: Final[i64] = 12
LACKS_IT: Final[i64] = 13
NOT_READY: Final[i64] = 14
TOO_DEAR: Final[i64] = 15
UNFIT: Final[i64] = 16
NO_ROOM: Final[i64] = 17
CANNOT_TURN: Final[i64] = 18
HAS_TURNED: Final[i64] = 19
NO_PASSING: Final[i64] = 20
FORBIDDEN: Final[i64] = 21
"""Plus the number of the modifier that forbids it."""


def to_be_used(battle: Battle, unit: i64) -> i64:
    """This comes before each of the others for a unit."""
    if wait_of(unit) > 0:
        return WAITING
    if unit & FINISHED != 0:
        return IS_FINISHED
    return FREE if unit & USED != 0 else _to_start_another(battle)


def _to_start_another(battle: Battle) -> i64:
    if battle.units_used >= battle.scenario.units_a_turn:
        return NO_UNITS_LEFT
    return NO_ACTIONS_LEFT if battle.actions >= battle.scenario.actions_a_turn else FREE


def _to_take_an_action(battle: Battle, cell: i64, unit: i64) -> i64:
    if battle.actions >= battle.scenario.actions_a_turn:
        return NO_ACTIONS_LEFT
    if moves_of(unit) + acts_of(unit) >= allowance(battle, ORDERS, UNLIMITED, NONE, cell, cell):
        return NO_ORDERS_LEFT
    return FREE


def _banned(battle: Battle, deed: i64, power: i64, cell: i64) -> i64:
    rule = ban_on(battle, deed, power, cell, cell, NOWHERE)
    return FREE if rule == NONE else FORBIDDEN + rule


def steps_left(battle: Battle, cell: i64) -> i64:
    """Of its longest move."""
    steps = allowance(battle, STEPS, battle.kind_at(cell).steps, NONE, cell, cell)
    return steps - steps_of(battle.units[cell]) if battle.scenario.split_steps else steps


def _to_spend_a_move(battle: Battle, cell: i64) -> i64:
    scenario, unit = battle.scenario, battle.units[cell]
    if unit & HALTED != 0:
        return IS_HALTED
    if scenario.split_steps:
        if steps_left(battle, cell) <= 0:
            return NO_STEPS_LEFT
    elif moves_of(unit) >= lesser(
        allowance(battle, MOVES, scenario.moves, NONE, cell, cell), MOST_ORDERS
    ):
        return NO_MOVES_LEFT
    if acts_of(unit) > 0 and scenario.order != ANY_ORDER and scenario.order != ACT_THEN_MOVE:
        return HAS_ACTED
    if battle.fighting and scenario.order == ALL_MOVE_FIRST:
        return FIGHTING_HAS_BEGUN
    return _to_take_an_action(battle, cell, unit)


def to_move(battle: Battle, cell: i64) -> i64:
    hindrance = _to_spend_a_move(battle, cell)
    return hindrance if hindrance != FREE else _banned(battle, TO_MOVE, NONE, cell)


def to_face(battle: Battle, cell: i64) -> i64:
    facing = battle.kind_at(cell).facing
    if facing == NO_FACING or facing == AUTOMATIC:
        return CANNOT_TURN
    hindrance = HAS_TURNED if battle.units[cell] & TURNED != 0 else FREE
    if facing == AS_A_MOVE:
        hindrance = _to_spend_a_move(battle, cell)
    return hindrance if hindrance != FREE else _banned(battle, TO_FACE, NONE, cell)


def _to_spend_an_act(battle: Battle, power: Power, cell: i64) -> i64:
    scenario, unit = battle.scenario, battle.units[cell]
    if acts_of(unit) >= lesser(
        allowance(battle, ACTS, scenario.acts, NONE, cell, cell), MOST_ORDERS
    ):
        return NO_ACTS_LEFT
    if (
        attacks_of(unit) >= scenario.attacks
        if power.is_attack
        else uses_of(unit) >= scenario.abilities
    ):
        return NO_ACTS_LEFT
    if (
        moves_of(unit) > 0
        and (scenario.order == MOVE_OR_ACT or scenario.order == ACT_THEN_MOVE)
        and not power.entering
    ):
        return HAS_MOVED
    return to_move(battle, cell) if power.entering else _to_take_an_action(battle, cell, unit)


def to_act(battle: Battle, power: Power, cell: i64) -> i64:
    hindrance = FREE if power.free else _to_spend_an_act(battle, power, cell)
    if hindrance != FREE:
        return hindrance
    if not has_power(battle, power, cell):
        return LACKS_IT
    if not is_ready(battle, power, cell):
        return NOT_READY
    side = side_of(battle.units[cell])
    if power.cost > battle.points(side):
        return TOO_DEAR
    if power.steps > 0 and power.steps > steps_left(battle, cell):
        return NO_STEPS_LEFT
    if not unit_fits(battle, power.condition, cell, cell):
        return UNFIT
    if power.summon != NONE and not battle.has_room(side, battle.scenario.kinds[power.summon]):
        return NO_ROOM
    return _banned(battle, TO_ATTACK if power.is_attack else TO_USE, power.number, cell)


def to_raise(battle: Battle, kind: Kind) -> i64:
    if kind.price > battle.points(battle.side):
        return TOO_DEAR
    if not battle.has_room(battle.side, kind):
        return NO_ROOM
    return FREE if battle.scenario.raising_is_free else _to_start_another(battle)


def to_end(battle: Battle) -> i64:
    """A side that can do nothing else may end its turn even so."""
    scenario = battle.scenario
    if scenario.may_end == AFTER_AN_ORDER and not battle.ordered:
        return NO_PASSING
    if has(scenario.banned, TO_END):
        army = battle.army(battle.side)
        cell = army.first()
        while cell != NOWHERE:
            hindrance = _banned(battle, TO_END, NONE, cell)
            if hindrance != FREE:
                return hindrance
            cell = army.after(cell)
    return FREE
