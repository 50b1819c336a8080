"""Why an order is not allowed, in a player's words."""

from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.fast.grid import holds
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import GRID, SPAWN_NAMES
from issen.games.kantan.rules.moves import MOVE, SPAWN, spawned_kind
from issen.games.kantan.rules.units import TYPE_NAMES, YUMI, kind_name, steps_of, type_of


def why_not(board: Board, seat: int, code: int) -> str:
    if verb_of(code) == SPAWN:
        return _why_not_spawn(board, seat, spawned_kind(code), GRID.name(third_of(code)))
    origin, target = first_of(code), second_of(code)
    if not holds(board.army(seat), origin):
        return f"you have no unit on {GRID.name(origin)}"
    if steps_of(board.unit(origin)) == 0:
        return f"the unit on {GRID.name(origin)} has no steps left this turn"
    if verb_of(code) == MOVE:
        return _why_not_move(board, origin, target)
    return _why_not_attack(board, seat, origin, target)


def _why_not_spawn(board: Board, seat: int, kind: int, square: str) -> str:
    price, squares = board.field.prices[kind], SPAWN_NAMES[5 * seat : 5 * seat + 5]
    if price == 0:
        return f"this game is played without the {TYPE_NAMES[type_of(kind)]}"
    if price > board.points(seat):
        return f"the {kind_name(kind)} costs {price}, and you have {board.points(seat)}"
    if square not in squares:
        return f"new units appear beside your castle, on {', '.join(squares)}"
    return f"{square} is taken"


def _why_not_move(board: Board, origin: int, target: int) -> str:
    name = GRID.name(target)
    if not holds(board.field.ground, target):
        return "no unit may enter a castle"
    if board.unit(target) != 0:
        return f"{name} is taken"
    steps = board.path_length(origin, target)
    if steps == 0:
        return f"no path of empty squares leads to {name}"
    return f"{name} is {steps} steps away, and the unit has {steps_of(board.unit(origin))} left"


def _why_not_attack(board: Board, seat: int, origin: int, target: int) -> str:
    unit, field = board.unit(origin), board.field
    if not holds(board.army(1 - seat), target):
        return f"there is no enemy on {GRID.name(target)}"
    if not board.may_attack(unit):
        return "a unit attacks only once a turn"
    reach = f"1 or exactly {field.arrow_range}" if type_of(unit) == YUMI else "1"
    return (
        f"{GRID.name(target)} is at distance {field.distance(origin, target)},"
        f" and the {TYPE_NAMES[type_of(unit)]} attacks at distance {reach}"
    )
