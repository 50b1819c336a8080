"""Chii-Kai in Chromium. The server's dice cannot be forced, so no test depends on a roll."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import open_actions

PLAIN = [
    {"id": "jab", "kind": "attack", "damage": 3, "emote": "<b>{name}</b> jabs."},
    {"id": "poke", "kind": "attack", "damage": 2},
]
SHORT = {
    "sides": [{"team": ["puku", "gumo"], "mat": "puku"}, {"team": ["gumo"]}],
    "figurines": {
        "puku": {"name": "Puku", "rarity": "iron", "health": 1, "picture": "🐡", "moves": PLAIN},
        "gumo": {"name": "Gumo", "rarity": "iron", "health": 6, "moves": PLAIN},
    },
}


def test_a_team_is_built_and_fights_to_the_end_on_a_phone(visit):
    player = visit(phone=True)
    page = player.page
    player.go("/new/chiikai")
    builder = page.locator(".builder:visible")
    player.press(builder.locator('.shelf [data-key="kon-kon"]'))
    expect(builder.locator(".profile")).to_contain_text("Foxfire")
    player.press(player.button("Kon-Kon: Put first"))
    player.press(builder.locator('.deck [data-key="tailwind"]'))
    builder.get_by_label("Mat").select_option("kon-kon")
    player.assert_fits()
    player.assert_accessible()
    player.press(player.button("Start the game"))

    table = player.wait_for_turn()
    brought = player.api(f"/api/tables/{table['id']}/options")
    side = {"team": ["kon-kon", "goro-goro"], "cards": ["tailwind"], "mat": "kon-kon"}
    assert brought["options"]["sides"][0] == side
    player.assert_fits()
    assert player.play_to_end()["reason"] == "the last figurine was knocked out"
    expect(page.locator(".spot.out")).to_have_count(1)


def test_the_arena_shows_dice_the_point_and_why_a_move_is_unavailable(player):
    page = player.page
    sturdy = {id: figurine | {"health": 500} for id, figurine in SHORT["figurines"].items()}
    options = SHORT | {"figurines": sturdy, "point_roll": 2}
    player.open_table("chiikai", seats=("me", "me"), options=options)
    player.play("attack jab")
    expect(page.locator(".emote")).to_contain_text("</b> jabs.")
    while "double" not in (table := player.wait_for_turn())["moves"]:
        player.do(open_actions(table)[0])
    expect(page.locator('[data-roll="initiative"] .polyhedron')).to_have_count(2)
    seat = table["seat"]
    countdown = page.locator(f".gauges.seat-{seat} .countdown")
    expect(countdown.locator(".lit")).to_have_count(table["view"]["sides"][seat]["point"])

    player.play("double")
    expect(countdown).to_have_text("No point")
    expect(page.locator('.option[data-key="double"]')).to_contain_text("It needs an action point")
    player.press(player.button("Undo"))
    expect(countdown).to_contain_text("Point:")
    expect(player.button("Undo")).to_be_disabled()  # the dice came before it
    player.assert_accessible()


def test_a_typed_emote_replaces_the_figurines_own_for_a_spectator_too(visit):
    player, spectator = visit(), visit()
    path = player.open_table("chiikai", seats=("me", "me"), options=SHORT)
    player.wait_for_turn()
    spectator.go(path)
    expect(player.page.locator(".menu")).to_be_visible()
    expect(spectator.page.locator(".duel")).to_be_visible()
    player.page.get_by_label("Your own emote").fill("<i>Issen he!</i>")
    player.play("attack jab")
    for visitor in (player, spectator):
        expect(visitor.page.locator(".log")).to_contain_text("jabs.")
        expect(visitor.page.locator(".duel .emote")).to_have_text("<i>Issen he!</i>")


def test_a_users_figurine_has_its_picture_and_plays_with_full_animation(visit):
    file = io.BytesIO()
    Image.new("RGB", (24, 24), "teal").save(file, "png")
    picture = "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
    figurines = SHORT["figurines"] | {"gumo": SHORT["figurines"]["gumo"] | {"picture": picture}}
    player = visit(motion=True)
    player.open_table("chiikai", options=SHORT | {"figurines": figurines})
    expect(player.page.locator(".spot.seat-1 img.own")).to_have_js_property("naturalWidth", 24)
    expect(player.page.locator(".ring .symbol")).to_have_text("🐡")
    assert player.play_to_end()["winner"] in (0, 1)


def test_a_figurine_designed_in_the_form_joins_the_shelf(player):
    page = player.page
    player.go("/new/chiikai")
    player.press(page.locator("summary", has_text="Figurines").first)
    page.get_by_label("New figurine").fill("mine")
    player.press(player.button("Add the figurine"))
    player.press(page.locator('.builder:visible .shelf [data-key="mine"]'))
    player.press(player.button("Start the game"))
    team = player.wait_for_turn()["view"]["sides"][0]["team"]
    assert [member["id"] for member in team] == ["goro-goro", "mine"]


def test_the_review_keeps_its_one_column_beside_the_arenas_dice(visit):
    phone = visit(phone=True)
    path = phone.open_table("chiikai", ("me", "me"))
    phone.api(f"/api{path}/resign", {"seat": 0})
    review = {
        "chances": [{"version": version, "chances": [0.5, 0.5]} for version in (0, 1)],
        "mistakes": [],
        "luck": [0.2, -0.2],
        "rolls": [{"version": 1, "until": 1, "luck": [0.2, -0.2]}],
        "secrets": False,
    }
    phone.page.route("**/api/tables/*/review*", lambda route: route.fulfill(json=review))
    phone.button("Review").tap()
    for part in (".chart", ".windfalls"):
        assert phone.page.locator(part).bounding_box()["width"] > 300
