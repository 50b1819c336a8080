# mypyc: compiled
"""The promise of each unit and technology that a hero could buy, from its numbers alone."""

import math
from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, rest, size
from issen.games.sword_battle.rules.force import Combat
from issen.games.sword_battle.rules.stances import CHARGE, FIRE, MELEE
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.rules import orders
from issen.games.sword_planet.rules.moves import BUILD, RECRUIT
from issen.games.sword_planet.rules.scenario import TECHNOLOGIES

_LEAST_MIGHT: Final = 0.01


def might(temper: Temper, charge: i64, fire: i64, melee: i64) -> float:
    return temper.charge * float(charge) + float(fire) + temper.melee * float(melee)


def unit_might(temper: Temper, combat: Combat, kind: i64) -> float:
    charge, fire = combat.printed(kind, CHARGE), combat.printed(kind, FIRE)
    return temper.body + might(temper, charge, fire, combat.printed(kind, MELEE))


def dearness(survey: Survey, seat: i64) -> float:
    """How much a seat misses its gold: 1 when it has none, and less as its armies need less."""
    soldiers = survey.hosts[2 * seat].size + survey.hosts[2 * seat + 1].size
    uses = survey.temper.plenty * float(2 * survey.scenario.army_limit - soldiers + 2)
    return uses / (uses + float(survey.realm.gold[seat]))


def offer_recruits(survey: Survey, hero: i64, out: Moves) -> None:
    realm, scenario, temper, host = survey.realm, survey.scenario, survey.temper, survey.hosts[hero]
    kinds, combat = orders.recruits(realm, hero), scenario.combat
    if kinds == 0:
        return
    room, gold = float(scenario.army_limit - host.size), float(realm.gold[host.seat])
    urge = temper.larger_army * float(host.size - survey.hosts[hero ^ 1].size)
    urge -= temper.late_recruit * (1.0 - survey.future)
    if realm.mustering == hero:
        urge += temper.next_recruit
    else:
        urge += temper.full_purse * min(gold, temper.plenty * room) - temper.first_recruit
    # An attacker picks its stance, so an army gains by being good at one.
    charge, fire = host.strengths[CHARGE], host.strengths[FIRE]
    leaning = temper.leaning * float(charge - fire) / float(charge + fire + 1)
    # Once the purse could fill the army, what a unit brings matters more than its price.
    slack = temper.slack * (gold + 1.0) / room
    start, best = out.count, -math.inf
    while kinds != 0:
        kind, kinds = first(kinds), rest(kinds)
        worth = unit_might(temper, combat, kind)
        worth += leaning * float(combat.printed(kind, CHARGE) - combat.printed(kind, FIRE))
        bargain = math.log(max(worth, _LEAST_MIGHT) / (float(scenario.costs[kind]) + slack))
        out.offer(move_code(RECRUIT, hero, kind), bargain)
        best = max(best, bargain)
    for index in range(start, out.count):
        out.weights[index] = urge - temper.choosiness * (best - out.weights[index])


def offer_builds(survey: Survey, hero: i64, out: Moves) -> None:
    realm, scenario, temper, seat = survey.realm, survey.scenario, survey.temper, hero >> 1
    choices, faction = orders.builds(realm, hero), scenario.factions[seat]
    soldiers = float(survey.hosts[hero].size + survey.hosts[hero ^ 1].size)
    urge, outlay = -temper.reluctance, temper.outlay * dearness(survey, seat) * survey.future
    if faction.goal == TECHNOLOGIES and survey.goal_room[seat] > 0:
        research = temper.research + temper.late_research * (1.0 - survey.future)
        urge += research * float(faction.points)
    while choices != 0:
        index, choices = first(choices), rest(choices)
        card = scenario.technologies[index]
        worth = soldiers * might(temper, card.charge, card.fire, card.melee)
        worth += temper.dice * float(card.dice) + temper.cunning * float(card.cunning)
        worth += temper.walls * float(card.walls * size(realm.held[seat]))
        worth += temper.march * float(card.march)
        gain = temper.build * worth * survey.future - outlay * float(card.cost)
        out.offer(move_code(BUILD, hero, index), urge + gain)
