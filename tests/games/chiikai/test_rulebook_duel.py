"""A duel with a mat and most kinds of move, solved from the rulebook with none of Issen's code."""

from functools import cache
from typing import NamedTuple

from pytest import approx, mark

import issen
from issen.ai.solver import Limits, Solver
from tests.games.chiikai.fights import MOVES

DAMAGE = {"jab": 3, "poke": 2, "boulder": 7, "daze": 1, "thunder": 5}
POINT, STUN = 2 / 10, 72 / 100
"""The chance of a 9 or 10, and that one d10 does not beat another by 3."""


class Fighter(NamedTuple):
    """Each count of rounds includes the present one."""

    health: int
    full: int
    potion: bool = True
    thunder: bool = True
    wound_up: bool = False
    point: int = 0
    might: int = 0
    resting: frozenset = frozenset()

    def next_round(self):
        resting = frozenset((move, rounds - 1) for move, rounds in self.resting if rounds > 1)
        point, might = max(self.point - 1, 0), max(self.might - 1, 0)
        return self._replace(point=point, might=might, resting=resting)

    def is_ready(self, move):
        return move not in dict(self.resting)

    def after(self, move):
        return self._replace(resting=self.resting | {(move, 3 if move == "daze" else 2)})


@cache
def between_rounds(me, foe):
    me, foe = me.next_round(), foe.next_round()
    return (attacking(me, foe) + 1 - attacking(foe, me)) / 2


@cache
def attacking(me, foe):
    """The attacker's chance to win, before the roll for an action point."""
    return POINT * preparing(me._replace(point=2), foe) + (1 - POINT) * preparing(me, foe)


@cache
def preparing(me, foe):
    choices, spent = [(me, 1)], me._replace(point=0)
    if me.point:
        choices.append((spent, 2))
        if me.potion:
            choices.append((spent._replace(health=min(me.health + 5, me.full), potion=False), 1))
        if me.is_ready("rage"):
            choices.append((spent._replace(might=3).after("rage"), 1))
    ready = [move for move in DAMAGE if me.is_ready(move) and (move != "thunder" or me.thunder)]
    moves = ["boulder"] if me.wound_up else ready
    return max(striking(who, foe, move, factor) for who, factor in choices for move in moves)


def striking(me, foe, move, factor):
    if move == "boulder" and not me.wound_up:
        return between_rounds(me._replace(wound_up=True), foe)
    foe = foe._replace(health=foe.health - factor * (DAMAGE[move] + 2 * bool(me.might)))
    if foe.health <= 0:
        return 1.0
    me = me.after(move)._replace(wound_up=False, thunder=me.thunder and move != "thunder")
    if move != "daze":
        return between_rounds(me, foe)
    again = attacking(me.next_round(), foe._replace(wound_up=False).next_round())
    return STUN * again + (1 - STUN) * between_rounds(me, foe)


def test_the_solver_agrees_with_the_rulebook():
    moves = [move for move in MOVES if move["id"] in {*DAMAGE, "rage"}]
    figurines = {"ant": {"name": "Ant", "rarity": "gold", "health": 5, "moves": moves}}
    sides = [{"team": ["ant"], "mat": "ant"}, {"team": ["ant"]}]
    game = issen.load("chiikai", sides=sides, figurines=figurines, mat_health=1, mat_point_rounds=1)
    by_the_book = between_rounds(Fighter(6, 6), Fighter(5, 5))
    assert 0.5 < by_the_book < 1
    assert Solver(game).wins(game.start())[0] == approx(by_the_book, abs=1e-12)


@mark.skipif(not issen.COMPILED, reason="too slow uncompiled")
def test_goro_goro_on_its_mat_against_its_twin_is_solved_in_the_usual_memory():
    sides = [{"team": ["goro-goro"], "mat": "goro-goro"}, {"team": ["goro-goro"]}]
    game = issen.load("chiikai", sides=sides)
    solver = Solver(game, Limits(seconds=None))
    assert solver.wins(game.start())[0] == approx(0.619651, abs=1e-6)
