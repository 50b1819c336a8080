"""Odds are worked out once, however often a scene asks, and stay right for large battles."""

from collections import defaultdict
from math import comb

import pytest

import issen
from issen.games.kouetsu.analysis import odds as kouetsu_odds
from issen.games.sword_battle.analysis import odds as sword_odds
from issen.games.sword_battle.rules.stances import STANCE_NAMES


def plainly(ours, theirs, rounds):
    """Each side is its units, its most dice and its lowest face that hits."""

    def volley(units, most, face):
        dice, hit = min(units, most), (7 - face) / 6
        return [comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)]

    states = {(ours[0], theirs[0]): 1.0}
    for _ in range(rounds):
        after = defaultdict(float)
        for (left, right), chance in states.items():
            dealt = volley(left, *ours[1:]) if right else [1]
            taken = volley(right, *theirs[1:]) if left else [1]
            for hits, first in enumerate(dealt):
                for wounds, second in enumerate(taken):
                    after[max(left - wounds, 0), max(right - hits, 0)] += chance * first * second
        states = after
    return (
        sum(chance for (left, right), chance in states.items() if left and not right),
        sum(chance for (left, right), chance in states.items() if right and not left),
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "rounds"),
    [
        ((24, 6, 4), (20, 7, 4), 10),
        ((3, 9, 2), (14, 2, 6), 5),
        ((12, 3, 1), (12, 4, 5), 4),
        ((13, 3, 2), (13, 3, 2), 4),
    ],
)
def test_kouetsus_short_cuts_change_no_odds(ours, theirs, rounds):
    found = kouetsu_odds._odds(ours, theirs, rounds)
    assert (found.win, found.loss) == pytest.approx(plainly(ours, theirs, rounds), abs=1e-9)


def test_kouetsu_works_out_a_battle_once():
    assert kouetsu_odds._odds((9, 3, 4), (8, 3, 4), 5) is kouetsu_odds._odds(
        (9, 3, 4), (8, 3, 4), 5
    )


def test_a_battle_scene_works_out_each_stance_once():
    game = issen.load("sword-battle")
    sword_odds._remembered.clear()
    state = game.start()
    scene = game.screen.scene(state, 0)
    assert len(sword_odds._remembered) == len(STANCE_NAMES)
    for key in sword_odds._remembered:
        sword_odds._remembered[key] = 0.25
    assert game.screen.scene(state, 0)["extra"]["battle"]["chance"] == 0.25
    sword_odds._remembered.clear()
    assert game.screen.scene(state, 0) == scene


@pytest.mark.parametrize(
    "figure", ["leadership", "charge", "fire", "melee", "walls", "extra_dice", "hits"]
)
def test_remembered_odds_are_never_another_armys(figure):
    battle = issen.load("sword-battle").start().battle

    def by_stance():
        return [sword_odds.fought_in(battle, stance) for stance in range(len(STANCE_NAMES))]

    before = by_stance()
    setattr(battle.attacker, figure, getattr(battle.attacker, figure) + 2)
    assert by_stance() != before
