"""The costliest requests that a server allows, for `load.py` to send beside its live tables.

    python scripts/costly.py PORT    # until its input is closed; then it prints what was answered

Each kind comes again and again from an address of its own, as told by a proxy on this machine.
"""

import asyncio
import base64
import io
import itertools
import json
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

import httpx
from PIL import Image
from websockets.asyncio.client import connect

import issen

PAUSE = 1.0
"""Seconds between an answer and the next request of its kind."""
WARM_UP = 10.0
"""Seconds for people to sit down, and for the server to start its workers."""
PEOPLE = 30
JSON = {"content-type": "application/json"}
FILE = {"content-type": "application/octet-stream"}

_numbers = itertools.count(1)
Json = dict[str, Any]


class Visitor(httpx.AsyncClient):
    def __init__(self, port: int) -> None:
        address = {"x-forwarded-for": f"192.0.2.{next(_numbers) % 250}"}
        url = f"http://127.0.0.1:{port}/api/"
        super().__init__(base_url=url, headers=address, timeout=300, trust_env=False, verify=False)

    async def arrive(self) -> "Visitor":
        token = (await self.post("players", json={})).json()["token"]
        self.headers["authorization"] = f"Bearer {token}"
        return self

    async def open(self, game: str, seats: list[str], **fields: object) -> httpx.Response:
        return await self.post("tables", json={"game": game, "seats": seats, **fields})

    async def move(self, table: Json, move: str, screen: int = 0) -> httpx.Response:
        path = f"tables/{table['id']}/moves?since={table['version']}&screen={screen}"
        return await self.post(path, json={"version": table["version"], "move": move})


def great_war() -> Json:
    """Kouetsu with 31 generals a side, and battles of 20 rounds at 20 dice."""
    homes = {"takeda": "a", "uesugi": "b"}
    area, general = {"pool": 999, "levy": 99}, {"buyuu": 1, "saihai": 20, "mibun": 3}
    return {
        "troops_per_mibun": 5,
        "rounds": 20,
        "hits_on": 3,
        "crossing": {"plain": 20},
        "borders": [["a", "b", "plain"]],
        "areas": {
            home: area | {"name": home, "seat_of": side, "control": side}
            for side, home in homes.items()
        },
        "generals": {
            f"{side}{n}": general
            | {"name": f"{side}{n}", "side": side, "home": home, "troops": 15 - n % 7}
            | {"kind": "vassal" if n else "overall"}
            for side, home in homes.items()
            for n in range(31)
        },
    }


def great_battle() -> Json:
    """A battle in which one side rolls some 250 dice a round."""
    strong = {f"s{n}": {"charge": 20 - n % 3, "fire": 20 - n % 4, "melee": 20} for n in range(12)}
    weak = {f"w{n}": {"charge": n % 2, "fire": n % 3, "melee": n % 2} for n in range(12)}
    return {
        "base_dice": 12,
        "cunning_dice": 12,
        "casualty_on": 6,
        "units": strong | weak,
        "attacker": {"name": "A", "leadership": 9, "cunning": 9, "army": dict.fromkeys(strong, 1)},
        "defender": {"name": "B", "leadership": 0, "cunning": 0, "army": dict.fromkeys(weak, 1)},
    }


def with_pictures() -> Json:
    """Five figurines with pictures that no server has seen."""

    def noise() -> str:
        Image.frombytes("L", (300, 300), random.randbytes(90_000)).save(file := io.BytesIO(), "PNG")
        return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"

    figurines = list(issen.load("chiikai").resolved()["figurines"])[:5]
    return {"figurines": {name: {"picture": noise()} for name in figurines}}


def random_record(name: str, most_moves: int, **options: Any) -> str:
    game, bot, moves = issen.load(name, **options), issen.bot("random", 1), []
    state = game.start()
    while state.seat is not None and len(moves) < most_moves:
        moves.append((state.seat, bot.choose(state)))
        state.play(moves[-1][1])
    return issen.Record.of(game, ["A", "B"], moves, None).dumps()


def requests() -> dict[str, Callable[[Visitor], Awaitable[httpx.Response]]]:
    unknown = {"variant": "ten-minutes", "options": {f"x{n}": 1 for n in range(8000)}}
    long_game = random_record("kantan", 10_000, turn_limit=500)
    battle = random_record("sword-battle", 10_000, **great_battle())

    def previews(game: str, options: Json) -> Callable[[Visitor], Awaitable[httpx.Response]]:
        table: Json = {"moves": []}

        async def step(visitor: Visitor) -> httpx.Response:
            if table["moves"]:
                answer = await visitor.move(table, random.choice(table["moves"]), screen=1)
            else:
                answer = await visitor.open(game, ["me", "me"], options=options)
            table.update(answer.raise_for_status().json())
            return await visitor.get(f"tables/{table['id']}?screen=1")

        return step

    def review(record: str) -> Callable[[Visitor], Awaitable[httpx.Response]]:
        async def load_and_review(visitor: Visitor) -> httpx.Response:
            loaded = await visitor.post("records?since=1000000", content=record, headers=JSON)
            if not loaded.is_success:
                return loaded
            return await visitor.get(f"tables/{loaded.json()['id']}/review")

        return load_and_review

    return {
        "nested file": lambda v: v.post(
            "workshop/read", content="a." * 50_000 + "a = 1", headers=FILE
        ),
        "unknown options": lambda v: v.post("games/kantan/options", json=unknown),
        "pictures": lambda v: v.open("chiikai", ["me", "me"], options=with_pictures()),
        "kouetsu previews": previews("kouetsu", great_war()),
        "battle previews": previews("sword-battle", great_battle()),
        "long review": review(long_game),
        "battle review": review(battle),
    }


async def play_a_bot(port: int, level: str, turns: list[float], pause: float) -> None:
    """Ends each turn of Kantan Sensou after `pause`, and times the bot's turns."""
    while True:
        # A new guest for each game, since quick games would use up one guest's allowance of tables.
        visitor = await Visitor(port).arrive()
        table = (await visitor.open("kantan", ["me", level])).raise_for_status().json()
        url = f"ws://127.0.0.1:{port}/api/tables/{table['id']}/live"
        token = {"authorization": visitor.headers["authorization"]}
        async with connect(url, additional_headers=token, proxy=None) as socket:
            while table["moves"]:
                await asyncio.sleep(pause)
                began, version = time.perf_counter(), table["version"]
                (await visitor.move(table, "end")).raise_for_status()
                while table["version"] == version or not (table["moves"] or table["result"]):
                    table = json.loads(await socket.recv())
                turns.append(time.perf_counter() - began)


def _summary(turns: list[float]) -> Json:
    if not turns:
        return {"turns": 0}
    median, worst = statistics.median(turns), max(turns)
    return {"turns": len(turns), "median_s": round(median, 2), "worst_s": round(worst, 2)}


async def bots_alone_and_in_a_crowd(port: int, seconds: float) -> Json:
    async def timed(level: str, people: int, seconds: float) -> Json:
        turns: list[float] = []
        games = [play_a_bot(port, level, turns, PAUSE * (people > 1)) for _ in range(people)]
        done, playing = await asyncio.wait(map(asyncio.create_task, games), timeout=seconds)
        for game in done:
            game.result()
        for game in playing:
            game.cancel()
        await asyncio.sleep(2)  # for the turns that are under way
        return _summary(turns)

    await timed("normal", PEOPLE, 3)  # starts the workers
    return {
        level: {
            "alone": await timed(level, 1, seconds / 2),
            "crowd": await timed(level, PEOPLE, seconds),
        }
        for level in ("easy", "normal")
    }


async def until_told_to_stop(port: int) -> Json:
    answers: dict[str, Counter[int]] = {}
    turns: list[float] = []

    async def repeat(name: str, send: Callable[[Visitor], Awaitable[httpx.Response]]) -> None:
        visitor, statuses = await Visitor(port).arrive(), answers.setdefault(name, Counter())
        await asyncio.sleep(random.uniform(0, PAUSE))
        while True:
            statuses[(await send(visitor)).status_code] += 1
            await asyncio.sleep(PAUSE)

    work = [repeat(name, send) for name, send in requests().items()]
    # A person takes some seconds over a turn.
    work += [
        play_a_bot(port, ("easy", "normal")[n % 2], turns, random.uniform(3, 10))
        for n in range(PEOPLE)
    ]
    tasks = [asyncio.create_task(each) for each in work]
    await asyncio.sleep(WARM_UP)
    print("started", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    for task in tasks:
        if task.done():
            task.result()
    return {"statuses": answers, "bots": _summary(turns)}


if __name__ == "__main__":
    print(json.dumps(asyncio.run(until_told_to_stop(int(sys.argv[1])))))
