# mypyc: compiled
"""The orders that a bot looks at, and the ones that it gives in a playout."""

import math
from typing import Final, final

from mypy_extensions import i64

from issen.core.advice.tastes import Tastes
from issen.core.advice.weights import Weights
from issen.core.fast.codes import second_of, verb_of
from issen.core.fast.grid import common, nothing, occupied, only, union, without
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.kantan.advice.purchases import Purchases
from issen.games.kantan.advice.tactics import Tactics
from issen.games.kantan.advice.temper import Temper
from issen.games.kantan.advice.worths import Worths
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import Field
from issen.games.kantan.rules.moves import END, MOVE
from issen.games.kantan.rules.state import Kantan

_MOST_PENDING: Final[i64] = 2


@final
class Priors:
    def __init__(self, field: Field, weights: Weights, tastes: Tastes, boldness: float) -> None:
        self._temper = Temper(weights, boldness)
        self.tactics = Tactics(field, self._temper, Worths(field, weights))
        self._purchases = Purchases(field, weights, tastes)
        self._tastes = tastes
        self._rated = Moves()
        # The turn that a playout is in, and the units that are done with it.
        self._board: Board | None = None
        self._turn: i64 = 0
        self._rested = nothing()

    def suggest(self, state: Kantan, out: Moves) -> None:
        """The better orders of the first few units that have a good one. Order is mostly free."""
        board, rated, temper, tactics = state.board, self._rated, self._temper, self.tactics
        tactics.begin(board, state.mover, state.turn)
        self._board = None
        waiting = board.ready
        pending: i64 = 0
        while occupied(waiting) and pending < _MOST_PENDING:
            square = tactics.foremost(board, waiting)
            waiting = without(waiting, only(square))
            rated.clear()
            tactics.rate_orders(board, square, rated)
            best = 0.0
            for index in range(rated.count):
                best = max(best, rated.weights[index])
            share = (1.0 if pending == 0 else temper.next_unit) if best > 0.0 else temper.idle_unit
            for index in range(rated.count):
                behind = best - rated.weights[index]
                if behind < (temper.margin if best > 0.0 else temper.idle_margin):
                    out.offer(rated.codes[index], share * math.exp(-behind / temper.temperature))
            if best > 0.0:
                pending += 1
        start = out.count
        saving = self._purchases.offer(state, out)
        for index in range(start, out.count):
            out.codes[index] = tactics.placed(board, out.codes[index])
            out.weights[index] *= 1.0 if pending == 0 else temper.early_spawn ** float(pending)
        if pending < _MOST_PENDING:
            out.offer(END, max(saving, temper.early_end) if pending == 0 else temper.early_end)

    def playout_move(self, state: Kantan, rng: Rng, scratch: Moves) -> i64:
        """The best order of the foremost unit that has a good one, then spawns, then the end."""
        board = state.board
        if self._board is not board or self._turn != state.turn:
            self._board, self._turn, self._rested = board, state.turn, nothing()
            self.tactics.begin(board, state.mover, state.turn)
        while occupied(without(board.ready, self._rested)):
            square = self.tactics.foremost(board, without(board.ready, self._rested))
            order = self._best_order(board, square, rng)
            if order == END:
                self._rested = union(self._rested, only(square))
                continue
            if verb_of(order) == MOVE:
                targets = board.in_range(board.unit(square), second_of(order))
                if not occupied(common(targets, board.army(1 - state.mover))):
                    self._rested = union(self._rested, only(second_of(order)))
            return order
        scratch.clear()
        saving = self._purchases.offer(state, scratch)
        self._tastes.apply(state, state.mover, scratch)
        scratch.offer(END, saving)
        order = scratch.pick_by_weight(rng)
        return order if order == END else self.tactics.placed(board, order)

    def _best_order(self, board: Board, square: i64, rng: Rng) -> i64:
        rated, noise = self._rated, self._temper.noise
        rated.clear()
        self.tactics.rate_orders(board, square, rated)
        best, best_gain = END, self._temper.least_gain
        for index in range(rated.count):
            if rated.weights[index] > 0.0 and rated.weights[index] + noise > best_gain:
                gain = rated.weights[index] + noise * rng.fraction()
                if gain > best_gain:
                    best, best_gain = rated.codes[index], gain
        return best
