# mypyc: compiled
"""What one hero could hope for around the map, and so where it would best end its turn."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.sets import first, has, only, rest
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.rules.scenario import TECHNOLOGIES


@final
class Outlook:
    def __init__(self, survey: Survey) -> None:
        scenario, temper = survey.scenario, survey.temper
        self._survey = survey
        self._hero: i64 = 0
        self._targets: i64 = 0
        self._prizes = vec[float]([0.0] * scenario.point_count)
        self._rated: i64 = 0
        self._worths = vec[float]([0.0] * scenario.point_count)
        # By the number of roads: what is left of a prize, and of the pull of a city of one's own.
        self._pulls = vec[float]([temper.fading ** float(n) for n in range(scenario.point_count)])
        self._fades = vec[float]([1.0, 1.0] + [temper.two_roads * pull for pull in self._pulls])
        self.unit_price = float(sum(list(scenario.costs))) / float(scenario.combat.kinds)
        # The gold that the hero could put to use in a city.
        self.errands = 0.0

    def look_for(self, hero: i64) -> None:
        survey, seat = self._survey, hero >> 1
        realm, scenario, temper = survey.realm, survey.scenario, survey.temper
        host, comrade = survey.hosts[hero], survey.hosts[hero ^ 1]
        self._hero, self._targets, self._rated = hero, 0, 0
        room = scenario.army_limit - host.size
        if scenario.factions[seat].goal == TECHNOLOGIES:
            room += survey.goal_room[seat]
        self.errands = min(self.unit_price * float(room), float(realm.gold[seat]))
        targets = survey.settled & ~survey.own_points[seat] & ~survey.sanctuaries
        claimed: i64 = realm.neighbours(hero ^ 1) if comrade.size > host.size else i64(0)
        while targets != 0 and host.size > 0:
            point, targets = first(targets), rest(targets)
            spoils = survey.spoils(seat, point)
            if spoils > 0.0:
                chance = survey.chance(host, survey.defender(point), point)
                prize = spoils * chance * (chance + temper.hope) / (1.0 + temper.hope)
                self._prizes[point] = prize * temper.rivalry if has(claimed, point) else prize
                self._targets |= only(point)

    def lure(self, point: i64) -> float:
        """The best prize from a point, less for being far away."""
        distances, best = self._survey.scenario.points[point].distances, 0.0
        targets = self._targets
        while targets != 0:
            target, targets = first(targets), rest(targets)
            best = max(best, self._prizes[target] * self._fades[distances[target]])
        return best

    def best_prize(self, among: i64) -> float:
        best, targets = 0.0, self._targets & among
        while targets != 0:
            best, targets = max(best, self._prizes[first(targets)]), rest(targets)
        return best

    def safety(self, point: i64) -> float:
        """What the hero would save by guarding a point, less what it would risk there."""
        survey, hero = self._survey, self._hero
        realm, temper, host = survey.realm, survey.temper, survey.hosts[hero]
        comrade, joined = survey.hosts[hero ^ 1], realm.at[hero ^ 1] == point
        if host.size == 0 or has(survey.sanctuaries, point):
            return 0.0
        if joined and comrade.size > host.size:
            return 0.0
        threat = survey.threat(host, point)
        safety = -threat * temper.fear * survey.future * float(host.size)
        if has(realm.held[host.seat], point):
            other = comrade if joined and comrade.size > 0 else survey.watches[host.seat]
            saved = survey.threat(other, point) - threat
            safety += temper.guarding * survey.city_worth(point) * saved
        return safety

    def worth(self, point: i64) -> float:
        """Of ending the turn there."""
        if not has(self._rated, point):
            self._rated |= only(point)
            self._worths[point] = self.safety(point) + self._next_turn(point)
        return self._worths[point]

    def _next_turn(self, point: i64) -> float:
        survey, temper = self._survey, self._survey.temper
        realm, ground = survey.realm, survey.scenario.points[point]
        turns = survey.scenario.rounds - realm.round
        if turns == 0:
            return 0.0
        prize = self.lure(point) if turns > 1 else self.best_prize(ground.neighbours)
        cities, pull = realm.held[self._hero >> 1], 0.0
        while cities != 0:
            pull, cities = max(pull, self._pulls[ground.distances[first(cities)]]), rest(cities)
        room = survey.scenario.army_limit - survey.hosts[self._hero].size
        needs = self.errands + self.unit_price * float(room)
        return temper.next_turn * prize + temper.shopping * survey.future * needs * pull

    def worth_with_an_action(self, point: i64) -> float:
        """Of reaching a point in time to buy, to strike or to march again."""
        survey, temper, hero = self._survey, self._survey.temper, self._hero
        realm, scenario = survey.realm, survey.scenario
        neighbours = scenario.points[point].neighbours
        prey = neighbours & ~scenario.cities if scenario.sieges else neighbours
        use = temper.pounce * self.best_prize(prey)
        if has(realm.held[hero >> 1], point):
            use = max(use, temper.errand * self.errands)
        best = self.worth(point) + use
        onward = neighbours & (survey.own_points[hero >> 1] | ~survey.settled)
        onward &= ~only(realm.at[hero])
        while onward != 0:
            best, onward = max(best, self.worth(first(onward)) - temper.second_step), rest(onward)
        return best
