"""Matches a bot of this checkout against a bot of another, such as an earlier commit.

    git worktree add ../old 9bc321a && make -C ../old .venv/installed
    python scripts/versus.py ../old/.venv/bin/python kantan navy --bot search:2ms --games 200

Each side runs in its own Python, through the public API alone. Games come in pairs with the same
dice and the seats swapped. With more than two seats, the other checkout takes the rest.
"""

import argparse
import json
import math
import random
import subprocess
import sys
import time

import issen


def serve():
    """The other side: it follows each game, and answers with its move and its thinking time."""
    for line in sys.stdin:
        request = json.loads(line)
        if "game" in request:
            state = issen.load(request["game"]).start()
            player = issen.bot(request["bot"], seed=request["seed"])
        for seat, move in request["moves"]:
            state.play(move, seat)
        began = time.process_time()
        move = player.choose(state)
        print(json.dumps([move, time.process_time() - began]), flush=True)


def play(rival, name, bots, index, seed, seconds):
    """This checkout's score in one game."""
    game = issen.load(name)
    ours, dice = index % game.seats, random.Random(f"{seed} {index // game.seats}")
    state, player = game.start(), issen.bot(bots[0], seed=seed + index)
    request = {"game": name, "bot": bots[1], "seed": seed + index, "moves": []}
    while (seat := state.seat) is not None:
        if seat == issen.CHANCE:
            [move] = dice.choices(*zip(*state.odds().items(), strict=True))
        elif seat == ours:
            began = time.process_time()
            move = player.choose(state)
            seconds[0] += time.process_time() - began
        else:
            print(json.dumps(request), file=rival.stdin, flush=True)
            move, thought = json.loads(rival.stdout.readline())
            seconds[1] += thought
            request = {"moves": []}
        request["moves"].append((seat, move))
        state.play(move, seat)
    winner = state.result().winner
    return 1 / game.seats if winner is None else float(winner == ours)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("python", help="the other checkout's Python")
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--bot", default="search:2ms")
    parser.add_argument("--their-bot", help="by default, the same name")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    bots, pipes = (given.bot, given.their_bot or given.bot), subprocess.PIPE
    command = [given.python, "-I", __file__, "--serve"]
    with subprocess.Popen(command, stdin=pipes, stdout=pipes, text=True) as rival:
        for name in given.names:
            seconds = [0.0, 0.0]
            scores = [play(rival, name, bots, n, given.seed, seconds) for n in range(given.games)]
            mean = sum(scores) / len(scores)
            margin = 1.96 * math.sqrt(sum((score - mean) ** 2 for score in scores)) / len(scores)
            print(
                f"{name}: {mean:.1%} ± {margin:.1%} in {len(scores)} games, with"
                f" {scores.count(1.0)} won and {scores.count(0.0)} lost."
                f" Processor time: {seconds[0]:.0f} s here, {seconds[1]:.0f} s there.",
                flush=True,
            )


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
