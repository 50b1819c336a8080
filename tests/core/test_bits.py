"""Each bit trick against the plain way of doing it."""

from hypothesis import given
from hypothesis import strategies as st

from issen.core.fast import grid
from issen.core.fast.bits import count_bits, lowest_index, nth_bit
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng


@given(st.integers(1, 2**64 - 1))
def test_counting_and_picking_bits(word):
    indices = [index for index in range(64) if word >> index & 1]
    assert (count_bits(word), lowest_index(word)) == (len(indices), indices[0])
    assert [nth_bit(word, n) for n in range(len(indices))] == [1 << index for index in indices]


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.word(), rng.word()] == [6457827717110365317, 3203168211198807973]


def test_any_whole_number_is_a_seed():
    assert Rng(-1).word() == Rng(2**64 - 1).word() == Rng(2**128 - 1).word()


@given(st.sampled_from([(11, 11), (11, 8), (3, 2)]), st.sets(st.integers(0, 120)), st.booleans())
def test_spreading_finds_exactly_the_neighbours(shape, numbers, diagonal):
    board = grid.Grid(*shape)
    chosen = sorted(number for number in numbers if number < board.squares)
    squares = grid.nothing()
    for square in chosen:
        squares = grid.union(squares, grid.only(square))
    assert [grid.nth(squares, n) for n in range(grid.size(squares))] == chosen

    def near(a, b):
        apart = board.files_apart(a, b), board.ranks_apart(a, b)
        return (max if diagonal else sum)(apart) <= 1

    spread = board.spread_diagonally(squares) if diagonal else board.spread(squares)
    assert grid.listed(spread) == [
        a for a in range(board.squares) if any(near(a, b) for b in chosen)
    ]


@given(st.lists(st.integers(1, 50), max_size=80))
def test_moves_sort_by_weight(weights):
    moves = Moves()
    for code, weight in enumerate(weights):
        moves.offer(code, float(weight))
    moves.sort_by_weight(Rng())
    assert [weights[code] for code in moves.listed()] == sorted(weights, reverse=True)
