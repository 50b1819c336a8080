"""Changes mean the same on every way into the server."""

import pytest

import issen
from issen.core.files.variant import Variant
from issen.server import checking
from issen.server.catalogue import Catalogue
from tests.server.harness import ok, refusal

API = "/api/workshop"


def read(client, text):
    headers = {"content-type": "application/octet-stream"}
    return client.post(f"{API}/read", content=text.encode(), headers=headers)


def draft_of(answer):
    return {key: answer[key] for key in ("game", "name", "notes", "options")}


def test_a_removed_figurine_never_comes_back(server):
    designer = server.guest()
    draft = ok(read(designer, 'game = "chiikai"\nfigurines._remove = ["kon-kon"]'))
    saved = ok(designer.post(f"{API}/variants", json=draft_of(draft)))
    text = ok(designer.post(f"{API}/file", json=draft_of(saved)))["text"]
    assert Variant.loads(text).options == {"figurines": {"_remove": ["kon-kon"]}}

    rival = server.guest()
    table = rival.join(designer.open("chiikai", options=saved["options"]))
    designer.do(table, "resign")
    record = designer.get(f"/api/tables/{table['id']}/record").content
    designer.do(table, "rematch")
    again = {"id": rival.do(table, "rematch")["rematch"]["table"]}
    for each in (table, again, ok(designer.post("/api/records", content=record))):
        figurines = ok(designer.get(f"/api/tables/{each['id']}/options"))["options"]["figurines"]
        assert set(issen.load("chiikai").options.figurines) - set(figurines) == {"kon-kon"}


def test_changes_go_over_a_preset(server):
    client, changes = server.guest(), {"areas": {"kai": {"pool": 9}}}
    expected = issen.load("kouetsu:ten-minutes").adjusted("areas.kai.pool=9").resolved()
    table = client.open("kouetsu:ten-minutes", options=changes)
    answers = [
        client.get(f"/api/tables/{table['id']}/options"),
        client.post(
            "/api/games/kouetsu/options", json={"variant": "ten-minutes", "options": changes}
        ),
        read(client, 'game = "kouetsu:ten-minutes"\nareas.kai.pool = 9'),
    ]
    assert [ok(answer)["options"] for answer in answers] == [expected] * 3


def test_a_hosts_file_may_start_from_a_preset(tmp_path):
    (tmp_path / "club.toml").write_text('game = "kantan:ten-minutes"\nincome = 2')
    catalogue = Catalogue(["kantan"], tmp_path)
    game = catalogue.configured(catalogue.type_of("kantan"), "club", {})
    assert game is issen.load("kantan:ten-minutes", income=2)


@pytest.mark.parametrize("path", ["/api/games/kantan/options", "/api/tables"])
def test_unknown_options_beside_a_preset_cost_a_few_looks_each(server, monkeypatch, path):
    looks = []
    spell = issen.core.merging.option_key
    monkeypatch.setattr("issen.core.merging.option_key", lambda k: looks.append(k) or spell(k))
    body = {"variant": "ten-minutes", "options": {f"x{number}": 1 for number in range(8000)}}
    body |= {"game": "kantan", "seats": ["me", "me"]} if path == "/api/tables" else {}
    assert "unknown option 'x0'" in refusal(server.guest().post(path, json=body), 422)
    with pytest.raises(issen.BadOptions):  # as the server's worker did, where nothing counts
        checking.options(server.services.games, "kantan", body["variant"], body["options"])
    assert 8000 <= len(looks) < 3 * 8000


def test_a_long_dotted_key_is_refused(server):
    assert "nested" in refusal(read(server.client(), "a." * 50_000 + "a = 1"), 422)
