"""The games of practice, as batches that the lab's runner can hand to any worker."""

import math
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from issen.ai.practice.sparring import Notebook, Partner, spar
from issen.core.fast.rng import Rng, derive_seed
from issen.core.state import DRAW, OVER
from issen.lab.running.batch import Batch, Outcome, Player

HUNCH = "hunch"
"""In place of a bot's name: the advice plays alone, with no search."""

Weights = Mapping[str, float]


def nudged(weights: Weights, steps: Mapping[str, float]) -> dict[str, float]:
    """A step adds to a taste, and multiplies a prior by its exponential."""
    moved = {
        name: weights[name] + step if name.startswith("taste.") else weights[name] * math.exp(step)
        for name, step in steps.items()
    }
    return {**weights, **moved}


def steps_between(before: Weights, after: Weights, names: Iterable[str]) -> dict[str, float]:
    return {
        name: after[name] - before[name]
        if name.startswith("taste.")
        else math.log(after[name] / before[name])
        for name in names
        if name.startswith("taste.") or before[name] * after[name] > 0
    }


@dataclass(frozen=True)
class Drill(Batch):
    """In each deal, the first player has every `spread` weight nudged one way, and the second has
    it nudged the other.
    """

    spread: Mapping[str, float] = field(default_factory=dict)
    favourites: tuple[str, ...] = ()
    """Tags of which every third deal bans one for both, so that second choices are learned too."""
    stride: int = 0
    """If not 0, the features are noted after every so many turns."""
    wandering: float = 0.0

    def key(self) -> str:
        """A game by hunch is quicker to play again than to keep."""
        return "" if self.players[0].bot == HUNCH else super().key()

    def signs(self, index: int) -> list[int]:
        deal = index // self.same_dice
        bits = random.Random(derive_seed(self.seed, deal, "signs")).getrandbits(len(self.spread))
        return [1 if bits >> place & 1 else -1 for place in range(len(self.spread))]

    def _ban(self, index: int) -> tuple[str, ...]:
        third, rest = divmod(index // self.same_dice, 3)
        if rest != 2 or not self.favourites:
            return ()
        return (self.favourites[derive_seed(self.seed, third, "ban") % len(self.favourites)],)

    def play(self, index: int) -> Outcome:
        steps = list(zip(self.spread.items(), self.signs(index), strict=True))
        players = tuple(
            replace(
                player,
                forbid=player.forbid + self._ban(index),
                weights=nudged(
                    player.weights or {}, {name: way * sign * size for (name, size), sign in steps}
                ),
            )
            for player, way in zip(self.players, (1, -1), strict=True)
        )
        if players[0].bot == HUNCH:
            return self._by_hunch(players, index)
        outcome = Batch.play(replace(self, players=players, keep_moves=bool(self.stride)), index)
        if notebook := self._notebook(index):
            state = self.game.start()
            for seat, move in outcome.moves:
                notebook.watch(state)
                state.apply(seat, self.game.notation.parse(move))
            outcome.features, outcome.moves = notebook.numbers, []
        return outcome

    def _notebook(self, index: int) -> Notebook | None:
        if not self.stride:
            return None
        return Notebook(self.game.advice(self.players[0].weights), self.stride, index % self.stride)

    def _by_hunch(self, players: tuple[Player, ...], index: int) -> Outcome:
        game, seating, deal = self.game, self.seating(index), index // self.same_dice
        partners = [
            Partner(game, game.advice(player.weights), seat, player.forbid, player.force)
            for seat, player in enumerate(players[each] for each in seating)
        ]
        rng, dice = (Rng(derive_seed(self.seed, deal, stream)) for stream in ("bots", "dice"))
        state, notebook = game.start(), self._notebook(index)
        moves = spar(state, partners, rng, dice, notebook, self.wandering)
        won = state.mover == OVER and state.winner != DRAW
        outcome = Outcome(index, seating, int(state.winner) if won else None, turns=state.turn)
        outcome.features = notebook.numbers if notebook else []
        share = _as_simulations(moves, state.turn, partners[0].advice.horizon) / len(partners)
        outcome.simulations = sum(each.advice.work(math.ceil(share)) for each in partners)
        return outcome


def _as_simulations(moves: int, turns: int, horizon: int) -> float:
    """A simulation plays the rest of a turn, and then on to its horizon."""
    return max(turns, 1) / min(horizon + 0.5, max(turns / 2, 1)) + moves / 100
