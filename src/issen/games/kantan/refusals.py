# mypyc: compiled
"""Why an order is not allowed, in a player's words."""

from mypy_extensions import i64

from issen.core.fast.grid import NOWHERE, holds
from issen.games.kantan.board import Board
from issen.games.kantan.field import GRID, SPAWN_NAMES
from issen.games.kantan.units import KINDS, TYPE_NAMES, YUMI, kind_name, steps_of, type_of


def why_not(board: Board, seat: i64, words: list[str]) -> str:
    if words[0] == "spawn":
        return _why_not_spawn(board, seat, words[1:])
    if words[0] not in ("move", "attack"):
        return ""
    if len(words) != 3 or GRID.find(words[1]) == NOWHERE or GRID.find(words[2]) == NOWHERE:
        return f"name two squares from a1 to k11, as in '{words[0]} e2 e3'"
    origin, target = GRID.find(words[1]), GRID.find(words[2])
    if not holds(board.army(seat), origin):
        return f"you have no unit on {words[1]}"
    if steps_of(board.unit(origin)) == 0:
        return f"the unit on {words[1]} has no steps left this turn"
    if words[0] == "move":
        return _why_not_move(board, origin, target)
    return _why_not_attack(board, seat, origin, target)


def _why_not_spawn(board: Board, seat: i64, words: list[str]) -> str:
    kinds = [kind_name(kind) for kind in range(KINDS)]
    name, squares = " ".join(words[:2]), SPAWN_NAMES[5 * seat : 5 * seat + 5]
    if len(words) != 3 or name not in kinds:
        return f"name a type, a grade and a square, as in 'spawn yari ashigaru {squares[2]}'"
    price = board.field.prices[kinds.index(name)]
    if price == 0:
        return f"this game is played without the {words[0]}"
    if price > board.points(seat):
        return f"the {name} costs {price}, and you have {board.points(seat)}"
    if words[2] not in squares:
        return f"new units appear beside your castle, on {', '.join(squares)}"
    return f"{words[2]} is taken"


def _why_not_move(board: Board, origin: i64, target: i64) -> str:
    name = GRID.name(target)
    if not holds(board.field.ground, target):
        return "no unit may enter a castle"
    if board.unit(target) != 0:
        return f"{name} is taken"
    steps = board.path_length(origin, target)
    if steps == 0:
        return f"no path of empty squares leads to {name}"
    return f"{name} is {steps} steps away, and the unit has {steps_of(board.unit(origin))} left"


def _why_not_attack(board: Board, seat: i64, origin: i64, target: i64) -> str:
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
