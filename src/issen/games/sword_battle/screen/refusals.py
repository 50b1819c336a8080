"""Why a move is none for the side that decides now."""

from issen.core.errors import nearest, quoted
from issen.core.fast.codes import first_of, verb_of
from issen.games.sword_battle.rules.army import counted
from issen.games.sword_battle.rules.battle import CALLING, CHOOSING, REPLYING, Battle
from issen.games.sword_battle.rules.moves import LOSE, STANCE
from issen.games.sword_battle.rules.stances import STANCE_NAMES


def why_not_in_battle(battle: Battle, code: int) -> str:
    if battle.step == REPLYING:
        return "the defender must now 'stand' or 'manoeuvre'"
    if battle.step == CALLING:
        return "you must now 'press' for a second round, or 'stop'"
    if battle.step == CHOOSING:
        if verb_of(code) != STANCE:
            return "the attacker must first choose a stance, as in 'stance assault'"
        return f"a {STANCE_NAMES[first_of(code)]} comes only from a manoeuvre"
    units = list(counted(battle.force(battle.side).army, battle.combat.unit_ids))
    if verb_of(code) != LOSE:
        return f"you must first remove a casualty, as in 'lose {units[0]}'"
    unit = battle.combat.unit_ids[first_of(code)]
    return f"your army has no {quoted(unit)}: {nearest(unit, units)}"
