"""What an author's file defines. A position can name these, and can make nothing else."""

import sys
from collections.abc import Iterable, Mapping
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any

from issen.core.options import Options
from issen.core.plain.values.shapes import STANDARD_TYPES, is_standard
from issen.core.result import Result

_DEEPEST = 6


class Catalogue:
    """Classes, functions and constants: the options, and objects made at the top of the file.

    All states share the constants, so that `unit.kind is ARCHER` stays true in a copy.
    """

    def __init__(self, rules: type, options: Options) -> None:
        self.things: dict[str, Any] = {}
        self.names: dict[int, str] = {}
        """By the `id` of each thing."""
        self._searched: set[int] = set()
        for kind in (*STANDARD_TYPES, Result):
            self._add(kind.__name__, kind)
        self._search("options", options, 0)
        for owner in rules.__mro__:
            if _is_authored(owner.__module__):
                module = sys.modules.get(owner.__module__)
                self._search_all("", vars(module).items() if module else (), 0)
                self._search(owner.__name__, owner, 0)

    def _add(self, name: str, thing: object) -> None:
        if id(thing) not in self.names:
            while name in self.things:
                name += "'"
            self.things[name], self.names[id(thing)] = thing, name

    def _search_all(self, prefix: str, items: Iterable[tuple[Any, Any]], depth: int) -> None:
        for index, (key, thing) in enumerate(list(items)):
            name = str(key if isinstance(key, str | int) else index)
            if not name.startswith("__"):
                self._search(prefix + name, thing, depth)

    def _search(self, name: str, thing: Any, depth: int) -> None:
        if depth > _DEEPEST or id(thing) in self._searched or isinstance(thing, Enum):
            return
        inside: Iterable[tuple[Any, Any]] = ()
        if isinstance(thing, ModuleType):
            inside = vars(thing).items() if depth == 0 and _is_authored(thing.__name__) else ()
        elif isinstance(thing, Mapping):
            inside = thing.items()
        elif isinstance(thing, list | tuple):
            inside = enumerate(thing)
        elif type(thing) is object or isinstance(thing, Options) or _is_own(thing):
            self._add(name, thing)
            inside = getattr(thing, "__dict__", {}).items()
        if inside:
            self._searched.add(id(thing))
            self._search_all(name + ".", inside, depth + 1)


def _is_own(thing: object) -> bool:
    if isinstance(thing, type | FunctionType):
        module = thing.__module__ or "builtins"
    else:
        module = type(thing).__module__
    return _is_authored(module)


def _is_authored(module: str) -> bool:
    ours = module == "issen" or module.startswith(("issen.core", "pydantic"))
    return not ours and not is_standard(module)
