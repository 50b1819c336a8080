"""The number in `terms` for each word of the options."""

from typing import get_args

from issen.core.fast import geometry
from issen.games.skirmish.options.abilities import Moment
from issen.games.skirmish.options.fights import Changed, Forbidden
from issen.games.skirmish.options.play import Held
from issen.games.skirmish.options.values import MEASURES
from issen.games.skirmish.rules import terms


def numbered(*words: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}


def bits(numbers: list[int]) -> int:
    return sum(1 << number for number in set(numbers))


WAYS = {"walk": terms.WALK, "slide": terms.SLIDE, "jump": terms.JUMP}
SIDES = {"friend": terms.FRIENDS, "enemy": terms.ENEMIES, "any": terms.ANYONE, None: terms.ANYONE}
THROUGH = {
    "nobody": 0,
    "friends": terms.FRIENDS,
    "enemies": terms.ENEMIES,
    "everyone": terms.ANYONE,
}
GOINGS = {
    "closed": terms.CLOSED,
    "ends move": 1 | terms.ENDS_MOVE,
    "no stopping": 1 | terms.NO_STOPPING,
}
ASPECTS = {
    "front": [geometry.FRONT],
    "front-flank": [geometry.FRONT_FLANK],
    "flank": [geometry.FRONT_FLANK, geometry.FLANK, geometry.REAR_FLANK],
    "rear-flank": [geometry.REAR_FLANK],
    "rear": [geometry.REAR],
}

# `terms` lists these in the same order.
MEASURE_NUMBERS = numbered(*MEASURES)
NUMBERS = numbered(*get_args(Changed), "save needs", "crush", "roll", "needs", "points", "score")
DEEDS = numbered(*get_args(Forbidden))
MOMENTS = numbered(*get_args(Moment))
HOLDS = numbered(*get_args(Held))
AIMS = numbered("self", "chosen", "all", "other", "cell")
COMPARISONS = numbered("totals", "each die", "pairs")
ROUNDINGS = numbered("down", "up", "nearest")
ANSWERS = numbered("never", "after", "at once")
FACINGS = numbered("none", "free", "last", "as a move", "automatic")
ORDERS = numbered("move or act", "move then act", "act then move", "any", "all move then all act")
ENDS = numbered("any time", "after an order", "never")
INITIATIVES = numbered("first", "second", "roll once", "roll each round")
PLACINGS = numbered("in turns", "side by side", "in secret")
PERS = numbered("turn", "unit", "kill")
DECIDERS = numbered(
    "first", "second", "score", "points", "units", "health", "price", "mover", "other", "draw"
)
