# mypyc: compiled
"""What the lab asks of Kantan Sensou."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.codes import move_code, verb_of
from issen.core.fast.grid import holds, nth, occupied, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.games.kantan.rules.moves import ATTACK, END, MOVE, SPAWN, spawn_code, spawned_kind
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import KINDS, TYPE_NAMES


@final
class KantanAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        # Ashigaru are the plain case, which no army could do without.
        grades: list[list[str]] = [[], ["grade:samurai"]]
        self._spawns = vec[i64](
            [self.tagged(f"unit:{name}", *grade) for name in TYPE_NAMES for grade in grades]
        )

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        return self._spawns[spawned_kind(code)] if verb_of(code) == SPAWN else UNTAGGED

    def quick_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        """One unit's order, or a spawn, or the end: it never lists the other units' orders."""
        board, seat = cast(Kantan, state).board, state.mover
        ready = size(board.ready)
        choice = rng.below(ready + 2)
        if choice < ready:
            square = nth(board.ready, choice)
            places = board.targets(seat, square)
            if occupied(places):
                return move_code(ATTACK, square, nth(places, rng.below(size(places))))
            places = board.destinations(square)
            if occupied(places):
                return move_code(MOVE, square, nth(places, rng.below(size(places))))
        if choice != ready:
            kind, square = rng.below(KINDS), board.field.spawn_squares[5 * seat + rng.below(5)]
            if board.can_buy(seat, kind) and holds(board.empty(), square):
                return spawn_code(kind, square)
        return END
