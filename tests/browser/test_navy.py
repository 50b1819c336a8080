import re

from playwright.sync_api import expect

from tests.games.navy.battles import NAVY, PIRATES, placements

DUEL = {"fighters": 1, "one_of_each": False}


def deploy(visitor, army):
    table = visitor.wait_for_turn()
    body = {"moves": placements(army), "version": table["version"], "seat": table["seat"]}
    visitor.api(f"/api/tables/{table['id']}/moves", body)
    visitor.page.reload()


def take_suggestion(visitor):
    visitor.wait_for_turn()
    visitor.press(visitor.button(re.compile("^Suggest")))
    visitor.press(visitor.button("Deploy this army"))


def navy_to_move(visitor):
    if visitor.wait_for_turn()["seat"] == 1:
        visitor.play("pass")
    visitor.wait_for_turn()


def pieces(visitor):
    return visitor.page.locator(".board .piece")


def test_a_game_against_a_bot_is_played_to_its_end_by_touch(visit):
    player = visit(phone=True)
    frail = {"health": 1, "blocking": 0}
    kinds = ("admiral", "veteran", "rifleman", "grenadier", "infantry", "guard")
    options = {"fighters": 6, "pieces": dict.fromkeys(kinds, frail)}
    player.open_table("navy", ("me", "search:20"), options=options)
    player.play("place admiral a4")
    player.assert_fits()
    take_suggestion(player)
    expect(pieces(player)).not_to_have_count(1)

    def as_hinted(table):
        move = player.api(f"/api/tables/{table['id']}/hint", {})["move"]
        return next(action for action in table["scene"]["actions"] if action["moves"] == [move])

    player.play_to_end(as_hinted)
    expect(player.page.locator(".log")).to_contain_text("and falls")


def test_on_one_screen_a_cover_hides_each_army_from_the_other(player):
    player.open_table("navy", ("me", "me"))
    player.wait_for_turn()
    player.place("veteran").drag_to(player.place("c4"))
    expect(player.place("c4").locator(".piece.veteran")).to_be_visible()
    player.assert_accessible()
    take_suggestion(player)
    expect(player.page.locator(".handover")).to_contain_text("Pirates")
    expect(player.page.locator(".board")).to_be_hidden()
    assert player.wait_for_turn()["seat"] == 1
    expect(pieces(player)).to_have_count(0)
    expect(player.page.locator(".draft")).to_have_count(0)
    expect(player.page.locator(".log")).not_to_contain_text("Veteran")
    take_suggestion(player)
    expect(pieces(player)).to_have_count(20)


def test_two_browsers_deploy_at_the_same_time(visit):
    navy, pirates = visit(), visit(phone=True)
    path = navy.open_table("navy", ("me", "open"), options=DUEL)
    pirates.api("/api/players", {})
    pirates.api(f"/api{path}/join", {})
    pirates.go(path)
    pirates.play("place rifleman h4")
    navy.play("place guard b2")
    pirates.play("place white k1")
    expect(pieces(navy)).to_have_count(1)
    expect(pieces(pirates)).to_have_count(2)
    navy.play("place siege a1")
    expect(pieces(navy)).to_have_count(4)
    expect(pieces(pirates)).to_have_count(4)


def test_a_saved_army_serves_the_other_side_at_another_table(player):
    player.open_table("navy", ("me", "me"), options=DUEL)
    for army in ("guard b2, siege a1", "admiral k8, white k7"):
        deploy(player, army)
    navy_to_move(player)
    player.press(player.button("Save my starting army"))
    player.page.get_by_label("Name").fill("<b>Jailers</b>")
    player.press(player.button("Save"))

    player.open_table(
        "navy", ("greedy", "me"), options=DUEL | {"pieces": {"guard": {"health": 999}}}
    )
    player.wait_for_turn()
    player.page.get_by_label("Saved armies").select_option("<b>Jailers</b>")
    expect(player.place("j2").locator(".draft")).to_be_visible()
    player.press(player.button("Deploy this army"))
    expect(player.place("j2").locator(".piece.guard.seat-1")).to_be_visible()


def test_an_attack_is_previewed_and_undo_stops_at_its_roll(visit):
    player = visit(motion=True)
    player.open_table("navy", ("me", "me"))
    for army in (NAVY, PIRATES):
        deploy(player, army)
    navy_to_move(player)
    player.play("move c4 d5")
    player.wait_for_turn()
    player.place("g5").hover()
    expect(player.page.locator(".detail")).to_contain_text("the Pirate on g5 for 70 (80% to block)")
    expect(player.place("g5").locator(".mark")).to_have_text(["−70", "80%"])
    expect(player.button("Undo")).to_be_enabled()
    player.assert_accessible()
    player.play("attack d5 g5")
    player.wait_for_turn()
    expect(player.button("Undo")).to_be_disabled()
    player.press(player.place("d6"))
    expect(player.place("d5")).to_have_accessible_name(re.compile("facing north, waits 2"))
    player.play("move i6 h6", "attack h6 e6")
    expect(player.place("e7").locator(".health")).to_have_text("110")
