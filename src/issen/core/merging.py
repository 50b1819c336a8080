"""Lays a variant's changes over the options that it starts from.

What the changes leave out is kept, in tables at any depth. A list is given whole. Any table may
hold two instructions, whose keys no option and no id can have:

    _remove = ["barges"]    takes entries out, or empties optional fields
    _replace = true         keeps nothing. `false` keeps the rest of a table that would replace.

Values are not checked here: `options.validate` does that for the result.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from issen.core.errors import BadOptions, nearest, quoted
from issen.core.options import Id, Model, Options, option_key, validate

REMOVE = "_remove"
REPLACE = "_replace"
MOST_TABLES = 20_000
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}

Table = Mapping[Any, Any]


class Replaces(Enum):
    """Annotates a table whose entries only make sense together."""

    ALWAYS = auto()
    """As an army does: naming two units does not mean "these, and the bundled ones too"."""
    IF_COMPLETE = auto()
    """As a map does, if every entry has all its required fields."""


Entry = TypeVar("Entry")
ScenarioTable = Annotated[dict[Id, Entry], Replaces.IF_COMPLETE]


@dataclass(frozen=True)
class Shape:
    """What an annotation says about merging."""

    model: type[BaseModel] | None = None
    entry: Any = Any
    """The annotation of a dictionary's values or of a list's items."""
    replaces: Replaces | None = None
    optional: bool = False
    exact_keys: bool = False
    listed: bool = False

    @staticmethod
    def of(annotation: Any) -> "Shape":
        kinds, marks = _alternatives(annotation)
        optional = NoneType in kinds
        replaces = next((mark for mark in marks if isinstance(mark, Replaces)), None)
        tables = [kind for kind in kinds if _is_a(kind, BaseModel | Mapping)]
        lists = [kind for kind in kinds if _is_a(kind, list) or ... in get_args(kind)]
        if len(tables) == 1 and _is_a(tables[0], BaseModel):
            return Shape(tables[0], Any, replaces, optional)
        if len(tables) == 1:
            key, entry = get_args(tables[0]) if len(get_args(tables[0])) == 2 else (str, Any)
            return Shape(None, entry, replaces, optional, exact_keys=key is str)
        item = get_args(lists[0])[0] if len(lists) == 1 and get_args(lists[0]) else Any
        # Of several kinds of table, the old one's fields might not suit the new.
        return Shape(None, item, Replaces.ALWAYS, optional, exact_keys=True, listed=item is not Any)

    def at(self, key: Any) -> "Shape":
        if self.model is None or (known := self.model.model_fields.get(key)) is None:
            return Shape.of(self.entry)
        return Shape.of(Annotated[known.annotation, None, *known.metadata])

    def default(self, key: Any) -> Any:
        known = self.model.model_fields.get(key) if self.model else None
        if known is None or known.is_required() or known.default_factory_takes_validated_data:
            return None
        return to_jsonable_python(known.get_default(call_default_factory=True))

    def spelling(self, key: Any) -> Any:
        if self.model is not None:
            return option_key(key) if option_key(key) in self.model.model_fields else key
        return key if self.exact_keys else str(getattr(key, "value", key)).strip().lower()

    def is_complete(self, value: Any) -> bool:
        if self.model is None or not isinstance(value, Mapping):
            return True
        given = {option_key(key) for key in value}
        fields = self.model.model_fields
        return all(name in given for name in fields if fields[name].is_required())

    def is_replaced_by(self, table: Table) -> bool:
        """Whether it is, where the table holds no instruction."""
        if self.replaces is Replaces.IF_COMPLETE:
            return all(map(Shape.of(self.entry).is_complete, table.values()))
        return self.replaces is Replaces.ALWAYS


def _alternatives(annotation: Any) -> tuple[list[Any], list[Any]]:
    """The members of a union, and all that they are annotated with."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        kinds, marks = _alternatives(arguments[0])
        return kinds, [*marks, *arguments[1:]]
    if origin not in (Union, UnionType):
        return [annotation], []
    members = [_alternatives(member) for member in arguments]
    return [k for kinds, _ in members for k in kinds], [m for _, marks in members for m in marks]


def _is_a(kind: Any, bases: Any) -> bool:
    kind = get_origin(kind) or kind
    return isinstance(kind, type) and issubclass(kind, bases)


def standing_alone(options: Table) -> dict[str, Any]:
    """Resolved options, as changes that give exactly them whatever they are laid over."""
    return {REPLACE: True, **options}


def merged(model: type[Model], layers: Sequence[Table]) -> Model:
    """The standard options with each layer of changes in turn. Otherwise `BadOptions`."""
    first = next((layer for layer in layers if layer), {})
    options: Table = {}
    if issubclass(model, Options):
        options = model.base({option_key(key): value for key, value in first.items()})
    merger = _Merger()
    for layer in layers:
        options = merger.value(Shape(model), options, layer, "", keeps=True)
    try:
        return validate(model, options)
    except BadOptions as error:
        raise BadOptions(f"{error}{merger.advice()}") from None


@dataclass
class _Merger:
    taken_whole: list[str] = field(default_factory=list)
    """The tables that lost entries without being told to."""
    tables_met: int = 0

    def advice(self) -> str:
        if not self.taken_whole:
            return ""
        return (
            f" (your {self.taken_whole[0]} table replaces the bundled one:"
            f" to keep its other entries, write {REPLACE} = false in it)"
        )

    def value(self, shape: Shape, old: Any, new: Any, place: str, keeps: bool) -> Any:
        """`keeps` is false inside whatever is being replaced."""
        if not isinstance(new, Mapping | list):
            return new
        self.tables_met += 1
        if self.tables_met > MOST_TABLES:
            raise BadOptions(f"the options have more than {MOST_TABLES:,} tables and lists")
        if isinstance(new, list):
            item = Shape.of(shape.entry)
            return [self.value(item, None, x, f"{place}{n}.", keeps) for n, x in enumerate(new)]
        if isinstance(old, list) and old and _numbers_items(new):
            return self._items(shape, old, new, place)
        return self._table(shape, old if isinstance(old, Mapping) else {}, new, place, keeps)

    def _items(self, shape: Shape, old: list[Any], new: Table, place: str) -> list[Any]:
        """`[factions.0]` changes the first of a list."""
        items = {str(number): item for number, item in enumerate(old)}
        for key in new:
            if key not in (REMOVE, REPLACE) and str(key) not in items:
                last = len(old) - 1
                raise _fault(place, f"{quoted(key)} should be a number from 0 to {last}")
        return list(self._table(Shape(entry=shape.entry), items, new, place, True).values())

    def _table(self, shape: Shape, old: Table, new: Table, place: str, keeps: bool) -> Table:
        given = _spelled(shape, new, place)
        if REPLACE in new:
            keeps = keeps and not _yes_or_no(new[REPLACE], place)
        elif REMOVE not in new and shape.is_replaced_by(given):
            if keeps and shape.replaces is Replaces.IF_COMPLETE and old.keys() - given.keys():
                self.taken_whole.append(place[:-1])
            keeps = False
        table = dict(old) if keeps else {}
        _remove(shape, table, new.get(REMOVE, []), place)
        for key, value in given.items():
            if isinstance(value, Mapping | list):
                inner, at = shape.at(key), f"{place}{str(key)[:40]}."
                before = table.get(key, shape.default(key) if keeps else None)
                if inner.listed and (only := _only_item(table.get(key), value)) is not None:
                    table[key] = [self.value(Shape.of(inner.entry), only, value, at, keeps)]
                    continue
                changed = self.value(inner, before, value, at, keeps)
                if shape.model is None and before and _clashes(inner, value, changed):
                    changed = self.value(inner, None, value, at, keeps)
                value = changed
            table[key] = value
        return table


def _only_item(old: Any, new: Any) -> Table | None:
    """Where one table may be written for a list of them, its author sees no list to number."""
    only = old[0] if isinstance(old, list) and len(old) == 1 else old
    if not isinstance(only, Mapping) or not isinstance(new, Mapping):
        return None
    return None if REMOVE in new or any(str(key).isdigit() for key in new) else only


def _numbers_items(table: Table) -> bool:
    return table.get(REPLACE) is False or REMOVE in table or any(str(k).isdigit() for k in table)


def _clashes(shape: Shape, given: Any, changed: Any) -> bool:
    """Whether an entry is sound alone and not with what it would keep, as a card of a new kind."""
    if shape.model is None or not shape.is_complete(given):
        return False
    return not _is_valid(shape.model, changed) and _is_valid(shape.model, given)


def _is_valid(model: type[BaseModel], value: Any) -> bool:
    try:
        model.model_validate(value)
    except ValidationError:
        return False
    return True


def _spelled(shape: Shape, table: Table, place: str) -> dict[Any, Any]:
    """The table without its instructions, and with each key as the options spell it."""
    spelled = {}
    for key, value in table.items():
        if key in (REMOVE, REPLACE):
            continue
        if (name := shape.spelling(key)) in spelled:
            raise _fault(place, f"{str(name)[:40]} is given twice")
        if name in (REMOVE[1:], REPLACE[1:]) and _is_no_entry(shape, name, value):
            raise _fault(place, f"write _{name}, with its underscore")
        spelled[name] = value
    return spelled


def _is_no_entry(shape: Shape, key: str, value: Any) -> bool:
    if shape.model is not None:
        return key not in shape.model.model_fields
    return shape.at(key).model is not None and isinstance(value, bool | list)


def _remove(shape: Shape, table: dict[Any, Any], keys: Any, place: str) -> None:
    words = dict.fromkeys(map(str, keys if isinstance(keys, list | tuple) else [keys]))
    for key in dict.fromkeys(map(shape.spelling, words)):
        known = shape.model.model_fields if shape.model else table
        if key not in known:
            raise _fault(place, f"there is no {quoted(key)} to remove: {nearest(key, known)}")
        if shape.model is None:
            del table[key]
        elif shape.at(key).optional:
            table[key] = None
        else:
            raise _fault(place, f"{key} cannot be removed: give it another value")


def _yes_or_no(word: Any, place: str) -> bool:
    if (answer := _YES_OR_NO.get(str(word).strip().lower())) is None:
        raise _fault(place, f"{REPLACE} should be true or false, not {quoted(word)}")
    return answer


def _fault(place: str, problem: str) -> BadOptions:
    return BadOptions(" ".join((f"{place[:-1]}: {problem}" if place else problem).split()))


def at_path(options: Any, path: Sequence[str], value: Any) -> Any:
    """The changes that set one value, and keep the rest of each table on the way to it."""
    if not path:
        return value
    keys = options if isinstance(options, Mapping) else {}
    step = path[0]
    if step not in keys:
        step = next((key for key in keys if option_key(key) == option_key(step)), step)
    if isinstance(options, list):
        keys = {str(number): item for number, item in enumerate(options)}
    return {REPLACE: False, step: at_path(keys.get(step), path[1:], value)}
