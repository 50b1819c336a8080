import time
from functools import partial

from sqlalchemy import insert

from issen.server.club import queue, schema
from tests.club.harness import figurines, member, refusal, team
from tests.server.harness import PATIENCE, ok


class Waiter:
    """A player in the queue, at moments that the test chooses."""

    def __init__(self, club, points=None, client=None):
        self.club, self.client = club, client or club.account()
        if points:
            row = {"player_id": self.client.id, "game": "breakthrough", "points": points}
            row |= {"mu": 25, "sigma": 8, "wins": 0, "draws": 0, "losses": 0}
            club.write(lambda connection: connection.execute(insert(schema.ratings), row))

    def _ask(self, step, *arguments):
        return self.club.write(step, self.club.services.store, self.client.id, *arguments)

    def join(self, now, game="breakthrough", clock=90, loadout=None):
        return self._ask(queue.join, self.club.services.games.types[game], clock, loadout, now)

    def poll(self, now):
        return self._ask(queue.poll, now)


def test_two_accounts_meet_at_a_rated_table_without_aids(club):
    first, second = club.account(), club.account()
    assert ok(first.post("/api/queue", json={"game": "breakthrough"}))["table"] is None
    now = time.time() + PATIENCE  # so that a slow machine cannot let the ticket fall silent
    Waiter(club, client=first).poll(now)
    pool = {"game": "breakthrough", "clock": 90, "bracket": "", "players": 1}
    assert ok(second.get("/api/lobby"))["queues"] == [pool]
    table = {"id": Waiter(club, client=second).join(now).table}
    assert ok(first.post("/api/queue/poll"))["table"] == table["id"]
    shown = first.table(table)
    assert shown["rated"] and shown["clock"]["seconds"] == 90
    mover, other = (first, second) if shown["moves"] else (second, first)
    assert (member(mover)["turns"], member(other)["turns"]) == (1, 0)
    assert [own["my_turn"] for own in ok(mover.get("/api/club/games"))["tables"]] == [True]
    assert mover.ask(table, "hint").status_code == 403


def test_nobody_is_paired_with_themselves(club):
    alone = Waiter(club)
    assert [alone.join(0).table, alone.join(1).table, alone.poll(2).table] == [None] * 3


def test_a_repeated_request_finds_the_same_table(club):
    first, second, third = Waiter(club), Waiter(club), Waiter(club)
    first.join(0)
    table = second.join(0).table
    assert third.join(0).table is None
    assert second.join(1).table == first.poll(1).table == table
    assert ok(first.client.delete("/api/queue")) == {"table": table}


def test_the_nearest_rating_is_chosen(club):
    low, high, middle = Waiter(club, 1000), Waiter(club, 1150), Waiter(club, 1090)
    low.join(0), high.join(0)
    assert middle.join(0).table == high.poll(0).table is not None
    assert low.poll(0).table is None


def test_the_range_widens_with_the_wait(club):
    novice, master = Waiter(club, 1000), Waiter(club, 1400)
    novice.join(0), master.join(0)
    for now in (9, 19):
        assert novice.poll(now).table is master.poll(now).table is None
    assert novice.poll(20).table is not None


def test_a_closed_tab_another_clock_or_a_leaver_is_not_paired(club):
    gone, slow, leaver, here = (Waiter(club) for _ in range(4))
    gone.join(0)
    slow.join(60, clock=86_400)
    leaver.join(60)
    ok(leaver.client.delete("/api/queue"))
    assert here.join(60).table is None
    assert gone.poll(61).table is not None
    assert leaver.client.post("/api/queue/poll").status_code == 404


def test_a_guest_plays_unrated(club):
    guest, account = Waiter(club, client=club.server.guest()), Waiter(club)
    guest.join(0)
    assert account.client.table({"id": account.join(0).table})["rated"] is False


def test_a_bot_is_offered_when_nobody_comes(club):
    alone = Waiter(club)
    assert alone.join(0, "chiikai").bot is None
    assert alone.poll(queue.BOT_OFFER_SECONDS).bot == "easy"
    table = {"id": ok(alone.client.post("/api/queue/bot"))["table"]}
    assert ok(alone.client.post("/api/queue/bot"))["table"] == table["id"]
    shown = alone.client.wait(table, lambda now: now["moves"] or now["result"])
    assert {seat["bot"] for seat in shown["seats"]} == {"easy", None} and not shown["rated"]


def test_teams_of_equal_size_are_paired(club):
    two = figurines("bronze")[:1] + figurines("iron")[:1]
    pair, single, other = (Waiter(club, client=club.account(items=two)) for _ in range(3))
    pair.join(0, "chiikai", loadout=team(*two))
    assert single.join(0, "chiikai", loadout=team(two[0])).table is None
    table = other.join(0, "chiikai", loadout=team(*two[::-1])).table
    assert pair.poll(0).table == table
    sides = ok(pair.client.get(f"/api/tables/{table}/options"))["options"]["sides"]
    brought = [team(*two)["team"], team(*two[::-1])["team"]]
    assert sorted(side["team"] for side in sides) == sorted(brought)


def test_a_bad_entry_is_explained(club):
    enter = partial(club.account().post, "/api/queue")
    assert "did you mean" in refusal(enter(json={"game": "chikai"}))[1]
    assert "choose from 30" in refusal(enter(json={"game": "chiikai", "clock": 7}))[1]
    borrowed = {"game": "chiikai", "loadout": team(figurines("gold")[0])}
    assert "do not own" in refusal(enter(json=borrowed))[1]


def test_the_lobby_lists_only_tables_that_asked_for_it(club):
    host = club.account()
    listed, private = host.open(listed=True), host.open(listed=False)

    def shown(which):
        return {table["id"] for table in ok(host.get("/api/lobby"))[which]}

    assert listed["id"] in shown("open") and private["id"] not in shown("open")
    club.account().join(listed)
    assert listed["id"] in shown("live") - shown("open")


def test_an_older_tab_cannot_give_up_a_newer_tabs_ticket(club):
    player = club.account()
    old, new = (ok(player.post("/api/queue", json={"game": "breakthrough"})) for _ in range(2))
    ok(player.delete("/api/queue", params={"joined": old["joined"]}))
    assert ok(player.post("/api/queue/poll"))["joined"] == new["joined"] > old["joined"]
    ok(player.delete("/api/queue", params={"joined": new["joined"]}))
    assert player.post("/api/queue/poll").status_code == 404
