"""The play from one open position to the next ones, as a game of its own in sequence form.

A seat's *sequence* is the list of its own moves so far. Sequence 0 is the empty one, and each
move of each decision has a number. A *plan* gives, for each sequence, the chance that the seat
plays all of it if it gets to.
"""

from collections import defaultdict
from typing import NamedTuple

from issen.ai.solver.graph import Edge, Graph, Position
from issen.ai.solver.knowledge import witnesses
from issen.ai.solver.limits import Meter
from issen.core.state import CHANCE

_NODE_BYTES = 500


class Decision(NamedTuple):
    """One information set at which a seat has a choice."""

    before: int
    """The seat's sequence so far."""
    sequences: range
    """Its sequence after each edge of `position`."""
    position: Position
    """One of those that the seat cannot tell apart here."""
    memory: int


class Memories:
    """Numbers what one seat can remember within an episode. 0 is nothing yet."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._numbers: dict[tuple[int, str, int], int] = {}
        self._sources = [(0, "")]

    def after(self, memory: int, position: Position, edge: Edge, target: Position) -> int:
        seat = self._seat
        heard = edge.move if witnesses(position.mover, edge.witness, seat) else ""
        if not heard and position.sights[seat] == target.sights[seat]:
            return memory
        news = memory, heard and f"{position.mover} {heard}", target.sights[seat]
        number = self._numbers.setdefault(news, len(self._sources))
        if number == len(self._sources):
            self._sources.append((memory, heard))
        return number

    def moves(self, memory: int) -> list[str]:
        """Those that the seat witnessed."""
        found = []
        while memory:
            memory, heard = self._sources[memory]
            found += [heard] if heard else []
        return found[::-1]


class Episode:
    def __init__(self, graph: Graph, root: int, meter: Meter) -> None:
        self.memories = Memories(0), Memories(1)
        self.decisions: tuple[dict[int, Decision], ...] = {}, {}
        """By seat and memory. A decision comes after those that lead to it."""
        self.sequences = [1, 1]
        """How many each seat has."""
        self.exits: dict[tuple[int, int, int], float] = defaultdict(float)
        """For both seats' sequences and an open position: the chance that dice lead there."""
        waiting = [(graph.positions[root], (0, 0), (0, 0), 1.0, 0)]
        while waiting:
            position, memories, sequences, chance, depth = waiting.pop()
            if depth > len(graph.positions):
                raise meter.unsolvable("play can go round in circles while a secret is kept")
            onward = self._sequences_after(position, memories, sequences)
            for edge, played in reversed([*zip(position.edges, onward, strict=True)]):
                target, reach = graph.positions[edge.target], chance * edge.chance
                if target.is_open:
                    self.exits[(*played, edge.target)] += reach
                else:
                    meter.spend(1, _NODE_BYTES)
                    first = self.memories[0].after(memories[0], position, edge, target)
                    second = self.memories[1].after(memories[1], position, edge, target)
                    waiting.append((target, (first, second), played, reach, depth + 1))

    def _sequences_after(
        self, position: Position, memories: tuple[int, int], sequences: tuple[int, int]
    ) -> list[tuple[int, int]]:
        seat, count = position.mover, len(position.edges)
        if seat == CHANCE or count == 1:
            return [sequences] * count
        memory, decisions = memories[seat], self.decisions[seat]
        if memory not in decisions:
            numbers = range(self.sequences[seat], self.sequences[seat] + count)
            decisions[memory] = Decision(sequences[seat], numbers, position, memory)
            self.sequences[seat] += count
        return [
            (own, sequences[1]) if seat == 0 else (sequences[0], own)
            for own in decisions[memory].sequences
        ]
