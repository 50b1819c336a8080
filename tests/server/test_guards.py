"""Bad input, other sites, and limits."""

import asyncio
from dataclasses import replace

import httpx
import pytest
from fastapi import Response
from sqlalchemy import delete
from websockets.exceptions import ConnectionClosed, InvalidStatus

from issen.server import guard, limits
from issen.server.refusal import Refusal
from issen.server.schema import tokens
from issen.server.tables.live import sockets
from issen.server.tables.storage import store
from tests.server.harness import ok, refusal

JSON = {"content-type": "application/json"}
# The server believes these from a proxy on its own machine. They are never connected to.
ROOM, ELSEWHERE = {"x-forwarded-for": "198.51.100.7"}, {"x-forwarded-for": "198.51.100.8"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "kanten"}, "did you mean 'kantan'"),
        ({"game": "kantan", "options": {"sped": "slow"}}, "did you mean 'speed'"),
        ({"game": "kantan", "variant": "../../rulebook"}, "unknown variant"),
        ({"seats": ["me"]}, "has 2, not 1"),
        ({"seats": ["me", "human"]}, "each is 'me', 'open' or a bot"),
        ({"seats": ["me", "exprt"]}, "did you mean 'expert'"),
        ({"seats": ["me", "search:999999999"]}, "too long"),
        ({"seats": ["me", "uct:600000ms"]}, "too long"),
        ({"clock": 1}, "choose from 30, 90, 86400"),
        ({"loadout": {"team": []}}, "brings nothing"),
        ({"clok": 30}, "did you mean 'clock'"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, fields, cause):
    me, body = server.guest(), {"game": "breakthrough", "seats": ["me", "open"]} | fields
    assert cause in refusal(me.post("/api/tables", json=body), 422)
    assert ok(me.get("/api/me/tables"))["tables"] == []


def test_no_name_makes_the_server_read_a_path(server, tmp_path):
    code, variant, trace = tmp_path / "mine.py", tmp_path / "mine.toml", tmp_path / "ran"
    code.write_text(f"open({str(trace)!r}, 'w').close()")
    variant.write_text('game = "breakthrough"')
    me = server.guest()
    for fields in [{"game": code}, {"game": variant}, {"variant": variant}]:
        body = {"game": "breakthrough", "seats": ["me", "me"]}
        refusal(me.post("/api/tables", json=body | {k: str(v) for k, v in fields.items()}), 422)
    refusal(me.post("/api/tables", json=body | {"seats": ["me", f"{code}:Bot"]}), 422)
    assert not trace.exists()


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/__init__.py",
        "/games/navy/%2e%2e/rules.py",
        "/games/auction/auction.py",
        "/api/nothing",
        "/api/tables/%00",
        "/static/" + "x" * 5000,
    ],
    ids=lambda path: path[:30],
)
def test_only_web_files_are_served(server, path):
    refusal(server.client().get(path), 404)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff",
        b"[" * 20000,
        b'{"text": "\\ud800"}',
        b'{"text": "a\\u0000"}',
        b'{"text": NaN}',
        b'{"text": "hi", "seat": 1e999}',
        b'{"text": "%b"}' % (b"x" * 501),
    ],
    ids=range(9),
)
def test_a_malformed_body_gets_one_sentence(server, body):
    white, _, table = server.pair()
    answer = white.post(f"/api/tables/{table['id']}/chat", content=body, headers=JSON)
    assert len(refusal(answer, 422)) < 200
    assert white.table(table)["chat"] == []


def test_a_large_body_is_refused_however_it_is_sent(server):
    refusal(server.client().post("/api/players", content=b" " * 64_001, headers=JSON), 413)
    chunks = iter([b" " * 40_000] * 2)
    refusal(server.client().post("/api/players", content=chunks, headers=JSON), 413)
    roomy = b'{"game": "breakthrough", "seats": ["me", "me"]}' + b" " * 1_000_000
    ok(server.guest().post("/api/tables", content=roomy, headers=JSON))


def test_the_cookie_is_guarded_and_works_over_plain_http(server):
    browser = server.client()
    assert ok(browser.get("/api/me")) == {"player": None}
    cookie = browser.post("/api/players", json={}).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie and "secure" not in cookie
    assert ok(browser.get("/api/me"))["player"]["guest"]
    behind_tls = server.client().post("/api/players", headers={"x-forwarded-proto": "https"})
    assert "Secure" in behind_tls.headers["set-cookie"]
    assert ok(server.client().get("/api/me", headers={"cookie": "issen=stale"}))["player"] is None
    refusal(server.client().get("/api/me", headers={"authorization": "Bearer stale"}), 401)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_act_nor_listen(server, headers):
    white, _, table = server.pair()
    refusal(white.post(f"/api/tables/{table['id']}/resign", headers=headers), 403)
    with pytest.raises(InvalidStatus, match="403"), white.watch(table, headers):
        pass
    with white.watch(table, {"Origin": server.url}) as live:
        assert live.next()["status"] == "playing"
    ok(white.post(f"/api/tables/{table['id']}/resign", headers={"Origin": server.url}))


def test_every_page_has_a_strict_policy(server):
    for path in ("/", "/tables/anything", "/static/index.html"):
        page = server.client().get(path)
        policy = page.headers["content-security-policy"]
        assert page.headers["content-type"].startswith("text/html")
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and page.headers["x-content-type-options"] == "nosniff"


def test_a_socket_closes_when_its_token_is_revoked(server):
    white, _, table = server.pair()
    with white.watch(table) as live:
        live.next()
        with server.services.database.transaction() as connection:
            connection.execute(delete(tokens).where(tokens.c.player_id == white.id))
        with pytest.raises(ConnectionClosed) as closed:
            live.until(lambda now: False)
    assert closed.value.rcvd.code == 4401


def test_twenty_people_behind_one_address_meet_no_limit(server):
    room = [server.client() for _ in range(20)]
    for phone in room:
        phone.headers.update(ROOM)
        ok(phone.post("/api/players", json={}))
    for white, black in zip(room[::2], room[1::2], strict=True):
        table = black.join(white.open())
        for phone in (white, black):
            phone.move(table)
            for _ in range(2):
                phone.do(table, "chat", text="Good luck")


def test_floods_are_refused_and_others_are_not(server, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", replace(limits.GUESTS, burst=2, per_minute=0.01))
    monkeypatch.setattr(limits, "CHAT", replace(limits.CHAT, burst=2, per_minute=0.01))
    statuses = [server.client().post("/api/players", headers=ROOM).status_code for _ in range(3)]
    assert statuses == [200, 200, 429]
    ok(server.client().post("/api/players", headers=ELSEWHERE))
    white, black, table = server.pair()
    *_, last = (white.ask(table, "chat", text="again") for _ in range(3))
    assert "chat lines" in refusal(last, 429) and int(last.headers["retry-after"]) > 0
    black.do(table, "chat", text="Enough")


def test_tables_and_spectators_are_limited(server, monkeypatch):
    monkeypatch.setattr(store, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(sockets, "MOST_SPECTATORS", 1)
    me = server.guest()
    table, other = me.open(), me.open()
    body = {"game": "breakthrough", "seats": ["me", "me"]}
    assert "2 unfinished" in refusal(me.post("/api/tables", json=body), 429)
    refusal(me.ask(server.guest().open(), "join"), 429)
    me.do(other, "resign")
    me.open()
    with server.client().watch(table) as first:
        first.next()
        with server.client().watch(table) as second, pytest.raises(ConnectionClosed, match="4429"):
            second.next()
        with me.watch(table) as own:
            assert own.next()["mine"] == [0]


def test_a_bucket_refills_at_its_rate(monkeypatch):
    clock = type("Clock", (), {"now": 0.0, "monotonic": lambda self: self.now})()
    monkeypatch.setattr(limits, "time", clock)
    limiter, rate = limits.Limiter(), limits.Rate("things", burst=3, per_minute=6)

    def allowed():
        for count in range(10):
            try:
                limiter.spend(rate, "me")
            except Refusal:
                return count

    for clock.now, expected in [(0, 3), (9, 0), (21, 2), (9999, 3)]:
        limiter.forget_idle()
        assert allowed() == expected


def test_large_bodies_share_a_bounded_memory(monkeypatch):
    monkeypatch.setattr(guard, "MOST_HELD", 150_000)

    async def crowd():
        arrived, go_on = asyncio.Event(), asyncio.Event()
        guarded = guard.Guard(Response(), {"/": 100_000}, limits.Limiter())
        client = httpx.AsyncClient(transport=httpx.ASGITransport(guarded), base_url="http://test")

        async def slowly():
            arrived.set()
            await go_on.wait()
            yield b"{}"

        async def status(content):
            return (await client.post("/", content=content)).status_code

        slow, large = asyncio.create_task(status(slowly())), b"{}".ljust(100_000)
        await arrived.wait()
        assert (await status(large), await status(b"{}")) == (429, 200)
        go_on.set()
        assert (await slow, await status(large)) == (200, 200)

    asyncio.run(crowd())


def test_what_costs_disk_is_counted_by_address(server, monkeypatch):
    monkeypatch.setattr(limits, "RECORDS", replace(limits.RECORDS, burst=2, per_minute=0.01))
    loads = [server.guest().post("/api/records", json={}, headers=ROOM) for _ in range(3)]
    assert [answer.status_code for answer in loads] == [422, 422, 429]


@pytest.mark.parametrize(
    ("query", "body", "kind"),
    [
        ("", '{"version": "soon"}', "application/json"),
        ("", '{"version": 0, "sat": 1}', "application/json"),
        ("", "[]", "application/json"),
        ("", "", "application/json"),
        ("", '{"version": 0}', "text/plain"),
        ("?since=-1", '{"version": 0}', "application/json"),
    ],
)
def test_a_bad_move_is_refused_in_the_words_of_any_other_route(server, query, body, kind):
    me = server.guest()
    path, sent = f"/api/tables/{me.open(seats=['me', 'me'])['id']}", {"content-type": kind}
    move, undo = (
        refusal(me.post(f"{path}/{route}{query}", content=body, headers=sent), 422)
        for route in ("moves", "undo")
    )
    assert move == undo
