# mypyc: compiled
"""One look at the map: who defends each point, what it is worth, and what it has to fear."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.sets import has
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.analysis.forecast import Forecast, Host
from issen.games.sword_planet.rules.orders import march_length
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE, REGIONS, VICTORIES, VILLAINS


@final
class Survey:
    def __init__(self, realm: Realm, temper: Temper) -> None:
        scenario, combat = realm.scenario, realm.scenario.combat
        self.realm = realm
        self.scenario = scenario
        self.temper = temper
        self.forecast = Forecast(combat)
        self.hosts = [
            Host(combat, scenario.seat_of(leader), card.leadership, card.cunning)
            for leader, card in enumerate(scenario.leaders)
        ]
        leadership, cunning = scenario.garrison_leadership, scenario.garrison_cunning
        self.watches = [Host(combat, seat, leadership, cunning) for seat in range(scenario.seats)]
        self.garrisons = [Host(combat, NOBODY, leadership, cunning) for _ in scenario.points]
        for garrison, point in zip(self.garrisons, scenario.points, strict=True):
            garrison.update(realm, point.garrison)
        self.champions = vec[i64]([NOBODY] * scenario.point_count)
        # By seat. One that will not move again has no funds and no reach.
        self.own_points = vec[i64]([0] * scenario.seats)
        self.scores = vec[i64]([0] * scenario.seats)
        self.goal_room = vec[i64]([0] * scenario.seats)
        self._funds = vec[i64]([0] * scenario.seats)
        self._reach = vec[i64]([0] * scenario.seats)
        self.settled: i64 = 0
        self.sanctuaries: i64 = 0
        # A guess at the rounds to come after this one, and the share of its worth that wealth has.
        self.rounds_left = 0.0
        self.future = 0.0

    def look_at(self, realm: Realm) -> None:
        scenario, champions = self.scenario, self.champions
        self.realm, self.settled = realm, realm.settled_points()
        self.sanctuaries = realm.sanctuaries()
        for point in range(scenario.point_count):
            champions[point] = NOBODY
        for leader in range(scenario.leader_count):
            host, point = self.hosts[leader], realm.at[leader]
            host.update(realm, realm.armies[leader])
            if host.size == 0:
                continue
            if champions[point] == NOBODY or host.size > self.hosts[champions[point]].size:
                champions[point] = leader
        best: i64 = 0
        for seat in range(scenario.seats):
            best = max(best, self._look_at_seat(seat))
        to_target = float(max(scenario.target - best, 0)) / self.temper.pace
        self.rounds_left = min(float(scenario.rounds - realm.round), to_target)
        self.future = self.rounds_left / (self.rounds_left + self.temper.payback)

    def _look_at_seat(self, seat: i64) -> i64:
        """Returns its score."""
        realm, scenario, faction = self.realm, self.scenario, self.scenario.factions[seat]
        value, deeds = realm.city_value(seat), realm.deeds(seat)
        self.watches[seat].update(realm, scenario.watch)
        self.own_points[seat] = realm.own_points(seat)
        self.goal_room[seat] = faction.most - deeds
        self._funds[seat] = realm.gold[seat]
        self._reach[seat] = 1 + (scenario.actions - 1) * march_length(realm, seat)
        if seat < realm.active and realm.round == scenario.rounds:
            self._funds[seat] = self._reach[seat] = 0
        elif seat < realm.active:
            self._funds[seat] += scenario.stipend + value
        self.scores[seat] = value + deeds * faction.points
        return self.scores[seat]

    def holder(self, point: i64) -> i64:
        for seat in range(self.scenario.seats):
            if has(self.own_points[seat], point):
                return seat
        return NOBODY

    def defender(self, point: i64) -> Host:
        """It has no units if nothing would defend the point."""
        if self.champions[point] != NOBODY:
            return self.hosts[self.champions[point]]
        holder = self.holder(point) if has(self.scenario.cities, point) else NOBODY
        return self.garrisons[point] if holder == NOBODY else self.watches[holder]

    def chance(self, attacker: Host, defender: Host, point: i64) -> float:
        if defender.size == 0:
            return 1.0
        ground = self.scenario.points[point]
        return self.forecast.attack(attacker, defender, ground.terrain, ground.strength)

    def threat(self, defender: Host, point: i64) -> float:
        """The best chance that a rival has in its next turn against a seat's host there."""
        scenario, at, worst = self.scenario, self.realm.at, 0.0
        distances = scenario.points[point].distances
        besieged = scenario.sieges and has(scenario.cities, point)
        for leader in range(scenario.leader_count):
            if leader >> 1 == defender.seat or at[leader] == NOWHERE or at[leader] == point:
                continue
            roads = distances[at[leader]]
            if leader < scenario.heroes:
                near = roads <= self._reach[leader >> 1] and (roads == 1 or not besieged)
            else:
                near = roads == 1 and self._for_hire(leader, defender.seat)
            if near and self.hosts[leader].size > 0:
                worst = max(worst, self.chance(self.hosts[leader], defender, point))
        return worst

    def _for_hire(self, villain: i64, against: i64) -> bool:
        price = self.scenario.leaders[villain].price + self.hosts[villain].size
        for seat in range(self.scenario.seats):
            if seat != against and self._funds[seat] >= price:
                return True
        return False

    def city_worth(self, point: i64) -> float:
        return float(self.scenario.points[point].value) * (1.0 + self.temper.income * self.future)

    def harm(self, point: i64) -> float:
        """What it is worth to one of the other seats that a point's holder is beaten there."""
        if self.holder(point) == NOBODY:
            return 0.0
        harm = self.temper.spite * self.city_worth(point)
        if self.champions[point] != NOBODY:
            harm += self.temper.rout * self.future * float(self.hosts[self.champions[point]].size)
        return harm / float(self.scenario.seats - 1)

    def spoils(self, seat: i64, point: i64) -> float:
        goal = self.temper.goal * self.goal_gain(seat, point)
        return self.city_worth(point) + self.harm(point) + goal

    def goal_gain(self, seat: i64, point: i64) -> float:
        """What winning an attack there would add to a seat's score for its goal."""
        realm, scenario, faction = self.realm, self.scenario, self.scenario.factions[seat]
        counts = False
        if faction.goal == VILLAINS:
            champion = self.champions[point]
            counts = champion >= scenario.heroes and not has(realm.beaten[seat], champion)
        elif faction.goal == REGIONS and has(scenario.cities, point):
            counts = not has(realm.regions_of(seat), scenario.points[point].region)
        elif faction.goal == VICTORIES:
            counts = self.holder(point) != NOBODY and self.defender(point).size > 0
        return float(faction.points) if counts and self.goal_room[seat] > 0 else 0.0
