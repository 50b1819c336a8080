# mypyc: compiled
"""A battle's sequence of play. It knows sides, not seats, so any game can hold one.

Each step tells `log`, the state that holds the battle, what happened.
"""

from typing import Final, final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, verb_of
from issen.core.fast.moves import Moves
from issen.core.state import CHANCE, State
from issen.games.sword_battle.rules.army import EMPTY, after_kind, first_kind, headcount
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.rules.moves import (
    DIE,
    FACES,
    LOSE,
    MANOEUVRE,
    PRESS,
    STANCE,
    STAND,
    STOP,
)
from issen.games.sword_battle.rules.stances import (
    ATTACKER,
    BARRAGE,
    DEFENDER,
    RANGED,
    caller,
    intensified,
    shifted,
    value_used,
)

# The steps. A side decides the first four, and dice the next four.
CHOOSING: Final[i64] = 0
REPLYING: Final[i64] = 1
LOSING: Final[i64] = 2
CALLING: Final[i64] = 3
CUNNING: Final[i64] = 4
SWERVING: Final[i64] = 5
HITTING: Final[i64] = 6
WOUNDING: Final[i64] = 7
DECIDED: Final[i64] = 8
STEP_NAMES: Final = (
    "stance",
    "reply",
    "losses",
    "second round",
    "cunning check",
    "manoeuvre die",
    "hit dice",
    "casualty dice",
    "decided",
)


def _surplus(own: i64, other: i64) -> i64:
    return own - other if own > other else i64(0)


@final
class Battle:
    def __init__(self, attacker: Force, defender: Force) -> None:
        self.combat = attacker.combat
        self.attacker = attacker
        self.defender = defender
        self.step: i64 = CHOOSING
        # Who decides or rolls now. Once the battle is decided, who won.
        self.side: i64 = ATTACKER
        self.stance: i64 = 0
        self.round: i64 = 0
        # The handful being rolled: dice still to come, and successes so far.
        self.left: i64 = 0
        self.got: i64 = 0
        # The attacker's successes, while the defender rolls its cunning check.
        self.to_beat: i64 = 0

    def begin(self) -> None:
        """Starts again, between forces that have just mustered."""
        self._ask(CHOOSING, ATTACKER)
        self.stance = self.round = self.to_beat = 0

    def copy(self) -> "Battle":
        twin = Battle(self.attacker.copy(), self.defender.copy())
        twin.step = self.step
        twin.side = self.side
        twin.stance = self.stance
        twin.round = self.round
        twin.left = self.left
        twin.got = self.got
        twin.to_beat = self.to_beat
        return twin

    def force(self, side: i64) -> Force:
        return self.attacker if side == ATTACKER else self.defender

    def rolling(self) -> bool:
        return CUNNING <= self.step <= WOUNDING

    def actor(self) -> i64:
        """A side or `CHANCE`, until the battle is decided."""
        return i64(CHANCE) if self.rolling() else self.side

    def lead(self) -> i64:
        return self.attacker.hits - self.defender.hits

    def victor(self) -> i64:
        """Who wins if the battle ends once the casualties that are due have been removed."""
        attacker_gone = self.attacker.due >= headcount(self.attacker.army)
        if attacker_gone != (self.defender.due >= headcount(self.defender.army)):
            return DEFENDER if attacker_gone else ATTACKER
        return ATTACKER if self.lead() > 0 else DEFENDER

    def cunning_dice(self, side: i64) -> i64:
        bonus = _surplus(self.force(side).cunning, self.force(1 - side).cunning)
        return self.combat.cunning_dice + bonus

    def dice(self, stance: i64, round_number: i64, side: i64) -> i64:
        """A side's dice in a round, with the armies as they stand."""
        own, other = self.force(side), self.force(1 - side)
        strength = own.strength(value_used(stance, round_number, side))
        against = other.strength(value_used(stance, round_number, 1 - side))
        dice = self.combat.dice + own.extra_dice
        if not self.combat.only_attacker_adds:
            return dice + _surplus(own.leadership, other.leadership) + _surplus(strength, against)
        if side == ATTACKER:
            dice += own.leadership - other.leadership + strength - against
        return dice if dice > 1 else i64(1)

    def casualty_on(self, stance: i64, side: i64) -> i64:
        barrage = stance == BARRAGE and side == ATTACKER
        return self.combat.barrage_casualty_on if barrage else self.combat.casualty_on

    def needs(self) -> i64:
        """The lowest face that succeeds in the handful being rolled."""
        if self.step == WOUNDING:
            return self.casualty_on(self.stance, self.side)
        return self.combat.hit_on

    def generate(self, out: Moves) -> None:
        if self.rolling():
            for face in range(FACES):
                out.add(move_code(DIE, face))
        elif self.step == CHOOSING:
            for stance in range(RANGED + 1):
                out.add(move_code(STANCE, stance))
        elif self.step == LOSING:
            army = self.force(self.side).army
            while army != EMPTY:
                out.add(move_code(LOSE, first_kind(army)))
                army = after_kind(army)
        else:
            out.add(STAND if self.step == REPLYING else PRESS)
            out.add(MANOEUVRE if self.step == REPLYING else STOP)

    def apply(self, code: i64, log: State) -> None:
        if verb_of(code) == DIE:
            self._roll(first_of(code) + 1, log)
        elif verb_of(code) == STANCE:
            self.stance = first_of(code)
            log.emit("stance", self.stance, 0, 0, 0)
            self._ask(REPLYING, DEFENDER)
        elif code == STAND:
            log.emit("stand", 0, 0, 0, 0)
            self._start_round(log)
        elif code == MANOEUVRE:
            log.emit("manoeuvre", 0, 0, 0, 0)
            self._take_dice(CUNNING, ATTACKER, self.cunning_dice(ATTACKER))
        elif code == PRESS:
            log.emit("press", self.side, 0, 0, 0)
            self._start_round(log)
        elif code == STOP:
            log.emit("stop", self.side, 0, 0, 0)
            self._decide(log)
        else:
            self._lose(self.side, first_of(code), log)
            self._remove_casualties(log)

    def _ask(self, step: i64, side: i64) -> None:
        self._take_dice(step, side, 0)

    def _take_dice(self, step: i64, side: i64, dice: i64) -> None:
        self.step = step
        self.side = side
        self.left = dice
        self.got = 0

    def _roll(self, face: i64, log: State) -> None:
        if self.step == SWERVING:
            chosen = self.stance
            if face <= 2 or face >= 5:
                self.stance = intensified(chosen) if face <= 2 else shifted(chosen)
            log.emit("swerve", chosen, self.stance, 0, 0)
            self._start_round(log)
            return
        if face >= self.needs():
            self.got += 1
        self.left -= 1
        if self.left == 0:
            self.count_handful(self.got, log)

    def count_handful(self, successes: i64, log: State) -> None:
        """Goes on from a handful whose dice have all been rolled."""
        side = self.side
        if self.step == CUNNING:
            self._check_cunning(successes, log)
            return
        if self.step == HITTING:
            self.force(side).hits += successes
            log.emit("hits", side, successes, 0, 0)
            if successes > 0:
                self._take_dice(WOUNDING, side, successes)
                return
        else:
            target = self.force(1 - side)
            target.due = successes if successes < headcount(target.army) else headcount(target.army)
            log.emit("casualties", side, target.due, 0, 0)
        if side == ATTACKER:
            # No unit has been removed yet, so these are the dice that it had at the round's start.
            self._take_dice(HITTING, DEFENDER, self.dice(self.stance, self.round, DEFENDER))
        else:
            self._remove_casualties(log)

    def _check_cunning(self, successes: i64, log: State) -> None:
        if self.side == ATTACKER:
            self.to_beat = successes
            self._take_dice(CUNNING, DEFENDER, self.cunning_dice(DEFENDER))
            return
        log.emit("cunning", self.to_beat, successes, 0, 0)
        if successes > self.to_beat:
            self._take_dice(SWERVING, DEFENDER, 1)
        else:
            self._start_round(log)
        self.to_beat = 0

    def _start_round(self, log: State) -> None:
        self.round += 1
        dice = self.dice(self.stance, self.round, ATTACKER)
        if log.journal is not None:
            against = self.dice(self.stance, self.round, DEFENDER)
            log.emit("round", self.round, self.stance, dice, against)
        self._take_dice(HITTING, ATTACKER, dice)

    def _lose(self, side: i64, kind: i64, log: State) -> None:
        self.force(side).lose(kind)
        self.force(side).due -= 1
        log.emit("lose", side, kind, 0, 0)

    def _remove_casualties(self, log: State) -> None:
        for side in range(DEFENDER + 1):
            force = self.force(side)
            while force.due > 0:
                if force.due < headcount(force.army) and after_kind(force.army) != EMPTY:
                    self._ask(LOSING, side)
                    return
                self._lose(side, first_kind(force.army), log)
        if self.round == 1 and self.attacker.army != EMPTY and self.defender.army != EMPTY:
            self._ask(CALLING, caller(self.stance))
        else:
            self._decide(log)

    def _decide(self, log: State) -> None:
        self._ask(DECIDED, self.victor())
        log.emit("decided", self.side, self.attacker.hits, self.defender.hits, i64(self.routed()))

    def routed(self) -> bool:
        """Whether just one army has been wiped out."""
        return (self.attacker.army == EMPTY) != (self.defender.army == EMPTY)
