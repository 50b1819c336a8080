"""Plays single games between bots. A game depends only on its batch and its index."""

import hashlib
import sys
import time
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from issen.ai.bots.names import bot
from issen.ai.bots.obliged import Obligation
from issen.ai.bots.players import Bot
from issen.ai.practice.file import usual_weights
from issen.core.errors import IllegalMove, IssenError
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng, derive_seed
from issen.core.files.record import MOST_MOVES, Ending, Record
from issen.core.files.source import blamed_on_game
from issen.core.game import Game
from issen.core.result import Result
from issen.core.state import CHANCE, OVER
from issen.lab.measures.luck import Luck
from issen.lab.measures.story import Story, tell

ENDLESS = "the lab stopped a game that would not end"


@dataclass(frozen=True)
class Player:
    bot: str
    forbid: tuple[str, ...] = ()
    """Tags that it avoids whenever the rules leave it another move."""
    force: str = ""
    """A tag that it must take at every second offer."""
    weights: Mapping[str, float] | None = None
    """In place of the bot's usual ones."""

    def seated(self, seed: int) -> Bot:
        player = bot(self.bot, seed, self.forbid)
        player.weights = self.weights
        return player


@dataclass(frozen=True)
class Batch:
    """An endless series of games. The players move on by one seat after each."""

    game: Game[Any]
    players: tuple[Player, ...]
    """With fewer players than seats, the last one fills the rest."""
    seed: int
    keep_moves: bool = False
    tell_stories: bool = False
    first_in: tuple[int, ...] = ()
    """The seats that the first player takes in turn, if not all of them."""
    same_dice: int = 1
    """How many games in a row share their dice and their bots' streams, so that luck cancels."""
    weigh_luck: bool = False

    def seating(self, index: int) -> list[int]:
        """Which player sits in each seat."""
        seats, last = self.game.seats, len(self.players) - 1
        first = self.first_in[index % len(self.first_in)] if self.first_in else index
        return [min((seat - first) % seats, last) for seat in range(seats)]

    def key(self) -> str:
        """Equal for batches that play the same games."""
        game = self.game
        source = getattr(game, "recipe", ())[1:]  # a user's game may have been edited since
        text = repr([self, game.rules_version, game.resolved(), usual_weights(game), source])
        return hashlib.sha256(text.encode()).hexdigest()

    def play(self, index: int) -> "Outcome":
        return play(self, index)

    def record(self, outcome: "Outcome") -> Record:
        names = [self.players[player].bot for player in outcome.seating]
        result = Result(outcome.winner, outcome.reason, outcome.cut_off)
        ending = None if outcome.reason == ENDLESS else Ending.of(result)
        return Record.of(self.game, names, outcome.moves, ending)


@dataclass
class Outcome:
    index: int
    seating: list[int]
    winner: int | None = None
    """A seat."""
    reason: str = ""
    cut_off: bool = False
    turns: int = 0
    decisions: int = 0
    """The seats' moves, without the dice."""
    length: int = 0
    """In the turns that the rulebook counts, where `turns` counts each seat's."""
    simulations: float = 0.0
    """Of the game's usual cost."""
    luck: list[float] = field(default_factory=list)
    """By seat: how much the dice raised its chance. Its expectation is exactly 0."""
    features: list[float] = field(default_factory=list)
    """What practice learns from."""
    seconds: list[float] = field(default_factory=list)
    """Processor time by seat. Unlike the rest, it differs from run to run."""
    moves: list[tuple[int, str]] = field(default_factory=list)
    story: Story | None = None

    def score(self, seat: int) -> float:
        """A win is a point, and a draw shares it between the seats."""
        return 1 / len(self.seating) if self.winner is None else float(self.winner == seat)


def play(batch: Batch, index: int) -> Outcome:
    game = batch.game
    outcome = Outcome(index, batch.seating(index), seconds=[0.0] * game.seats)
    players = [batch.players[player] for player in outcome.seating]
    deal = index // batch.same_dice
    bots = [each.seated(derive_seed(batch.seed, deal, "seat", n)) for n, each in enumerate(players)]
    choosers = [
        Obligation(seated, player.force) if player.force else seated
        for seated, player in zip(bots, players, strict=True)
    ]
    dice, scratch = Rng(derive_seed(batch.seed, deal, "dice")), Moves()
    weights = batch.players[-1].weights
    advice = game.advice(usual_weights(game) if weights is None else weights)
    luck = Luck(game, advice, derive_seed(batch.seed, deal, "luck")) if batch.weigh_luck else None
    state = game.start()
    first_turn = last_turn = state.turn
    for _ in range(min(game.most_moves, MOST_MOVES)):
        seat = state.mover
        if luck:
            luck.watch(state)
        if seat == OVER:
            break
        if seat == CHANCE:
            code = state.uniform_move(dice, scratch)
        else:
            began = time.thread_time()
            try:
                code = choosers[seat].choose_code(state, seat)
            except IllegalMove as error:
                raise IssenError(f"{players[seat].bot}, in game {index + 1}: {error}") from None
            outcome.seconds[seat] += time.thread_time() - began
            outcome.decisions += 1
        if batch.keep_moves or batch.tell_stories:
            outcome.moves.append((seat, state.spell(code)))
        last_turn = state.turn
        state.apply(seat, code)
    result = state.result() or Result(None, ENDLESS, cut_off=True)
    outcome.winner, outcome.reason, outcome.cut_off = result.winner, result.reason, result.cut_off
    outcome.turns = last_turn - first_turn + 1
    outcome.length = game.analysis.length(state) or outcome.turns
    outcome.simulations = sum(each.work() for each in bots)
    outcome.luck = list(luck.by_seat) if luck else []
    if batch.tell_stories:
        outcome.story = tell(game, advice, outcome.moves, outcome.turns, index)
    if not batch.keep_moves:
        outcome.moves = []
    return outcome


def play_range(batch: Batch, indices: range) -> tuple[list[Outcome], float]:
    """A worker's task: these games, and the seconds that they took."""
    began = time.perf_counter()
    # What a user's game or bot prints must stay out of `--json`.
    with blamed_on_game(batch.game), redirect_stdout(sys.stderr):
        outcomes = [batch.play(index) for index in indices]
    return outcomes, time.perf_counter() - began
