"""Records out and in, frames and reviews."""

import json

import pytest

import issen
from issen.server.routes import shapes
from tests.server.harness import finished, ok, refusal


def get(client, table, route):
    return client.get(f"/api/tables/{table['id']}/{route}")


@pytest.fixture(scope="module")
def played(server):
    """A player, a finished game with rolls and undos, and its view at each version."""
    me = server.guest()
    table = me.open("stroll", ["me"] * 3)
    views = {0: table["view"]}
    while not finished(table):
        for move in ("walk", "undo", "leap", "end"):
            if not finished(table):
                action, body = ("undo", {}) if move == "undo" else ("moves", {"move": move})
                table = me.do(table, action, version=table["version"], **body)
                views[table["version"]] = table["view"]
    return me, table, views


def test_frames_show_the_game_as_it_stood(played):
    me, table, views = played
    for version, view in views.items():
        frame = ok(get(me, table, f"frames/{version}"))
        assert (frame["view"], frame["scene"]["actions"]) == (view, [])
    refusal(get(me, table, f"frames/{table['version'] + 1}"), 404)


def test_a_game_in_play_has_no_frames_and_no_review(server):
    white, _, table = server.pair()
    for route in ("frames/0", "review"):
        assert "not over" in refusal(get(white, table, route), 403)


def test_a_review_follows_the_log(server):
    me = server.guest()
    table = me.open(seats=["me", "me"])
    # Black could take the piece on b7, and lets it through instead.
    white, black = ["a2 a3", "a3 a4", "a4 a5", "a5 a6", "a6 b7", "b7 a8"], ["h7 h6", "h6 h5"]
    black += ["g7 g6", "g6 g5", "f7 f6"]
    for move in [move for pair in zip(white, [*black, None], strict=True) for move in pair if move]:
        table = me.move(table, f"move {move}")
    review = shapes.Review.model_validate(ok(get(me, table, "review")))
    assert (review.chances[0].version, review.chances[-1].version) == (0, 11)
    assert review.chances[-1].chances == [1, 0]
    worst = max(review.mistakes, key=lambda mistake: mistake.loss)
    assert (worst.version, worst.seat, worst.move) == (10, 1, "move f7 f6")
    assert worst.better.endswith("b7")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_comes_back_as_it_went_out(played, encoding):
    me, table, _ = played
    answer = get(me, table, "record")
    assert "attachment" in answer.headers["content-disposition"]
    loaded = ok(me.post("/api/records", content=answer.text.encode(encoding)))
    assert (loaded["view"], loaded["result"]) == (table["view"], table["result"])
    assert loaded["mine"] == [] and not loaded["can"]["rematch"]
    assert get(me, loaded, "record").text == answer.text


def test_a_resigned_game_replays_anywhere(stored):
    white, black, table = stored.pair()
    white.move(table)
    black.do(table, "resign")
    record = issen.Record.loads(get(white, table, "record").content)
    assert (record.ending.by, record.ending.winner) == ("resignation", 0)
    assert len(list(record.replay(issen.load("breakthrough")))) == 2
    odd = record.model_dump() | {"players": ["<b>\0", "\ud800"]}
    loaded = ok(white.post("/api/records", content=json.dumps(odd)))
    assert loaded["seats"][0]["label"].startswith("<b>")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "../toys/noughts.py"}, "unknown game"),
        ({"moves": [[0, "fly"]]}, "move 1"),
        ({"moves": [[10**30, "end"]]}, "move 1"),
        ({"options": {"speed": 1}}, "unknown option"),
        ({"rules_version": 99}, "version 99"),
        ({"ending": {"winner": 7, "by": "timeout"}}, "no seat 7"),
        ({"moves": [[0, "end"]] * 50_001}, "at most 50,000 moves"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(played, change, cause):
    me, table, _ = played
    before = ok(me.get("/api/me/tables"))
    record = ok(get(me, table, "record")) | change
    assert cause in refusal(me.post("/api/records", json=record), 422)
    assert ok(me.get("/api/me/tables")) == before
