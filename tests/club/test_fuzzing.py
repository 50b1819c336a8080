"""schemathesis on the club's routes, with enough real names to get past the first refusal."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from issen.server import limits
from issen.server.club.routes import ROUTERS
from tests.club.harness import copies, figurines
from tests.server.harness import ok

EXAMPLES = int(os.environ.get("ISSEN_FUZZ_EXAMPLES", "6"))


def test_no_request_with_a_body_gets_a_5xx(club, monkeypatch):
    monkeypatch.setattr(limits.Limiter, "spend", lambda *_: None)  # or 429s would hide the routes
    api = schemathesis.openapi.from_dict(club.server.app.openapi())
    statuses = set()
    for route in (route for router in ROUTERS for route in router.routes if route.body_field):
        statuses |= fuzz(club, api[route.path][min(route.methods)])
    assert {200, 403, 409, 422} <= statuses


def fuzz(club, operation):
    me, rival = (club.account(mina=500, items=figurines("gold")[:1]) for _ in range(2))
    terms = {"game": "chiikai", "kind": "item", "staked": copies(rival)[-1]["copy"]}
    real = {
        "wager_id": ok(rival.post("/api/wagers", json=terms))["id"],
        "game_id": "chiikai",
        "game": "chiikai",
        "clock": 90,
        "revision": 1,
        "item": "club/slate",
        "name": rival.name,
    }
    statuses = set()

    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(*map(operation.as_strategy, schemathesis.GenerationMode)), st.integers(0, 4))
    def send(case, pick):
        for part in (case.path_parameters, case.body):
            if pick < 4 and isinstance(part, dict):
                part.update({name: real[name] for name in part if name in real})
        answer = case.call(
            base_url=club.server.url, headers={"Authorization": f"Bearer {me.token}"}
        )
        assert answer.status_code < 500, case.as_curl_command()
        statuses.add(answer.status_code)

    send()
    return statuses
