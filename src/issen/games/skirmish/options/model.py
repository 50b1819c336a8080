"""The kit's options: a design that has been proofread, and the game that is shown by default."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import model_validator

from issen.core.options import option_key, validate
from issen.core.pictures import few_enough
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.proofreading import proofread
from issen.games.skirmish.options.shorthands import spelled_out

_DEMONSTRATION = Path(__file__).parents[1] / "data/beacon-hills.toml"


class SkirmishOptions(Design):
    @classmethod
    def base(cls, changes: Mapping[str, Any]) -> Mapping[str, Any]:
        """A file with a map and units of its own inherits nothing."""
        board = changes.get("board")
        keys = set(map(option_key, board)) if isinstance(board, Mapping) else set()
        return {} if "units" in changes and keys & {"rows", "size"} else _demonstration()

    @model_validator(mode="before")
    @classmethod
    def _without_shorthands(cls, given: object) -> object:
        return few_enough(spelled_out(given)) if isinstance(given, Mapping) else given

    @model_validator(mode="after")
    def _proofread(self) -> "SkirmishOptions":
        proofread(self)
        return self


@cache
def _demonstration() -> Mapping[str, Any]:
    given = tomllib.loads(_DEMONSTRATION.read_text(encoding="utf-8"))
    return validate(SkirmishOptions, given).model_dump(mode="json")
