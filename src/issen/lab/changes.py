"""How one game's options differ from another's, told item by item in a designer's words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from issen.core.editing.outline import Part, capitalised
from issen.core.game import Game

_LONGEST = 400
_LONGEST_FACT = 24
_LONGEST_QUOTED = 80
_MOST_COMPARED_WHOLE = 3
_FEWEST_ROWS = 5
_EMPTY: tuple[Any, ...] = (None, "", [], {})
_POSITION = ("x", "y")


@dataclass(frozen=True)
class Change:
    option: str
    """The keys that lead to it."""
    before: str
    """Empty if it was added."""
    after: str
    """Empty if it was removed."""
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Origin:
    reference: str
    """As `issen.load` takes it."""
    game: Game[Any]


def standard(game: Game[Any]) -> Game[Any]:
    return game.configure({})


def origin(game: Game[Any]) -> Origin | None:
    """The bundled game that this is a variant of. A kit game may be a variant of none."""
    if game.variants_are_alike:
        return Origin(game.id, standard(game))
    own, kind = _rows(game), type(game)
    akin = [
        bundled
        for bundled, rows in _bundled(kind)  # type: ignore[arg-type]
        if len(own & rows) >= max(_FEWEST_ROWS, 0.6 * len(own | rows))
    ]
    exact = [each for each in akin if each.game is game]
    return min(exact or akin, key=lambda each: len(changes(each.game, game)), default=None)


@cache
def _bundled(kind: type[Game[Any]]) -> list[tuple[Origin, set[str]]]:
    """The first game of each title, so that a short game is still a variant of the full one."""
    found: dict[str, Origin] = {}
    for name, options in [("", {}), *((n, each.options) for n, each in kind.presets().items())]:
        game = kind.configure(options)
        found.setdefault(game.title, Origin(f"{kind.id}:{name}".removesuffix(":"), game))
    return [(each, _rows(each.game)) for each in found.values()]


def _rows(game: Game[Any]) -> set[str]:
    tables = Part.of(game.options).parts()
    return {row.dotted for table in tables for row in table.parts() if row.is_row}


def own_changes(game: Game[Any]) -> list[Change]:
    """What it changes in its origin."""
    return changes(found.game, game) if (found := origin(game)) else []


def changes(base: Game[Any], game: Game[Any]) -> list[Change]:
    if base is game:
        return []
    found = _Comparison(base, game).of(Part.of(base.options), Part.of(game.options))
    return sorted(found, key=_rank)


def _rank(change: Change) -> tuple[bool, bool]:
    """New rows come first, and those with keys before the links and lists that name them."""
    path = change.option.split(" › ")
    new_row = not change.before and len(path) == 2
    return not new_row, new_row and path[1].isdigit()


class _Comparison:
    def __init__(self, base: Game[Any], game: Game[Any]) -> None:
        self._old, self._new = base.wording(), game.wording()

    def of(self, old: Part, new: Part) -> Iterator[Change]:
        if repr(old.value) == repr(new.value):  # unlike ==, it sees a table's order
            return
        if new.dotted in self._new.paintings:
            yield from self._paintings(old, new)
        elif new.dotted in self._new.phrases and not new.is_row:
            before = self._old.phrases.get(old.dotted) or _in_words(old)
            yield _replaced(new, before, self._new.phrases[new.dotted])
        elif isinstance(old.value, dict) and isinstance(new.value, dict) and new.is_model:
            yield from self._fields(old, new)
        elif type(old.value) is type(new.value) and (
            isinstance(new.value, dict) or _has_rows(old, new)
        ):
            yield from self._entries(old, new)
        elif new.is_link:
            if _facts(old) != _facts(new):
                yield _replaced(new, _facts(old), _facts(new))
        elif new.is_row and isinstance(new.value, str):
            yield _renamed(old, new, new)
        else:
            yield _value(old, new)

    def _fields(self, old: Part, new: Part) -> Iterator[Change]:
        moved = new.is_row and any(old.value.get(x) != new.value.get(x) for x in _POSITION)
        if moved:
            yield _change(new, "elsewhere", "moved", f"{new.title}: moved on the map")
        for part in new.parts():
            if part.key == "name" and new.is_row and old.name != new.name:
                yield _renamed(old, new, part)
            elif not (moved and part.key in _POSITION):
                yield from self.of(old.at(part.key), part)

    def _entries(self, old: Part, new: Part) -> Iterator[Change]:
        before, after = _by_identity(old), _by_identity(new)
        if isinstance(new.value, list) and len(before) == len(after):
            before = _with_renamings(before, after)
        for key, part in after.items():
            yield from self.of(before[key], part) if key in before else [self._added(part)]
        yield from (_removed(part) for key, part in before.items() if key not in after)
        if [key for key in before if key in after] != [key for key in after if key in before]:
            orders = (_cut(", ".join(p.name for p in each.values())) for each in (before, after))
            yield _change(new, next(orders), next(orders), f"{new.title}: in a new order")

    def _added(self, part: Part) -> Change:
        if not part.is_row:
            words = _in_words(part)
            return _change(part, "", words, f"{part.title}: {words} (new)")
        if phrase := self._new.phrases.get(part.dotted):
            words = _cut(f"{part.name}. {phrase}")
        else:
            words = _in_words(part)
        return _change(part, "", words, f"New {_kind(part)}: {words}")

    def _paintings(self, old: Part, new: Part) -> Iterator[Change]:
        sizes = self._old.phrases[old.dotted], self._new.phrases[new.dotted]
        if sizes[0] != sizes[1]:
            yield _replaced(new.parent or new, *sizes)
        before, after = self._old.paintings[old.dotted], self._new.paintings[new.dotted]
        cells = defaultdict(list)
        for cell, paint in after.items():
            if before.get(cell, "") != paint:
                cells[paint or "plain ground"].append(cell)
        for paint, names in cells.items():
            words = f"{paint} at {_cut(', '.join(names))}"
            yield _change(new, "otherwise", words, f"{(new.parent or new).title}: {words}")


def _has_rows(*lists: Part) -> bool:
    return any(part.is_row for each in lists for part in each.parts()[:1])


def _by_identity(table: Part) -> dict[object, Part]:
    """A list has no keys, so its rows are known by their names, and links by their ends."""
    found: dict[object, Part] = {}
    for part in table.parts():
        key: object = part.key
        if isinstance(key, int) and part.is_link:
            key = frozenset(part.value[:2])
        elif isinstance(key, int) and isinstance(part.value, dict):
            key = part.value.get("id") or part.value.get("name") or key
        found[(key, part.key) if key in found else key] = part
    return found


def _with_renamings(before: dict[object, Part], after: dict[object, Part]) -> dict[object, Part]:
    """A row that took another's place in a list is that row, under a new name."""
    return {
        new if old not in after and new not in before and not part.is_link else old: part
        for (old, part), new in zip(before.items(), after, strict=True)
    }


def _change(part: Part, before: str, after: str, text: str) -> Change:
    return Change(" › ".join(part.path).replace("_", " "), before, after, capitalised(text))


def _replaced(part: Part, before: str, after: str) -> Change:
    same = before == after or max(len(before), len(after)) > 2 * _LONGEST_QUOTED
    told = f"now {after}" if same else f"{after} instead of {before}"
    return _change(part, before, after, f"{part.title}: {told}")


def _renamed(old: Part, new: Part, name: Part) -> Change:
    return _change(name, old.name, new.name, f"{old.title} is now called {new.name}")


def _removed(part: Part) -> Change:
    text = f"Removed {_kind(part)}: {part.name}" if part.is_row else f"{part.title}: removed"
    return _change(part, _in_words(part), "", text)


def _kind(row: Part) -> str:
    """`border`, or `move of figurine Kon-Kon`."""
    table = row.parent or row
    owner = table.parent.title if table.parent else ""
    return f"{table.noun} of {owner}" if owner else table.noun


def _value(old: Part, new: Part) -> Change:
    before, after = _in_words(old), _in_words(new)
    if new.schema.get("format") == "picture":
        return _change(new, before, after, f"{new.title}: {'a new one' if new.value else 'none'}")
    if isinstance(new.value, str) and max(len(before), len(after)) > _LONGEST_QUOTED:
        return _change(new, before, after, f"{new.title}: {'reworded' if new.value else 'none'}")
    if _is_long_set(old, new):
        gained = [part.word for part in new.parts() if part.value not in old.value]
        lost = [part.word for part in old.parts() if part.value not in new.value]
        told = [
            f"{how} {', '.join(w)}" for how, w in (("now also", gained), ("no longer", lost)) if w
        ]
        if told:
            return _change(new, before, after, f"{new.title}: {_cut('; '.join(told))}")
    return _replaced(new, before, after)


def _is_long_set(*lists: Part) -> bool:
    return all(
        isinstance(each.value, list)
        and all(isinstance(item, str) for item in each.value)
        and len(set(each.value)) == len(each.value)
        for each in lists
    ) and any(len(each.value) > _MOST_COMPARED_WHOLE for each in lists)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def _in_words(part: Part) -> str:
    if part.is_link:
        text = ", ".join(filter(None, [part.name, _facts(part)]))
    elif isinstance(part.value, dict):
        text = _facts(part)
        if part.is_row and not part.name.isdigit():
            text = f"{part.name} ({text})" if text else part.name
    elif isinstance(part.value, list):
        named = _has_rows(part) and not part.at(0).name.isdigit()
        text = ", ".join(each.name if named else _in_words(each) for each in part.parts())
    else:
        text = part.word
    return _cut(text) or "none"


def _facts(part: Part) -> str:
    """What sets it apart. Defaults, prose and pictures would bury that."""
    if part.is_link:
        return ", ".join(each.word for each in part.parts()[2:])
    return ", ".join(
        _fact(each)
        for each in part.parts()
        if each.value not in (*_EMPTY, each.schema.get("default"))
        if not (part.is_row and each.key in ("name", "id", *_POSITION))
        if each.schema.get("format") != "picture" and not each.schema.get("x-hidden")
        if not (isinstance(each.value, str) and len(each.value) > _LONGEST_FACT)
    )


def _fact(part: Part) -> str:
    words = _in_words(part)
    if part.value is True:
        return part.label
    return f"{part.label} [{words}]" if ", " in words else f"{part.label} {words}"
