"""Ratings, Mina and what stops both from being farmed."""

from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import update

from issen.server.club import ledger, ratings, rewards, schema, settlement
from issen.server.tables.model.facts import Outcome, Progress, Sitter
from issen.server.tables.storage import rows
from tests.club.harness import PASSWORD, RACE, at_once, duel, earned, mina, race, refusal
from tests.server.harness import ok

RATED = {"rated": True, "clock": 90}
PLAYED_OUT = Progress(choices=[20, 20], out=[], assisted=False)


def profile(client, **query):
    return ok(client.get(f"/api/profiles/{client.id}", params=query))


def test_a_rated_game_moves_ratings_and_pays_both(club):
    winner, loser = club.account(), club.account()
    won, lost = duel(winner, loser, **RATED)
    assert won["points_after"] > won["points_before"] == 1000 > lost["points_after"]
    assert (mina(winner), mina(loser)) == (160, 125)
    (standing,), (past,) = profile(winner)["standings"], profile(winner)["history"]
    assert (standing["rank"], standing["wins"]) == ("Soldier", 1)
    assert past["opponents"][0]["name"] == loser.name
    assert winner.get(f"/api/tables/{past['table']}/frames/3").status_code == 200
    (board,) = ok(winner.get("/api/leaderboards/breakthrough"))["boards"]
    order = [leader["player"]["id"] for leader in board["leaders"]]
    assert order.index(winner.id) < order.index(loser.id)


def test_a_result_settles_once_when_three_endings_race(club):
    first, second = club.account(), club.account()
    table = race(second.join(first.open(**RATED)), first, second, RACE[:-1])
    answers = at_once(
        [
            partial(first.ask, table, "moves", move=RACE[-1], version=table["version"]),
            partial(first.ask, table, "resign"),
            partial(second.ask, table, "resign"),
        ]
    )
    assert [answer.status_code for answer in answers].count(200) == 1
    facts = club.write(rows.facts, table["id"])
    club.write(settlement.settle, facts, PLAYED_OUT, club.services.games)
    assert sorted([mina(first), mina(second)]) == [125, 160]
    (standing,) = profile(first)["standings"]
    assert standing["wins"] + standing["losses"] == 1


def test_a_result_and_its_rewards_are_stored_together_or_not_at_all(club, monkeypatch):
    first, second = club.account(), club.account()
    table = race(second.join(first.open(**RATED)), first, second, RACE[:-1])
    pay = ledger.pay

    def pay_only_the_winner(connection, source, target, *rest):
        if target == ledger.player(second.id):
            raise OSError("the disk is full")
        pay(connection, source, target, *rest)

    with monkeypatch.context() as patched:
        patched.setattr(ledger, "pay", pay_only_the_winner)
        # The server hangs up after such a failure, so it goes by a connection of its own.
        lost = club.server.client(first).ask(
            table, "moves", move=RACE[-1], version=table["version"]
        )
    assert lost.status_code >= 500
    assert first.table(table)["status"] == "playing"
    assert (mina(first), profile(first)["standings"]) == (100, [])
    first.move(table, RACE[-1])
    assert mina(first) == 160


def test_a_quick_forfeit_costs_rating_and_pays_nothing(club):
    quitter, other = club.account(), club.account()
    table = race(other.join(quitter.open(**RATED)), quitter, other, RACE[:8])
    lost, won = earned(quitter.do(table, "resign"))
    assert lost["points_after"] < 1000 and "this early" in won["note"]
    assert mina(quitter) == mina(other) == 100


def test_guests_cannot_feed_an_account(club):
    account, guest = club.account(), club.server.guest()
    won, _ = duel(account, guest)
    assert mina(account) == 100 and "guest" in won["note"]
    assert guest.ask(account.open(**RATED), "join").status_code == 403
    stake = {"game": "breakthrough", "kind": "mina", "mina": 50}
    assert guest.post("/api/wagers", json=stake).status_code == 403
    wager = ok(account.post("/api/wagers", json=stake))
    assert guest.post(f"/api/wagers/{wager['id']}/answer", json={"revision": 1}).status_code == 403


def test_one_opponent_pays_less_and_then_nothing_until_tomorrow(club):
    farmer, field = club.account(), club.account()
    assert [duel(farmer, field)[0]["mina"] for _ in range(7)] == [30, 30, 30, 15, 15, 15, 0]
    assert duel(farmer, club.account())[0]["mina"] == 30
    results = schema.results
    yesterday = update(results).where(results.c.player_id == farmer.id)
    club.write(lambda connection: connection.execute(yesterday.values(at=results.c.at - 86_401)))
    assert duel(farmer, field)[0]["mina"] == 30


def test_bots_pay_little_and_only_so_much_a_day(club):
    player = club.account()
    won = race(player.open(seats=["me", "me"]), player, player)
    assert mina(player) == 100 and "one screen" in earned(won)[0]["note"]
    facts = club.write(rows.facts, won["id"])

    def beat(connection, bot, number, progress=PLAYED_OUT, **changes):
        seats = [facts.seats[0], Sitter("bot", bot=bot)]
        table = replace(facts, id=f"{player.id}-{number}", seats=seats, **changes)
        before = ledger.balance(connection, ledger.player(player.id))
        settlement.settle(connection, table, progress, club.services.games)
        return ledger.balance(connection, ledger.player(player.id)) - before

    assert club.write(beat, "random", "a") == 0
    assert club.write(beat, "hard", "b", replace(PLAYED_OUT, assisted=True)) == 0
    assert club.write(partial(beat, standard=False), "hard", "c") == 0
    assert club.write(partial(beat, practice=True), "hard", "d") == 0
    assert club.write(partial(beat, outcome=Outcome(1, "lost")), "hard", "e") == 0
    assert club.write(beat, "easy", "f") == 5
    assert [club.write(beat, "hard", number) for number in range(5)] == [15, 15, 15, 10, 0]
    assert mina(player) == 100 + rewards.PURSES["casual"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seats": ["me", "easy"]}, "no bots"),
        ({"seats": ["me", "me"]}, "two seats"),
        ({"clock": None}, "shot clock"),
        ({"practice": True}, "lends nothing"),
        ({"game": "chiikai", "options": {"mat_health": 9}}, "standard options"),
    ],
)
def test_a_rated_table_is_standard(club, fields, cause):
    request = {"game": "breakthrough", "seats": ["me", "open"], **RATED, **fields}
    status, detail = refusal(club.account().post("/api/tables", json=request))
    assert status == 422 and cause in detail


def test_history_comes_in_pages(club):
    player, other = club.account(), club.account()
    ids = [player.do(other.join(player.open()), "resign")["id"] for _ in range(22)]
    first = profile(player)
    second = profile(player, before=first["older"])
    assert [past["table"] for past in first["history"] + second["history"]] == ids[::-1]
    assert second["older"] is None


def test_a_private_variant_is_in_nobody_elses_view_of_a_profile(club):
    designer, friend, stranger = club.account(), club.account(), club.account()
    draft = {"game": "chiikai", "options": {"potion_heals": 7}}
    standard, listed, private = (
        designer.do(friend.join(designer.open(**fields)), "resign")["id"]
        for fields in ({}, draft | {"listed": True}, draft | {"listed": False})
    )
    seen = ok(stranger.get(f"/api/profiles/{designer.id}"))["history"]
    assert [past["table"] for past in seen] == [listed, standard]
    assert [past["table"] for past in profile(designer)["history"]] == [private, listed, standard]


def test_whoever_leaves_has_lost_even_if_the_others_draw(server):
    red, green, blue = (server.guest(name=name, password=PASSWORD) for name in ("Ra", "Gi", "Bu"))
    table = red.open("stroll", ["me", "open", "open"], **RATED)
    green.join(table), blue.join(table)
    for player in [red, green, blue] * 4:
        player.move(table, "end")
    blue.do(table, "resign")
    red.do(table, "draw", action="offer")
    seats = earned(green.do(table, "draw", action="accept", offer=1))
    assert [seat["outcome"] for seat in seats] == ["draw", "draw", "loss"]
    assert seats[0]["points_after"] == seats[1]["points_after"] > seats[2]["points_after"]


def agree_a_draw(table, first, second):
    offer = first.do(table, "draw", action="offer")["draw"]["offer"]
    return second.do(table, "draw", action="accept", offer=offer)


@pytest.mark.parametrize(
    ("moves", "ending"), [(0, "draw"), (8, "draw"), (0, "resign"), (3, "resign")]
)
def test_a_game_that_has_hardly_begun_is_unrated(club, moves, ending):
    first, second = club.account(), club.account()
    table = race(second.join(first.open(**RATED)), first, second, RACE[:moves])
    over = agree_a_draw(table, first, second) if ending == "draw" else first.do(table, "resign")
    assert all(seat["points_after"] is None and "unrated" in seat["note"] for seat in earned(over))
    assert profile(first)["standings"] == profile(second)["standings"] == []


@pytest.mark.parametrize(
    "rounds",
    [[("draw", "draw")], [("win", "loss")], [("win", "loss"), ("loss", "win"), ("draw", "draw")]],
)
def test_no_run_of_results_against_one_opponent_makes_a_sergeant(club, rounds):
    pair = club.account(), club.account()
    facts = club.write(rows.facts, race(pair[1].join(pair[0].open(**RATED)), *pair)["id"])

    def repeat(connection):
        for number, verdicts in enumerate(rounds * (30 // len(rounds))):
            winner = verdicts.index("win") if "win" in verdicts else None
            again = replace(facts, id=f"{facts.id}-{number}", outcome=Outcome(winner, ""))
            settlement.settle(connection, again, PLAYED_OUT, club.services.games)

    club.write(repeat)
    for player in pair:
        (standing,) = profile(player)["standings"]
        assert standing["points"] <= ratings.START + ratings.MOST_FROM_ONE_OPPONENT
        assert standing["wins"] + standing["draws"] + standing["losses"] == 31


def test_a_capped_win_says_so_and_another_opponent_still_counts(club):
    farmer, field = club.account(), club.account()
    *_, capped = [duel(farmer, field, **RATED)[0] for _ in range(3)]
    assert capped["points_before"] == capped["points_after"] == 1150
    assert "one opponent" in capped["note"]
    assert duel(farmer, club.account(), **RATED)[0]["points_after"] > 1200


def test_an_old_game_shows_the_rating_of_its_day(club):
    player, other = club.account(), club.account()
    before, rated, after = (
        race(other.join(player.open(**fields)), player, other) for fields in ({}, RATED, {})
    )
    gave = earned(rated)[0]["points_after"]
    assert duel(player, club.account(), **RATED)[0]["points_after"] > gave
    shown = [player.table(old)["seats"][0]["extra"].get("rating") for old in (before, rated, after)]
    assert shown == [None, gave, gave]
