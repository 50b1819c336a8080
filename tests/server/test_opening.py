"""The first position of some options, for a preview."""

import json

import pytest

import issen
from issen.games.registry import bundled_ids
from issen.server import preview
from issen.server.catalogue import Catalogue
from tests.server.harness import ok, refusal


@pytest.mark.parametrize("game", bundled_ids())
def test_every_game_has_the_same_opening_each_time_with_nothing_to_click(game):
    games = Catalogue(())
    drawn = preview.opening(games, game, None, {})
    opening = json.loads(drawn)
    assert preview.opening(games, game, None, {}) == drawn
    assert opening["layout"] == json.loads(json.dumps(issen.load(game).screen.layout()))
    assert opening["scene"]["actions"] == [] and opening["scene"]["prompt"] != "Rolling"


def test_it_follows_the_options_and_opens_no_table(server):
    me, path = server.guest(), "/api/games/kouetsu/opening"
    options = {"generals": {"shingen": {"home": "suwa"}}}
    pieces = ok(me.post(path, json={"options": options}))["scene"]["pieces"]
    assert [piece["at"] for piece in pieces if "Shingen" in piece["name"]] == ["suwa"]
    assert "turns: " in refusal(me.post(path, json={"options": {"turns": 0}}), 422)
    assert ok(me.get("/api/me/tables"))["tables"] == []
