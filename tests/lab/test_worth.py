"""A choice is judged by experiment, and a solved game by its solution."""

import random

import pytest

import issen
from issen.ai.bots.obliged import Obligation
from issen.lab import inquiry, plan
from issen.lab.measures.stats import Mean
from issen.lab.practice.preparation import Preparation
from issen.lab.running.batch import Batch, Player
from issen.lab.studies.choices import worth_axis
from tests.lab.helpers import RACE, race, report_on, verdicts

MUSTER = RACE.with_name("muster.py")


def faults(report):
    return {(each.subject, each.finding) for each in report.verdicts if each.status == "problem"}


def test_a_forced_choice_is_taken_at_every_second_offer():
    state, picks = issen.load(MUSTER, recruits=6).start(), []
    chooser = Obligation(issen.bot("random", 1, forbid=["unit:horse"]), "unit:horse")
    while state.seat != issen.CHANCE:
        move = state.spell(chooser.choose_code(state, 0)) if state.seat == 0 else "recruit bow"
        picks += [move == "recruit horse"] * (state.seat == 0)
        state.play(move)
    assert picks == [True, False] * 3


@pytest.mark.parametrize(
    ("might", "found"),
    [
        ({"pike": 3, "bow": 3, "horse": 3}, set()),
        ({"pike": 3, "bow": 3, "horse": 0}, {("unit:horse", "weak")}),
        ({"pike": 9, "bow": 3, "horse": 3}, {("unit:pike", "strong")}),
    ],
)
def test_a_fault_that_no_prior_can_see_is_found(might, found):
    report = report_on(issen.load(MUSTER, might=might), "search:8", 240)
    assert found <= faults(report)
    assert (
        faults(report) <= found | {("unit:bow", "weak"), ("unit:horse", "weak")}
        if found
        else not faults(report)
    )


def test_a_choice_of_one_seat_is_measured_against_that_seat_s_own_games():
    game = issen.load(
        MUSTER, might={"pike": 9, "bow": 3, "horse": 3}, only_first="pike", recruits=1
    )
    worth = report_on(game, "search:50", 200).totals["choices"]["unit:pike"]["worth"]
    assert worth["banned"]["low"] <= 82 / 92 - 0.5 <= worth["banned"]["high"]
    assert worth["banned"]["low"] > 0.2


def test_a_forced_win_is_not_called_fair():
    report = report_on(issen.load(RACE.with_name("nim.py")), "random", 200)
    [verdict] = verdicts(report, "fairness")
    assert (verdict.status, verdict.headline) == ("problem", "First wins by force")
    assert report.totals["best_play"] == {"wins": [1, 0], "draw": 0}
    assert 0.4 < report.totals["shares"][0]["value"] < 0.6


@pytest.mark.skipif(not issen.COMPILED, reason="too slow uncompiled")
def test_careful_and_bold_players_are_both_reported():
    report = report_on(issen.load("kantan", turn_limit=50), "search:2", 12)
    between = report.totals["decisive_between"]
    assert between["careful"]["value"] < between["bold"]["value"]
    assert "between careful players" in verdicts(report, "endings")[0].text


def test_bots_that_barely_beat_chance_say_that_they_cannot_tell():
    game = issen.load(MUSTER, recruits=14)
    [verdict] = verdicts(report_on(game, None, 24, seconds=1), "fairness")
    assert (verdict.status, verdict.headline) == (
        "unsettled",
        "The lab cannot tell whether it is fair",
    )


def test_luck_averages_nothing_and_takes_the_noise_out_of_a_roll():
    batch = Batch(race(head_start=20), (Player("random"),), 0, weigh_luck=True)
    outcomes = [batch.play(index) for index in range(400)]
    luck, plain, adjusted = Mean(), Mean(), Mean()
    for outcome in outcomes:
        luck.add(outcome.luck[0])
        plain.add(outcome.score(0))
        adjusted.add(outcome.score(0), outcome.luck[0])
    assert luck.estimate().low < 0 < luck.estimate().high
    before, after = plain.estimate(), adjusted.estimate()
    assert after.low < 0.75 < after.high
    assert after.high - after.low < 0.6 * (before.high - before.low)


@pytest.mark.parametrize("truth", [0.02, 0.15, 0.3, 0.5])
def test_an_interval_holds_at_every_look(truth):
    dice, wrong, runs = random.Random(1), 0, 400
    for _ in range(runs):
        mean, missed = Mean(), False
        while mean.count < 400:
            for _ in range(max(4, mean.count // 2)):
                mean.add(((dice.random() < truth) + (dice.random() < truth)) / 2)
            missed |= not mean.estimate().low <= truth <= mean.estimate().high
        wrong += missed
    assert wrong / runs <= 0.06


def test_a_choice_that_a_side_needs_once_gets_verdicts_that_do_not_contradict():
    game = issen.load(MUSTER, might={"pike": 3, "drum": 0}, recruits=5, needed="drum")
    said = verdicts(report_on(game, "search:24", 120), "choices")
    assert {each.finding: each.headline for each in said if each.subject == "unit:drum"} == {
        "strong": "No side can do without Drum",
        "weak": "Drum is too weak in numbers",
    }


def test_rivals_that_each_have_their_moment_are_weak_only_as_habits():
    game = issen.load(MUSTER, recruits=3, in_order=True)
    weak = [each for each in report_on(game, "search:100", 120).verdicts if each.finding == "weak"]
    assert len(weak) == 3
    assert all(each.headline.endswith("is too weak as a habit") for each in weak)


def test_even_a_small_run_shows_a_habit_that_a_rule_cures(monkeypatch):
    spoiled = Preparation({"taste.unit:horse": 9.0}, games=1)
    monkeypatch.setattr(inquiry, "prepare", lambda allowance, plan: spoiled)
    report = report_on(issen.load(MUSTER, might={"pike": 9, "horse": 0}), "search:1", 6)
    assert "The bots have not learned when to use Horse" in [
        each.headline for each in verdicts(report, "bots")
    ]


def test_a_foregone_game_clears_no_choice():
    game = issen.load(MUSTER, might={"pike": 3, "bow": 3, "horse": 0}, head_start=200)
    [verdict] = verdicts(report_on(game, "random", 400), "choices")
    assert verdict.status == "unsettled"
    assert verdict.text.endswith("mend the fairness first.")


def test_a_game_that_is_over_at_once_gets_the_games_to_clear_its_choices(monkeypatch):
    for module in (inquiry, plan):
        monkeypatch.setattr(module, "MOST_GAMES", 30)
    [verdict] = verdicts(report_on(race(), "random", None), "choices")
    assert verdict.headline == "Nothing is too strong or too weak"


def test_a_chart_holds_every_worth_and_runs_little_past_the_largest():
    assert worth_axis([-0.5, 0.5]) == (-0.5, 0.5)
    dice = random.Random(3)
    for _ in range(200):
        losses = [dice.uniform(-0.5, 0.5) for _ in range(dice.randint(1, 6))]
        low, high = worth_axis(losses)
        assert -0.6001 < low <= min(*losses, 0) and max(*losses, 0) <= high < 0.6001
        assert any(low + (high - low) * tick / 4 == pytest.approx(0) for tick in (1, 2, 3))
