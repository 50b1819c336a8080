import random

import issen
from issen.core.dice import roll
from issen.core.errors import BadPosition


def leader(army, leadership=0, cunning=0):
    return {"name": "Captain", "leadership": leadership, "cunning": cunning, "army": army}


def play(state, *steps):
    """Plays moves, and dice written as their faces: "6 2 5"."""
    for step in steps:
        for move in [f"d6 {face}" for face in step.split()] if step[0].isdigit() else [step]:
            state.play(move)
    return state


def battle(*steps, **options):
    return play(issen.load("sword-battle", **options).start(), *steps)


def dice_to_roll(state):
    return state.view(None)["roll"]["dice_left"]


def random_states(game, seed):
    """Every state of one game played at random, as the same object."""
    dice, state = random.Random(seed), game.start()
    while state.seat is not None:
        yield state
        state.play(roll(state, dice) if state.seat == issen.CHANCE else dice.choice(state.moves()))
    yield state


def play_from_damaged_positions(game, positions, tries):
    """Changes a number at random. What loads must play to an end. Returns how many did load."""
    dice, loaded = random.Random(0), 0
    for _ in range(tries):
        words = dice.choice(positions).split()
        words[dice.randrange(1, len(words))] = str(dice.choice([-2, -1, 0, 1, 2, 3, 4, 7, 12]))
        try:
            state = game.start(" ".join(words))
        except BadPosition:
            continue
        loaded += 1
        game.screen.scene(state, 0)
        for _ in range(game.most_moves):
            if state.seat is None:
                break
            state.apply(state.seat, dice.choice(state.codes(None)))
        assert game.start(state.position()).result() is not None
    return loaded
