"""What the bots make of the war."""

import random
from collections import Counter

import pytest

import issen
from issen.core.advice.tastes import LOATHING
from issen.core.dice import roll
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from tests.games.kouetsu.wars import begin, march, play, random_game, takeda, uesugi

compiled = pytest.mark.skipif(not issen.COMPILED, reason="whole games of search are too slow")


def war(names, seed):
    """Yields the state and the tags of each choice, and last the finished state."""
    state, dice = issen.load("kouetsu").start(), random.Random(seed)
    bots = [issen.bot(name, seed=seed) for name in names]
    while state.seat is not None:
        move = roll(state, dice) if state.seat == issen.CHANCE else bots[state.seat].choose(state)
        yield state, state.game.analysis.tags(state, state.seat, state.code_of(move, None))
        state.play(move)


def test_search_razes_an_empty_home_to_win():
    state = begin(
        a=takeda("saku", mibun=3),
        b=takeda("saku", mibun=3),
        kenshin=uesugi(kind="overall", enters=5),
    )
    play(march(play(state, "pass", "pass"), "saku", "echigo", "a", "b"), "pass")
    assert issen.bot("search:100", seed=0).choose(state) == "raze echigo"


@compiled
@pytest.mark.parametrize("seat", [0, 1])
def test_search_beats_random(seat):
    names = ["search:50", "random"] if seat == 0 else ["random", "search:50"]
    for seed in range(3):
        *_, (state, _) = war(names, seed)
        assert state.result().winner == seat


@compiled
def test_bots_use_every_mechanism():
    games = (war(["search:20"] * 2, seed) for seed in range(10))
    used = Counter(tag for game in games for _, tags in game for tag in tags)
    assert set(used) == {
        *(f"betrayal:{whom}" for whom in ("warlord-in-box", "warlord-on-map", "wavering-vassal")),
        *(f"order:{order}" for order in ("flee", "onward", "raze", "retreat", "escort")),
    }


def test_advice_offers_only_legal_moves_and_every_tagged_one():
    game = issen.load("kouetsu:ten-minutes")
    advice = game.advice()
    for seed in range(3):
        for state, _ in random_game(game, seed):
            if state.seat != issen.CHANCE:
                offered, legal = Moves(), set(state.codes(None))
                advice.suggest(state, state.seat, offered)
                tagged = {code for code in legal if game.analysis.tags(state, state.seat, code)}
                assert tagged <= set(offered.listed()) <= legal
                assert min(list(offered.weights)) > 0


def playout_tags(taste):
    game = issen.load("kouetsu:ten-minutes")
    state, rng, used = game.start(), Rng(1), set()
    advice = game.advice({"taste.betrayal:warlord-on-map": taste})
    while state.seat is not None:
        pick = state.uniform_move if state.seat == issen.CHANCE else None
        code = pick(rng, Moves()) if pick else advice.playout_move(state, rng, Moves())
        used.update(game.analysis.tags(state, state.seat, code))
        state.apply(state.seat, code)
    return used


def test_a_playout_would_rather_pass_than_make_an_approach_that_it_loathes():
    assert "betrayal:warlord-on-map" in playout_tags(0)
    assert "betrayal:warlord-on-map" not in playout_tags(2 * LOATHING)


def test_a_war_lasts_as_many_turns_as_the_rulebook_counts():
    game = issen.load("kouetsu", turns=2)
    *_, (state, _) = random_game(game, 0)
    assert game.analysis.length(state) == 2 < state.turn
