"""Puts one `issen serve` under load on loopback, and prints what it measured as JSON.

    python scripts/load.py                  # 1,000 tables, a move every 2 s at each, for 5 minutes
    python scripts/load.py --costly         # and then as long again, beside costly requests
    python scripts/load.py --bots           # instead: bots' turns, alone and with 30 people

The load is open-loop. Each move has its moment fixed beforehand, and its delay runs from that
moment until the opponent's socket has it. So a slow server cannot thin out its own load, and the
delays include this script's own. Every table has two guests, two sockets and a shot clock.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import costly
import psutil
from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

from issen.server.hosting import allow_many_sockets

HOST = "127.0.0.1"
PERIOD = 2.0
PATIENCE = 60


class Http:
    """One kept-alive connection. A full client would cost more CPU than the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def post(self, path: str, body: object, token: str | None = None) -> bytes:
        data = to_json(body)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"POST /api/{path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
        self.writer.write(f"{head}{bearer}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        length = int(headers.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer = await self.reader.readexactly(length)
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {headers[9:12].decode()} {answer.decode()}")
        return answer


class Pair:
    """Two guests who play at random, and open a new table whenever a game ends."""

    def __init__(self, port: int, game: str, screen: bool, seed: int) -> None:
        self.port, self.game, self.screen = port, game, int(screen)
        self.dice = random.Random(seed)
        self.sockets: list[Any] = []

    async def arrive(self) -> "Pair":
        self.http = Http(*await asyncio.open_connection(HOST, self.port))
        self.tokens = [from_json(await self.http.post("players", {}))["token"] for _ in range(2)]
        await self.sit()
        return self

    async def sit(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        wanted = {"game": self.game, "seats": ["me", "open"], "clock": 86_400}
        opened = from_json(await self.http.post("tables", wanted, self.tokens[0]))
        self.path = f"tables/{opened['id']}"
        await self.http.post(f"{self.path}/join", {}, self.tokens[1])
        url = f"ws://{HOST}:{self.port}/api/{self.path}/live?screen={self.screen}"
        self.sockets = [
            await connect(
                url,
                additional_headers={"Authorization": f"Bearer {token}"},
                ping_interval=None,
                proxy=None,
            )
            for token in self.tokens
        ]
        self.seen = [await self.hear(seat, after=-1) for seat in (0, 1)]

    async def hear(self, seat: int, after: int) -> dict[str, Any]:
        """The next message that has a later version. Only what is needed of it is kept."""
        while (table := from_json(await self.sockets[seat].recv(decode=False)))["version"] <= after:
            pass
        if table["secrets"]:
            raise RuntimeError("choose a game without secrets: an opponent must hear every move")
        move = self.dice.choice(table["moves"]) if table["moves"] else None
        return {"version": table["version"], "move": move, "undo": table["can"]["undo"]}

    async def act(self, action: str, **body: object) -> float:
        """When the opponent's socket had it."""
        seat = 0 if self.seen[0]["move"] else 1
        version = self.seen[seat]["version"]
        path = f"{self.path}/{action}?since={version}"
        if action == "moves":
            body.setdefault("move", self.seen[seat]["move"])
        async with asyncio.timeout(PATIENCE):
            answer = self.http.post(path, {"version": version, **body}, self.tokens[seat])
            _, heard_at = await asyncio.gather(answer, self._heard_at(1 - seat, version))
            self.seen[seat] = await self.hear(seat, version)
        return heard_at

    async def _heard_at(self, seat: int, version: int) -> float:
        self.seen[seat] = await self.hear(seat, version)
        return time.perf_counter()

    async def play(self, moments: list[float]) -> list[tuple[float, float]]:
        """Each move's moment and its delay."""
        delays = []
        for moment in moments:
            await asyncio.sleep(moment - time.perf_counter())
            delays.append((moment, await self.act("moves") - moment))
            if not any(seen["move"] for seen in self.seen):
                await self.sit()
        return delays


def in_ms(delays: list[float]) -> dict[str, float]:
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    figures = {"median": cuts[49], "p99": cuts[98], "worst": max(delays)}
    return {name: round(1000 * seconds, 2) for name, seconds in figures.items()}


async def late_against_early(pair: Pair, fresh: Pair, events: int) -> dict[str, float]:
    """One move, made and taken back, at a table with a long history and at one with almost none."""

    async def there_and_back(at: Pair, move: str) -> float:
        started = time.perf_counter()
        delay = await at.act("moves", move=move) - started
        await at.act("undo")
        return delay

    move = next(seen["move"] for seen in pair.seen if seen["move"])
    await pair.act("moves", move=move)
    if not any(seen["undo"] for seen in pair.seen):
        return {}
    await pair.act("undo")
    for _ in range(events // 2):
        await there_and_back(pair, move)
    timed = [
        (await there_and_back(fresh, move), await there_and_back(pair, move)) for _ in range(100)
    ]
    early, late = (statistics.median(delays) for delays in zip(*timed, strict=True))
    return {"events": events, "late_to_early": round(late / early, 2)}


def processor_seconds(server: psutil.Process) -> dict[str, float]:
    """So far. Time that went to others, on this machine or its host, spoils a run's delays."""
    times = psutil.cpu_times()
    busy = sum(times) - times.idle - getattr(times, "iowait", 0)
    own = {"server": sum(server.cpu_times()[:2]), "script": time.process_time()}
    return own | {"others": busy - sum(own.values())}


def play_all(pairs: list[Pair], start: float, seconds: float) -> asyncio.Future[list[Any]]:
    return asyncio.gather(
        *(
            each.play([start + phase + PERIOD * step for step in range(int(seconds / PERIOD))])
            for each in pairs
            for phase in [each.dice.uniform(0, PERIOD)]
        )
    )


async def beside_costly_requests(
    server: psutil.Process, pairs: list[Pair], port: int, seconds: float, without: dict[str, float]
) -> dict[str, Any]:
    """Another process sends them, so that making them is not taken for the server's delay."""
    command = [sys.executable, str(Path(__file__).with_name("costly.py")), str(port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sender:
        assert sender.stdout is not None
        psutil.Process(sender.pid).nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
        await asyncio.to_thread(sender.stdout.readline)
        before, began = processor_seconds(server), time.perf_counter()
        played = await play_all(pairs, began + 1, seconds)
        after, elapsed = processor_seconds(server), time.perf_counter() - began
        sent = json.loads(sender.communicate()[0])
    delays = in_ms([delay for moves in played for _, delay in moves])
    ratios = {name: round(delays[name] / without[name], 1) for name in ("median", "p99")}
    cores = {who: round((after[who] - before[who]) / elapsed, 2) for who in after}
    return {"ms": delays, "to_loaded": ratios, "cores_used": cores, **sent}


async def measure(server: psutil.Process, port: int, asked: argparse.Namespace) -> dict[str, Any]:
    if asked.bots:
        return await costly.bots_alone_and_in_a_crowd(port, asked.seconds)

    def pair(seed: int) -> Pair:
        return Pair(port, asked.game, asked.screen, seed)

    lonely, start = await pair(-1).arrive(), time.perf_counter()
    idle = await lonely.play([start + 0.05 * step for step in range(asked.idle_moves)])
    long_game = await late_against_early(
        await pair(-2).arrive(), await pair(-3).arrive(), asked.long_game
    )

    pairs: list[Pair] = []
    for first in range(0, asked.tables, 100):
        seeds = range(first, min(first + 100, asked.tables))
        pairs += await asyncio.gather(*(pair(seed).arrive() for seed in seeds))
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 50, 100)

    start = time.perf_counter() + 1
    playing = play_all(pairs, start, asked.seconds)
    cpu_before, most_bytes = processor_seconds(server), 0
    while not playing.done():
        most_bytes = max(most_bytes, server.memory_info().rss)
        await asyncio.wait([playing], timeout=1)
    cpu = {who: now - cpu_before[who] for who, now in processor_seconds(server).items()}
    elapsed = time.perf_counter() - start
    delays = [delay for _, delay in sorted(move for moves in playing.result() for move in moves)]

    calm, loaded, fifth = in_ms([delay for _, delay in idle]), in_ms(delays), len(delays) // 5
    figures = {
        "game": asked.game,
        "screen": asked.screen,
        "tables": asked.tables,
        "seconds": asked.seconds,
        "moves": len(delays),
        "moves_a_second": round(len(delays) / elapsed),
        "server_mb": round(most_bytes / 1e6),
        "server_cpu_ms_a_move": round(1000 * cpu["server"] / len(delays), 2),
        "cores_used": {who: round(seconds / elapsed, 2) for who, seconds in cpu.items()},
        "idle_ms": calm,
        "loaded_ms": loaded,
        "loaded_to_idle": {name: round(loaded[name] / calm[name], 1) for name in ("median", "p99")},
        "first_fifth_ms": in_ms(delays[:fifth]),
        "last_fifth_ms": in_ms(delays[-fifth:]),
        "long_game": long_game,
    }
    if asked.costly:
        figures["costly"] = await beside_costly_requests(server, pairs, port, asked.seconds, loaded)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("--game", default="kantan", help="for two seats, without secrets")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--screen", action="store_true", help="ask for scenes, as browsers do")
    parser.add_argument("--costly", action="store_true", help="run again, beside costly requests")
    parser.add_argument("--bots", action="store_true", help="time bots' turns instead")
    parser.add_argument("--idle-moves", type=int, default=500)
    parser.add_argument("--long-game", type=int, default=4000, metavar="EVENTS")
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    asked = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        command = ["-m", "issen", "serve", "--port", "0", "--db", asked.db or f"{folder}/load.db"]
        with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline().rpartition(b":")[2])
                figures = _run(measure(psutil.Process(server.pid), port, asked))
                print(json.dumps(figures, indent=1))
            finally:
                server.kill()  # asked to stop, it would complain of the requests that it cut short


def _run(work: Any) -> Any:
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


if __name__ == "__main__":
    main()
