import math

import pytest

from issen.core.screen.grids import grid_layout, grid_lines
from issen.core.screen.screen import grid_cells
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES

CELLS = [(column, row) for column in range(3) for row in range(3)]
SCENE = {"pieces": [{"at": "b2", "seat": 0, "name": "King", "glyph": "k"}]}


def test_squares_lie_on_whole_numbers():
    layout = grid_layout(SQUARES, CELLS)
    assert (layout["width"], layout["height"], layout["cells"]) == (3, 3, grid_cells(3, 3))


@pytest.mark.parametrize("tiling", [HEX_ROWS, HEX_COLUMNS])
def test_a_hex_has_six_neighbours_one_away(tiling):
    places = {cell["id"]: (cell["x"], cell["y"]) for cell in grid_layout(tiling, CELLS)["cells"]}
    apart = sorted(round(math.dist(places["b2"], place), 2) for place in places.values())
    assert apart == [0, 1, 1, 1, 1, 1, 1, 1.73, 1.73]


@pytest.mark.parametrize(
    ("tiling", "lines"),
    [
        (SQUARES, [" 3 . .", " 2 . K .", " 1 . . .", "   a b c"]),
        (HEX_ROWS, [" 3 . .", " 2  . K .", " 1 . . .", "   a b c"]),
        (HEX_COLUMNS, [" 3   .", " 3 .", " 2   K", " 2 .   .", " 1   .", " 1 .   .", "   a b c"]),
    ],
)
def test_a_terminal_shows_the_outline(tiling, lines):
    assert grid_lines(grid_layout(tiling, CELLS[:-1]), SCENE) == lines
