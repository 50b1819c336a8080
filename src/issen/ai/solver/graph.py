"""Every position of a two-seat game with secrets, and what each seat sees of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from issen.ai.solver.knowledge import sight
from issen.ai.solver.limits import Meter
from issen.core.state import CHANCE, OVER, State

ENDINGS = 3
"""The first positions stand for a win of seat 0, a win of seat 1, and a draw."""
START = ENDINGS
_POSITION_BYTES, _EDGE_BYTES = 800, 120


class Edge(NamedTuple):
    move: str
    witness: int
    chance: float
    """1 for a seat's move."""
    target: int


@dataclass(slots=True)
class Position:
    mover: int
    sights: tuple[int, ...] = ()
    """By seat, as places in `Graph.sights`."""
    edges: list[Edge] = field(default_factory=list)
    is_open: bool = True
    """Whether each seat can tell it from every other position by its sight alone."""


class Graph:
    def __init__(self, start: State, meter: Meter) -> None:
        self.positions = [Position(OVER) for _ in range(ENDINGS)]
        self._meter, self._key = meter, start.game.analysis.key
        self._numbers: dict[object, int] = {}
        self._sights: dict[tuple[str, tuple[int, ...]], int] = {}
        self._waiting: list[tuple[Position, State]] = []
        self._number(start)
        while self._waiting:
            self._expand(*self._waiting.pop())
        self.sights = list(self._sights)
        alike = Counter(seen for each in self.positions for seen in enumerate(each.sights))
        for position in self.positions:
            position.is_open = all(alike[seen] == 1 for seen in enumerate(position.sights))

    def _number(self, state: State) -> int:
        if state.mover == OVER:
            return state.winner % ENDINGS
        number = self._numbers.setdefault(self._key(state), len(self.positions))
        if number == len(self.positions):
            self.positions.append(Position(state.mover))
            self._waiting.append((self.positions[number], state))
            self._meter.spend(1, _POSITION_BYTES)
        return number

    def _expand(self, position: Position, state: State) -> None:
        sights = [sight(state, seat) for seat in range(2)]
        position.sights = tuple(self._sights.setdefault(s, len(self._sights)) for s in sights)
        mover, odds = state.mover, state.odds()
        # In the order of their text, so that positions that look alike list them alike.
        for code in sorted(state.codes(None), key=state.spell):
            move, witness, after = state.spell(code), state.witness(mover, code), state.copy()
            after.apply(mover, code)
            chance = float(odds[move]) if mover == CHANCE else 1.0
            position.edges.append(Edge(move, witness, chance, self._number(after)))
        if not position.edges:
            raise ValueError("the game is not over, yet there is no legal move")
        text = sum(len(shown) for shown, _ in sights)
        self._meter.spend(0, 2 * text + _EDGE_BYTES * len(position.edges))
