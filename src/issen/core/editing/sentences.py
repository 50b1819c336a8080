"""Words a model as sentences with menus in them. The form's `sentence` widget draws them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ConfigDict

from issen.core.editing.hints import Editor, Labels

FIRST = "?"
"""In a starting value, the first thing that the option can name."""

_BLANK = re.compile(r"\{(\w+):([^}]+)\}")


@dataclass(frozen=True)
class Clause:
    text: str
    """`It reaches {range:Range}.` has a blank for the field `range`, whose label is Range. A word
    such as `turn(s)` agrees with the blank before it."""
    offer: str = ""
    """Its line in the menu of what can be added. With one, it is shown only once it is set."""
    start: Mapping[str, Any] = field(default_factory=dict)
    """What adding it sets. A clause without blanks stands for these values."""
    resets: Sequence[str] = ()
    """The fields that adding it puts back to their defaults."""

    def schema(self) -> dict[str, Any]:
        return {
            "text": _BLANK.sub(r"{\1}", self.text),
            "fields": [name for name, _ in _BLANK.findall(self.text)] or list(self.start),
            "offer": self.offer,
            "start": dict(self.start),
            "resets": list(self.resets),
        }


@dataclass(frozen=True)
class Usually:
    """What holds while some fields are left alone. It offers the clause of the first."""

    text: str
    unless: Sequence[str]

    def schema(self) -> dict[str, Any]:
        return {"text": self.text, "fields": [], "unless": list(self.unless)}


def sentence(
    *parts: Clause | Usually | str,
    choices: Mapping[str, Mapping[Any, str]] | None = None,
    joins: Mapping[str, str] | None = None,
    more: str = "",
) -> ConfigDict:
    """A `model_config`. A string among the parts heads the offers that follow it.

    `choices` has each field's words for its values, where `None` is for nothing, or an empty list.
    `joins` has the word between a list's items, if not "or". With `more`, the clauses run on in one
    line, as part of another sentence, and it is the text of the button that adds one.
    """

    def describe(schema: dict[str, Any]) -> None:
        clauses, group, properties = [], "", schema["properties"]
        for part in parts:
            if isinstance(part, str):
                group = part
                continue
            clauses.append(part.schema() | {"group": group})
            for name, label in _BLANK.findall(part.text):
                properties[name]["title"] = label
        for name, labels in (choices or {}).items():
            properties[name] |= Labels(labels).keys
        for name, word in (joins or {}).items():
            properties[name]["x-join"] = word
        schema |= Editor("sentence", clauses=clauses, more=more).keys

    return ConfigDict(json_schema_extra=describe)


class Rules(Editor):
    """A dictionary of named models, each shown as its sentences.

    `recipes` are what a new one can start as, by name. `held_by` is a list in each row of another
    table, such as `units.*.attacks`, which can then be ticked from here. With `odds`, each is shown
    beside what `Game.odds` says of it.
    """

    def __init__(
        self,
        noun: str,
        recipes: Mapping[str, Mapping[str, Any]],
        held_by: str = "",
        odds: bool = False,
    ) -> None:
        listed = [[name, dict(values)] for name, values in recipes.items()]
        super().__init__("sentences", noun=noun, recipes=listed, held_by=held_by, odds=odds)
