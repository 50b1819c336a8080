"""Planted faults are found, and a sound game is not accused."""

import pytest

import issen
from issen.ai.practice.file import Practice
from issen.ai.solver import Solver
from issen.lab import inquiry
from issen.lab.measures.tally import Tally
from issen.lab.plan import Panel, Plan, make_plan
from issen.lab.practice.preparation import Preparation
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Batch, Player
from issen.lab.studies import bots, fairness
from issen.lab.studies.experiment import Experiment
from tests.lab.helpers import RACE, race, report_on, runner, verdicts

PERFECT = f"{RACE.with_name('perfect.py')}:Perfect"
MIRROR = [{"team": ["goro-goro"]}, {"team": ["goro-goro"]}]


@pytest.fixture
def unsolved(monkeypatch):
    """These toys are small enough to solve, which would leave the bots nothing to judge."""
    monkeypatch.setattr("issen.lab.inquiry.best_play", lambda game, positions: None)


def problems(report):
    return [verdict.headline for verdict in report.verdicts if verdict.status == "problem"]


def faults(report):
    found = [each for each in verdicts(report, "choices") if each.status == "problem"]
    return {(each.subject, each.finding) for each in found}


def test_an_underpriced_unit_is_found():
    game = issen.load("kantan", uma_cost=1, types=["yari", "uma"], turn_limit=40)
    report = report_on(game, "search:2", 24)
    assert ("unit:uma", "strong") in faults(report)
    assert report.totals["choices"]["unit:uma"]["worth"]["banned"]["value"] > 0.2


def test_a_users_second_bot_has_no_say_on_bans_that_it_cannot_keep(tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n    choose = lambda _, state: 'ride 0'\n")
    game = race(steeds={"dragon": 100, "horse": 10, "camel": 10})
    report = report_on(game, "greedy", 200, deep=True, second_bot=f"{tmp_path}/mine.py:Mine")
    assert "Dragon is too strong" in [each.headline for each in verdicts(report, "choices")]


def test_a_quick_run_measures_what_a_choice_is_worth():
    report = report_on(race(steeds={"horse": 10, "rocket": 90}), "greedy", 100)
    assert faults(report) == {("steed:rocket", "strong"), ("steed:horse", "weak")}
    # A horse beats a rocket one time in ten, where a rocket would every second time.
    for tag, way, truth in [
        ("rocket", "banned", 0.4),
        ("horse", "forced", 0.4),
        ("horse", "banned", 0),
    ]:
        worth = report.totals["choices"][f"steed:{tag}"]["worth"][way]
        assert worth["low"] <= truth <= worth["high"]


def test_a_useless_choice_is_found_and_its_equal_rivals_are_not_accused():
    report = report_on(race(steeds={"horse": 40, "camel": 40, "snail": 1}), "greedy", 100)
    assert problems(report) == ["Snail is too weak"]


def test_a_choice_that_bots_never_pick_is_not_called_weak_for_that(tmp_path):
    game, habit = race(steeds={"horse": 40, "camel": 40}), tmp_path / "habit.json"
    habit.write_text(Practice.of(game, {"taste.steed:camel": -12}, 0).dumps())
    report = report_on(game, f"search:1@{habit}", 400)
    assert report.totals["choices"]["steed:camel"]["picks"] == 0
    assert verdicts(report, "choices")[0].headline == "Nothing is too strong or too weak"


def test_a_lopsided_start_is_found():
    sides = [{"team": ["goro-goro"]}, {"team": ["goro-goro", "mofu-mofu"]}]
    report = report_on(issen.load("chiikai", sides=sides), "search:8", 60)
    assert problems(report) == ["The game favours Red"]


def test_a_game_that_stalls_is_found_and_not_called_fair():
    game = issen.load("kantan", speed="slow", yari_cost=9, yumi_cost=9, uma_cost=9, turn_limit=15)
    report = report_on(game, "search:4", 12)
    assert problems(report) == ["Games stall"]
    assert verdicts(report, "fairness")[0].status == "unsettled"
    assert report.totals["cut_off"] == report.totals["draws"] == 12


def test_real_draws_are_counted_apart_from_cut_offs():
    report = report_on(race(ties=20, stalls=5), "random", 300)
    endings = {each["reason"]: each["games"] for each in report.totals["endings"]}
    assert report.totals["cut_off"] == endings["night fell"]
    assert report.totals["draws"] == endings["night fell"] + endings["a dead heat"]
    assert problems(report) == ["Too many games are drawn"]


def test_a_symmetric_game_is_called_fair(unsolved):
    report = report_on(issen.load("chiikai", sides=MIRROR), "search:4", 400)
    assert verdicts(report, "fairness")[0].status == "good"
    assert problems(report) == []


@pytest.mark.parametrize("games", [5, 30, 100])
def test_no_seed_accuses_a_fair_game(games, unsolved):
    assert [problems(report_on(race(), "random", games, seed)) for seed in range(15)] == [[]] * 15


def test_too_few_games_read_unsettled_and_say_how_many_it_takes(unsolved):
    [verdict] = verdicts(report_on(race(), "random", 20), "fairness")
    assert verdict.status == "unsettled"
    assert f"{verdict.games_needed:,} games" in verdict.text


def test_a_deep_run_checks_with_other_bots_and_sees_pure_luck(unsolved):
    report = report_on(race(), "search:4", 600, deep=True)
    [fair] = verdicts(report, "fairness")
    asked = [reading.bot for reading in fair.readings]
    assert (fair.status, asked) == ("good", ["search:4", "search:1", "search:16", "uct:4"])
    assert verdicts(report, "skill")[0].status != "good"
    assert verdicts(report, "choices")[0].headline == "Nothing is too strong or too weak"


def test_bots_that_disagree_leave_it_unsettled():
    # Thinkers all ride the rocket, which drowns out the head start. Random riders seldom do.
    steeds = {"rocket": 5000, **{f"mule {number}": 1 for number in range(19)}}
    allowance = Allowance(runner(), race(steeds=steeds, head_start=60), 1)
    panel = Panel("random", "greedy", "random")
    experiment = Experiment(allowance, Plan("greedy", 600, 0, 0.001), Preparation(), panel)
    experiment.survey()
    bots.check(experiment)
    [verdict] = fairness.study(experiment).verdicts
    assert verdict.status == "unsettled"
    assert "the bots disagree: with random" in verdict.text


def test_a_new_figurine_is_set_against_its_rarity():
    moves = [{"id": id, "kind": "attack", "damage": 9} for id in ("bite", "claw")]
    brute = {"name": "Brute", "rarity": "bronze", "health": 30, "moves": moves}
    report = report_on(issen.load("chiikai", figurines={"brute": brute}), "search:4", 40)
    [verdict] = verdicts(report, "peers")
    assert verdict.headline == "Brute is too strong for the bronze figurines"
    assert "Blue fielded Brute" in report.basis
    assert verdicts(report, "fairness") == []


def test_intervals_cover_the_solvers_exact_value_about_19_times_in_20():
    game = issen.load("sword-battle")
    exact, runs, covered = Solver(game).wins(game.start())[0], 200, 0
    for seed in range(runs):
        tally = Tally(batch := Batch(game, (Player(PERFECT),), seed))
        for _, outcome in runner().play("", [(batch, range(30))]):
            tally.add(outcome)
        covered += tally.seat_share(0).low <= exact <= tally.seat_share(0).high
    print(f"covered {covered} of {runs}")
    assert 0.91 <= covered / runs <= 0.99


def test_the_default_plan_fits_its_time():
    game = issen.load("breakthrough")
    short, long = (make_plan(runner(), game, None, None, 0, seconds) for seconds in (10, 1000))
    assert long.games > short.games
    assert int(long.bot.partition(":")[2]) > int(short.bot.partition(":")[2])


def test_a_run_in_which_nobody_ever_wins_stops_early():
    report = report_on(race(stalls=10**9), "random", None, seconds=5)
    assert problems(report) == ["Games stall"]
    assert "would settle" not in verdicts(report, "fairness")[0].text
    assert report.totals["games"] <= 60 < report.totals["planned"]["games"]


def test_bots_whose_practice_makes_games_longer_are_given_less_thought(monkeypatch):
    def thought(favourite):
        practised = Preparation({f"taste.pace:{favourite}": 9.0}, games=1)
        monkeypatch.setattr(inquiry, "prepare", lambda allowance, plan: practised)
        report = report_on(issen.load(RACE.with_name("stroll.py")), None, 12, seconds=3)
        return int(report.totals["bot"].partition(":")[2])

    assert thought("step") < thought("leap")


def test_a_run_s_budget_counts_an_army_that_is_slow_to_rate():
    def work_a_simulation(unit):
        game = issen.load("skirmish:warband").adjusted("attacks.fireball.range.most=8")
        state, player = game.start(), issen.bot("search:4", 1)
        player.weights = {f"taste.unit:{unit}": 9.0}
        while player.simulations < 40:
            state.play(player.choose(state))
        return player.work() / player.simulations

    assert work_a_simulation("soldier") == 1
    assert work_a_simulation("mage") > 1.5
