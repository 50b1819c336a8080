"""Sets up a battle from a few words, and reads it back through the public view."""

import issen
from issen.games.navy.rules.board import FACINGS, GRID
from issen.games.navy.rules.kinds import KIND_IDS

NAVY = (
    "siege a1, admiral a4, veteran e4, rifleman b2, grenadier c6, infantry e7, guard d2, "
    "rifleman b8, rifleman c4, grenadier d8"
)
OTHER_NAVY = (
    "white c3, guard a8, guard e1, guard e2, admiral b5, veteran a2, rifleman d5, "
    "grenadier e8, infantry c7, infantry b1"
)
PIRATES = (
    "illness k8, admiral k4, veteran g5, rifleman j2, grenadier i6, infantry g2, guard h7, "
    "veteran g8, rifleman i3, infantry h1"
)


def placements(army):
    return [f"place {piece}" for piece in army.split(", ")]


def battle(navy, pirates, first=0, **options):
    """Each piece reads `kind square`, then perhaps a facing, then perhaps its health."""
    state = issen.load("navy", **options).start()
    field = state.field
    for seat, army in enumerate((navy, pirates)):
        for words in army.split(", "):
            kind, square, *more = words.split()
            piece = field.enlist(seat, KIND_IDS.index(kind), GRID.find(square))
            for word in more:
                if word in FACINGS:
                    field.facing[piece] = FACINGS.index(word)
                else:
                    field.health[piece] = int(word)
    state.turn, state.mover = 1, first
    return state.game.start(state.position())


def play(state, moves):
    for move in moves.split(", "):
        state.play(move)
    return state


def piece(state, square):
    return next((p for p in state.view(None)["pieces"] if p["square"] == square), None)


def health(state, *squares):
    found = [piece(state, square) for square in squares]
    healths = [0 if each is None else each["health"] for each in found]
    return healths[0] if len(healths) == 1 else healths


def having(state, fact):
    return [each["square"] for each in state.view(None)["pieces"] if each[fact]]


def chance_to_block(state):
    return state.odds()["block"]


def random_states(seed, **options):
    """Every state of one random game."""
    state, bot = issen.load("navy", **options).start(), issen.bot("random", seed=seed)
    while state.seat is not None:
        yield state
        state.play(bot.choose(state))
    yield state
