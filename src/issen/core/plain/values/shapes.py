# mypyc: compiled
"""How each kind of value is taken apart and put together again."""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, SimpleNamespace
from typing import Any, Final

from mypy_extensions import i64

from issen.core.errors import BadRules

DEEPEST: Final[i64] = 150
_ADVICE: Final = (
    "use numbers, text, None, Python's containers, enums, dataclasses and simple classes"
)
_HEAP_TYPE: Final = 1 << 9


def too_deep() -> Exception:
    return BadRules(f"values nested more than {DEEPEST} deep: refer to things by name instead")


def is_atom(value: object) -> bool:
    kind = type(value)
    return kind is int or kind is str or value is None or kind is bool or kind is float


def is_frozen(kind: Any) -> bool:
    """Whether it is a dataclass whose objects are known by their contents alone."""
    told = getattr(kind, "__dataclass_params__", None)
    return told is not None and bool(told.frozen and told.eq)


class Shape:
    """This one is for functions and classes, which can only be named."""

    def __init__(self, mutable: bool = False, group: i64 = 0, lead: i64 = 0) -> None:
        # Whether it matters that two places hold the very same one.
        self.mutable = mutable
        # If their order means nothing, the parts after the first `lead` come in groups this long.
        self.group = group
        self.lead = lead

    def parts(self, value: Any) -> list[Any]:
        raise BadRules(f"{value.__qualname__}, which must be defined at the top of the file")

    def blank(self, kind: Any) -> Any:
        """An empty one, if there can be. Its parts may then refer back to it."""
        return None

    def built(self, kind: Any, blank: Any, parts: list[Any]) -> Any:
        raise BadRules(f"a {kind.__name__} without a name")


class _Frozen(Shape):
    """Tuples, named ones too, and the like."""

    def parts(self, value: Any) -> list[Any]:
        return list(value)

    def built(self, kind: Any, blank: Any, parts: list[Any]) -> Any:
        if issubclass(kind, tuple):
            return tuple.__new__(kind, parts)
        return kind(parts)


class _Number(Shape):
    """Whatever its class makes again from a few attributes."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self._names = names

    def parts(self, value: Any) -> list[Any]:
        return [getattr(value, name) for name in self._names] if self._names else [str(value)]

    def built(self, kind: Any, blank: Any, parts: list[Any]) -> Any:
        # `Fraction("1e999999999")` would never finish.
        if len(parts) != max(1, len(self._names)):
            raise ValueError(f"a {kind.__name__} has the wrong number of parts")
        return kind(*parts)


class _Filled(Shape):
    def parts(self, value: Any) -> list[Any]:
        if getattr(value, "__dict__", None):
            raise BadRules(
                f"a {type(value).__name__}, which is a container with attributes too:"
                " make the container one more attribute of a simple class"
            )
        if isinstance(value, dict):
            items = [part for item in value.items() for part in item]
            return [value.default_factory, *items] if isinstance(value, defaultdict) else items
        return [value.maxlen, *value] if isinstance(value, deque) else list(value)

    def blank(self, kind: Any) -> Any:
        return _base_of(kind).__new__(kind)

    def built(self, kind: Any, blank: Any, parts: list[Any]) -> Any:
        base = _base_of(kind)
        if base is deque:
            base.__init__(blank, parts[1:], parts[0])
        elif base is defaultdict:
            base.__init__(blank, parts[0], _paired(parts[1:]))
        else:
            base.__init__(blank, _paired(parts) if isinstance(blank, dict) else parts)
        return blank


class _Object(Shape):
    def __init__(self, kind: Any) -> None:
        super().__init__(not is_frozen(kind), 2)
        self._slots: list[str] = [
            name
            for owner in kind.__mro__
            for name, member in vars(owner).items()
            if isinstance(member, MemberDescriptorType) and name != "__dict__"
        ]

    def parts(self, value: Any) -> list[Any]:
        found = [part for item in getattr(value, "__dict__", {}).items() for part in item]
        for name in self._slots:
            if hasattr(value, name):
                found += [name, getattr(value, name)]
        return found

    def blank(self, kind: Any) -> Any:
        return kind() if kind is SimpleNamespace else object.__new__(kind)

    def built(self, kind: Any, blank: Any, parts: list[Any]) -> Any:
        for index in range(0, len(parts), 2):
            name: str = parts[index]
            if name in self._slots:
                getattr(kind, name).__set__(blank, parts[index + 1])
            else:
                blank.__dict__[name] = parts[index + 1]
        return blank


NAMED: Final = Shape()
_MAPPING: Final = _Filled(True, 2)
_STANDARD: Final[dict[Any, Shape]] = {
    list: _Filled(True),
    bytearray: _Filled(True),
    deque: _Filled(True),
    set: _Filled(True, 1),
    dict: _MAPPING,
    Counter: _MAPPING,
    OrderedDict: _Filled(True),
    defaultdict: _Filled(True, 2, 1),
    tuple: _Frozen(),
    bytes: _Frozen(),
    frozenset: _Frozen(False, 1),
    range: _Number("start", "stop", "step"),
    complex: _Number("real", "imag"),
    Fraction: _Number("numerator", "denominator"),
    Decimal: _Number(),
    SimpleNamespace: _Object(SimpleNamespace),
}
STANDARD_TYPES: Final[list[Any]] = [int, float, str, bool, *_STANDARD]
_shapes: Final[dict[Any, Shape]] = dict(_STANDARD)


def shape_of(kind: Any) -> Shape:
    shape = _shapes.get(kind)
    if shape is None:
        shape = _shapes[kind] = _new_shape(kind)
    return shape


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def never_changes(shape: Shape) -> bool:
    return shape is NAMED or isinstance(shape, _Number)


def is_object(shape: Shape) -> bool:
    return isinstance(shape, _Object)


def _new_shape(kind: Any) -> Shape:
    if issubclass(kind, Enum):
        return _Number("value")
    if issubclass(kind, type) or kind is FunctionType or kind is BuiltinFunctionType:
        return NAMED
    base = _base_of(kind)
    written = [owner for owner in kind.__mro__ if owner not in base.__mro__]
    in_python = all(owner.__flags__ & _HEAP_TYPE for owner in written)
    library = any(
        is_standard(owner.__module__) and owner.__module__ not in ("abc", "typing")
        for owner in written
    )
    if kind is not object and in_python and not library and not hasattr(kind, "__del__"):
        if base is object and kind.__new__ is object.__new__:
            return _Object(kind)
        if base is tuple or isinstance(_STANDARD.get(base), _Filled):
            return _STANDARD[base]
    hint = "roll dice as chance moves" if kind.__module__ == "random" else _ADVICE
    raise BadRules(f"a value of the type {kind.__name__}, which cannot be kept: {hint}")


def _base_of(kind: Any) -> Any:
    for owner in kind.__mro__:
        if owner in _STANDARD:
            return owner
    return object


def _paired(parts: list[Any]) -> dict[Any, Any]:
    return {parts[index]: parts[index + 1] for index in range(0, len(parts), 2)}
