"""Fits Kantan Sensou's rules of thumb (temper.toml) by self-play, and prints them.

    python scripts/fit_kantan_temper.py --rounds 150

It is an evolution strategy on the playout policy alone, which plays a game in milliseconds.
Each trial meets earlier champions. A draw scores less than half, so that caution has to pay.
What suits playouts may not suit the search, so keep a number only if it also wins a match.
"""

import argparse
import math
import random
from typing import Any

import issen
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.games.kantan.game import RULES_OF_THUMB
from issen.games.kantan.temper import Temper
from issen.games.kantan.units import TYPE_NAMES

DRAW_SCORE = 0.1
PAIRS = 10
GAMES = 4
SPREAD = 0.25
PACE = 0.25
# They set the scale and the will to fight. Free, they drift to a bot that waits for ever.
FIXED = ("step_closer", "fear_of_arrows", "yumi_last_health", "patience")


def score(game: Any, own: Temper, rivals: list[Temper], seed: int) -> float:
    rng, scratch, total = Rng(seed), Moves(), 0.0
    for index, other in enumerate(rivals):
        state, seat = game.start(), index % 2
        while (mover := state.mover) >= 0:
            game.field.temper = own if mover == seat else other
            while state.mover == mover:
                state.apply(mover, state.guided_move(rng, scratch))
        total += DRAW_SCORE if state.winner < 0 else state.winner == seat
    return total / len(rivals)


def rival(champions: list[dict[str, float]], dice: random.Random) -> Temper:
    """An earlier champion, fond of one type of unit, so that no single army is all it learns."""
    numbers, favourite = dice.choice(champions), f"{dice.choice(TYPE_NAMES)}_appetite"
    return Temper(numbers | {favourite: numbers[favourite] * dice.choice((1, 2, 4))})


def fit(game: Any, numbers: dict[str, float], rounds: int, seed: int) -> dict[str, float]:
    dice, champions = random.Random(seed), [numbers]
    for _ in range(rounds):
        slope = dict.fromkeys(numbers, 0.0)
        for _ in range(PAIRS):
            nudge = {name: dice.gauss(0, SPREAD) for name in numbers} | dict.fromkeys(FIXED, 0.0)
            rivals = [rival(champions, dice) for _ in range(GAMES // 2)] * 2
            rivals.sort(key=id)  # so that each is met from both seats
            games_seed = dice.getrandbits(32)
            up, down = (
                score(game, Temper(moved(numbers, nudge, sign)), rivals, games_seed)
                for sign in (1, -1)
            )
            for name in slope:
                slope[name] += (up - down) * nudge[name] / SPREAD / PAIRS
        numbers = moved(numbers, slope, PACE)
        champions.append(numbers)
    return numbers


def moved(numbers: dict[str, float], by: dict[str, float], scale: float) -> dict[str, float]:
    return {name: number * math.exp(scale * by[name]) for name, number in numbers.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    game = issen.load("kantan").adjusted(*args.set)
    fitted = fit(game, RULES_OF_THUMB, args.rounds, args.seed)
    for name, number in fitted.items():
        print(f"{name} = {number:.3f}")
    share = score(game, Temper(fitted), [Temper(RULES_OF_THUMB)] * 200, args.seed)
    print(f"# They score {share:.0%} in 200 games against the present numbers.")


if __name__ == "__main__":
    main()
