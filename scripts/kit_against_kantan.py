"""Plays the kit's bot on `skirmish:kantan` against Kantan's own, at equal simulations.

    python scripts/kit_against_kantan.py [--games 40] [--bot search:64] [--practice FILE]

Each bot has its own state of the one game, and every move is played on both.
"""

import argparse
from collections import Counter
from pathlib import Path

import issen
from issen.ai.practice.file import Practice


def translated(move: str, into_the_kit: bool) -> str:
    """`spawn yari ashigaru e1` is `spawn yari-ashigaru e1` in the kit."""
    if not move.startswith("spawn"):
        return move
    return "{} {}-{} {}".format(*move.split()) if into_the_kit else move.replace("-", " ")


def play(bot: str, seed: int, practice: Path | None) -> str:
    kit, own = issen.load("skirmish:kantan").start(), issen.load("kantan").start()
    kits_bot, own_bot, kits_seat = issen.bot(bot, 2 * seed), issen.bot(bot, 2 * seed + 1), seed % 2
    if practice is not None:
        kits_bot.weights = Practice.read(practice).weights_for(kit.game)
    while (result := own.result()) is None:
        if own.seat == kits_seat:
            move = translated(kits_bot.choose(kit), into_the_kit=False)
        else:
            move = own_bot.choose(own)
        own.play(move)
        kit.play(translated(move, into_the_kit=True))
    return "drawn" if result.winner is None else "won" if result.winner == kits_seat else "lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--bot", default="search:64")
    parser.add_argument("--practice", type=Path, help="for the kit's bot, in place of its usual")
    given = parser.parse_args()
    results = Counter(play(given.bot, seed, given.practice) for seed in range(given.games))
    print("The kit's bot:", ", ".join(f"{results[end]} {end}" for end in ("won", "lost", "drawn")))


if __name__ == "__main__":
    main()
