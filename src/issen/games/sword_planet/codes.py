# mypyc: compiled
"""Moves as numbers: the battle's own, then those that name no hero, then a block for each hero."""

from typing import final

from mypy_extensions import i64

from issen.games.sword_battle.battle import LOSE, move_text
from issen.games.sword_planet.scenario import Scenario


@final
class Codes:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        points = scenario.point_count
        self.end: i64 = LOSE + scenario.combat.kinds
        self.card: i64 = self.end + 1
        self.withdraw: i64 = self.card + len(scenario.cards)
        self.orders: i64 = self.withdraw + points
        # Within a hero's block, which starts with the marches.
        self.attack: i64 = points
        self.recruit: i64 = self.attack + points
        self.build: i64 = self.recruit + scenario.combat.kinds
        self.activate: i64 = self.build + len(scenario.technologies)
        self._block: i64 = self.activate + (scenario.leader_count - scenario.heroes) * points
        self.count: i64 = self.orders + scenario.heroes * self._block

    def block_of(self, hero: i64) -> i64:
        return self.orders + hero * self._block

    def hero_of(self, code: i64) -> i64:
        return (code - self.orders) // self._block

    def activation(self, villain: i64, target: i64) -> i64:
        """Its place in a hero's block."""
        scenario = self._scenario
        return self.activate + (villain - scenario.heroes) * scenario.point_count + target

    def villain_of(self, order: i64) -> i64:
        return self._scenario.heroes + (order - self.activate) // self._scenario.point_count

    def target_of(self, order: i64) -> i64:
        return (order - self.activate) % self._scenario.point_count

    def text(self, code: i64) -> str:
        scenario = self._scenario
        if code <= self.end:
            return "end" if code == self.end else move_text(scenario.combat, code)
        if code < self.withdraw:
            return f"card {scenario.cards[code - self.card].id}"
        if code < self.orders:
            return f"withdraw {scenario.points[code - self.withdraw].id}"
        hero = scenario.leaders[self.hero_of(code)].id
        order = code - self.block_of(self.hero_of(code))
        if order < self.attack:
            return f"march {hero} {scenario.points[order].id}"
        if order < self.recruit:
            return f"attack {hero} {scenario.points[order - self.attack].id}"
        if order < self.build:
            return f"recruit {hero} {scenario.combat.unit_ids[order - self.recruit]}"
        if order < self.activate:
            return f"build {hero} {scenario.technologies[order - self.build].id}"
        villain = scenario.leaders[self.villain_of(order)].id
        return f"activate {hero} {villain} {scenario.points[self.target_of(order)].id}"
