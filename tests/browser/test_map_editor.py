"""The map editor, the previews beside it, and what they point out."""

import re

from playwright.sync_api import expect

import issen

# Seeded edits of every kind, through the editor's own model. It returns the options after each lot.
EDITS = """async ([game, links, seed]) => {
    const { MapModel } = await import("/static/js/form/widgets/map-model.js");
    const { schema: root, defaults } = await (await fetch(`/api/games/${game}`)).json();
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const pick = (things) => things[Math.floor(random() * things.length)];
    const names = ["上野", "Kai", "7", "constructor", "__proto__", "Ünü Ω", "<b>", "😀"];
    return [0, 1, 2].map((lot) => {
        const form = { root, values: structuredClone(defaults) };
        const model = new MapModel({ form, path: [links], schema: root.properties[links] });
        if (lot === 2)
            for (const row of Object.values(model.places.rows)) row.x = row.y = null;
        const place = () => pick(model.choices())[0];
        const spot = () => ({ x: random() * 3000 - 900, y: random() * 3000 - 900 });
        for (let step = 0; step < 8; step++) {
            const [old, added] = [place(), model.addPlace(pick(names), spot())];
            model.join(added, old, pick(model.kinds));
            model.join(old, added, pick(model.kinds));
            model.move(place(), pick([spot(), model.spots().get(place())]));
            if (step % 2) model.put(pick(model.counters()), added);
            else model.addCounter(model.standing.at(-1), pick(names), added);
        }
        return form.values;
    });
}"""


def on_map(visitor, name):
    return visitor.page.get_by_role("group", name="Places").get_by_role(
        "button", name=name, exact=True
    )


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(visitor, thing, x, y):
    """With the mouse, or on a touch screen with a finger."""
    start = middle(thing)
    path = [
        (start[0] + (x - start[0]) * n / 4, start[1] + (y - start[1]) * n / 4) for n in range(5)
    ]
    if visitor.phone:
        touch = visitor.context.new_cdp_session(visitor.page)
        for kind, (x, y) in zip(["touchStart", *["touchMove"] * 4], path, strict=True):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        visitor.page.mouse.move(*start)
        visitor.page.mouse.down()
        visitor.page.mouse.move(x, y, steps=4)
        visitor.page.mouse.up()


def name_it(visitor, button, name):
    visitor.press(visitor.button(button))
    visitor.page.get_by_role("dialog").get_by_label("Name").fill(name)
    visitor.page.keyboard.press("Enter")


def shared(visitor):
    """The link, and the options that it leads to."""
    visitor.press(visitor.button("Share"))
    link = visitor.page.get_by_label("Link").input_value()
    return link, visitor.api(f"/api/workshop/variants/{link.rpartition('/')[2]}")["options"]


def test_an_area_and_a_border_are_added_to_kouetsu_and_read_by_a_stranger(visit):
    designer, stranger = visit(), visit(phone=True)
    page, keys = designer.page, designer.page.keyboard
    designer.go("/workshop")
    page.get_by_role("link", name="Kouetsu-gunki").click()
    on_map(designer, "Saku").click()
    name_it(designer, "New area", "West Kozuke")
    chosen = page.get_by_role("group", name="Chosen")
    expect(chosen).to_contain_text("West Kozuke has no border")
    designer.button("River").click()
    on_map(designer, "West Kozuke").click()
    on_map(designer, "Saku").click()
    expect(page.locator(".preview .link.river")).to_have_count(13)
    expect(page.locator(".preview .point", has_text="West Kozuke")).to_be_visible()
    expect(page.locator(".caution")).to_have_count(0)

    designer.button("Move").click()
    page.locator(".map-editor .map").scroll_into_view_if_needed()
    drag(designer, page.get_by_title("Sanada Yukitaka"), *middle(on_map(designer, "West Kozuke")))
    expect(chosen).to_contain_text("Sanada Yukitaka")
    name_it(designer, "New general here", "長野 業正")
    expect(chosen).to_contain_text("長野 業正")
    designer.assert_accessible()

    on_map(designer, "Kiso").focus()
    for key in ("ArrowUp", "Enter", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        keys.press(key)
    expect(on_map(designer, "Azumi")).to_be_focused()
    keys.press("Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Azumi to Echigo")
    designer.button("Remove Azumi").click()
    expect(on_map(designer, "Azumi")).to_have_count(0)
    designer.button("Undo").click()
    expect(on_map(designer, "Azumi")).to_be_visible()

    link, options = shared(designer)
    assert options["areas"]["azumi"]["x"] < -20 and options["areas"]["azumi"]["y"] == 350
    generals = [
        each["name"] for each in options["generals"].values() if each["home"] == "west-kozuke"
    ]
    assert generals == ["Sanada Yukitaka", "長野 業正"]
    stranger.go(link)
    expect(stranger.page.get_by_role("main")).to_contain_text("New area: West Kozuke")
    expect(stranger.page.get_by_role("main")).to_contain_text(
        "New border: West Kozuke to Saku, river"
    )
    expect(stranger.page.get_by_role("main")).not_to_contain_text("west-kozuke")

    for game, links, places in ("kouetsu", "borders", "areas"), ("sword-planet", "roads", "points"):
        for values in page.evaluate(EDITS, [game, links, 7]):
            spots = [(row["x"], row["y"]) for row in values[places].values()]
            assert len(set(spots)) == len(issen.load(game).resolved()[places]) + 8
            issen.load(game, _replace=True, **values).start()


def test_a_phone_adds_a_point_to_the_campaign_and_puts_heroes_on_it(visit):
    phone = visit(phone=True)
    page, asked = phone.page, []
    phone.tolerate("422")
    page.on("request", lambda request: asked.append(request.url))
    phone.go("/workshop/new/sword-planet")
    name_it(phone, "New point", "火星港")
    expect(page.locator(".draft-problem")).to_contain_text("from Karsk to 火星港")
    page.get_by_label("New road to").select_option(label="Saltmere")
    phone.button("Draw").tap()
    page.get_by_label("From elsewhere").select_option(
        label="Free Blades: Thea Norvak, Kael Ironhand"
    )
    phone.button("Put here").tap()
    expect(page.get_by_role("checkbox", name="City")).to_be_checked()
    expect(page.locator(".draft-problem")).to_be_empty()
    phone.assert_fits()
    assert not any("/opening" in url for url in asked)

    page.get_by_role("tab", name="Preview").tap()
    port = page.locator(".preview .point", has_text="火星港")
    expect(port.locator(".piece")).to_have_count(2)
    page.locator(".preview").get_by_role("button", name="Cards").tap()
    expect(page.locator(".preview").get_by_alt_text(re.compile("Thea")).first).to_be_visible()
    phone.assert_fits()

    page.get_by_role("tab", name="Edit").tap()
    on_map(phone, "Tuskway").tap()
    x, y = middle(on_map(phone, "Tuskway"))
    drag(phone, on_map(phone, "Tuskway"), x + 25, y - 10)
    points = shared(phone)[1]["points"]
    assert points["tuskway"]["x"] > 420 and points["tuskway"]["y"] < 100


def test_a_dragged_hero_changes_sides_and_only_a_factions_counter_moves_its_home(player):
    def counter(name):
        return player.page.get_by_role("group", name="Places").get_by_title(name, exact=True)

    standard = issen.load("sword-planet").options
    first, second = standard.factions[:2]
    hero, rival = (standard.heroes[key].name for key in (first.heroes[0], second.heroes[1]))
    player.go("/workshop/new/sword-planet")
    player.page.locator(".map-editor .map").scroll_into_view_if_needed()
    drag(player, counter(hero), *middle(on_map(player, "Tuskway")))
    expect(player.page.locator(".toast")).to_contain_text(f"{hero} starts with {first.name}")
    drag(player, counter(hero), *middle(counter(rival)))
    drag(player, counter(second.name), *middle(on_map(player, "Tuskway")))
    assert [(each["home"], each["heroes"]) for each in shared(player)[1]["factions"][:2]] == [
        (first.home, [second.heroes[1], first.heroes[1]]),
        ("tuskway", [second.heroes[0], first.heroes[0]]),
    ]


def test_the_preview_follows_a_kit_game_and_outlasts_a_mistake(player):
    page, preview = player.page, player.page.locator(".preview")
    player.tolerate("422")
    player.go("/workshop/new/skirmish")
    expect(preview.locator(".hexes .piece")).to_have_count(14)
    preview.get_by_role("button", name="Rules").click()
    page.get_by_label("Name of your game").fill("Pebble Hills")
    expect(preview.locator("h1")).to_have_text("Pebble Hills")

    player.go("/workshop/new/kantan")
    page.get_by_label("Uma cost").fill("5")
    expect(page.locator('[data-path="uma_cost"]')).to_contain_text(
        "Nobody can spawn any uma samurai"
    )
    expect(preview.locator(".cell")).to_have_count(121)
    page.get_by_label("Uma cost").fill("500")
    expect(preview).to_contain_text("as it last worked")
    expect(preview.locator(".cell")).to_have_count(121)
    page.get_by_label("Uma cost").fill("2")
    expect(preview).not_to_contain_text("as it last worked")
    expect(page.locator(".caution")).to_have_count(0)
