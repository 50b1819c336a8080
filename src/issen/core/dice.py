"""Rolling for a state that waits on chance."""

import random
from math import lcm

from issen.core.state import State

_SYSTEM = random.SystemRandom()


def roll(state: State, dice: random.Random = _SYSTEM) -> str:
    """A chance move by its exact odds. By default no seed exists that could predict it."""
    odds = state.odds()
    ways = lcm(*(chance.denominator for chance in odds.values()))
    left = dice.randrange(ways)
    for move, chance in odds.items():
        left -= chance.numerator * ways // chance.denominator
        if left < 0:
            return move
    raise ValueError("there is nothing to roll for")
