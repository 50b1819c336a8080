"""Finds what can change among a state's values."""

from collections.abc import Container, Iterator
from typing import Any

from issen.core.plain.values.shapes import is_atom, is_object, never_changes, shape_of


def mutables(rules: object, constants: Container[int]) -> Iterator[tuple[str, Any]]:
    """Each with its place, such as `self.rows[0]`. One that is in two places comes twice."""
    waiting = [(f"self.{name}", value) for name, value in reversed(vars(rules).items())]
    entered = {id(rules)}
    while waiting:
        place, value = waiting.pop()
        if is_atom(value) or id(value) in constants or value is rules:
            continue
        shape = shape_of(type(value))
        if shape.mutable:
            yield place, value
            if id(value) in entered:
                continue
            entered.add(id(value))
        if isinstance(value, dict):
            inside = [(f"{place}[{key!r}]", item) for key, item in value.items()]
        elif is_object(shape):
            parts = shape.parts(value)
            inside = [(f"{place}.{parts[i]}", parts[i + 1]) for i in range(0, len(parts), 2)]
        else:
            items = () if never_changes(shape) else value
            inside = [(f"{place}[{index}]", item) for index, item in enumerate(items)]
        waiting += reversed(inside)
