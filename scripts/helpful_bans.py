"""Looks for a ban that helps a bot, which would show a habit that practice has not cured.

    python scripts/helpful_bans.py navy kouetsu --bot search:16

It screens the ban of each tag, and of all but one of each kind, by halving the field each round.
The most helpful then plays fresh games.
"""

import argparse

import issen
from issen.core.analysis import kind_of
from issen.lab.measures.tally import Tally
from issen.lab.practice.offers import offered_tags
from issen.lab.running.batch import Batch, Player
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire


def bans(game):
    tags = list(offered_tags(game))
    rivals = [tuple(t for t in tags if kind_of(t) == kind_of(kept) and t != kept) for kept in tags]
    return list(dict.fromkeys([*((tag,) for tag in tags), *filter(None, rivals)]))


def play(runner, tallies, games):
    orders = [(each.batch, range(each.games, each.games + games)) for each in tallies]
    for order, outcome in runner.play("", orders):
        tallies[order].add(outcome)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="+", metavar="GAME")
    parser.add_argument("--bot", default="search:16")
    parser.add_argument("--round", type=int, default=400, help="games in each round of screening")
    parser.add_argument("--games", type=int, default=1000, help="fresh games for the best")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    with Runner(hire(given.jobs)) as runner:
        for game in map(issen.load, given.names):

            def tally(ban, seed, game=game):
                players = Player(given.bot, ban), Player(given.bot)
                return Tally(Batch(game, players, seed, same_dice=game.seats))

            field = [tally(ban, 1) for ban in bans(game)]
            count = len(field)
            while len(field) > 1:
                play(runner, field, game.seats * max(given.round // game.seats // len(field), 1))
                field = sorted(field, key=lambda each: -each.score(0).value)[: len(field) // 2]
            best = tally(field[0].batch.players[0].forbid, 2)
            play(runner, [best], given.games)
            banned = ", ".join(best.batch.players[0].forbid)
            print(f"{game.id}: of {count} bans, the best is {banned}: {best.score(0)}", flush=True)


if __name__ == "__main__":
    main()
