"""Games made with the battle kit, and the hexes and large boards that any game may use."""

import json
import random
import re

from playwright.sync_api import expect

from tests.browser.harness import open_actions

HEXES = {
    "title": "Two Ogres",
    "credit": "Designed for a test",
    "board": {"grid": "hex columns", "rows": ["...", ".f.", "..-"]},
    "terrain": {"forest": {"enter": 2}},
    "units": {
        "ogre": {"picture": "club", "health": 2, "move": 2, "attacks": "bash", "facing": "free"}
    },
    "attacks": {"bash": {"attack": "d6", "defence": 2, "damage": 2}},
    "sides": {"first": {"units": {"ogre": "a1"}}, "second": {"units": {"ogre": "c3"}}},
    "turn": {"order": "move then act"},
    "ending": {"turns": 3},
}
SQUARES = {
    "title": "The Ford",
    "board": {"size": [3, 3]},
    "zones": {"home": {"rows": 1}},
    "units": {"scout": {"price": 2, "move": 2}},
    "setup": {"zone": "home", "points": 2, "placing": "in secret"},
    "victory": {"crossing": {"hold": "enemy home"}},
}
VAST = {
    "board": {"grid": "hexes", "size": [26, 26]},
    "units": {"scout": {"move": 2}},
    "sides": {"first": {"units": {"scout": "x2"}}, "second": {"units": {"scout": "b25"}}},
}


def fierce(table):
    actions = open_actions(table)
    return min(
        actions,
        key=lambda a: (
            ["attack", "move", a["kind"]].index(a["kind"]),
            random.Random(a["label"]).random(),
        ),
    )


def test_a_phone_plays_a_hex_game_to_the_end(visit):
    phone = visit(phone=True)
    phone.open_table("skirmish", ("me", "me"), options=HEXES)
    expect(phone.page.locator(".toolbar h1")).to_have_text("Two Ogres")
    phone.button("Rules").tap()
    expect(phone.page.locator(".rulebook")).to_contain_text("Designed for a test")
    expect(phone.page.get_by_alt_text("Ogre: its move")).not_to_have_js_property("naturalWidth", 0)
    phone.page.keyboard.press("Escape")
    phone.play("face a1 ne")
    expect(phone.place("a1").locator(".facing")).to_have_css("rotate", "60deg")
    phone.assert_fits()
    phone.assert_accessible()
    assert phone.play_to_end(fierce)["by"] == "rules"


def test_two_friends_play_a_square_game_on_the_clock_and_keep_its_record(visit):
    host, friend = visit(), visit(phone=True)
    path = host.open_table("skirmish", ("me", "open"), options=SQUARES, clock=90)
    friend.go(path)
    friend.button("Join the game").tap()
    expect(host.page.locator(".plate.seat-0 .clock")).to_have_text(re.compile(r"\d:\d\d"))
    host.play("place scout a1", "end")
    friend.play("place scout c3")
    expect(friend.page.locator(".board .piece")).to_have_count(1)
    friend.play("end")
    host.play("move a1 a3")
    expect(host.page.locator(".result")).to_contain_text(
        "your goal was to have a unit on the enemy's Home"
    )
    expect(friend.page.locator(".result h2")).to_have_text("Defeat")

    record = host.api(f"/api{path}/record")
    host.go("/")
    file = {
        "name": "ford.json",
        "mimeType": "application/json",
        "buffer": json.dumps(record).encode(),
    }
    host.page.locator("input[type=file]").set_input_files(file)
    expect(host.page.locator(".toolbar h1")).to_have_text("The Ford")
    expect(host.place("a3").locator(".piece")).to_be_visible()


def test_the_largest_board_is_played_by_finger_and_by_keyboard(visit):
    phone = visit(phone=True)
    phone.open_table("skirmish", ("me", "me"), options=VAST)
    expect(phone.button("Show the whole board")).to_be_visible()
    expect(phone.place("x2")).to_be_in_viewport()
    assert phone.place("x2").bounding_box()["width"] >= 36
    phone.assert_fits()
    phone.play("move x2 x4")
    phone.wait_for_turn()
    phone.place("b25").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowLeft", "Enter"):
        phone.page.keyboard.press(key)
    expect(phone.place("b23").locator(".piece")).to_be_in_viewport()


def test_the_home_page_offers_the_kits_games_and_making_one(player):
    player.go("/")
    expect(player.button("Play Kantan Sensou")).to_have_count(1)
    expect(player.button("Play Beacon Hills")).to_be_visible()
    player.button("Play Warband").click()
    player.page.get_by_role("link", name="Read the rules").click()
    expect(player.page.locator(".rulebook h1")).to_have_text("Warband")
    player.page.get_by_role("link", name="Play Warband").click()
    player.button("Start the game").click()
    expect(player.page.locator(".toolbar h1")).to_have_text("Warband")

    player.go("/")
    player.page.get_by_role("link", name="Make your own").click()
    player.page.get_by_role("tab", name="Units").click()
    player.page.get_by_label("New unit").fill("Dragon")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("button", name="Dragon is on no side")).to_be_visible()
