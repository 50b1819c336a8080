# mypyc: compiled
"""Textbook UCT, with one uniformly random playout a simulation: the yardstick."""

import math
from typing import Final, final

from mypy_extensions import i64

from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.tree import ROOT, Path, Tree
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, DRAW, OVER, State

EXPLORATION: Final = 0.7071067811865476
"""For results from 0 to 1. It is the usual sqrt(2) for results from -1 to 1."""


@final
class Uct:
    def __init__(self, rng: Rng, ban: Ban) -> None:
        self.tree = Tree()
        self.moves_played: i64 = 0
        self._rng = rng
        self._ban = ban
        self._path = Path()
        self._moves = Moves()
        self._seat: i64 = 0

    def think(self, start: State, seat: i64, budget: Budget) -> list[Option]:
        tree = self.tree
        tree.clear()
        self._seat = seat
        self._expand(ROOT, start, seat)
        draw = 1.0 / float(start.game.seats)
        while budget.spend():
            self._simulate(start.copy(), draw)
        first = i64(tree.first[ROOT])
        return [
            Option(tree.code[node], float(tree.visits[node]) / float(budget.used), tree.mean[node])
            for node in range(first, first + i64(tree.count[ROOT]))
        ]

    def _simulate(self, state: State, draw: float) -> None:
        tree, path = self.tree, self._path
        path.length = 0
        node, seat = ROOT, self._seat
        while True:
            if seat == CHANCE:
                node = tree.child(node, state.uniform_move(self._rng, self._moves))
            else:
                node = self._select(node)
            path.push(node, seat)
            state.apply(seat, tree.code[node])
            seat = state.mover
            if seat == OVER or tree.visits[node] == 0:
                break
            if tree.count[node] == 0 and not self._expand(node, state, seat):
                break
        self.moves_played += path.length + state.playout(self._rng, self._moves)
        tree.visits[ROOT] += 1
        for step in range(path.length):
            node = path.nodes[step]
            result = draw if state.winner == DRAW else float(state.winner == path.seats[step])
            tree.pull[node] = 1.0 / math.sqrt(tree.record(node, result))

    def _select(self, parent: i64) -> i64:
        tree = self.tree
        first, count = i64(tree.first[parent]), i64(tree.count[parent])
        if tree.visits[first + count - 1] == 0:
            return self._untried(first, count)
        means, pulls = tree.mean, tree.pull
        curiosity = EXPLORATION * math.sqrt(math.log(float(tree.visits[parent])))
        best, best_score = first, -1.0
        for node in range(first, first + count):
            score = means[node] + curiosity * pulls[node]
            if score > best_score:
                best, best_score = node, score
        return best

    def _untried(self, first: i64, count: i64) -> i64:
        """A random child that has no visit yet. The tried ones are kept at the front."""
        tree = self.tree
        node = first
        while tree.visits[node] != 0:
            node += 1
        other = node + self._rng.below(first + count - node)
        tree.code[node], tree.code[other] = tree.code[other], tree.code[node]
        return node

    def _expand(self, node: i64, state: State, seat: i64) -> bool:
        tree, moves = self.tree, self._moves
        if seat == self._seat:
            self._ban.legal(state, seat, moves, node == ROOT)
        else:
            moves.clear()
            state.generate(seat, moves)
        moves.require_one()
        if not tree.has_room(moves.count):
            return False
        first = tree.size
        for index in range(moves.count):
            tree.add(moves.codes[index], 0.0)
        tree.adopt(node, first)
        return True
