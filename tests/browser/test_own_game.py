"""The table of a game in ordinary Python."""

import re

from playwright.sync_api import expect


def test_an_authors_game_has_hexes_pictures_cards_and_a_reveal(visit):
    phone = visit(phone=True)
    page = phone.page
    path = phone.open_table("outpost", ("me", "me"))
    phone.play("move a1 c1", "move d3 c2")
    phone.wait_for_turn()
    expect(page.locator(".board.hexes .cell")).to_have_count(12)
    for picture in (phone.place("b2").locator("img"), phone.place("c1").locator("img.counter")):
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    expect(phone.place("c2")).to_have_accessible_name(re.compile("hill.*health 2 of 2, in cover"))
    phone.assert_in_sight(page.locator(".tray .item"))

    phone.play("shoot low c2")
    phone.wait_for_turn()
    expect(page.locator(".log")).not_to_contain_text("low")
    phone.play("duck high")
    expect(phone.place("c2").locator(".pips .lost")).to_have_count(1)
    spectator = visit().api(f"/api{path}")
    assert [(entry["move"], entry["lines"]) for entry in spectator["log"][2:]] == [
        (None, ["The shot goes low, and Red ducks high."])
    ]
