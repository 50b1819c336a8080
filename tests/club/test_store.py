from functools import partial

import pytest
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from issen.server.club import schema
from tests.club.harness import (
    ITEMS,
    at_once,
    buy,
    copies,
    figurines,
    member,
    mina,
    owned,
    refusal,
    team,
)
from tests.server.harness import ok


def test_a_newcomer_is_welcomed_once_with_a_starter(club):
    guest = club.server.guest()
    assert at_once([partial(mina, guest)] * 5) == [100] * 5
    (starter,) = copies(guest)
    assert starter["kind"] == "figurine" and starter["starter"] and not starter["stakeable"]


def test_a_double_click_buys_once(club):
    buyer = club.account(mina=400)
    answers = at_once([partial(buy, buyer, "club/tin")] * 3)
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409]
    assert mina(buyer) == 380 and member(buyer)["wearing"]["pieces"] == "tin"


def test_purchases_at_once_cannot_overdraw(club):
    buyer = club.account(mina=100)
    items = ["club/tin", "club/tatami", "club/sea-chart", "club/old-salt"]
    answers = at_once(partial(buy, buyer, item) for item in items)
    (bought,) = [item for item, answer in zip(items, answers, strict=True) if answer.is_success]
    assert mina(buyer) == 200 - ITEMS[bought].price


def test_the_database_itself_refuses_a_debt(club):
    club.account()
    with pytest.raises(IntegrityError):
        club.write(lambda connection: connection.execute(update(schema.wallets).values(mina=-1)))


def test_there_are_two_of_an_emerald(club):
    emerald = figurines("emerald")[0]
    buyers = [club.account(mina=5000) for _ in range(3)]
    assert [buy(buyer, emerald).status_code for buyer in buyers] == [200, 200, 409]
    assert mina(buyers[2]) == 5100
    shelf = {item["key"]: item for item in ok(buyers[0].get("/api/store"))["items"]}
    assert (shelf[emerald]["left"], shelf[emerald]["owned"]) == (0, True)


def test_only_what_is_owned_can_be_worn_and_a_title_shows_at_the_table(club):
    player = club.account()
    table = player.open()

    def wear(slot, item):
        return player.put("/api/club/wearing", json={"slot": slot, "item": item})

    assert wear("title", "club/toy-soldier").status_code == 409
    ok(buy(player, "club/toy-soldier"))
    assert wear("board", "club/toy-soldier").status_code == 409
    assert club.server.client().table(table)["seats"][0]["extra"] == {"title": "Toy Soldier"}
    ok(wear("title", None))
    assert player.table(table)["seats"][0]["extra"] == {}
    assert buy(player, "club/crown").status_code == 404


def teams(client, table):
    sides = ok(client.get(f"/api/tables/{table['id']}/options"))["options"]["sides"]
    return [side["team"] for side in sides]


def test_each_seat_brings_from_its_own_collection(club):
    gold = figurines("gold")[0]
    owner, newcomer = club.account(items=[gold]), club.account()
    table = owner.open("chiikai", loadout=team(gold))
    assert "do not own" in refusal(newcomer.ask(table, "join", loadout=team(gold)))[1]
    newcomer.join(table)
    assert teams(owner, table) == [team(gold)["team"], team(*owned(newcomer))["team"]]
    assert ok(owner.get("/api/club/loadouts/chiikai"))["loadout"]["team"] == team(gold)["team"]


def test_cards_and_mats_must_be_owned_too(club):
    player = club.account(mina=500)
    wanted = team(*owned(player))
    everything = [item.id for item in ITEMS.values()]
    full = club.services.games.types["chiikai"].collectibles.suggest(everything)
    wanted |= {"cards": full["cards"][:1], "mat": wanted["team"][0]}
    keep = partial(player.put, "/api/club/loadouts/chiikai", json={"loadout": wanted})
    for item in club.services.games.types["chiikai"].collectibles.needs(wanted)[1:]:
        assert ITEMS[f"chiikai/{item}"].name in refusal(keep())[1]
        ok(buy(player, f"chiikai/{item}"))
    assert ok(keep())["loadout"] == wanted and len(owned(player)) == 3


def test_a_practice_table_lends_anything(club):
    rare = team(figurines("amethyst")[0])
    host, visitor = club.server.guest(), club.server.guest()
    table = visitor.join(host.open("chiikai", loadout=rare, practice=True), loadout=rare)
    assert teams(host, table) == [rare["team"]] * 2
    assert len(owned(host)) == 1


def test_sides_given_as_options_are_left_alone(club):
    sides = [team(figurines("gold")[0]), team(figurines("iron")[0])]
    host, _, table = club.server.pair("chiikai", options={"sides": sides})
    assert teams(host, table) == [side["team"] for side in sides]


def test_a_rated_table_refuses_a_team_of_another_size(club):
    two = figurines("bronze")[:1] + figurines("iron")[:1]
    table = club.account().open("chiikai", rated=True, clock=90)
    joining = club.account(items=two).ask(table, "join", loadout=team(*two))
    assert "equal sides" in refusal(joining)[1]


def test_everyone_brings_their_own_to_a_table_whose_host_has_no_seat(club):
    two = figurines("bronze")[:1] + figurines("iron")[:1]
    table = club.account().open("chiikai", ["open", "open"], rated=True, clock=90)
    newcomer = club.account()
    assert teams(newcomer, newcomer.join(table))[0] == team(*owned(newcomer))["team"]
    joining = club.account(items=two).ask(table, "join", loadout=team(*two))
    assert "equal sides" in refusal(joining)[1]


def test_the_store_has_nothing_of_a_game_that_the_host_left_out(serve, sqlite_url):
    guest = serve(sqlite_url, games=("breakthrough",)).guest()
    assert {item["game"] for item in ok(guest.get("/api/store"))["items"]} == {"club"}
    assert buy(guest, figurines("bronze")[0]).status_code == 404
    assert mina(guest) == 100 and ok(guest.get("/api/account/export"))["items"] == []
