import json
import secrets

import pytest
from sqlalchemy import select

from issen.core.errors import IssenError
from issen.server.club import accounts, names
from issen.server.schema import metadata
from tests.club.harness import (
    PASSWORD,
    at_once,
    buy,
    duel,
    figurines,
    member,
    mina,
    owned,
    refusal,
)
from tests.server.harness import ok


def sign_up(client, name, password=PASSWORD):
    return client.post("/api/players", json={"name": name, "password": password})


def sign_in(club, name, password=PASSWORD):
    return club.server.client().post("/api/session", json={"name": name, "password": password})


def everything_stored(club):
    def dump(connection):
        return str([connection.execute(select(table)).all() for table in metadata.sorted_tables])

    return club.write(dump)


def test_a_guest_becomes_an_account_and_loses_nothing(club):
    guest = club.server.guest()
    duel(guest, club.server.guest())
    ok(buy(guest, "club/toy-soldier"))
    table = guest.open()
    before = mina(guest), owned(guest)

    assert ok(sign_up(guest, "Tomoe"))["id"] == guest.id

    browser = club.server.client()
    ok(browser.post("/api/session", json={"name": " TOMOE ", "password": PASSWORD}))
    assert (mina(browser), owned(browser)) == before
    assert member(browser)["title"] == "Toy Soldier"
    assert browser.table(table)["seats"][0]["label"] == "Tomoe"
    assert browser.table(table)["mine"] == [0]
    assert len(ok(browser.get(f"/api/profiles/{guest.id}"))["history"]) == 1


def test_one_of_several_gets_a_name_however_it_is_spelled(club):
    spellings = ["Benkei", "benkei", "ＢＥＮＫＥＩ", " Benkei "]
    asks = [lambda name=name: sign_up(club.server.client(), name) for name in spellings]
    assert sorted(answer.status_code for answer in at_once(asks)) == [200, 409, 409, 409]


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("  ", PASSWORD, "1 to 30"),
        ("x" * 31, PASSWORD, "1 to 30"),
        ("Ben\u202ekei", PASSWORD, "invisible"),
        ("Guest 1234", PASSWORD, "guest or a bot"),
        ("Hard Bot", PASSWORD, "guest or a bot"),
        ("Shizuka", "short", "8 to 200"),
    ],
)
def test_a_bad_name_or_password_is_explained(club, name, password, cause):
    status, detail = refusal(sign_up(club.server.client(), name, password))
    assert status == 422 and cause in detail


def test_neither_password_nor_token_is_stored(club):
    password = secrets.token_hex(8)
    welcome = ok(sign_up(club.server.client(), "Kagetora", password))
    assert club.write(accounts.with_id, welcome["id"]).password_hash.startswith("$argon2id$")
    stored = everything_stored(club)
    assert "Kagetora" in stored
    assert password not in stored and welcome["token"] not in stored


def test_signing_out_ends_only_that_session(club):
    account, browser = club.account(), club.server.client()
    token = ok(browser.post("/api/session", json={"name": account.name, "password": PASSWORD}))
    ok(browser.delete("/api/session"))
    assert member(browser) is None
    stolen = {"Authorization": f"Bearer {token['token']}"}
    assert browser.get("/api/club", headers=stolen).status_code == 401
    assert member(account)["name"] == account.name


def test_a_new_password_needs_the_old_one_and_ends_other_sessions(club):
    account = club.account()

    def change(old):
        return account.put("/api/account/password", json={"old": old, "new": "battery staple"})

    assert change("a guess").status_code == 403
    assert ok(change(PASSWORD))["token"] != account.token
    assert account.get("/api/club").status_code == 401
    assert sign_in(club, account.name).status_code == 403
    assert ok(sign_in(club, account.name, "battery staple"))["id"] == account.id


def test_guessing_is_limited_and_the_room_is_not(club):
    target, neighbour = club.account(), club.account()
    guesses = at_once([lambda: sign_in(club, target.name, "a guess").status_code] * 12)
    assert sorted(guesses) == [403] * 10 + [429] * 2
    assert all(sign_in(club, neighbour.name).status_code == 200 for _ in range(11))


def test_the_export_has_the_players_data_and_no_secret(club):
    account, rival = club.account(), club.account()
    duel(account, rival, rated=True, clock=90)
    table = rival.join(account.open())
    account.do(table, "chat", text="mine")
    rival.do(table, "chat", text="theirs")
    account.do(account.open(seats=["open", "open"]), "resign")
    draft = {"game": "chiikai", "name": "House rules", "options": {"mat_health": 1}}
    saved = ok(account.post("/api/workshop/variants", json=draft))
    draft |= {"options": {"mat_health": 2}, "revision": saved["revision"]}
    ok(account.put(f"/api/workshop/variants/{saved['id']}", json=draft))
    data = ok(account.get("/api/account/export"))
    assert [variant["name"] for variant in data["variants"]] == ["House rules"]
    versions = [ok(account.get(each["link"])) for each in data["variants"][0]["versions"]]
    assert [each["options"]["mat_health"] for each in versions] == [2, 1]
    assert (data["player"]["name"], data["mina"]) == (account.name, 160)
    assert [line["text"] for line in data["chat"]] == ["mine"]
    assert [line["reason"] for line in data["ledger"]] == ["welcome", "starter", "reward"]
    assert len(data["tables"]) == 3 and data["ratings"][0]["wins"] == 1
    assert "argon2" not in json.dumps(data)


def test_deleting_forgets_the_player_and_restocks_the_store(club):
    rare = figurines("amethyst")[-1]
    leaver, rival = club.account(items=[rare]), club.account(mina=5000)
    duel(leaver, rival, rated=True, clock=90)
    table = rival.join(leaver.open())
    leaver.do(table, "chat", text="my address is")
    ok(leaver.post("/api/wagers", json={"game": "chiikai", "kind": "dispute", "dispute": "my cat"}))

    assert leaver.post("/api/account/deletion", json={"password": "a guess"}).status_code == 403
    assert leaver.post("/api/account/deletion").status_code == 403
    assert buy(rival, rare).status_code == 409
    ok(leaver.post("/api/account/deletion", json={"password": PASSWORD}))

    stored = everything_stored(club)
    assert not any(text in stored for text in (leaver.name, "my address is", "my cat"))
    assert rival.table(table)["result"]["winner"] == 1
    assert leaver.name not in rival.get(f"/api/tables/{table['id']}/record").text
    history = ok(rival.get(f"/api/profiles/{rival.id}"))["history"]
    assert history[-1]["opponents"] == [{"name": "A former player"}]
    ok(buy(rival, rare))
    ok(rival.post("/api/account/deletion", json={"password": PASSWORD}))


def test_nobody_has_a_rematch_with_a_deleted_player(club):
    leaver, rival, table = club.server.pair()
    leaver.do(table, "resign")
    leaver.do(table, "rematch")
    ok(leaver.post("/api/account/deletion"))
    assert rival.ask(table, "rematch").status_code == 403


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "അവന്\u200d",
        "葛\U000e0100城",
        "\U0001f3f4\u200d\u2620\ufe0f",
        "\u2764\ufe0f\u200d\U0001f525",
    ],
)
def test_a_name_keeps_the_joiners_that_its_script_needs(club, name):
    assert ok(sign_up(club.server.client(), name))["name"] == name
    unjoined = name.replace("\u200c", "").replace("\u200d", "")
    assert sign_up(club.server.client(), unjoined).status_code == 409
    assert ok(sign_in(club, unjoined))["name"] == name


@pytest.mark.parametrize(
    "name",
    [
        *"\u3164\uffa0\u115f\u2800\u200d\ufe0f\u034f\u0301",
        "Ben\u3164kei",
        "Ben\u200dkei",
        "Benkei\ufe0f",
        "رضا\u200c\u200c",
        "\u0301\u200d \u0301",
    ],
)
def test_a_name_that_shows_as_blank_or_hides_a_character_is_refused(name):
    with pytest.raises(IssenError, match=r"invisible|needs a letter"):
        names.checked(name)


def test_signing_in_brings_a_guests_games_and_variants_but_no_mina(club):
    account, guest, rival = club.account(), club.server.guest(), club.server.guest()
    duel(guest, rival)
    playing, waiting = rival.join(guest.open()), guest.open()
    guest.do(playing, "chat", text="back in a moment")
    variant = ok(guest.post("/api/workshop/variants", json={"game": "chiikai", "name": "Mine"}))

    assert guest.post("/api/session", json={"name": account.name, "password": "?"}).is_error
    assert guest.table(playing)["mine"] == [0]
    with rival.watch(playing) as socket:
        ok(guest.post("/api/session", json={"name": account.name, "password": PASSWORD}))
        socket.until(lambda table: table["seats"][0]["label"] == account.name)

    assert account.move(playing)["version"] == 1
    assert account.table(waiting)["host"]
    assert len(ok(account.get(f"/api/profiles/{account.id}"))["history"]) == 1
    assert variant["id"] in account.get("/api/workshop/variants").text
    assert ok(guest.get("/api/me/tables"))["tables"] == [] and mina(account) == 100


def test_signing_in_takes_nothing_from_another_account(club):
    first, second = club.account(), club.account()
    table = first.open()
    ok(first.post("/api/session", json={"name": second.name, "password": PASSWORD}))
    assert (first.table(table)["mine"], second.table(table)["mine"]) == ([0], [])
