"""Nobody loses a game or their work unawares: absent players, dead lines and second tabs."""

import re
import secrets

from playwright.sync_api import expect

AT_A_TABLE = re.compile(r"/tables/")
PASSWORD = "correct horse"
DAY = 86_400


def member(visit, **kind):
    visitor = visit(**kind)
    visitor.name = f"Member {secrets.token_hex(3)}"
    visitor.api("/api/players", {"name": visitor.name, "password": PASSWORD})
    return visitor


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def table_between(host, rival, **fields):
    """Its page's path. Neither has opened that yet."""
    table = host.api("/api/tables", {"game": "breakthrough", "seats": ["me", "open"], **fields})
    rival.api(f"/api/tables/{table['id']}/join", {})
    return f"/tables/{table['id']}"


def queue_for(visitor, game):
    visitor.go(f"/queue/{game}")
    visitor.press(visitor.button("Find an opponent"))
    expect(visitor.page.get_by_text("Looking for an opponent")).to_be_visible()


def test_an_invitation_shows_its_terms_and_the_host_is_called_from_another_page(visit):
    host, rival = member(visit, phone=True), member(visit)
    path = host.open_table("chiikai", ("me", "open"), clock=30, rated=True)
    host.press(link(host, "All games"))
    rival.go(path)
    terms = ["30 seconds a turn", "Rated", "Bringing: one figurine"]
    expect(rival.page.locator(".terms .tag")).to_have_text(terms)
    rival.press(rival.button("Join the game"))
    rival.press(rival.button("Sit down"))
    expect(rival.page.get_by_text(f"Waiting for {host.name}")).to_be_visible()
    expect(rival.page.locator(".toolbar")).to_contain_text("The clock waits")
    expect(rival.page.locator(".clock:visible")).to_have_count(0)

    expect(host.page).to_have_title(re.compile("Your game is on"))
    host.assert_fits()
    host.press(link(host, "Go to the table"))
    expect(rival.page.locator(".clock:visible")).to_have_count(1)
    expect(host.page.locator(".call")).to_have_count(0)


def test_a_silent_socket_is_noticed_within_five_seconds_and_the_game_goes_on(visit):
    player, rival, line = member(visit, phone=True), member(visit), {"dead": False}

    def connect(socket):
        socket.connect_to_server().on_message(lambda text: line["dead"] or socket.send(text))

    player.page.clock.install()
    player.page.route_web_socket(re.compile("/live"), connect)
    player.go(path := table_between(rival, player))
    expect(player.page.locator(".trouble")).to_have_count(0)
    line["dead"] = True
    rival.api(f"/api{path}/moves", {"move": "move a2 a3", "version": 0})
    player.page.clock.fast_forward(5000)
    assert "The connection is lost" in player.page.locator(".side").inner_text()
    expect(player.page.locator(".trouble")).to_be_in_viewport()
    expect(player.place("a3").locator(".piece")).to_be_visible()
    line["dead"] = False
    expect(player.page.locator(".trouble")).to_have_count(0)


def test_a_failed_request_at_pairing_still_leads_to_the_table(visit):
    waiting, other = member(visit), member(visit)
    waiting.tolerate("ERR_FAILED")
    queue_for(waiting, "noughts")
    waiting.page.route(re.compile(r"/api/queue"), lambda route: route.abort())
    expect(waiting.page.get_by_text("The connection is lost")).to_be_visible()
    waiting.api("/api/queue/poll", {})  # so that a slow machine cannot let the ticket fall silent
    assert other.api("/api/queue", {"game": "noughts"})["table"]
    waiting.page.route(re.compile(r"/api/queue/poll"), lambda route: route.continue_())
    expect(waiting.page).to_have_url(AT_A_TABLE)


def test_a_second_queue_tab_takes_over_and_the_first_says_so(visit):
    first = member(visit)
    queue_for(first, "tourney")
    second = first.another_tab()
    queue_for(second, "auction")
    expect(first.page.get_by_role("alert").first).to_contain_text("another tab")
    expect(first.button("Find an opponent")).to_be_visible()
    first.page.close()
    assert second.api("/api/queue/poll", {})["game"] == "auction"
    second.press(second.button("Stop waiting"))
    expect(second.button("Find an opponent")).to_be_visible()


def test_tabs_agree_on_who_is_signed_in(visit):
    table = member(visit)
    table.tolerate("401")
    table.open_table("breakthrough", ("me", "me"))
    collection, account = table.another_tab(), table.another_tab()
    collection.go("/collection")
    account.go("/account")
    account.press(account.button("Sign out"))
    expect(table.page.locator(".toolbar")).to_contain_text("You are watching")
    expect(collection.page.locator("h1")).to_have_text("You are signed out")
    expect(table.page.locator("#account")).to_have_text("Sign in")

    form = account.page.get_by_role("region", name="Sign in")
    form.get_by_label("Name").fill(table.name)
    form.get_by_label("Password").fill(PASSWORD)
    account.press(form.get_by_role("button", name="Sign in"))
    expect(collection.page.locator("h1")).to_have_text("Collection")
    expect(table.page.locator(".table")).to_have_attribute("data-state", "ready")


def test_a_session_that_has_ended_unseen_still_leads_to_the_games(visit):
    visitor = member(visit)
    visitor.tolerate("401")
    visitor.go("/ranks")
    expect(visitor.page.locator("#account")).to_contain_text(visitor.name)
    visitor.context.request.delete("/api/session")
    visitor.press(link(visitor, "Play"))
    expect(visitor.page.locator(".game-card").first).to_be_visible()
    expect(visitor.page.locator("#account")).to_have_text("Sign in")


def test_a_slow_rematch_is_in_my_games_and_says_that_it_has_no_stake(visit):
    host, rival = member(visit), member(visit, phone=True)
    terms = {"game": "breakthrough", "kind": "mina", "mina": 5, "clock": DAY}
    wager = f"/api/wagers/{host.api('/api/wagers', terms)['id']}"
    rival.api(f"{wager}/answer", {"revision": 1})
    table = f"/api/tables/{host.api(f'{wager}/accept', {'revision': 2})['table']}"

    host.go("/account")
    host.press(host.button("Delete…"))
    warning = re.compile("1 unfinished game.*resigned.*stake")
    expect(host.page.get_by_role("dialog")).to_contain_text(warning)

    host.api(f"{table}/resign", {}), host.api(f"{table}/rematch", {})
    rival.go("/mine")
    rival.press(link(rival, "See the offer"))
    expect(rival.page.locator(".result")).to_contain_text("A rematch has no stake.")
    rival.press(rival.button("Accept the rematch"))
    expect(rival.page.locator(".result")).to_be_hidden()


def test_leaving_a_waiting_table_is_no_error(visit):
    host, guest = member(visit), member(visit)
    path = table_between(
        host, guest, game="sword-planet", seats=["me", "open", "open"], options={"seats": 3}
    )
    guest.go(path)
    watching = guest.another_tab()
    watching.go(path)
    guest.press(guest.button("Leave the table"))
    expect(guest.page.locator(".game-card").first).to_be_visible()
    expect(watching.button("Join the game")).to_be_visible()
    expect(watching.page.locator(".trouble")).to_have_count(0)


def test_chat_keeps_what_is_typed_while_a_line_is_sent_or_lost(visit):
    talker, held = member(visit), []
    talker.tolerate("ERR_FAILED")
    talker.go(table_between(talker, member(visit)))
    talker.page.route(re.compile(r"/chat\?"), lambda route: held.append(route))
    box = talker.page.get_by_label("Message")

    def send_and_type(sent, typed):
        box.fill(sent)
        with talker.page.expect_request(re.compile(r"/chat\?")):
            box.press("Enter")
        box.press_sequentially(typed)
        return held.pop()

    send_and_type("good luck", "have f").continue_()
    expect(talker.page.locator(".chat")).to_contain_text("good luck")
    expect(box).to_have_value("have f")
    send_and_type("have fun", "too").abort()
    expect(box).to_have_value("have fun too")


def test_sound_is_resumed_by_a_gesture(player):
    player.page.add_init_script(
        "window.AudioContext = class extends AudioContext {"
        " constructor() { super(); window.audio = this; } }"
    )
    player.open_table("breakthrough", ("me", "me"))
    player.place("d2").click()
    player.page.evaluate("audio.suspend()")
    player.place("e2").click()
    player.page.wait_for_function("() => audio.state === 'running'")


def test_a_link_is_copied_where_there_is_no_clipboard_api(visit):
    """As over plain HTTP. A browser trusts this computer's own address, so it is taken away."""
    visitor = member(visit)
    visitor.page.add_init_script("delete Navigator.prototype.clipboard")
    variant = visitor.api("/api/workshop/variants", {"game": "kantan"})["id"]

    def copied():
        visitor.press(visitor.button("Copy"))
        expect(visitor.button("Copied")).to_be_visible()
        visitor.go("/account")
        box = visitor.page.get_by_label("Current password")
        box.press("ControlOrMeta+v")
        return box.input_value()

    path = visitor.open_table("breakthrough", ("me", "open"))
    assert copied().endswith(path)
    visitor.go(f"/workshop/{variant}")
    visitor.press(visitor.button("Share"))
    assert copied().endswith(f"/variants/{variant}")
