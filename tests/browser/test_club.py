"""The club, as its members meet it."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from issen.server.club.audit import audit
from issen.server.club.queue import BOT_OFFER_SECONDS
from issen.server.club.rewards import FEWEST_TURNS
from issen.server.club.schema import tickets
from issen.server.database import Database
from tests.browser.harness import at_random, open_actions

PASSWORD = "correct horse"
AT_A_TABLE = re.compile(r"/tables/")


@pytest.fixture(scope="module")
def database(server):
    with closing(Database(server.database)) as opened:
        yield opened


@pytest.fixture(autouse=True)
def books_agree(database):
    yield
    with database.transaction() as connection:
        assert audit(connection) == []


def member(visit, name, **kind):
    visitor = visit(**kind)
    visitor.api("/api/players", {"name": name, "password": PASSWORD})
    return visitor


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def purse(visitor):
    return visitor.page.locator("#account .mina")


def buy(visitor, name):
    visitor.press(visitor.button(f"Buy {name}"))
    visitor.press(visitor.button("Buy"))
    expect(visitor.page.locator(".toast")).to_contain_text(f"{name} is yours")


def submit(visitor, card, action, fields):
    form = visitor.page.get_by_role("region", name=card)
    for label, text in fields.items():
        form.get_by_label(label, exact=True).fill(text)
    visitor.press(form.get_by_role("button", name=action))


def mover(*visitors):
    """Whoever is to move, once their screen has caught up. None when the game is over."""
    table = visitors[0].table()
    return None if table["result"] else visitors[0] if table["moves"] else visitors[1]


def test_two_browsers_queue_deploy_at_once_finish_a_rated_game_and_spend_the_reward(visit):
    both = [member(visit, "Anne"), member(visit, "Horatio", phone=True)]
    for visitor in both:
        visitor.go("/queue/navy")
        visitor.page.get_by_label("Shot clock").select_option(label="A day a turn")
        visitor.press(visitor.button("Find an opponent"))
    for visitor in both:
        expect(visitor.page).to_have_url(AT_A_TABLE)
        table = visitor.wait_for_turn()
        assert table["rated"] and table["actors"] == [0, 1]
    assert both[0].page.url == both[1].page.url

    choose = at_random()
    while both[0].table()["turn"] == 0:
        for visitor in both:
            visitor.do(choose(visitor.wait_for_turn()))
    while (table := (visitor := mover(*both)).wait_for_turn())["turn"] < FEWEST_TURNS:
        visitor.do(next(action for action in open_actions(table) if action["moves"] == ["pass"]))
    winner, loser = both
    loser.press(loser.button("Menu"))
    loser.press(loser.button("Resign"))
    loser.press(
        loser.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign")
    )

    expect(winner.page.locator(".club-panel")).to_contain_text(re.compile(r"\+60 Mina.*Soldier"))
    expect(purse(loser)).to_have_text("125 Mina")
    table_url = winner.page.url

    def looks(selector):
        return winner.page.locator(selector).first.evaluate("e => getComputedStyle(e).background")

    plain = looks(".cell"), looks(".piece")
    winner.press(link(winner, "Spend it"))
    buy(winner, "Sea chart")
    expect(purse(winner)).to_have_text("10 Mina")
    winner.go(table_url)
    expect(winner.page.locator("html")).to_have_attribute("data-board", "sea-chart")
    assert looks(".cell") != plain[0] and looks(".piece") == plain[1]

    loser.press(link(loser, "Spend it"))
    buy(loser, "Tin")
    loser.go(table_url)
    expect(loser.page.locator(".piece").first).to_have_css("filter", re.compile("saturate"))
    loser.go("/ranks/navy")
    expect(loser.page.locator(".leaders tbody tr")).to_contain_text(["Anne", "Horatio"])
    loser.press(link(loser, "Anne"))
    loser.press(link(loser, "Replay"))
    expect(loser.page).to_have_url(table_url)


def test_chiikai_is_played_for_a_figurine(visit):
    host, rival = member(visit, "Yokaze"), member(visit, "Kintaro", phone=True)
    shelf = host.api("/api/store")["items"]
    prizes = [item for item in shelf if item["rarity"] == "bronze" and not item["starter"]][:2]
    for visitor, prize in zip((host, rival), prizes, strict=True):
        visitor.api("/api/store/purchases", {"item": prize["key"]})

    def bring_only(visitor, prize):
        team = {"loadout": {"team": [prize["id"]]}}
        assert visitor.context.request.put("/api/club/loadouts/chiikai", data=team).ok

    bring_only(host, prizes[0])
    host.go("/wagers/new/chiikai")
    host.page.get_by_label("Stake", exact=True).select_option(label="A figurine each")
    host.page.get_by_label("Shot clock").select_option(label="A day a turn")
    host.press(host.button("Make the offer"))
    expect(host.page.get_by_label("Send this link to your rival")).to_be_visible()

    bring_only(rival, prizes[1])
    rival.go("/lobby")
    rival.press(link(rival, "See the offer"))
    expect(rival.page.locator(".brought")).to_contain_text(prizes[0]["name"])
    rival.assert_fits()
    rival.press(rival.button("Agree to the stake"))
    expect(host.page.locator(".brought")).to_contain_text([prize["name"] for prize in prizes])
    host.press(host.button("Accept and play"))

    for visitor in (host, rival):
        expect(visitor.page.locator(".club-panel")).to_contain_text("Held in escrow")
    while visitor := mover(host, rival):
        attacks = [a for a in open_actions(visitor.wait_for_turn()) if "attack" in a["moves"][0]]
        visitor.do(attacks[0])

    table = host.table()
    winner, loser = (host, rival) if table["result"]["winner"] == table["seat"] else (rival, host)
    expect(loser.page.locator(".club-panel")).to_contain_text("takes the stake")
    winner.go("/collection")
    for prize in prizes:
        expect(winner.page.locator(f'[data-item="{prize["key"]}"]')).to_be_visible()
    loser.go("/collection")
    expect(loser.page.locator(".ware")).to_have_text([re.compile("Starter")])


def test_a_guest_becomes_an_account_and_leaves_again(visit):
    name, visitor = "<img src=x>", visit(phone=True)
    visitor.tolerate("403.*/api/session")
    visitor.go("/store")
    buy(visitor, "Toy Soldier")
    visitor.go("/account")
    submit(visitor, "Create an account", "Create account", {"Name": name, "Password": PASSWORD})
    expect(visitor.page.locator("h1")).to_have_text(name)

    fields = {"Current password": PASSWORD, "New password": "battery staple"}
    submit(visitor, "Password", "Change password", fields)
    expect(visitor.page.locator(".toast")).to_have_text("Your password is changed.")
    visitor.press(visitor.button("Sign out"))
    submit(visitor, "Sign in", "Sign in", {"Name": name, "Password": PASSWORD})
    expect(visitor.page.get_by_text("That is not the password.")).to_be_visible()
    submit(visitor, "Sign in", "Sign in", {"Password": "battery staple"})
    expect(purse(visitor)).to_have_text("50 Mina")

    with visitor.page.expect_download() as saved:
        visitor.press(visitor.button("Export"))
    assert json.loads(saved.value.path().read_bytes())["wearing"]["title"] == "toy-soldier"
    visitor.press(visitor.button("Delete…"))
    expect(visitor.page.get_by_role("dialog")).to_contain_text("are resigned, and any stake")
    visitor.page.get_by_role("dialog").get_by_label("Password").fill("battery staple")
    visitor.press(visitor.button("Delete for good"))
    expect(link(visitor, "Sign in")).to_be_visible()


def test_an_open_table_is_joined_from_the_lobby_with_ones_own_team(visit):
    host, guest = visit(), visit()
    host.go("/new/chiikai")
    host.page.locator(".form-grid select").nth(1).select_option("open")
    expect(host.page.get_by_label("Bring a team from my collection")).to_be_checked()
    host.press(host.button("Start the game"))
    expect(host.page).to_have_url(AT_A_TABLE)
    guest.go("/lobby")
    guest.press(guest.page.locator(f'a[href="/tables/{host.page.url.rpartition("/")[2]}"]'))
    guest.press(guest.button("Join the game"))
    guest.press(guest.button("Sit down"))
    expect(guest.page.locator(".table")).not_to_have_attribute("data-seat", "null")
    table = guest.table()
    assert not table["practice"] and all(seat["loadout"] for seat in table["seats"])

    to_move = mover(host, guest)
    to_move.go("/mine")
    expect(link(to_move, "Play").last).to_have_attribute("href", f"/tables/{table['id']}")
    expect(to_move.page.locator("#nav .count")).to_contain_text("1")


def test_the_queue_offers_a_bot_when_nobody_comes(player, database):
    player.go("/queue/breakthrough")
    player.press(player.button("Find an opponent"))
    expect(player.button("Stop waiting")).to_be_visible()
    with database.transaction() as connection:
        connection.execute(tickets.update().values(joined=tickets.c.joined - BOT_OFFER_SECONDS))
    player.press(player.button("Play a bot instead"))
    expect(player.page).to_have_url(AT_A_TABLE)
    assert {seat["bot"] for seat in player.wait_for_turn()["seats"]} == {"easy", None}


def test_the_pages_fit_a_phone_and_are_accessible(visit):
    visitor = member(visit, "W" * 30, phone=True)
    visitor.api("/api/wagers", {"game": "navy", "kind": "dispute", "dispute": "W" * 200})
    visitor.go("/mine")
    pages = [link(visitor, "See the offer").get_attribute("href"), "/lobby", "/ranks", "/store"]
    for path in [*pages, "/collection", "/account", "/queue/navy"]:
        visitor.go(path)
        visitor.assert_fits()
        visitor.assert_accessible()
    visitor.context.request.delete(f"/api{pages[0]}")
