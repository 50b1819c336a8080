"""What a variant adds is in the game that its shared page opens."""

import random

import pytest

import issen
from issen.games.registry import bundled_ids
from issen.lab.studies.peers import showing_what_is_new

TABLES = {
    "chiikai": {"figurines": 12, "cards": 10},
    "sword-battle": {"units": 6},
    "sword-planet": {"heroes": 4},
}


def with_copies(game, table, count, dice):
    rows = list(game.resolved()[table].values())
    new = {f"new{number}": dice.choice(rows) | {"name": f"New {number}"} for number in range(count)}
    return game.configure({"_replace": True, **game.resolved()}, {table: new | {"_replace": False}})


@pytest.mark.parametrize("game_id", bundled_ids())
def test_a_game_that_adds_nothing_is_played_as_it_is(game_id):
    standard = issen.load(game_id)
    for game in [standard, *(issen.load(f"{game_id}:{name}") for name in standard.presets())]:
        assert game.showcase().resolved() == game.resolved()


@pytest.mark.parametrize("game_id", TABLES)
def test_nothing_new_is_left_out(game_id):
    dice = random.Random(0)
    for _ in range(8):
        game = issen.load(game_id)
        for table, most in TABLES[game_id].items():
            game = with_copies(game, table, dice.randint(1, most), dice)
        shown = game.showcase()
        assert game.warnings() and not set(game.warnings()) & set(shown.warnings())
        assert shown.showcase().resolved() == shown.resolved()


def test_people_play_the_duel_that_the_lab_judged():
    game = with_copies(issen.load("chiikai"), "figurines", 1, random.Random(0))
    assert game.showcase().resolved() == showing_what_is_new(game).resolved()
