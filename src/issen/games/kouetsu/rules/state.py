# mypyc: compiled
"""Kouetsu-gunki as the engine sees it: each move goes to its phase, which has a file of its own."""

from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, verb_of
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import only
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, OVER, State
from issen.games.kouetsu.rules import betrayal, combat, homecoming, march, moves, sequence, view
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.fields import list_war, resume_war
from issen.games.kouetsu.rules.war import War

_REASONS: Final = (
    "an overall general was killed",
    "a home province was taken",
    "a side reached the target",
    "the points were counted after the last turn",
)
_DEFAULTS: Final = (moves.PASS, moves.GO, moves.HALT, moves.FIGHT, moves.FLEE)


@final
class Kouetsu(State):
    """`turn` counts finished decisions, such as a whole impulse. The game turn is `war.turn`."""

    def __init__(self, game: Any, war: War) -> None:
        super().__init__(game)
        self.war = war
        self.mover = war.mover()

    def generate(self, seat: i64, out: Moves) -> None:
        war, awaited = self.war, self.war.waits_for
        if awaited <= waits.CONTROL_ROLL:
            for face in range(6):
                out.add(move_code(moves.ROLL, face))
        elif awaited == waits.TARGET:
            moves.add_each(moves.APPROACH, betrayal.targets(war, war.side), out)
            out.add(moves.PASS)
        elif awaited == waits.STAY_OR_FLEE:
            out.add(moves.STAY)
            out.add(moves.FLEE)
        elif awaited == waits.IMPULSE:
            march.list_impulses(war, out)
        elif awaited == waits.COLUMN:
            moves.add_each(moves.TAKE, march.may_join(war), out)
            if war.column != 0:
                out.add(moves.GO)
        elif awaited == waits.ONWARD_OR_HALT:
            march.list_onward(war, out)
        elif awaited == waits.FIGHT_OR_RETREAT:
            combat.list_choices(war, out)
        elif awaited == waits.ESCORT:
            moves.add_each(moves.TAKE, homecoming.may_escort(war), out)
            out.add(moves.GO)
        elif awaited == waits.HAUNT:
            homecoming.list_haunts(war, out)

    def apply(self, seat: i64, code: i64) -> None:
        war, verb = self.war, verb_of(code)
        war.journal = self.journal
        _play(war, verb, first_of(code), second_of(code))
        sequence.carry_on(war)
        self.mover = war.mover()
        if self.mover == OVER:
            self.winner = war.side
        midway = verb == moves.MARCH or verb == moves.TAKE or war.waits_for == waits.ONWARD_OR_HALT
        if seat != CHANCE and not midway:
            self.turn += 1

    def reason(self) -> str:
        return _REASONS[self.war.waits_for - waits.OVERALL_KILLED]

    def default_move(self, seat: i64) -> i64:
        legal = self.codes(int(seat))
        return next((code for code in legal if code in _DEFAULTS), legal[0])

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return move_code(moves.ROLL, rng.below(6))
        return super().uniform_move(rng, scratch)

    def clone(self) -> "Kouetsu":
        return Kouetsu(self.game, self.war.copy())

    def own_fields(self, fields: Fields) -> None:
        if fields.loading:
            self.war = War(self.war.setup, None)
        list_war(self.war, fields)

    def resume(self) -> None:
        war = self.war
        resume_war(war)
        require(self.mover == war.mover(), "the wrong seat moves")
        require(self.mover != OVER or self.winner == war.side, "the wrong seat has won")

    def facts(self, seat: i64) -> dict[str, Any]:
        return view.facts(self.war)


def _play(war: War, verb: i64, subject: i64, target: i64) -> None:
    if verb == moves.ROLL:
        sequence.roll(war, subject + 1)
    elif verb == moves.TAKE:
        war.column |= only(subject)
    elif verb == moves.MARCH:
        march.march(war, subject, target)
    elif verb == moves.GO and war.phase == sequence.MARCH:
        march.go(war)
    elif verb == moves.GO:
        homecoming.go(war)
    elif verb == moves.ONWARD:
        march.onward(war, subject)
    elif verb == moves.RAZE:
        march.raze(war, subject)
    elif war.phase == sequence.MARCH:
        march.end_impulse(war)
    elif verb == moves.FIGHT:
        combat.fight(war)
    elif verb == moves.RETREAT:
        combat.retreat(war, subject)
    elif verb == moves.RETURN:
        homecoming.return_to(war, target)
    elif verb == moves.APPROACH:
        betrayal.approach(war, subject)
    elif verb == moves.PASS:
        betrayal.give_up(war)
    else:
        betrayal.stay_or_flee(war, verb == moves.FLEE)
