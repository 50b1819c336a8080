"""The point-to-point board: pan, zoom, the keyboard and the close-up."""

import pytest
from playwright.sync_api import expect

WALK_EVERYWHERE = """() => {
  const reached = new Set([document.activeElement]);
  for (const start of reached) {
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
      start.focus();
      start.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      reached.add(document.activeElement);
    }
  }
  return reached.size;
}"""


def at_a_map(visitor):
    visitor.open_table("kouetsu", ("me", "me"))
    visitor.wait_for_turn()
    return visitor.page


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_in_view(page, locator):
    (x, y), view = middle(locator), page.locator(".map-view").bounding_box()
    return 0 < x - view["x"] < view["width"] and 0 < y - view["y"] < view["height"]


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_clicking(player):
    page, place = at_a_map(player), player.place("kawanakajima")
    x, y = middle(place)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -200)
    expect(page.locator(".map-view.is-zoomed")).to_be_visible()
    assert middle(place) == pytest.approx((x, y), abs=3)

    page.evaluate("clicks = 0; document.addEventListener('click', () => clicks++)")
    page.mouse.down()
    page.mouse.move(x + 30, y - 40, steps=2)
    page.mouse.up()
    assert middle(place) == pytest.approx((x + 30, y - 40), abs=3)
    assert page.evaluate("clicks") == 0

    player.button("Show the whole map").click()
    assert middle(place) == pytest.approx((x, y), abs=1)


def test_the_arrow_keys_reach_every_place_and_keep_it_in_view(player):
    page = at_a_map(player)
    player.place("kai").focus()
    for _ in range(3):
        page.keyboard.press("+")
    for _ in range(7):
        page.keyboard.press("ArrowUp")
    expect(player.place("echigo")).to_be_focused()
    assert is_in_view(page, player.place("echigo")) and not is_in_view(page, player.place("kai"))
    assert page.evaluate(WALK_EVERYWHERE) == page.locator(".point").count()
    expect(page.locator('.point[tabindex="0"]')).to_have_count(1)
    expect(player.place("kiso")).to_have_accessible_description(
        "Next to Chikuma (river), Ina (mountain)"
    )


def test_on_a_phone_a_tap_shows_a_close_up_and_two_fingers_zoom(visit):
    phone = visit(phone=True)
    page, place = at_a_map(phone), phone.place("kai")
    place.tap()
    expect(page.locator(".map-lens")).to_contain_text("Takeda Shingen")

    (x, y), before = middle(page.locator(".map-view")), place.bounding_box()["width"]
    fingers = phone.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 30), ("touchMove", 50), ("touchMove", 90)):
        points = [{"x": x - apart, "y": y}, {"x": x + apart, "y": y}]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".map-view.is-zoomed:not(.is-far)")).to_be_visible()
    assert place.bounding_box()["width"] > 1.5 * before
    phone.assert_fits()
