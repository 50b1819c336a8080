"""The table, as a newcomer to Kantan Sensou meets it."""

import re

from playwright.sync_api import expect

SHARED = ("me", "me")
# Blue's bowman ends two squares from Red's spearman, and it is Blue's turn.
IN_RANGE = [
    *("spawn yumi ashigaru f2", "end", "spawn yari ashigaru f10", "end"),
    *("move f2 f6", "end", "move f10 f8", "end"),
]


def set_up(player, moves, **fields):
    """Opens a shared table at fast speed, and plays these moves without the browser."""
    path = player.open_table("kantan", SHARED, options={"speed": "fast"}, **fields)
    for version, move in enumerate(moves):
        player.api(f"/api{path}/moves", {"move": move, "version": version})
    player.page.locator(f'.table[data-version="{len(moves)}"][data-state="ready"]').wait_for()


def test_two_clicks_start_a_game_against_a_bot(player):
    player.go("/")
    player.assert_accessible()
    player.button("Play Kantan Sensou").click()
    player.assert_accessible()
    player.button("Play against a bot").click()

    table = player.wait_for_turn()
    assert [seat["bot"] for seat in table["seats"]] == [None, "easy"]
    expect(player.page).to_have_title(re.compile("Your turn"))
    expect(player.page.locator(".tip")).to_contain_text("pick a unit to raise")
    player.assert_accessible()

    player.button("Rules").click()
    rulebook = player.page.locator(".rulebook")
    expect(rulebook).to_contain_text("Designed by Snowyfox")
    expect(rulebook.locator(".mark-r").first).to_have_text("Ruling")
    for diagram in rulebook.locator("img").all():
        assert diagram.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    player.assert_accessible()

    player.go("/")
    expect(player.page.locator(".table-card")).to_contain_text("Your turn")


def test_a_whole_game_is_won_by_clicks(player):
    march = []
    for lane in ("e1 e5 e9 e11", "g1 g5 g9 g11", "e2 e6 e10", "g2 g6 g10", "f2 f6 f10"):
        squares = lane.split()
        march += [f"spawn uma ashigaru {squares[0]}", "end", "end"]
        march += [f"move {squares[0]} {squares[2]}"]
        march += ["end", "end", f"move {squares[2]} {squares[3]}"] if len(squares) == 4 else []
    player.open_table("kantan", SHARED, options={"speed": "fast"})
    player.play(*march)
    expect(player.page.locator(".result h2")).to_have_text("Victory for Blue")
    expect(player.page.locator(".cell .piece.seat-0")).to_have_count(5)


def test_a_game_against_a_bot_is_played_to_its_end_by_touch(visit):
    phone = visit(phone=True)
    phone.open_table("kantan", ("me", "greedy"), options={"turn_limit": 3})
    phone.assert_fits()
    assert phone.play_to_end()["cut_off"]
    phone.assert_fits()
    phone.assert_accessible()


def test_the_keyboard_follows_a_unit_from_the_tray_to_the_board(player):
    set_up(player, [])
    player.page.locator(".tray .is-ready").first.press("Enter")
    expect(player.page.locator(".cell.is-target").first).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".cell:focus .piece")).to_be_visible()


def test_pointing_at_a_target_previews_the_attack(player):
    set_up(player, IN_RANGE)
    player.place("f6").click()
    expect(player.place("f8")).to_have_attribute("data-action", "attack")
    expect(player.place("e6")).to_have_attribute("data-action", "move")
    player.place("f8").hover()
    expect(player.page.locator(".detail")).to_contain_text("is left with health 1")
    expect(player.place("f8").locator(".mark.damage")).to_have_text("−1")


def test_a_finger_sees_the_preview_before_it_attacks(visit):
    phone = visit(phone=True)
    set_up(phone, IN_RANGE)
    phone.place("f6").tap()
    phone.place("f8").tap()
    expect(phone.place("f8").locator(".mark.damage")).to_be_visible()
    assert phone.table()["version"] == len(IN_RANGE)
    phone.place("f8").tap()
    expect(phone.place("f8")).to_have_accessible_name(re.compile("health 1 of 2"))


def test_an_illegal_try_says_why(player):
    set_up(player, [*IN_RANGE, "spawn uma ashigaru e2"])
    player.place("f6").click()
    player.place("a11").click()
    expect(player.page.locator(".notice")).to_contain_text("steps")
    player.place("yumi-samurai").click()
    expect(player.page.locator(".notice")).to_contain_text("It costs 8")
    assert player.table()["version"] == len(IN_RANGE) + 1


def test_a_blocked_rank_shows_on_the_board(player):
    set_up(player, [*IN_RANGE, "move f6 f7", "move f7 e9"])
    expect(player.place("a9")).to_have_accessible_name(re.compile("blocked"))
    expect(player.place("a9").locator(".no-income")).to_be_visible()
    expect(player.place("a8").locator(".income")).to_have_text("+1")


def test_dragging_raises_a_unit_and_undo_takes_it_back(player):
    player.open_table("kantan")
    player.wait_for_turn()
    expect(player.button("Undo")).to_be_disabled()
    player.place("uma-ashigaru").drag_to(player.place("e2"))
    expect(player.place("e2").locator(".piece")).to_be_visible()
    expect(player.page.locator(".log li")).to_have_count(1)
    player.button("Undo").click()
    expect(player.place("e2").locator(".piece")).to_have_count(0)
    expect(player.page.locator(".log li")).to_have_count(0)


def test_the_opponents_turn_is_animated_and_can_be_skipped(visit):
    watcher, players = visit(motion=True), visit()
    set_up(players, IN_RANGE)
    watcher.go(players.page.url)
    # With time stopped, an animation can end only by being skipped.
    devtools = watcher.context.new_cdp_session(watcher.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    players.play("move f6 f7", "move f7 e7")
    expect(watcher.place("f6").locator(".piece.is-lifted")).to_have_count(1)
    watcher.button("Skip").dispatch_event("click")
    expect(watcher.place("e7").locator(".piece")).to_have_count(1)
    expect(watcher.place("f6").locator(".piece")).to_have_count(0)
