# mypyc: compiled
"""How well a side stands.

A fight is a race, so every feature is counted in points of damage. A lead matters less the longer
the race has to run: like any sum of dice, its spread grows with the root of its length.
"""

import math
from typing import Final

from mypy_extensions import i64

from issen.core.sheet import Sheet
from issen.games.chiikai.priors import effect_worth, stun_worth
from issen.games.chiikai.setup import HEAL, HEAVY, MIGHT, NONE, SPECIAL, STUN
from issen.games.chiikai.side import Side

# The features, in the order of weights.toml.
_HEALTH: Final[i64] = 0
_STANDING: Final[i64] = 1
_FIREPOWER: Final[i64] = 2
_SPECIALS: Final[i64] = 3
_STUNS: Final[i64] = 4
_HEAVY_ATTACKS: Final[i64] = 5
_POTIONS: Final[i64] = 6
_CARDS: Final[i64] = 7
_POINT: Final[i64] = 8
_EFFECTS: Final[i64] = 9
_RARER: Final[i64] = 10
_WOUND_UP: Final[i64] = 11
_FOE_STUNNED: Final[i64] = 12
_STUN_ROLL: Final[i64] = 13
_ATTACKING: Final[i64] = 14
_DOUBLED: Final[i64] = 15


def appraise(
    side: Side, foe: Side, attacking: bool, doubled: bool, stun_rounds: i64, sheet: Sheet
) -> None:
    punch = side.figurine.punch
    pace = (punch + foe.figurine.punch) / 2.0
    scale = 1.0 / math.sqrt(pace * (float(_total_health(side) + _total_health(foe)) + pace))
    _appraise_team(side, pace, scale, sheet)
    _appraise_cards(side, scale, sheet)
    if side.point > (0 if attacking else 1):
        sheet.add(_POINT, scale * punch)
    if side.figurine.rarity > foe.figurine.rarity:
        sheet.add(_RARER, scale * float(side.health() + foe.health()))
    if side.winding != NONE:
        damage = side.figurine.moves[side.winding].damage
        sheet.add(_WOUND_UP, scale * (float(_capped(damage, foe.health())) - punch))
    if foe.stunned > 1:
        sheet.add(_FOE_STUNNED, scale * pace * float(foe.stunned - 1))
    if stun_rounds > 0:
        sheet.add(_STUN_ROLL, scale * stun_worth(side, foe, stun_rounds))
    if attacking:
        sheet.add(_ATTACKING, scale * (punch + float(side.bonus(MIGHT))))
        if doubled:
            sheet.add(_DOUBLED, scale * punch)


def _capped(amount: i64, most: i64) -> i64:
    return amount if amount < most else most


def _total_health(side: Side) -> i64:
    total: i64 = 0
    for index in range(side.size()):
        total += side.health_of(index)
    return total


def _appraise_team(side: Side, pace: float, scale: float, sheet: Sheet) -> None:
    potion = float(side.team.rules.potion_heals)
    sheet.add(_POTIONS, scale * potion * float(side.spares))
    for index in range(side.size()):
        health, figurine = float(side.health_of(index)), side.team.figurines[index]
        if health == 0.0:
            continue
        # About how many attacks it will live to make.
        attacks = health / pace
        sheet.add(_HEALTH, scale * health)
        sheet.add(_STANDING, scale * pace)
        sheet.add(_FIREPOWER, scale * attacks * (figurine.punch - pace))
        if side.has_own_potion(index):
            sheet.add(_POTIONS, scale * potion)
        for move in figurine.moves:
            damage = float(move.damage)
            if move.kind == SPECIAL and side.is_ready(move) and damage > figurine.punch:
                sheet.add(_SPECIALS, scale * (damage - figurine.punch))
            elif move.kind == STUN:
                gain = damage + 0.7 * pace * float(move.rounds) - figurine.punch
                sheet.add(_STUNS, scale * attacks * gain if gain > 0.0 else 0.0)
            elif move.kind == HEAVY and damage > 2.0 * figurine.punch:
                sheet.add(_HEAVY_ATTACKS, scale * attacks * (damage / 2.0 - figurine.punch))


def _appraise_cards(side: Side, scale: float, sheet: Sheet) -> None:
    for slot in range(i64(len(side.team.cards))):
        card = side.team.cards[slot]
        if side.holds(slot):
            worth = effect_worth(side, card.effect, card.amount, card.rounds)
            sheet.add(_CARDS, scale * (float(card.amount) if card.effect == HEAL else worth))
        elif slot == side.card:
            sheet.add(
                _EFFECTS, scale * effect_worth(side, card.effect, card.amount, side.card_left)
            )
    if side.power != NONE:
        power = side.figurine.moves[side.power]
        sheet.add(_EFFECTS, scale * effect_worth(side, power.effect, power.amount, side.power_left))
