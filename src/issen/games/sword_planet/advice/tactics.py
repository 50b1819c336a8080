# mypyc: compiled
"""How promising each choice in a battle looks."""

from issen.core.fast.codes import first_of, move_code
from issen.core.fast.moves import Moves
from issen.games.sword_battle.rules.battle import CALLING, CHOOSING, REPLYING
from issen.games.sword_battle.rules.moves import MANOEUVRE, PRESS, STANCE, STAND, STOP
from issen.games.sword_battle.rules.policy import plain_choice
from issen.games.sword_battle.rules.stances import ATTACKER, RANGED, intensified, shifted
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.analysis.forecast import pressed_chance, stance_chance
from issen.games.sword_planet.rules.realm import Realm


def suggest_in_battle(temper: Temper, realm: Realm, out: Moves) -> None:
    battle = realm.battle
    if battle.step == CHOOSING:
        best = 0.0
        for stance in range(RANGED + 1):
            best = max(best, stance_chance(battle, stance))
        for stance in range(RANGED + 1):
            regret = best - stance_chance(battle, stance)
            if regret < temper.worst_regret:
                out.offer(move_code(STANCE, stance), 1.0 / (temper.stance_doubt + regret))
    elif battle.step == REPLYING:
        changed = stance_chance(battle, intensified(battle.stance))
        changed += stance_chance(battle, shifted(battle.stance))
        gain = 2.0 * stance_chance(battle, battle.stance) - changed
        out.add(MANOEUVRE if gain > 0.0 else STAND)
    elif battle.step == CALLING:
        chance = pressed_chance(battle) if battle.side == ATTACKER else 1.0 - pressed_chance(battle)
        if battle.victor() != battle.side:
            out.offer(PRESS, temper.lost_cause + temper.rally * chance)
            out.add(STOP)
        else:
            out.add(STOP)
            if chance > temper.sure_win:
                out.add(PRESS)  # for the casualties
    else:
        start = out.count
        battle.generate(out)
        weakest = plain_choice(battle)
        for index in range(start, out.count):
            cost = float(realm.scenario.costs[first_of(out.codes[index])] + 1)
            spare = battle.round == 1 and out.codes[index] == weakest
            bonus = temper.spare_the_needed if spare else 1.0
            out.weights[index] = bonus / (cost * cost * cost)
