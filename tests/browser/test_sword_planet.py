"""The campaign, played on its map."""

import re

import pytest
from playwright.sync_api import expect

import issen
from tests.browser.harness import open_actions


def buy(visitor, move):
    """Opens the hero's shelf that holds a move, unless it is open."""
    shelf = visitor.page.locator(f'[data-key="{move.rpartition(" ")[0]}"]')
    if shelf.get_attribute("aria-pressed") == "false":
        visitor.press(shelf)


def eager(visitor):
    """Recruits once a turn, attacks when it can, and otherwise marches."""
    recruited = set()

    def choose(table):
        by_verb = {action["moves"][0].split()[0]: action for action in open_actions(table)}
        if "recruit" in by_verb and table["view"]["round"] not in recruited:
            recruited.add(table["view"]["round"])
            buy(visitor, by_verb["recruit"]["moves"][0])
            return by_verb["recruit"]
        wanted = [by_verb[verb] for verb in ("attack", "march", "end") if verb in by_verb]
        return (wanted or open_actions(table))[0]

    return choose


def test_a_newcomer_recruits_reads_the_odds_and_fights_on_the_combat_board(player):
    player.open_table("sword-planet", ("me", "me"))
    player.wait_for_turn()
    player.assert_accessible()
    player.button("Recruit: Thea Norvak").click()
    player.assert_accessible()
    player.button(re.compile("^Orik Axeman")).click()
    expect(player.page.locator(".log")).to_contain_text("Thea Norvak recruits one Orik Axeman.")
    player.play("march kael tuskway")

    player.wait_for_turn()
    player.place("tuskway").click()
    player.place("relliana").click()
    expect(player.page.locator(".notice")).to_contain_text("wait until next turn")
    player.page.keyboard.press("Escape")

    player.place("karsk").click()
    player.place("skullgate").hover()
    expect(player.place("skullgate").locator(".mark.odds")).to_contain_text("%")
    player.place("skullgate").click()
    expect(player.page.locator(".combat h2")).to_have_text("The battle of Skullgate")
    player.wait_for_turn()
    player.assert_accessible()


def test_a_short_game_is_played_to_its_end(visit):
    player = visit()
    player.open_table("sword-planet", ("me", "search:10"), variant="ten-minutes")
    winner = player.play_to_end(eager(player))["winner"]
    name = issen.load("sword-planet:ten-minutes").seat_names[winner]
    expect(player.page.locator(".result h2")).to_contain_text(re.compile(f"Victory|Defeat|{name}"))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_phone_starts_with_both_heroes_buttons_above_the_bar(visit, seats):
    phone = visit(phone=True)
    phone.open_table("sword-planet", ["me"] + ["greedy"] * (seats - 1), options={"seats": seats})
    phone.wait_for_turn()
    expect(phone.page.locator(".openers")).to_have_count(2)
    # The page scrolls just after its next frame.
    phone.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    bar = phone.page.locator(".prompt-bar").bounding_box()
    for openers in phone.page.locator(".openers").all():
        box = openers.bounding_box()
        assert box["y"] + box["height"] <= bar["y"]
    zoom = phone.page.locator(".map-controls").bounding_box()
    assert zoom["y"] + zoom["height"] <= phone.page.locator(".map-view").bounding_box()["y"]


def test_four_seats_fit_a_phone(visit):
    phone = visit(phone=True)
    seats = ("me", "greedy", "greedy", "greedy")
    phone.open_table("sword-planet", seats, options={"seats": 4, "rounds": 1})
    phone.wait_for_turn()
    phone.assert_fits()
    buy(phone, "build thea barges")
    phone.play("build thea barges")
    assert phone.play_to_end(eager(phone))["by"] == "rules"
    phone.assert_fits()
