# mypyc: compiled
"""A fight, step by step as the rulebook tells a round."""

from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.fast.codes import NO_MOVE, first_of, move_code, verb_of
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, OVER, State
from issen.games.chiikai.rules import steps, view
from issen.games.chiikai.rules.fields import list_side
from issen.games.chiikai.rules.moves import ATTACK, CARD, D10, D20, DOUBLE, POTION, SEND, USE_POWER
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HASTE, HEAVY, NONE, PLAIN, STUN, WARD

# Why a side attacks.
BY_D20: Final = 0
BY_RARITY: Final = 1
BY_TIE_DIE: Final = 2
BY_STUN: Final = 3


@final
class Fight(State):
    def __init__(self, game: Any, first: Side, second: Side) -> None:
        super().__init__(game)
        self.mover = CHANCE
        self.rules = first.team.rules
        self.first = first
        self.second = second
        self.round: i64 = 1
        self.step: i64 = steps.FIRST_D20
        self.attacker: i64 = NONE
        # The first face of a contested roll, until the second is known.
        self.face: i64 = 0
        self.doubled = False
        # How long the stun that is being rolled for would last.
        self.stun_rounds: i64 = 0

    def side(self, seat: i64) -> Side:
        return self.first if seat == 0 else self.second

    def generate(self, seat: i64, out: Moves) -> None:
        if self.step == steps.ACTING:
            self.side(seat).add_actions(out)
        elif self.step == steps.SENDING:
            self.side(seat).add_bench(SEND, out)
        elif self.step <= steps.SECOND_D20:
            for face in range(20):
                out.add(move_code(D20, face))
        else:
            for face in range(10):
                out.add(move_code(D10, face))

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover != CHANCE:
            return super().uniform_move(rng, scratch)
        if self.step <= steps.SECOND_D20:
            return move_code(D20, rng.below(20))
        return move_code(D10, rng.below(10))

    def apply(self, seat: i64, code: i64) -> None:
        if seat == CHANCE:
            self._roll(first_of(code) + 1)
            return
        side, verb = self.side(seat), verb_of(code)
        if verb == ATTACK:
            self._attack(side, side.figurine.slot_of(code))
        elif verb == SEND:
            side.take_field(side.team.index_of(first_of(code)))
            self._begin_round()
        elif verb == CARD:
            side.play_card(side.team.slot_of(code))
        else:
            side.point = 0
            if verb == DOUBLE:
                self.doubled = True
            elif verb == POTION:
                side.drink()
            elif verb == USE_POWER:
                side.start_power(side.figurine.slot_of(code))
            else:
                side.take_field(side.team.index_of(first_of(code)))

    def _roll(self, face: i64) -> None:
        step, earlier = self.step, self.face
        self.face = 0
        if step == steps.POINT_DIE:
            self.settle_point(face >= self.rules.point_roll)
        elif step == steps.SECOND_D20:
            self._compare_d20s(earlier + self.first.bonus(HASTE), face + self.second.bonus(HASTE))
        elif step == steps.SECOND_TIE_DIE:
            if earlier == face:
                self.step = steps.FIRST_TIE_DIE
            else:
                self._give_attack(0 if earlier > face else 1, BY_TIE_DIE)
        elif step == steps.RESIST_DIE:
            ward = self.side(1 - self.attacker).bonus(WARD)
            self.settle_stun(face + ward < earlier + self.rules.resist_margin)
        else:
            self.face = face
            self.step = step + 1

    # 1. Who attacks.

    def _begin_round(self) -> None:
        self.turn += 1
        self.round += 1
        self.mover = CHANCE
        self.step = steps.FIRST_D20
        if self.first.stunned > 0 or self.second.stunned > 0:
            self._give_attack(1 if self.first.stunned > 0 else 0, BY_STUN)

    def _compare_d20s(self, first: i64, second: i64) -> None:
        rarer = self.first.figurine.rarity - self.second.figurine.rarity
        if first != second:
            self._give_attack(0 if first > second else 1, BY_D20)
        elif rarer != 0:
            self._give_attack(0 if rarer > 0 else 1, BY_RARITY)
        else:
            self.step = steps.FIRST_TIE_DIE

    def _give_attack(self, seat: i64, why: i64) -> None:
        self.emit("attacker", seat, why, 0, 0)
        self.attacker = seat
        self.step = steps.POINT_DIE

    # 2. The action point.

    def settle_point(self, gained: bool) -> None:
        if gained:
            self.emit("point", self.attacker, 0, 0, 0)
            self.side(self.attacker).point = self.rules.point_rounds + 1
        self.step = steps.ACTING
        self.mover = self.attacker

    # 4. The attack. Step 3, preparing, is in `apply`.

    def _attack(self, side: Side, slot: i64) -> None:
        seat, move = self.attacker, side.figurine.moves[slot]
        if move.kind == HEAVY and side.winding == NONE:
            self.emit("wind-up", seat, slot, 0, 0)
            side.winding = slot
            self._end_round()
            self._begin_round()
            return
        target, damage = self.side(1 - seat), side.damage(move, self.doubled)
        self.emit("hit", seat, slot, damage, 0)
        side.winding = NONE
        side.use(move)
        target.hurt(damage)
        if target.health() == 0:
            self._knock_out(1 - seat)
        elif move.kind == STUN:
            self.doubled = False
            self.stun_rounds = move.rounds
            self.step = steps.STUN_DIE
            self.mover = CHANCE
        else:
            self._end_round()
            self._begin_round()

    def settle_stun(self, stunned: bool) -> None:
        seat = 1 - self.attacker
        target = self.side(seat)
        if stunned:
            target.winding = NONE
            if target.stunned <= self.stun_rounds:
                target.stunned = self.stun_rounds + 1
        self.emit("stunned" if stunned else "resisted", seat, 0, 0, 0)
        self._end_round()
        self._begin_round()

    def _end_round(self) -> None:
        for seat in range(2):
            if self.side(seat).point == 1:
                self.emit("point-lost", seat, 0, 0, 0)
            self.side(seat).pass_round()
        self.attacker = NONE
        self.doubled = False
        self.stun_rounds = 0

    # 5. Knock-out.

    def _knock_out(self, seat: i64) -> None:
        self.emit("out", seat, 0, 0, 0)
        self.side(seat).leave_field()
        self._end_round()
        self.turn += 1
        self.step = steps.SENDING
        self.mover = seat
        if self.side(seat).is_alone():
            self.finish(1 - seat)

    def reason(self) -> str:
        return "the last figurine was knocked out"

    def default_move(self, seat: i64) -> i64:
        """The wound-up attack, or else the hardest plain one, which spends nothing."""
        side = self.side(seat)
        if self.step == steps.SENDING or side.winding != NONE:
            return self.codes(int(seat))[0]
        code, hardest = NO_MOVE, i64(0)
        for move in side.figurine.moves:
            if move.kind == PLAIN and side.is_ready(move) and move.damage > hardest:
                code, hardest = move.code, move.damage
        return code

    def clone(self) -> "Fight":
        twin = Fight(self.game, self.first.copy(), self.second.copy())
        twin.mover = self.mover
        twin.turn = self.turn
        twin.round = self.round
        twin.step = self.step
        twin.attacker = self.attacker
        twin.face = self.face
        twin.doubled = self.doubled
        twin.stun_rounds = self.stun_rounds
        return twin

    def own_fields(self, fields: Fields) -> None:
        self.round = fields.number("round", self.round, 1, self.turn + 1)
        step = self.step = fields.choice("step", self.step, steps.FIRST_D20, steps.SENDING)
        self.attacker = fields.choice("attacker", self.attacker, NONE, 1)
        answering = step in (steps.SECOND_TIE_DIE, steps.RESIST_DIE)
        faces = 20 if step == steps.SECOND_D20 else 10 if answering else 0
        self.face = fields.number("die", self.face, i64(faces > 0), faces)
        longest = max(self.first.team.longest_stun, self.second.team.longest_stun)
        stunning = i64(step in (steps.STUN_DIE, steps.RESIST_DIE))
        self.stun_rounds = fields.number("stun", self.stun_rounds, stunning, stunning * longest)
        self.doubled = fields.number("double", i64(self.doubled), 0, i64(step == steps.ACTING)) == 1
        list_side(self.first, longest, fields)
        list_side(self.second, longest, fields)

    def resume(self) -> None:
        attacking = steps.POINT_DIE <= self.step <= steps.RESIST_DIE
        require(attacking == (self.attacker != NONE), "the step does not fit the attacker")
        mover = self.attacker if self.step == steps.ACTING else i64(CHANCE)
        fallen: i64 = 0
        for seat in range(2):
            side = self.side(seat)
            helpless = self.attacker == 1 - seat
            require(side.stunned == 0 or helpless, "a stunned figurine may attack")
            if side.health() == 0:
                fallen += 1
                mover = OVER if side.is_alone() else seat
                require(mover != OVER or self.winner == 1 - seat, "the wrong side has won")
        require(fallen == i64(self.step == steps.SENDING), "the step does not fit the health")
        require(self.mover == mover, "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "turn": self.turn,
            "round": self.round,
            "step": "over" if self.mover == OVER else steps.STEPS[self.step],
            "attacker": None if self.attacker == NONE else self.attacker,
            "first_die": None if self.face == 0 else self.face,
            "doubled": self.doubled,
            "stun_rounds": self.stun_rounds,
            "sides": [view.facts(self.first), view.facts(self.second)],
        }
