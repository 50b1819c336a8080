"""The search for positions with secrets, in which no seat plays by what it has not seen.

Each seat's choices are learned by what that seat knows, so a reply cannot depend on a secret. Each
side's best answer keeps changing with the other's, so the visits come to a mix, and that is played.
"""

import math
from functools import lru_cache
from typing import Any

from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.judge import Judge
from issen.ai.solver.knowledge import outlook, witnesses
from issen.core.advice.advice import Advice
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, EVERYONE, OVER, State

_EXPLORATION = 0.35
_STANDARD_ERROR = 0.5
"""Of one result, at most."""
_GUESSES = 24
_TRIAL_MOVES = 300
_NOBODY = -1


class _Node:
    """One seat's choice, in all the positions that it cannot tell apart."""

    def __init__(self, codes: list[int]) -> None:
        self.codes = codes
        self.visits = [0] * len(codes)
        self.means = [0.0] * len(codes)
        self.total = 0

    def pick(self) -> int:
        if self.total < len(self.codes):
            return self.total
        spread = _EXPLORATION * math.sqrt(math.log(self.total + 1))
        scores = [
            mean + spread / math.sqrt(visits or 1e-9)
            for mean, visits in zip(self.means, self.visits, strict=True)
        ]
        return scores.index(max(scores))

    def record(self, index: int, result: float) -> None:
        self.total += 1
        self.visits[index] += 1
        self.means[index] += (result - self.means[index]) / self.visits[index]

    def mix(self) -> list[Option]:
        """By visits, without the moves that are clearly worse, which were only explored."""
        tried = [each for each in zip(self.codes, self.visits, self.means, strict=True) if each[1]]
        floor = max(mean - _STANDARD_ERROR / math.sqrt(visits) for _, visits, mean in tried)
        return [
            Option(code, visits / self.total, mean)
            for code, visits, mean in tried
            if mean + _STANDARD_ERROR / math.sqrt(visits) >= floor
        ]


@lru_cache(maxsize=16)
def _sources_of_secrets(game: Game[Any]) -> tuple[bool, bool]:
    """Whether seats choose secrets, and whether chance deals them, as far as random play shows."""
    state, rng, scratch, by_chance = game.start(), Rng(), Moves(), set[bool]()
    for _ in range(_TRIAL_MOVES):
        if state.mover == OVER:
            state = game.start()
        seat, code = state.mover, state.uniform_move(rng, scratch)
        if state.witness(seat, code) != EVERYONE:
            by_chance.add(seat == CHANCE)
        state.apply(seat, code)
    return False in by_chance, True in by_chance


class HiddenSearch:
    def __init__(self, game: Game[Any], advice: Advice, rng: Rng, ban: Ban) -> None:
        self._game, self._advice, self._rng, self._ban = game, advice, rng, ban
        self._judge, self._moves = Judge(game, advice), Moves()
        self._nodes: dict[object, _Node] = {}
        self._seat = 0

    def think(self, start: State, seat: int, budget: Budget) -> list[Option]:
        """The moves to draw from, each with its chance as its effort."""
        self._nodes, self._seat, rng = {}, seat, self._rng
        self._judge.level(start)
        root = self._node(start, seat, (), first=True)
        chosen, dealt = _sources_of_secrets(self._game)
        # A secret that a rival chose is no roll of the dice: it is whichever suits the rival.
        worlds = self._worlds(start) if chosen else []
        rival = _Node(list(range(len(worlds))))
        while budget.spend():
            if dealt and root.total and rng.below(3) == 0:
                self._simulate(self._as_a_rival_imagines(start))
            elif worlds and not (dealt and rng.below(2)):
                index = rival.pick()
                rival.record(index, 1 - self._simulate(worlds[index].copy()))
            else:
                self._simulate(self._advice.guess(start, seat, rng))
        return root.mix()

    def _worlds(self, start: State) -> list[State]:
        guesses = [self._advice.guess(start, self._seat, self._rng) for _ in range(_GUESSES)]
        return list({self._game.analysis.key(guess): guess for guess in guesses}.values())

    def _as_a_rival_imagines(self, start: State) -> State:
        """With other secrets of our own, or the rivals would learn ours by meeting no others."""
        seats = self._game.seats
        rival = (self._seat + 1 + self._rng.below(seats - 1)) % seats
        return self._advice.guess(
            self._advice.guess(start, self._seat, self._rng), rival, self._rng
        )

    def _node(self, state: State, seat: int, seen: tuple[int, ...], first: bool) -> _Node:
        key = seat, seen, outlook(state, seat)
        if (node := self._nodes.get(key)) is None:
            moves = self._moves
            moves.clear()
            if seat == self._seat:
                self._ban.suggested(self._advice, state, seat, moves, first)
            else:
                self._advice.suggest(state, seat, moves)
            self._advice.tastes.apply(state, seat, moves)
            moves.sort_by_weight(self._rng)
            node = self._nodes[key] = _Node(moves.listed())
        return node

    def _simulate(self, state: State) -> float:
        """Each seat goes down its own tree, until it has made a choice that is new to it."""
        seats, rng, advice = range(self._game.seats), self._rng, self._advice
        seen: list[tuple[int, ...]] = [() for _ in seats]
        path: list[tuple[_Node, int, int]] = []
        in_tree, seat, last_turn = set(seats), self._seat, state.turn + advice.horizon
        for _ in range(self._game.most_moves):
            if seat == CHANCE:
                code = state.uniform_move(rng, self._moves)
            elif seat in in_tree:
                node = self._node(state, seat, seen[seat], first=not path)
                index = node.pick()
                path.append((node, index, seat))
                code, last_turn = node.codes[index], state.turn + advice.horizon
                if not node.visits[index]:
                    in_tree.remove(seat)
            elif state.turn >= last_turn and advice.settled(state):
                break
            else:
                code = advice.playout_move(state, rng, self._moves)
            witness = state.witness(seat, code) if in_tree else _NOBODY
            for other in in_tree:
                if witnesses(seat, witness, other):
                    seen[other] += (code,)
            state.apply(seat, code)
            if (seat := state.mover) == OVER:
                break
        self._judge.weigh(state)
        for node, index, chooser in path:
            node.record(index, self._judge.shares[chooser])
        return float(self._judge.shares[self._seat])
