import json

from sqlalchemy import text

from issen.server.club import audit, ledger
from tests.club.harness import PASSWORD, duel, figurines, mina, refusal
from tests.server.harness import ok


def sign_in(club, account, password=PASSWORD):
    return club.server.client().post(
        "/api/session", json={"name": account.name, "password": password}
    )


def test_the_host_resets_a_password(club, issen):
    account = club.account()
    _, said = issen("reset-password", account.name.upper(), "--db", club.url)
    assert account.get("/api/club").status_code == 401
    assert sign_in(club, account).status_code == 403
    ok(sign_in(club, account, said.split()[-1]))
    status, said = issen("reset-password", "Nobody", "--db", club.url)
    assert status == 2 and "no account has the name 'Nobody'" in said


def test_a_ban_takes_effect_at_once_and_can_be_lifted(club, issen):
    cheat, other = club.account(), club.account()
    duel(cheat, other, rated=True, clock=90)
    ok(cheat.post("/api/queue", json={"game": "breakthrough"}))
    table = cheat.open(listed=True)
    issen("ban", cheat.name, "--db", club.url)
    assert cheat.get("/api/club").status_code == 401
    assert refusal(sign_in(club, cheat)) == (403, "The host has banned this account.")
    assert cheat.name not in other.get("/api/leaderboards/breakthrough").text
    assert ok(other.get("/api/lobby"))["queues"] == []
    assert table["id"] not in other.get("/api/lobby").text

    issen("ban", cheat.id, "--lift", "--db", club.url)
    cheat.headers["Authorization"] = f"Bearer {ok(sign_in(club, cheat))['token']}"
    assert mina(cheat) == 160
    assert cheat.name in other.get("/api/leaderboards/breakthrough").text


def test_a_guest_comes_back_when_their_ban_is_lifted(club, issen):
    guest = club.server.guest()
    issen("ban", guest.id, "--db", club.url)
    assert guest.get("/api/club").status_code == 401
    issen("ban", guest.id, "--lift", "--db", club.url)
    assert mina(guest) == 100


def test_audit_says_whether_the_books_agree(club, issen):
    holder = ledger.player(club.account().id)
    status, said = issen("audit", "--db", club.url)
    assert status == 0 and "Everything agrees." in said

    def forge(connection, amount):
        change = text("UPDATE wallets SET mina = mina + :amount WHERE holder = :holder")
        connection.execute(change, {"amount": amount, "holder": holder})

    club.write(forge, 1)
    status, said = issen("audit", "--json", "--db", club.url)
    club.write(forge, -1)
    assert status == 1
    assert json.loads(said)["problems"] == [f"{holder} has 101 Mina, but the ledger says 100"]


def test_audit_does_not_pass_a_database_that_is_not_there(tmp_path, issen):
    status, said = issen("audit", "--db", str(tmp_path / "typo.db"))
    assert status == 2 and "there is no database at" in said
    assert not list(tmp_path.iterdir())


FORGERIES = {
    "did not have": "UPDATE ledger SET mina = 1 WHERE reason = 'welcome'",
    "but the ledger says player:": "UPDATE copies SET holder = 'player:thief'",
    "did not hold": "UPDATE ledger SET source = 'player:thief' WHERE copy_id IS NOT NULL",
    "does not exist": "DELETE FROM copies",
    "but was staked": "UPDATE ledger SET reason = 'stake' WHERE reason = 'starter'",
    "whose cap is 1": f"UPDATE copies SET item = '{figurines('amethyst')[0]}', serial = -id",
    "exactly both stakes": "UPDATE wagers SET mina = mina + 1",
    "was not settled": "DELETE FROM settlements",
    "has not ended": "UPDATE tables SET status = 'playing'",
    "but paid": "UPDATE results SET mina = 2 * mina",
    "rating counts": "UPDATE ratings SET wins = wins + 1",
}


def test_audit_finds_each_kind_of_forgery(club):
    host, rival = club.account(), club.account()
    duel(host, rival, rated=True, clock=90)
    wager = ok(host.post("/api/wagers", json={"game": "chiikai", "kind": "mina", "mina": 90}))
    ok(rival.post(f"/api/wagers/{wager['id']}/answer", json={"revision": 1}))
    ok(host.post(f"/api/wagers/{wager['id']}/accept", json={"revision": 2}))

    def found(connection, forgery):
        with connection.begin_nested() as trial:
            connection.execute(text(forgery))
            problems = audit.audit(connection)
            trial.rollback()
        return "\n".join(problems)

    for finding, forgery in FORGERIES.items():
        assert finding in club.write(found, forgery)
