"""What the solver, the lab and the adapters ask of a game in ordinary Python."""

from collections import Counter, OrderedDict
from functools import cached_property
from typing import Any, cast

from issen.core.analysis import Analysis
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.plain.state import PlainState
from issen.core.plain.values.walking import mutables
from issen.core.state import State

_TRIAL_GAMES, _TRIAL_MOVES = 200, 600


class PlainAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._game = game

    def key(self, state: State) -> object:
        return cast(PlainState, state).flattened(self.order_matters)

    @cached_property
    def order_matters(self) -> bool:
        """Whether the rules tell equal dicts apart, as one that serves as a queue would.

        Random games find out, by playing each move also on a twin with its dicts turned round.
        """
        rng, scratch, played = Rng(), Moves(), 0
        for _ in range(_TRIAL_GAMES):
            state = self._game.start()
            while state.seat is not None and played < _TRIAL_MOVES:
                twin, played = state.copy(), played + 1
                try:
                    code = state.uniform_move(rng, scratch)
                    if not _turn_round(twin):
                        state.apply(state.mover, code)
                    elif not _play_alike(state, twin, code):
                        return True
                except Exception:  # the author's fault, which whoever plays on will report
                    return True
        return False

    def choice(self, state: State, seat: int, code: int) -> int:
        return self.tagged(*cast(PlainState, state).rules.tags(seat, state.spell(code)))

    def observe(self, state: State, seat: int, out: list[float]) -> None:
        out.extend(map(float, cast(PlainState, state).rules.observe(seat)))


def _turn_round(state: PlainState) -> bool:
    """Changes all that a key may ignore. Tells whether there was any."""
    found = [each for _, each in mutables(state.rules, state.author.constants)]
    dicts = [each for each in found if isinstance(each, dict) and not isinstance(each, OrderedDict)]
    for each in dicts:
        items = [item for item in each.items() if not isinstance(each, Counter) or item[1] != 0]
        each.clear()
        dict.update(each, reversed(items))
    return bool(dicts)


def _play_alike(state: PlainState, twin: PlainState, code: int) -> bool:
    if set(state.moves()) != set(twin.moves()) or state.odds() != twin.odds():
        return False
    twin.apply(state.mover, code)
    state.apply(state.mover, code)
    outward = [(each.flattened(False), each.actors(), each.result()) for each in (state, twin)]
    return outward[0] == outward[1]
