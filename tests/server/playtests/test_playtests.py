import json
import random

import pytest
from sqlalchemy import select, update

import issen
from issen.lab.measures.stats import share
from issen.server.playtests import bodies, feedback
from issen.server.schema import events, tables
from tests.server.harness import ok, refusal, until
from tests.server.playtests.sharing import DUEL, Shared, at, fight_out, pin, rate

PASSWORD = "a long password"


def by_company(version):
    return {totals["company"]: totals for totals in version["totals"]}


def test_a_game_counts_for_the_version_that_the_server_dealt(server):
    game, first, second = Shared(server.guest()), server.guest(), server.guest()
    table = game.start(first, second)
    assert table["extra"]["playtest"]["version"] == 1
    game.revise(title="Duel again")
    assert fight_out(table, first, second)["result"]["winner"] == 1
    first.do(table, "rematch")
    again = {"id": second.do(table, "rematch")["rematch"]["table"]}
    first.do(again, "resign")

    stale = first.post(f"{game.address}/tables", json={"seats": ["me", "me"], "version": 1})
    assert "now at version 2" in refusal(stale, 409)
    fight_out(game.open(first, ["me", "me"]), first)
    first.do(game.open(first, ["me", "random"]), "resign")
    first.do(game.open(first), "resign")  # called off before it began

    # The same options by any other way count for nothing.
    own = first.open("skirmish", ["me", "me"], options=DUEL)
    fight_out(own, first)
    branch = first.do(table, "branch", version=0, side=0)
    upload = ok(
        first.post("/api/records", content=first.get(f"/api/tables/{table['id']}/record").content)
    )
    assert not any("playtest" in each["extra"] for each in (own, branch, upload))
    assert "no playtest" in refusal(pin(first, own, "hello"), 404)
    refusal(first.post(f"{game.address}/tables", json={"seats": ["me", "me"], "options": {}}), 422)
    refusal(first.post(f"{game.address}/tables", json={"seats": ["easy", "easy"]}), 422)

    results = game.results()
    [people] = results[1]["totals"]
    assert (people["company"], people["games"], people["wins"]) == ("people", 2, [1, 1])
    assert people["shares"][0] == vars(share(1, 2))
    assert people["length"] == 1
    assert {each["reason"] for each in people["endings"]} == {
        "An army was wiped out",
        "Moon resigned",
    }
    assert [(each["how"], each["length"]) for each in results[1]["given_up"]] == [
        ("Moon resigned", 1)
    ]
    newest = by_company(results[2])
    assert {kind: each["wins"] for kind, each in newest.items()} == {
        "screen": [0, 1],
        "bots": [0, 1],
    }
    assert newest["bots"]["people_won"]["value"] == 0 and newest["bots"]["minutes"] is None
    assert len(results[2]["given_up"]) == 1
    assert ok(first.get(game.address))["plays"] == 2
    for route in ("results", "games.csv"):
        assert "only a game's designer" in refusal(first.get(f"{game.address}/{route}"), 403)


def test_minutes_leave_out_the_wait_and_long_pauses_and_a_silent_game_shows(site):
    game, first, second = Shared(site.guest()), site.guest(), site.guest()
    table, silent = game.start(first, second), game.start(first, second)
    first.move(table, "move a1 a2")
    here = events.c.table_id == table["id"]
    with site.services.database.transaction() as connection:
        start = connection.scalar(select(events.c.number).where(here, events.c.kind == "start"))
        for last, seconds in ((start - 1, 300), (start, 120), (start + 1, 86400)):
            earlier = update(events).where(here, events.c.number <= last)
            connection.execute(earlier.values(at=events.c.at - seconds))
        idle = update(tables).where(tables.c.id == silent["id"])
        connection.execute(idle.values(active_at=tables.c.active_at - 7200))
    fight_out(table, first, second)
    found = game.results()[1]
    assert 12 <= found["totals"][0]["minutes"]["median"] < 16
    assert [each["how"] for each in found["given_up"]] == ["Left unfinished, with Sun to move"]
    assert found["playing"] == 0


def test_ratings_and_notes_reach_the_designer_as_text(server):
    game, first, second = (
        Shared(server.guest()),
        server.guest(name=f"=1+{random.random():.9f}", password=PASSWORD),
        server.guest(),
    )
    waiting = game.open(first)
    assert "not started" in refusal(pin(first, waiting, "early"), 403)
    table = second.join(waiting)
    first.move(table, "move a1 a2")
    for _ in range(2):
        [note] = ok(pin(first, table, ' =HYPERLINK("x");\x1b[2J<b>何?\r\n\r\n\r\n@x '))["pins"]
    assert note["text"] == '=HYPERLINK("x");[2J<b>何?\n\n@x'
    assert "when it is over" in refusal(rate(first, table, fun=5), 403)
    refusal(pin(server.guest(), table, "from a spectator"), 403)
    for text, fields in ((" \n", {}), ("x" * 1001, {}), ("later", {"version": 2})):
        refusal(pin(first, table, text, **fields), 422)
    fight_out(table, first, second)
    refusal(rate(first, table, fun=6), 422)
    ok(rate(first, table, fun=1, note="first thoughts"))
    assert ok(rate(first, table, fun=2, clarity=3, note="-second thoughts"))["pins"] == [note]
    ok(rate(second, table, fun=1))
    more = game.start(first, second)
    first.do(more, "resign")
    ok(rate(second, more, fun=5))

    [totals] = game.results()[1]["totals"]
    assert (totals["fun"], totals["clarity"]) == (
        {"mean": 3.5, "players": 2},
        {"mean": 3, "players": 1},
    )
    replay = ok(game.designer.get(at(table, "replay"), params={"note": note["id"]}))
    assert (replay["position"], replay["note"]["side"], replay["withheld"]) == (1, "Sun", False)
    refusal(second.get(at(table, "replay")), 403)
    refusal(second.get(at(table, "frames/1")), 403)

    notes = game.sheet("notes")
    assert [row["note"] for row in notes] == ["'-second thoughts", f"'{note['text']}"]
    assert notes[1]["position"].endswith(f"/playtests/{table['id']}?note={note['id']}")
    seats = [row for row in game.sheet("games") if row["table"] == table["id"]]
    assert [(row["side"], row["outcome"], row["fun"]) for row in seats] == [
        ("Sun", "loss", "2"),
        ("Moon", "win", "1"),
    ]
    assert seats[0]["player"].startswith("'=1+")
    [moon] = (
        row
        for row in game.sheet("summary")
        if (row["figure"], row["of"]) == ("share of wins", "Moon")
    )
    assert float(moon["low"]) == pytest.approx(share(2, 2).low, abs=1e-5)

    ok(second.delete(at(table, f"notes/{note['id']}")))
    assert len(game.notes()) == 2
    ok(first.delete(at(table, f"notes/{note['id']}")))
    assert game.notes() == ["-second thoughts"]


def test_a_player_pins_only_so_many_notes(server, monkeypatch):
    monkeypatch.setattr(feedback, "MOST_PINS", 2)
    game, player = Shared(server.guest()), server.guest()
    table = game.open(player, ["me", "me"])
    assert [pin(player, table, text).status_code for text in "abc"] == [200, 200, 409]


@pytest.mark.parametrize("ending", ["played out", "resigned"])
def test_a_note_never_shows_a_secret(server, ending):
    game, first, second = Shared(server.guest(), "auction", {}), server.guest(), server.guest()
    designer, table = game.designer, game.start(first, second)
    first.move(table, "bid 3")
    [note] = ok(pin(first, table, "I have bid 3"))["pins"]
    asked = {"params": {"note": note["id"]}}

    def nothing_shows():
        replay = ok(designer.get(at(table, "replay")))
        frame = designer.get(at(table, f"frames/{replay['position']}"))
        assert ok(frame)["view"]["your_bid"] is None and "bid 3" not in json.dumps(
            replay["table"]["log"]
        )
        refusal(designer.get(at(table, "frames/2"), params={"seat": 0}), 403)
        return replay["withheld"]

    assert nothing_shows()
    assert (game.notes(), game.sheet("notes"), game.results()[1]["notes_held"]) == ([], [], 1)
    refusal(designer.get(at(table, "replay"), **asked), 404)
    refusal(designer.get(f"/api/tables/{table['id']}/frames/1"), 403)
    if ending == "resigned":
        second.do(table, "resign")
        assert nothing_shows()
        assert ok(designer.get(at(table, "replay"), **asked))["position"] == 1
        return
    for player in (second, first, second, first, second):
        player.move(table)
    replay = ok(designer.get(at(table, "replay"), **asked))
    assert (replay["position"], replay["table"]["seat"]) == (2, 0)
    assert ok(designer.get(at(table, "frames/2"), params={"seat": 0}))["view"]["your_bid"] == 3


def test_a_live_games_note_shows_unless_the_designer_is_the_opponent(server):
    game, player = Shared(server.guest()), server.guest()
    against_designer, alone = game.start(player, game.designer), game.open(player, ["me", "me"])
    ok(pin(player, against_designer, "my plan"))
    [note] = ok(pin(player, alone, "what now?"))["pins"]
    assert game.notes() == ["what now?"]
    assert ok(game.designer.get(at(alone, "replay"), params={"note": note["id"]}))["position"] == 0
    player.move(alone, "move a1 a2")
    pieces = ok(game.designer.get(at(alone, "frames/1")))["scene"]["pieces"]
    assert {piece["at"] for piece in pieces} == {"a2", "a3"}
    player.do(against_designer, "resign")
    assert game.notes() == ["what now?", "my plan"]


def test_notes_move_with_a_guest_and_leave_with_the_account(site):
    name = f"Tester {site.guest().id}"
    game, account, guest = (
        Shared(site.guest()),
        site.guest(name=name, password=PASSWORD),
        site.guest(),
    )
    table = game.start(guest, site.guest())
    ok(pin(guest, table, "pinned"))
    guest.do(table, "resign")
    ok(rate(guest, table, fun=4, note="closing"))
    ok(guest.post("/api/session", json={"name": name, "password": PASSWORD}))
    assert {note["author"] for note in game.results()[1]["notes"]} == {name}
    export = ok(account.get("/api/account/export"))
    assert {note["text"] for note in export["playtest_notes"]} == {"pinned", "closing"}
    assert export["playtest_ratings"][0]["fun"] == 4

    ok(account.post("/api/account/deletion", json={"password": PASSWORD}))
    found = game.results()[1]
    assert (found["notes"], found["totals"][0]["fun"], found["totals"][0]["games"]) == ([], None, 1)
    assert name not in json.dumps(found)
    ok(game.designer.delete(f"/api/workshop/variants/{game.id}"))
    assert "playtest" not in site.client().table(table)["extra"]


def test_a_game_keeps_its_company_when_its_players_are_deleted(site):
    game, first, second = Shared(site.guest()), site.guest(), site.guest()
    fight_out(game.open(first, ["me", "me"]), first)
    fight_out(game.start(first, second), first, second)
    for player in (first, second):
        ok(player.post("/api/account/deletion"))
    totals = by_company(game.results()[1])
    assert {kind: each["games"] for kind, each in totals.items()} == {"people": 1, "screen": 1}


def test_the_labs_figures_stand_beside_their_own_rules_whatever_the_title(server):
    game = Shared(server.guest())
    wishes = {"games": 10, "simulations": 1}
    run = ok(game.designer.post(f"/api/workshop/variants/{game.id}/runs", json=wishes))
    address = f"/api/workshop/runs/{run['id']}"
    until(lambda: ok(game.designer.get(address))["status"] in ("done", "failed"), "the lab")
    report = ok(game.designer.get(f"{address}/report.json"))
    fight_out(game.open(game.designer, ["me", "me"]), game.designer)
    game.revise(title="Another duel", credit="By Me", introduction="Two knights meet.")
    assert ok(game.designer.get(address))["current"]
    assert by_company(game.results()[2])["lab"]["wins"] == report["wins"]
    game.revise(ending={"turns": 9})
    assert not ok(game.designer.get(address))["current"]
    results = game.results()
    lab = by_company(results[1])["lab"]
    assert (lab["wins"], lab["shares"]) == (report["wins"], report["shares"])
    assert sum(each["games"] for each in lab["endings"]) == report["games"]
    assert results[3]["totals"] == []
    assert ok(game.designer.get(game.address))["plays"] == 0


def test_a_shared_figurine_is_fielded_and_nobody_brings_their_own(server):
    goro = issen.load("chiikai").resolved()["figurines"]["goro-goro"]
    game = Shared(server.guest(), "chiikai", {"figurines": {"pebble": goro | {"name": "Pebble"}}})
    assert ok(server.client().get(game.address))["showcase"]
    table, friend = game.open(server.guest(), listed=True), server.guest()
    [listed] = (each for each in ok(friend.get("/api/lobby"))["open"] if each["id"] == table["id"])
    assert (listed["playtest"], listed["variant"]) == (True, "Duel")
    assert "designer's own" in refusal(
        friend.ask(table, "join", loadout={"team": ["pata-pata"]}), 422
    )
    friend.join(table)
    sides = ok(friend.get(f"/api/tables/{table['id']}/options"))["options"]["sides"]
    assert sides[0]["team"] == ["pebble"] and sides[1]["team"] != ["pata-pata"]


def test_tidied_text_has_no_controls_and_is_tidy_already():
    dice = random.Random(1)
    letters = [*map(chr, range(0xA2)), *"\u2028\u202e\u2066\u200d何😀", *" \n\r" * 20]
    for _ in range(500):
        note = bodies.Opinion(note="".join(dice.choices(letters, k=dice.randrange(40)))).note
        assert note.replace("\n", "").replace("\u200d", "").isprintable()
        assert bodies.Opinion(note=note).note == note
