"""Probes for leaks: nothing that a seat or its bot is given may depend on another's secret."""

from functools import partial

from issen.ai.bots.names import bot
from issen.core.fast.rng import Rng
from issen.core.state import EVERYONE, SPECTATOR, State
from issen.lab.check.probes import observation, require

_PAIRS_A_SEAT = 2


def _given_to(state: State, seat: int | None) -> object:
    if seat is None:
        return state.view(None), state.actors()
    return state.view(seat), state.actors(), state.moves(seat), observation(state, seat)


def _guessed_by(state: State, seat: int | None) -> list[str]:
    """Several guesses, because a leak may show in only some of them."""
    viewer = SPECTATOR if seat is None else seat
    guessers = state.sample, partial(state.game.advice().guess, state)
    return [guess(viewer, Rng(seed)).position() for guess in guessers for seed in range(3)]


def _who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def guesses(state: State, rng: Rng) -> None:
    if not state.has_secrets():
        return
    for seat in (None, *range(state.game.seats)):
        other = state.sample(SPECTATOR if seat is None else seat, rng)
        require(
            _given_to(other, seat) == _given_to(state, seat),
            f"a leak: the view of {_who(seat)} changes when the secrets are guessed afresh."
            " Leave them out of `view`, and let `guess` change nothing else",
        )
        require(
            _guessed_by(other, seat) == _guessed_by(state, seat),
            f"a leak: the guess of {_who(seat)} depends on the secrets that it replaces",
        )
        if seat is not None and seat in state.actors():
            choices = {bot("search:4", seed=1).choose(world, seat) for world in (state, other)}
            require(len(choices) == 1, f"a leak: the bot of seat {seat} plays by a secret")


def secret_moves(state: State, rng: Rng) -> None:
    for mover in [*state.actors()] * _PAIRS_A_SEAT:
        codes = list(state.codes(mover))
        if len(codes) < 2:
            continue
        pair = [codes.pop(rng.below(len(codes))) for _ in range(2)]
        witnesses = {state.witness(mover, code) for code in pair}
        if EVERYONE in witnesses:
            continue
        one, other = state.copy(), state.copy()
        one.apply(mover, pair[0])
        other.apply(mover, pair[1])
        moves = " from ".join(repr(state.spell(code)) for code in pair)
        # The last of several moves made at once may rightly reveal them all.
        still_secret = (set(state.actors()) & set(one.actors())) - {
            mover
        } and one.turn == state.turn
        for seat in [None, *(seat for seat in range(state.game.seats) if seat not in witnesses)]:
            if _given_to(one, seat) != _given_to(other, seat):
                require(not still_secret, f"a leak: {_who(seat)} can tell {moves} in its `view`")
            elif one.has_secrets():
                require(
                    _guessed_by(one, seat) == _guessed_by(other, seat),
                    f"a leak: a bot for {_who(seat)} can tell {moves}."
                    " `guess` must overwrite every trace of a secret move",
                )
