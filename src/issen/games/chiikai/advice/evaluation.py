# mypyc: compiled
"""How well a side stands.

A fight is a race, so every feature is counted in points of damage. A lead matters less the longer
the race has to run: like any sum of dice, its spread grows with the root of its length.
"""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.codes import first_of
from issen.games.chiikai.advice.temper import Temper
from issen.games.chiikai.rules.moves import Vocabulary
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.steps import ACTING
from issen.games.chiikai.rules.teams import HEAL, HEAVY, MIGHT, NONE, PLAIN, SPECIAL, STUN


@final
class Evaluation:
    def __init__(self, weights: Weights, temper: Temper, words: Vocabulary) -> None:
        self._temper = temper
        self._health = weights.feature("health", 0.78)
        self._standing = weights.feature("standing", 0.45)
        self._firepower = weights.feature("firepower", 1.34)
        self._specials = weights.feature("specials", 1.29)
        self._stuns = weights.feature("stuns", 0.58)
        self._heavy_attacks = weights.feature("heavy_attacks", 0.15)
        self._potions = weights.feature("potions", 0.05)
        self._cards = weights.feature("cards", 0.7)
        self._point = weights.feature("point", 0.99)
        self._effects = weights.feature("effects", 1.06)
        self._rarer = weights.feature("rarer", 0.02)
        self._wound_up = weights.feature("wound_up", 0.62)
        self._foe_stunned = weights.feature("foe_stunned", 1.71)
        self._stun_roll = weights.feature("stun_roll", 1.1)
        self._attacking = weights.feature("attacking", 1.79)
        self._doubled = weights.feature("doubled", 1.74)
        self._point_fading = weights.feature("point_fading", -1.85)
        self._heavy_at_hand = weights.feature("heavy_at_hand", 0.37)
        self._special_at_hand = weights.feature("special_at_hand", 0.71)
        self._ready_blow = weights.feature("ready_blow", 0.23)
        self._ready_stun = weights.feature("ready_stun", 0.53)
        self._one_blow = weights.feature("one_blow_left", 0.6)
        self._one_doubled_blow = weights.feature("one_doubled_blow_left", 1.31)
        self._two_blows = weights.feature("two_blows_left", 0.24)
        self._double_landing = weights.feature("double_landing", 0.46)
        self._finishing = weights.feature("finishing", 6.68)
        self._healths = vec[i64](
            [weights.feature(f"{id}_health", 0.0) for id in words.figurines.words]
        )
        self._held = vec[i64]([weights.feature(f"{id}_held", 0.0) for id in words.cards.words])
        self._stun_chance = weights.search("stun_chance", 0.7)

    def appraise(self, fight: Fight, seat: i64, sheet: Sheet) -> None:
        side, foe, temper = fight.side(seat), fight.side(1 - seat), self._temper
        attacking = fight.attacker == seat and fight.step <= ACTING
        punch = temper.punch(side.figurine)
        pace = (punch + temper.punch(foe.figurine)) / 2.0
        scale = 1.0 / math.sqrt(pace * (float(side.total_health() + foe.total_health()) + pace))
        self._appraise_team(side, pace, scale, sheet)
        self._appraise_effects(side, scale, sheet)
        self._appraise_threats(side, foe, attacking, fight.doubled, scale, sheet)
        if side.point > (0 if attacking else 1):
            sheet.add(self._point, scale * punch)
            sheet.add(self._point_fading, scale * punch / float(side.point))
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

    def _appraise_threats(
        self, side: Side, foe: Side, attacking: bool, doubled: bool, scale: float, sheet: Sheet
    ) -> None:
        """Health falls in whole blows, so what counts near the end is how many it takes."""
        punch, health = self._temper.punch(side.figurine), foe.health()
        last = attacking and foe.is_alone()
        ready, plain, special, heavy = i64(0), i64(0), i64(0), i64(0)
        for move in side.figurine.moves:
            if move.kind == PLAIN:
                plain = max(plain, move.damage)
                ready = max(ready, move.damage) if side.is_ready(move) else ready
            elif move.kind == SPECIAL and side.is_ready(move):
                special = max(special, move.damage)
            elif move.kind == HEAVY:
                heavy = max(heavy, move.damage)
            elif move.kind == STUN and side.is_ready(move):
                sheet.add(self._ready_stun, scale * punch)
        sheet.add(self._ready_blow, scale * float(ready - plain))
        if side.point > (0 if attacking else 1) and side.winding == NONE:
            sheet.add(self._special_at_hand, scale * float(max(special - plain, 0)))
            sheet.add(self._heavy_at_hand, scale * float(max(min(heavy, health) - plain, 0)))
        first = max(plain, special)
        if side.winding != NONE:
            first = side.figurine.moves[side.winding].damage
        first += side.bonus(MIGHT)
        second = max(plain, special) if side.winding != NONE else plain
        twice = first * side.team.rules.double_factor
        if side.winding != NONE and (side.point > 0 or (attacking and doubled)):
            sheet.add(self._double_landing, scale * float(min(twice, health) - min(first, health)))
        if health <= (twice if attacking and doubled else first):
            sheet.add(self._finishing if last else self._one_blow, scale * punch)
        elif health <= twice and side.point > 0:
            sheet.add(self._finishing if last else self._one_doubled_blow, scale * punch)
        elif health <= first + second:
            sheet.add(self._two_blows, scale * punch)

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
            sheet.add(self._healths[figurine.number], scale * health)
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
                sheet.add(self._held[first_of(card.code)], scale * temper.punch(side.figurine))
            elif slot == side.card:
                worth = temper.effect_worth(side, card.effect, card.amount, side.card_left)
                sheet.add(self._effects, scale * worth)
        if side.power != NONE:
            power = side.figurine.moves[side.power]
            worth = temper.effect_worth(side, power.effect, power.amount, side.power_left)
            sheet.add(self._effects, scale * worth)
