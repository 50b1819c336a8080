# mypyc: compiled
"""The campaign as the engine sees it. Each phase's rules are in a module of their own."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import first, rest
from issen.core.fields.fields import Fields
from issen.core.state import CHANCE
from issen.games.sword_battle.rules.moves import DIE, FACES
from issen.games.sword_battle.rules.policy import plain_choice
from issen.games.sword_planet.rules import combat, orders, rounds, view
from issen.games.sword_planet.rules.fields import realm_fields, resume_realm
from issen.games.sword_planet.rules.moves import CARD, END, WITHDRAW
from issen.games.sword_planet.rules.realm import DRAWING, FIGHTING, ORDERING, WITHDRAWING, Realm


@final
class Campaign(Realm):
    def generate(self, seat: i64, out: Moves) -> None:
        if self.phase == ORDERING:
            orders.generate(self, seat, out)
        elif self.phase == FIGHTING:
            self.battle.generate(out)
        elif self.phase == WITHDRAWING:
            _add_each(out, WITHDRAW, combat.retreats(self))
        elif self.phase == DRAWING:
            _add_each(out, CARD, self.deck)

    def apply(self, seat: i64, code: i64) -> None:
        if self.phase == FIGHTING:
            self.battle.apply(code, self)
            combat.fight_on(self)
        elif self.phase == DRAWING:
            rounds.refresh(self, first_of(code))
        elif self.phase == WITHDRAWING:
            combat.take_field(self, first_of(code))
        elif code == END:
            rounds.end_turn(self)
        else:
            orders.carry_out(self, seat, code)

    def clone(self) -> "Campaign":
        twin = Campaign(self.game, self.scenario)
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

    def own_fields(self, fields: Fields) -> None:
        realm_fields(fields, self)

    def resume(self) -> None:
        resume_realm(self)

    def facts(self, seat: i64) -> dict[str, Any]:
        return view.facts(self)

    def reason(self) -> str:
        if rounds.is_tied(self, self.winner, False):
            if rounds.is_tied(self, self.winner, True):
                return "turn order broke a tie in score and gold"
            return "gold broke a tie in score"
        if self.score(self.winner) >= self.scenario.target:
            return "the target score was reached"
        return "the best score after the last round"

    def ranking(self) -> list[list[int]]:
        """By score, then by gold, then by turn order, so no two seats share a tier."""
        seats = range(self.scenario.seats)
        order = sorted([(-self.score(seat), -self.gold[seat], seat) for seat in seats])
        return [[int(seat)] for _, _, seat in order]

    def default_move(self, seat: i64) -> i64:
        if self.phase == FIGHTING:
            return plain_choice(self.battle)
        if self.phase == WITHDRAWING:
            return move_code(WITHDRAW, first(combat.retreats(self)))
        return END

    def clock_factor(self) -> int:
        return 2 if self.mover == self.active else 1

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE and self.phase == FIGHTING:
            return move_code(DIE, rng.below(FACES))
        scratch.clear()
        self.generate(self.mover, scratch)
        return scratch.pick(rng)


def _add_each(out: Moves, verb: i64, objects: i64) -> None:
    while objects != 0:
        out.add(move_code(verb, first(objects)))
        objects = rest(objects)
