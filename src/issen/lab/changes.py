"""How a variant differs from the standard game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from issen.core.game import Game

_LONGEST = 400
_LONGEST_FACT = 24
_ABSENT = object()


@dataclass(frozen=True)
class Change:
    option: str
    before: str
    """Empty if the variant adds it."""
    after: str
    """Empty if the variant removes it."""

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.option}: {self.after} instead of {self.before}"
        return f"{self.option}: " + ("added" if self.after else "removed")


def standard(game: Game[Any]) -> Game[Any]:
    return game.configure({})


def changes(base: Game[Any], game: Game[Any]) -> list[Change]:
    return list(_differences([], base.resolved(), game.resolved()))


def _differences(path: list[str], old: Any, new: Any) -> Iterator[Change]:
    option = " › ".join(path)
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            step = key.replace("_", " ")
            yield from _differences([*path, step], old.get(key, _ABSENT), new.get(key, _ABSENT))
        if old.keys() == new.keys() and list(old) != list(new):
            yield Change(f"{option} › order", _in_words(list(old)), _in_words(list(new)))
    elif _tables(old) and _tables(new) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True), 1):
            yield from _differences([*path, str(number)], *pair)
    elif old != new:
        yield Change(option, _in_words(old), _in_words(new))


def _tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _in_words(value: Any) -> str:
    if value is _ABSENT:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        text = _table_in_words(value)
    elif isinstance(value, list):
        text = ("; " if _tables(value) else ", ").join(map(_in_words, value))
    elif isinstance(value, str) and value.startswith("data:"):
        text = "a picture"
    else:
        text = "" if value is None else str(value)
    return (text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…") or "none"


def _table_in_words(table: dict[str, Any]) -> str:
    """Its name and then its facts. Prose and pictures would bury them."""
    title = table.get("name") or table.get("id")
    facts = ", ".join(
        f"{key.replace('_', ' ')} {_in_words(item)}"
        for key, item in table.items()
        if item not in (None, "", [], {}) and not (title and key in ("name", "id"))
        if not (isinstance(item, str) and len(item) > _LONGEST_FACT)
    )
    return f"{_in_words(title)} ({facts})" if title and facts else facts or _in_words(title)
