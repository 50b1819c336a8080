"""Changes are told item by item and by name, and the picture can spell those names."""

import copy
import random
import warnings

import pytest

import issen
from issen.core.errors import BadOptions
from issen.core.files.variant import Variant
from issen.lab.changes import changes, origin, own_changes
from issen.lab.inquiry import Request, Subject, examine
from issen.lab.output.fonts import fonts_for
from issen.lab.output.picture import draw
from issen.lab.report import Report
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire
from issen.lab.tuning.dials import dials_of


def told(game):
    return [change.text for change in own_changes(game)]


def test_a_map_is_told_place_by_place():
    options = copy.deepcopy(issen.load("kouetsu").resolved())
    options["areas"]["area-1"] = {"name": "West Kozuke", "pool": 3, "levy": 1, "x": 1, "y": 2}
    options["areas"]["ina"]["x"] += 5
    options["borders"][:2] = [["area-1", "saku", "river"], ["suwa", "kai", "river"]]
    assert told(issen.load("kouetsu", **options)) == [
        "New area: West Kozuke (pool 3, levy 1)",
        "New border: West Kozuke to Saku, river",
        "Border Suwa to Kai: river instead of plain",
        "Removed border: Kai to Saku",
        "Area Ina: moved on the map",
    ]


@pytest.mark.parametrize(
    ("game", "setting", "text"),
    [
        ("chiikai", "figurines.goro-goro.moves.0.damage=9", "move Tumble, damage: 9 instead of 3"),
        ("chiikai", 'sides.0.team=["kon-kon"]', "Kon-Kon instead of Goro-Goro"),
        ("sword-planet", "factions.1.name=Lamps", "Lantern College is now called Lamps"),
        ("sword-planet", "regions.jungle=密林", "Region Veshi Jungle is now called 密林"),
        ("sword-battle", "attacker.army.axeman=3", "Orik Axeman: 3 instead of 2"),
        ("skirmish", 'terrain.forest.cells="a3 b4"', "Board: Forest at a3, b4"),
        ("skirmish", "units.archer.move=3", "up to 3 steps instead of up to 2 steps"),
        ("skirmish:warband", "units.ogre={health=9}", "New unit: Ogre. Health 9. It moves 1 step."),
    ],
)
def test_one_edit_is_one_line(game, setting, text):
    [line] = told(issen.load(game).adjusted(setting))
    assert line.endswith(text)


@pytest.mark.parametrize("game_id", issen.games())
def test_any_number_that_is_turned_is_told_with_its_new_value(game_id):
    game = issen.load(game_id)
    dials = dials_of(game)
    for dial in random.Random(15).sample(dials, min(len(dials), 12)):
        try:
            turned = game.adjusted(f"{dial.option}={dial.value + 1}")
        except BadOptions:
            continue
        [change] = changes(game, turned)
        assert change.before != change.after and "_" not in change.text


def test_a_kit_game_of_its_own_is_not_told_as_a_change_to_a_template():
    own = issen.load("tests/games/skirmish/designs/hexstrat.toml")
    assert origin(own) is None and told(own) == []
    assert origin(issen.load("skirmish:warband", title="Mine")).reference == "skirmish:warband"


def test_a_line_added_to_a_downloaded_file_is_an_option():
    options = {"speed": "slow", "units": {"yumi": {"fast_steps": 3}}}
    text = Variant("kantan", options, "Mine").dumps() + 'speed = "fast"\nunits.uma.fast_steps = 2\n'
    units = {"yumi": {"fast_steps": 3}, "uma": {"fast_steps": 2}}
    assert Variant.loads(text) == Variant("kantan", {"speed": "fast", "units": units}, "Mine")
    with pytest.raises(BadOptions, match="did you mean 'notes'"):
        Variant.loads(text + 'note = "x"')


def test_the_picture_draws_no_letter_as_a_box():
    assert fonts_for("甲斐のカイ Ωя")[1] == set()
    with warnings.catch_warnings():
        warnings.simplefilter("error")  # matplotlib warns of each letter that it lacks
        assert draw(Report("甲斐 \U00013000", "", "", [], {"games": 1, "bot": "random"}))


def test_a_deep_run_plans_more_than_a_quick_one():
    subject = Subject("", issen.load("tests/lab/nim.py"))
    with Runner(hire(1)) as runner:
        quick, deep = (
            examine(runner, subject, Request("", "random", deep=deep, seconds=0.01)).totals
            for deep in (False, True)
        )
    assert all(deep["planned"][key] > quick["planned"][key] for key in ("games", "seconds"))
