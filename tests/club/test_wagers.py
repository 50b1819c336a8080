import random
import time
from functools import partial

import pytest
from sqlalchemy import update

from issen.server.club import schema, wagers
from tests.club.harness import (
    PASSWORD,
    at_once,
    buy,
    by_seat,
    copies,
    figurines,
    mina,
    owned,
    race,
    refusal,
    team,
)
from tests.server.harness import ok

FORTY = {"game": "breakthrough", "kind": "mina", "mina": 40}


def offer(host, **terms):
    return ok(host.post("/api/wagers", json=FORTY | terms))


def step(client, wager, name, **body):
    body = {"revision": wager["revision"], **body}
    return client.post(f"/api/wagers/{wager['id']}/{name}", json=body)


def agree(host, rival, **terms):
    """The table of an agreed wager."""
    answered = ok(step(rival, offer(host, **terms), "answer"))
    return {"id": ok(step(host, answered, "accept"))["table"]}


def copy_of(client, key):
    return next(copy["copy"] for copy in copies(client) if copy["key"] == key)


def test_mina_is_held_in_escrow_and_paid_to_the_winner(club):
    host, rival = club.account(), club.account()
    table = agree(host, rival)
    assert mina(host) == mina(rival) == 60
    winner, loser = by_seat(table, host, rival)
    assert winner.ask(table, "hint").status_code == 403
    race(table, winner, loser)
    assert (mina(winner), mina(loser)) == (60 + 80 + 30, 60 + 10)


def test_a_draw_returns_the_stakes(club):
    host, rival = club.account(), club.account()
    table = agree(host, rival)
    draw = f"/api/tables/{table['id']}/draw"
    offered = ok(host.post(draw, json={"action": "offer"}))["draw"]["offer"]
    ok(rival.post(draw, json={"action": "accept", "offer": offered}))
    assert mina(host) == mina(rival) == 100


def test_an_aborted_game_returns_the_stakes(club):
    host, rival = club.account(), club.account()
    table = agree(host, rival)
    club.server.run(club.services.open_tables.change(table["id"], lambda _, draft: draft.abort("")))
    assert mina(host) == mina(rival) == 100


def test_a_figurine_changes_hands_and_each_saw_the_others_team(club):
    gold, iron = figurines("gold")[0], figurines("iron")[0]
    host, rival = club.account(items=[gold]), club.account(items=[iron])
    stake = {"game": "chiikai", "kind": "item", "mina": 0, "staked": copy_of(host, gold)}
    wager = ok(rival.get(f"/api/wagers/{offer(host, **stake, loadout=team(gold))['id']}"))
    assert wager["host"]["stake"]["name"] in wager["host"]["loadout"][0]
    starter = copies(rival)[0]["copy"]
    assert "cannot be staked" in refusal(step(rival, wager, "answer", staked=starter))[1]
    assert "does not hold" in refusal(step(rival, wager, "answer", staked=stake["staked"]))[1]
    wager = ok(step(rival, wager, "answer", staked=copy_of(rival, iron), loadout=team(iron)))
    assert wager["rival"]["stake"]["name"] in wager["rival"]["loadout"][0]

    table = {"id": ok(step(host, wager, "accept"))["table"]}
    assert gold not in owned(host)
    assert [copy["key"] for copy in ok(host.get("/api/club/collection"))["staked"]] == [gold]
    assert host.post("/api/wagers", json=stake).status_code == 409
    host.do(table, "resign")
    assert {gold, iron} <= set(owned(rival)) and len(owned(host)) == 1

    host.do(table, "rematch")
    rematch = host.table({"id": rival.do(table, "rematch")["rematch"]["table"]})
    assert rematch["extra"] == {}
    assert wager["host"]["stake"]["name"] not in str(rematch["seats"])


def test_guests_settle_a_dispute_which_shows_with_the_result(club):
    host, rival = club.server.guest(), club.server.guest()
    table = agree(host, rival, kind="dispute", mina=0, dispute="<b>Who pays?</b>")
    host.do(table, "resign")
    shown = club.server.client().table(table)["extra"]["wager"]
    assert (shown["dispute"], shown["status"]) == ("<b>Who pays?</b>", "settled")


def test_accepting_names_the_exact_answer(club):
    host, rival, stranger = club.account(), club.account(), club.account()
    posted = offer(host)
    read = ok(step(rival, posted, "answer"))
    assert step(stranger, posted, "answer").status_code == 409
    changed = ok(step(stranger, ok(step(rival, read, "decline")), "answer"))
    assert "has changed" in refusal(step(host, read, "accept"))[1]
    assert mina(host) == mina(stranger) == 100
    assert step(stranger, changed, "accept").status_code == 403
    assert step(rival, changed, "decline").status_code == 403
    assert ok(step(host, changed, "accept"))["rival"]["id"] == stranger.id


def test_of_accepting_twice_and_backing_out_at_once_one_counts(club):
    host, rival = club.account(), club.account()
    wager = ok(step(rival, offer(host), "answer"))
    steps = [(host, "accept"), (host, "accept"), (rival, "decline")]
    answers = at_once(partial(step, client, wager, name) for client, name in steps)
    (done,) = [answer.json() for answer in answers if answer.is_success]
    assert mina(host) == mina(rival) == (60 if done["table"] else 100)
    assert len(ok(host.get("/api/club/games"))["tables"]) == bool(done["table"])


def test_a_stake_that_was_spent_meanwhile_starts_no_game(club):
    host, rival = club.account(), club.account()
    wager = ok(step(rival, offer(host, mina=80), "answer"))
    ok(buy(rival, "club/toy-soldier"))
    assert refusal(step(host, wager, "accept")) == (409, f"{rival.name} does not have 80 Mina.")
    assert mina(host) == 100 and ok(host.get("/api/club/games"))["tables"] == []


def test_an_old_answer_lapses(club):
    host, rival = club.account(), club.account()
    wager = ok(step(rival, offer(host), "answer"))
    aged = update(schema.wagers).where(schema.wagers.c.id == wager["id"])
    long_ago = time.time() - wagers.ANSWER_SECONDS - 1
    assert wager["id"] in rival.get("/api/club/games").text
    club.write(lambda connection: connection.execute(aged.values(changed=long_ago)))
    assert step(host, wager, "accept").status_code == 409
    assert ok(host.get(f"/api/wagers/{wager['id']}"))["rival"] is None
    assert wager["id"] in host.get("/api/club/games").text
    assert wager["id"] not in rival.get("/api/club/games").text
    ok(step(club.account(), wager, "answer"))


def test_deleting_an_account_is_no_way_out_of_a_stake(club):
    host, rival = club.account(), club.account()
    table = agree(host, rival)
    ok(host.post("/api/account/deletion", json={"password": PASSWORD}))
    assert mina(rival) == 140
    assert rival.table(table)["extra"]["wager"]["host"]["name"] == "A former player"


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"mina": 0}, "needs an amount"),
        ({"mina": 101}, "does not have 101"),
        ({"kind": "dispute", "mina": 0, "dispute": "  "}, "needs its words"),
        ({"kind": "item", "mina": 0}, "one from each side"),
        ({"loadout": {"team": []}}, "bring nothing"),
    ],
)
def test_a_bad_offer_is_explained_and_leaves_nothing(club, terms, cause):
    host = club.account()
    assert cause in refusal(host.post("/api/wagers", json=FORTY | terms))[1]
    assert ok(host.get("/api/club/games"))["wagers"] == []


def test_offers_are_limited_and_nobody_answers_their_own(club):
    host = club.account()
    first, *_ = [offer(host) for _ in range(wagers.MOST_OPEN)]
    assert host.post("/api/wagers", json=FORTY).status_code == 409
    assert step(host, first, "answer").status_code == 403
    assert ok(host.delete(f"/api/wagers/{first['id']}"))["status"] == "withdrawn"
    assert offer(host)["id"] in {wager["id"] for wager in ok(host.get("/api/lobby"))["wagers"]}


def test_no_order_of_events_makes_or_loses_a_stake(club):
    dice, gold = random.Random(5), figurines("gold")[0]
    players = [club.account(items=[gold]) for _ in range(3)]
    stakes, posted, tables = [copy_of(player, gold) for player in players], [], set()
    for _ in range(150):
        player = dice.choice(players)
        mine = {"staked": dice.choice(stakes)}
        if not posted or dice.random() < 0.25:
            item = {"game": "chiikai", "kind": "item", "mina": 0, **mine}
            answer = player.post("/api/wagers", json=dice.choice([item, item, FORTY]))
            posted += [answer.json()["id"]] if answer.is_success else []
            continue
        wager = ok(player.get(f"/api/wagers/{dice.choice(posted[-4:])}"))
        if wager["table"]:
            tables.add(wager["table"])
            answer = player.ask({"id": wager["table"]}, "resign")
        elif wager["status"] == "open":
            answer = step(player, wager, "answer", **(mine if wager["kind"] == "item" else {}))
        else:
            answer = step(player, wager, dice.choice(["accept", "accept", "decline"]))
        assert answer.status_code < 500
    for table in tables:
        for player in players:
            player.ask({"id": table}, "resign")
    assert len(tables) >= 3
    for player in players:
        for table in ok(player.get("/api/club/games"))["tables"]:
            player.do(table, "resign")
    assert sum(map(mina, players)) == 300
    assert sum(owned(player).count(gold) for player in players) == 3


def listed(client):
    return {wager["id"] for wager in ok(client.get("/api/lobby"))["wagers"]}


def test_an_offer_goes_with_its_figurine(club):
    gold = figurines("gold")[0]
    host, rival, late = (club.account(items=[gold]) for _ in range(3))
    stake = {"game": "chiikai", "kind": "item", "mina": 0, "staked": copy_of(host, gold)}
    played, spare = offer(host, **stake), offer(host, **stake)
    fielded = offer(host, game="chiikai", loadout=team(gold))
    assert {spare["id"], fielded["id"]} <= listed(late)
    answered = ok(step(rival, played, "answer", staked=copy_of(rival, gold)))
    table = {"id": ok(step(host, answered, "accept"))["table"]}

    assert not {spare["id"], fielded["id"]} & listed(late)
    assert "does not hold" in refusal(step(late, spare, "answer", staked=copy_of(late, gold)))[1]
    host.do(table, "resign")
    assert ok(host.get("/api/club/games"))["wagers"] == []
    assert ok(late.get(f"/api/wagers/{spare['id']}"))["status"] == "withdrawn"


def test_an_offer_is_not_listed_while_its_mina_is_short(club):
    host = club.account()
    wager = offer(host, mina=80)
    ok(buy(host, "club/toy-soldier"))
    assert wager["id"] not in listed(host)
    assert "does not have 80" in ok(host.get("/api/club/games"))["wagers"][0]["shortfall"]


@pytest.mark.parametrize("staked", [False, True])
def test_the_record_of_a_rated_or_staked_game_is_withheld_until_the_end(club, staked):
    host, rival = club.account(), club.account()
    table = agree(host, rival) if staked else rival.join(host.open(rated=True, clock=90))
    record = f"/api/tables/{table['id']}/record"
    for asker in (host, club.server.client()):
        assert asker.get(record).status_code == 403 and not asker.table(table)["can"]["record"]
    assert host.do(table, "resign")["can"]["record"]
    assert ok(rival.get(record))["ending"]["by"] == "resignation"
