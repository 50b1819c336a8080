# mypyc: compiled
"""The rules of Kantan Sensou: income, then orders, until a castle falls."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.fast.grid import first, holds, nth, occupied, rest, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE, DRAW, OVER, State
from issen.games.kantan import evaluation, notation
from issen.games.kantan.board import Board
from issen.games.kantan.orders import (
    ATTACKS,
    END,
    SPAWNS,
    attack_code,
    move_code,
    order_text,
    origin_of,
    spawn_code,
    spawn_place,
    spawned_kind,
    target_of,
)
from issen.games.kantan.refusals import why_not
from issen.games.kantan.tactics import Tactics
from issen.games.kantan.units import (
    HAS_ATTACKED,
    KINDS,
    ONE_HEALTH,
    ONE_STEP,
    TYPE_NAMES,
    YUMI,
    health_of,
    steps_of,
    type_of,
    with_steps,
)


@final
class Kantan(State):
    def __init__(self, game: Any, board: Board) -> None:
        super().__init__(game)
        self.board = board
        # A playout's notes on the turn in hand. It is no part of the position.
        self._tactics: Tactics | None = None

    def generate(self, seat: i64, out: Moves) -> None:
        board = self.board
        for place in range(5 * seat, 5 * seat + 5):
            if board.unit(board.field.spawn_squares[place]) == 0:
                for kind in range(KINDS):
                    if board.can_buy(seat, kind):
                        out.add(spawn_code(kind, place))
        ready = board.ready
        while occupied(ready):
            square, ready = first(ready), rest(ready)
            places = board.destinations(square)
            while occupied(places):
                out.add(move_code(square, first(places)))
                places = rest(places)
            places = board.targets(seat, square)
            while occupied(places):
                out.add(attack_code(square, first(places)))
                places = rest(places)
        out.add(END)

    def apply(self, seat: i64, code: i64) -> None:
        if code == END:
            self._end_turn(seat)
            return
        if code >= SPAWNS:
            self._spawn(seat, spawned_kind(code), spawn_place(code))
        elif code >= ATTACKS:
            self._attack(seat, origin_of(code), target_of(code))
        else:
            self._move(seat, origin_of(code), target_of(code))
        for side in range(2):
            if self.board.has_won(side):
                self.finish(side)

    def _spawn(self, seat: i64, kind: i64, place: i64) -> None:
        board, field = self.board, self.board.field
        board.add_points(seat, -field.prices[kind])
        board.put(seat, field.spawn_squares[place], kind + field.healths[kind] * ONE_HEALTH)

    def _move(self, seat: i64, origin: i64, target: i64) -> None:
        board = self.board
        unit = board.unit(origin) - board.path_length(origin, target) * ONE_STEP
        board.remove(origin)
        board.put(seat, target, unit)

    def _attack(self, seat: i64, origin: i64, target: i64) -> None:
        board = self.board
        unit = board.unit(origin)
        steps_left = steps_of(unit) - 1 if type_of(unit) == YUMI else 0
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
                seat, square, with_steps(unit, board.field.steps[type_of(unit)] if refill else 0)
            )

    def reason(self) -> str:
        return "the turn limit was reached" if self.winner == DRAW else "the castle was taken"

    def cut_off(self) -> bool:
        return self.winner == DRAW

    def default_move(self, seat: i64) -> i64:
        return END

    def text(self, code: i64) -> str:
        return order_text(code)

    def why_not(self, seat: i64, words: list[str]) -> str:
        return why_not(self.board, seat, words)

    def clone(self) -> "Kantan":
        return Kantan(self.game, self.board.copy())

    def save(self, out: list[int]) -> None:
        notation.save(self.board, out)

    def load(self, reader: Reader) -> None:
        reader.require(self.mover != CHANCE, "this game has no dice")
        notation.load(self.board, self.mover, reader)
        if self.mover != OVER:
            reader.require(self.turn % 2 == self.mover, "it is the other side's turn")
            reader.require(self.turn < 2 * self.board.field.turn_limit, "it is past the turn limit")

    def facts(self, seat: i64) -> dict[str, Any]:
        return {"seat": self.seat, "turn": self.turn, **notation.facts(self.board)}

    def observe(self, seat: i64, out: list[float]) -> None:
        notation.observe(self.board, out)
        out.extend([float(seat), self.board.field.lateness(self.turn)])

    def tags(self, seat: i64, code: i64) -> list[str]:
        if not SPAWNS <= code < END:
            return []
        kind = spawned_kind(code)
        # Ashigaru are the plain case, which no army could do without.
        return [f"unit:{TYPE_NAMES[kind >> 1]}", *(["grade:samurai"] if kind & 1 else [])]

    def quick_move(self, rng: Rng, scratch: Moves) -> i64:
        """One unit's order, or a spawn, or the end: it never lists the other units' orders."""
        board, seat = self.board, self.mover
        ready = size(board.ready)
        choice = rng.below(ready + 2)
        if choice < ready:
            square = nth(board.ready, choice)
            places = board.targets(seat, square)
            if occupied(places):
                return attack_code(square, nth(places, rng.below(size(places))))
            places = board.destinations(square)
            if occupied(places):
                return move_code(square, nth(places, rng.below(size(places))))
        if choice != ready:
            kind, place = rng.below(KINDS), 5 * seat + rng.below(5)
            if board.can_buy(seat, kind) and holds(board.empty(), board.field.spawn_squares[place]):
                return spawn_code(kind, place)
        return END

    def suggest(self, seat: i64, out: Moves) -> None:
        Tactics(self.board, seat, self.turn).suggest(out)

    def guided_move(self, rng: Rng, scratch: Moves) -> i64:
        tactics = self._tactics
        if tactics is None or tactics.turn != self.turn:
            tactics = self._tactics = Tactics(self.board, self.mover, self.turn)
        return tactics.next_order(rng, scratch)

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        evaluation.appraise(self.board, seat, seat == self.mover, self.turn, sheet)
