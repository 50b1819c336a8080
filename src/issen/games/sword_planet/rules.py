# mypyc: compiled
"""The campaign as the engine sees it. Each phase's rules are in a module of their own."""

from typing import Any, final

from mypy_extensions import i64, u64

from issen.core.fast.bits import lowest_index
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE
from issen.games.sword_battle.notation import battle_tags, plain_choice
from issen.games.sword_planet import advice, combat, evaluation, notation, orders, rounds
from issen.games.sword_planet.realm import DRAWING, FIGHTING, ORDERING, WITHDRAWING, Realm
from issen.games.sword_planet.refusals import refusal


@final
class Campaign(Realm):
    def generate(self, seat: i64, out: Moves) -> None:
        if self.phase == ORDERING:
            orders.generate(self, seat, out)
        elif self.phase == FIGHTING:
            self.battle.generate(out)
        elif self.phase == WITHDRAWING:
            orders.add_each(out, self.coding.withdraw, combat.retreats(self))
        elif self.phase == DRAWING:
            orders.add_each(out, self.coding.card, self.deck)

    def apply(self, seat: i64, code: i64) -> None:
        coding = self.coding
        if code < coding.end:
            self.battle.apply(code, self)
            combat.fight_on(self)
        elif code == coding.end:
            rounds.end_turn(self)
        elif code < coding.withdraw:
            rounds.refresh(self, code - coding.card)
        elif code < coding.orders:
            combat.take_field(self, code - coding.withdraw)
        else:
            orders.carry_out(self, seat, code)

    def text(self, code: i64) -> str:
        return self.coding.text(code)

    def clone(self) -> "Campaign":
        twin = Campaign(self.game, self.scenario, self.coding)
        twin.phase, twin.round = self.phase, self.round
        twin.active, twin.asked = self.active, self.asked
        twin.deck, twin.last_card = self.deck, self.last_card
        twin.first_actions, twin.second_actions = self.first_actions, self.second_actions
        twin.mustering, twin.moved = self.mustering, self.moved
        twin.at, twin.armies, twin.stock = self.at[:], self.armies[:], self.stock[:]
        twin.held, twin.built, twin.gold = self.held[:], self.built[:], self.gold[:]
        twin.beaten, twin.victories = self.beaten[:], self.victories[:]
        twin.assailant, twin.field = self.assailant, self.field
        if self.phase == FIGHTING:
            twin.battle = self.battle.copy()
        return twin

    def save(self, out: list[int]) -> None:
        notation.save(self, out)

    def load(self, reader: Reader) -> None:
        notation.load(self, reader)

    def facts(self, seat: i64) -> dict[str, Any]:
        return notation.facts(self)

    def reason(self) -> str:
        if rounds.is_tied(self, self.winner, False):
            if rounds.is_tied(self, self.winner, True):
                return "turn order broke a tie in score and gold"
            return "gold broke a tie in score"
        if self.score(self.winner) >= self.scenario.target:
            return "the target score was reached"
        return "the best score after the last round"

    def why_not(self, seat: i64, words: list[str]) -> str:
        return refusal(self, seat, words)

    def default_move(self, seat: i64) -> i64:
        if self.phase == FIGHTING:
            return plain_choice(self.battle)
        if self.phase == WITHDRAWING:
            return self.coding.withdraw + lowest_index(combat.retreats(self))
        return self.coding.end

    def clock_factor(self) -> int:
        return 2 if self.mover == self.active else 1

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE and self.phase == FIGHTING:
            return rng.below(6)
        scratch.clear()
        self.generate(self.mover, scratch)
        return scratch.pick(rng)

    def suggest(self, seat: i64, out: Moves) -> None:
        if self.phase == ORDERING:
            advice.suggest_orders(self, seat, out)
        elif self.phase == FIGHTING and seat != CHANCE:
            advice.suggest_in_battle(self, self.battle, out)
        else:
            self.generate(seat, out)

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        evaluation.appraise(self, seat, sheet)

    def fingerprint(self) -> u64:
        return notation.fingerprint(self)

    def tags(self, seat: i64, code: i64) -> list[str]:
        if code < self.coding.orders:
            return battle_tags(code)
        words = self.text(code).split()
        kind = {"recruit": "unit", "build": "technology", "activate": "villain"}.get(words[0])
        return [] if kind is None else [f"{kind}:{words[2]}"]

    def observe(self, seat: i64, out: list[float]) -> None:
        notation.observe(self, seat, out)
