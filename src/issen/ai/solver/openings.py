"""The first choices of a game, which dice may come before."""

from dataclasses import dataclass

from issen.ai.solver import successors
from issen.core.state import CHANCE, State

_NEGLIGIBLE = 1e-12
_MOST_ROLLS = 20_000


@dataclass
class Opening:
    state: State
    chance: float
    rolls: tuple[str, ...]
    """One of the shortest ways for the dice to lead here."""


def openings(start: State) -> list[Opening]:
    """Where a seat first has to move, likeliest first.

    After very many dice it stops looking, and the chances then add up to less than 1.
    """
    if start.seat != CHANCE:
        return [] if start.seat is None else [Opening(start, 1.0, ())]
    found: dict[object, Opening] = {}
    rolling, rolls_left = [Opening(start, 1.0, ())], _MOST_ROLLS
    while rolling:
        onward: dict[object, Opening] = {}
        for opening in rolling:
            odds = opening.state.odds()
            rolls_left -= len(odds)
            if rolls_left < 0:
                break
            for roll, after in successors(opening.state).items():
                if after.seat is not None:
                    group = onward if after.seat == CHANCE else found
                    key = start.game.analysis.key(after)
                    same = group.setdefault(key, Opening(after, 0, (*opening.rolls, roll)))
                    same.chance += opening.chance * odds[roll]
        rolling = [opening for opening in onward.values() if opening.chance > _NEGLIGIBLE]
    return sorted(found.values(), key=lambda opening: -round(opening.chance, 9))
