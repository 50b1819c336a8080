"""Best play in a two-seat game with secrets: a mix of moves that the other seat cannot exploit.

The game is cut at its open positions, where both seats know everything. Each episode between
them is solved by itself, the last ones first.
"""

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from issen.ai.solver.episode import Decision, Episode
from issen.ai.solver.graph import ENDINGS, START, Graph
from issen.ai.solver.knowledge import outlook
from issen.ai.solver.limits import Limits, Meter
from issen.ai.solver.program import Plan, best_plans
from issen.core.state import OVER, State

Mix = dict[str, float]
"""The chance of each legal move."""

_STILL = 1e-13
_NOISE = 1e-10
_MOST_SWEEPS = 10_000


@dataclass(frozen=True)
class Situation:
    """Where a seat has a choice, told by what it knows."""

    seat: int
    seen: list[str]
    """The moves that it has witnessed."""
    view: dict[str, Any]
    mix: Mix


class Mixes:
    """Solves the game from `start`, which both seats are taken to know."""

    def __init__(self, start: State, limits: Limits | None = None) -> None:
        self._meter = meter = Meter(start.game.id, limits or Limits())
        if start.game.seats != 2:
            raise meter.unsolvable("it has secrets and more than two seats")
        self._graph = Graph(start, meter)
        self._episodes: dict[int, Episode] = {}
        self._plans: dict[int, list[Plan]] = {}
        self._outcomes = {end: [float(end == e) for e in range(ENDINGS)] for end in range(ENDINGS)}
        if start.mover == OVER:
            outcomes = self._outcomes[start.winner % ENDINGS]
        else:
            outcomes = self._settled() if self._cut() else self._solved()
        *self.wins, self.draw = [chance / sum(outcomes) for chance in outcomes]
        self.positions = meter.positions

    def mix(self, state: State, seat: int) -> Mix | None:
        """A seat's mix, unless it never gets here, or needs a memory that the view lacks."""
        return self._by_outlook.get((seat, outlook(state, seat)))

    def mix_after(self, moves: Iterable[str]) -> Mix | None:
        """The mover's mix after all these moves, unless it has no choice or never gets there."""
        root, memories, position = START, [0, 0], self._graph.positions[START]
        for move in moves:
            edge = next(edge for edge in position.edges if edge.move == move)
            target = self._graph.positions[edge.target]
            if target.is_open:
                root, memories = edge.target, [0, 0]
            else:
                pairs = zip(self._episodes[root].memories, memories, strict=True)
                memories = [own.after(memory, position, edge, target) for own, memory in pairs]
            position = target
        for seat, decision, mix in self._mixes_in(root) if root in self._plans else ():
            if seat == position.mover and decision.memory == memories[seat]:
                return mix
        return None

    def first_situations(self) -> Iterator[Situation]:
        """Those of the first episodes in which anyone has a choice, as far as best play leads."""
        queue, met = deque([(START, list[str]())] if self._episodes else []), {START}
        while queue:
            root, seen = queue.popleft()
            episode = self._episodes[root]
            for seat, decision, mix in self._mixes_in(root):
                view = json.loads(self._outlook(decision, seat))["view"]
                lately = episode.memories[seat].moves(decision.memory)
                yield Situation(seat, seen + lately, view, mix)
            if episode.sequences == [1, 1]:
                moves = {edge.target: [edge.move] for edge in self._graph.positions[root].edges}
                for target in sorted(self._onward(root) - met):
                    met.add(target)
                    queue.append((target, seen + moves.get(target, [])))

    def _onward(self, root: int) -> set[int]:
        return {target for _, _, target in self._episodes[root].exits if target >= ENDINGS}

    def _cut(self) -> bool:
        """Lists the episodes, each after those that it leads to. Tells whether any can recur."""
        entered: dict[int, Episode] = {}
        stack, recurs = [(START, False)], False
        while stack:
            root, is_done = stack.pop()
            if is_done:
                self._episodes[root] = entered[root]
            elif root in entered:
                recurs |= root not in self._episodes
            else:
                entered[root] = Episode(self._graph, root, self._meter)
                self._outcomes[root] = [0.0] * ENDINGS
                stack.append((root, True))
                stack += [(end, False) for _, _, end in entered[root].exits if end >= ENDINGS]
        return recurs

    def _solved(self) -> list[float]:
        for root in self._episodes:
            self._solve(root)
        return self._outcomes[START]

    def _settled(self) -> list[float]:
        """Sweeps until the values stand still. Play that has not ended yet counts as a draw."""
        moved = set(self._episodes)
        for _ in range(_MOST_SWEEPS):
            earlier, moved = moved, set()
            for root, episode in self._episodes.items():
                onward = self._onward(root)
                if root not in self._plans or onward & earlier or onward & moved:
                    self._meter.spend(len(episode.exits), 0)
                    moved |= {root} if self._solve(root) > _STILL else set()
            if not moved:
                if sum(self._outcomes[START]) < 1 - 1e-6:
                    raise self._meter.unsolvable("its seats can repeat a position for ever")
                return [chance if chance > _NOISE else 0.0 for chance in self._outcomes[START]]
        raise self._meter.unsolvable("the values of its repeating positions do not settle")

    def _solve(self, root: int) -> float:
        """Tells how far the episode's value moved."""
        episode, payoffs = self._episodes[root], defaultdict[tuple[int, int], float](float)
        for (first, second, target), chance in episode.exits.items():
            payoffs[first, second] += chance * _share(self._outcomes[target])
        plans = self._plans[root] = best_plans(episode, payoffs, self._meter)
        before, outcomes = self._outcomes[root], [0.0] * ENDINGS
        for (first, second, target), chance in episode.exits.items():
            for ending, part in enumerate(self._outcomes[target]):
                outcomes[ending] += plans[0][first] * plans[1][second] * chance * part
        self._outcomes[root] = outcomes
        return abs(_share(outcomes) - _share(before)) + abs(sum(outcomes) - sum(before))

    def _mixes_in(self, root: int) -> Iterator[tuple[int, Decision, Mix]]:
        for seat, plan in enumerate(self._plans[root]):
            for decision in self._episodes[root].decisions[seat].values():
                if reach := plan[decision.before]:
                    pairs = zip(decision.position.edges, decision.sequences, strict=True)
                    yield seat, decision, {edge.move: plan[own] / reach for edge, own in pairs}

    def _outlook(self, decision: Decision, seat: int) -> str:
        return self._graph.sights[decision.position.sights[seat]][0]

    @cached_property
    def _by_outlook(self) -> dict[tuple[int, str], Mix | None]:
        found: dict[tuple[int, str], Mix | None] = {}
        for root in self._episodes:
            for seat, decision, mix in self._mixes_in(root):
                shown = seat, self._outlook(decision, seat)
                known = found.setdefault(shown, mix)
                if known and any(abs(known[move] - mix[move]) > _NOISE for move in mix):
                    found[shown] = None
        return found


def _share(outcomes: list[float]) -> float:
    """Seat 0's."""
    return (1.0 + outcomes[0] - outcomes[1]) / 2.0
