# mypyc: compiled
"""What a hero could hope to win around the map, and what a city has to fear."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.weights import Weights
from issen.core.fast.sets import first, only, rest
from issen.games.sword_battle.rules.army import EMPTY, headcount
from issen.games.sword_planet.analysis.forecast import goal_gain, opening_chance
from issen.games.sword_planet.rules.combat import draw_up
from issen.games.sword_planet.rules.realm import Realm, empty_battle
from issen.games.sword_planet.rules.scenario import NOBODY


@final
class Survey:
    """It looks for one hero at a time, in whichever state `realm` has been set to."""

    def __init__(self, realm: Realm, weights: Weights) -> None:
        self.realm = realm
        self.sandbox = empty_battle(realm.scenario)
        self._prizes = vec[float]([0.0] * realm.scenario.point_count)
        self._wanted: i64 = 0
        # A prize is worth this much less for each road on the way to it.
        self._fading = weights.search("fading", 0.62)
        self._spite = weights.prior("spite", 0.6)

    def chance(self, assailant: i64, field: i64) -> float:
        if not draw_up(self.realm, self.sandbox, assailant, field):
            return 1.0
        return opening_chance(self.sandbox)

    def harm(self, field: i64) -> float:
        """What it is worth to one of the other seats that a point's holder is beaten there."""
        realm = self.realm
        if realm.holder(field) == NOBODY:
            return 0.0
        routed = 1.0 if realm.champion(field) != NOBODY else 0.0
        return (float(realm.scenario.points[field].value) + routed) / float(
            realm.scenario.seats - 1
        )

    def spoils(self, seat: i64, field: i64) -> float:
        value = float(self.realm.scenario.points[field].value)
        return value + self._spite * self.harm(field) + goal_gain(self.realm, seat, field)

    def look_from(self, hero: i64, roads: i64) -> None:
        """Prices every target within so many roads of a hero."""
        realm = self.realm
        self._wanted = 0
        if realm.armies[hero] == EMPTY:
            return
        distances = realm.scenario.points[realm.at[hero]].distances
        targets = realm.hostile_points(hero >> 1) & ~realm.sanctuaries()
        while targets != 0:
            field = first(targets)
            targets = rest(targets)
            spoils = self.spoils(hero >> 1, field) if distances[field] <= roads else 0.0
            if spoils > 0.0:
                chance = self.chance(hero, field)
                self.want(field, spoils * chance * chance)

    def want(self, point: i64, prize: float) -> None:
        self._prizes[point] = prize
        self._wanted |= only(point)

    def lure(self, point: i64) -> float:
        """The best prize from a point, less for being far away."""
        distances = self.realm.scenario.points[point].distances
        best, wanted = 0.0, self._wanted
        while wanted != 0:
            prize = self._prizes[first(wanted)]
            for _ in range(distances[first(wanted)]):
                prize *= self._fading
            if prize > best:
                best = prize
            wanted = rest(wanted)
        return best

    def nearest_prize(self, point: i64) -> float:
        """The best prize that is one road from a point."""
        best, wanted = 0.0, self._wanted & self.realm.scenario.points[point].neighbours
        while wanted != 0:
            if self._prizes[first(wanted)] > best:
                best = self._prizes[first(wanted)]
            wanted = rest(wanted)
        return best

    def danger(self, city: i64) -> float:
        """The best chance that an enemy within a turn's reach has against a seat's city."""
        realm, worst = self.realm, 0.0
        scenario = realm.scenario
        distances, owner = scenario.points[city].distances, realm.owner(city)
        for leader in range(scenario.leader_count):
            seat = scenario.seat_of(leader)
            if seat == owner or headcount(realm.armies[leader]) == 0:
                continue
            reach: i64 = 1 if seat == NOBODY or scenario.sieges else scenario.actions
            if distances[realm.at[leader]] <= reach:
                chance = self.chance(leader, city)
                if chance > worst:
                    worst = chance
        return worst
