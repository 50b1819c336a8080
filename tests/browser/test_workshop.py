"""The editor as a whole: saving, versions, trying a game, and the lab."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import issen

# Seeded edits by two tabs. Each changes its own keys, so all of them must be kept.
MERGES = """async () => {
    const { merge } = await import("/static/js/workshop/merge.js");
    let seed = 5;
    const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
    return Array.from({ length: 200 }, () => {
        const base = { a: { x: 1, y: [1], constructor: 2 }, b: { x: 1, y: { z: 1 } } };
        const [mine, theirs, both] = [0, 1, 2].map(() => structuredClone(base));
        for (const table of ["a", "b"])
            for (const key of ["x", "y", "new", "constructor"]) {
                const [tab, edit] = [[mine, theirs][below(2)], below(3)];
                for (const each of [tab, both])
                    if (edit === 1) each[table][key] = [seed];
                    else if (edit === 2) delete each[table][key];
            }
        return [merge(base, mine, theirs), both];
    });
}"""


def small_runs(visitor, **sizes):
    """The page asks for runs of minutes. This makes them seconds, and lists what was asked."""
    asked = []

    def shrink(route):
        asked.append(route.request.post_data_json)
        small = {"games": 12, "simulations": 2, "seed": 1} | sizes
        route.continue_(post_data=json.dumps(asked[-1] | small))

    visitor.page.route("**/variants/*/runs", shrink)
    return asked


def turn_to(visitor, pane):
    visitor.press(visitor.page.get_by_role("tab", name=pane, exact=True))


def assert_saved(visitor, words="Saved"):
    expect(visitor.page.locator(".save-state")).to_have_text(words)


def stored(visitor):
    return visitor.api(f"/api/workshop/variants/{visitor.page.url.rpartition('/')[2]}/draft")


def test_work_outlasts_a_link_a_reload_a_lost_connection_and_a_second_tab(player):
    player.tolerate("422|409|404|ERR_FAILED")
    page = player.page
    cost, limit = page.get_by_label("Uma cost"), page.get_by_label("Turn limit")
    player.go("/workshop/new/kantan")
    page.route("**/drafts", lambda route: route.abort())
    cost.fill("")
    assert_saved(player, "Not saved")
    page.get_by_role("link", name="All my games").click()
    page.unroute("**/drafts")
    page.go_back()
    assert_saved(player)
    page.reload()
    expect(cost).to_have_value("")
    player.button("Try it").click()
    expect(cost).to_be_focused()

    page.route("**/draft", lambda r: r.abort() if r.request.method == "PUT" else r.continue_())
    cost.fill("2")
    assert_saved(player, "Not saved")
    other = player.another_tab()
    page.reload()
    expect(cost).to_have_value("2")
    work = {key: stored(player)[key] for key in ("game", "options", "revision")}
    work["options"]["turn_limit"] = 7
    player.context.request.put(f"/api/workshop/variants/{stored(player)['id']}/draft", data=work)
    page.unroute("**/draft")
    assert_saved(player)
    expect(limit).to_have_value("7")
    assert stored(player)["options"]["uma_cost"] == 2

    def lose_the_answer(route):
        route.fetch()
        limit.fill("61")
        route.abort()

    page.route("**/draft", lose_the_answer, times=1)
    limit.fill("6")
    expect(limit).to_have_value("61")
    assert_saved(player)
    assert stored(player)["options"]["turn_limit"] == 61

    other.go(page.url)
    page.route("**/draft", lambda route: route.abort())
    limit.fill("8")
    assert_saved(player, "Not saved")
    other.page.get_by_label("Turn limit").fill("9")
    assert_saved(other)
    page.unroute("**/draft")
    player.button("Keep mine").click()
    expect(other.page.get_by_label("Turn limit")).to_have_value("8")

    other.go("/workshop")
    other.button("Delete My Kantan Sensou").click()
    other.button("Delete").click()
    assert_saved(player, "Not saved")
    player.button("Save mine as a new game").click()
    assert_saved(player)
    assert stored(player)["options"]["turn_limit"] == 8

    for merged, both in page.evaluate(MERGES):
        assert merged == {"value": both, "clash": False}


def test_two_tabs_that_close_without_a_connection_both_keep_their_edits(player):
    player.tolerate("ERR_FAILED")
    player.go("/workshop/new/kantan")
    player.page.get_by_label("Uma cost").fill("4")
    assert_saved(player)
    address, other = player.page.url, player.another_tab()
    other.go(address)
    for tab, label, value in (player, "Uma cost", "2"), (other, "Turn limit", "7"):
        tab.page.route("**/draft", lambda route: route.abort())
        tab.page.get_by_label(label).fill(value)
        assert_saved(tab, "Not saved")
    for tab in (player, other):
        tab.page.goto("about:blank")
    player.page.unroute("**/draft")
    player.go(address)
    expect(player.page.get_by_label("Uma cost")).to_have_value("2")
    expect(player.page.get_by_label("Turn limit")).to_have_value("7")
    assert_saved(player)
    options = stored(player)["options"]
    assert (options["uma_cost"], options["turn_limit"]) == (2, 7)


def test_a_phone_keeps_compares_restores_and_uploads_versions(visit):
    phone = visit(phone=True)
    phone.tolerate("422")  # the emptied number may be checked
    page = phone.page
    cost = page.get_by_label("Uma cost")
    phone.go("/workshop")
    page.get_by_role("link", name="Kantan Sensou", exact=True).tap()
    page.get_by_label("Name of your game").fill("<i>Cheap</i> horses")
    cost.fill("2")
    phone.button("Share").tap()
    link = page.get_by_label("Link").input_value()
    phone.button("Close").tap()
    cost.fill("")
    cost.press_sequentially("1")
    page.keyboard.press("ControlOrMeta+z")
    expect(cost).to_have_value("2")
    phone.button("Redo").tap()
    expect(cost).to_have_value("1")
    phone.button("More").tap()
    with page.expect_download() as download:
        phone.button("Download").tap()
    assert issen.load(download.value.path()) is issen.load("kantan", uma_cost=1)
    phone.button("Close").tap()

    turn_to(phone, "Versions")
    phone.button("Restore version 1").tap()
    expect(page.locator(".versions li")).to_have_count(3)
    expect(page.locator(".versions li").last).to_contain_text("The link shows this")
    phone.button("Share version 2").tap()
    expect(page.locator(".versions li").nth(1)).to_contain_text("The link shows this")
    phone.button("Share").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The link still shows version 2")
    phone.button("Share my changes").tap()
    expect(page.get_by_text("can play version 3")).to_be_visible()
    phone.button("Close").tap()
    text = Path(download.value.path()).read_text(encoding="utf-8") + 'speed = "fast"\n'
    upload = {"name": "mine.toml.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator(".bench-side input[type=file]").set_input_files(upload)
    expect(page.locator(".versions li").first).to_contain_text("Version 4: From mine.toml.txt")
    expect(page.locator(".versions li").first).to_contain_text("The link shows this")
    phone.assert_fits()
    phone.assert_accessible()
    phone.button("Compare version 4").tap()
    page.get_by_role("dialog").get_by_label("From").select_option("2")
    expect(page.locator("dialog .changes li")).to_have_text(["Speed: fast instead of quick"])

    stranger = visit()
    stranger.go(link)
    expect(stranger.page.get_by_role("heading", level=1)).to_have_text("<i>Cheap</i> horses")
    expect(stranger.page.locator(".changes li")).to_have_text(
        ["Speed: fast instead of quick", "Uma cost: 1 instead of 3"]
    )


def test_a_new_figurine_goes_through_the_lab_and_a_removed_one_stays_removed(player):
    page = player.page
    player.go("/workshop/new/chiikai")
    page.locator("summary", has_text="Figurines").click()
    player.button("Remove Kon-Kon").click()
    player.button("Copy Goro-Goro").click()
    page.get_by_label("Name of Goro-Goro 2").fill("Pebble")
    page.keyboard.press("Tab")
    page.get_by_label("Health of Pebble").fill("200")
    page.wait_for_url(re.compile(r"/workshop/\w{12}$"))
    page.reload()
    player.button("Try it").click()
    page.wait_for_url("**/tables/*")
    options = player.api(f"/api/tables/{page.url.rpartition('/')[2]}/options")["options"]
    assert "kon-kon" not in options["figurines"]
    assert options["figurines"][options["sides"][0]["team"][0]]["name"] == "Pebble"
    page.get_by_role("link", name="Back to the workshop").click()

    turn_to(player, "Lab")
    small_runs(player)
    player.button("Run the lab").click()
    expect(page.locator(".verdicts")).to_contain_text("Pebble is too strong for the gold")

    page.goto(page.get_by_role("link", name="Open the full report").get_attribute("href"))
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Copy as a forum post").click()
    expect(player.button("Copied")).to_be_visible()
    post = page.evaluate("navigator.clipboard.readText()")
    assert "Pebble is too strong" in post and "\n- Removed figurine: Kon-Kon\n" in post
    page.set_viewport_size({"width": 360, "height": 700})
    player.assert_fits()
    page.get_by_role("link", name="A typical game", exact=True).click()
    expect(page.get_by_role("group", name="Replay")).to_be_visible()


@pytest.mark.parametrize(("before", "after", "number"), [("", "4", "4"), ("1", "2", "12")])
def test_a_number_is_typed_as_meant_while_the_rest_of_the_form_arrives(
    player, before, after, number
):
    page, held = player.page, []
    page.route("**/widgets/rows.js", lambda route: held.append(route))
    with page.expect_request("**/widgets/rows.js"):
        page.goto("/workshop/new/kantan", wait_until="commit")
    cost = page.get_by_label("Uma cost")
    cost.select_text()
    page.keyboard.type(before)
    held[0].continue_()
    expect(page.locator(".options-form[aria-busy]")).to_have_count(0)
    page.keyboard.type(after)
    assert cost.input_value() == number
