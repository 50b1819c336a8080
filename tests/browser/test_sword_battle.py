"""The combat board, from setting up two armies to the end of their battle."""

from playwright.sync_api import expect


def stance(visitor, name):
    return visitor.page.get_by_role("region", name=f"The {name} stance")


def test_the_board_does_the_sums_of_the_posts_example(player):
    player.open_table("sword-battle", ("me", "me"))
    player.wait_for_turn()
    expect(stance(player, "assault")).to_contain_text("Charge 26 v Fire 255 v 3 dice")
    expect(stance(player, "assault")).to_contain_text("Attacker wins 81%")
    player.assert_accessible()

    player.play("stance assault")
    expect(stance(player, "raid")).to_contain_text("Manoeuvre, on 1–2")
    player.play("stand")
    player.wait_for_turn()
    expect(player.page.locator(".log .die").first).to_be_visible()
    assert not player.table()["can"]["undo"]
    winner = player.play_to_end()["winner"]
    expect(player.page.locator(".army.won h3")).to_have_text(["Thea Norvak", "Hovad Senn"][winner])


def test_other_armies_are_set_up_and_fought_by_touch(visit):
    phone = visit(phone=True)
    phone.open_table("sword-battle", ("me", "search:10"))
    phone.wait_for_turn()
    phone.press(phone.button("Set up other armies"))
    phone.press(phone.button("Attacker: one more Mercenary Cannon"))
    phone.press(phone.button("Defender: one fewer Mercenary Rifleman"))
    phone.page.get_by_label("Terrain").select_option("heavy")
    phone.page.get_by_label("Leader", exact=True).first.fill("<b>Ann</b>")
    phone.assert_accessible()
    phone.press(phone.button("See the odds"))

    expect(stance(phone, "ranged")).to_contain_text("Fire 10 v Fire 16")
    expect(phone.page.locator(".army h3").first).to_have_text("<b>Ann</b>")
    phone.assert_fits()
    assert phone.play_to_end()["by"] == "rules"
    phone.assert_fits()
