# mypyc: compiled
"""A fight, step by step as the rulebook tells a round."""

from typing import Any, Final, final

from mypy_extensions import i64, u64

from issen.core.fast.bits import fold
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE, OVER, State
from issen.games.chiikai import choices, dice, evaluation, keys, priors, saving
from issen.games.chiikai.setup import (
    ACTING,
    ATTACK,
    CARD,
    D10,
    D20,
    DOUBLE,
    FIRST_D20,
    FIRST_TIE_DIE,
    HASTE,
    HEAVY,
    MOST_ROUNDS,
    NONE,
    POINT_DIE,
    POTION,
    RESIST_DIE,
    SECOND_D20,
    SECOND_TIE_DIE,
    SEND,
    SENDING,
    STEPS,
    STUN,
    STUN_DIE,
    USE_POWER,
    WARD,
    Setup,
)
from issen.games.chiikai.side import Side

# Why a side attacks.
BY_D20: Final = 0
BY_RARITY: Final = 1
BY_TIE_DIE: Final = 2
BY_STUN: Final = 3


@final
class Fight(State):
    def __init__(self, game: Any, setup: Setup, first: Side, second: Side) -> None:
        super().__init__(game)
        self.mover = CHANCE
        self.setup = setup
        self.first = first
        self.second = second
        self.round: i64 = 1
        self.step: i64 = FIRST_D20
        self.attacker: i64 = NONE
        # The first face of a contested roll, until the second is known.
        self.face: i64 = 0
        self.doubled = False
        # How long the stun that is being rolled for would last.
        self.stun_rounds: i64 = 0

    def side(self, seat: i64) -> Side:
        return self.first if seat == 0 else self.second

    def generate(self, seat: i64, out: Moves) -> None:
        if self.step == ACTING:
            choices.add_attacks(self.side(seat), out)
            choices.add_preparations(self.side(seat), out)
        elif self.step == SENDING:
            choices.add_replacements(self.side(seat), out)
        elif self.step <= SECOND_D20:
            for code in range(D20, D20 + 20):
                out.add(code)
        else:
            for code in range(D10, D10 + 10):
                out.add(code)

    def apply(self, seat: i64, code: i64) -> None:
        if code < DOUBLE:
            self._roll(code - D20 + 1 if code < D10 else code - D10 + 1)
            return
        side, verb = self.side(seat), self.setup.verbs[code]
        if verb == ATTACK:
            self._attack(side, side.figurine.slot_of(code))
        elif verb == SEND:
            side.take_field(side.team.index_of(code))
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
                side.take_field(side.team.index_of(code))

    def _roll(self, face: i64) -> None:
        step, earlier = self.step, self.face
        self.face = 0
        if step == POINT_DIE:
            self._settle_point(face >= self.setup.rules.point_roll)
        elif step == SECOND_D20:
            self._compare_d20s(earlier + self.first.bonus(HASTE), face + self.second.bonus(HASTE))
        elif step == SECOND_TIE_DIE:
            if earlier == face:
                self.step = FIRST_TIE_DIE
            else:
                self._give_attack(0 if earlier > face else 1, BY_TIE_DIE)
        elif step == RESIST_DIE:
            ward = self.side(1 - self.attacker).bonus(WARD)
            self._settle_stun(face + ward < earlier + self.setup.rules.resist_margin)
        else:
            self.face = face
            self.step = step + 1

    # 1. Who attacks.

    def _begin_round(self) -> None:
        self.turn += 1
        self.round += 1
        self.mover = CHANCE
        self.step = FIRST_D20
        if self.first.stunned > 0 or self.second.stunned > 0:
            self._give_attack(1 if self.first.stunned > 0 else 0, BY_STUN)

    def _compare_d20s(self, first: i64, second: i64) -> None:
        rarer = self.first.figurine.rarity - self.second.figurine.rarity
        if first != second:
            self._give_attack(0 if first > second else 1, BY_D20)
        elif rarer != 0:
            self._give_attack(0 if rarer > 0 else 1, BY_RARITY)
        else:
            self.step = FIRST_TIE_DIE

    def _give_attack(self, seat: i64, why: i64) -> None:
        self.emit("attacker", seat, why, 0, 0)
        self.attacker = seat
        self.step = POINT_DIE

    # 2. The action point.

    def _settle_point(self, gained: bool) -> None:
        if gained:
            self.emit("point", self.attacker, 0, 0, 0)
            self.side(self.attacker).point = self.setup.rules.point_rounds + 1
        self.step = ACTING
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
            self.step = STUN_DIE
            self.mover = CHANCE
        else:
            self._end_round()
            self._begin_round()

    def _settle_stun(self, stunned: bool) -> None:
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
        self.step = SENDING
        self.mover = seat
        if self.side(seat).is_alone():
            self.finish(1 - seat)

    def reason(self) -> str:
        return "the last figurine was knocked out"

    # Text and saving.

    def text(self, code: i64) -> str:
        return self.setup.texts[code]

    def why_not(self, seat: i64, words: list[str]) -> str:
        return choices.refusal(self.side(seat), words, self.step == SENDING)

    def default_move(self, seat: i64) -> i64:
        side = self.side(seat)
        if self.step == SENDING:
            return self.codes(int(seat))[0]
        return priors.safest_attack(side)

    def clone(self) -> "Fight":
        twin = Fight(self.game, self.setup, self.first.copy(), self.second.copy())
        twin.mover = self.mover
        twin.turn = self.turn
        twin.round = self.round
        twin.step = self.step
        twin.attacker = self.attacker
        twin.face = self.face
        twin.doubled = self.doubled
        twin.stun_rounds = self.stun_rounds
        return twin

    def save(self, out: list[int]) -> None:
        out.extend([self.round, self.step, self.attacker, self.face, self.stun_rounds])
        out.append(int(self.doubled))
        saving.save(self.first, out)
        saving.save(self.second, out)

    def load(self, reader: Reader) -> None:
        self.round = reader.number("round", 1, self.turn + 1)
        step = self.step = reader.number("step", FIRST_D20, SENDING)
        attacking = POINT_DIE <= step <= RESIST_DIE
        self.attacker = reader.number(
            "attacker", 0 if attacking else NONE, 1 if attacking else NONE
        )
        faces = 20 if step == SECOND_D20 else 10 if step in (SECOND_TIE_DIE, RESIST_DIE) else 0
        self.face = reader.number("die", 1 if faces > 0 else 0, faces)
        stunning = step in (STUN_DIE, RESIST_DIE)
        self.stun_rounds = reader.number("stun", int(stunning), MOST_ROUNDS if stunning else 0)
        self.doubled = reader.number("double", 0, int(step == ACTING)) == 1
        saving.load(self.first, reader)
        saving.load(self.second, reader)
        mover = self.attacker if step == ACTING else CHANCE
        fallen: i64 = 0
        for seat in range(2):
            side = self.side(seat)
            helpless = self.attacker == 1 - seat
            reader.require(side.stunned == 0 or helpless, "a stunned figurine may attack")
            if side.health() == 0:
                fallen += 1
                mover = OVER if side.is_alone() else seat
                reader.require(mover != OVER or self.winner == 1 - seat, "the wrong side has won")
        reader.require(fallen == int(step == SENDING), "the step does not fit the health")
        reader.require(self.mover == mover, "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "turn": self.turn,
            "round": self.round,
            "step": "over" if self.mover == OVER else STEPS[self.step],
            "attacker": None if self.attacker == NONE else self.attacker,
            "first_die": None if self.face == 0 else self.face,
            "doubled": self.doubled,
            "stun_rounds": self.stun_rounds,
            "sides": [saving.facts(self.first), saving.facts(self.second)],
        }

    def observe(self, seat: i64, out: list[float]) -> None:
        out.extend([float(self.step == step) for step in range(len(STEPS))])
        out.extend([float(seat), float(self.attacker == 0), float(self.attacker == 1)])
        out.extend([int(self.face) / 20, float(self.doubled), int(self.stun_rounds) / MOST_ROUNDS])
        saving.observe(self.first, out)
        saving.observe(self.second, out)

    # For the bots, the solver and the lab.

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return D20 + rng.below(20) if self.step <= SECOND_D20 else D10 + rng.below(10)
        scratch.clear()
        self.generate(self.mover, scratch)
        return scratch.pick(rng)

    def suggest(self, seat: i64, out: Moves) -> None:
        if self.step == SENDING:
            priors.offer_replacements(self.side(seat), out)
        else:
            priors.offer_actions(self.side(seat), self.side(1 - seat), self.doubled, out)

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        attacking = self.attacker == seat and self.step <= ACTING
        stunning = self.stun_rounds if self.attacker == seat else 0
        side, foe = self.side(seat), self.side(1 - seat)
        evaluation.appraise(side, foe, attacking, attacking and self.doubled, stunning, sheet)

    def fingerprint(self) -> u64:
        rolling = self.step | self.face << 4 | self.stun_rounds << 9
        digest = fold(0, rolling << 3 | (self.attacker + 1) << 1 | (1 if self.doubled else 0))
        return keys.digest(self.second, keys.digest(self.first, digest))

    def key(self) -> object:
        key, step = keys.Key(), self.step
        key.put(step, 4)
        if POINT_DIE <= step <= RESIST_DIE:
            key.put(self.attacker << 1 | (1 if self.doubled else 0), 2)
        if step != ACTING and step != FIRST_D20:
            key.put_rare(self.face, 5)
            key.put_rare(self.stun_rounds, 5)
        attacked = step == STUN_DIE or step == RESIST_DIE
        keys.pack(self.first, attacked or self.attacker == 1, key)
        keys.pack(self.second, attacked or self.attacker == 0, key)
        return key.packed()

    def leap(self) -> list[tuple[float, State]] | None:
        """To the attacker's choice, or over the rolls for a stun."""
        leaps: list[tuple[float, State]] = []
        if self.step == FIRST_D20:
            chance = dice.chance_to_attack(self.first, self.second)
            self._leap_to_acting(0, chance, leaps)
            self._leap_to_acting(1, 1.0 - chance, leaps)
        elif self.step == POINT_DIE:
            self._leap_to_acting(self.attacker, 1.0, leaps)
        elif self.step == STUN_DIE:
            chance = dice.chance_to_stun(self.side(1 - self.attacker))
            for stunned in (True, False):
                odds = chance if stunned else 1.0 - chance
                if odds > 0.0:
                    after = self.clone()
                    after._settle_stun(stunned)
                    leaps.append((odds, after))
        else:
            return None
        return leaps

    def _leap_to_acting(self, seat: i64, chance: float, leaps: list[tuple[float, State]]) -> None:
        if chance > 0.0:
            lucky = dice.chance_of_point(self.setup.rules)
            for gained in (True, False):
                after = self.clone()
                after.attacker = seat
                after._settle_point(gained)
                leaps.append((chance * (lucky if gained else 1.0 - lucky), after))

    def tags(self, seat: i64, code: i64) -> list[str]:
        if code < DOUBLE or self.step == SENDING:
            return []
        return choices.tags(self.side(seat), code, self.text(code))


def opening(game: Any, setup: Setup) -> Fight:
    fight = Fight(game, setup, Side(setup.first), Side(setup.second))
    fight.first.muster()
    fight.second.muster()
    return fight
