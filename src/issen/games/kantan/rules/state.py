# mypyc: compiled
"""The rules of Kantan Sensou: income, then orders, until a castle falls."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, third_of, verb_of
from issen.core.fast.grid import first, holds, occupied, rest
from issen.core.fast.moves import Moves
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, DRAW, OVER, State
from issen.games.kantan.rules import view
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import SQUARES
from issen.games.kantan.rules.moves import ATTACK, END, MOVE, SPAWN, spawn_code, spawned_kind
from issen.games.kantan.rules.units import (
    HAS_ATTACKED,
    KINDS,
    ONE_HEALTH,
    ONE_STEP,
    YUMI,
    has_attacked,
    health_of,
    kind_of,
    steps_of,
    type_of,
    with_steps,
)


@final
class Kantan(State):
    def __init__(self, game: Any, board: Board) -> None:
        super().__init__(game)
        self.board = board

    def generate(self, seat: i64, out: Moves) -> None:
        board = self.board
        for place in range(5 * seat, 5 * seat + 5):
            square = board.field.spawn_squares[place]
            if board.unit(square) == 0:
                for kind in range(KINDS):
                    if board.can_buy(seat, kind):
                        out.add(spawn_code(kind, square))
        ready = board.ready
        while occupied(ready):
            square, ready = first(ready), rest(ready)
            places = board.destinations(square)
            while occupied(places):
                out.add(move_code(MOVE, square, first(places)))
                places = rest(places)
            places = board.targets(seat, square)
            while occupied(places):
                out.add(move_code(ATTACK, square, first(places)))
                places = rest(places)
        out.add(END)

    def apply(self, seat: i64, code: i64) -> None:
        if code == END:
            self._end_turn(seat)
            return
        if verb_of(code) == SPAWN:
            self._spawn(seat, spawned_kind(code), third_of(code))
        elif verb_of(code) == ATTACK:
            self._attack(seat, first_of(code), second_of(code))
        else:
            self._move(seat, first_of(code), second_of(code))
        for side in range(2):
            if self.board.has_won(side):
                self.finish(side)

    def _spawn(self, seat: i64, kind: i64, square: i64) -> None:
        board, field = self.board, self.board.field
        board.add_points(seat, -field.prices[kind])
        board.put(seat, square, kind + field.healths[kind] * ONE_HEALTH)

    def _move(self, seat: i64, origin: i64, target: i64) -> None:
        board = self.board
        unit = board.unit(origin) - board.path_length(origin, target) * ONE_STEP
        board.remove(origin)
        board.put(seat, target, unit)

    def _attack(self, seat: i64, origin: i64, target: i64) -> None:
        board = self.board
        unit = board.unit(origin)
        steps_left = steps_of(unit) - 1 if type_of(unit) == YUMI else i64(0)
        board.put(seat, origin, with_steps(unit, steps_left) | HAS_ATTACKED)
        self._wound(1 - seat, target)
        if board.field.distance(origin, target) == 1:
            self._wound(seat, origin)

    def _wound(self, seat: i64, square: i64) -> None:
        unit = self.board.unit(square) - ONE_HEALTH
        if health_of(unit) == 0:
            self.board.remove(square)
        else:
            self.board.put(seat, square, unit)

    def _end_turn(self, seat: i64) -> None:
        self._set_steps(seat, False)
        self.turn += 1
        if self.turn >= 2 * self.board.field.turn_limit:
            self.finish(DRAW)
            return
        self.mover = 1 - seat
        if self.turn >= 2:
            self._collect_income(self.mover)
        self._set_steps(self.mover, True)

    def _collect_income(self, seat: i64) -> None:
        board = self.board
        income, room = board.income(seat), board.field.point_cap - board.points(seat)
        gained = income if income < room else room
        board.add_points(seat, gained)
        self.emit("income", seat, gained, income, 0)

    def _set_steps(self, seat: i64, refill: bool) -> None:
        board = self.board
        army = board.army(seat)
        while occupied(army):
            square, army = first(army), rest(army)
            unit = board.unit(square)
            board.put(
                seat,
                square,
                with_steps(unit, board.field.steps[type_of(unit)] if refill else i64(0)),
            )

    def reason(self) -> str:
        return "the turn limit was reached" if self.winner == DRAW else "the castle was taken"

    def cut_off(self) -> bool:
        return self.winner == DRAW

    def default_move(self, seat: i64) -> i64:
        return END

    def clone(self) -> "Kantan":
        return Kantan(self.game, self.board.copy())

    def own_fields(self, fields: Fields) -> None:
        board, cap = self.board, self.board.field.point_cap
        board.blue_points = fields.number("Blue's points", board.blue_points, 0, cap)
        board.red_points = fields.number("Red's points", board.red_points, 0, cap)
        for square in range(SQUARES):
            if fields.begin("unit", board.unit(square) != 0):
                self._unit_fields(fields, square)
                fields.end()

    def _unit_fields(self, fields: Fields, square: i64) -> None:
        board, field, unit = self.board, self.board.field, self.board.unit(square)
        seat = fields.choice("unit's side", board.owner(square), 0, 1)
        kind = fields.choice("unit's kind", kind_of(unit), 0, KINDS - 1)
        health = fields.number("unit's health", health_of(unit), 1, field.healths[kind])
        most_steps = i64(0) if self.mover == 1 - seat else field.steps[type_of(kind)]
        steps = fields.number("unit's steps", steps_of(unit), 0, most_steps)
        attacked = fields.flag("unit's attack", has_attacked(unit))
        if fields.loading:
            require(holds(field.ground, square), "a unit stands in a castle")
            unit = with_steps(kind + health * ONE_HEALTH, steps)
            board.put(seat, square, unit | HAS_ATTACKED if attacked else unit)

    def resume(self) -> None:
        require(self.mover != CHANCE, "this game has no dice")
        if self.mover != OVER:
            require(self.turn % 2 == self.mover, "it is the other side's turn")
            require(self.turn < 2 * self.board.field.turn_limit, "it is past the turn limit")

    def facts(self, seat: i64) -> dict[str, Any]:
        return {"seat": self.seat, "turn": self.turn, **view.facts(self.board)}
