"""schemathesis, on every route that OpenAPI lists. `ISSEN_FUZZ_EXAMPLES` asks for more."""

import os
import random
from functools import cache

import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from issen.server import limits
from tests.club.harness import copies, figurines
from tests.server.harness import PATIENCE, ok

EXAMPLES = int(os.environ.get("ISSEN_FUZZ_EXAMPLES", "6"))


def test_no_request_gets_a_5xx(club, monkeypatch):
    monkeypatch.setattr(limits.Limiter, "spend", lambda *_: None)  # or 429s would hide the routes
    dice, statuses = random.Random(0), set()
    me, real = scene(club)
    for cases in requests(club.server.client().get("/openapi.json").text):
        for case, path_parameters, body in cases:
            # Made-up names would hardly ever get past the first refusal.
            known = real if dice.random() < 0.8 else {}
            case.path_parameters = made_real(path_parameters, known, dice)
            case.body = made_real(body, known, dice)
            bearer = {"Authorization": f"Bearer {me.token}"}
            answer = case.call(base_url=club.server.url, headers=bearer, timeout=PATIENCE)
            assert answer.status_code < 500, case.as_curl_command()
            statuses.add(answer.status_code)
        if "resign" in case.path or me.get("/api/me").status_code == 401:
            me, real = scene(club)
    assert {200, 403, 404, 409, 422} <= statuses


@cache
def requests(description):
    """Some for each route, valid and not. Making them is the slow part, so it is done once."""
    found = []
    for operation in schemathesis.openapi.from_file(description).get_all_operations():
        found.append([])

        @settings(max_examples=EXAMPLES, phases=[Phase.generate])
        @given(st.one_of(*map(operation.ok().as_strategy, schemathesis.GenerationMode)))
        def keep(case):
            found[-1].append((case, case.path_parameters, case.body))

        keep()
    return found


def scene(club):
    """A player, and real values for the fields of their requests."""
    me, rival = (club.account(mina=500, items=figurines("gold")[:1]) for _ in range(2))
    playing, over = (rival.join(me.open()) for _ in range(2))
    terms = {"game": "chiikai", "kind": "item", "staked": copies(rival)[-1]["copy"]}
    variant = ok(rival.post("/api/workshop/variants", json={"game": "chiikai"}))
    return me, {
        "table_id": [playing["id"], me.do(over, "resign")["id"], rival.open("chiikai")["id"]],
        "wager_id": [ok(rival.post("/api/wagers", json=terms))["id"]],
        "variant_id": [variant["id"]],
        "player_id": [rival.id],
        "name": [rival.name, "report.html"],
        "game_id": ["chiikai", "breakthrough"],
        "game": ["chiikai", "breakthrough"],
        "item": ["club/slate"],
        "clock": [90],
        "version": [0],
        "revision": [1],
        "seat": [0, 1, None],
    }


def made_real(fields, real, dice):
    if not isinstance(fields, dict):
        return fields
    return fields | {name: dice.choice(real[name]) for name in fields if name in real}
