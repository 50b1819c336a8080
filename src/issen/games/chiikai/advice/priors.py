# mypyc: compiled
"""Which moves look good. Each is given a rough worth, in points of damage."""

from typing import final

from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.moves import Moves
from issen.games.chiikai.advice.temper import Temper
from issen.games.chiikai.rules.moves import DOUBLE, POTION
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HEAL, HEAVY, MIGHT, NONE, POWER, SPECIAL, STUN, Move


@final
class Priors:
    def __init__(self, weights: Weights, temper: Temper) -> None:
        self._temper = temper
        self._wind_up = weights.prior("wind_up", 0.6)
        self._swap = weights.prior("swap", 0.5)
        # In punches, beyond the damage.
        self._knock_out = weights.prior("knock_out", 1.0)
        self._knock_out_by_special = weights.prior("knock_out_by_special", 0.5)
        # A special can wait for a double, while its owner has more than this health.
        self._early_special = weights.prior("early_special", 0.5)
        self._safe_health = weights.search("safe_health", 6.0)
        self._winning = weights.search("winning", 1000.0)
        self._least_worth = weights.search("least_worth", 0.1)
        self._least_weight = weights.search("least_weight", 0.02)

    def offer_actions(self, side: Side, foe: Side, doubled: bool, out: Moves) -> None:
        moves = side.figurine.moves
        best, hardest = 0.0, i64(0)
        for slot in range(i64(len(moves))):
            if side.may_attack_with(slot):
                move = moves[slot]
                worth = self._attack_worth(side, foe, move, doubled)
                if move.kind != HEAVY or side.winding != NONE:
                    damage = side.damage(move, doubled)
                    hardest = max(damage, hardest)
                    if damage >= foe.health() and foe.is_alone():
                        out.offer(move.code, self._winning)
                        continue
                self._offer(side, move.code, worth, out)
                best = max(worth, best)
        # A preparation leaves the attack still to be made, so it is worth that much more.
        if side.point > 0:
            self._offer_point(side, foe, best, hardest, out)
        if side.may_play_cards():
            self._offer_cards(side, best, out)

    def offer_replacements(self, side: Side, out: Moves) -> None:
        for index in range(side.size()):
            if side.on_bench(index):
                out.offer(side.team.figurines[index].send_code, float(side.health_of(index)))

    def _offer(self, side: Side, code: i64, worth: float, out: Moves) -> None:
        ratio = max(worth, self._least_worth) / self._temper.punch(side.figurine)
        out.offer(code, ratio * ratio * ratio + self._least_weight)

    def _attack_worth(self, side: Side, foe: Side, move: Move, doubled: bool) -> float:
        damage, health = side.damage(move, doubled), foe.health()
        punch = self._temper.punch(side.figurine)
        if move.kind == HEAVY and side.winding == NONE:
            return self._least_worth if doubled else self._wind_up * float(min(damage, health))
        if damage >= health:
            extra = self._knock_out_by_special if move.kind == SPECIAL else self._knock_out
            return float(health) + punch * extra
        if move.kind == STUN:
            return float(damage) + self._temper.stun_worth(side, foe, move.rounds)
        if move.kind == SPECIAL and not doubled and float(side.health()) > self._safe_health:
            return (float(damage) + punch) * self._early_special
        return float(damage)

    def _offer_point(self, side: Side, foe: Side, attack: float, hardest: i64, out: Moves) -> None:
        rules = side.team.rules
        doubled = hardest * rules.double_factor
        gain = float(doubled - hardest) if doubled < foe.health() else float(foe.health())
        self._offer(side, DOUBLE, attack + gain if hardest < foe.health() else 0.0, out)
        if side.has_potion() and side.wounds() > 0:
            self._offer(side, POTION, attack + float(side.healing(rules.potion_heals)), out)
        for move in side.figurine.moves:
            if move.kind == POWER and side.is_ready(move):
                gain = self._effect_worth(side, move.effect, move.amount, move.rounds)
                self._offer(side, move.code, attack + gain, out)
        for index in range(side.size()):
            if side.on_bench(index):
                self._offer(side, side.team.figurines[index].swap_code, attack * self._swap, out)

    def _offer_cards(self, side: Side, attack: float, out: Moves) -> None:
        for slot in range(i64(len(side.team.cards))):
            card = side.team.cards[slot]
            if side.holds(slot):
                gain = self._effect_worth(side, card.effect, card.amount, card.rounds)
                if side.cards_are_free():
                    gain += attack
                wasted = card.effect == HEAL and side.wounds() == 0
                self._offer(side, card.code, 0.0 if wasted else attack + gain, out)

    def _effect_worth(self, side: Side, effect: i64, amount: i64, rounds: i64) -> float:
        """For an effect that begins now, with this round's attack still to be made."""
        if effect == HEAL:
            return float(side.healing(amount))
        later = self._temper.effect_worth(side, effect, amount, rounds - 1)
        return later + float(amount) if effect == MIGHT else later
