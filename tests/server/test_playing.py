"""The contract of a table."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from issen.server.routes import shapes
from tests.server.harness import finished, kinds, ok, refusal


def test_a_game_against_a_bot_is_played_to_its_end(stored):
    me = stored.guest()
    table = me.open(seats=["me", "random"])
    with me.watch(table, screen=1) as live:
        now = live.next()
        assert now["layout"]["kind"] == "grid"
        log = []
        while not finished(now):
            if now["moves"]:
                me.do(table, "moves", move=now["moves"][-1], version=now["version"])
            now = live.until(lambda message: message["log"])
            shapes.Table.model_validate(now)
            assert "layout" not in now
            log += now["log"]
    assert log == me.table(table)["log"]
    assert [entry["version"] for entry in log] == list(range(1, now["version"] + 1))
    assert now["result"]["by"] == "rules"
    assert now["actors"] == now["moves"] == now["scene"]["actions"] == []
    record = ok(me.get(f"/api/tables/{table['id']}/record"))
    assert record["moves"] == [[entry["seat"], entry["move"]] for entry in log]


def test_a_move_is_refused_for_seat_then_version_then_rules(server):
    white, black, table = server.pair()
    nonsense = {"move": "fly", "version": 7}
    assert "sign in" in refusal(server.client().ask(table, "moves", **nonsense), 401)
    assert "no seat" in refusal(server.guest().ask(table, "moves", **nonsense), 403)
    assert "not yours" in refusal(black.ask(table, "moves", seat=0, **nonsense), 403)
    assert "not your turn" in refusal(black.ask(table, "moves", **nonsense), 403)
    assert "version 0" in refusal(white.ask(table, "moves", **nonsense), 409)
    refusal(white.ask(table, "moves", move="fly", version=0), 422)
    assert white.table(table)["version"] == 0
    assert white.move(table, "  MOVE a2   A3")["log"][0]["move"] == "move a2 a3"


def test_an_invitation_starts_the_game_and_makes_no_version_stale(server):
    host, friend = server.guest(), server.guest()
    table = host.open()
    assert (table["status"], table["actors"], table["moves"]) == ("waiting", [], [])
    assert "not started" in refusal(host.ask(table, "moves", move="move a2 a3", version=0), 403)
    assert host.join(table)["status"] == "waiting"
    with host.watch(table) as live:
        assert friend.join(table)["mine"] == friend.join(table)["mine"] == [1]
        assert live.until(lambda now: now["moves"])["seats"][1]["player"]["id"] == friend.id
    refusal(server.guest().ask(table, "join"), 409)
    host.do(table, "moves", move="move a2 a3", version=table["version"])


def test_of_many_who_join_at_once_one_gets_the_seat(stored):
    table = stored.guest().open()
    rivals = [stored.guest() for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda rival: rival.ask(table, "join"), rivals))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_double_click_plays_once(stored):
    red, *_, table = stored.trio()
    with ThreadPoolExecutor(8) as threads:
        answers = list(
            threads.map(lambda _: red.ask(table, "moves", move="walk", version=0), range(8))
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert red.table(table)["view"]["places"] == [1, 0, 0]


def test_a_client_that_reconnects_misses_nothing_and_may_resend(server):
    white, black, table = server.pair()
    with white.watch(table) as live:
        live.next()
    white.move(table, "move a2 a3")  # its answer is lost
    black.move(table, "move a7 a6")
    refusal(white.ask(table, "moves", move="move a2 a3", version=0), 409)
    with white.watch(table, since=0) as live:
        assert [entry["move"] for entry in live.next()["log"]] == ["move a2 a3", "move a7 a6"]
    with white.watch(table, since=1) as live:
        assert [entry["version"] for entry in live.next()["log"]] == [2]
    assert white.table(table, since=2)["log"] == white.table(table, since=99)["log"] == []


def test_several_moves_are_played_all_or_none(server):
    red, *_, table = server.trio()
    refusal(red.ask(table, "moves", moves=["walk", "fly"], version=0), 422)
    assert "rolls dice" in refusal(red.ask(table, "moves", moves=["leap", "walk"], version=0), 422)
    refusal(red.ask(table, "moves", moves=["end", "walk"], version=0), 422)
    assert red.do(table, "moves", moves=["walk", "walk", "end"], version=0)["actors"] == [1]


def test_one_player_may_hold_several_seats(server):
    me = server.guest()
    table = me.open(seats=["me", "me"])
    for seat in (0, 1, 0):
        assert (table["mine"], table["seat"]) == ([0, 1], seat)
        table = me.do(table, "moves", move=table["moves"][0], version=table["version"])
    assert me.table(table, seat=0)["moves"] == []
    refusal(me.ask(table, "moves", move=table["moves"][0], version=3, seat=0), 403)


def test_undo_stops_at_the_start_of_the_turn(server):
    red, green, _, table = server.trio()
    red.do(table, "moves", moves=["walk", "walk", "walk"], version=0)
    refusal(red.ask(table, "undo", version=2), 409)
    refusal(green.ask(table, "undo", version=3), 403)
    red.do(table, "undo", version=3)
    refusal(red.ask(table, "undo", version=4, count=3), 403)
    now = red.do(table, "undo", version=4, count=2)
    assert [entry.get("undoes") for entry in now["log"]] == [None, None, None, 3, 2, 1]
    assert (now["view"], now["can"]["undo"]) == (table["view"], False)
    now = red.move(table, "end")
    refusal(red.ask(table, "undo", version=now["version"]), 403)
    assert ok(red.get(f"/api/tables/{table['id']}/record"))["moves"] == [[0, "end"]]


def test_undo_never_takes_back_a_roll(server):
    red, *_, table = server.trio()
    red.move(table, "walk")
    rolled = red.move(table, "leap")
    assert [entry["seat"] for entry in rolled["log"]] == [0, 0, -1]
    assert not rolled["can"]["undo"]
    red.move(table, "walk")
    assert red.do(table, "undo", version=4)["view"] == rolled["view"]
    refusal(red.ask(table, "undo", version=5), 403)


def test_a_hint_is_a_legal_move_and_an_illegal_try_is_explained(server):
    white, black, table = server.pair()
    hint = white.do(table, "hint")
    assert hint["move"] in white.table(table)["moves"] and hint["version"] == 0
    assert white.table(table)["version"] == 0
    refusal(black.ask(table, "hint"), 403)
    reason = white.do(table, "explain", clicks=["a2", "a5"])["reason"]
    assert reason not in ("", white.do(table, "explain", clicks=["a7", "a6"])["reason"])


def test_a_rated_table_has_no_hints_and_no_undo(server):
    first, second = (server.guest(name=f"rated {n}", password="a long password") for n in "ab")
    table = first.open("kantan", rated=True, clock=90)
    second.join(table)
    mover = next(player for player in (first, second) if player.table(table)["moves"])
    now = mover.move(table, next(move for move in mover.table(table)["moves"] if move != "end"))
    assert not now["can"]["undo"] and not now["can"]["hint"]
    assert "no undo" in refusal(mover.ask(table, "undo", version=now["version"]), 403)
    assert "no hints" in refusal(mover.ask(table, "hint"), 403)


def test_resigning_ends_a_game_for_two_and_calls_off_a_waiting_table(server):
    white, black, table = server.pair()
    result = black.do(table, "resign")["result"]
    assert (result["winner"], result["by"], result["aborted"]) == (0, "resignation", False)
    assert "over" in refusal(white.ask(table, "resign"), 403)
    waiting = white.open()
    refusal(black.ask(waiting, "resign"), 403)
    assert white.do(waiting, "resign")["result"]["aborted"]
    refusal(black.ask(waiting, "join"), 409)


def test_a_guest_who_leaves_before_the_start_frees_the_seat(stored):
    host, fickle = stored.guest(), stored.guest()
    table = fickle.join(host.open("stroll", ["me", "open", "open"]), seat=2)
    now = fickle.do(table, "resign", seat=2)
    assert (now["status"], now["mine"], now["seats"][2]["kind"]) == ("waiting", [], "open")


def test_two_play_on_when_a_third_resigns(server):
    red, green, blue, table = server.trio()
    assert green.do(table, "resign")["status"] == "playing"
    now = red.move(table, "end")
    assert (now["actors"], kinds(now)) == ([2], ["resign", "move", "move"])
    refusal(green.ask(table, "resign"), 403)
    assert blue.do(table, "resign")["result"]["winner"] == 0


def test_accepting_a_draw_names_the_exact_offer(server):
    white, black, table = server.pair()
    first = white.do(table, "draw", action="offer")["draw"]
    assert white.do(table, "draw", action="accept", offer=first["offer"])["result"] is None
    assert white.move(table)["draw"] == first
    assert black.move(table)["draw"] is None  # moving declines it
    second = white.do(table, "draw", action="offer")["draw"]
    refusal(black.ask(table, "draw", action="accept", offer=first["offer"]), 409)
    refusal(black.ask(table, "draw", action="accept"), 409)
    assert black.do(table, "draw", action="decline", offer=second["offer"])["draw"] is None
    third = black.do(table, "draw", action="offer")["draw"]
    result = white.do(table, "draw", action="accept", offer=third["offer"])["result"]
    assert (result["winner"], result["by"]) == (None, "agreement")


def test_a_draw_among_three_needs_all_and_a_bot_plays_on(server):
    red, green, blue, table = server.trio()
    red.do(table, "draw", action="offer")
    assert not finished(green.do(table, "draw", action="accept", offer=1))
    assert finished(blue.do(table, "draw", action="accept", offer=1))
    refusal(red.ask(red.open(seats=["me", "random"]), "draw", action="offer"), 403)


def test_a_rematch_needs_both_and_swaps_the_seats(stored):
    first, second, table = stored.pair("kantan", options={"speed": "slow"}, clock=90)
    refusal(first.ask(table, "rematch"), 403)
    first.do(table, "resign")
    refusal(stored.guest().ask(table, "rematch"), 403)
    assert first.do(table, "rematch")["rematch"] == {"seats": [0], "table": None}
    again = {"id": second.do(table, "rematch")["rematch"]["table"]}
    assert first.do(table, "rematch")["rematch"]["table"] == again["id"]
    now = first.table(again)
    assert (now["mine"], now["status"], now["clock"]["seconds"]) == ([1], "playing", 90)
    assert ok(first.get(f"/api/tables/{again['id']}/options"))["options"]["speed"] == "slow"


def test_chat_is_text_for_the_seated_and_never_makes_a_move_stale(stored):
    white, black, table = stored.pair()
    words = "<script>'); DROP TABLE chat; -- 一戦"
    with stored.client().watch(table) as live:
        live.next()
        black.do(table, "chat", text=f" {words}\n")
        assert live.until(lambda now: now["chat"])["chat"][0]["text"] == words
        white.do(table, "chat", text="Ha!", emote=True)
        (line,) = live.until(lambda now: now["chat"])["chat"]
    assert line == {"number": 2, "seat": 0, "text": "Ha!", "emote": True}
    refusal(stored.guest().ask(table, "chat", text="psst"), 403)
    refusal(white.ask(table, "chat", text="  "), 422)
    assert len(white.do(table, "moves", move="move a2 a3", version=0)["chat"]) == 2


def test_presence_and_spectators_are_shown(server):
    white, black, table = server.pair()
    with white.watch(table) as live:
        assert [seat["present"] for seat in live.next()["seats"]] == [True, False]
        with black.watch(table), server.client().watch(table) as watching:
            live.until(lambda now: now["seats"][1]["present"] and now["spectators"] == 1)
            seen = watching.next()
            assert (seen["seat"], seen["mine"], seen["moves"]) == (None, [], [])
        live.until(lambda now: not now["seats"][1]["present"] and not now["spectators"])


def test_my_tables_say_where_it_is_my_turn(stored):
    white, black, table = stored.pair()
    over = white.do(white.open(), "resign")
    white.move(table)
    mine = shapes.MyTables.model_validate(ok(white.get("/api/me/tables"))).tables
    assert [(each.id, each.my_turn) for each in mine] == [(table["id"], False), (over["id"], False)]
    assert [each["my_turn"] for each in ok(black.get("/api/me/tables"))["tables"]] == [True]


@pytest.mark.parametrize(
    ("known", "query", "code"),
    [(False, {}, 4404), (True, {"seat": 0}, 4403), (True, {"since": "x"}, 4422)],
)
def test_a_socket_says_why_it_is_refused(server, known, query, code):
    table = server.guest().open() if known else {"id": "nothing"}
    with server.client().watch(table, **query) as live, pytest.raises(ConnectionClosed) as closed:
        live.next()
    assert closed.value.rcvd.code == code


def test_a_socket_has_a_pulse_only_if_it_asks_for_one(server):
    white, black, table = server.pair()
    with white.watch(table) as plain, black.watch(table, pulse=1) as pulsing:
        pulsing.until(lambda message: message == {})
        white.move(table)
        plain.until(lambda message: message["version"] == 1)
