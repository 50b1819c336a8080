"""The armies that bots choose."""

from collections import Counter

import pytest

import issen
from issen.core.advice.tastes import LOATHING
from issen.core.fast.rng import Rng
from issen.games.navy.rules.kinds import FIGHTER_IDS, FLAG_IDS

TAGS = [f"extra:{kind}" for kind in FIGHTER_IDS] + [f"flag:{kind}" for kind in FLAG_IDS]
PAPER_RIFLEMAN = {"rifleman": {"health": 1, "power": 0}}
GIANT_INFANTRY = {"infantry": {"health": 600, "power": 250}}


def armies(count, weights=None, **options):
    """Each as a list of (kind, square)."""
    game, rng, found = issen.load("navy", **options), Rng(1), []
    advice = game.advice(weights)
    for _ in range(count):
        state = game.start()
        while state.acts(0):
            state.apply(0, advice.deployment_move(state, 0, rng))
        found.append([(each["kind"], each["square"]) for each in state.view(0)["pieces"]])
    return found


def per_army(count, weights=None, **options):
    kinds = Counter(kind for army in armies(count, weights, **options) for kind, _ in army)
    return Counter({kind: number / count for kind, number in kinds.items()})


def test_armies_are_varied_with_the_admiral_behind():
    drawn = armies(150)
    assert len({tuple(army) for army in drawn}) == 150
    counts = [Counter(kind for kind, _ in army) for army in drawn]
    assert {kind for count in counts for kind in count} >= set(FLAG_IDS)
    assert {kind for count in counts for kind in count if count[kind] > 1} == set(FIGHTER_IDS)
    admirals = [square for army in drawn for kind, square in army if kind == "admiral"]
    assert sum(square[0] in "ab" for square in admirals) > 0.9 * len(admirals)


def test_spare_places_go_by_a_variants_numbers():
    assert per_army(20)["rifleman"] > 1.6
    assert per_army(20, pieces=PAPER_RIFLEMAN)["rifleman"] < 1.2
    assert per_army(20, pieces=GIANT_INFANTRY)["infantry"] > 3.4


def test_a_harmless_illness_is_seldom_chosen():
    assert per_army(20)["illness"] > 0.5
    assert per_army(20, pieces={"illness": {"power": 0}})["illness"] < 0.15


@pytest.mark.parametrize("tag", TAGS)
def test_a_taste_can_force_or_ban_any_choice_even_a_worthless_one(tag):
    group, kind = tag.split(":")
    fewest, most = (1, 4) if group == "extra" else (0, 1)
    assert per_army(2, {f"taste.{tag}": -LOATHING}, pieces=PAPER_RIFLEMAN)[kind] == most
    assert per_army(2, {f"taste.{tag}": LOATHING}, pieces=GIANT_INFANTRY)[kind] == fewest


def test_priors_say_where_a_kind_stands():
    weights = {"prior.admiral_file": 5.0, "prior.off_file": 50.0}
    squares = [at for army in armies(5, weights) for kind, at in army if kind == "admiral"]
    assert {square[0] for square in squares} == {"e"}
