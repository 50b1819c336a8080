"""The shortcuts that the solver takes in Chii-Kai, against slower ways to the same numbers."""

import random
from collections import defaultdict
from functools import cache

import icepool
import pytest
from pytest import approx

import issen
from issen.ai.solver import Limits, Solver, TooLarge, successors
from issen.core.dice import roll
from issen.games.chiikai.analysis import odds
from tests.games.chiikai.fights import JAB, MOVES, POKE, attacks, fight, game_of, random_states


def duel(first, second, cards=(), **options):
    """Each figurine is its health, and the ids of its moves beyond the two plain attacks."""
    figurines = {
        name: {
            "name": name,
            "rarity": "iron",
            "health": health,
            "moves": [JAB, POKE, *(move for move in MOVES if move["id"] in ids.split())],
        }
        for name, (health, ids) in zip("ab", (first, second), strict=True)
    }
    sides = [{"team": ["a"], "cards": list(cards)}, {"team": ["b"]}]
    return issen.load("chiikai", sides=sides, figurines=figurines, **options)


def brute_force(game):
    """Seat 0's chance, die by die, with no `key` and no `leap`."""

    def timeless(state):
        heading, seat, _, winner, _, *rest = state.position().split()
        return " ".join([heading, seat, "0", winner, "1", *rest])

    @cache
    def value(position):
        state = game.start(position)
        if state.seat is None:
            return float(state.result().winner == 0)
        view, onward = state.view(None), successors(state)
        if view["step"] == "second tie die":
            # A tie is rolled again, which is to say that it does not count.
            faces = [face for face in range(1, 11) if face != view["first_die"]]
            onward = {face: onward[f"d10 {face}"] for face in faces}
        values = [value(timeless(after)) for after in onward.values()]
        if state.seat == issen.CHANCE:
            return sum(values) / len(values)
        return max(values) if state.seat == 0 else min(values)

    return value(game.start().position())


@pytest.mark.parametrize(
    "game",
    [
        duel((3, "daze"), (4, "boulder"), point_rounds=0),
        duel((4, "dash"), (3, ""), point_rounds=1),
        duel((3, "brace"), (3, "dazzle"), point_rounds=0),
        duel((4, ""), (4, ""), cards=["rice-ball"], point_rounds=0),
    ],
)
def test_tiny_duels_agree_with_brute_force(game):
    assert Solver(game).wins(game.start())[0] == approx(brute_force(game), abs=1e-12)


def test_the_contested_rolls_agree_with_icepool():
    d10, d20 = icepool.d10, icepool.d20
    for amount in (1, 4, 7, 8, 19, 20, 25):
        for effect in ("haste", "ward"):
            cards = {"edge": {"name": "Edge", "effect": effect, "amount": amount, "rounds": 2}}
            sides = [{"team": ["pata-pata"], "cards": ["edge"]}, {"team": ["goro-goro"]}]
            state = issen.load("chiikai", sides=sides, cards=cards).start()
            attacks(state, 0, "card edge", "attack slurp", point=True)
            if effect == "haste":
                wins = (d20 + amount > d20).probability(True)
                assert odds.chance_to_attack(state.first, state.second) == approx(wins)
                assert odds.chance_to_attack(state.second, state.first) == approx(1 - wins)
            else:
                stuns = (d10 + amount < d10 + 3).probability(True)
                assert odds.chance_to_stun(state.first) == approx(stuns)


def test_a_race_with_no_choices_agrees_with_icepool():
    """Each needs three blows, and the rarer takes ties: it must win three of five rounds."""
    moves = [JAB, JAB | {"id": "cross"}]
    figurines = {
        id: {"name": id, "rarity": id, "health": 9, "moves": moves} for id in ("gold", "iron")
    }
    sides = [{"team": ["gold"]}, {"team": ["iron"]}]
    game = issen.load("chiikai", sides=sides, figurines=figurines, double_factor=1)
    state = game.start()
    state.first.potions = state.second.potions = 0
    race = 5 @ (icepool.d20 >= icepool.d20)
    assert Solver(game).wins(state)[0] == approx(race.probability(">=", 3))


def test_a_leap_is_the_same_as_rolling_die_by_die():
    game = game_of("ant rare", "bee small", cards=["wind", "charm"], point_roll=5)
    leaps = 0
    for state, _ in random_states(game, 3):
        if state.seat != issen.CHANCE or game.analysis.leap(state) is None:
            continue
        leaps += 1
        rolled, leapt = defaultdict(float), defaultdict(float)
        rolling = {"": (state, 1.0)}
        while rolling:
            onward = {}
            for before, chance in rolling.values():
                afters = successors(before).values()
                for after in afters:
                    position, share = after.position(), chance / len(afters)
                    if after.seat != issen.CHANCE or after.turn > state.turn:
                        rolled[position] += share
                    else:
                        onward[position] = (after, share + onward.get(position, (0, 0))[1])
            rolling = {at: entry for at, entry in onward.items() if entry[1] > 1e-7}
        for chance, after in game.analysis.leap(state):
            leapt[after.position()] += chance
        assert leapt == approx(rolled, abs=1e-5)
    assert leaps > 30


def test_states_with_one_key_have_one_future():
    game = game_of("small frail", "small", cards=["charm", "edge"], point_roll=5)
    seen, merged, key = {}, 0, game.analysis.key
    for state, move in random_states(game, 150):
        twin = seen.setdefault(key(state), state)
        if twin.position().split()[5:] != state.position().split()[5:]:
            merged += 1
            assert twin.moves() == state.moves()
            assert key(successors(twin)[move]) == key(successors(state)[move])
    assert merged > 20


def test_a_mirror_duel_is_even():
    game = duel((9, "daze boulder"), (9, "daze boulder"))
    assert Solver(game).wins(game.start()) == approx([0.5, 0.5])


@pytest.mark.skipif(not issen.COMPILED, reason="it takes minutes uncompiled")
def test_the_default_duel_is_solved_and_fair():
    game = issen.load("chiikai")
    assert game.solvable
    # At 100 bytes a position, the default limit has room for a duel of eight times the size.
    solver = Solver(game, Limits(seconds=None, megabytes=120))
    assert solver.wins(game.start())[0] == approx(0.481074, abs=1e-6)
    assert solver.draw(game.start()) == 0


def test_the_search_gives_nothing_away_in_a_duel():
    game = duel((7, "daze"), (7, "thunder"))
    solver, bot, rolls = Solver(game), issen.bot("search:1000", 1), random.Random(1)
    for _ in range(5):
        state = game.start()
        while (seat := state.seat) is not None:
            best = solver.values(state)[max(seat, 0)]
            state.play(roll(state, rolls) if seat == issen.CHANCE else bot.choose(state))
            assert seat == issen.CHANCE or solver.values(state)[seat] == approx(best)


def test_teams_are_too_large():
    state = fight("ant bee", "ant bee")
    assert not state.game.solvable
    with pytest.raises(TooLarge):
        Solver(state.game, Limits(positions=2000)).values(state)
