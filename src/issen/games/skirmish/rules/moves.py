# mypyc: compiled
"""The verbs of the orders. `building.notation` spells them for each game."""

from typing import Final

from mypy_extensions import i64

MOVE: Final[i64] = 0
"""From a cell to a cell."""
ATTACK: Final[i64] = 1
"""From a cell, at a cell that only one of the unit's attacks reaches."""
NAMED_ATTACK: Final[i64] = 2
"""The same, with the attack's number."""
USE: Final[i64] = 3
"""A cell, and an ability's number among the abilities."""
USE_ON: Final[i64] = 4
"""The same, with a target."""
FACE: Final[i64] = 5
"""A cell and a direction."""
SPAWN: Final[i64] = 6
"""A kind and a cell."""
PLACE: Final[i64] = 7
"""A kind and a cell."""
END: Final[i64] = 8
FIRST_DIE: Final[i64] = 9
"""There is a verb for each of the scenario's sizes of die."""
