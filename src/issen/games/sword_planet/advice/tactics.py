# mypyc: compiled
"""The promise of each choice in a battle, and after a lost one."""

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, rest
from issen.games.sword_battle.rules.army import EMPTY, after_kind, first_kind
from issen.games.sword_battle.rules.battle import CALLING, CHOOSING, REPLYING, Battle
from issen.games.sword_battle.rules.moves import LOSE, MANOEUVRE, PRESS, STANCE, STAND, STOP
from issen.games.sword_battle.rules.stances import (
    ATTACKER,
    RANGED,
    caller,
    intensified,
    shifted,
    value_used,
)
from issen.games.sword_planet.advice.outlook import Outlook
from issen.games.sword_planet.advice.purchases import unit_might
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.analysis.forecast import Forecast
from issen.games.sword_planet.rules.combat import retreats
from issen.games.sword_planet.rules.moves import WITHDRAW


def _swing(forecast: Forecast, battle: Battle, stance: i64) -> float:
    """What a manoeuvre adds to the attacker's chance."""
    changed = forecast.in_stance(battle, intensified(stance))
    changed += forecast.in_stance(battle, shifted(stance))
    return forecast.swerves(battle) * (changed - 2.0 * forecast.in_stance(battle, stance))


def _declared(forecast: Forecast, battle: Battle, stance: i64) -> float:
    return forecast.in_stance(battle, stance) + min(_swing(forecast, battle, stance), 0.0)


def battle_chance(forecast: Forecast, battle: Battle) -> float:
    """The attacker's, at any step."""
    if battle.step == CHOOSING:
        return max([_declared(forecast, battle, stance) for stance in range(RANGED + 1)])
    if battle.round == 0 or battle.rolling():
        return forecast.in_stance(battle, battle.stance)
    if battle.round == 1 and battle.victor() != caller(battle.stance):
        return forecast.pressed(battle)
    return 1.0 if battle.victor() == ATTACKER else 0.0


def offer_tactics(temper: Temper, forecast: Forecast, battle: Battle, out: Moves) -> None:
    if battle.step == CHOOSING:
        for stance in range(RANGED + 1):
            promise = temper.tactics * _declared(forecast, battle, stance)
            out.offer(move_code(STANCE, stance), promise)
    elif battle.step == REPLYING:
        out.offer(STAND, 0.0)
        out.offer(MANOEUVRE, -temper.tactics * _swing(forecast, battle, battle.stance))
    elif battle.step == CALLING:
        chance = forecast.pressed(battle)
        if battle.side != ATTACKER:
            chance = 1.0 - chance
        gain = chance - 1.0 if battle.victor() == battle.side else chance
        # The likelier winner also deals the more casualties.
        out.offer(PRESS, temper.tactics * gain + temper.bloodshed * (2.0 * chance - 1.0))
        out.offer(STOP, 0.0)
    else:
        _offer_losses(temper, battle, out)


def _offer_losses(temper: Temper, battle: Battle, out: Moves) -> None:
    force, needed = battle.force(battle.side), value_used(battle.stance, 2, battle.side)
    army = force.army
    while army != EMPTY:
        kind, army = first_kind(army), after_kind(army)
        worth = temper.keep_the_best * unit_might(temper, battle.combat, kind)
        if battle.round == 1 and battle.victor() != caller(battle.stance):
            worth += temper.keep_the_needed * float(force.worth(kind, needed))
        out.offer(move_code(LOSE, kind), -worth)


def offer_retreats(survey: Survey, outlook: Outlook, out: Moves) -> None:
    ways = retreats(survey.realm)
    outlook.look_for(survey.champions[survey.realm.field])
    while ways != 0:
        point, ways = first(ways), rest(ways)
        out.offer(move_code(WITHDRAW, point), survey.temper.advance * outlook.worth(point))
