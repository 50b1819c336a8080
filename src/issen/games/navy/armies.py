# mypyc: compiled
"""Sensible, varied deployments, drawn a piece at a time from one's own side of the fog alone."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.grid import common, first, holds, occupied, rest, size
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.navy.board import FILES, edges, file_of, rank_of, within
from issen.games.navy.field import Field, among, flag_of, followers, headcount, leader
from issen.games.navy.kinds import COVER, FIGHTER_KINDS, GRENADIER, KINDS, SIEGE, is_flag
from issen.games.navy.legal import any_member, deployed, lacking, placeable, vacancies
from issen.games.navy.orders import PLACE, order, square_of, subject_of

# How much each kind of fighter, and then any flag, likes each file, from its back file forward.
# fmt: off
_FILE_APPEAL: Final = vec[float]([
    9.0, 1.0, 0.02, 0.0, 0.0,  # admiral: out of the rifles' reach
    0.0, 0.0, 0.3, 3.0, 9.0,   # veteran
    0.3, 3.0, 6.0, 3.0, 0.3,   # rifleman
    0.0, 0.5, 4.0, 6.0, 1.0,   # grenadier
    0.0, 0.0, 1.0, 5.0, 6.0,   # infantry
    0.0, 0.3, 3.0, 6.0, 1.0,   # guard
    9.0, 0.1, 0.0, 0.0, 0.0,   # flag
])
# fmt: on
# How often each kind fills a place that the rules leave free.
_KIND_APPEAL: Final = vec[float]([1.0, 2.0, 4.0, 3.0, 2.0, 1.0])


def next_placement(field: Field, seat: i64, rng: Rng) -> i64:
    kind = _next_kind(field, seat, rng)
    choices = Moves()
    squares = vacancies(field, seat)
    while occupied(squares):
        square = first(squares)
        choices.offer(order(PLACE, kind, square), _appeal(field, seat, kind, square))
        squares = rest(squares)
    return choices.pick_by_weight(rng)


def complete(field: Field, seat: i64, rng: Rng) -> None:
    while not deployed(field, seat):
        code = next_placement(field, seat, rng)
        field.enlist(seat, subject_of(code), square_of(code))


def _next_kind(field: Field, seat: i64, rng: Rng) -> i64:
    """The flag first, since the rest of the army is built around it."""
    if not among(field.alive, flag_of(seat)):
        return FIGHTER_KINDS + rng.below(KINDS - FIGHTER_KINDS)
    if lacking(field, seat) != 0:
        return any_member(lacking(field, seat), rng)
    choices = Moves()
    kinds = placeable(field, seat)
    while kinds != 0:
        kind = leader(kinds)
        favoured = kind == GRENADIER and field.flies(seat, SIEGE)
        choices.offer(kind, _KIND_APPEAL[kind] * (3.0 if favoured else 1.0))
        kinds = followers(kinds)
    return choices.pick_by_weight(rng)


def _appeal(field: Field, seat: i64, kind: i64, square: i64) -> float:
    depth = file_of(square) if seat == 0 else FILES - 1 - file_of(square)
    appeal = 0.001 + _FILE_APPEAL[5 * (FIGHTER_KINDS if is_flag(kind) else kind) + depth]
    # One grenade catches any two pieces that are within 2 of each other.
    for _ in range(size(common(within(2, square), field.ground(seat)))):
        appeal *= 0.08
    # And one sweep of a broadsword is likelier to catch neighbours.
    if occupied(common(within(1, square), field.ground(seat))):
        appeal *= 0.2
    if is_flag(kind):
        return appeal * (3.0 if rank_of(square) == 0 or rank_of(square) == 7 else 1.0)
    if field.flies(seat, COVER) and holds(edges(seat), square):
        appeal *= 12.0
    return appeal


def timeout_placement(field: Field, seat: i64) -> i64:
    """It depends on the army so far, and on nothing that the enemy did."""
    return next_placement(field, seat, Rng(int(headcount(field.army(seat)))))
