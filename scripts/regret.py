"""What a bot's choices give away in a small game, by the solver's exact values.

    python scripts/regret.py chiikai search:200 search:2000 --games 200

Each bot plays itself. A choice gives away the best move's chance to win less its own, and these
are summed over one seat's game. A point is one per cent.
"""

import argparse
import random
import statistics
from typing import Any

import issen
from issen.ai.solver import Limits, Solver
from issen.core.dice import roll
from issen.core.fast.rng import derive_seed


def given_away(game: issen.Game[Any], solver: Solver, name: str, seed: int) -> float:
    """Points in one game, for the average seat."""
    dice = random.Random(derive_seed(seed, "dice"))
    bots = [issen.bot(name, seed=derive_seed(seed, seat)) for seat in range(game.seats)]
    state, lost = game.start(), 0.0
    while (seat := state.seat) is not None:
        if seat == issen.CHANCE:
            state.play(roll(state, dice))
        else:
            best = solver.values(state)[seat]
            state.play(bots[seat].choose(state))
            lost += best - solver.values(state)[seat]
    return 100 * lost / game.seats


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args()
    game = issen.load(asked.game).adjusted(*asked.set)
    solver = Solver(game, Limits(seconds=None))
    for name in asked.bots:
        seeds = [derive_seed(asked.seed, index) for index in range(asked.games)]
        points = [given_away(game, solver, name, seed) for seed in seeds]
        margin = 1.96 * statistics.stdev(points) / len(points) ** 0.5
        print(f"{name}: {statistics.fmean(points):z.2f} ± {margin:.2f} points a game")


if __name__ == "__main__":
    main()
