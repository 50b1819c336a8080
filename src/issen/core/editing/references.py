"""Marks the options that are tables of rows, and the values that name a row.

From these marks alone the workshop draws a table, offers menus of names, and mends whatever
named a row that is removed. They check nothing: that is for the game's own validators.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from issen.core.editing.hints import Editor, Hint


class Rows(Editor):
    """A dictionary, a list of models or a model of like models, edited as a table.

    `noun` is what one row is called. `columns` are the fields in view, after the name: `goal.most`
    is a field of a field, and `stats.*` a column for each key that any row has. By default they
    are the first few single values. `new` is what a new row needs beyond its defaults. In a
    list, `key` is a field that is made from the name, and never shown.
    """

    def __init__(
        self,
        noun: str,
        columns: Sequence[str] = (),
        new: Mapping[str, Any] | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__("rows", noun=noun, columns=list(columns), new=dict(new or {}), key=key)


class Refers(Hint):
    """A value that names a row of one of these tables.

    A table is its path from the top of the options. `units.*.classes` means the words that any
    unit has there. In `enemy zones`, the value is `enemy `, and then the key of a zone.
    """

    setting = "refers"

    def __init__(self, *tables: str) -> None:
        self.to = "|".join(tables)
        super().__init__(**{self.setting: self.to})


class KeysRefer(Refers):
    """A dictionary whose keys name rows, as an army's name units."""

    setting = "keys-refer"


class MayRefer(Refers):
    """A value that may name a row or be something else, as a number may be a stat."""

    setting = "may-refer"


class Needed(Hint):
    """What holds this means something else without it, and so goes when its last name does.

    "Only against archers" must not become "against anyone" because the archers were removed.
    """

    def __init__(self) -> None:
        super().__init__(needed=True)
