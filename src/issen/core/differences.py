"""The reverse of merging: the changes that a variant file must hold to give certain options."""

from collections.abc import Mapping
from typing import Any

from issen.core.errors import BadOptions
from issen.core.merging import REMOVE, REPLACE, Replaces, Shape, merged, standing_alone
from issen.core.options import Options


def as_changes(options: Options, in_full: bool = False) -> dict[str, Any]:
    """Only what differs from the standard game, unless `in_full`. It suits JSON and TOML alike."""
    model, wanted = type(options), options.model_dump(mode="json")
    changes: dict[str, Any] = {}
    # A model may choose another base for these changes than it does for none.
    for _ in range(2):
        changes = _table(Shape(model), model.base(changes), wanted, in_full)
        if gives(changes, options):
            return changes
    return standing_alone(_alone(Shape(model), wanted))


def gives(changes: Mapping[str, Any], options: Options) -> bool:
    try:
        return merged(type(options), [changes]).model_dump_json() == options.model_dump_json()
    except BadOptions:
        return False


def _table(shape: Shape, old: Any, new: dict[str, Any], in_full: bool) -> dict[str, Any]:
    if shape.model is not None:
        old = {key: old[key] if key in old else shape.default(key) for key in new}
    kept = [key for key in old if key in new]
    if shape.replaces is Replaces.ALWAYS or (in_full and shape.replaces):
        return dict(_alone(shape, new))
    if kept != list(new)[: len(kept)] or (old and not kept):
        return standing_alone(_alone(shape, new))
    changes: dict[str, Any] = {}
    if gone := [key for key in old if new.get(key) is None and old[key] is not None]:
        changes[REMOVE] = gone
    for key, value in new.items():
        before = old.get(key)
        if value is None or (not in_full and _same(before, value)):
            continue
        if isinstance(value, dict) and isinstance(before, Mapping):
            own = _table(shape.at(key), before, value, in_full)
            if own or in_full or shape.at(key).replaces is Replaces.ALWAYS:
                changes[key] = own
        else:
            changes[key] = _alone(shape.at(key), value)
    if changes and REMOVE not in changes and shape.is_replaced_by(changes):
        return {REPLACE: False, **changes}
    return changes


def _same(old: Any, new: Any) -> bool:
    """Tables may differ in order alone, which `==` would miss."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return list(old) == list(new) and all(_same(old[key], new[key]) for key in new)
    return bool(old == new)


def _alone(shape: Shape, value: Any) -> Any:
    """A value that is laid over nothing. TOML has no null, so one is left out, or else removed."""
    if isinstance(value, list):
        return [_alone(Shape.of(shape.entry), item) for item in value]
    if not isinstance(value, dict):
        return value
    emptied = [key for key in value if value[key] is None and not _is_empty_anyway(shape, key)]
    table = {key: _alone(shape.at(key), item) for key, item in value.items() if item is not None}
    return {REMOVE: emptied, **table} if emptied else table


def _is_empty_anyway(shape: Shape, key: str) -> bool:
    known = shape.model.model_fields.get(key) if shape.model else None
    return known is None or known.default is None
