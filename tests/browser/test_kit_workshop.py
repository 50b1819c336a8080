"""A kit game is drawn: the painters, the sentences, and mistakes at their fields."""

import json
import random
import re

from playwright.sync_api import expect

import issen
from issen.core.errors import BadOptions
from issen.core.tiling import cell_name
from tests.browser.test_workshop import small_runs

# Paints at random with the painter's own modules, and reports what the painter then shows.
PAINT = """async ({ options, steps }) => {
    const { Plan } = await import("/static/js/form/widgets/board-plan.js");
    const { strokeOf } = await import("/static/js/form/widgets/board-brushes.js");
    window.kit ??= await (await fetch("/api/games/skirmish")).json();
    const plan = new Plan({ values: options }, ["board"], kit.schema.properties.board);
    for (const [kind, key, seat, ...spots] of steps) {
        const cells = spots.map(spot => plan.places[spot % plan.places.length]);
        const hand = { brush: { kind, key }, seat, mirrorsGround: true };
        if (kind === "size") plan.resize(seat, key);
        else if (kind === "mirror") plan.setMirror(key);
        else cells.forEach(strokeOf(plan, hand, cells[0]));
    }
    const figures = [...plan.figures].map(([cell, { unit, seat }]) => [cell, unit, seat]);
    const zone = plan.zoneCells("home").map(names => [...names].sort());
    return JSON.stringify([options, figures.sort(), zone]);
}"""


def tab(visitor, name):
    visitor.press(visitor.page.get_by_role("tab", name=name))


def pick(visitor, menu, offer):
    visitor.press(visitor.button(menu))
    visitor.press(visitor.page.get_by_role("menuitem", name=offer, exact=True))


def cell(visitor, name):
    column, row = ord(name[0]) - 97, int(name[1:]) - 1
    return visitor.page.get_by_label("The board", exact=True).locator(
        f'[data-key="{column},{row}"]'
    )


def rule(visitor, name):
    return visitor.page.locator(f'details:has(> summary b:text-is("{name}"))')


def paste_units(visitor, sheet):
    tab(visitor, "Units")
    visitor.button("Paste or import units").click()
    visitor.page.get_by_label("Paste the cells").fill(sheet)
    visitor.button("Make these changes").click()


def started_game(visitor):
    visitor.press(visitor.button("Start the game"))
    visitor.page.wait_for_url("**/tables/*")
    table = visitor.page.url.rpartition("/")[2]
    return issen.load("skirmish", **visitor.api(f"/api/tables/{table}/options")["options"])


def test_a_hex_game_is_drawn_played_tested_mended_and_shared(visit):
    designer, stranger = visit(), visit(phone=True)
    page = designer.page
    designer.tolerate("422")  # a draft is checked between any two steps
    designer.go("/workshop")
    page.get_by_role("link", name="An empty board").click()
    page.get_by_label("Name of your game").fill("Ford Fight")

    page.get_by_label("Cells").select_option(label="Hexes")
    for lines in ("Columns", "Rows"):
        page.get_by_label(lines, exact=True).fill("5")
        page.get_by_label(lines, exact=True).press("Enter")
    pick(designer, "Terrain", "Forest")
    expect(designer.button("Forest")).to_have_attribute("aria-pressed", "true")
    cell(designer, "a2").drag_to(cell(designer, "b2"))
    expect(cell(designer, "b4")).to_have_accessible_name("b4, Forest")
    pick(designer, "Zone", "Home")

    paste_units(designer, "Unit\tHealth\tMove\tPrice\tMight\nOgre\t4\t2\t1\t2\n小鬼\t2\t2\t1\t1")
    tab(designer, "Fights")
    designer.button("Everyone").click()
    rule(designer, "Melee").get_by_label("Soldier").uncheck()
    page.get_by_label("Damage is").select_option(label="Might")
    expect(page.locator(".odds-summary")).to_have_text("67% to hit, and 1.33 damage on average.")
    tab(designer, "Armies")
    pick(designer, "Add a rule to Set-up", "Armies are bought")
    page.get_by_label("Points", exact=True).fill("4")
    tab(designer, "Victory")
    page.get_by_label("Turn limit").fill("2")
    designer.button("Add to Winner").click()
    page.get_by_label("Winner", exact=True).select_option(label="the side with more health")

    designer.button("Try it").click()
    page.wait_for_url("**/tables/*")
    assert designer.play_to_end()
    page.get_by_role("link", name="Back to the workshop").click()
    expect(page.get_by_label("Turn limit")).to_have_value("2")

    asked = small_runs(designer, games=150, simulations=1)
    tab(designer, "Lab")
    designer.button("Run the lab").click()
    designer.button(re.compile("^Play on")).first.click()
    designer.button("Cancel").click()
    expect(page.get_by_text("The run was cancelled.")).to_be_visible()
    assert asked[-1]["games"] >= 150
    designer.button("Tune").click()
    page.get_by_label("Number to tune").select_option(label="Unit Ogre, price (now 1)")
    designer.assert_accessible()
    designer.button("Start tuning").click()
    designer.button("Cancel").click()
    assert asked[-1]["tune"] == {"ranges": ["units.ogre.price=0..3"], "goals": ["fair", "decisive"]}

    with page.expect_response("**/check"):
        page.get_by_label("Name of your game").fill("Ogre Ford")
    advice = designer.button(re.compile("^Try a price of")).first
    price = int(advice.inner_text().split()[-1])
    advice.click()
    designer.button("Cancel").click()
    tab(designer, "Units")
    expect(page.get_by_label("Price of Ogre")).to_have_value(str(price))
    assert price > 1
    tab(designer, "Versions")
    newest, _, first = page.locator(".versions li").all()
    expect(newest).to_contain_text(f"Unit Ogre, price: {price} instead of 1")
    expect(first.get_by_role("link", name="Lab report")).to_be_visible()

    designer.button("Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    stranger.go(link)
    expect(stranger.page.get_by_role("heading", level=1).first).to_have_text("Ogre Ford")
    expect(stranger.page.locator(".rulebook")).to_contain_text(f"It costs {price} points")
    shared = stranger.api(f"/api/workshop/variants/{link.rpartition('/')[2]}")["options"]
    assert (shared["board"]["grid"], shared["units"]["ogre"]["price"]) == ("hexes", price)
    assert shared["board"]["rows"] == [".....", "ff...", ".....", "ff...", "....."]
    assert [unit["name"] for unit in shared["units"].values()] == ["Soldier", "Ogre", "小鬼"]


def test_the_painter_shows_what_the_rules_set_out(player):
    player.go("/workshop")
    dice, agreed = random.Random(15), 0
    brushes = [("units", "a"), ("units", "b"), ("zones", "home"), ("terrain", "wood"), ("hole", "")]
    brushes += [("eraser", ""), ("mirror", "none"), ("mirror", "flip"), ("mirror", "turn")]
    brushes += [("size", lines) for lines in (4, 5, 8)]
    for _ in range(40):
        board = {"grid": dice.choice(["squares", "hexes", "hex columns"]), "size": [6, 6]}
        options = issen.load(
            "skirmish",
            board=board | {"forward": dice.choice("nesw")},
            units={"a": {"price": 1}, "b": {}},
            terrain={"wood": {}},
            zones={"home": {"rows": 1, "terrain": "wood"}},
            economy={"raise_in": "home"},
            setup={"mirror": dice.choice(["flip", "turn"])},
            ending={"winner": "score"},
        ).resolved()
        steps = [
            [*dice.choice(brushes), dice.randrange(2), *dice.sample(range(100), 2)]
            for _ in range(8)
        ]
        painted, figures, zone = json.loads(
            player.page.evaluate(PAINT, {"options": options, "steps": steps})
        )
        try:
            design = issen.load("skirmish", **painted).options
        except BadOptions as error:
            assert "not symmetrical" in str(error) or "holds only one unit" in str(error)
            continue
        units = [[cell_name(*at), key, s] for s in (0, 1) for key, at in design.starting_units(s)]
        assert figures == sorted(units)
        assert zone == [sorted(cell_name(*at) for at in side) for side in design.places["home"]]
        agreed += 1
    assert agreed > 20


def test_the_keyboard_paints_a_board_and_a_knight(player):
    page, keys = player.page, player.page.keyboard
    player.tolerate("422")  # a cleared painting may be checked before it is painted again
    player.go("/new/skirmish?variant=breakthrough")
    player.button("Terrain").press("Enter")
    for key in ("ArrowDown", "Enter"):
        keys.press(key)
    expect(player.button("Hill")).to_have_attribute("aria-pressed", "true")
    cell(player, "a1").focus()
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "Space"):
        keys.press(key)
    expect(page.locator(":focus")).to_have_accessible_name("b3, Hill")
    player.assert_accessible()

    page.get_by_role("tab", name="Board").press("ArrowRight")
    expect(page.get_by_role("tab", name="Units")).to_be_focused()
    player.button("More about Piece").press("Enter")
    pick(player, "… (more of Move)", "Paint the steps")
    player.button("Clear").click()
    page.get_by_label("Paint", exact=True).select_option(label="All round")
    player.button("2 up, 1 right").press("Enter")
    player.assert_accessible()
    game = started_game(player)
    assert game.options.units["piece"].move[0].painted == [
        ".x.x.",
        "x...x",
        "..o..",
        "x...x",
        ".x.x.",
    ]
    assert game.options.terrain_at((1, 2)) == "hill"
    assert {"move b1 a3", "move b1 c3", "move b2 d3"} <= set(game.start().moves())


def test_on_a_phone_a_mistake_is_found_at_its_field_and_told_in_names(visit):
    phone = visit(phone=True)
    page = phone.page
    phone.tolerate("422")
    phone.go("/new/skirmish")
    note, bar = page.locator(".field-problem"), page.locator(".start-bar .error")

    tab(phone, "Units")
    page.get_by_label("Name of Captain").fill("大将")
    tab(phone, "Fights")
    damage = page.locator('[data-path="attacks.volley"]').get_by_label("Damage", exact=True)
    damage.fill("")
    tab(phone, "Board")
    phone.press(phone.button("Start the game"))
    expect(bar).to_have_text("Attacks › Volley › Damage should not be left blank.")
    expect(damage).to_be_focused()
    expect(note).to_have_text("Damage should not be left blank.")
    phone.assert_in_sight(note)
    phone.assert_fits()
    damage.fill("d2")

    tab(phone, "Board")
    phone.press(phone.button("Water"))
    phone.press(cell(phone, "d1"))
    expect(note).to_contain_text("d1 is Water, which 大将 cannot enter.")
    phone.press(cell(phone, "d1"))
    expect(note).to_have_count(0)
    phone.assert_fits()
    options = started_game(phone).options
    assert options.attacks["volley"].damage == ["d2"]
    assert options.board == issen.load("skirmish").options.board
