# mypyc: compiled
"""Values as plain JSON, for a view."""

from collections.abc import Collection, Mapping
from enum import Enum
from numbers import Number
from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.errors import BadRules
from issen.core.plain.values.shapes import (
    DEEPEST,
    NAMED,
    is_atom,
    is_object,
    shape_of,
    too_deep,
)

_MOST_CONTAINERS: Final[i64] = 200_000


@final
class Shower:
    """For one view. What leads back to something around it, or to the game itself, is None."""

    def __init__(self, rules: object) -> None:
        self._around = {id(rules)}
        self._containers: i64 = 0

    def shown(self, value: Any) -> Any:
        if is_atom(value):
            return value
        if isinstance(value, Enum):
            return value.value if isinstance(value.value, str) else value.name
        if isinstance(value, (int, float, str)):
            return value
        if isinstance(value, Number):
            return str(value)
        if id(value) in self._around:
            return None
        self._containers += 1
        if self._containers > _MOST_CONTAINERS:
            raise BadRules(f"more than {_MOST_CONTAINERS:,} lists and objects")
        if len(self._around) > DEEPEST:
            raise too_deep()
        self._around.add(id(value))
        inside = self._inside(value)
        self._around.remove(id(value))
        return inside

    def _inside(self, value: Any) -> Any:
        if type(value) is list or type(value) is tuple:
            return [self.shown(item) for item in value]
        if isinstance(value, Mapping):
            return {self._label(key): self.shown(item) for key, item in value.items()}
        if isinstance(value, (set, frozenset)):
            return sorted([self.shown(item) for item in value], key=repr)
        if isinstance(value, Collection):
            return [self.shown(item) for item in value]
        shape = NAMED if type(value) is object else shape_of(type(value))
        if not is_object(shape):
            return getattr(value, "__name__", None)
        parts = shape.parts(value)
        return {
            parts[index]: self.shown(parts[index + 1])
            for index in range(0, len(parts), 2)
            if not parts[index].startswith("__")
        }

    def _label(self, key: Any) -> str:
        if is_atom(key):
            return str(key)
        shown = self.shown(key)
        return str(tuple(shown) if isinstance(key, tuple) else shown)
