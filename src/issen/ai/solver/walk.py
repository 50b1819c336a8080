# mypyc: compiled
"""Expectimax over a game's graph of positions, depth first and without recursion.

Tarjan's method finds each *knot*, a set of positions that can all lead to one another, once all
that lies beyond it is solved. Nearly every knot is one position, which is solved in one step.
A larger one, such as a tie that is rolled again, is swept until its values stand still.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from issen.ai.solver.table import SOLVED, UNSOLVED, Table
from issen.core.fast.moves import Moves
from issen.core.state import CHANCE, OVER, State

# How a walk ends.
DONE: Final = 0
TOO_MANY: Final = 1
SECRETS: Final = 2
ENDLESS: Final = 3
UNSETTLED: Final = 4

_STILL: Final = 1e-15
_TRACE: Final = 1e-6
# Moves this close count as equal, so that rounding never decides between them.
_EQUAL: Final = 1e-13
_MOST_SWEEPS: Final[i64] = 1_000_000
_STEPS_BETWEEN_CHECKS: Final[i64] = 1024


@final
@mypyc_attr(acyclic=True)
class Visit:
    """A position on the stack. Its moves are the edges from `first` up to `end`."""

    def __init__(self, position: i64, mover: i64, place: i64, parent: i64, first: i64) -> None:
        self.position = position
        self.mover = mover
        self.parent = parent
        self.first = first
        self.next = first
        self.end = first
        # The lowest place on the stack that play can return to from here.
        self.low = place
        self.returns = False
        self.leaves = False
        self.best: i64 = -1


@final
class Walk:
    """One question to the solver. `check` is called often, and may raise to stop it."""

    def __init__(self, table: Table, most_new: i64, check: Callable[[int], None]) -> None:
        self.table = table
        self.most = table.count + most_new
        self.check = check
        self.steps: i64 = 0
        self.stack: list[Visit] = []
        self.moves = Moves()
        self.edges: i64 = 0
        self.targets = vec[i64]()
        self.odds = vec[float]()
        self.states: list[State] = []

    def solve(self, state: State) -> int:
        """However it ends, whatever the table marks as solved is right."""
        try:
            return self._explore(state)
        finally:
            for visit in self.stack:
                self.table.marks[visit.position] = i32(UNSOLVED)

    def _explore(self, start: State) -> int:
        table = self.table
        root = table.number(start)
        if i64(table.marks[root]) == SOLVED:
            return DONE
        if start.has_secrets():
            return SECRETS
        place = self._enter(root, start, -1)
        while place >= 0:
            visit = self.stack[place]
            edge = self._next_unsolved(visit)
            if edge >= 0:
                state = self.states[edge]
                if state.has_secrets():
                    return SECRETS
                if table.count > self.most:
                    return TOO_MANY
                place = self._enter(self.targets[edge], state, place)
                continue
            if visit.low == place:
                ending = self._settle(place)
                if ending != DONE:
                    return ending
            else:
                _lower(self.stack[visit.parent], visit.low)
            place = visit.parent
        return DONE

    def _next_unsolved(self, visit: Visit) -> i64:
        while visit.next < visit.end:
            edge = visit.next
            visit.next += 1
            mark = i64(self.table.marks[self.targets[edge]])
            if mark == UNSOLVED:
                return edge
            if mark != SOLVED:
                _lower(visit, mark)
        return -1

    def _enter(self, position: i64, state: State, parent: i64) -> i64:
        place: i64 = len(self.stack)
        visit = Visit(position, state.mover, place, parent, self.edges)
        self.stack.append(visit)
        self.table.marks[position] = i32(place)
        leaps = self.table.analysis.leap(state) if state.mover == CHANCE else None
        if leaps is None:
            self._follow_moves(state)
        else:
            for chance, after in leaps:
                self._link(after, chance)
        visit.end = self.edges
        self.table.redeem(self.targets, visit.first, visit.end)
        if visit.end == visit.first:
            raise ValueError("the game is not over, yet there is no legal move")
        return place

    def _follow_moves(self, state: State) -> None:
        moves, mover, first = self.moves, state.mover, self.edges
        moves.clear()
        state.generate(mover, moves)
        for index in range(moves.count):
            after = state.copy()
            after.apply(mover, moves.codes[index])
            if mover != CHANCE and after.mover == OVER and after.winner == mover:
                # Nothing is better than winning now, so the other moves need no value.
                self.edges = first
                self._link(after, 1.0)
                return
            self._link(after, moves.weights[index] if mover == CHANCE else 1.0)

    def _link(self, after: State, odds: float) -> None:
        if odds <= 0.0:
            return
        self._step()
        target, edge = self.table.ticket(after), self.edges
        if edge == len(self.targets):
            self.targets = append(self.targets, target)
            self.odds = append(self.odds, odds)
            self.states.append(after)
        else:
            self.targets[edge] = target
            self.odds[edge] = odds
            self.states[edge] = after
        self.edges = edge + 1

    def _step(self) -> None:
        self.steps += 1
        if self.steps == _STEPS_BETWEEN_CHECKS:
            self.steps = 0
            self.check(len(self.states))

    def _settle(self, place: i64) -> int:
        """Solves the knot that fills the stack from this place up, and takes it off."""
        root = self.stack[place]
        if not root.returns:
            self._update(root)
        else:
            knot = self.stack[place:]
            knot.reverse()
            if not self._always_left(knot):
                return ENDLESS
            if not self._sweep(knot):
                return UNSETTLED
            self._clear_traces(knot)
        while len(self.stack) > place:
            self.table.marks[self.stack.pop().position] = i32(SOLVED)
        self.edges = root.first
        return DONE

    def _always_left(self, knot: list[Visit]) -> bool:
        """Whether play leaves the knot whatever the seats do. Only then has it one solution."""
        staying: i64 = len(knot)
        before = staying + 1
        while 0 < staying < before:
            before = staying
            for visit in knot:
                self._step()
                if not visit.leaves and self._must_leave(visit):
                    visit.leaves = True
                    staying -= 1
        return staying == 0

    def _must_leave(self, visit: Visit) -> bool:
        exits: i64 = 0
        for edge in range(visit.first, visit.end):
            mark = i64(self.table.marks[self.targets[edge]])
            if mark == SOLVED or self.stack[mark].leaves:
                exits += 1
        return exits > 0 if visit.mover == CHANCE else exits == visit.end - visit.first

    def _sweep(self, knot: list[Visit]) -> bool:
        for _ in range(_MOST_SWEEPS):
            moved = False
            for visit in knot:
                self._step()
                if self._update(visit) > _STILL:
                    moved = True
            if not moved:
                return True
        return False

    def _clear_traces(self, knot: list[Visit]) -> None:
        """Early sweeps try worse moves. Endings that only those reach are left with a trace."""
        table = self.table
        for ending in range(table.endings):
            doubtful: set[i64] = set()
            for visit in knot:
                if 0.0 < table.chances[visit.position * table.endings + ending] < _TRACE:
                    doubtful.add(visit.position)
            before = len(doubtful) + 1
            while 0 < len(doubtful) < before:
                before = len(doubtful)
                for visit in knot:
                    self._step()
                    if visit.position in doubtful and self._reaches(visit, ending, doubtful):
                        doubtful.remove(visit.position)
            for position in doubtful:
                table.chances[position * table.endings + ending] = 0.0

    def _reaches(self, visit: Visit, ending: i64, doubtful: set[i64]) -> bool:
        table = self.table
        for edge in range(visit.first, visit.end):
            target = self.targets[edge]
            played = visit.mover == CHANCE or target == visit.best
            possible = table.chances[target * table.endings + ending] > 0.0
            if played and possible and target not in doubtful:
                return True
        return False

    def _update(self, visit: Visit) -> float:
        """Takes a position's values from those that follow it, and tells how far they moved."""
        chances, endings = self.table.chances, self.table.endings
        best = visit.best = -1 if visit.mover == CHANCE else self._best_target(visit)
        moved = 0.0
        for ending in range(endings):
            value = self._mean(visit, ending) if best < 0 else chances[best * endings + ending]
            moved += abs(value - chances[visit.position * endings + ending])
            chances[visit.position * endings + ending] = value
        return moved

    def _mean(self, visit: Visit, ending: i64) -> float:
        table = self.table
        total = ways = 0.0
        for edge in range(visit.first, visit.end):
            total += self.odds[edge] * table.chances[self.targets[edge] * table.endings + ending]
            ways += self.odds[edge]
        return total / ways

    def _best_target(self, visit: Visit) -> i64:
        """Among equal moves, the first that the game lists."""
        best, most = self.targets[visit.first], -1.0
        for edge in range(visit.first, visit.end):
            share = self.table.share(self.targets[edge], visit.mover)
            if share > most + _EQUAL:
                best, most = self.targets[edge], share
        return best


def _lower(visit: Visit, place: i64) -> None:
    visit.returns = True
    if place < visit.low:
        visit.low = place
