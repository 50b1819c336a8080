import base64
import io
import json

from PIL import Image

from issen.core.files.variant import Variant
from issen.server.playtests import gallery
from tests.server.harness import ok, refusal
from tests.server.playtests.sharing import Shared, at, fight_out, pin

FILE = {"content-type": "application/octet-stream"}


def picture(width, height):
    Image.new("RGB", (width, height), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue(), f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def found(client, words, **query):
    return [
        each["id"] for each in ok(client.get("/api/gallery", params={"q": words, **query}))["games"]
    ]


def test_listing_searching_and_counting_plays(site, monkeypatch):
    designer, player = site.guest(), site.guest()
    older, newer = (
        Shared(designer, name=f"{name} {player.id}") for name in ("Éclair 甲越", "100% ＷＡＲ")
    )
    assert found(player, player.id) == []
    refusal(player.put(older.listing, json={}), 403)
    content, cover = picture(512, 288)
    for bad in (
        picture(513, 2)[1],
        "data:image/svg+xml;base64,PHN2Zy8+",
        "https://example.org/a.png",
    ):
        assert refusal(designer.put(older.listing, json={"cover": bad}), 422).startswith("cover:")
    refusal(designer.put(older.listing, json={"blurb": "x" * 201}), 422)
    ok(designer.put(older.listing, json={"blurb": "Two\nknights", "cover": cover}))
    ok(designer.put(newer.listing, json={}))
    ok(designer.put(older.listing, json={"blurb": "Two knights <b>"}))
    fight_out(older.open(player, ["me", "me"]), player)

    assert found(player, player.id) == [older.id, newer.id]
    assert found(player, player.id, order="new") == [newer.id, older.id]
    assert found(player, player.id, skip=1) == [newer.id]
    for words, game in (("ECLAIR", older), ("越 knights", older), ("war", newer), ("%", newer)):
        assert found(player, f"{player.id} {words}") == [game.id]
    entry = ok(site.client().get("/api/gallery", params={"q": player.id}))["games"][0]
    served = player.get(entry["cover"])
    assert (entry["plays"], served.content, served.headers["content-type"]) == (
        1,
        content,
        "image/png",
    )

    monkeypatch.setattr(gallery, "MOST_A_DESIGNER", 2)
    third = Shared(designer)
    assert "take one out" in refusal(designer.put(third.listing, json={}), 409)
    ok(designer.delete(newer.listing))
    ok(designer.put(third.listing, json={}))
    assert found(player, player.id) == [older.id]
    assert len(ok(designer.get("/api/account/export"))["listings"]) == 3


def test_a_copy_credits_the_original_even_when_that_is_gone(site):
    game, copier = Shared(site.guest()), site.guest()
    game.revise(title="The second duel")
    copy = ok(copier.post(f"{game.address}/copies"))["id"]
    variant = ok(copier.get(f"/api/workshop/variants/{copy}"))
    assert variant["mine"] and variant["options"]["title"] == "The second duel"
    designer = ok(game.designer.get("/api/me"))["player"]["name"]
    address = f"/api/playtests/games/{copy}"
    credit = f"Duel by {designer}"
    assert ok(copier.get(address))["origin"] == {"id": None, "credit": credit}
    ok(game.designer.put(game.listing, json={}))
    assert ok(copier.get(address))["origin"] == {"id": game.id, "credit": credit}
    ok(game.designer.post("/api/account/deletion"))
    assert ok(copier.get(address))["origin"] == {"id": None, "credit": "Duel by a former player"}


def test_a_copys_credit_goes_into_its_file_and_comes_back(site):
    def draft_of(answer):
        return {key: ok(answer)[key] for key in ("game", "name", "notes", "options", "based_on")}

    game, copier, api = Shared(site.guest(), name='"Duel"'), site.guest(), "/api/workshop"
    copy = ok(copier.post(f"{game.address}/copies"))["id"]
    credit = ok(copier.get(f"/api/playtests/games/{copy}"))["origin"]["credit"]
    for source in (f"variants/{copy}", f"variants/{copy}/draft"):
        file = ok(copier.post(f"{api}/file", json=draft_of(copier.get(f"{api}/{source}"))))["text"]
        assert Variant.loads(file + "credit = 'Me'").based_on == credit
    read = draft_of(copier.post(f"{api}/read", content=file.encode(), headers=FILE))
    assert ok(copier.post(f"{api}/drafts", json=read | {"key": "k" * 16}))["based_on"] == credit
    again = ok(copier.post(f"{api}/variants", json=read))["id"]
    origin = ok(copier.get(f"/api/playtests/games/{again}"))["origin"]
    assert origin == {"id": None, "credit": credit}


def test_the_host_reads_reports_unlists_and_removes_a_note(site, issen):
    def host(*arguments):
        return issen(*arguments, "--db", site.services.settings.database)

    player = site.guest()
    game = Shared(site.guest(), name=f"Spam \x1b[2J{player.id}")
    designer = game.designer
    refusal(player.post(f"{game.listing}/reports", json={"reason": "unlisted"}), 404)
    ok(designer.put(game.listing, json={"cover": picture(2, 2)[1]}))
    for reason in ("first words", "It is an advert"):
        ok(player.post(f"{game.listing}/reports", json={"reason": reason}))
    table = game.open(player, ["me", "me"])
    [note] = ok(pin(player, table, "an insult"))["pins"]
    complaint = {"url": at(table, f"notes/{note['id']}/reports"), "json": {"reason": "Rude"}}
    refusal(player.post(**complaint), 403)
    ok(designer.post(**complaint))

    said = host("reports")[1]
    assert "It is an advert" in said and "an insult" in said and note["id"] in said
    assert "first words" not in said and "\x1b" not in said
    assert note["id"] in host("notes", game.id)[1]
    assert host("remove-note", note["id"])[0] == 0 and game.notes() == []
    assert host("remove-note", note["id"])[0] == host("unlist", "nothing")[0] == 2
    [report] = json.loads(host("reports", "--json")[1])["reports"]
    assert "No report is open" in host("reports", "--dismiss", report["id"])[1]

    ok(player.post(f"{game.listing}/reports", json={"reason": "Still an advert"}))
    assert host("unlist", f"https://example.org/variants/{game.id}")[0] == 0
    assert found(player, player.id) == [] and "No report is open" in host("reports")[1]
    refusal(player.get(f"{game.listing}/cover"), 404)
    ok(designer.delete(game.listing))
    assert "the host" in refusal(designer.put(game.listing, json={}), 403)
    assert [ok(each.get(game.address))["barred"] for each in (designer, player)] == [True, False]
    host("unlist", game.id, "--lift")
    ok(designer.put(game.listing, json={}))
    assert found(player, player.id) == [game.id]
    host("ban", designer.id)
    assert found(player, player.id) == []
