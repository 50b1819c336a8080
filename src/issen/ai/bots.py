"""The bots, by name."""

import secrets

from issen.core.errors import BadOptions
from issen.core.rng import Rng
from issen.core.state import State


class Bot:
    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self.rng = Rng(seed)

    def choose(self, state: State, seat: int | None = None) -> str:
        moves = state.moves(seat)
        return moves[self.rng.below(len(moves))]


def bot(name: str, seed: int | None = None) -> Bot:
    if name != "random":
        raise BadOptions(f"unknown bot {name!r}")
    return Bot(name, secrets.randbits(64) if seed is None else seed)
