# mypyc: compiled
"""The second form at work: what one unit's attack does to another. It changes nothing."""

from typing import final

from mypy_extensions import i64

from issen.core.fast.bounds import clamped, greater, lesser
from issen.core.fast.sets import has
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.forms import WHOLE, Power
from issen.games.skirmish.rules.numbers import Encounter, Figure, scaled
from issen.games.skirmish.rules.terms import (
    ARMOUR,
    ATTACK,
    BACKFIRE,
    DAMAGE,
    DEFENCE,
    DEFENCE_DICE,
    DICE,
    EACH_DIE,
    GRAZE,
    RECOIL,
    RESISTANCE,
    SAVE,
    SAVE_DICE,
    SAVE_NEEDS,
    TOTALS,
)
from issen.games.skirmish.rules.tray import Tray


@final
class Blow:
    """`settle` takes the steps in order. The exact odds take the same steps, by sums of dice."""

    def __init__(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> None:
        self.power = power
        self.encounter = Encounter(battle, power.number, cell, at, target)
        # What the two sides' rolls came to, where they were added up.
        self.attack: i64 = 0
        self.defence: i64 = 0
        self.wins: i64 = 0
        self.losses: i64 = 0
        self.hits: i64 = 0
        self.damage: i64 = 0
        self.own_damage: i64 = 0

    def figure(self, number: i64) -> Figure:
        if not has(self.power.numbers, number):
            return 0, 0, 0, WHOLE, 0
        return self.encounter.modified(number, self.encounter.roll(self.power.amounts[number]))

    def total(self, figure: Figure, pips: i64) -> i64:
        return scaled(figure, pips, 1, self.power.rounding)

    def number(self, number: i64) -> i64:
        return self.total(self.figure(number), 0)

    def times(self, number: i64, usual: i64) -> i64:
        """A count of dice or of saves, which is `usual` unless the attack gives it."""
        amount = self.power.amounts[number]
        roll = self.encounter.roll(amount) if amount.given else (i64(0), i64(0), usual)
        count = self.total(self.encounter.modified(number, roll), 0)
        return clamped(count, 0, self.encounter.battle.scenario.most_dice)

    def handful(self, figure: Figure, times: i64) -> i64:
        """How many dice a figure rolls when it is taken that many times, within the limits."""
        scenario = self.encounter.battle.scenario
        if figure[0] == 0:
            return 0
        return lesser(
            figure[0] * times, lesser(scenario.most_dice, scenario.most_pips // figure[1])
        )

    def is_contested(self) -> bool:
        return self.power.amounts[ATTACK].given or self.power.amounts[DEFENCE].given

    def compare(self, attack: i64, defence: i64) -> None:
        self.wins += i64(attack > defence or (attack == defence and self.power.tie_hits))
        self.losses += i64(attack < defence or (attack == defence and self.power.tie_loses))

    def settle(self, tray: Tray) -> bool:
        """Works out the whole blow. False if the tray must first be given more dice."""
        self.wins = self.losses = self.encounter.margin = 0
        if not self.is_contested():
            self.wins = 1
        elif not self._contest(tray):
            return False
        self.hits = self.wins
        if self.hits > 0 and self.power.amounts[SAVE].given and not self._save(tray):
            return False
        damage = self.figure(DAMAGE)
        pips = tray.total(self.handful(damage, self.hits), damage[1])
        self.damage, self.own_damage = self.harm(damage, pips), self.harm_to_attacker()
        return pips >= 0

    def _contest(self, tray: Tray) -> bool:
        attack, defence = self.figure(ATTACK), self.figure(DEFENCE)
        attack_dice = self.handful(attack, self.times(DICE, 1))
        defence_dice = self.handful(defence, self.times(DEFENCE_DICE, 1))
        if self.power.compare == TOTALS:
            pips = tray.total(attack_dice, attack[1])
            against = tray.total(defence_dice, defence[1]) if pips >= 0 else i64(-1)
            self.attack, self.defence = self.total(attack, pips), self.total(defence, against)
            self.compare(self.attack, self.defence)
            self.encounter.margin = self.attack - self.defence
            return against >= 0
        first = tray.take(attack_dice, attack[1])
        second = tray.take(defence_dice, defence[1]) if first >= 0 else i64(-1)
        if second < 0:
            return False
        if self.power.compare == EACH_DIE or defence[0] == 0:
            tray.read = second
            self.defence = self.total(defence, tray.total(defence_dice, defence[1]))
            for index in range(attack_dice):
                self.compare(self.total(attack, tray.face(first + index)), self.defence)
        else:
            for index in range(lesser(attack_dice, defence_dice)):
                mine, theirs = tray.face(first + index), tray.face(second + index)
                self.compare(self.total(attack, mine), self.total(defence, theirs))
        self.encounter.margin = self.wins - self.losses
        return True

    def _save(self, tray: Tray) -> bool:
        save, needs = self.figure(SAVE), self.number(SAVE_NEEDS)
        for _ in range(self.times(SAVE_DICE, self.wins)):
            pips = tray.total(self.handful(save, 1), save[1])
            if pips < 0:
                return False
            self.hits -= i64(self.total(save, pips) >= needs)
            if self.hits == 0:
                break
        return True

    def harm(self, damage: Figure, pips: i64) -> i64:
        """The damage to the target, once `hits` and the margin are known."""
        if self.hits == 0:
            return greater(0, self.number(GRAZE))
        rounding = self.power.rounding
        dealt = scaled(damage, pips, self.hits, rounding) - self.hits * self.number(ARMOUR)
        kept = greater(0, 100 - self.number(RESISTANCE)) * (WHOLE // 100)
        return scaled((0, 0, greater(0, dealt), kept, 0), 0, 1, rounding)

    def harm_to_attacker(self) -> i64:
        backfire = self.losses * self.number(BACKFIRE) if self.losses > 0 else i64(0)
        return greater(0, backfire + self.number(RECOIL))
