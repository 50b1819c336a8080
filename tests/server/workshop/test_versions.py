"""Drafts, versions, and what the lab's advice leads to."""

import base64
import io
import random

from PIL import Image
from sqlalchemy import func, select

import issen
from issen.lab.report import Verdict
from issen.lab.running.job import Findings
from issen.server.workshop import advice, shapes
from issen.server.workshop.bodies import Wishes
from issen.server.workshop.schema import variant_parts
from tests.server.harness import ok, refusal, until

API = "/api/workshop"


class Desk:
    """One tab's hold on a draft."""

    def __init__(self, client, game, options):
        self.client, self.game = client, game
        self.body = {"game": game, "options": options, "key": "k" * 16}
        work = ok(client.post(f"{API}/drafts", json=self.body))
        self.path, self.revision = f"{API}/variants/{work['id']}", work["revision"]

    def type(self, options):
        body = {"game": self.game, "options": options, "revision": self.revision}
        self.revision = ok(self.client.put(f"{self.path}/draft", json=body))["revision"]

    def keep(self, **fields):
        return self.client.post(f"{self.path}/versions", json={"revision": self.revision, **fields})

    def share(self, version):
        return self.client.put(f"{self.path}/link", json={"version": version})


def test_a_draft_is_private_and_may_be_wrong_and_the_link_shows_the_shared_version(server):
    owner, other = server.guest(), server.guest()
    desk = Desk(owner, "kantan", {"uma_cost": ""})
    assert ok(owner.post(f"{API}/drafts", json=desk.body))["id"] in desk.path
    assert len(ok(owner.get(f"{API}/variants"))["variants"]) == 1
    assert ok(owner.get(f"{desk.path}/draft"))["options"]["uma_cost"] == ""
    assert "not been shared" in refusal(other.get(desk.path), 404)
    assert "uma_cost" in refusal(desk.keep(), 422)

    desk.type({"uma_cost": 2})
    ok(desk.keep())
    desk.type(issen.load("kantan", uma_cost=2).resolved())
    assert [each["label"] for each in ok(desk.keep(label="Cheap"))["versions"]] == ["Cheap"]
    desk.type({"uma_cost": 2, "speed": "fast"})
    work = shapes.Work.model_validate(ok(desk.keep()))
    assert [each.summary for each in work.versions] == [
        "Speed: fast instead of quick",
        "Uma cost: 2 instead of 3",
    ]

    assert ok(desk.share(2))["shared"] == 2
    desk.type({"uma_cost": 1})
    shared = shapes.SharedVariant.model_validate(ok(other.get(desk.path)))
    assert (shared.version, shared.options["uma_cost"]) == (2, 2)
    [change] = ok(owner.get(f"{desk.path}/changes?old=1"))["changes"]
    assert change["text"] == "Uma cost: 1 instead of 2"
    assert ok(owner.get(f"{desk.path}/versions/1"))["options"]["speed"] == "quick"
    assert "no version 3" in refusal(owner.get(f"{desk.path}/versions/3"), 404)
    assert desk.keep(revision=1).status_code == 409
    for private in ("draft", "versions/1", "changes?old=1"):
        assert other.get(f"{desk.path}/{private}").status_code == 403
    assert other.post(f"{desk.path}/versions", json={"revision": desk.revision}).status_code == 403


def test_a_version_and_its_report_stay_private_until_they_are_shared(server):
    owner, other = server.guest(), server.guest()
    desk = Desk(owner, "kantan", {"turn_limit": 3})
    variant_id = ok(desk.keep())["id"]
    page = f"/api/playtests/games/{variant_id}"

    def run_the_lab():
        run_id = ok(owner.post(f"{desk.path}/runs"))["id"]
        return ok(owner.post(f"{API}/runs/{run_id}/cancel"))["id"]

    def seen():
        """The turn limit by every way that a stranger has, and the runs that they are told of."""
        table = ok(other.post(f"{page}/tables", json={"seats": ["me", "me"]}))["id"]
        copy = ok(other.post(f"{page}/copies"))["id"]
        ways = [desk.path, page, f"/api/tables/{table}/options", f"{API}/variants/{copy}/draft"]
        limits = {ok(other.get(way))["options"]["turn_limit"] for way in ways}
        return limits, [run["id"] for run in ok(other.get(desk.path))["runs"]]

    run_the_lab()
    for refused in (
        other.get(desk.path),
        other.get(page),
        other.post(f"{page}/tables", json={"seats": ["me", "me"]}),
        other.post(f"{page}/copies"),
        owner.put(f"/api/gallery/{variant_id}", json={}),
    ):
        assert "not been shared" in refusal(refused, 404)
    assert "no version 2" in refusal(desk.share(2), 404)
    refusal(other.put(f"{desk.path}/link", json={"version": 1}), 403)

    ok(desk.share(1))
    desk.type({"turn_limit": 4})
    ok(desk.keep())
    run_id = run_the_lab()
    assert seen() == ({3}, [])
    [results] = ok(owner.get(f"{page}/results"))["versions"]
    assert (results["version"], results["shared"]) == (1, True)
    ok(desk.share(2))
    assert seen() == ({4}, [run_id])
    ok(desk.share(1))
    assert seen()[0] == {3}


def test_a_picture_is_kept_once_typing_leaves_nothing_behind_and_deleting_takes_all(stored):
    def size():
        with stored.services.database.snapshot() as connection:
            return connection.scalar(select(func.sum(func.length(variant_parts.c.text)))) or 0

    def figurine(seed, health):
        file = io.BytesIO()
        Image.frombytes("L", (200, 200), random.Random(seed).randbytes(40_000)).save(file, "png")
        picture = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
        settings = [f"figurines.kon-kon.picture={picture}", f"figurines.kon-kon.health={health}"]
        return issen.load("chiikai").adjusted(*settings).resolved()

    desk = Desk(owner := stored.guest(), "chiikai", figurine(0, 10))
    one = size()
    for seed in (1, 2, 3):
        desk.type(figurine(seed, 10))
    assert size() < one + 1000
    for health in (11, 12, 13):
        desk.type(figurine(3, health))
        ok(desk.keep())
    assert size() < one + 2000
    desk.type(figurine(4, 9))
    first = ok(owner.get(f"{desk.path}/versions/1"))["options"]
    assert first["figurines"] == figurine(3, 11)["figurines"]
    ok(owner.delete(desk.path))
    assert size() == 0


def test_tuning_finds_a_value_that_can_be_applied_and_is_no_report(server):
    owner = server.guest()
    draft = {"game": "chiikai", "options": {"figurines": {"goro-goro": {"health": 2}}}}
    option = "figurines.goro-goro.health"
    dials = {each["option"]: each for each in ok(owner.post(f"{API}/dials", json=draft))["dials"]}
    assert (dials[option]["label"], dials[option]["value"]) == ("Figurine Goro-Goro, health", 2)

    path = f"{API}/variants/{ok(owner.post(f'{API}/variants', json=draft))['id']}"
    wrong = owner.post(f"{path}/runs", json={"tune": {"ranges": [f"{option}=0..3"]}})
    assert "at least 1" in refusal(wrong, 422)
    tune = {"ranges": [f"{option}=2,18"], "goals": ["fair"]}
    ok(owner.post(f"{path}/runs", json={"tune": tune, "games": 16, "simulations": 2, "seed": 1}))
    [run] = until(lambda: [r for r in ok(owner.get(f"{path}/draft"))["runs"] if r["verdicts"]])
    assert run["verdicts"][0]["headline"] == "Figurine Goro-Goro, health: 18 instead of 2"
    assert ok(owner.get(path))["runs"] == []
    applied = ok(owner.post(f"{API}/adjust", json=draft | {"settings": run["settings"]}))
    assert applied["options"]["figurines"]["goro-goro"]["health"] == 18


def test_playing_on_asks_for_more_than_before_and_no_more_than_the_server_allows():
    def offer(needed, seconds=190, **fields):
        verdict = Verdict("fairness", "unsettled", "", "", games_needed=needed, **fields)
        totals = {"bot": "search:16", "planned": {"games": 200, "seconds": seconds}}
        outcome = advice.summed_up(Findings([verdict], totals=totals), Wishes())
        if found := outcome["verdicts"][0]["play_on"]:
            wishes = Wishes.model_validate(found["wishes"])
            return wishes.games, wishes.simulations, found["enough"]
        return None

    assert offer(600) == (600, 16, True)
    assert offer(200) == (400, 16, True)
    assert offer(9000) == (1570, 16, False)
    assert offer(200, needs_stronger_bot=True) == (200, 64, True)
    assert offer(9000, seconds=advice.MOST_SECONDS) is None


def test_a_dead_link_is_a_page_for_a_browser_and_json_for_a_program(server):
    client = server.client()
    for path in (
        f"{API}/runs/x/report.html",
        f"{API}/runs/x/<b>",
        "/api/tables/x/record",
        "/api/x",
    ):
        page, plain = client.get(path, headers={"accept": "text/html,*/*"}), client.get(path)
        assert page.status_code == plain.status_code and plain.json()["detail"]
        assert "That link did not work" in page.text and "<b>" not in page.text
