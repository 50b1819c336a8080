"""Bots learn the options in front of them, and any command can use what they learned."""

import json

import numpy as np
import pytest

import issen
from issen.ai.practice.file import Practice, nearest_shipped, usual_weights
from issen.ai.search.judge import Judge
from issen.games.registry import bundled_ids, game_type
from issen.lab.measures.tally import Tally
from issen.lab.plan import Plan
from issen.lab.practice import preparation
from issen.lab.practice.fitting import Positions, fit_linear, fit_network
from issen.lab.practice.learner import Learner
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Outcome, Player
from tests.helpers import play_out
from tests.lab.helpers import RACE, in_process, runner

MUSTER = RACE.with_name("muster.py")
compiled_only = pytest.mark.skipif(not issen.COMPILED, reason="too slow uncompiled")


def practised(game, seconds, bot="search:4", start=None):
    learner = Learner(game, start or {}, bot, 0)
    learner.practise(Allowance(runner(), game, seconds))
    return learner.weights


def score(game, weights, others, games=200, bot="search:4"):
    players = Player(bot, weights=weights), Player(bot, weights=others)
    tally = Tally(Batch(game, players, 1))
    for _, outcome in runner().play("", [(tally.batch, range(games))]):
        tally.add(outcome)
    return tally.score(0)


def test_a_game_with_no_score_learns_one_and_its_tastes():
    game = issen.load(MUSTER, might={"pike": 9, "bow": 3, "horse": 0})
    weights = practised(game, 4)
    assert weights["taste.unit:pike"] > weights["taste.unit:bow"] > weights["taste.unit:horse"]
    assert score(game, weights, {}).low > 0.55


def test_a_bot_that_never_takes_a_choice_finds_that_it_has_become_the_best():
    game = issen.load(MUSTER, might={"pike": 3, "bow": 3, "horse": 12})
    habit = {"taste.unit:pike": 5.0, "taste.unit:horse": -5.0}
    weights = practised(game, 6, start=habit)
    assert weights["taste.unit:horse"] > weights["taste.unit:pike"] + 1


def test_a_file_leaves_a_variant_the_starting_weights_that_its_numbers_give():
    standard, lame = issen.load("kantan"), issen.load("kantan", units={"uma": {"quick_steps": 1}})
    untouched = standard.advice().weights.values
    learned = Practice.of(standard, untouched | {"prior.crowd": 3.0}, 0).weights
    assert learned == {"prior.crowd": 3.0}
    assert lame.advice(learned).weights.values["feature.uma_unit"] < untouched["feature.uma_unit"]


def test_a_learned_score_sees_who_is_ahead():
    game = issen.load(MUSTER, might={"pike": 9, "bow": 3, "horse": 0})
    learner = Learner(game, {}, "greedy", 0)
    learner.practise(Allowance(runner(), game, 4))
    state, judge = game.start(), Judge(game, game.advice(learner.weights))
    for unit in ("pike", "horse") * 2:
        state.play(f"recruit {unit}")
    judge.weigh(state)
    assert judge.shares[0] > 0.7


@compiled_only
def test_practice_mends_a_bot_whose_opinions_are_backwards():
    game = issen.load("breakthrough")
    values = game.advice().weights.values
    backwards = {name: -value for name, value in values.items() if name.startswith("feature.")}
    mended = practised(game, 6, "search:16", backwards)
    assert score(game, mended, backwards, bot="search:16").low > 0.6


def test_the_fit_recovers_the_weights_that_decided_the_games():
    rng, truth = np.random.default_rng(0), np.array([1.5, -0.5, 0.0])
    features = rng.normal(size=(4000, 2, 3))
    lead = (features[:, 0] - features[:, 1]) @ truth - 0.4
    winners = (rng.random(4000) > 1 / (1 + np.exp(-lead))).astype(int)
    outcomes = [
        Outcome(0, [0, 1], int(winner), features=list(each.ravel()))
        for each, winner in zip(features, winners, strict=True)
    ]
    assert fit_linear(Positions.of(outcomes, 2, 3), [0] * 4) == pytest.approx(
        [*truth, 0.4], abs=0.15
    )


def test_the_search_reads_a_network_as_it_was_fitted():
    """Whoever has nearer to six pieces at home wins, which no linear evaluation can say."""
    game, rng = issen.load("breakthrough"), np.random.default_rng(0)
    names = game.advice().weights.features
    features = np.zeros((3000, 2, len(names)))
    features[:, :, 0] = rng.integers(4, 9, size=(3000, 2))
    apart = np.abs(features[:, :, 0] - 6) + rng.random((3000, 2))
    outcomes = [
        Outcome(0, [0, 1], int(gaps.argmin()), features=list(each.ravel()))
        for each, gaps in zip(features, apart, strict=True)
    ]
    network = fit_network(
        Positions.of(outcomes, 2, len(names)), [0] * (len(names) + 1), names, 600, 0
    )
    judge = Judge(game, game.advice(dict.fromkeys(names, 0.0) | network))

    def chance(white, black):
        ranks = [0] * white + [-1] * (56 - white) + [1] * black + [-1] * (8 - black)
        judge.weigh(game.start("breakthrough/2 0 0 -1 " + " ".join(map(str, ranks))))
        return judge.shares[0]

    assert min(chance(6, 8), chance(6, 4)) > 0.8
    assert max(chance(8, 6), chance(4, 6)) < 0.2


def test_practise_writes_a_file_that_a_match_uses_and_the_seed_decides_it(capsys, tmp_path):
    words = ("practise", MUSTER, "--set", "might.horse=0", "--minutes", 0.03, "--bot", "search:2")
    for name, jobs in (("one", 1), ("two", 2)):
        in_process(capsys, *words, "--jobs", jobs, "--out", tmp_path / f"{name}.json")
    assert (tmp_path / "one.json").read_text() == (tmp_path / "two.json").read_text()
    bots = ("--bots", f"search:1@{tmp_path}/one.json", "search:1")
    found = in_process(
        capsys, "match", MUSTER, "--set", "might.horse=0", *bots, "--games", 400, "--jobs", 1
    )
    assert found["scores"][0]["low"] > 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game = 'kantan'", "it is not JSON"),
        ('{"game": "kantan", "options": {}}', "'weights' is wrong or missing"),
        ('{"game": "kantan", "options": {}, "weights": {"prior.crowd": "x"}}', "'prior.crowd'"),
        ('{"game": "navy", "options": {}, "weights": {}}', "for 'navy', and not for kantan"),
    ],
)
def test_a_bad_practice_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(issen.BadOptions, match=cause):
        issen.bot(f"search:2@{tmp_path}/bad.json").choose(issen.load("kantan").start())


def test_practise_replaces_only_a_practice_file(capsys, tmp_path):
    (tmp_path / "notes.json").write_text("my notes")
    with pytest.raises(issen.BadOptions, match="not a practice file"):
        in_process(capsys, "practise", MUSTER, "--out", tmp_path / "notes.json")
    assert (tmp_path / "notes.json").read_text() == "my notes"


def test_the_order_of_a_file_s_lines_changes_no_move(tmp_path):
    game = issen.load("kantan")
    weights = game.advice(usual_weights(game)).weights.values | usual_weights(game)
    for name, order in (("up", sorted(weights)), ("down", sorted(weights, reverse=True))):
        (tmp_path / name).write_text(
            Practice.of(game, {key: weights[key] for key in order}, 0).dumps()
        )
    up, down = (
        play_out(game, f"search:4@{tmp_path}/{name}", most_moves=80)[1] for name in ("up", "down")
    )
    assert up == down


@pytest.mark.parametrize("name", bundled_ids())
def test_shipped_practice_is_for_today_s_options_and_weights(name):
    for path in (game_type(name).folder() / "practice").glob("*.json"):
        game = issen.load(name if path.stem == "standard" else f"{name}:{path.stem}")
        practice = nearest_shipped(game)
        assert practice.differences(game) == 0, path
        assert practice.weights == json.loads(path.read_text(encoding="utf-8"))["weights"]
        asked = game.advice(practice.weights).weights.values
        assert {each for each in practice.weights if each.startswith(("prior", "feature"))} <= set(
            asked
        )


def test_a_game_too_slow_for_many_searched_games_is_still_practised(monkeypatch):
    monkeypatch.setattr(preparation, "_AMPLE_SECONDS", 1.0)
    game = issen.load(MUSTER, might={"pike": 9, "bow": 3, "horse": 0})
    slow = Plan("search:4", 30, 0, game_seconds=1.0)
    assert preparation.prepare(Allowance(runner(), game, 0.5), slow).games == 0
    weights = preparation.prepare(Allowance(runner(), game, 2.0), slow).weights
    assert weights["taste.unit:pike"] > weights["taste.unit:horse"]
