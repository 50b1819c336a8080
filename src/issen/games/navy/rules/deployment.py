# mypyc: compiled
"""The deployment: which armies are legal, and where they may stand."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast import sets
from issen.core.fast.codes import first_of, move_code, second_of
from issen.core.fast.grid import Squares, common, listed, nth, size, without
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has
from issen.games.navy.rules.board import camp, depth_of, rank_of, within
from issen.games.navy.rules.field import Field, flag_of
from issen.games.navy.rules.kinds import KINDS, SIEGE, VETERAN
from issen.games.navy.rules.moves import PLACE, add_each

_ALL_FIGHTERS: Final[i64] = 0b0000111111
_ALL_FLAGS: Final[i64] = 0b1111000000
# The file on which a timeout posts each kind, counted from the back.
_POSTS: Final = [0, 4, 2, 3, 4, 2, 0, 0, 0, 0]


def deployed(field: Field, seat: i64) -> bool:
    return sets.size(field.army(seat)) > field.setup.fighters


def lacking(field: Field, seat: i64) -> i64:
    """The kinds of fighter that an army must still take."""
    kinds = _ALL_FIGHTERS if field.setup.one_of_each else i64(0)
    band = field.fighters(seat)
    while band != 0:
        kinds &= ~sets.only(field.kind[sets.first(band)])
        band = sets.rest(band)
    return kinds


def placeable(field: Field, seat: i64) -> i64:
    """The kinds that leave an army able to be completed."""
    room, needed = field.setup.fighters - sets.size(field.fighters(seat)), lacking(field, seat)
    kinds = _ALL_FIGHTERS if room > sets.size(needed) else needed
    return kinds if has(field.alive, flag_of(seat)) else kinds | _ALL_FLAGS


def vacancies(field: Field, seat: i64) -> Squares:
    return without(camp(seat), field.ground(seat))


def add_placements(field: Field, seat: i64, out: Moves) -> None:
    kinds = placeable(field, seat)
    for kind in range(KINDS):
        if has(kinds, kind):
            add_each(PLACE, kind, vacancies(field, seat), out)


def any_member(group: i64, rng: Rng) -> i64:
    return sets.nth(group, rng.below(sets.size(group)))


def any_placement(field: Field, seat: i64, rng: Rng) -> i64:
    kind, squares = any_member(placeable(field, seat), rng), vacancies(field, seat)
    return move_code(PLACE, kind, nth(squares, rng.below(size(squares))))


def place(field: Field, seat: i64, code: i64) -> None:
    field.enlist(seat, first_of(code), second_of(code))


def timeout_placement(field: Field, seat: i64) -> i64:
    """A siege flag, the types still needed, then each type that attacks in turn, spread out."""
    if not has(field.alive, flag_of(seat)):
        kind = SIEGE
    elif lacking(field, seat) != 0:
        kind = sets.first(lacking(field, seat))
    else:
        kind = VETERAN + (sets.size(field.fighters(seat)) + 2) % 4

    def drawbacks(square: int) -> tuple[int, int]:
        company = [size(common(within(radius, square), field.ground(seat))) for radius in (1, 2)]
        return 2 * sum(company) + abs(int(depth_of(seat, square)) - _POSTS[kind]), rank_of(square)

    return move_code(PLACE, kind, min(listed(vacancies(field, seat)), key=drawbacks))
