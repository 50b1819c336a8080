# mypyc: compiled
"""What a state lists its fields to. Each method returns the value that the field is to have."""

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.sets import has, only


class Fields:
    """Only a loader returns anything but the value that it was given."""

    def __init__(self, loading: bool) -> None:
        self.loading = loading

    def number(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        """An amount, such as health. Its range may depend on the fields before it."""
        raise NotImplementedError

    def choice(self, name: str, value: i64, lowest: i64, highest: i64) -> i64:
        """One of several things, such as a phase. Its range is the same in every state."""
        return self.number(name, value, lowest, highest)

    def flag(self, name: str, value: bool) -> bool:
        return self.number(name, i64(value), 0, 1) == 1

    def numbers(self, name: str, values: vec[i64], lowest: i64, highest: i64) -> None:
        for index in range(len(values)):
            values[index] = self.number(name, values[index], lowest, highest)

    def choices(self, name: str, values: vec[i64], lowest: i64, highest: i64) -> None:
        for index in range(len(values)):
            values[index] = self.choice(name, values[index], lowest, highest)

    def members(self, name: str, group: i64, count: i64) -> i64:
        """A small set of numbers below `count`."""
        found: i64 = 0
        for member in range(count):
            if self.flag(name, has(group, member)):
                found |= only(member)
        return found

    def begin(self, name: str, present: bool) -> bool:
        """Opens a part that may be absent, such as a square's unit. If true, list it and `end`.

        An observation has a fixed length, so it asks for absent parts too, and ignores their
        values. Store what such a part returns only while `loading`.
        """
        return self.flag(name, present)

    def end(self) -> None:
        """Closes the part that `begin` opened."""
