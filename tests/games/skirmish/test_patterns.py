"""Moves, ranges and sight."""

import pytest

from tests.games.skirmish.kits import ends, start, unit

OPEN = """
p . . . .
. . . . .
. . P . .
. . . . .
. . . . .
"""


@pytest.mark.parametrize(
    ("move", "cells"),
    [
        ("1", "b3 c2 c4 d3"),
        ("0", ""),
        ("{least = 2, most = 2}", "a3 b2 b4 c1 c5 d2 d4 e3"),
        ("{directions = 'diagonal'}", "b2 b4 d2 d4"),
        ("{directions = ['forward', 'right'], most = 2}", "c4 c5 d3 d4 e3"),
        ("{directions = ['forward', 'right'], most = 2, way = 'slide'}", "c4 c5 d3 e3"),
        ("{directions = 'sw', way = 'jump', most = 'any'}", "a1 b2"),
        ("{painted = ['x..', '...', '.ox']}", "b5 d3"),
        ("{way = 'slide', directions = 'n', then = ['left', 'forward-right']}", "b4 d5"),
        ("[{directions = 'n'}, {directions = 's', only = {wounded = true}}]", "c4"),
        ("'speed'", "b3 c2 c4 d3"),
    ],
)
def test_a_move_covers_its_pattern(move, cells):
    state = start(OPEN, f"units.piece = {{move = {move}, stats.speed = 1}}")
    assert ends(state, "move c3") == cells


def test_the_second_side_has_the_pattern_turned_round():
    state = start(
        ". . .\n. p .\n. . P", "units.piece.move.painted = ['x.', '.o']\nturn.initiative = 'second'"
    )
    assert ends(state, "move b2") == ""
    state = start(
        ". . P\n. p .\n. . .", "units.piece.move.painted = ['x.', '.o']\nturn.initiative = 'second'"
    )
    assert ends(state, "move b2") == "c1"


@pytest.mark.parametrize(
    ("grid", "directions", "cells"),
    [
        ("hexes", "any", "b2 b3 b4 c2 c4 d3"),
        ("hexes", "forward", "b4 c4"),
        ("hexes", "right", "d3"),
        ("hex columns", "any", "b2 b3 c2 c4 d2 d3"),
        ("hex columns", "forward", "c4"),
        ("hex columns", "ne", "d3"),
    ],
)
def test_hexes_have_six_neighbours(grid, directions, cells):
    state = start(OPEN, f"board.grid = '{grid}'\nunits.piece.move.directions = '{directions}'")
    assert ends(state, "move c3") == cells


@pytest.mark.parametrize(
    ("through", "cells"),
    [("nobody", "b1"), ("friends", "b1 d1"), ("enemies", "b1"), ("everyone", "b1 d1 f1")],
)
def test_units_block_a_walk(through, cells):
    state = start("P . P . p .", f"units.piece.move = {{most = 9, through = '{through}'}}")
    assert ends(state, "move a1") == cells


@pytest.mark.parametrize(
    ("enter", "cells"),
    [
        ("1", "b1 c1 d1"),
        ("2", "b1 c1"),
        ("'closed'", ""),
        ("'ends move'", "b1"),
        ("'no stopping'", "c1 d1"),
    ],
)
def test_terrain_slows_or_stops_a_walk(enter, cells):
    state = start(
        "P # . . . p", f"units.piece.move = 3\nterrain.bog = {{letter = '#', enter = {enter}}}"
    )
    assert ends(state, "move a1") == cells


def test_a_class_can_have_its_own_way_into_a_terrain_and_a_walk_takes_the_cheapest_way():
    rules = """
    units.horse = {move = 4, classes = "mounted"}
    units.bird = {move = 2}
    terrain.bog = {letter = "#", enter = 1, enter_for.mounted = 4}
    """
    state = start("B # . . b\nH # . . .\n. . . . .", rules)
    assert ends(state, "move a2") == "a1 b1 b2 c1 c2 d1"
    assert "c3" in ends(state, "move a3")


def test_a_unit_may_be_sure_of_one_step():
    rules = (
        "units.piece.move = 1\nterrain.bog = {letter = '#', enter = 3}\nturn.always_one_step = true"
    )
    assert ends(start("P # . p", rules), "move a1") == "b1"


def test_a_zone_of_control_ends_a_move_or_keeps_it_out():
    rules = "units.piece.move = 4\nmodifiers.control = {unit.near.side = 'enemy', forbid = '%s'}"
    assert ends(start("- - p - -\nP . . . .", rules % "move on"), "move a1") == "b1 c1"
    assert ends(start("- - p - -\nP . . . .", rules % "enter"), "move a1") == "b1"


SIGHT = """
units.piece = {attacks = "shot"}
attacks.shot.range = {most = 9, sight = true%s}
terrain.wall = {letter = "#", blocks_sight = true}
"""


def test_sight_is_blocked_by_walls_and_units():
    picture = "p . . . .\n# . . . .\nP . p . p"
    assert ends(start(picture, SIGHT % ""), "attack a1") == "c1"
    assert ends(start(picture, SIGHT % ", through = 'enemies'"), "attack a1") == "c1 e1"


def test_a_line_between_two_cells_needs_both_blocked():
    assert ends(start(". # p\nP . .", SIGHT % ""), "attack a1") == "c2"
    assert ends(start(". # p\nP # .", SIGHT % ""), "attack a1") == ""


def test_sight_may_start_at_a_corner():
    picture = ". . . p\n. . . .\nP # . ."
    blocked = ". . . . p\nP # . . ."
    assert ends(start(picture, SIGHT % ""), "attack a1") == "d3"
    assert ends(start(blocked, SIGHT % ""), "attack a1") == ""
    assert ends(start(blocked, SIGHT % "" + "board.sight_from = 'corner'"), "attack a1") == "e2"


def test_a_pattern_turns_with_the_facing():
    rules = "units.piece = {facing = 'free', move.painted = ['xx', 'o.']}"
    state = start(OPEN, rules)
    assert (ends(state, "move c3"), ends(state, "face c3")) == ("c4 d4", "e s w")
    state.play("face c3 e")
    assert (ends(state, "move c3"), ends(state, "face c3")) == ("d2 d3", "")


def test_a_unit_on_hexes_has_six_facings_and_may_turn_as_it_goes():
    state = start(OPEN, "board.grid = 'hexes'\nunits.piece.facing = 'last'")
    assert ends(state, "face c3") == "e nw se sw w"
    state = start(OPEN, "board.grid = 'hexes'\nunits.piece.facing = 'automatic'", "move c3 b2")
    assert unit(state, "b2")["facing"] == "sw"
