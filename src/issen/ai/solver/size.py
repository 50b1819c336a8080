"""Tells a hopeless game from a few random openings, long before a solver would reach its limit.

In a game with few positions, random games keep meeting in the same ones. Of N positions drawn
from among S, at least about N² / 2S pairs coincide, and more if the draws are uneven.
"""

from collections import Counter

from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, OVER, State

# Games meet at their start anyway, so only these choices of each one are noted.
_NOTED = range(12, 32)
_MOST_MOVES = 400
# Two games that meet may go on together, so coincidences come in runs. This allows for a few.
_ALLOWANCE = 4 * len(_NOTED)


def surely_exceeds(start: State, positions: int) -> bool:
    """Whether random play shows far more than that many positions. False proves nothing."""
    rng, scratch, key = Rng(), Moves(), start.game.analysis.key
    met, drawn, pairs, games = Counter[object](), 0, 0, 0
    while drawn**2 < 2 * positions * (2 * pairs + _ALLOWANCE):
        games += 1
        if pairs > 10 * _ALLOWANCE or games > drawn + 20:
            return False
        state, choices, noted = start.copy(), 0, set[object]()
        for _ in range(_MOST_MOVES):
            if state.mover == OVER or choices == _NOTED.stop:
                break
            if state.mover != CHANCE:
                if choices in _NOTED:
                    noted.add(key(state))
                choices += 1
            state.apply(state.mover, state.uniform_move(rng, scratch))
        pairs += sum(met[position] for position in noted)
        drawn += len(noted)
        met.update(noted)
    return True
