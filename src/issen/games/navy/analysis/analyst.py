# mypyc: compiled
"""What the lab and the adapters ask of Navy vs Pirates."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.codes import first_of, move_code, verb_of
from issen.core.fast.grid import Squares, nth, occupied, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has
from issen.core.state import CHANCE, State
from issen.games.navy.rules.combat import aim_squares
from issen.games.navy.rules.deployment import any_member, any_placement, lacking
from issen.games.navy.rules.field import NOBODY, Field
from issen.games.navy.rules.kinds import COVER, FIGHTER_IDS, FLAG_IDS, WHITE, aims, is_flag
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, PASS, PLACE, USE, USE_ON
from issen.games.navy.rules.state import Navy


@final
class NavyAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        fighter = "extra" if game.options.one_of_each else "fighter"
        tags = [f"{fighter}:{name}" for name in FIGHTER_IDS] + [f"flag:{name}" for name in FLAG_IDS]
        self._placements = vec[i64]([self.tagged(tag) for tag in tags])

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        """A fighter that the rules demand is no choice, so only the others are tagged."""
        if verb_of(code) != PLACE or has(lacking(cast(Navy, state).field, seat), first_of(code)):
            return UNTAGGED
        return self._placements[first_of(code)]

    def quick_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        navy = cast(Navy, state)
        if navy.mover == CHANCE:
            return navy.uniform_move(rng, scratch)
        if navy.turn == 0:
            return any_placement(navy.field, navy.mover, rng)
        return _any_order(navy.field, navy.mover, rng)

    def observe(self, state: State, seat: i64, out: list[float]) -> None:
        super().observe(cast(Navy, state).known_to(seat), seat, out)


def _any_square(squares: Squares, rng: Rng) -> i64:
    return nth(squares, rng.below(size(squares)))


def _any_order(field: Field, seat: i64, rng: Rng) -> i64:
    """A piece at random, then one of its orders. It lists no moves, so it is not uniform."""
    piece = field.active
    if piece == NOBODY:
        if field.ready(seat) == 0:
            return PASS
        piece = any_member(field.ready(seat), rng)
    kind, origin = field.kind[piece], field.square[piece]
    if kind == WHITE:
        return move_code(USE_ON, origin, field.square[any_member(field.fighters(seat), rng)])
    if is_flag(kind):
        return move_code(USE, origin) if kind == COVER else PASS
    if not field.moved and (field.acted or rng.below(2) == 0):
        squares = field.destinations(piece)
        if occupied(squares):
            return move_code(MOVE, origin, _any_square(squares, rng))
    if not field.acted:
        if not aims(kind):
            return move_code(USE, origin)
        squares = aim_squares(field, piece)
        if occupied(squares):
            return move_code(ATTACK, origin, _any_square(squares, rng))
    return move_code(FACE, origin, rng.below(4))
