# mypyc: compiled
"""Sensible, varied deployments, drawn a piece at a time from one's own side of the fog alone."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.codes import move_code
from issen.core.fast.grid import common, holds, listed, occupied, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has, members
from issen.games.navy.rules.board import depth_of, edges, rank_of, within
from issen.games.navy.rules.deployment import any_member, lacking, placeable, vacancies
from issen.games.navy.rules.field import Field, flag_of
from issen.games.navy.rules.kinds import COVER, FIGHTER_KINDS, GRENADIER, KINDS, SIEGE, is_flag
from issen.games.navy.rules.moves import PLACE

# How much each kind of fighter, and then any flag, likes each file, from its back file forward.
_FILES: Final = {
    "admiral": [9.0, 1.0, 0.02, 0.0, 0.0],  # out of the rifles' reach
    "veteran": [0.0, 0.0, 0.3, 3.0, 9.0],
    "rifleman": [0.3, 3.0, 6.0, 3.0, 0.3],
    "grenadier": [0.0, 0.5, 4.0, 6.0, 1.0],
    "infantry": [0.0, 0.0, 1.0, 5.0, 6.0],
    "guard": [0.0, 0.3, 3.0, 6.0, 1.0],
    "flag": [9.0, 0.1, 0.0, 0.0, 0.0],
}


@final
class Muster:
    def __init__(self, weights: Weights) -> None:
        names = [(f"{kind}_file_{n + 1}", row[n]) for kind, row in _FILES.items() for n in range(5)]
        self._files = vec[float]([weights.prior(name, start) for name, start in names])
        # How often each kind fills a place that the rules leave free.
        extras = zip(_FILES, [1.0, 2.0, 4.0, 3.0, 2.0, 1.0], strict=False)
        self._extras = vec[float]([weights.prior(f"extra_{kind}", start) for kind, start in extras])
        self._besiegers = weights.prior("besiegers", 3.0)
        # One grenade catches any two pieces that are within 2, and one sweep catches neighbours.
        self._near_a_friend = weights.prior("near_a_friend", 0.08)
        self._beside_a_friend = weights.prior("beside_a_friend", 0.2)
        self._flag_in_a_corner = weights.prior("flag_in_a_corner", 3.0)
        self._ready_for_cover = weights.prior("ready_for_cover", 12.0)

    def placement(self, field: Field, seat: i64, rng: Rng) -> i64:
        kind, choices = self._next_kind(field, seat, rng), Moves()
        for square in listed(vacancies(field, seat)):
            choices.offer(move_code(PLACE, kind, square), self._appeal(field, seat, kind, square))
        return choices.pick_by_weight(rng)

    def _next_kind(self, field: Field, seat: i64, rng: Rng) -> i64:
        """The flag first, since the rest of the army is built around it."""
        if not has(field.alive, flag_of(seat)):
            return FIGHTER_KINDS + rng.below(KINDS - FIGHTER_KINDS)
        if lacking(field, seat) != 0:
            return any_member(lacking(field, seat), rng)
        choices = Moves()
        for kind in members(placeable(field, seat)):
            favoured = kind == GRENADIER and field.flies(seat, SIEGE)
            choices.offer(kind, self._extras[kind] * (self._besiegers if favoured else 1.0))
        return choices.pick_by_weight(rng)

    def _appeal(self, field: Field, seat: i64, kind: i64, square: i64) -> float:
        row = FIGHTER_KINDS if is_flag(kind) else kind
        appeal = 0.001 + self._files[5 * row + depth_of(seat, square)]
        for _ in range(size(common(within(2, square), field.ground(seat)))):
            appeal *= self._near_a_friend
        if occupied(common(within(1, square), field.ground(seat))):
            appeal *= self._beside_a_friend
        if is_flag(kind):
            return appeal * (self._flag_in_a_corner if rank_of(square) in (0, 7) else 1.0)
        if field.flies(seat, COVER) and holds(edges(seat), square):
            appeal *= self._ready_for_cover
        return appeal
