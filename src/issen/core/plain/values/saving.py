"""Values as JSON that keeps their types. Reading it evaluates nothing, and imports nothing.

Numbers, text and None stand as they are. Anything else is a list: the name of its type and then
its parts, or one of `["=", NAME]` for a thing in the catalogue, `["=", N]` for the Nth mutable
value so far, and `["like", VALUE]` for a nameless function that makes that value.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from issen.core.errors import BadRules, quoted
from issen.core.plain.values.catalogue import Catalogue
from issen.core.plain.values.copying import Copier
from issen.core.plain.values.keys import Flattener
from issen.core.plain.values.shapes import DEEPEST, is_atom, shape_of, too_deep


def _maker(template: Any, catalogue: Catalogue) -> Any:
    return lambda: Copier(catalogue.names, None, None).copy(template, 0)


@dataclass
class _Nameless:
    product: Any


class Writer:
    def __init__(self, catalogue: Catalogue, rules: object) -> None:
        self._names = catalogue.names
        self._sorter = Flattener(catalogue.names, rules, True)
        # Holding each value keeps its `id` from being used again.
        self._written = {id(rules): (0, rules)}

    def written(self, value: Any, depth: int = 0) -> Any:
        if is_atom(value):
            return value
        if depth > DEEPEST:
            raise too_deep()
        if id(value) in self._written:
            return ["=", self._written[id(value)][0]]
        if id(value) in self._names:
            return ["=", self._names[id(value)]]
        if isinstance(value, _Nameless):
            return ["like", self.written(value.product, depth + 1)]
        kind = type(value)
        shape = shape_of(kind)
        parts = shape.parts(value)
        if id(kind) not in self._names:
            raise BadRules(f"a {kind.__name__}, which must be defined at the top of the file")
        if shape.mutable:
            self._written[id(value)] = len(self._written), value
        if shape.group == 1:
            parts = self._sorter.in_order(parts, 0, 1, depth)
        elif isinstance(value, defaultdict) and parts[0] and id(parts[0]) not in self._names:
            parts[0] = _Nameless(parts[0]())
        return [self._names[id(kind)], *[self.written(part, depth + 1) for part in parts]]


class Reader:
    def __init__(self, catalogue: Catalogue, rules: object) -> None:
        self._catalogue = catalogue
        self._read = [rules]

    def value(self, written: Any, depth: int = 0) -> Any:
        if is_atom(written):
            return written
        if depth > DEEPEST:
            raise too_deep()
        tag, *parts = written
        if tag == "=":
            return self._read[parts[0]] if isinstance(parts[0], int) else self._named(parts[0])
        if tag == "like":
            return _maker(self.value(parts[0], depth + 1), self._catalogue)
        kind = self._named(tag)
        shape = shape_of(kind)
        blank = shape.blank(kind)
        if shape.mutable:
            self._read.append(blank)
        return shape.built(kind, blank, [self.value(part, depth + 1) for part in parts])

    def _named(self, name: str) -> Any:
        if name not in self._catalogue.things:
            raise ValueError(f"the game defines no {quoted(name)}")
        return self._catalogue.things[name]
