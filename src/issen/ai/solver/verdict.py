"""One answer for the lab: what best play gives, if that can be had within a budget."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from issen.ai.solver import Solver
from issen.ai.solver.limits import HasSecrets, Limits, TooLarge, Unsolvable
from issen.ai.solver.mixes import Mixes
from issen.ai.solver.size import surely_exceeds
from issen.core.game import Game

_FIRST_TRY = 1000


@dataclass(frozen=True)
class BestPlay:
    wins: list[float]
    """By seat."""
    draw: float


def best_play(game: Game[Any], positions: int) -> BestPlay | None:
    """None if it takes more positions than that, or has no exact answer. No clock is involved."""
    try:
        try:
            return _without_secrets(game, positions)
        except HasSecrets:
            mixes = mixes_within(game, positions)
            return None if mixes is None else BestPlay(mixes.wins, mixes.draw)
    except Unsolvable:
        return None


def mixes_within(game: Game[Any], positions: int) -> Mixes | None:
    with suppress(Unsolvable):
        if game.seats == 2 and not surely_exceeds(game.start(), positions):
            return Mixes(game.start(), Limits(positions, None))
    return None


def _without_secrets(game: Game[Any], positions: int) -> BestPlay | None:
    start, solver = game.start(), Solver(game, Limits(min(positions, _FIRST_TRY), None))
    try:
        # A quick forced win needs few positions, however many random play would meet.
        solver.wins(start)
    except TooLarge:
        if solver.positions > positions or surely_exceeds(start, positions):
            return None
        solver.limits = Limits(positions - solver.positions, None)
    return BestPlay(solver.wins(start), solver.draw(start))
