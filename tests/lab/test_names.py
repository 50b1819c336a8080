"""A report calls each choice what the table calls it."""

import pytest

import issen
from issen.lab.practice.offers import offered_tags


@pytest.mark.parametrize(
    ("game", "setting", "tag"),
    [
        ("sword-planet", "units.tusker.name", "unit:tusker"),
        ("sword-planet", "technologies.starsteel.name", "technology:starsteel"),
        ("sword-planet", "villains.hovad.name", "villain:hovad"),
        ("chiikai", "figurines.goro-goro.moves.1.name", "move:nip"),
        ("chiikai:ten-minutes", "figurines.goro-goro.name", "figurine:goro-goro"),
        ("skirmish:navy", "units.guard.name", "unit:guard"),
    ],
)
def test_a_choice_has_the_name_that_its_designer_gave_it(game, setting, tag):
    assert issen.load(game).adjusted(f"{setting}=Pudding").screen.tag_name(tag) == "Pudding"


@pytest.mark.parametrize(
    "name", ["navy", "kouetsu", "chiikai", "chiikai:ten-minutes", "sword-battle", "sword-planet"]
)
def test_no_choice_is_left_to_be_called_by_its_key(name):
    game = issen.load(name)
    assert set() < set(offered_tags(game)) <= set(game.screen.tag_names())
