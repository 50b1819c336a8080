"""Markers that tell the form how to show an option. They change only its JSON Schema.

    rows: Annotated[list[str], Editor("board", most_cells=676)]

gives the schema `"x-editor": "board"` and `"x-most-cells": 676`, and the form then loads
`web/js/form/widgets/board.js`.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import GetJsonSchemaHandler


class Hint:
    """Adds each setting to the schema: `most_cells` as `x-most-cells`."""

    def __init__(self, **settings: Any) -> None:
        self.keys = {"x-" + name.replace("_", "-"): value for name, value in settings.items()}

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return {**handler(schema), **self.keys}


class Editor(Hint):
    """Asks for a widget in place of the plain field."""

    def __init__(self, name: str, /, **settings: Any) -> None:
        super().__init__(editor=name, **settings)


class Caption(Hint):
    """Words about a game that no rule reads. A lab report still holds when they change."""

    def __init__(self) -> None:
        super().__init__(caption=True)


class Labels(Hint):
    """What a menu calls each choice. `None` is the choice of leaving the option out."""

    def __init__(self, labels: Mapping[Any, str]) -> None:
        super().__init__(labels={_as_key(choice): label for choice, label in labels.items()})


def _as_key(choice: object) -> str:
    """As JavaScript's `String` writes it."""
    return (
        "null"
        if choice is None
        else str(choice).lower()
        if isinstance(choice, bool)
        else str(choice)
    )
