"""Plays the tables of docs/bots.md, and prints them in Markdown.

    python scripts/strength.py                  # everything; it needs the openspiel extra
    python scripts/strength.py levels navy      # only the rows whose section and game are named

Seats are swapped after each game, and a draw counts half.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import issen
from issen.ai.bots.levels import LEVELS
from issen.core.fast.rng import derive_seed
from issen.lab.measures.tally import Tally
from issen.lab.running.batch import Batch, Player
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire

SIMULATIONS = {"kantan": 32, "navy": 32, "kouetsu": 32, "sword-planet": 32}
MILLISECONDS = 2
"""For a move, where both bots get the same time."""
RIVAL_MILLISECONDS = 20
RIVAL_SIMULATIONS = 500
HURRY = 100
"""The levels play with their time divided by this, or a game would take a quarter of an hour."""


class TimedRival:
    """OpenSpiel's `MCTSBot` as a user's own bot, which is how a worker can be given it."""

    def __init__(self, seed: int, simulations: int = 0) -> None:
        from issen.adapters.rival import MctsBot

        self.bot = MctsBot(seed, simulations, RIVAL_MILLISECONDS / 1000)

    def choose(self, state: issen.State) -> str:
        return self.bot.choose(state)


class CountedRival(TimedRival):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, RIVAL_SIMULATIONS)


SHOWN_AS = {
    f"{__file__}:TimedRival": f"MCTSBot, {RIVAL_MILLISECONDS} ms",
    f"{__file__}:CountedRival": f"MCTSBot, {RIVAL_SIMULATIONS} simulations",
}


@dataclass(frozen=True)
class Pairing:
    section: str
    game: str
    bot: str
    opponent: str
    games: int = 100


def pairings() -> Iterator[Pairing]:
    for game, simulations in SIMULATIONS.items():
        search = f"search:{simulations}"
        yield Pairing("search", game, search, "random")
        yield Pairing("search", game, search, "greedy")
        yield Pairing("search", game, f"search:{MILLISECONDS}ms", f"uct:{MILLISECONDS}ms")
        yield Pairing("search", game, f"search:{8 * simulations}", search)
    timed, counted = SHOWN_AS
    yield Pairing("openspiel", "breakthrough", f"search:{RIVAL_MILLISECONDS}ms", timed)
    yield Pairing("openspiel", "breakthrough", f"uct:{RIVAL_SIMULATIONS}", counted, 200)
    for game in ("breakthrough", *SIMULATIONS):
        for lower, higher in pairwise(LEVELS):
            yield Pairing("levels", game, f"{higher}/{HURRY}", f"{lower}/{HURRY}", 40)


def row(pairing: Pairing, runner: Runner, seed: int) -> list[object]:
    players = (Player(pairing.bot), Player(pairing.opponent))
    batch = Batch(issen.load(pairing.game), players, derive_seed(seed, pairing.game))
    tally = Tally(batch)
    for _, outcome in runner.play("", [(batch, range(pairing.games))]):
        tally.add(outcome)
    won, lost = tally.wins
    return [
        pairing.game,
        f"`{pairing.bot}`",
        SHOWN_AS.get(pairing.opponent, f"`{pairing.opponent}`"),
        f"{won}–{tally.draws}–{lost}",
        tally.real_wins[0],
        tally.score(0),
        " : ".join(f"{seconds / tally.games:.2f}" for seconds in tally.seconds),
    ]


def show(cells: list[object]) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("only", nargs="*", help="search, openspiel, levels, a game, or an opponent")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    chosen = [
        each for each in pairings() if set(args.only) <= {each.section, each.game, each.opponent}
    ]
    if not chosen:
        parser.error(f"no row is both {' and '.join(args.only)}")
    began = time.perf_counter()
    headings = ["game", "bot", "against", "won–drawn–lost", "real wins", "score", "CPU s a game"]
    show([*headings])
    show(["---"] * len(headings))
    with Runner(hire(args.jobs)) as runner:
        for pairing in chosen:
            show(row(pairing, runner, args.seed))
    print(f"\n{(time.perf_counter() - began) / 60:.0f} minutes")


if __name__ == "__main__":
    main()
