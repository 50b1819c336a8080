"""Shot clocks and abandonment. The tests put the server's uptime forward rather than wait."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import issen
from issen.server.settings import DAY
from tests.server.fixtures import TOY_GAMES
from tests.server.harness import LiveServer, finished, kinds, lengthen_outage, ok, refusal, warnings


@pytest.fixture(scope="module")
def timed(tmp_path_factory):
    """Apart from the shared server, whose tables must not see time fly."""
    live = LiveServer(str(tmp_path_factory.mktemp("clocks") / "issen.db"), games=TOY_GAMES)
    yield live
    live.stop()


def warned(client, table, expected):
    return client.wait(table, lambda now: warnings(now) == expected)


def test_a_timeout_passes_the_turn_and_the_third_loses(stored):
    white, black, table = stored.pair(clock=DAY)
    for count in (1, 2):
        stored.let_pass(DAY)
        now = warned(black, table, [count, 0])
        assert (kinds(now)[-2:], now["actors"]) == (["timeout", "move"], [1])
        black.move(table)
    stored.let_pass(DAY)
    result = white.wait(table, finished)["result"]
    assert (result["winner"], result["by"]) == (1, "timeout")
    assert ok(white.get(f"/api/tables/{table['id']}/record"))["ending"]["by"] == "timeout"


def test_the_clock_covers_a_whole_turn_and_undo_gains_no_time(timed):
    red, *_, table = timed.trio(clock=DAY)
    timed.let_pass(DAY / 2)
    red.do(table, "undo", version=red.move(table, "walk")["version"])
    left = red.move(table, "leap")["clock"]["left"]
    assert left[0] <= DAY / 2 and left[1:] == [None, None]
    left = red.move(table, "end")["clock"]["left"]
    assert left[0] is None and left[1] > DAY - 100


def test_on_one_screen_seats_that_move_at_once_are_timed_in_turn(timed):
    me = timed.guest()
    table = me.open("auction", ["me", "me"], clock=DAY)
    assert table["clock"]["left"][1] is None
    timed.let_pass(DAY)
    left = warned(me, table, [1, 0])["clock"]["left"]
    assert left[0] is None and left[1] > DAY - 100


def test_the_others_play_on_when_one_of_three_runs_out(timed):
    red, green, blue, table = timed.trio(clock=DAY)
    for count in (1, 2, 3):
        timed.let_pass(DAY)
        warned(red, table, [count, 0, 0])
        green.move(table, "end")
        now = blue.move(table, "end")
    assert (now["status"], now["seats"][0]["out"], now["actors"]) == ("playing", True, [1])


def test_deployment_has_longer_and_each_side_its_own_clock(timed):
    navy, pirates, table = timed.pair("navy", clock=90)
    table = navy.table(table)
    assert table["clock"]["allowed"] > 90 and None not in table["clock"]["left"]
    while pirates.move(table)["moves"]:
        pass
    navy.move(table)
    assert navy.table(table)["clock"]["left"][1] is None
    timed.let_pass(table["clock"]["allowed"])
    now = warned(pirates, table, [1, 0])
    assert not now["secrets"] and now["clock"]["allowed"] == 90
    assert [entry["kind"] for entry in now["log"] if entry["seat"] == 0] == ["timeout"]


def test_when_both_stay_away_nobody_wins(timed):
    first, _, table = timed.pair("auction", clock=DAY)
    for count in (1, 2, 3):
        timed.let_pass(DAY)
        now = warned(first, table, [count, count])
    assert now["result"]["aborted"] and now["result"]["winner"] is None


@pytest.mark.parametrize("game", issen.games())
def test_every_game_passes_its_way_to_an_end(timed, game):
    me = timed.guest()
    table = me.open(game, ["me"] * issen.load(game).seats, clock=DAY)
    while not finished(table):
        timed.let_pass(20 * DAY)
        table = me.wait(table, lambda now, before=table: sum(warnings(now)) > sum(warnings(before)))
    assert table["result"]["by"] in ("timeout", "rules") or min(warnings(table)) == 3


def test_of_a_move_and_the_clock_exactly_one_counts(database_url, serve):
    one = serve(database_url)
    other = serve(database_url) if one.services.database.shared else one
    white, black = one.guest(), one.guest()
    games = [black.join(white.open(clock=DAY)) for _ in range(12)]

    def move(table):
        return white.ask(table, "moves", move="move h2 h3", version=0).status_code

    early = move(games[0])
    one.let_pass(DAY - 1000)
    black.move(games[0])
    with ThreadPoolExecutor(6) as threads:
        other.let_pass(1000)
        racing = threads.map(move, games[1:-1])
        other.run(other.services.background.tick())
    warned(black, games[-1], [1, 0])
    statuses = [early, *racing, move(games[-1])]
    assert (statuses[0], statuses[-1]) == (200, 403)
    for table, status in zip(games, statuses, strict=True):
        own = [entry["kind"] for entry in white.table(table)["log"] if entry["seat"] == 0]
        assert (status, own) in [(200, ["move"]), (403, ["timeout", "move"])]


def test_no_clock_runs_while_the_server_is_down(database_url, serve):
    before = serve(database_url)
    white, _, table = before.pair(clock=DAY)
    before.let_pass(DAY / 2)
    before.stop()
    lengthen_outage(database_url, 40 * DAY)
    after = serve(database_url)
    after.run(after.services.background.tick())
    now = after.client(white).table(table)
    assert warnings(now) == [0, 0] and DAY / 2 - 200 < now["clock"]["left"][0] <= DAY / 2
    after.let_pass(DAY / 2)
    warned(after.client(), table, [1, 0])


def test_abandoned_tables_end(stored):
    white, black, stalled = stored.pair()
    white.move(stalled)
    waiting, alone = white.open(), white.open(seats=["me", "random"])
    stored.let_pass(8 * DAY)
    assert white.wait(waiting, finished)["result"]["aborted"]
    assert not finished(white.table(stalled))
    stored.let_pass(23 * DAY)
    result = white.wait(stalled, finished)["result"]
    assert (result["winner"], result["by"], result["aborted"]) == (0, "abandonment", False)
    assert white.wait(alone, finished)["result"]["aborted"]
    refusal(black.ask(stalled, "moves", move="move a7 a6", version=2), 403)


def running(table):
    return any(left is not None for left in table["clock"]["left"])


def test_a_quick_clock_waits_for_a_host_who_is_away(stored):
    host, guest, table = stored.pair(clock=30)
    stored.let_pass(45)
    stored.run(stored.services.background.tick())
    for onlooker in (guest, stored.guest()):
        now = onlooker.table(table)
        assert (now["awaited"], running(now), warnings(now)) == ([0], False, [0, 0])
    now = host.table(table)
    assert now["awaited"] == [] and now["clock"]["left"][0] > 20
    stored.let_pass(30)
    warned(guest, table, [1, 0])


def test_it_waits_again_for_whoever_has_gone_meanwhile(timed):
    host, guest, table = timed.pair(clock=30)
    timed.let_pass(100)
    now = host.move(table)
    assert (now["awaited"], running(now)) == ([1], False)
    ok(guest.get(f"/api/tables/{table['id']}/options"))
    assert running(timed.client().table(table))


def test_an_open_socket_is_being_at_the_table(timed):
    host, guest = timed.guest(), timed.guest()
    table = host.open(clock=30)
    with host.watch(table) as socket:
        socket.next()
        guest.join(table)
        assert socket.until(running)["awaited"] == []


def test_a_rematch_waits_for_its_asker_and_is_called_off_without_them(timed):
    asker, other, table = timed.pair(clock=30)
    asker.do(table, "resign"), asker.do(table, "rematch")
    again = other.table({"id": other.do(table, "rematch")["rematch"]["table"]})
    assert (again["awaited"], running(again)) == ([1], False)
    timed.let_pass(timed.services.settings.gathering_lasts)
    now = other.wait(again, finished)
    assert now["result"]["aborted"] and warnings(now) == [0, 0]


def test_no_clock_waits_that_is_slow_or_has_only_its_host_to_wait_for(timed):
    assert running(timed.pair(clock=DAY)[2])
    assert running(timed.guest().open(seats=["me", "me"], clock=30))


def test_a_host_arrives_through_a_process_that_last_saw_the_table_waiting(postgres, serve):
    url = postgres.new_database()
    one, other = (serve(url, games=("breakthrough",)) for _ in range(2))
    host = one.guest()
    table = host.open(clock=30)
    assert not running(other.guest().join(table))
    assert running(host.table(table))
