"""Several servers on one PostgreSQL, and servers and workers that die."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.server.fixtures import TOY_GAMES
from tests.server.harness import refusal, until


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_any_process_serves_any_table(postgres, serve):
    url = postgres.new_database()
    one, other = serve(url, games=TOY_GAMES), serve(url, games=TOY_GAMES)
    white, black = one.guest(), other.guest()
    table = white.open()
    with white.watch(table) as here, black.watch(black.join(table)) as there:
        here.until(lambda now: now["status"] == "playing" and now["seats"][1]["present"])
        # Each move goes to the process whose memory has not seen the last one.
        for version in range(6):
            mover = (white, black)[version % 2]
            move = mover.table(table)["moves"][0]
            elsewhere = (other, one)[version % 2].client(mover)
            elsewhere.do(table, "moves", move=move, version=version)
        black.do(table, "chat", text="Hello from afar")
        assert here.until(lambda now: now["chat"])["version"] == 6
        there.until(lambda now: now["version"] == 6)
        other.stop()
        here.until(lambda now: not now["seats"][1]["present"])


def test_two_processes_never_both_store_a_move(postgres, serve):
    url = postgres.new_database()
    servers = [serve(url, games=TOY_GAMES), serve(url, games=TOY_GAMES)]
    me = servers[0].guest()
    clients = [server.client(me) for server in servers]
    games = [me.open("stroll", ["me"] * 3) for _ in range(4)]
    tries = [(client, table) for table in games for client in clients]
    with ThreadPoolExecutor(len(tries)) as threads:
        for version in range(10):
            answers = threads.map(
                lambda each, version=version: each[0].ask(
                    each[1], "moves", move="end", version=version
                ),
                tries,
            )
            assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 4
    assert {client.table(table)["version"] for client, table in tries} == {10}


def test_a_server_outlasts_a_restart_of_its_database(postgres, serve):
    url = postgres.new_database()
    one, other = serve(url), serve(url)
    white, black, table = one.pair(clock=90)
    with other.client(black).watch(table) as live:
        live.next()
        postgres.control("stop")
        try:
            refusal(white.get("/healthz"), 503)
            refusal(white.ask(table, "moves", move="move a2 a3", version=0), 503)
        finally:
            postgres.control("start")
        until(lambda: white.ask(table, "moves", move="move a2 a3", version=0).status_code != 503)
        live.until(lambda now: now["version"] == 1)


def test_a_thinking_bot_survives_its_worker_and_its_server(database_url, launch):
    server = launch(database_url, games=("breakthrough",))
    me = server.guest()
    table = me.open(seats=["search:300ms", "me"])
    until(lambda: workers_of(server))[0].kill()
    me.wait(table, lambda now: now["version"] == 1)
    me.move(table)
    orphans = workers_of(server)
    server.kill()
    until(lambda: all(map(gone, orphans)), "the workers to end with their server")
    server.start()
    assert server.client(me).wait(table, lambda now: now["moves"])["version"] == 3


def test_a_move_made_elsewhere_while_a_socket_opens_reaches_it(postgres, serve, monkeypatch):
    url = postgres.new_database()
    one, other = serve(url, games=TOY_GAMES), serve(url, games=TOY_GAMES)
    white, black, table = one.pair()
    open_tables, fresh = other.services.open_tables, other.services.open_tables.fresh

    async def overtaken(table_id, **how):
        if table_id != table["id"]:
            return await fresh(table_id, **how)
        monkeypatch.undo()
        read = await fresh(table_id)
        await asyncio.to_thread(white.move, table)
        # Notices come in order, so once a later one is heard, this one has been passed over.
        await asyncio.to_thread(white.move, marker)
        await asyncio.to_thread(marking.until, lambda now: now["version"] == 1)
        return read

    marker = black.join(white.open())
    with other.client().watch(marker) as marking:
        marking.next()
        monkeypatch.setattr(open_tables, "fresh", overtaken)
        with other.client(black).watch(table) as live:
            assert live.until(lambda now: now["moves"])["version"] == 1
