# mypyc: compiled
"""What a timeout plays: nothing clever, and nothing that throws the battle away."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.games.sword_battle.rules.battle import CALLING, CHOOSING, REPLYING, Battle
from issen.games.sword_battle.rules.moves import LOSE, PRESS, STANCE, STAND, STOP
from issen.games.sword_battle.rules.stances import ASSAULT, ATTACKER, DEFENDER, RANGED, value_used


def plain_choice(battle: Battle) -> i64:
    if battle.step == CHOOSING:
        return move_code(STANCE, _widest_stance(battle))
    if battle.step == REPLYING:
        return STAND
    if battle.step == CALLING:
        return STOP if battle.victor() == battle.side else PRESS
    needed = value_used(battle.stance, 2, battle.side)
    return move_code(LOSE, battle.force(battle.side).weakest(needed))


def _widest_stance(battle: Battle) -> i64:
    """The stance with the best margin in dice over both rounds, the first if several tie."""
    best = ASSAULT
    widest: i64 = 0
    for stance in range(RANGED + 1):
        margin = battle.dice(stance, 1, ATTACKER) - battle.dice(stance, 1, DEFENDER)
        margin += battle.dice(stance, 2, ATTACKER) - battle.dice(stance, 2, DEFENDER)
        if stance == ASSAULT or margin > widest:
            best, widest = stance, margin
    return best
