"""What every game's table does."""

import re

from playwright.sync_api import expect

# White runs up the a-file and wins, while Black never takes the runner.
RACE = [
    *("move a2 a3", "move h7 h6", "move a3 a4", "move h6 h5", "move a4 a5", "move h5 h4"),
    *("move a5 a6", "move g7 g6", "move a6 b7", "move g6 g5", "move b7 c8"),
]


def finished_race(player):
    path = player.open_table("breakthrough", ("me", "me"))
    for version, move in enumerate(RACE):
        player.api(f"/api{path}/moves", {"move": move, "version": version})
    expect(player.page.locator(".result h2")).to_have_text("Victory for White")


def focused_place(player):
    return player.page.evaluate("document.activeElement.dataset.place")


def test_the_keyboard_alone_starts_a_game_and_moves(player):
    keys = player.page.keyboard

    def tab_to(selector):
        for _ in range(40):
            keys.press("Tab")
            if player.page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"Tab never reaches {selector}")

    player.go("/")
    tab_to('[aria-label="Play Breakthrough"]')
    keys.press("Enter")
    expect(player.button("Play against a bot")).to_be_focused()
    keys.press("Enter")
    player.wait_for_turn()
    tab_to(".cell")
    assert focused_place(player) == "a2"
    for key in ("ArrowRight", "Enter", "Escape", "ArrowRight", "Space", "ArrowUp"):
        keys.press(key)
    expect(player.place("c2")).to_have_accessible_name("c2. White piece. Selected")
    expect(player.place("c3")).to_have_accessible_name("c3. Go to c3")
    keys.press("Enter")
    expect(player.page.locator("#announcer")).to_contain_text("White's c2 goes to c3.")
    expect(player.page.locator("#announcer")).to_contain_text("Black's")
    assert focused_place(player) == "c3"


def test_a_hint_marks_a_legal_move(player):
    player.open_table("breakthrough")
    table = player.wait_for_turn()
    player.button("Hint").click()
    hinted = player.page.locator(".cell.is-hinted")
    expect(hinted).to_have_count(2)
    target, origin = (cell.get_attribute("data-place") for cell in hinted.all())
    assert f"move {origin} {target}" in table["moves"]


def test_resigning_asks_first_and_a_rematch_swaps_sides(player):
    first = player.open_table("breakthrough")
    player.play("move a2 a3", "move b2 b3")
    player.wait_for_turn()
    player.button("Menu").click()
    player.assert_accessible()
    player.button("Resign").click()
    player.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").click()
    expect(player.page.locator(".result h2")).to_have_text("Defeat")
    player.button("Rematch").click()
    expect(player.page).not_to_have_url(re.compile(first))
    expect(player.page.locator(".table")).to_have_attribute("data-seat", "1")
    assert player.wait_for_turn()["mine"] == [1]
    assert player.place("a8").bounding_box()["y"] > player.place("a1").bounding_box()["y"]


def test_a_finished_game_is_stepped_through_and_reviewed(player):
    finished_race(player)
    player.button("First move").click()
    expect(player.place("a2").locator(".piece")).to_be_visible()
    player.button("Next move").click()
    expect(player.place("a3").locator(".piece")).to_be_visible()
    expect(player.page.locator(".log [aria-current]")).to_have_text("White's a2 goes to a3.")

    player.button("Review").click()
    expect(player.page.locator(".chart .band")).to_have_count(2)
    player.page.locator("summary", has_text="Black's g6 goes to g5").click()
    expect(player.page.locator(".arrows :is(.played, .better)")).to_have_count(2)
    expect(player.place("g6").locator(".piece")).to_be_visible()
    player.button("Watch the better turn").click()
    expect(player.place("b7").locator(".piece.seat-1")).to_be_visible()
    player.assert_accessible()

    player.button("Try this turn again").click()
    player.button("Start").click()
    player.page.locator('.table[data-state="ready"][data-seat="1"]').wait_for()
    player.play("move a8 b7")


def test_a_phone_is_shown_the_review_that_it_asked_for(visit):
    phone = visit(phone=True)
    finished_race(phone)
    phone.press(phone.button("Review"))
    expect(phone.page.locator(".chart")).to_be_in_viewport(ratio=1)
    turn = phone.page.locator("summary", has_text="Black's g6 goes to g5")
    turn.tap()
    expect(phone.page.locator(".arrows .better")).to_be_in_viewport()
    phone.assert_in_sight(phone.place("a1").or_(phone.place("h8")))
    phone.assert_in_sight(phone.button("Watch the better turn"))
    turn.tap()
    expect(phone.button("Watch the better turn")).to_be_hidden()
    expect(turn).to_be_in_viewport()


def test_a_record_is_downloaded_and_loaded_by_someone_else(player, visit, tmp_path):
    finished_race(player)
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Save record").click()
    download.value.save_as(tmp_path / "game.json")
    (tmp_path / "notes.txt").write_text("not a game")

    reader = visit()
    reader.tolerate("422")
    reader.go("/")
    reader.page.locator("input[type=file]").set_input_files(tmp_path / "notes.txt")
    expect(reader.page.locator(".toast")).to_contain_text("Issen record")
    reader.page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(reader.page.locator(".result h2")).to_have_text("Victory for White")
    expect(reader.page.locator(".log li")).to_have_count(len(RACE))


def test_a_plain_python_game_needs_no_javascript(player):
    player.open_table("noughts", ("me", "me"))
    player.play("mark a1", "mark b1", "mark a2", "mark b2", "mark a3")
    expect(player.page.locator(".result")).to_contain_text("Three in a row")
    expect(player.place("b2").locator(".glyph")).to_have_text("O")


def test_a_forced_move_is_played_for_whoever_asks(player):
    player.open_table("noughts", ("me", "me"))
    player.button("Menu").click()
    player.page.get_by_label("Play forced moves for me").check()
    player.button("Close").click()
    squares = ("a1", "a2", "a3", "b2", "b1", "c1", "c2", "b3")
    player.play(*(f"mark {square}" for square in squares))
    expect(player.page.locator(".result h2")).to_have_text("Draw")


def test_a_cover_hides_secrets_on_a_shared_screen(visit):
    phone = visit(phone=True)
    phone.open_table("auction", ("me", "me"))
    phone.play("bid 3")
    expect(phone.page.get_by_role("heading", name="Pass the screen to Second")).to_be_visible()
    assert "bid" not in phone.page.locator("body").inner_text().lower()
    phone.assert_accessible()
    assert phone.wait_for_turn()["seat"] == 1
    expect(phone.page.locator(".log")).not_to_contain_text("bid 3")
    phone.assert_fits()
    assert phone.play_to_end()["by"] == "rules"


def test_two_bots_can_be_watched(player):
    player.open_table("noughts", ("greedy", "random"))
    assert player.wait_for_turn()["mine"] == []
    expect(player.page.locator(".result")).to_be_visible()
    assert player.page.locator(".log li").count() == player.page.locator(".piece").count() >= 5


def test_a_missing_table_says_so(player):
    player.tolerate("404")
    player.go("/tables/nowhere")
    expect(player.page.get_by_role("alert")).to_contain_text("table")
