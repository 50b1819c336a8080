import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from issen.lab.measures.evidence import MOST_WORTH_PLAYING, Band, Reading, weigh
from issen.lab.measures.stats import Ratio, percent, share

FAIR = Band(0.4, 0.6)


def reading(wins, games, bot="main"):
    return Reading(bot, share(wins, games), games)


def test_wilsons_interval_matches_newcombes_published_example():
    found = share(81, 263)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_difference_matches_newcombes_published_example():
    gap = share(56, 70).minus(share(48, 80))
    assert (gap.low, gap.high) == pytest.approx((0.0524, 0.3339), abs=1e-4)


@pytest.mark.parametrize("truth", [0.05, 0.3, 0.5, 0.9])
def test_the_interval_covers_the_truth_about_19_times_in_20(truth):
    games = 200
    covered = sum(
        math.comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)
        for wins in range(games + 1)
        if share(wins, games).low <= truth <= share(wins, games).high
    )
    assert 0.93 < covered < 0.97


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**6), st.floats(0, 1), st.integers(1, 50))
def test_an_interval_holds_its_share_and_widens_with_more_questions(games, part, questions):
    one, many = share(games * part, games), share(games * part, games, questions)
    assert 0 <= many.low <= one.low <= one.value <= one.high <= many.high <= 1


def test_picks_that_are_alike_within_a_game_count_as_one():
    rng, covered = random.Random(1), 0
    for _ in range(300):
        ratio = Ratio()
        for _ in range(60):
            offers = rng.randint(5, 30)
            ratio.add(offers * (rng.random() < 0.3), offers)
        covered += ratio.rate().low <= 0.3 <= ratio.rate().high
    assert 0.92 < covered / 300 < 0.98


def test_rare_things_are_not_rounded_away():
    assert [percent(value) for value in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_only_a_whole_interval_settles_a_question():
    assert weigh(FAIR, [reading(200, 400)]).side == "within"
    assert weigh(FAIR, [reading(300, 400)]).side == "above"
    assert weigh(FAIR, [reading(13, 20)]).side is None


@pytest.mark.parametrize(("wins", "games"), [(13, 20), (26, 50), (56, 100), (35, 100)])
def test_the_games_asked_for_usually_do_settle_it(wins, games):
    needed, rng = weigh(FAIR, [reading(wins, games)]).games_needed, random.Random(2)
    reruns = [sum(rng.random() < wins / games for _ in range(needed)) for _ in range(100)]
    settled = sum(weigh(FAIR, [reading(won, needed)]).side is not None for won in reruns)
    assert 65 <= settled <= 99


def test_a_figure_on_the_line_promises_nothing():
    assert weigh(FAIR, [reading(60, 100)]).games_needed == MOST_WORTH_PLAYING


def test_a_bot_that_disagrees_unsettles_a_verdict():
    finding = weigh(FAIR, [reading(200, 400), reading(90, 100, "other")])
    assert (finding.side, finding.dissenter.bot) == (None, "other")


def test_a_bot_that_only_leans_the_other_way_asks_for_more_games():
    finding = weigh(FAIR, [reading(200, 400), reading(65, 100, "other")])
    assert (finding.side, finding.dissenter) == (None, None)
    assert finding.games_needed > 100
