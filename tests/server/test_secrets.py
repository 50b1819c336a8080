"""No byte sent to an opponent or a spectator depends on a secret."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import issen
from tests.server.harness import finished, ok, refusal


def army(seat, seed):
    state, picker, moves = issen.load("navy").start(), random.Random(seed), []
    while seat in state.actors():
        moves.append(picker.choice(state.moves(seat)))
        state.play(moves[-1], seat)
    return moves


def everything_seen(server, navy, pirates, secret, dither):
    """What the Pirates and a spectator get while the Navy deploys, and then resigns."""
    table = pirates.join(navy.open("navy"))
    path, onlookers, seen = f"/api/tables/{table['id']}", [pirates, server.client()], []

    def look():
        for client in onlookers:
            for route in ("", "?screen=1", "?since=1", "/record", "/options", "/frames/1"):
                answer = client.get(path + route)
                seen.append(f"{answer.status_code} {answer.text}")
        listed = next(t for t in ok(pirates.get("/api/me/tables"))["tables"] if t["id"] in path)
        times.add(listed.pop("active_at"))
        seen.append(json.dumps(listed))
        # Trying a square must not tell whether the enemy is on it.
        for square in ("a1", "b2", "c3", "d4", "e5"):
            seen.append(pirates.ask(table, "moves", move=f"place siege {square}", version=1).text)
            seen.append(pirates.ask(table, "explain", clicks=[square]).text)

    times = set()
    with onlookers[1].watch(table, screen=1) as outside, pirates.watch(table, screen=1) as inside:
        for live in (outside, inside):
            live.until(lambda now: now["spectators"] and now["seats"][1]["present"])
            live.texts.clear()
        pirates.move(table, army(1, seed=0)[0])
        look()
        for move in secret:
            for _ in range(dither if move != secret[-1] else 0):
                navy.do(table, "undo", version=navy.move(table, move)["version"])
            navy.move(table, move)
        look()
        assert len(times) == 1
        navy.do(table, "resign")
        look()
        for live in (outside, inside):
            live.until(finished)
            seen += live.texts
        seen += [client.get(f"{path}/review").text for client in onlookers]
    return [text.replace(table["id"], "ID") for text in seen]


def test_two_secret_armies_give_opponent_and_spectator_the_same_bytes(server):
    navy, pirates = server.guest(), server.guest()
    assert army(0, seed=1) != army(0, seed=2)
    one = everything_seen(server, navy, pirates, army(0, seed=1), dither=0)
    other = everything_seen(server, navy, pirates, army(0, seed=2), dither=1)
    assert one == other
    assert any(army(1, seed=0)[0] in text for text in one)


def test_both_deployments_count_when_they_arrive_together(stored):
    navy, pirates, table = stored.pair("navy")

    def deploy(player, seat):
        for version, move in enumerate(army(seat, seed=3)):
            player.do(table, "moves", move=move, version=version)

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(deploy, (navy, pirates), (0, 1)))
    now = stored.client().table(table)
    assert not now["secrets"] and now["log"][0]["move"].startswith("first ")
    record = ok(stored.client().get(f"/api/tables/{table['id']}/record"))
    for seat in (0, 1):
        assert [move for mover, move in record["moves"] if mover == seat] == army(seat, seed=3)
    for player in (navy, pirates):
        refusal(player.ask(table, "undo", version=11), 403)


def test_a_secret_undo_keeps_the_other_sides_later_moves(server):
    navy, pirates, table = server.pair("navy")
    navy.move(table)
    placed = pirates.move(table)
    assert navy.do(table, "undo", version=1)["view"] == navy.table(navy.open("navy"))["view"]
    assert pirates.table(table) == placed


def test_a_toy_in_plain_python_has_dice_and_secret_moves_at_once(stored):
    first, second, table = stored.pair("auction")
    spectator = stored.client()
    for number, (one, other) in enumerate([(3, 1), (2, 3), (1, 2)]):
        before = second.table(table)
        assert before["actors"] == [0, 1]
        assert first.move(table, f"bid {one}")["view"]["your_bid"] == one
        assert second.table(table) == before | {"actors": [1]}
        assert spectator.table(table)["version"] == number + 1
        refusal(spectator.get(f"/api/tables/{table['id']}/record"), 403)
        second.do(table, "moves", move=f"bid {other}", version=before["version"])
    end = spectator.table(table)
    prizes = [int(entry["move"].split()[1]) for entry in end["log"]]
    assert finished(end) and end["view"]["points"] == [prizes[0], prizes[1] + prizes[2]]
    assert len(ok(spectator.get(f"/api/tables/{table['id']}/record"))["moves"]) == 9


@pytest.mark.parametrize("seats", [["me", "search:20"], ["easy/100", "me"]])
def test_a_bot_bids_without_waiting_for_the_person(server, seats):
    me = server.guest()
    table = me.open("auction", seats)
    for _ in range(3):
        me.wait(table, lambda now: now["actors"] == now["mine"])
        table = me.move(table)
    assert finished(table)


def test_seats_on_one_screen_each_have_their_own_log(server):
    me = server.guest()
    table = me.open("auction", ["me", "me"])
    with me.watch(table) as live:
        live.next()
        me.move(table, "bid 2")
        now = live.until(lambda now: now["seat"] == 1)
    assert (now["since"], now["version"], now["view"]["your_bid"]) == (0, 1, None)
    assert me.table(table, seat=0)["log"][1]["move"] == "bid 2"


def test_no_seed_predicts_the_dice(server):
    me = server.guest()

    def rolls():
        random.seed(1)
        return [me.open("auction", ["me", "me"])["log"][0]["move"] for _ in range(16)]

    assert rolls() != rolls()


def test_a_placed_piece_is_retracted_unseen_and_the_later_ones_stay(server):
    navy, pirates, table = server.pair("navy")
    first, *later = army(0, seed=3)[:3]
    navy.do(table, "moves", moves=[first, *later], version=0)
    before = pirates.move(table)
    refusal(pirates.ask(table, "retract", move=later[0], version=1), 403)
    refusal(navy.ask(table, "retract", move=first, version=2), 409)
    version = navy.do(table, "retract", move=first, version=3)["version"]
    standing = navy.table(table, screen=1)["scene"]["retractions"]
    assert {each["move"] for each in standing} == set(later)
    assert pirates.table(table) == before
    refusal(navy.ask(table, "retract", move=first, version=version), 403)
