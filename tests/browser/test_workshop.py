import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import issen

pytestmark = pytest.mark.browser
SLOW = {"timeout": 120_000}


def small_runs(visitor):
    """The page asks for a run of a minute or two. This makes it one of a second."""
    body = json.dumps({"games": 12, "simulations": 2})
    visitor.page.route("**/variants/*/runs", lambda route: route.continue_(post_data=body))


def test_edit_download_upload_share_and_play(visit):
    designer, friend = visit(), visit(phone=True)
    page = designer.page
    designer.go("/workshop")
    page.get_by_role("link", name="Kantan Sensou").click()
    page.get_by_label("Name", exact=True).fill("<i>Cheap</i> horses")
    page.get_by_label("Uma cost").fill("2")
    page.get_by_label("Uma cost").blur()
    expect(page.locator(".changes")).to_have_text("uma cost3 → 2", **SLOW)
    designer.assert_accessible()
    with page.expect_download() as download:
        designer.button("Download").click()
    text = Path(download.value.path()).read_text(encoding="utf-8")
    assert (
        issen.load(download.value.path()).resolved() == issen.load("kantan", uma_cost=2).resolved()
    )

    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.get_by_label("Uma cost")).to_have_value("2", **SLOW)
    designer.button("Share").click()
    friend.go(page.get_by_label("Link").input_value())
    expect(friend.page.get_by_role("heading", level=1)).to_have_text("<i>Cheap</i> horses")
    friend.assert_fits()
    friend.press(friend.button("Play against a bot"))
    friend.page.wait_for_url("**/tables/*")
    table = friend.page.url.rpartition("/")[2]
    assert friend.api(f"/api/tables/{table}/options")["options"]["uma_cost"] == 2

    friend.go("/workshop")
    upload = {"name": "mine.toml.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    friend.page.locator("input[type=file]").set_input_files(upload)
    expect(friend.page.get_by_label("Uma cost")).to_have_value("2", **SLOW)
    friend.assert_fits()


def test_a_new_figurine_goes_through_the_lab(visit):
    designer = visit()
    page = designer.page
    designer.go("/workshop/new/chiikai")
    page.locator("summary", has_text="Figurines").click()
    designer.button("Copy Goro-Goro").click()
    page.get_by_label("Name of Goro-Goro 2").fill("Pebble")
    page.keyboard.press("Tab")
    page.get_by_label("Health of Pebble").fill("200")

    designer.button("Deep run").click()
    designer.button("Cancel").click()
    expect(page.get_by_text("The run was cancelled.")).to_be_visible(**SLOW)
    small_runs(designer)
    designer.button("Run the lab").click()
    expect(page.locator(".verdicts")).to_contain_text("Pebble is too strong for the gold", **SLOW)

    link = page.get_by_role("link", name="Open the full report").get_attribute("href")
    designer.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(link)
    designer.button("Copy as a forum post").click()
    expect(designer.button("Copied")).to_be_visible()
    assert "Pebble is too strong" in page.evaluate("navigator.clipboard.readText()")
    page.set_viewport_size({"width": 360, "height": 700})
    designer.assert_fits()


def test_a_removed_figurine_stays_removed(visit):
    designer = visit()
    page = designer.page
    designer.go("/workshop/new/chiikai")
    page.locator("summary", has_text="Figurines").click()
    designer.button("Remove Kon-Kon").click()
    expect(page.locator(".changes")).to_have_text("figurines › kon-konremoved", **SLOW)
    designer.button("Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible(**SLOW)
    page.reload()
    expect(page.locator(".changes")).to_have_text("figurines › kon-konremoved", **SLOW)
    expect(page.get_by_text("Not saved yet")).to_be_hidden()
    designer.button("Play").click()
    designer.button("Start the game").click()
    page.wait_for_url("**/tables/*")
    options = designer.api(f"/api/tables/{page.url.rpartition('/')[2]}/options")["options"]
    assert "kon-kon" not in options["figurines"]
