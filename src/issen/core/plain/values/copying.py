# mypyc: compiled
"""A deep copy that shares whatever cannot change. Every search lives on this."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.plain.values.shapes import DEEPEST, is_atom, never_changes, shape_of, too_deep


@final
class Copier:
    """For one state. What two attributes share in the original, they share in the copy."""

    def __init__(self, constants: dict[int, str], original: object, twin: object) -> None:
        self._constants = constants
        self._copies: dict[int, Any] = {id(original): twin}

    def copy(self, value: Any, depth: i64) -> Any:
        if is_atom(value):
            return value
        if depth > DEEPEST:
            raise too_deep()
        kind = type(value)
        if kind is tuple:
            return self._tuple(value, depth + 1)
        identity = id(value)
        known = self._copies.get(identity)
        if known is not None:
            return known
        if kind is list:
            items: list[Any] = value
            items = self._copies[identity] = items.copy()
            self._copy_items(items, depth + 1)
            return items
        if kind is dict:
            return self._dict(value, identity, depth + 1)
        return self._other(value, identity, depth + 1)

    def _copy_items(self, items: list[Any], depth: i64) -> bool:
        """In place. Tells whether any had to be copied."""
        changed = False
        for index in range(len(items)):
            item = items[index]
            if not is_atom(item):
                twin = items[index] = self.copy(item, depth)
                changed = changed or twin is not item
        return changed

    def _tuple(self, value: tuple[Any, ...], depth: i64) -> Any:
        for item in value:
            if not is_atom(item):
                items = list(value)
                return tuple(items) if self._copy_items(items, depth) else value
        return value

    def _dict(self, value: dict[Any, Any], identity: int, depth: i64) -> Any:
        twin = self._copies[identity] = value.copy()
        for key, item in value.items():
            if self.copy(key, depth) is not key:
                twin.clear()
                twin.update({self.copy(k, depth): self.copy(v, depth) for k, v in value.items()})
                break
            if not is_atom(item):
                twin[key] = self.copy(item, depth)
        return twin

    def _other(self, value: Any, identity: int, depth: i64) -> Any:
        if identity in self._constants:
            return value
        kind = type(value)
        shape = shape_of(kind)
        if never_changes(shape):
            return value
        blank, parts = shape.blank(kind), shape.parts(value)
        if shape.mutable:
            self._copies[identity] = blank
        if not self._copy_items(parts, depth) and not shape.mutable:
            return value
        twin = self._copies[identity] = shape.built(kind, blank, parts)
        return twin
