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


@pytest.fixture(scope="module")
def race(server):
    me = server.guest()
    table = me.open(seats=["me", "me"])
    # Black could take the piece on b7, and lets it through instead.
    white, black = ["a2 a3", "a3 a4", "a4 a5", "a5 a6", "a6 b7", "b7 a8"], ["h7 h6", "h6 h5"]
    black += ["g7 g6", "g6 g5", "f7 f6"]
    for move in [move for pair in zip(white, [*black, None], strict=True) for move in pair if move]:
        table = me.move(table, f"move {move}")
    return me, table


def test_a_review_follows_the_log(race):
    me, table = race
    review = shapes.Review.model_validate(ok(get(me, table, "review")))
    assert (review.chances[0].version, review.chances[-1].version) == (0, 11)
    assert review.chances[-1].chances == [1, 0]
    worst = max(review.mistakes, key=lambda mistake: mistake.loss)
    assert (worst.version, worst.seat, worst.move) == (10, 1, "move f7 f6")
    assert worst.better.endswith("b7")
    assert worst.played.lines == ["Black's f7 goes to f6."]
    assert worst.played.then == ["White's b7 captures on a8."]
    assert worst.instead.lines[0].endswith("captures on b7.")
    assert (worst.played.chance, review.luck) == (0, [])
    assert ok(get(me, table, "review/10"))["view"]["board"]["b7"] == 1
    refusal(get(me, table, "review/0"), 404)
    assert ok(get(me, table, "review?seat=1"))["mistakes"][0]["version"] == 10


def test_anybody_plays_on_from_a_finished_game_at_a_practice_table(server, race):
    (me, table), visitor = race, server.guest()
    before = ok(get(me, table, "record"))
    branch = visitor.do(table, "branch", version=9, side=1, bot="random")
    assert branch["view"] == ok(get(me, table, "frames/9"))["view"]
    assert (branch["mine"], branch["practice"], branch["rated"]) == ([1], True, False)
    assert visitor.move(branch, "move a8 b7")["log"][9]["move"] == "move a8 b7"
    better = visitor.do(table, "branch", version=9, side=1, moves=["move c8 b7"])
    assert better["log"][9]["move"] == "move c8 b7"
    assert ok(get(me, table, "record")) == before


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"version": 11}, 422, "over at that point"),
        ({"version": 12}, 404, "the last frame"),
        ({"side": 2}, 422, "no seat 2"),
        ({"bot": "open"}, 422, "name a bot"),
        ({"moves": ["move a1 a5"]}, 422, "one rank forward"),
    ],
)
def test_a_branch_that_cannot_be_is_refused_with_its_cause(race, body, status, cause):
    me, table = race
    assert cause in refusal(me.ask(table, "branch", **{"version": 0, "side": 0} | body), status)


def test_no_branch_shows_a_secret_or_a_game_in_play(server):
    navy, pirates, table = server.pair("navy")
    pirates.move(pirates.table(table), "place siege k8")
    assert "not over" in refusal(navy.ask(table, "branch", version=0, side=1), 403)
    navy.do(table, "resign")
    assert "stays secret" in refusal(navy.ask(table, "branch", version=1, side=1), 403)


def test_a_lesson_is_played_by_anybody_and_stores_nothing(server):
    me, address = server.guest(), "/api/games/breakthrough/lessons/3"
    start = shapes.Lesson.model_validate(ok(me.get(address)))
    assert start.table.layout and (start.table.log, start.steps_done) == ([], 0)
    assert ok(me.post(f"{address}/hint"))["move"] == "move c3 c4"
    assert "From c4" in refusal(me.get(address, params={"move": "move h2 h3"}), 422)
    moves = ["move c3 c4", "move d4 d5", "move c4 d5"]
    done = ok(me.get(address, params={"move": moves, "since": 3}))
    assert (done["goal"], done["table"]["status"]) == (None, "finished")
    assert [entry["move"] for entry in done["table"]["log"]] == ["move e6 d5", "move c4 d5"]
    refusal(me.get("/api/games/breakthrough/lessons/4"), 404)
    assert ok(me.get("/api/me/tables"))["tables"] == []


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


def test_a_profile_tells_an_ending_in_words_that_suit_the_loser(server):
    first, second, table = server.pair()
    while not (now := first.table(table))["result"]:
        (first, second)[now["actors"][0]].move(table)
    loser = (second, first)[now["result"]["winner"]]
    [past] = ok(loser.get(f"/api/profiles/{loser.id}"))["history"]
    assert past["reason"] == server.client().table(table, screen=1)["scene"]["ending"]["why"]
    assert "'s" in past["reason"]
