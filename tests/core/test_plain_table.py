"""The table and the geometry that a game in ordinary Python gets."""

import math
import random
from pathlib import Path

import pytest

import issen
from issen.core.plain.game import game_from_rules
from issen.core.screen.grids import grid_layout
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS

OUTPOST = str(Path(__file__).parents[1] / "toys" / "outpost.py")


class Duel(issen.Rules):
    def start(self):
        self.hands, self.grave, self.last = [["ace", "two 2"], ["ace", "ace"]], [], [None, None]

    def moves(self, seat):
        return [f"play {card}" for card in sorted(set(self.hands[seat]))]

    def play(self, seat, move):
        card = self.last[seat] = move.removeprefix("play ")
        self.hands[seat].remove(card)
        self.grave.append(card)
        self.seat = 1 - seat

    def result(self):
        return None if self.hands[1] else issen.Result(None, "no cards")

    def view(self, seat):
        own = {} if seat is None else {"your_hand": self.hands[seat]}
        return {"grave": self.grave, "last": self.last, "left": [*map(len, self.hands)]} | own


def game_of(**attributes):
    return game_from_rules(type("Made", (Duel,), attributes), "made").configure({})


def test_a_hand_of_two_is_mine_and_a_pile_of_two_is_nobodys():
    game = game_of()
    state = game.start()
    state.play("play two 2")
    scene = game.screen.scene(state, 1)
    cards = [(each["seat"], each["group"], each["name"]) for each in scene["pieces"]]
    assert cards == [(0, "Last", "Two 2"), (1, "Your hand", "Ace"), (1, "Your hand", "Ace")]
    assert [each["clicks"] for each in scene["actions"]] == [[c["at"]] for c in scene["pieces"][1:]]
    state.play("play ace")
    assert [(each.get("seat"), each["rows"]) for each in game.screen.scene(state, 0)["panels"]] == [
        (0, [("Left", "1")]),
        (1, [("Left", "1")]),
        (None, [("Grave", "two 2, ace")]),
    ]


@pytest.mark.parametrize("tiling", [HEX_ROWS, HEX_COLUMNS])
@pytest.mark.parametrize("first", [0, 5, 14])
def test_points_on_a_honeycomb_are_drawn_as_hexes_unless_a_road_is_missing(tiling, first):
    hexes = grid_layout(tiling, [(x, y) for x in range(4) for y in range(4)])
    cells = hexes["cells"][first:] + hexes["cells"][:first]
    points = {f"p{cell['id']}": (30 * cell["x"], 30 * cell["y"]) for cell in cells}
    roads = [(a, b) for a in points for b in points if 0 < math.dist(points[a], points[b]) < 31]
    layout = game_of(points=points, roads=roads, landmarks={"pa1": "old wood"}).screen.layout()
    assert layout["hexes"] == hexes["hexes"]
    for drawn, cell in zip(layout["cells"], cells, strict=True):
        assert (drawn["x"], drawn["y"]) == pytest.approx((cell["x"], cell["y"]), abs=0.01)
        assert (drawn.get("terrain") in layout["pictures"]) == (drawn["id"] == "pa1")
    broken = [road for road in roads if set(road) != set(roads[0])]
    assert game_of(points=points, roads=broken).screen.layout()["kind"] == "map"


def test_told_lines_reveal_a_secret_move_and_leave_the_state_alone():
    game = issen.load(OUTPOST)
    state = game.start()
    for move in ("move a1 c1", "move d3 d2"):
        state.play(move)
    assert "reveals" not in game.screen.perform(state, "shoot low d2", 0)
    twin = state.copy()
    twin.play("duck high")
    assert game.screen.perform(state, "duck high", 1) == {
        "lines": ["The shot goes low, and Red ducks high."],
        "cues": [],
        "reveals": True,
    }
    assert state.position() == twin.position()


def test_neighbours_reach_and_sight():
    hexes = issen.Grid(4, 3, "hexes", without=["d3"])
    assert hexes.neighbours("b2") == ("c3", "c2", "c1", "b1", "a2", "b3")
    assert hexes.reach("a1", 2, ["a2"], {"b2": 2}) == {"b1": 1, "c1": 2}
    assert not hexes.sees("a1", "c1", ["b1"]) and hexes.sees("a1", "c1", ["a1", "c1", "b2"])
    assert hexes.sees("a1", "b2", ["b1"]) and not hexes.sees("a1", "b2", ["b1", "a2"])
    with pytest.raises(ValueError, match="no cell 'd3'"):
        hexes.distance("a1", "d3")
    with pytest.raises(ValueError, match="did you mean 'hexes'"):
        issen.Grid(3, 3, "hex")


@pytest.mark.parametrize("shape", ["squares", "hexes", "hex columns"])
@pytest.mark.parametrize("diagonals", [False, True])
def test_reach_on_open_ground_is_distance_and_sight_is_mutual(shape, diagonals):
    grid, dice = issen.Grid(6, 5, shape, diagonals=diagonals), random.Random(0)
    for start in dice.sample(grid.cells, 6):
        near = {to: steps for to in grid.cells if 0 < (steps := grid.distance(start, to)) <= 3}
        assert grid.reach(start, 3) == near
        walls = dice.sample(grid.cells, 6)
        assert all(grid.sees(start, to, walls) == grid.sees(to, start, walls) for to in near)
