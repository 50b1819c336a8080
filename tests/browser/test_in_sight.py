"""What a player needs stays in sight, and what they typed or chose is kept."""

import re

from playwright.sync_api import expect

import issen
from tests.browser.harness import SIDEWAYS
from tests.browser.test_kantan_table import set_up

AT_ITS_END = """() => {
    const log = document.querySelector(".log .scroll");
    return log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
}"""


def test_chiikai_fits_a_phone_and_keeps_an_emote(visit):
    phone = visit(phone=True)
    page = phone.page
    options = issen.load("chiikai").resolved()
    side = {"team": list(options["figurines"])[:3], "cards": list(options["cards"])[:3]}
    phone.open_table("chiikai", options={"sides": [side, side]})
    entries = phone.wait_for_turn()["scene"]["extra"]["menu"]
    assert {"potion", "swap", "card"} <= {entry["move"].split()[0] for entry in entries}
    phone.assert_in_sight(page.locator(".option, .meter"))
    for entry in entries:
        expect(page.locator(f'[data-key="{entry["move"]}"]')).to_contain_text(entry["note"])

    page.get_by_label("Your own emote").fill("Have at you")
    phone.button("Emote").tap()
    expect(page.locator(".chat:visible")).to_contain_text("Have at you")
    page.reload()
    expect(page.locator(".chat:visible")).to_contain_text("Have at you")
    page.set_viewport_size(SIDEWAYS)
    page.locator(".option").last.scroll_into_view_if_needed()
    phone.assert_in_sight(page.locator(".meter"))


def test_the_log_follows_past_a_tip_and_the_keyboard_keeps_its_place(player):
    page = player.page
    set_up(player, ["spawn yumi ashigaru f2", *["end"] * 24])
    player.button("Hide tips").press("Enter")
    expect(page.locator(".dock :focus, .dock:focus")).to_have_count(1)
    page.wait_for_function(AT_ITS_END)
    player.button("Menu").click()
    page.get_by_label("Tips").check()
    page.keyboard.press("Escape")
    expect(page.locator(".tip")).to_be_visible()
    player.play("end")
    page.wait_for_function(AT_ITS_END)

    player.button(re.compile("^End turn")).focus()
    player.api(f"/api/tables/{player.wait_for_turn()['id']}/resign", {})
    expect(page.locator(".side:focus, .side :focus")).to_be_visible()


def test_the_form_outlasts_the_rules_and_a_reload_and_names_a_fault(visit):
    phone = visit(phone=True)
    page = phone.page
    phone.tolerate("422")
    phone.go("/new/chiikai")
    page.locator(".seats select").last.select_option("me")
    page.get_by_label("Clock", exact=True).select_option("90")
    fox = page.locator('.builder:visible .shelf [data-key="kon-kon"]')
    fox.tap()
    phone.button("Take Goro-Goro out").press("Enter")
    expect(page.locator(".builder:focus, .builder :focus")).to_have_count(1)
    page.get_by_label("Potion heals").fill("-4")
    page.get_by_role("link", name="Read the rules").tap()
    page.locator(".rulebook").wait_for()
    page.go_back()
    expect(fox).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(page.get_by_label("Clock", exact=True)).to_have_value("90")

    phone.button("Start the game").tap()
    expect(page.get_by_label("Potion heals")).to_be_focused()
    error = page.locator(".start-bar .error")
    expect(error).to_have_text(re.compile(r"^Potion heals should be at least \d, not -4\.$"))
    phone.assert_in_sight(error.or_(page.get_by_label("Potion heals")))
    page.get_by_label("Potion heals").fill("7")
    phone.button("Start the game").tap()
    table = phone.wait_for_turn()
    assert table["mine"] == [0, 1]
    assert [member["id"] for member in table["view"]["sides"][0]["team"]] == ["kon-kon"]
    phone.button("Changed rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("How this table differs")


def test_other_armies_keep_a_seat_for_the_friend(visit):
    host, friend = visit(), visit()
    host.tolerate("422")
    path = host.open_table("sword-battle", ("me", "open"))
    friend.api("/api/players", {})
    friend.api(f"/api{path}/join", {})
    friend.go(path)
    host.wait_for_turn()
    expect(host.button("Changed rules")).to_have_count(0)
    host.button("Set up other armies").click()
    host.page.get_by_label("Cunning").first.fill("99")
    host.button("See the odds").click()
    error = host.page.locator(".dialog-error")
    expect(error).to_contain_text("Attacker › Cunning should be at most")
    host.assert_in_sight(error)
    host.page.get_by_label("Cunning").first.fill("8")
    host.button("See the odds").click()
    friend.page.locator(".chat a").click()
    expect(friend.page.locator(".terms")).to_contain_text("Changed rules")
    friend.button("Join the game").click()
    assert host.wait_for_turn()["seats"][1]["player"] == friend.table()["seats"][1]["player"]
