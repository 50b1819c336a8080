"""What a rarity, a mat, a card and a team-mate are worth in Chii-Kai, and how much is luck.

    python scripts/chiikai_study.py

Every row draws its figurines afresh every few games, so that it speaks of the whole line.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev
from typing import Any, get_args

import issen
from issen.core.fast.rng import derive_seed
from issen.games.chiikai.options import Rarity, bundled_cards, bundled_figurines
from issen.lab.running.batch import Batch, Player, play

Side = dict[str, Any]
Draw = Callable[[random.Random], tuple[Side, Side]]
RARITIES = get_args(Rarity)
FIGURINES = bundled_figurines()
GAMES_A_DRAW = 10


def rarities(first: str, second: str, dice: random.Random) -> tuple[Side, Side]:
    one, other = (
        dice.choice([id for id, figurine in FIGURINES.items() if figurine.rarity == rarity])
        for rarity in (first, second)
    )
    return {"team": [one]}, {"team": [other]}


def twins(dice: random.Random) -> tuple[Side, Side]:
    side = {"team": [dice.choice(list(FIGURINES))]}
    return side, side


def with_mat(dice: random.Random) -> tuple[Side, Side]:
    side, _ = twins(dice)
    return side | {"mat": side["team"][0]}, side


def with_card(dice: random.Random) -> tuple[Side, Side]:
    side, _ = twins(dice)
    return side | {"cards": [dice.choice(list(bundled_cards()))]}, side


def with_team_mate(size: int, dice: random.Random) -> tuple[Side, Side]:
    team = dice.sample(list(FIGURINES), size + 1)
    return {"team": team}, {"team": team[:size]}


def rows(bot: str) -> Iterator[tuple[str, Draw, str]]:
    """A title, what the two sides bring, and who plays the second."""
    for lower, higher in [*pairwise(RARITIES), (RARITIES[0], RARITIES[-1])]:
        yield f"{higher} against {lower}", partial(rarities, higher, lower), bot
    yield "on its own mat against its twin", with_mat, bot
    yield "with a card against its twin", with_card, bot
    for size in (1, 2, 5):
        yield f"a team of {size + 1} against {size}", partial(with_team_mate, size), bot
    for rival in ("random", "greedy"):
        yield f"against its twin, played by {rival}", twins, rival


def wins(draw: Draw, players: tuple[Player, Player], seed: int) -> int:
    """The first player's, with the first side, in a few games from each seat."""
    sides, won = draw(random.Random(seed)), 0
    for seat in (0, 1):
        game = issen.load("chiikai", sides=list(sides[::-1] if seat else sides))
        batch = Batch(game, players, derive_seed(seed, seat), first_in=(seat,))
        won += sum(play(batch, index).winner == seat for index in range(GAMES_A_DRAW // 2))
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--bot", default="search:200")
    parser.add_argument("--draws", type=int, default=200, help=f"of {GAMES_A_DRAW} games each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for title, draw, rival in rows(args.bot):
        players = Player(args.bot), Player(rival)
        scores = [
            wins(draw, players, derive_seed(args.seed, title, index)) / GAMES_A_DRAW
            for index in range(args.draws)
        ]
        # Games of one draw share their figurines, so the margin goes by draws.
        margin = 1.96 * stdev(scores) / len(scores) ** 0.5
        print(f"{title:38} {fmean(scores):4.0%} ± {margin:.0%}", flush=True)


if __name__ == "__main__":
    main()
