"""Tables of rows: editing them, what follows from that, and spreadsheets in and out."""

import base64
import csv
import io
import json
import random
import re

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

import issen
from issen.core.errors import BadOptions

# Drives the form's own modules on a game's options, with no page in between.
BENCH = """async game => {
    const load = name => import(`/static/js/form/${name}.js`);
    const { Table } = await load("table"), { asCsv } = await load("sheets/csv");
    const { layoutOf } = await load("sheets/layout"), { planOf } = await load("sheets/plan");
    const { afterRemoving } = await load("references"), { post } = await load("../shell/api");
    const { resolve } = await load("schema");
    const { schema, defaults } = await (await fetch(`/api/games/${game}`)).json();
    const table = name => new Table({ root: schema, values: structuredClone(defaults) }, [name],
        resolve(schema.properties[name], schema));
    async function plan(into, text, replaces = false) {
        const file = new Blob([text], { type: "application/octet-stream" });
        const { sheets } = await post("/api/sheets", file);
        return planOf(into, layoutOf(into, sheets[0]), replaces);
    }
    window.bench = { table, plan, asCsv, afterRemoving };
    return Object.keys(defaults).filter(name => schema.properties[name]["x-editor"] === "rows");
}"""
# Into a table whose rows have each other's values, so that every cell must really be read.
THERE_AND_BACK = """async name => {
    const { table, plan, asCsv } = bench, [from, into] = [table(name), table(name)];
    const keys = from.keys();
    keys.forEach((key, at) => from.columns().forEach(column =>
        into.set(key, column, structuredClone(from.get(keys.at(at - 1), column)))));
    const { values, problems, obstacles } = await plan(into, asCsv(from), true);
    return [JSON.stringify(values), [...problems, ...obstacles]];
}"""
WITHOUT = """([name, key]) => {
    const table = bench.table(name);
    const outcome = bench.afterRemoving(table.draft, values => delete values[name][key]);
    return [JSON.stringify(outcome.values), outcome.effects, outcome.stuck];
}"""
GAMES = ["chiikai", "kantan", "navy", "sword-battle", "kouetsu", "sword-planet", "skirmish"]


@pytest.fixture
def bench(player):
    player.go("/workshop")
    return player.page


def planned(page, table, text):
    return page.evaluate("([name, text]) => bench.plan(bench.table(name), text)", [table, text])


def started_options(visitor):
    visitor.press(visitor.button("Start the game"))
    visitor.page.wait_for_url("**/tables/*")
    return visitor.api(f"/api/tables/{visitor.page.url.rpartition('/')[2]}/options")["options"]


def open_table(visitor, label):
    visitor.press(visitor.page.locator("summary", has_text=label).first)


def test_every_table_reads_back_from_its_csv_and_no_removal_leaves_a_loose_end(bench):
    dice = random.Random(3)
    for game in GAMES:
        standard = issen.load(game).resolved()
        tables = bench.evaluate(BENCH, game)
        assert tables, game
        for name in tables:
            values, problems = bench.evaluate(THERE_AND_BACK, name)
            assert (json.loads(values), problems) == (standard, []), (game, name)
            if game in ("kantan", "navy") or name in ("vegetation", "factions"):
                continue
            for key in dice.sample(list(standard[name]), 2):
                values, _, stuck = bench.evaluate(WITHOUT, [name, key])
                try:
                    issen.load(game, _replace=True, **json.loads(values))
                except BadOptions as error:
                    # A map may be left in two halves, but nothing names what is gone.
                    assert stuck or repr(key) not in str(error), (game, name, key)


def test_a_sheet_as_people_save_it_reads_like_a_clean_one(bench):
    bench.evaluate(BENCH, "navy")
    clean = planned(bench, "pieces", "Name,Health,Defence\nVeteran,1200,30\nGuard,90,5")
    assert (clean["values"]["pieces"]["veteran"]["health"], clean["problems"]) == (1200, [])
    for text in (
        "My navy;;\n\nDEFENSE; piece ;HP\n30%;veteran;1.200\n;;\n5,0;GUARD;９０\n",
        '#\tName\tHealth (max)\tDefence\tNotes\n1\tVeteran\t1,200\t30\tgood\n2\tGuard\t+90\t5"',
        "Name,Veteran,Guard\nHealth,1 200,90\nDefence,30,5",
    ):
        plan = planned(bench, "pieces", text)
        assert (plan["values"], plan["problems"]) == (clean["values"], []), text

    faulty = planned(bench, "pieces", "Name,Health,Defence\nVeteran,,101\nGuard,1.5,x\nCook,1,1")
    assert faulty["values"] == issen.load("navy").resolved()
    assert [problem.partition(". It")[0] for problem in faulty["problems"]] == [
        "Row 4 is left out: the game has no “Cook”.",
        "Row 2, Veteran: Health is empty",
        "Row 2, Veteran: Defence “101” is more than 100",
        "Row 3, Guard: Health “1.5” is not a whole number",
        "Row 3, Guard: Defence “x” is not a number",
    ]

    bench.evaluate(BENCH, "sword-battle")
    names = ["007", "1/2", "=x", "'=x", "-", "@a", "竜王", "騎馬", 'A "b", c;', "constructor", "7"]
    text = bench.evaluate(
        """names => {
            const table = bench.table("units");
            names.forEach(name => table.add(name));
            return bench.asCsv(table);
        }""",
        names,
    )
    assert "\n'007,0,0,0\r\n'1/2,0,0,0\r\n'=x,0,0,0\r\n''=x," in text
    options = planned(bench, "units", text)["values"]
    units = issen.load("sword-battle", **options).resolved()["units"]
    assert [unit["name"] for unit in units.values()][-len(names) :] == names


def test_the_army_editor_follows_the_table_of_units(player, tmp_path):
    page = player.page
    player.go("/new/sword-battle")
    open_table(player, "Units")
    attacker = page.locator('[data-path="attacker"]')

    page.get_by_label("Charge of Orik Axeman").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Charge of Mercenary Dragoon")).to_be_focused()
    expect(attacker).to_contain_text("Orik AxemanCharge 9")

    player.button("Copy Orik Axeman").click()
    expect(page.get_by_label("Name of Orik Axeman 2")).to_be_focused()
    page.keyboard.type("Ogre")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Charge of Ogre")).to_be_focused()
    player.button("Attacker: one more Ogre").click()

    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Army")
    for row in (["Season 2"], [], ["MELEE", "Unit"], [7, "竜騎兵"], [1, "ogre"]):
        sheet.append(row)
    book.save(tmp_path / "army.xlsx")
    player.button("Paste or import units").click()
    page.locator("dialog input[type=file]").set_input_files(tmp_path / "army.xlsx")
    expect(page.locator(".sheet-changes li")).to_contain_text(
        ["New竜騎兵Melee 7", "ChangedOgreMelee 5 → 1"]
    )
    player.assert_accessible()
    player.button("Make these changes").click()
    player.button("Defender: one more 竜騎兵").click()

    player.button("Remove Mercenary Dragoon").click()
    expect(page.locator("dialog")).to_contain_text("Attacker › Army loses Mercenary Dragoon.")
    page.locator("dialog").get_by_role("button", name="Remove Mercenary Dragoon").click()
    expect(attacker).not_to_contain_text("Dragoon")

    options = started_options(player)
    assert options["attacker"]["army"] == {"axeman": 2, "ogre": 1}
    assert options["defender"]["army"] == {"rocketeer": 4, "rifleman": 1, "unit": 1}
    assert options["units"]["ogre"] == {"name": "Ogre", "charge": 9, "fire": 0, "melee": 1}


def test_a_phone_gives_a_figurine_a_clear_picture_and_an_heir(visit, tmp_path):
    # Noise, so that it is too large as a PNG of the usual size.
    noise = Image.frombytes("RGB", (300, 300), random.Random(0).randbytes(270_000)).convert("RGBA")
    noise.paste((0, 0, 0, 0), (0, 0, 40, 40))
    noise.save(tmp_path / "ghost.png")
    phone = visit(phone=True)
    page = phone.page
    phone.go("/new/chiikai")
    open_table(phone, "Figurines")
    page.get_by_label("New figurine").fill("おばけ")
    phone.press(phone.button("Add the figurine"))
    phone.press(phone.button("Picture of おばけ: none"))
    page.locator("dialog input[type=file]").set_input_files(tmp_path / "ghost.png")
    expect(phone.button("Picture of おばけ: Your own")).to_be_visible()
    phone.assert_fits()

    phone.press(phone.button("Remove Goro-Goro"))
    page.get_by_label("put in its place").select_option(label="おばけ")
    phone.press(page.locator("dialog").get_by_role("button", name="Remove Goro-Goro"))
    expect(page.locator(".options-head ~ * .line-up")).to_contain_text("おばけ")
    expect(page.locator(".options-head ~ * .shelf")).not_to_contain_text("Goro-Goro")

    options = started_options(phone)
    [ghost] = options["sides"][0]["team"]
    data = base64.b64decode(options["figurines"][ghost]["picture"].partition(",")[2])
    assert Image.open(io.BytesIO(data)).getpixel((2, 2))[3] == 0
    assert "goro-goro" not in options["figurines"]


def test_the_kits_units_are_pasted_and_its_rules_follow_them(player):
    page = player.page
    player.go("/new/skirmish")
    page.get_by_role("tab", name="Units").click()
    sheet = "Unit\tHP\tMove\t攻撃\tClasses\n弓兵\t4\t2\t2D6 + 1\tFoot, 飛び道具\nOgre\t9\t3\t\t"
    page.get_by_label("New unit").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        sheet,
    )
    expect(page.locator("dialog").get_by_role("status")).to_have_text(re.compile("^2 new"))
    player.button("Make these changes").click()
    player.button("攻撃: rename or remove").click()
    page.keyboard.type("Fire power\n")
    expect(page.get_by_label("Fire power of 弓兵")).to_have_value("2d6+1")
    with page.expect_download() as download:
        player.button("Export CSV of units").click()
    exported = download.value.path().read_text(encoding="utf-8-sig")
    *_, archer, ogre = csv.DictReader(io.StringIO(exported))
    assert (archer["Fire power"], archer["Classes"], ogre["Move"]) == (
        "2d6+1",
        "foot, 飛び道具",
        "3",
    )

    ogre = started_options(player)["units"]["ogre"]
    assert (ogre["health"], ogre["move"][0]["most"], ogre["stats"]) == (9, 3, {})
    assert ogre["attacks"], "a unit whose sheet names no attack has the usual one"


def test_a_rule_about_a_removed_unit_goes_and_never_widens(bench):
    bench.evaluate(BENCH, "skirmish")
    game = issen.load(
        "skirmish",
        units={"ogre": {"classes": "giant", "stats": {"bulk": 2}}},
        modifiers={
            "slayer": {"target": "giant", "change": "damage", "add": 3},
            "heavy": {"change": "damage", "add": ["bulk", 1]},
        },
    )
    values, effects = bench.evaluate(
        """values => {
            const draft = { root: bench.table("units").draft.root, values };
            const outcome = bench.afterRemoving(draft, copy => delete copy.units.ogre);
            return [JSON.stringify(outcome.values), outcome.effects];
        }""",
        game.resolved(),
    )
    assert effects == ["Modifiers › Slayer goes too.", "Modifiers › Heavy › Add loses Bulk."]
    modifiers = issen.load("skirmish", _replace=True, **json.loads(values)).resolved()["modifiers"]
    assert ("slayer" in modifiers, modifiers["heavy"]["add"]) == (False, [1])
