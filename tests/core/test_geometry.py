"""Squares and hexes, and sets of their cells."""

import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from issen.core.fast import geometry
from issen.core.fast.cells import cell_set
from issen.core.fast.geometry import Geometry
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES

BOARDS = {
    "squares": (SQUARES, False),
    "diagonals": (SQUARES, True),
    "hex rows": (HEX_ROWS, False),
    "hex columns": (HEX_COLUMNS, False),
}


def board(name, side):
    tiling, diagonals = BOARDS[name]
    return Geometry(tiling, list(product(range(side), repeat=2)), diagonals)


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize("start", [0, 25, 340, 675])
def test_distance_is_the_fewest_steps_between_neighbours(name, start):
    cells, steps, edge = board(name, 26), {start: 0}, [start]
    for here in edge:
        for cell in (cells.shifted(here, shift) for shift in cells.neighbours):
            if cell >= 0 and cell not in steps:
                steps[cell] = steps[here] + 1
                edge.append(cell)
    assert steps == {cell: cells.distance(start, cell) for cell in range(676)}


@pytest.mark.parametrize("tiling", [SQUARES, HEX_ROWS, HEX_COLUMNS])
def test_a_turn_takes_each_direction_to_the_next(tiling):
    assert [tiling.turned(step, 1) for step in tiling.steps] == [*tiling.steps[1:], tiling.steps[0]]
    assert tiling.turned((3, -1), len(tiling.steps) // 2) == (-3, 1)
    bearings = [tiling.bearing(name) for name in tiling.directions]
    assert bearings == sorted(bearings)


@pytest.mark.parametrize("tiling", [HEX_ROWS, HEX_COLUMNS])
def test_hexes_are_regular(tiling):
    assert all(math.isclose(math.hypot(*tiling.centre(step)), 1) for step in tiling.steps)
    assert all(math.isclose(math.hypot(*tiling.centre(c)), 3**-0.5) for c in tiling.corners)


def test_a_hex_has_one_front_four_flanks_and_one_rear():
    cells = board("hex rows", 3)
    assert [cells.aspect(4, 0, cells.step(4, way)) for way in range(6)] == [
        geometry.FRONT, geometry.FRONT_FLANK, geometry.REAR_FLANK,
        geometry.REAR, geometry.REAR_FLANK, geometry.FRONT_FLANK,
    ]  # fmt: skip
    assert [cells.direction(4, cells.step(4, way), 1) for way in range(6)] == list(range(6))


@pytest.mark.parametrize("name", BOARDS)
@given(st.sets(st.integers(0, 48), max_size=12), st.integers(0, 48), st.integers(0, 48))
def test_sight_is_mutual_and_only_walls_block_it(name, walls, a, b):
    cells, none = board(name, 7), cell_set(49, [])
    blocked = cell_set(49, list(walls))
    assert cells.sees(a, b, none, none, none)
    assert cells.sees(a, b, blocked, none, none) == cells.sees(b, a, none, none, blocked)
    assert cells.sees_from_a_corner(a, b, blocked, none, none) >= cells.sees(
        a, b, blocked, none, none
    )


@pytest.mark.parametrize("name", BOARDS)
def test_a_wall_in_a_straight_line_blocks_it(name):
    cells, none = board(name, 7), cell_set(49, [])
    for way in range(len(cells.shifts)):
        wall = cells.step(24, way)
        assert not cells.sees(24, cells.step(wall, way), cell_set(49, [wall]), none, none)


@given(st.sets(st.integers(0, 675)), st.sets(st.integers(0, 675)))
def test_a_cell_set_is_a_set(members, others):
    cells, walked = cell_set(676, list(members)), []
    while (cell := cells.after(walked[-1] if walked else -1)) >= 0:
        walked.append(cell)
    assert walked == cells.listed() == sorted(members)
    assert cells.overlap(cell_set(676, list(others))) == len(members & others)
    twin = cells.copy()
    for cell in members & others:
        twin.remove(cell)
    assert (twin.listed(), cells.size) == (sorted(members - others), len(members))
