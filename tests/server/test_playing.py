"""The contract of a table, on both databases."""

from tests.server.harness import ok


def test_a_game_against_a_bot_is_played_to_its_end(stored):
    me = stored.guest()
    table = me.open(seats=["me", "random"])
    with me.watch(table, screen=1) as live:
        now = live.next()
        assert now["layout"]["kind"] == "grid"
        log = []
        while now["status"] == "playing":
            if now["moves"]:
                me.do(table, "moves", move=now["moves"][-1], version=now["version"])
            now = live.until(lambda message: message["log"])
            log += now["log"]
    assert log == me.table(table)["log"]
    assert now["result"]["by"] == "rules"
    record = ok(me.get(f"/api/tables/{table['id']}/record"))
    assert record["moves"] == [[entry["seat"], entry["move"]] for entry in log]
