"""schemathesis, on every route that OpenAPI lists."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from issen.server import limits

EXAMPLES = int(os.environ.get("ISSEN_FUZZ_EXAMPLES", "4"))


def test_no_request_gets_a_5xx(stored, monkeypatch):
    monkeypatch.setattr(limits.Limiter, "spend", lambda *_: None)  # or 429s would hide the routes
    api = schemathesis.openapi.from_dict(stored.app.openapi())
    statuses = set()
    for found in api.get_all_operations():
        statuses |= fuzz(stored, found.ok())
    assert {200, 403, 404, 422} <= statuses


def fuzz(server, operation):
    # Some routes sign out or delete the caller, so each gets players of its own.
    me, _, playing = server.pair("auction")
    over = me.do(me.open("stroll", ["me"] * 3), "resign")
    real = {
        "table_id": [playing["id"], me.do(over, "resign")["id"], me.open()["id"]],
        "game_id": list(server.services.games.types),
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
    @given(st.one_of(*map(operation.as_strategy, schemathesis.GenerationMode)), st.integers(0, 11))
    def send(case, pick):
        # Made-up ids would hardly ever get past the first 404.
        for name, values in real.items():
            if pick < 10 and name in (case.path_parameters or {}):
                case.path_parameters[name] = values[pick % len(values)]
        answer = case.call(base_url=server.url, headers={"Authorization": f"Bearer {me.token}"})
        assert answer.status_code < 500, case.as_curl_command()
        statuses.add(answer.status_code)

    send()
    return statuses
