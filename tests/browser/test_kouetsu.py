"""Kouetsu-gunki, by real clicks."""

import random

from playwright.sync_api import expect

import issen
from tests.browser.harness import open_actions
from tests.games.kouetsu.wars import NO_BETRAYAL, scenario, takeda, uesugi


def eagerly(seed):
    """Marches whole columns when it can, so that the war is fought and soon over."""
    dice = random.Random(seed)

    def choose(table):
        actions = open_actions(table)
        return dice.choice([a for a in actions if a["moves"][-1] == "go"] or actions)

    return choose


def takeda_to_march(visitor, options):
    visitor.open_table("kouetsu", ("me", "me"), options=options)
    if visitor.wait_for_turn()["actors"] != [0]:
        visitor.play("pass")
        visitor.wait_for_turn()


def test_a_short_war_is_played_to_its_end_on_a_phone(visit):
    phone = visit(phone=True)
    options = issen.load("kouetsu:ten-minutes").resolved() | {"turns": 2}
    phone.open_table("kouetsu", ("me", "search:10"), options=options)
    phone.wait_for_turn()
    phone.assert_fits()
    assert phone.play_to_end(eagerly(0))["reason"]
    expect(phone.page.locator(".log")).to_contain_text("has the initiative")


def test_shinano_shows_its_borders_counters_and_box(player):
    takeda_to_march(player, {"betrayal": NO_BETRAYAL})
    page = player.page
    expect(page.locator(".point")).to_have_count(14)
    for kind, count in (("plain", 11), ("river", 12), ("mountain", 6)):
        expect(page.locator(f".map .link.{kind}")).to_have_count(count)
    expect(player.place("kawanakajima")).to_contain_text("川中島")
    expect(page.locator('.box [data-general="kenshin"]')).to_be_visible()
    shingen = page.locator('.point [data-general="shingen"]')
    expect(shingen.locator(".face b")).to_have_text(["3", "6", "3"])
    buyuu, saihai, mibun = (rating.bounding_box() for rating in shingen.locator(".face b").all())
    assert buyuu["y"] < saihai["y"] and buyuu["x"] == saihai["x"] < mibun["x"]
    expect(page.locator(".box .wavering .mibun").first).to_have_css(
        "background-color", "rgb(232, 20, 12)"
    )
    player.assert_accessible()


def test_a_column_is_picked_with_its_pinning_explained(player):
    generals = {"a": takeda("suwa"), "b": takeda("suwa", name="<b>B"), "foe": uesugi("suwa")}
    takeda_to_march(player, scenario(**generals))
    dock = player.page.locator(".dock")
    player.play("march suwa saku", "take a")
    player.wait_for_turn()
    player.place("general:b").click()
    expect(dock.locator(".notice")).to_have_text(
        "1 general must stay in Suwa, pinned by 1 enemy general"
    )
    expect(player.place("general:b")).to_contain_text("<b>B")
    player.play("go")
    expect(player.place("saku").locator('[data-general="a"] .homeward')).to_be_visible()
    expect(player.page.locator(".panel", has_text="Must go home")).to_contain_text("to Suwa")
