"""Which tagged choices a game really offers, and to whom."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from issen.ai.search.choices import choices_on_offer
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, OVER

_MOST_TAGS = 100


@lru_cache(maxsize=8)
def offered_tags(game: Game[Any], seconds: float = 0.5) -> dict[str, set[int]]:
    """The seats that were offered each tag, in games of sensible and random moves."""
    seats: defaultdict[str, set[int]] = defaultdict(set)
    advice, rng, scratch, state = game.advice(), Rng(), Moves(), game.start()
    for _ in range(max(int(seconds * 1e6 / (game.simulation_cost + 50)), 200)):
        if state.mover == OVER:
            state = game.start()
        if (seat := state.mover) == OVER:
            break
        if seat != CHANCE:
            for choice in choices_on_offer(state, seat):
                for tag in game.analysis.choices[choice]:
                    seats[tag].add(seat)
        if seat != CHANCE and rng.below(4):
            state.apply(seat, advice.playout_move(state, rng, scratch))
        else:
            state.apply(seat, state.uniform_move(rng, scratch))
    return dict(sorted(seats.items())[:_MOST_TAGS])
