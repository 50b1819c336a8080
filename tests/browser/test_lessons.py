from playwright.sync_api import expect


def test_a_newcomer_on_a_phone_is_led_from_the_home_page_through_a_lesson(visit):
    phone = visit(phone=True)
    page = phone.page
    phone.tolerate("422")
    phone.go("/")
    phone.press(page.get_by_role("link", name="Learn: Breakthrough"))
    expect(page.locator(".prompt")).to_have_text("Take your piece on c7 to the far rank.")
    for place in ("a2", "a3"):
        phone.press(phone.place(place))
    expect(page.get_by_text("Your piece on c7 can win now").first).to_be_visible()
    phone.press(phone.button("Hint"))
    expect(page.locator(".detail")).to_contain_text("Capture on b8 (White piece, c7 to b8)")
    for place in ("c7", "b8"):
        phone.press(phone.place(place))
    onward = page.get_by_role("link", name="Next lesson")
    expect(onward).to_be_in_viewport()
    phone.assert_fits()
    phone.assert_accessible()
    phone.press(onward)
    expect(page.locator(".lesson h2")).to_have_text("Stop a runner")

    phone.go("/rules/breakthrough")
    expect(page.get_by_role("link", name="Lesson 1: How to win, done")).to_be_visible()


def test_navy_offers_its_shot_clock_only_between_people_online(player):
    player.go("/new/navy")
    clock, pirates = (player.page.get_by_label(name, exact=True) for name in ("Clock", "Pirates"))
    expect(clock).to_have_value("")
    pirates.select_option("open")
    expect(clock).to_have_value("90")
    clock.select_option("30")
    pirates.select_option("me")
    expect(clock).to_have_value("30")
