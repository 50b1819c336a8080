"""Plays one game at an Issen table over HTTP, choosing its moves at random.

    python examples/online_bot.py http://127.0.0.1:8000 kantan easy    # against a bot
    python examples/online_bot.py http://127.0.0.1:8000 kantan open    # prints an invitation
    python examples/online_bot.py http://127.0.0.1:8000/tables/ID      # accepts one

It needs only the standard library. Put your own ideas in `choose`.
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(view: dict[str, object], moves: list[str]) -> str:
    return random.choice(moves)


def play(address: str, game: str = "breakthrough", opponent: str = "easy") -> None:
    server, _, invitation = address.rstrip("/").partition("/tables/")
    headers = {"Content-Type": "application/json"}

    def call(path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server}/api/{path}", data, headers)) as response:
            return json.load(response)

    headers["Authorization"] = f"Bearer {call('players', {})['token']}"
    if invitation:
        table = call(f"tables/{invitation}/join", {})
    else:
        table = call("tables", {"game": game, "seats": ["me", opponent]})
    path = f"tables/{table['id']}"
    print(f"Playing at {server}/{path}", flush=True)

    while True:
        for entry in table["log"]:
            for line in entry["lines"]:
                print(line)
        if table["status"] == "finished":
            break
        version = table["version"]
        if table["moves"]:
            move = {"move": choose(table["view"], table["moves"]), "version": version}
            try:
                table = call(f"{path}/moves?since={version}", move)
                continue
            except HTTPError as error:
                if error.code not in (403, 409):  # these mean that the table has moved on
                    raise
        time.sleep(0.1)  # or listen to the table's socket
        table = call(f"{path}?since={version}")

    winner = table["result"]["winner"]
    verdict = "Drawn" if winner is None else "Won" if winner in table["mine"] else "Lost"
    print(f"{verdict}: {table['result']['reason']}")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as error:
        ours = error.headers.get_content_type() == "application/json"  # a proxy's is a page
        sys.exit(f"Refused: {json.load(error)['detail'] if ours else error}")
    except OSError as error:
        sys.exit(f"Cannot reach {sys.argv[1]}: {getattr(error, 'reason', error)}")
