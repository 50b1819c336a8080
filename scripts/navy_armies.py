"""What each flag and fighter of Navy vs Pirates is worth.

    python scripts/navy_armies.py --bot search:16 --games 200

`issen lab --deep` forbids one choice at a time, which changes only the few armies that would have
made it. Here one side must make the choice in every game, against a side that chooses freely.
"""

import argparse
from collections.abc import Iterator
from typing import Any

import issen
from issen.core.rng import derive_seed
from issen.games.navy.kinds import FIGHTER_KINDS, KIND_IDS
from issen.lab.batch import Batch, Player, play
from issen.lab.stats import Estimate, share
from issen.lab.tally import Tally

FIGHTERS, FLAGS = KIND_IDS[:FIGHTER_KINDS], KIND_IDS[FIGHTER_KINDS:]


def trials() -> Iterator[tuple[str, issen.Game[Any], list[str]]]:
    """A title, the game, and the tags that one side is forbidden."""
    standard, free = issen.load("navy"), issen.load("navy", one_of_each=False)
    for flag in FLAGS:
        yield f"always {flag}", standard, [f"flag:{other}" for other in FLAGS if other != flag]
    for kind in FIGHTERS:
        yield f"four of {kind}", standard, [f"extra:{other}" for other in FIGHTERS if other != kind]
    for kind in FIGHTERS:
        yield f"no {kind}", free, [f"fighter:{kind}"]


def report(title: str, figure: Estimate) -> None:
    print(f"{title:20} {figure.value:4.0%} ({figure.low:.0%} to {figure.high:.0%})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--bot", default="search:16")
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    navy_wins = decided = 0
    for title, game, forbidden in trials():
        players = (Player(args.bot, tuple(forbidden)), Player(args.bot))
        batch = Batch(game, players, derive_seed(args.seed, title))
        tally = Tally(batch)
        for index in range(args.games):
            tally.add(play(batch, index))
        report(title, tally.score(0))
        navy_wins += tally.seat_wins[0]
        decided += tally.games - tally.draws
    report("the Navy's wins", share(navy_wins, decided))


if __name__ == "__main__":
    main()
