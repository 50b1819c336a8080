import csv
from pathlib import Path

from playwright.sync_api import expect

import issen
from issen.core.files.variant import Variant
from tests.server.playtests.sharing import DUEL

CONFUSED = "<b>Why</b> may I not attack here?"


def share(designer, **draft):
    designer.api("/api/players", {})
    return designer.api("/api/workshop/variants", draft)


def rate(player, fun, clarity, note):
    for question, stars in (("Was it fun?", fun), ("Were the rules clear?", clarity)):
        player.press(
            player.page.get_by_role("group", name=question).get_by_role("radio").nth(stars - 1)
        )
    player.page.get_by_label("A note for the designer").fill(note)
    player.press(player.button("Send to the designer"))
    expect(player.page.get_by_text("Sent. Thank you!")).to_be_visible()


def test_two_people_play_a_shared_game_and_its_designer_finds_their_notes(visit):
    designer, host, friend = visit(), visit(), visit(phone=True)
    draft = {"game": "skirmish", "name": "Sun and Moon", "options": DUEL}
    saved = share(designer, **draft)
    link, page = f"/variants/{saved['id']}", designer.page
    designer.go(link)
    designer.button("List it in the gallery").click()
    page.get_by_label("A line to draw players in").fill("Two knights at dusk")
    designer.button("List it").click()
    expect(page.get_by_text("It is in the gallery. Not played yet.")).to_be_visible()

    host.go("/gallery")
    host.page.get_by_label("Search").fill("DUSK")
    host.page.wait_for_url("**/gallery?q=DUSK*")
    host.page.get_by_role("link", name="Sun and Moon").click()
    expect(host.page.locator(".shared-board .piece")).to_have_count(2)
    expect(host.page.locator(".rulebook")).to_contain_text("Knight")
    host.assert_accessible()
    host.page.get_by_label("Your side").select_option(label="Sun")
    host.button("List in the lobby").click()
    host.page.wait_for_url("**/tables/*")
    friend.go("/lobby")
    friend.press(
        friend.page.locator(".listing", has_text="Sun and Moon").get_by_role("link", name="Join")
    )
    expect(friend.page.get_by_text("will see your name, the moves, the chat")).to_be_visible()
    friend.press(friend.button("Join the game"))

    revised = draft | {"options": DUEL | {"title": "Dusk"}, "revision": saved["revision"]}
    assert designer.context.request.put(f"/api/workshop/variants/{saved['id']}", data=revised).ok
    host.play("move a1 a2")
    friend.wait_for_turn()
    friend.press(friend.button("Pin a note"))
    friend.page.get_by_label("Your note").fill(CONFUSED)
    friend.press(friend.button("Pin the note"))
    expect(friend.page.locator(".pins")).to_have_text(CONFUSED)
    friend.play("attack a3 a2")
    rate(friend, 5, 2, "Short and sweet")
    friend.assert_fits()
    host.page.get_by_label("A note for the designer").fill("=1+1")
    host.page.reload()
    expect(host.page.get_by_label("A note for the designer")).to_have_value("=1+1")
    rate(host, 2, 4, "=1+1")
    host.assert_accessible()

    page.get_by_role("link", name="Playtests").click()
    expect(page.get_by_role("region", name="Version 2")).to_contain_text(
        "Nobody has finished a game"
    )
    first = page.get_by_role("region", name="Version 1")
    expect(first.get_by_role("row", name="Won by Moon")).to_contain_text("100% 21–100%1 of 1")
    expect(first.get_by_role("row", name="Fun")).to_contain_text("3.5 of 5, from 2 players")
    expect(first.locator("blockquote")).to_have_text(["=1+1", "Short and sweet", CONFUSED])
    designer.assert_accessible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Notes CSV").click()
    text = Path(download.value.path()).read_text(encoding="utf-8-sig")
    assert next(csv.DictReader(text.splitlines()))["note"] == "'=1+1"

    first.get_by_role("link", name="See the position").click()
    expect(page.get_by_role("region", name="Note")).to_contain_text(CONFUSED)
    expect(page.locator(".table")).to_have_attribute("data-version", "1")
    expect(page.locator(".log [aria-current]")).to_contain_text("from a1 to a2")
    for place, seat in (("a2", 0), ("a3", 1)):
        expect(designer.place(place).locator(f".piece.seat-{seat}")).to_be_visible()
    designer.button("Next move").click()
    expect(designer.place("a2").locator(".piece")).to_have_count(0)
    designer.button("Back to the note").click()
    expect(page.locator(".table")).to_have_attribute("data-version", "1")


def test_a_stranger_fields_a_shared_figurine_and_copies_it(visit):
    designer, stranger = visit(), visit(phone=True)
    goro = issen.load("chiikai").resolved()["figurines"]["goro-goro"]
    options = {"figurines": {"pebble": goro | {"name": "Pebble", "picture": "🗿"}}}
    saved = share(designer, game="chiikai", name="Pebble joins", options=options)
    page = stranger.page
    stranger.go(f"/variants/{saved['id']}")
    expect(page.locator(".portraits")).to_have_text("🗿Pebble")
    stranger.assert_fits()
    stranger.press(stranger.button("Play against a bot"))
    expect(page.locator(".table .arena")).to_contain_text("Pebble")
    page.go_back()
    stranger.press(stranger.button("Edit a copy"))
    page.wait_for_url("**/workshop/*")
    stranger.press(stranger.button("More"))
    with page.expect_download() as download:
        stranger.press(stranger.button("Download"))
    assert Variant.read(download.value.path()).based_on.startswith("Pebble joins by Guest")
    stranger.go(page.url.replace("/workshop/", "/variants/"))
    expect(page.get_by_text("Based on Pebble joins by Guest")).to_be_visible()
