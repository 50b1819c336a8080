"""Figurines with fixed numbers, and rounds with forced dice."""

import random

import pytest

import issen
from issen.core.dice import roll

JAB = {"id": "jab", "kind": "attack", "damage": 3}
POKE = {"id": "poke", "kind": "attack", "damage": 2}
MOVES = [
    JAB,
    POKE,
    {"id": "boulder", "kind": "attack", "damage": 7, "emotes": 2},
    {"id": "daze", "kind": "stun", "damage": 1},
    {"id": "dazzle", "kind": "blind", "damage": 1, "rounds": 3},
    {"id": "thunder", "kind": "special", "damage": 5},
    {"id": "rage", "kind": "power", "effect": "might", "amount": 2, "rounds": 3},
    {"id": "dash", "kind": "power", "effect": "haste", "amount": 4, "rounds": 2},
    {"id": "brace", "kind": "power", "effect": "ward", "amount": 3, "rounds": 2},
]
FIGURINES = {
    "ant": {"name": "Ant", "rarity": "gold", "moves": MOVES},
    "bee": {"name": "Bee", "rarity": "gold", "moves": MOVES},
    "rare": {"name": "Rare", "rarity": "diamond", "moves": MOVES},
    "frail": {"name": "Frail", "rarity": "gold", "health": 1, "moves": MOVES},
    "small": {"name": "Small", "rarity": "gold", "health": 5, "moves": MOVES},
}
CARDS = {
    "edge": {"name": "Edge", "effect": "might", "amount": 1, "rounds": 2},
    "wind": {"name": "Wind", "effect": "haste", "amount": 5, "rounds": 2},
    "charm": {"name": "Charm", "effect": "ward", "amount": 2, "rounds": 2},
    "snack": {"name": "Snack", "effect": "heal", "amount": 2},
}


def game_of(first="ant", second="bee", cards=(), mat=None, **options):
    """Teams are ids with spaces between. The cards and the mat are the first side's."""
    sides = [{"team": first.split(), "cards": list(cards), "mat": mat}, {"team": second.split()}]
    return issen.load("chiikai", sides=sides, figurines=FIGURINES, cards=CARDS, **options)


def fight(*teams, **options):
    return game_of(*teams, **options).start()


def play(state, *moves):
    for move in moves:
        state.play(move)


def attacks(state, seat, *moves, point=False):
    """That seat wins the d20 if it is rolled, gains a point or not, and plays these moves."""
    if "d20 1" in state.moves():
        play(state, *(["d20 20", "d20 1"] if seat == 0 else ["d20 1", "d20 20"]))
    state.play("d10 9" if point else "d10 8")
    assert state.seat == seat
    play(state, *moves)


def rounds_pass(state, count):
    """Seat 1 uses its plain attacks."""
    for _ in range(count):
        attacks(state, 1)
        state.play("attack poke" if "attack poke" in state.moves() else "attack jab")


def side(state, seat):
    return state.view(None)["sides"][seat]


def health(state, seat):
    own = side(state, seat)
    return next(member["health"] for member in own["team"] if member["id"] == own["field"])


def refused(state, move, reason):
    assert move not in state.moves()
    with pytest.raises(issen.IllegalMove, match=reason):
        state.play(move)


def random_states(game, games):
    """Every state of some seeded random fights, with the move that is played from it."""
    for seed in range(games):
        dice, state = random.Random(seed), game.start()
        while state.seat is not None:
            move = roll(state, dice) if state.seat == issen.CHANCE else dice.choice(state.moves())
            yield state.copy(), move
            state.play(move)
