# mypyc: compiled
"""A state's values in one flat tuple, which is equal for states that Python would call equal."""

from collections import Counter
from typing import Any, final

from mypy_extensions import i64

from issen.core.plain.values.shapes import DEEPEST, NAMED, is_atom, is_frozen, shape_of, too_deep


@final
class Flattener:
    """For one state. A container is its type, its length and its parts.

    If `strict`, the order of a dict counts, and so does a Counter's 0.
    """

    def __init__(self, constants: dict[int, str], rules: object, strict: bool) -> None:
        self.flat: list[Any] = []
        self._constants = constants
        self._rules = rules
        self._strict = strict
        # Where each mutable value began. Meeting it again is noted, since they change together.
        self._places: dict[int, int] = {}

    def add(self, value: Any, depth: i64) -> None:
        flat = self.flat
        if is_atom(value):
            flat.append(value)
            return
        if depth > DEEPEST:
            raise too_deep()
        kind = type(value)
        if kind is tuple:
            items: tuple[Any, ...] = value
            flat.append(kind)
            flat.append(len(items))
            for item in items:
                self.add(item, depth + 1)
        elif kind is list:
            if self._is_new(value):
                self._add_all(kind, value, depth + 1)
        elif kind is dict:
            if self._is_new(value):
                self._add_dict(value, depth + 1)
        else:
            self._add_other(value, depth + 1)

    def in_order(self, parts: list[Any], lead: i64, group: i64, depth: i64) -> list[Any]:
        """Sorts groups of parts by the first of each, alike under any hash seed."""
        heads = [parts[index] for index in range(lead, len(parts), group)]
        if not _comparable(heads):
            heads = [self._spelled(head, depth) for head in heads]
        ordered = parts[:lead]
        for place in sorted(range(len(heads)), key=heads.__getitem__):
            first = lead + place * group
            ordered += parts[first : first + group]
        return ordered

    def _spelled(self, value: Any, depth: i64) -> str:
        alone = Flattener(self._constants, self._rules, self._strict)
        alone.add(value, depth)
        return repr([getattr(part, "__qualname__", part) for part in alone.flat])

    def _is_new(self, value: Any) -> bool:
        place = self._places.setdefault(id(value), len(self.flat))
        if place != len(self.flat):
            self.flat.append(Ellipsis)
            self.flat.append(place)
            return False
        return True

    def _add_all(self, kind: Any, parts: list[Any], depth: i64) -> None:
        self.flat.append(kind)
        self.flat.append(len(parts))
        for part in parts:
            self.add(part, depth)

    def _add_dict(self, value: dict[Any, Any], depth: i64) -> None:
        self.flat.append(dict)
        self.flat.append(len(value))
        keys = list(value)
        if not self._strict:
            if _comparable(keys):
                keys.sort()
            else:
                keys = self.in_order(keys, 0, 1, depth)
        for key in keys:
            self.add(key, depth)
            self.add(value[key], depth)

    def _add_other(self, value: Any, depth: i64) -> None:
        kind, name = type(value), self._constants.get(id(value))
        if value is self._rules or (name is not None and not is_frozen(kind)):
            self.flat.append(Ellipsis)
            self.flat.append(name)
            return
        shape = shape_of(kind)
        if shape is NAMED:
            self.flat.append(Ellipsis)
            self.flat.append(getattr(value, "__code__", value))
        elif not shape.mutable or self._is_new(value):
            if isinstance(value, Counter) and not self._strict:
                parts = [part for item in value.items() if item[1] != 0 for part in item]
            else:
                parts = shape.parts(value)
            if shape.group > 0 and not (self._strict and isinstance(value, dict)):
                parts = self.in_order(parts, shape.lead, shape.group, depth)
            self._add_all(kind, parts, depth)


def _comparable(values: list[Any]) -> bool:
    """Whether Python's own order serves: all are text, whole numbers, or tuples of one of those."""
    common: Any = None
    for value in values:
        if type(value) is tuple and type(values[0]) is tuple:
            items: tuple[Any, ...] = value
            for item in items:
                common = type(item) if common is None else common
                if type(item) is not common:
                    return False
        elif type(value) is type(values[0]):
            common = type(value)
        else:
            return False
    return common is None or common is int or common is str
