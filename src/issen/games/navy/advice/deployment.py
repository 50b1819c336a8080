# mypyc: compiled
"""Sensible, varied deployments, drawn a piece at a time from one's own side of the fog alone."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.tastes import Tastes
from issen.core.advice.weights import Weights
from issen.core.fast.codes import first_of, move_code
from issen.core.fast.grid import common, holds, listed, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has, members
from issen.games.navy.advice.might import Might
from issen.games.navy.rules.board import depth_of, edges, rank_of, within
from issen.games.navy.rules.deployment import lacking, placeable, vacancies
from issen.games.navy.rules.field import Field
from issen.games.navy.rules.kinds import (
    COVER,
    FIGHTER_IDS,
    FIGHTER_KINDS,
    FLAG_IDS,
    GRENADIER,
    ILLNESS,
    SIEGE,
    VETERAN,
    Setup,
    is_flag,
)
from issen.games.navy.rules.moves import PLACE
from issen.games.navy.rules.state import Navy

# The flag comes first, since the army is built around it, and then the fighters that it must have.
# A forced choice still outweighs both.
_FLAG_FIRST: Final = 20_000.0
_NEEDED_NEXT: Final = 100.0
# The poorest choice keeps this share of the best one's appeal, or practice would never try it.
_LEAST_APPEAL: Final = 0.02


@final
class Muster:
    def __init__(self, weights: Weights, might: Might, setup: Setup, tastes: Tastes) -> None:
        self._tastes = tastes
        sick = min(1.0, might.wasting / float(setup.health[VETERAN]))
        promises = [might.siege, float(setup.cover_defence) / 30.0, sick, 1.0]
        flags = _appeals(weights, list(FLAG_IDS), [0.15, 0.05, 1.0, 0.05], promises)
        # A fighter does its punch for as long as it lasts, and the enemy chooses flags as we do.
        lasts = [might.toughness[k] * float(setup.health[k]) for k in range(FIGHTER_KINDS)]
        dread = weights.prior("dread_of_illness", 1.4) * flags[ILLNESS - SIEGE] / sum(flags)
        lasts[VETERAN] /= 1.0 + dread * sick
        promises = [math.pow(might.punch[k] * lasts[k], 3.0) for k in range(FIGHTER_KINDS)]
        fighters = _appeals(weights, list(FIGHTER_IDS), [0.3, 0.7, 1.0, 0.7, 1.4, 0.3], promises)
        self._kinds = vec[float](fighters + flags)
        self._besiegers = 1.0 + weights.prior("besiegers", 20.0) * might.siege
        # Each kind's best file, from 1 at the back to 5, and its best rank, from 1 at an edge to 4.
        names = [*FIGHTER_IDS, "flag"]
        files = zip(names, [1.0, 5.3, 2.8, 3.3, 5.3, 3.2, 0.5], strict=True)
        ranks = zip(names, [2.3, 2.4, 2.0, 2.2, 2.7, 2.5, 1.4], strict=True)
        self._files = vec[float]([weights.prior(f"{name}_file", start) for name, start in files])
        self._ranks = vec[float]([weights.prior(f"{name}_rank", start) for name, start in ranks])
        # The rest are logarithms: how much less a square appeals for being off those, and so on.
        self._off_file = weights.prior("off_file", 1.2)
        self._off_rank = weights.prior("off_rank", 0.26)
        # One grenade catches any two pieces that are within 2, and one sweep catches neighbours.
        self._near_a_friend = weights.prior("near_a_friend", 3.9)
        self._beside_a_friend = weights.prior("beside_a_friend", 1.6)
        self._out_of_cover = weights.prior("out_of_cover", 3.8)

    def placement(self, state: Navy, seat: i64, rng: Rng) -> i64:
        kinds = self._placeable(state.field, seat)
        self._tastes.apply(state, seat, kinds)
        kind, squares = first_of(kinds.pick_by_weight(rng)), Moves()
        self._offer_squares(state.field, seat, kind, 1.0, squares)
        return squares.pick_by_weight(rng)

    def suggest(self, field: Field, seat: i64, out: Moves) -> None:
        kinds = self._placeable(field, seat)
        for index in range(kinds.count):
            self._offer_squares(
                field, seat, first_of(kinds.codes[index]), kinds.weights[index], out
            )

    def _placeable(self, field: Field, seat: i64) -> Moves:
        """A placement of each kind, on no square in particular."""
        kinds, needed = Moves(), lacking(field, seat)
        for kind in members(placeable(field, seat)):
            appeal = self._kinds[kind] * (_FLAG_FIRST if is_flag(kind) else 1.0)
            if kind == GRENADIER and field.flies(seat, SIEGE):
                appeal *= self._besiegers
            kinds.offer(move_code(PLACE, kind), _NEEDED_NEXT if has(needed, kind) else appeal)
        return kinds

    def _offer_squares(self, field: Field, seat: i64, kind: i64, share: float, out: Moves) -> None:
        start, total = out.count, 0.0
        for square in listed(vacancies(field, seat)):
            appeal = math.exp(-min(self._drawbacks(field, seat, kind, square), 600.0))
            out.offer(move_code(PLACE, kind, square), appeal)
            total += appeal
        for index in range(start, out.count):
            out.weights[index] *= share / total

    def _drawbacks(self, field: Field, seat: i64, kind: i64, square: i64) -> float:
        row, friends = min(kind, FIGHTER_KINDS), field.ground(seat)
        files = float(depth_of(seat, square) + 1) - self._files[row]
        ranks = float(min(rank_of(square) + 1, 8 - rank_of(square))) - self._ranks[row]
        drawbacks = self._off_file * files * files + self._off_rank * ranks * ranks
        drawbacks += self._near_a_friend * float(size(common(within(2, square), friends)))
        drawbacks += self._beside_a_friend * float(size(common(within(1, square), friends)))
        if not is_flag(kind) and field.flies(seat, COVER) and not holds(edges(seat), square):
            drawbacks += self._out_of_cover
        return drawbacks


def _appeals(
    weights: Weights, names: list[str], likings: list[float], promises: list[float]
) -> list[float]:
    """What each one's numbers promise, times the bot's liking for it. The best has 1."""
    rows = zip(names, likings, promises, strict=True)
    appeals = [weights.prior(f"{name}_liking", start) * promise for name, start, promise in rows]
    best = max(max(appeals), 1e-9)
    return [max(appeal / best, _LEAST_APPEAL) for appeal in appeals]
