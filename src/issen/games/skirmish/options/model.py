"""The kit's options: a design that has been proofread, and the game that is shown by default."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, model_validator

from issen.core.editing.hints import Editor
from issen.core.options import option_key, validate
from issen.core.pictures import few_enough
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.proofreading import proofread
from issen.games.skirmish.options.shorthands import spelled_out
from issen.games.skirmish.options.wording.tables import PAGES

_DATA = Path(__file__).parents[1] / "data"


def _for_the_workshop(schema: dict[str, Any]) -> None:
    blank = {"name": "An empty board", "options": _bundled("empty-board")}
    schema |= Editor("pages", pages=PAGES, blank=blank, title_option="title").keys


class SkirmishOptions(Design):
    model_config = ConfigDict(json_schema_extra=_for_the_workshop)

    @classmethod
    def base(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """A file with a map and units of its own inherits nothing."""
        board = changes.get("board")
        keys = set(map(option_key, board)) if isinstance(board, Mapping) else set()
        return {} if "units" in changes and keys & {"rows", "size"} else _bundled("beacon-hills")

    @model_validator(mode="before")
    @classmethod
    def _without_shorthands(cls, given: object) -> object:
        return few_enough(spelled_out(given)) if isinstance(given, Mapping) else given

    @model_validator(mode="after")
    def _proofread(self) -> "SkirmishOptions":
        proofread(self)
        return self


@cache
def _bundled(name: str) -> Mapping[str, Any]:
    given = tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))
    return validate(SkirmishOptions, given).model_dump(mode="json")
