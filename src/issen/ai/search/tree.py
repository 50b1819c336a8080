# mypyc: compiled
"""A search tree in flat arrays. A node is an index, and its children lie side by side."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

MOST_NODES: Final[i64] = 2_000_000
"""41 bytes each. A full tree stops growing, and the search goes on from its leaves."""

ROOT: Final[i64] = 0


@final
class Tree:
    def __init__(self) -> None:
        self.size: i64 = 0
        # The move that leads here or, below a roll, a hash of what was rolled.
        self.code = vec[i64]()
        self.first = vec[i32]()
        self.count = vec[i32]()
        self.visits = vec[i32]()
        # The mean result for the seat that chose the move.
        self.mean = vec[float]()
        # What draws the search here besides its mean: a prior, or UCT's 1 / sqrt(visits).
        self.pull = vec[float]()
        # 0, or who is certain to win from here and how soon: see `issen.ai.search.guided`.
        self.proof = vec[i32]()
        # 1 once every legal move is among its children.
        self.whole = vec[u8]()
        self.add(0, 0.0)

    def clear(self) -> None:
        self.size = 0
        self.add(0, 0.0)

    def has_room(self, nodes: i64) -> bool:
        return self.size + nodes <= MOST_NODES

    def add(self, code: i64, pull: float) -> i64:
        node = self.size
        self.size = node + 1
        if node < len(self.code):
            self.code[node] = code
            self.first[node] = self.count[node] = self.visits[node] = self.proof[node] = 0
            self.whole[node] = 0
            self.mean[node] = 0.0
            self.pull[node] = pull
        else:
            self.code = append(self.code, code)
            self.first = append(self.first, 0)
            self.count = append(self.count, 0)
            self.visits = append(self.visits, 0)
            self.proof = append(self.proof, 0)
            self.whole = append(self.whole, 0)
            self.mean = append(self.mean, 0.0)
            self.pull = append(self.pull, pull)
        return node

    def adopt(self, parent: i64, first: i64) -> None:
        """Makes every node from `first` on a child of `parent`."""
        self.first[parent] = i32(first)
        self.count[parent] = i32(self.size - first)

    def child(self, parent: i64, code: i64) -> i64:
        """The child with that code, or `ROOT` if there is none."""
        first = i64(self.first[parent])
        for node in range(first, first + i64(self.count[parent])):
            if self.code[node] == code:
                return node
        return ROOT

    def move_children(self, parent: i64) -> i64:
        """Copies them to the end, where more can follow them. Returns the first."""
        old, first = i64(self.first[parent]), self.size
        for index in range(i64(self.count[parent])):
            self._copy(old + index, self.add(0, 0.0))
        return first

    def add_outcome(self, parent: i64, code: i64) -> i64:
        """Gives a roll one more child. Its children move to twice the room when they fill it."""
        count = i64(self.count[parent])
        if count & (count - 1) == 0:
            old, first = i64(self.first[parent]), self.size
            for _ in range(2 * count if count > 0 else i64(1)):
                self.add(0, 0.0)
            for index in range(count):
                self._copy(old + index, first + index)
            self.first[parent] = i32(first)
        node = i64(self.first[parent]) + count
        self.code[node] = code
        self.count[parent] += 1
        return node

    def _copy(self, source: i64, target: i64) -> None:
        self.code[target] = self.code[source]
        self.first[target] = self.first[source]
        self.count[target] = self.count[source]
        self.visits[target] = self.visits[source]
        self.whole[target] = self.whole[source]
        self.pull[target] = self.pull[source]
        self.mean[target] = self.mean[source]
        self.proof[target] = self.proof[source]

    def record(self, node: i64, result: float) -> float:
        """Adds one result to a node, and returns how many it now has."""
        self.visits[node] += 1
        visits = float(self.visits[node])
        self.mean[node] += (result - self.mean[node]) / visits
        return visits


@final
class Path:
    """The nodes of one simulation, each with the seat that chose it."""

    def __init__(self) -> None:
        self.nodes = vec[i64]()
        self.seats = vec[i64]()
        self.length: i64 = 0

    def push(self, node: i64, seat: i64) -> None:
        if self.length == len(self.nodes):
            self.nodes = append(self.nodes, node)
            self.seats = append(self.seats, seat)
        else:
            self.nodes[self.length] = node
            self.seats[self.length] = seat
        self.length += 1
