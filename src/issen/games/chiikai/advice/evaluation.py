# mypyc: compiled
"""How well a side stands.

A fight is a race, so every feature is counted in points of damage. A lead matters less the longer
the race has to run: like any sum of dice, its spread grows with the root of its length.
"""

import math
from typing import final

from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.games.chiikai.advice.temper import Temper
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.steps import ACTING
from issen.games.chiikai.rules.teams import HEAL, HEAVY, MIGHT, NONE, SPECIAL, STUN


@final
class Evaluation:
    def __init__(self, weights: Weights, temper: Temper) -> None:
        self._temper = temper
        self._health = weights.feature("health", 0.92)
        self._standing = weights.feature("standing", 0.45)
        self._firepower = weights.feature("firepower", 1.34)
        self._specials = weights.feature("specials", 1.4)
        self._stuns = weights.feature("stuns", 0.58)
        self._heavy_attacks = weights.feature("heavy_attacks", 0.15)
        self._potions = weights.feature("potions", 0.16)
        self._cards = weights.feature("cards", 0.7)
        self._point = weights.feature("point", 1.91)
        self._effects = weights.feature("effects", 0.64)
        self._rarer = weights.feature("rarer", 0.04)
        self._wound_up = weights.feature("wound_up", 0.7)
        self._foe_stunned = weights.feature("foe_stunned", 1.1)
        self._stun_roll = weights.feature("stun_roll", 1.1)
        self._attacking = weights.feature("attacking", 1.33)
        self._doubled = weights.feature("doubled", 1.3)
        self._stun_chance = weights.search("stun_chance", 0.7)

    def appraise(self, fight: Fight, seat: i64, sheet: Sheet) -> None:
        side, foe, temper = fight.side(seat), fight.side(1 - seat), self._temper
        attacking = fight.attacker == seat and fight.step <= ACTING
        punch = temper.punch(side.figurine)
        pace = (punch + temper.punch(foe.figurine)) / 2.0
        scale = 1.0 / math.sqrt(pace * (float(side.total_health() + foe.total_health()) + pace))
        self._appraise_team(side, pace, scale, sheet)
        self._appraise_effects(side, scale, sheet)
        if side.point > (0 if attacking else 1):
            sheet.add(self._point, scale * punch)
        if side.figurine.rarity > foe.figurine.rarity:
            sheet.add(self._rarer, scale * float(side.health() + foe.health()))
        if side.winding != NONE:
            damage = side.figurine.moves[side.winding].damage
            sheet.add(self._wound_up, scale * (float(min(damage, foe.health())) - punch))
        if foe.stunned > 1:
            sheet.add(self._foe_stunned, scale * pace * float(foe.stunned - 1))
        if fight.attacker == seat and fight.stun_rounds > 0:
            sheet.add(self._stun_roll, scale * temper.stun_worth(side, foe, fight.stun_rounds))
        if attacking:
            sheet.add(self._attacking, scale * (punch + float(side.bonus(MIGHT))))
            if fight.doubled:
                sheet.add(self._doubled, scale * punch)

    def _appraise_team(self, side: Side, pace: float, scale: float, sheet: Sheet) -> None:
        potion = float(side.team.rules.potion_heals)
        sheet.add(self._potions, scale * potion * float(side.spares))
        for index in range(side.size()):
            health, figurine = float(side.health_of(index)), side.team.figurines[index]
            if health == 0.0:
                continue
            # About how many attacks it will live to make.
            attacks, punch = health / pace, self._temper.punch(figurine)
            sheet.add(self._health, scale * health)
            sheet.add(self._standing, scale * pace)
            sheet.add(self._firepower, scale * attacks * (punch - pace))
            if side.has_own_potion(index):
                sheet.add(self._potions, scale * potion)
            for move in figurine.moves:
                damage = float(move.damage)
                if move.kind == SPECIAL and side.is_ready(move) and damage > punch:
                    sheet.add(self._specials, scale * (damage - punch))
                elif move.kind == STUN:
                    gain = damage + self._stun_chance * pace * float(move.rounds) - punch
                    sheet.add(self._stuns, scale * attacks * max(gain, 0.0))
                elif move.kind == HEAVY and damage > 2.0 * punch:
                    sheet.add(self._heavy_attacks, scale * attacks * (damage / 2.0 - punch))

    def _appraise_effects(self, side: Side, scale: float, sheet: Sheet) -> None:
        temper = self._temper
        for slot in range(i64(len(side.team.cards))):
            card = side.team.cards[slot]
            if side.holds(slot):
                worth = temper.effect_worth(side, card.effect, card.amount, card.rounds)
                worth = float(card.amount) if card.effect == HEAL else worth
                sheet.add(self._cards, scale * worth)
            elif slot == side.card:
                worth = temper.effect_worth(side, card.effect, card.amount, side.card_left)
                sheet.add(self._effects, scale * worth)
        if side.power != NONE:
            power = side.figurine.moves[side.power]
            worth = temper.effect_worth(side, power.effect, power.amount, side.power_left)
            sheet.add(self._effects, scale * worth)
