# mypyc: compiled
"""The dice of the task in hand.

A task reads all its dice before it changes anything. Where the tray lacks some, the task stops,
chance rolls them, and it starts again from the top. So the faces are all that a state must hold.
"""

from typing import final

from mypy_extensions import i64

from issen.core.fast.bounds import greater
from issen.core.fast.rng import Rng


@final
class Tray:
    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        # How many faces the task has read, which is where its next handful starts.
        self.read: i64 = 0
        # The size and number of the dice that it stopped for.
        self.sides: i64 = 0
        self.missing: i64 = 0
        # A bot that tries a fight out lets the tray roll for itself.
        self.rng: Rng | None = None

    def copy(self) -> "Tray":
        twin = Tray(self.faces.copy())
        twin.read = self.read
        twin.sides = self.sides
        twin.missing = self.missing
        return twin

    def clear(self) -> None:
        self.faces.clear()
        self.read = 0

    def take(self, count: i64, sides: i64) -> i64:
        """Where a handful's faces start, the highest first. -1 if they are still to be rolled."""
        start = self.read
        self.sides, self.missing = sides, greater(0, start + count - len(self.faces))
        rng = self.rng
        while rng is not None and self.missing > 0:
            self.add(1 + rng.below(sides))
        if self.missing > 0:
            return -1
        self.read = start + count
        return start

    def total(self, count: i64, sides: i64) -> i64:
        """The sum of a handful, or -1."""
        start = self.take(count, sides)
        if start < 0:
            return -1
        total: i64 = 0
        for index in range(start, start + count):
            total += self.face(index)
        return total

    def face(self, index: i64) -> i64:
        return i64(self.faces[index])

    def add(self, face: i64) -> None:
        """A handful is kept sorted, so that the order of rolling makes no other position."""
        index: i64 = len(self.faces)
        while index > self.read and self.face(index - 1) < face:
            index -= 1
        self.faces.insert(index, face)
        self.missing -= 1
