"""A game's options as a designer sees them: each with its label, and each row with its name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from issen.core.options import Options

Schema = Mapping[str, Any]


@dataclass(frozen=True)
class Wording:
    """A game's own words for options that its schema cannot explain, by their dotted keys."""

    phrases: dict[str, str] = field(default_factory=dict)
    """What a row or a value means, as the rulebook would put it."""
    paintings: dict[str, dict[str, str]] = field(default_factory=dict)
    """For an option that is a drawing, what it shows at each cell."""


def spaced(key: object) -> str:
    return str(key).replace("_", " ").replace("-", " ")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _schema_of(model: type[Options]) -> Schema:
    return model.model_json_schema()


@dataclass(frozen=True)
class Part:
    """One value among the options, at any depth."""

    value: Any
    declared: Schema
    key: str | int = ""
    parent: "Part | None" = None

    @staticmethod
    def of(options: Options) -> "Part":
        return Part(options.model_dump(mode="json"), _schema_of(type(options)))

    @cached_property
    def top(self) -> "Part":
        return self.parent.top if self.parent else self

    @cached_property
    def path(self) -> tuple[str, ...]:
        return (*self.parent.path, str(self.key)) if self.parent else ()

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    @cached_property
    def schema(self) -> Schema:
        """With its reference followed, and without the choice of null."""
        schema = dict(self.declared)
        kinds = [kind for kind in schema.get("anyOf", []) if kind.get("type") != "null"]
        if len(kinds) == 1:
            schema = {**kinds[0], **schema}
        if "$ref" in schema:
            model = self.top.declared["$defs"][schema["$ref"].rpartition("/")[2]]
            schema = {**model, "title": "", **schema}
        return schema

    @property
    def is_model(self) -> bool:
        return "properties" in self.schema

    @property
    def is_row(self) -> bool:
        """Whether it is one of several things of a kind, which come and go."""
        if self.parent is None or self.parent.is_model:
            return False
        return self.is_model or "x-noun" in self.parent.schema or self.is_link

    @property
    def is_link(self) -> bool:
        """Whether it joins two things, as a road does."""
        return len(self.schema.get("prefixItems", [])) >= 2 and all(
            isinstance(end, str) for end in self.value[:2]
        )

    def at(self, key: str | int) -> "Part":
        schema = self.schema
        if self.is_model:
            inner = schema["properties"].get(key, {})
        elif isinstance(key, str):
            patterned = schema.get("patternProperties", {}).values()
            inner = next(iter(patterned), schema.get("additionalProperties"))
        else:
            inner = schema["prefixItems"][key] if "prefixItems" in schema else schema.get("items")
        return Part(self.value[key], inner if isinstance(inner, dict) else {}, key, self)

    def parts(self) -> list["Part"]:
        if isinstance(self.value, dict):
            return [self.at(key) for key in self.value]
        return [self.at(n) for n in range(len(self.value))] if isinstance(self.value, list) else []

    def descendants(self) -> Iterator["Part"]:
        for part in self.parts():
            yield part
            yield from part.descendants()

    @property
    def noun(self) -> str:
        """What one row of this table is called."""
        if noun := self.schema.get("x-noun"):
            return str(noun)
        word = spaced(self.key)
        for plural, singular in (("ies", "y"), ("oes", "o"), ("uses", "us"), ("s", "")):
            if word.endswith(plural):
                return word.removesuffix(plural) + singular
        return word

    @property
    def name(self) -> str:
        """Of a row, or of an entry whose key names a row elsewhere."""
        own = self.value if isinstance(self.value, dict) else {}
        if self.is_link:
            return " to ".join(end.word for end in self.parts()[:2])
        if self.is_model and (own.get("name") or own.get("id")):
            return str(own.get("name") or capitalised(spaced(own["id"])))
        if isinstance(self.key, int):
            return str(self.key + 1)
        table = self.parent.schema if self.parent else {}
        tables = table.get("x-keys-refer") or table.get("propertyNames", {}).get("x-refers", "")
        if named := self._named(tables, self.key):
            return named
        if self.is_row and isinstance(self.value, str):
            return self.value
        return capitalised(spaced(self.key)) if self.is_row else spaced(self.key)

    @property
    def label(self) -> str:
        """For the middle of a sentence."""
        if self.parent is None:
            return ""
        if self.is_row:
            return f"{self.parent.noun} {self.name}"
        if not self.parent.is_model:
            return self.name
        title = self.schema.get("title", "")
        plain = spaced(self.key)
        return plain if title.lower() in ("", plain) else title[:1].lower() + title[1:]

    @property
    def title(self) -> str:
        """Its label after those around it: `Area Kai, pool`."""
        above = self.parent.parent if self.parent and self.is_row else self.parent
        return ", ".join(filter(None, [above.title, self.label])) if above else ""

    @property
    def word(self) -> str:
        """A single value, as a menu would show it."""
        value, schema = self.value, self.schema
        choice = "null" if value is None else str(value).lower()
        if label := schema.get("x-labels", {}).get(choice):
            return str(label)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            return f"{value:g}"
        if isinstance(value, str) and value.startswith("data:"):
            return "a picture"
        return "" if value is None else self._named(schema.get("x-refers", ""), value) or str(value)

    def _named(self, tables: str, key: object) -> str:
        for table in filter(None, tables.split("|")):
            rows = self.top.value.get(table)
            if isinstance(rows, dict) and key in rows:
                return self.top.at(table).at(str(key)).name
        return ""
