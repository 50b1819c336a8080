# mypyc: compiled
"""The strong search: a tree of single orders, led by its advice's priors and evaluation.

Each simulation walks down the tree, plays on for a few turns with sensible moves, and asks
the evaluation. A handful of dice is one edge. Wins and losses that need no luck are proved.
"""

import math
from typing import Any, Final, final

from mypy_extensions import i32, i64, u64

from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.judge import Judge
from issen.ai.search.tree import MOST_NODES, ROOT, Path, Tree
from issen.core.advice.advice import Advice
from issen.core.analysis import Analysis
from issen.core.fast.bits import fold
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, DRAW, OVER, State

# A proof is `moves to go * _STEP + winner + 1`, so a smaller one is a quicker win.
_STEP: Final[i64] = 64
_MOST_OUTCOMES: Final[i64] = 32
# A node tries its moves in order of prior: this many at once, and more as its visits grow.
_NARROWEST: Final = 4.0
_WIDENING: Final = 2.0
_THOROUGHNESS: Final = 0.5
# A node takes in the moves that its advice left out once it has had this many visits, or has lost
# with every other move. Together, they get this share of the priors.
_PATIENCE: Final[i64] = 64
_LEFT_OUT: Final = 0.03
# Both in standard deviations of the results, so they suit a sharp evaluation and a flat one.
_CURIOSITY: Final = 4.0
_UNTRIED_DOUBT: Final = 0.2
_LEAST_SPREAD: Final = 0.02


def _winner(proof: i64) -> i64:
    return (proof & (_STEP - 1)) - 1


@final
class Search:
    def __init__(self, game: Any, advice: Advice, rng: Rng, ban: Ban) -> None:
        self.tree = Tree()
        self.judge = Judge(game, advice)
        self._advice = advice
        self._analysis: Analysis = game.analysis
        self._rng = rng
        self._ban = ban
        self._path = Path()
        self._moves = Moves()
        self._horizon: i64 = advice.horizon
        self._most_moves: i64 = game.most_moves
        self._exploration: float = advice.exploration
        self._seat: i64 = 0
        self._root = ROOT
        self._variance = 0.05

    def restart(self) -> None:
        self.tree.clear()
        self._root = ROOT

    def follow(self, code: i64) -> bool:
        """Keeps the part of the tree below a move that was played. False if none is worth it."""
        self._root = self.tree.child(self._root, code)
        return self._root != ROOT and self.tree.size < MOST_NODES // 2

    def think(self, start: State, seat: i64, budget: Budget) -> list[Option]:
        tree, root = self.tree, self._root
        self._seat = seat
        if tree.count[root] == 0:
            self._expand(root, start, seat)
        while tree.proof[root] == 0 and budget.spend():
            self._simulate(start.copy())
        return self._options()

    def decisions_left(self, start: State, seat: i64) -> i64:
        """A guess at how many real choices that seat still has in this turn."""
        state, moves = start.copy(), self._moves
        decisions: i64 = 0
        while state.turn == start.turn and state.mover != OVER and decisions < 100:
            if state.mover == seat:
                self._ban.suggested(self._advice, state, seat, moves)
                if moves.count > 1:
                    decisions += 1
            self._play_one(state)
        return decisions

    def _simulate(self, state: State) -> None:
        tree, path = self.tree, self._path
        path.length = 0
        node, seat = self._root, self._seat
        path.push(node, CHANCE)
        while True:
            if seat == CHANCE:
                node = self._roll(node, state)
                if node == ROOT:
                    break
            else:
                node = self._step(node, state, seat)
                state.apply(seat, tree.code[node])
            path.push(node, seat)
            seat = state.mover
            if seat == OVER and state.winner != DRAW:
                tree.proof[node] = i32(state.winner + 1)
            if tree.proof[node] != 0:
                state.finish(_winner(i64(tree.proof[node])))
                self._pass_proof_up()
                break
            if seat == OVER or tree.visits[node] == 0:
                break
            if seat != CHANCE and tree.count[node] == 0 and not self._expand(node, state, seat):
                break
        self._play_out(state)
        self._back_up()

    def _step(self, parent: i64, state: State, seat: i64) -> i64:
        tree = self.tree
        node = self._select(parent, seat)
        if tree.whole[parent] == 0:
            lost = tree.proof[node] != 0 and _winner(i64(tree.proof[node])) != seat
            if lost or i64(tree.visits[parent]) >= _PATIENCE:
                self._complete(parent, state, seat)
                return self._select(parent, seat)
        return node

    def _select(self, parent: i64, seat: i64) -> i64:
        tree = self.tree
        node = i64(tree.first[parent])
        end = node + i64(tree.count[parent])
        root_of_visits = math.sqrt(float(tree.visits[parent]) + 1.0)
        spread = math.sqrt(self._variance) + _LEAST_SPREAD
        curiosity = _CURIOSITY * self._exploration * spread * root_of_visits
        best, best_score = node, -1.0
        tried = total = weight = 0.0
        while node < end and tree.visits[node] != 0:
            proof = i64(tree.proof[node])
            if proof == 0 or _winner(proof) == seat:
                visits = float(tree.visits[node])
                score = tree.mean[node] + curiosity * tree.pull[node] / (1.0 + visits)
                if score > best_score:
                    best, best_score = node, score
                tried += 1.0
                total += tree.mean[node] * visits
                weight += visits
            node += 1
        if node == end or tried >= _NARROWEST + _WIDENING * root_of_visits:
            return best
        # However poor its prior, every move is tried in the end.
        if tried < _THOROUGHNESS * (root_of_visits - _NARROWEST) or tried == 0.0:
            return node
        untried = total / weight - _UNTRIED_DOUBT * spread + curiosity * tree.pull[node]
        return node if untried > best_score else best

    def _roll(self, parent: i64, state: State) -> i64:
        """Rolls until a seat must move. Returns that outcome's node, or `ROOT` if it gets none."""
        tree = self.tree
        rolled: u64 = 0
        while state.mover == CHANCE:
            code = state.uniform_move(self._rng, self._moves)
            rolled = fold(rolled, code)
            state.apply(CHANCE, code)
        fingerprint = self._analysis.fingerprint(state)
        key = i64((fold(fingerprint, state.mover - OVER) if fingerprint != 0 else rolled) >> 1)
        node = tree.child(parent, key)
        if (
            node == ROOT
            and i64(tree.count[parent]) < _MOST_OUTCOMES
            and tree.has_room(_MOST_OUTCOMES)
        ):
            return tree.add_outcome(parent, key)
        return node

    def _expand(self, node: i64, state: State, seat: i64) -> bool:
        tree, moves = self.tree, self._moves
        if seat == self._seat:
            self._ban.suggested(self._advice, state, seat, moves, node == self._root)
        else:
            moves.clear()
            self._advice.suggest(state, seat, moves)
        moves.require_one()
        self._advice.tastes.apply(state, seat, moves)
        if not tree.has_room(moves.count):
            return False
        total = moves.sort_by_weight(self._rng)
        first = tree.size
        for index in range(moves.count):
            tree.add(moves.codes[index], moves.weights[index] / total)
        tree.adopt(node, first)
        return True

    def _complete(self, node: i64, state: State, seat: i64) -> None:
        """Adds the legal moves that the advice did not suggest."""
        tree, moves = self.tree, self._moves
        if seat == self._seat:
            self._ban.legal(state, seat, moves, node == self._root)
        else:
            moves.clear()
            state.generate(seat, moves)
        missing = moves.count - i64(tree.count[node])
        if missing > 0:
            if not tree.has_room(moves.count):
                return
            moves.sort_by_weight(self._rng)
            first = tree.move_children(node)
            for index in range(moves.count):
                if tree.child(node, moves.codes[index]) == ROOT:
                    tree.add(moves.codes[index], _LEFT_OUT / float(missing))
            tree.adopt(node, first)
        tree.whole[node] = 1

    def _play_one(self, state: State) -> None:
        if state.mover == CHANCE:
            state.apply(CHANCE, state.uniform_move(self._rng, self._moves))
        else:
            state.apply(state.mover, self._advice.playout_move(state, self._rng, self._moves))

    def _play_out(self, state: State) -> None:
        last_turn, left = state.turn + self._horizon, self._most_moves
        while state.mover != OVER and left > 0:
            if state.turn >= last_turn and state.mover != CHANCE and self._advice.settled(state):
                break
            self._play_one(state)
            left -= 1
        self.judge.weigh(state)

    def _back_up(self) -> None:
        tree, path, shares = self.tree, self._path, self.judge.shares
        for step in range(1, path.length):
            seat = path.seats[step]
            tree.record(path.nodes[step], shares[self._seat if seat == CHANCE else seat])
        result = shares[self._seat]
        visits = tree.record(self._root, result)
        surprise = result - tree.mean[self._root]
        self._variance += (surprise * surprise - self._variance) / min(visits + 4.0, 200.0)

    def _pass_proof_up(self) -> None:
        """A seat wins if one move does, and loses if every legal move loses to the same seat."""
        tree, path = self.tree, self._path
        for step in range(path.length - 1, 0, -1):
            seat, parent = path.seats[step], path.nodes[step - 1]
            if seat == CHANCE:
                return
            proof = i64(tree.proof[path.nodes[step]])
            if _winner(proof) != seat:
                if tree.whole[parent] == 0:
                    return
                first = i64(tree.first[parent])
                for node in range(first, first + i64(tree.count[parent])):
                    other = i64(tree.proof[node])
                    if _winner(other) != _winner(proof):
                        return
                    if other > proof:
                        proof = other
            tree.proof[parent] = i32(proof + _STEP)

    def _options(self) -> list[Option]:
        tree, options = self.tree, []
        first = i64(tree.first[self._root])
        visits = float(tree.visits[self._root]) + 1.0
        for node in range(first, first + i64(tree.count[self._root])):
            proof = i64(tree.proof[node])
            if proof == 0:
                option = Option(tree.code[node], float(tree.visits[node]) / visits, tree.mean[node])
            elif _winner(proof) == self._seat:
                option = Option(tree.code[node], 1.0 + 1.0 / float(proof), 1.0)
            else:
                option = Option(tree.code[node], -1.0 / float(proof), 0.0)
            options.append(option)
        return options
