"""The log and the dice of any game's battle."""

from issen.core.fast.codes import first_of
from issen.core.screen.scene import Cue
from issen.core.state import Event
from issen.games.sword_battle.rules.battle import CUNNING, HITTING, SWERVING
from issen.games.sword_battle.rules.stances import STANCE_NAMES, VALUE_NAMES, value_used
from issen.games.sword_battle.screen.board import SIDES, CombatBoard
from issen.games.sword_battle.screen.words import plural, unit_name


def die(board: CombatBoard, code: int) -> Cue:
    """The cue for the die that a battle waits on."""
    battle, face = board.battle, first_of(code) + 1
    purpose = {CUNNING: "for cunning", SWERVING: "to manoeuvre", HITTING: "to hit"}
    handful = f"{board.names[battle.side]} rolls {purpose.get(battle.step, 'for casualties')}"
    cue: Cue = {"kind": "die", "sides": 6, "face": face, "handful": handful}
    if battle.step != SWERVING:
        cue["good"] = face >= battle.needs()
    if (seat := board.seats[battle.side]) is not None:
        cue["seat"] = seat
    return cue


def tell(board: CombatBoard, event: Event) -> str:
    """A line for the log, or nothing if the event is not a battle's."""
    attacker, defender = names = board.names
    match event:
        case ("stance", stance, *_):
            return f"{attacker} takes the {STANCE_NAMES[stance]} stance."
        case ("stand" | "manoeuvre" as verb, *_):
            return f"{defender} {verb}s."
        case ("cunning", rival, own, *_):
            outcome = "succeeds" if own > rival else "fails"
            return f"The manoeuvre {outcome}, {own} to {rival}."
        case ("swerve", old, new, *_):
            return f"The stance {'stays' if old == new else 'becomes'} {STANCE_NAMES[new]}."
        case ("round", number, stance, dice, against):
            values = " v ".join(VALUE_NAMES[value_used(stance, number, s)] for s in SIDES)
            return f"Round {number}, {values}: {plural(dice, 'die', 'dice')} v {against}."
        case ("hits", side, hits, *_):
            return f"{names[side]} scores {plural(hits, 'hit')}."
        case ("casualties", side, count, *_) if count:
            return f"{names[1 - side]} suffers {plural(count, 'casualty', 'casualties')}."
        case ("lose", side, kind, *_):
            unit = unit_name(board.battle.combat.unit_ids[kind], board.units)
            return f"{names[side]} loses one {unit}."
        case ("press", side, *_):
            return f"{names[side]} presses on."
        case ("stop", side, *_):
            return f"{names[side]} calls no second round."
        case ("decided", side, dealt, taken, routed):
            if routed:
                return f"{names[side]} wins: the other army is wiped out."
            if dealt == taken:
                return f"{defender} holds, at {plural(dealt, 'hit')} each."
            fewer, more = sorted((dealt, taken))
            return f"{names[side]} wins by {plural(more, 'hit')} to {fewer}."
    return ""
