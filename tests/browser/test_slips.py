"""A slip of the finger costs nothing, and no consequence is hidden before a move."""

import re

from playwright.sync_api import expect

from tests.browser.harness import SIDEWAYS
from tests.browser.test_kouetsu import takeda_to_march
from tests.browser.test_navy import DUEL, deploy, navy_to_move, pieces
from tests.games.kouetsu.wars import scenario, takeda, uesugi

SHARED = ("me", "me")


def ready(visitor, seat, version):
    """What to wait for between two taps."""
    state = f'.table[data-state="ready"][data-seat="{seat}"][data-version="{version}"]'
    return visitor.page.locator(state).wait_for


def test_a_double_click_or_a_held_key_ends_one_turn(visit):
    player = visit(hurried=True)
    player.open_table("kantan", SHARED)
    player.wait_for_turn()
    player.double_tap(player.button(re.compile("^End turn")), ready(player, 1, 1))
    assert player.table()["version"] == 1

    player.button(re.compile("^End turn")).focus()
    player.page.keyboard.down("Enter")
    ready(player, 0, 2)()
    player.button(re.compile("^End turn")).focus()
    player.page.wait_for_timeout(750)
    player.page.keyboard.down("Enter")  # the key repeats
    player.page.keyboard.up("Enter")
    assert player.wait_for_turn()["version"] == 2


def test_two_people_deploy_and_pass_on_one_phone(visit):
    phone = visit(phone=True, hurried=True)
    page = phone.page
    phone.tolerate("403")
    path = phone.open_table("navy", SHARED, options=DUEL | {"fighters": 2}, clock=86400)
    phone.wait_for_turn()
    expect(page.locator(".clock:visible")).to_have_count(1)
    phone.place("guard").tap()
    phone.double_tap(phone.place("b2"), ready(phone, 0, 1))
    expect(pieces(phone)).to_have_count(1)
    phone.play("place veteran c4")
    phone.wait_for_turn()

    phone.place("b2").tap()  # picks up the earlier piece, and holds it
    expect(page.locator('[data-place="guard"].is-selected')).to_be_visible()
    phone.place("d6").tap()
    expect(phone.place("d6").locator(".guard")).to_be_visible()
    assert {each["at"] for each in phone.wait_for_turn()["scene"]["pieces"]} == {"c4", "d6"}

    phone.place("siege").tap()
    last = phone.button(re.compile("^Deploy the army"))
    phone.double_tap(phone.place("a1"), last.wait_for)
    assert phone.table()["actors"] == [0, 1]
    phone.assert_in_sight(last)
    last.tap()
    lift = page.locator(".handover button")
    phone.double_tap(lift, page.locator('.table[data-seat="1"]:not(.covered)').wait_for)
    table = phone.table()
    assert (table["version"], table["clock"]["left"][0]) == (0, None)
    assert table["clock"]["left"][1] > table["clock"]["allowed"] - 200

    phone.button("Menu").tap()
    expect(page.get_by_role("dialog")).not_to_contain_text("Save record")
    assert phone.context.request.get(f"/api{path}/record").status == 403
    deploy(phone, "guard j2, veteran j4, siege k1")
    other = 1 - phone.wait_for_turn()["seat"]
    passed = page.locator(f'.table[data-state="ready"][data-seat="{other}"]')
    phone.double_tap(phone.button("Pass"), passed.wait_for)
    assert phone.table()["actors"] == [other]


def test_navy_tells_what_a_move_costs_before_a_finger_plays_it(visit):
    phone = visit(phone=True)
    page = phone.page
    phone.open_table("navy", SHARED, options=DUEL, clock=86400)
    for army in ("veteran c4, white a1", "guard j2, siege k1"):
        deploy(phone, army)
    navy_to_move(phone)
    phone.play("use a1 c4", "pass")
    version = phone.wait_for_turn()["version"]
    veteran = phone.place("c4")
    expect(veteran).to_have_accessible_name(re.compile("blocks all but grenades"))
    layers = veteran.evaluate(
        """cell => [getComputedStyle(cell, "::after"),
                    getComputedStyle(cell.querySelector(".piece"))]
            .map(style => Number(style.zIndex))"""
    )
    assert layers[0] < layers[1]  # the ready ring lies under the health and the facing

    veteran.tap()
    losses = page.locator(".choices .face small", has_text="Loses the white flag's protection")
    expect(losses).to_have_count(3)
    phone.assert_in_sight(losses)
    phone.assert_in_sight(page.locator(".choices .shared", has_text="The Veteran"))
    phone.place("d4").tap()
    phone.assert_in_sight(page.locator(".choices .move small", has_text="waits"))
    assert phone.table()["version"] == version
    phone.place("d4").tap()
    expect(phone.place("d4").locator(".piece")).to_be_visible()

    phone.wait_for_turn()
    page.set_viewport_size(SIDEWAYS)
    expect(page.locator(".prompt-bar")).to_have_count(0)
    phone.assert_in_sight(page.locator(".board .cell, .clock:visible, .action.end"))
    phone.assert_fits()


def test_a_general_is_unpicked_and_a_crowded_place_is_read(visit):
    phone = visit(phone=True)
    generals = {"a": takeda("suwa"), "b": takeda("suwa"), "foe": uesugi("saku")}
    takeda_to_march(phone, scenario(**generals))
    phone.place("suwa").tap()
    details = phone.page.locator(".map-lens li small")
    expect(details).to_have_count(2)
    phone.assert_in_sight(details)
    phone.play("march suwa saku", "take a", "take b")
    phone.wait_for_turn()
    phone.place("general:a").tap()
    expect(phone.place("general:a")).not_to_contain_text("Going")
    expect(phone.place("general:b")).to_contain_text("Going")
    assert sorted(phone.wait_for_turn()["moves"]) == ["go", "take a"]
    expect(phone.page.locator(".log")).not_to_contain_text("took a move back")
