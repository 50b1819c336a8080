"""The speed table. Rivals take turns within one run, because a machine's speed drifts."""

import math
import random
import statistics
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from issen.ai.bots.names import bot
from issen.ai.practice.file import usual_weights
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban
from issen.ai.search.guided import Search
from issen.ai.search.playouts import quick_playouts
from issen.ai.search.uct import Uct
from issen.core.dice import roll
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.game import Game
from issen.core.state import CHANCE, State

Rival = Callable[[int], None]
"""Runs that many simulations from the start of the benchmark's game."""

_NO_BAN = Ban(frozenset())
_MIDGAME_STATES = 8
_CHECKED_GAMES, _CHECKED_MOVES = 2, 300


@dataclass(frozen=True)
class UctSpeed:
    simulations: int
    moves_played: int
    """Tree and playouts together. A patch that claims only speed must not change it."""
    per_second: float
    rival_per_second: float | None
    ratio: float | None


@dataclass(frozen=True)
class GameSpeed:
    game: str
    playout_moves_per_second: float
    ratio: float | None
    """To the moves that the rival applies in a second."""
    search_simulations_per_second: float
    checksum: str
    """Of the moves that the search plays from fixed seeds."""


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return max(time.process_time() - began, 1e-6)


def uct_speed(game: Game[Any], simulations: int, rounds: int, rival: Rival | None) -> UctSpeed:
    own, theirs = [], []
    for _ in range(rounds):
        uct = Uct(Rng(1), _NO_BAN)
        own.append(_seconds(partial(uct.think, game.start(), 0, Budget(simulations, 0.0))))
        if rival is not None:
            theirs.append(_seconds(partial(rival, simulations)))
    ratios = [other / ours for ours, other in zip(own, theirs, strict=False)]
    return UctSpeed(
        simulations,
        uct.moves_played,
        simulations / statistics.median(own),
        simulations / statistics.median(theirs) if theirs else None,
        statistics.median(ratios) if ratios else None,
    )


def game_speed(game: Game[Any], yardstick: UctSpeed, rounds: int, rival: Rival | None) -> GameSpeed:
    """The rival runs the same algorithm, so its simulations are as long as the yardstick's."""
    rates, ratios, rng = [], [], Rng(1)
    for _ in range(rounds):
        began = time.process_time()
        moves = quick_playouts(game.start(), rng, 25 * yardstick.simulations)
        rates.append(int(moves) / max(time.process_time() - began, 1e-6))
        if rival is not None:
            seconds = _seconds(partial(rival, math.ceil(yardstick.simulations / 4)))
            ratios.append(rates[-1] / (yardstick.moves_played / 4 / seconds))
    return GameSpeed(
        game.id,
        statistics.median(rates),
        statistics.median(ratios) if ratios else None,
        _search_speed(game, yardstick.simulations // 10 + 1),
        search_checksum(game),
    )


def search_ratio(game: Game[Any], other: Game[Any], simulations: int, rounds: int) -> float:
    """How many simulations the search runs on one game in the time of one on another."""
    return statistics.median(
        _search_speed(game, simulations) / _search_speed(other, simulations) for _ in range(rounds)
    )


def search_checksum(game: Game[Any]) -> str:
    moves: list[str] = []
    for seed in range(_CHECKED_GAMES):
        state, dice, player = game.start(), random.Random(seed), bot("search:16", seed)
        for _ in range(_CHECKED_MOVES):
            if state.seat is None:
                break
            moves.append(roll(state, dice) if state.seat == CHANCE else player.choose(state))
            state.play(moves[-1])
    return f"{zlib.crc32(';'.join(moves).encode()):08x}"


def _search_speed(game: Game[Any], simulations: int) -> float:
    used, seconds = 0, 0.0
    for state in _midgame(game):
        search, budget = (
            Search(game, game.advice(usual_weights(game)), Rng(1), _NO_BAN),
            Budget(simulations, 0.0),
        )
        seconds += _seconds(partial(search.think, state, state.mover, budget))
        used += budget.used
    return used / seconds if used else 0.0


def _midgame(game: Game[Any]) -> list[State]:
    """Decisions spread over one sensibly played game: those without secrets, if there are any."""
    decisions = list(_decisions(game))
    states = [state for state in decisions if not state.has_secrets()] or decisions
    return states[:: max(1, len(states) // _MIDGAME_STATES)]


def _decisions(game: Game[Any]) -> Iterator[State]:
    state, advice, rng, scratch = game.start(), game.advice(), Rng(1), Moves()
    while state.seat is not None:
        if state.seat == CHANCE:
            state.apply(CHANCE, state.uniform_move(rng, scratch))
            continue
        yield state.copy()
        state.apply(state.mover, advice.playout_move(state, rng, scratch))
