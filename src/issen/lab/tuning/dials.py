"""The numbers that a designer may ask the lab to tune."""

from dataclasses import dataclass
from typing import Any

from issen.core.editing.outline import Part, capitalised
from issen.core.game import Game

_FARTHEST = 9999


@dataclass(frozen=True)
class Dial:
    option: str
    """As `--range` names it."""
    group: str
    label: str
    value: int
    lowest: int
    highest: int


def dials_of(game: Game[Any]) -> list[Dial]:
    return [_dial(part) for part in Part.of(game.options).descendants() if _turns(part)]


def _turns(part: Part) -> bool:
    """A place on a map is no rule, and a setting cannot spell a key that has a dot."""
    drawn = part.key in ("x", "y") or part.schema.get("x-hidden")
    return type(part.value) is int and not drawn and not any("." in key for key in part.path)


def _dial(part: Part) -> Dial:
    alone = part.parent and isinstance(part.key, int) and len(part.parent.value) == 1
    title = part.parent.title if part.parent and alone else part.title
    group = part.top.at(part.path[0]).label if len(part.path) > 1 else "rules"
    lowest = part.schema.get("minimum", min(part.value, 0))
    highest = part.schema.get("maximum", _FARTHEST)
    return Dial(part.dotted, capitalised(group), capitalised(title), part.value, lowest, highest)
