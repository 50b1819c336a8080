"""Races between two server processes on one database."""

from collections import Counter
from functools import partial

import pytest

from tests.club.harness import at_once, buy, figurines, mina, owned
from tests.server.harness import ServerProcess, ok, until


@pytest.fixture(scope="module")
def other(running):
    """A second way into the database. Only PostgreSQL is for several processes."""
    if not running.services.database.shared:
        yield running
        return
    process = ServerProcess(running.services.settings.database, games=("breakthrough", "chiikai"))
    yield process
    process.stop()


def twenty(club, other, **endowment):
    return [(club.server, other)[n % 2].client(club.account(**endowment)) for n in range(20)]


def test_twenty_buyers_race_for_the_one_amethyst(club, other):
    amethyst = figurines("amethyst")[0]
    buyers = twenty(club, other, mina=5000)
    answers = at_once(partial(buy, buyer, amethyst) for buyer in buyers)
    assert Counter(answer.status_code for answer in answers) == {200: 1, 409: 19}
    for buyer, answer in zip(buyers, answers, strict=True):
        assert (amethyst in owned(buyer)) == (mina(buyer) < 5100) == answer.is_success


def test_twenty_who_queue_at_once_each_get_one_table(club, other):
    players = twenty(club, other)

    def wait(player):
        ok(player.post("/api/queue", json={"game": "breakthrough", "clock": 86_400}))
        return until(lambda: ok(player.post("/api/queue/poll"))["table"], "an opponent")

    found = at_once(partial(wait, player) for player in players)
    assert list(Counter(found).values()) == [2] * 10
    for player, table in zip(players, found, strict=True):
        assert [own["id"] for own in ok(player.get("/api/club/games"))["tables"]] == [table]


def test_both_resign_through_different_processes_and_the_stake_is_paid_once(club, other):
    host, rival = club.account(), other.client(club.account())
    wager = ok(host.post("/api/wagers", json={"game": "breakthrough", "kind": "mina", "mina": 70}))
    ok(rival.post(f"/api/wagers/{wager['id']}/answer", json={"revision": 1}))
    table = {
        "id": ok(host.post(f"/api/wagers/{wager['id']}/accept", json={"revision": 2}))["table"]
    }
    host.table(table), rival.table(table)
    answers = at_once(partial(player.ask, table, "resign") for player in (host, rival))
    assert [mina(host), mina(rival)] == [30 if answer.is_success else 170 for answer in answers]
