# mypyc: compiled
"""What things are worth to a bot, in points of damage."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.games.chiikai.analysis.odds import chance_to_stun
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HASTE, HEAL, MIGHT, NONE, PLAIN, Figurine, Team


@final
class Temper:
    def __init__(self, weights: Weights, teams: list[Team]) -> None:
        # For each point and round. A point of haste wins the d20 about one round in 22 more often.
        self._might = weights.prior("might", 0.5)
        self._haste = weights.prior("haste", 0.09)
        self._ward = weights.prior("ward", 0.02)
        # A round of stun takes this share of an attack from the target, and gives as much.
        self._stun = weights.prior("stun", 0.9)
        self._wind_up_spoiled = weights.prior("wind_up_spoiled", 0.5)
        # The best plain attack is made this many times for each time that it is resting.
        often = weights.search("best_attack", 2.0)
        figurines = [figurine for team in teams for figurine in team.figurines]
        self._punches = vec[float]([0.0] * len(figurines))
        for figurine in figurines:
            plain = sorted([float(move.damage) for move in figurine.moves if move.kind == PLAIN])
            self._punches[figurine.number] = (often * plain[-1] + plain[-2]) / (often + 1.0)

    def punch(self, figurine: Figurine) -> float:
        """Its usual damage."""
        return self._punches[figurine.number]

    def effect_worth(self, side: Side, effect: i64, amount: i64, rounds: i64) -> float:
        span = float(amount * rounds)
        if effect == MIGHT:
            return span * self._might
        if effect == HASTE:
            return span * self._haste * self.punch(side.figurine)
        return 0.0 if effect == HEAL else span * self._ward

    def stun_worth(self, side: Side, foe: Side, rounds: i64) -> float:
        gained = rounds - (foe.stunned - 1 if foe.stunned > 0 else i64(0))
        swing = (self.punch(side.figurine) + self.punch(foe.figurine)) * self._stun
        worth = float(gained) * swing if gained > 0 else 0.0
        if foe.winding != NONE:
            worth += float(foe.figurine.moves[foe.winding].damage) * self._wind_up_spoiled
        return worth * chance_to_stun(foe)
