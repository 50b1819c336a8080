"""The exact odds of fights: against icepool, and against playing every roll."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import Die, d
from icepool import map as joint

import issen
from issen.ai.solver import Solver
from issen.games.skirmish.analysis.odds import fight_odds
from tests.games.skirmish.kits import healths, start

UNITS = """
units.attacker = {health = 9, attacks = "hit"}
units.defender = {health = 9, attacks = "hit"}
[attacks.hit]
"""


def risk(mine, theirs):
    wins = sum(a > b for a, b in zip(mine[::-1], theirs[::-1], strict=False))
    return wins, 2 - wins


def answered(dealt):
    return joint(lambda back: (dealt, back), (9 - dealt) @ (d(2) >= 2)) if dealt < 9 else (9, 0)


# Each fight, and icepool's die of what it deals and what it takes.
FIGHTS = {
    "damage = '2d6+1'\narmour = 4": (2 @ d(6) - 3).clip(0, 9).map(lambda n: (n, 0)),
    "attack = 'd20'\ndefence = 12\ndamage = 'd4'": (d(20) >= 12)
    .if_else(d(4), 0)
    .map(lambda n: (n, 0)),
    "attack = '2d4+1'\ndefence = 'd8'\ndamage = 'margin'\nbackfire = 'margin'": (
        2 @ d(4) + 1 - d(8)
    ).map(lambda margin: (max(margin, 0), max(-margin, 0))),
    "attack = '3d4'\ndefence = 3\ncompare = 'each die'\nsave = 'd3'\nsave_needs = 3\ndamage = 2": (
        3 @ (d(4) >= 3) @ (d(3) < 3)
    ).map(lambda hits: (2 * hits, 0)),
    "attack = '3d4'\ndefence = 'd4'\ncompare = 'each die'\nties = 'defender'": d(4)
    .map(lambda score: 3 @ (d(4) > score))
    .map(lambda hits: (int(hits), 0)),
    "attack = '3d3'\ndefence = 2\ncompare = 'each die'\nsave = 'd2'\nsave_needs = 2\nsave_dice = 2": (
        3 @ (d(3) >= 2) - 2 @ (d(2) >= 2)
    ).map(lambda hits: (max(hits, 0), 0)),
    "attack = '3d4'\ndefence = '2d4'\ncompare = 'pairs'\nties = 'defender'\nbackfire = 1": joint(
        risk, d(4).pool(3).expand(), d(4).pool(2).expand(), star=False
    ),
    "damage = 'd6'\nstrike_back = 'at once'": joint(lambda a, b: (a, b), d(6), d(6)),
    "damage = 'd10'\nstrike_back = 'after'": d(10).map(
        lambda dealt: (9, 0) if dealt >= 9 else d(10).map(lambda back: (dealt, min(back, 9)))
    ),
    "attack = 'd6'\ndefence = 'd6'\nrounding = 'up'\n[modifiers.bow]\nchange = 'attack'\ntimes = 0.5": (
        (d(6) + 1) // 2 >= d(6)
    ).map(lambda hit: (int(hit), 0)),
}


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def previewed(state):
    odds = Counter()
    for outcome, chance in fight_odds(state.battle, state.game.scenario.powers[0], 0, 1).items():
        odds[outcome.dealt, outcome.taken] += chance
    return odds


def played_out(state):
    """Every roll of the dice. Rolls that come to one position are followed once."""
    state.play("attack a1 b1")
    waiting, odds = Counter({state.position(): Fraction(1)}), Counter()
    while waiting:
        layer, waiting = waiting, Counter()
        for position, chance in layer.items():
            here = state.game.start(position)
            if here.seat != issen.CHANCE:
                odds[9 - healths(here).get("b1", 0), 9 - healths(here).get("a1", 0)] += chance
            for move, also in here.odds().items():
                after = here.copy()
                after.play(move)
                waiting[after.position()] += chance * also
    return odds


@pytest.mark.parametrize("fight", FIGHTS)
def test_the_preview_and_the_rules_agree_with_icepool(fight):
    state = start("A d", UNITS + fight)
    assert previewed(state) == chances(FIGHTS[fight])
    assert played_out(state) == chances(FIGHTS[fight])


def test_a_wounded_pool_strikes_back_with_what_is_left():
    fight = (
        "attack = 'd2'\ndice = 'health'\ndefence = 2\ncompare = 'each die'\nstrike_back = 'after'"
    )
    assert previewed(start("A d", UNITS + fight)) == chances((9 @ (d(2) >= 2)).map(answered))


def test_a_large_pool_is_exact_too():
    state = start("A d", UNITS + "attack = '40d10'\ndefence = 10\ncompare = 'each die'")
    hits = Die(40 @ (d(10) >= 10)).clip(0, 9)
    assert previewed(state) == chances(hits.map(lambda dealt: (dealt, 0)))


def test_the_solver_gives_a_duel_its_exact_odds():
    """Who hits twice first, each hitting half the time, is 16 in 27 for the one who starts."""
    rules = "units.a = {health = 2, attacks = 'hit'}\nattacks.hit = {attack = 'd6', defence = 4}\nending.turns = 40\nvictory.all.wipe_out = true"
    state = start("A a", rules)
    assert Solver(state.game).wins(state)[0] == pytest.approx(16 / 27)
