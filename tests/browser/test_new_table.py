"""The start dialog, and the options form that is made from a game's schema."""

from playwright.sync_api import expect

import issen

# Opens the sections on the page, but only the first entry of each table or list.
OPEN_SECTIONS = """async () => {
    for (const section of document.querySelectorAll("details.section:not([open])")) {
        section.open = !section.parentElement.matches(".entry:not(:first-child)");
    }
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""


def started_options(player):
    player.press(player.button("Start the game"))
    return player.api(f"/api/tables/{player.wait_for_turn()['id']}/options")["options"]


def open_section(player, name):
    summary = player.page.locator("summary", has_text=name).first
    summary.click()
    return summary.locator("..")


def test_the_short_preset_is_one_more_click(player):
    player.go("/")
    player.button("Play Kantan Sensou").click()
    player.page.get_by_role("radio", name="Ten minutes").check()
    player.button("Play against a bot").click()
    assert player.wait_for_turn()["variant"] == "Ten minutes"
    expect(player.page.locator(".toolbar")).to_contain_text("Ten minutes")


def test_seats_clock_and_options_reach_the_table(player):
    player.go("/new/kantan")
    player.page.get_by_label("Red", exact=True).select_option("me")
    player.page.get_by_label("Clock", exact=True).select_option("90")
    player.page.get_by_label("Speed").select_option(label="Fast")
    player.page.get_by_label("Yumi", exact=True).uncheck()
    player.page.get_by_label("Diagonal").check()
    player.assert_accessible()
    expected = issen.load("kantan", speed="fast", types=["yari", "uma"], diagonal=True)
    assert started_options(player) == expected.resolved()
    table = player.table()
    assert (table["mine"], table["clock"]["seconds"]) == ([0, 1], 90)


def test_a_bad_option_is_named_and_nothing_typed_is_lost(player):
    player.tolerate("422")
    player.go("/new/kantan")
    player.page.get_by_label("Turn limit").fill("7")
    player.page.get_by_label("Point cap").fill("1000")
    player.button("Start the game").click()
    expect(player.page.locator(".start-bar .error")).to_contain_text("Point cap should be at most")
    player.page.get_by_label("Point cap").fill("8")
    assert started_options(player)["turn_limit"] == 7


def test_tables_lists_and_pictures_are_edited_in_order(player, tmp_path):
    player.tolerate("422")  # a new cry is blank, and may be checked before it is typed
    player.go("/new/tourney")
    player.page.screenshot(path=tmp_path / "portrait.png")
    player.page.get_by_label("Handicap").fill("2")
    open_section(player, "Cries")
    player.button("Move Cries 2 up").click()
    player.button("Add to Cries").click()
    player.page.get_by_label("Cries 3", exact=True).fill("<b>Run</b>")
    expect(player.button("Add to Cries")).to_be_disabled()

    heroes = open_section(player, "Heroes")
    player.button("Remove Amy").click()
    heroes.get_by_label("New entry").fill("Big Bo")
    player.button("Add to Heroes").click()
    heroes.get_by_label("Might").fill("9")
    player.button("Portrait: none").click()
    player.page.locator("dialog input[type=file]").set_input_files(tmp_path / "portrait.png")
    expect(heroes.locator(".thumbnail img")).to_have_js_property("naturalWidth", 256)
    player.assert_accessible()

    options = started_options(player)
    assert (options["handicap"], options["cries"]) == (2, ["Hold", "Charge", "<b>Run</b>"])
    assert list(options["heroes"]) == ["zed", "big-bo"]
    assert options["heroes"]["big-bo"]["portrait"].startswith("data:image/")
    player.play("send big-bo")
    expect(player.page.locator(".result h2")).to_have_text("Victory")
    expect(player.page.locator(".cards .cell")).to_have_count(3)
    expect(player.place("field-0")).to_contain_text("Might 9")


def test_every_games_form_fits_a_phone_and_looking_changes_nothing(visit):
    phone = visit(phone=True)
    for game in issen.games():
        phone.go(f"/new/{game}")
        for _ in range(4):
            phone.page.evaluate(OPEN_SECTIONS)
        phone.assert_fits()
        with phone.page.expect_request(f"**/api/games/{game}/options") as check:
            phone.page.locator(".form-grid").last.dispatch_event("change")
        assert check.value.post_data_json == {}
