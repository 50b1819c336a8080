# mypyc: compiled
"""The best move by the game's evaluation, one move deep."""

from typing import Final

from mypy_extensions import i64

from issen.ai.search.choices import Ban
from issen.ai.search.judge import Judge
from issen.core.advice.advice import Advice
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, State

# A move that sets off a roll is judged after it, by the mean of this many.
_ROLLS: Final[i64] = 4


def greedy_move(state: State, seat: i64, advice: Advice, rng: Rng, ban: Ban) -> i64:
    judge, legal, best, scratch = Judge(state.game, advice), Moves(), Moves(), Moves()
    judge.level(state)
    ban.legal(state, seat, legal)
    best_value = -1.0
    for index in range(legal.count):
        after = state.copy()
        after.apply(seat, legal.codes[index])
        rolls: i64 = _ROLLS if after.mover == CHANCE else 1
        value = 0.0
        for _ in range(rolls):
            rolled = after.copy() if rolls > 1 else after
            while rolled.mover == CHANCE:
                rolled.apply(CHANCE, rolled.uniform_move(rng, scratch))
            judge.weigh(rolled)
            value += judge.shares[seat] / float(rolls)
        if value > best_value:
            best_value = value
            best.clear()
        if value == best_value:
            best.add(legal.codes[index])
    return best.pick(rng)
