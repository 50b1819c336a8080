"""What each flag and fighter of Navy vs Pirates is worth, and what moving first is worth.

    python scripts/navy_armies.py
    python scripts/navy_armies.py always --game navy:mild-illness   # only rows with that word

The lab bans or forces one choice at a time. Here one side's whole army is laid down, against a side
that chooses freely.
"""

import argparse
from collections.abc import Iterator
from typing import Any

import issen
from issen.core.fast.rng import derive_seed
from issen.games.navy.rules.kinds import FIGHTER_KINDS, KIND_IDS
from issen.lab.measures.tally import Tally
from issen.lab.running.batch import Batch, Player
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire

FIGHTERS, FLAGS = KIND_IDS[:FIGHTER_KINDS], KIND_IDS[FIGHTER_KINDS:]


def only_flag(flag: str) -> tuple[str, ...]:
    return tuple(f"flag:{other}" for other in FLAGS if other != flag)


def four_of(kind: str) -> tuple[str, ...]:
    return tuple(f"extra:{other}" for other in FIGHTERS if other != kind)


def trials(game: issen.Game[Any], bot: str, seed: int) -> Iterator[tuple[str, Batch]]:
    """The first player of each batch is the one whose score is wanted."""
    free, navy_first = game.adjusted("one_of_each=false"), game.adjusted("first=navy")
    bans = [
        *((f"always {flag}", game, only_flag(flag)) for flag in FLAGS),
        *((f"four of {kind}", game, four_of(kind)) for kind in FIGHTERS),
        *((f"no {kind}", free, (f"fighter:{kind}",)) for kind in FIGHTERS),
    ]
    for title, rules, forbidden in bans:
        yield title, Batch(rules, (Player(bot, forbidden), Player(bot)), derive_seed(seed, title))
    for title, forbidden in (
        ("first, free armies", ()),
        ("first, siege and grenadiers", only_flag("siege") + four_of("grenadier")),
    ):
        twins = (Player(bot, forbidden),) * 2
        yield title, Batch(navy_first, twins, derive_seed(seed, title), first_in=(0,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("only", nargs="?", default="", help="a word of the rows' titles")
    parser.add_argument("--game", default="navy")
    parser.add_argument("--bot", default="search:32")
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with Runner(hire(None)) as runner:
        for title, batch in trials(issen.load(args.game), args.bot, args.seed):
            if args.only in title:
                tally = Tally(batch)
                for _, outcome in runner.play("", [(batch, range(args.games))]):
                    tally.add(outcome)
                print(f"{title:28} {tally.score(0)}", flush=True)


if __name__ == "__main__":
    main()
