"""Several browsers at one table, and connections that fail."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import Server


def test_an_evening_with_a_friend(visit):
    host, friend = visit(), visit(phone=True)
    host.open_table("breakthrough", ("me", "open"), clock=90)
    friend.go(host.page.get_by_label("Link to this table").input_value())
    friend.button("Join the game").tap()
    host.wait_for_turn()
    friend.page.locator('.table[data-state="playing"]').wait_for()
    a_spectator_watches_the_first_move(host, friend, visit())
    chat_stays_text_and_can_be_muted(host, friend)
    a_draw_is_agreed_and_both_go_to_the_rematch(host, friend)
    friend.page.close()
    expect(host.page.locator(".plate.seat-0")).to_contain_text("Away")


def a_spectator_watches_the_first_move(host, friend, spectator):
    expect(friend.page.locator(".plate.seat-0 .clock")).to_have_text(re.compile(r"\d:\d\d"))
    expect(friend.page).not_to_have_title(re.compile("Your turn"))
    spectator.go(host.page.url)
    expect(host.page.locator(".toolbar")).to_contain_text("1 watching")

    host.play("move d2 d3")
    expect(friend.page).to_have_title(re.compile("Your turn"))
    expect(spectator.place("d3").locator(".piece")).to_be_visible()
    expect(spectator.page.locator(".is-ready")).to_have_count(0)
    friend.assert_fits()
    friend.assert_accessible()


def chat_stays_text_and_can_be_muted(host, friend):
    host.page.get_by_label("Message").fill("<img src=x> good luck")
    host.page.keyboard.press("Enter")
    line = friend.page.locator(".chat").get_by_text("<img src=x> good luck")
    expect(line).to_be_visible()
    friend.button("Mute").tap()
    expect(line).to_be_hidden()


def a_draw_is_agreed_and_both_go_to_the_rematch(host, friend):
    for move in ("a7 a6", "b2 b3", "b7 b6"):
        (host if move[1] == "2" else friend).play(f"move {move}")
    first = host.page.url
    host.button("Menu").click()
    host.button("Offer a draw").click()
    friend.button("Accept").tap()
    expect(host.page.locator(".result h2")).to_have_text("Draw")
    host.button("Rematch").click()
    friend.button("Accept the rematch").tap()
    expect(host.page).not_to_have_url(first)
    expect(friend.page).to_have_url(host.page.url)


def test_a_warning_and_a_handful_of_dice_are_shown(visit):
    """The server is made to seem to say so, since a real timeout takes half a minute."""
    player = visit(motion=True)
    sockets = deafen(player)
    player.open_table("noughts", ("me", "me"))
    table = player.wait_for_turn()
    table["seats"][0]["warnings"] = 2
    table["version"] = 3
    for version, face in enumerate((6, 2, 5), 1):
        die = {"kind": "die", "sides": 6, "face": face, "good": face > 4, "handful": "Volley"}
        entry = {"version": version, "kind": "move", "seat": -1, "turn": 0, "lines": []}
        table["log"].append(entry | {"cues": [die]})
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    sockets[0].send(json.dumps(table))

    expect(player.page.locator(".dice-tray .die")).to_have_count(3)
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".dice-tray")).to_have_count(0)
    expect(player.page.locator(".log li")).to_have_text(["Volley"])
    expect(player.page.get_by_role("img", name="a success")).to_have_count(2)
    expect(player.page.locator(".plate.seat-0")).to_contain_text("Warning 2 of 3")


def test_a_reload_loses_nothing(player):
    player.open_table("breakthrough")
    player.play("move d2 d3")
    player.page.reload()
    player.play("move e2 e3")
    player.wait_for_turn()
    expect(player.page.locator(".log li")).to_have_count(4)


def test_a_move_made_while_the_server_is_down_is_sent_when_it_returns(visit, tmp_path):
    with Server(tmp_path, "--game", "breakthrough", "--workers", 1) as server:
        player = visit(url=server.url)
        player.tolerate("ERR_CONNECTION|WebSocket")
        player.open_table("breakthrough", ("me", "me"))
        player.wait_for_turn()
        server.stop()
        player.place("d2").click()
        player.place("d3").click()
        expect(player.page.locator(".trouble")).to_contain_text("Your move will be sent")
        server.start()
        expect(player.place("d3").locator(".piece")).to_be_visible()
        player.play("move d7 d6")
        expect(player.page.locator(".trouble")).to_have_count(0)
        expect(player.page.locator(".log li")).to_have_count(2)
        player.page.close()


def deafen(player):
    """The page's sockets have a pulse, but never hear of the table. Returns them as they open."""
    sockets = []

    def connect(socket):
        socket.connect_to_server().on_message(lambda text: text == "{}" and socket.send(text))
        sockets.append(socket)

    player.page.route_web_socket(re.compile("/live"), connect)
    return sockets


def test_a_move_whose_answer_is_lost_is_played_once(player):
    def lose_answer(route):
        route.fetch()
        route.abort()

    player.tolerate("ERR_FAILED|403|409")
    deafen(player)
    player.page.route(re.compile("/moves"), lose_answer, times=1)
    player.open_table("breakthrough", ("me", "me"))
    player.play("move d2 d3")
    assert player.wait_for_turn()["version"] == 1
    expect(player.page.locator(".toast, .trouble")).to_have_count(0)


def test_a_move_that_came_too_late_is_said_not_to_be_played(player):
    player.tolerate("403|409")
    deafen(player)
    path = player.open_table("breakthrough", ("me", "me"))
    player.wait_for_turn()
    player.api(f"/api{path}/moves", {"move": "move a2 a3", "version": 0})
    player.place("d2").click()
    player.place("d3").click()
    expect(player.page.locator(".toast")).to_contain_text("Your move was not played")
    expect(player.place("a3").locator(".piece")).to_be_visible()
