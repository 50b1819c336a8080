# mypyc: compiled
"""Everything that changes in a campaign, and what can be read off it."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.sets import first, has, only, rest, size
from issen.core.state import State
from issen.games.sword_battle.rules.army import headcount
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_planet.rules.scenario import (
    NOBODY,
    NOWHERE,
    REGIONS,
    TECHNOLOGIES,
    VILLAINS,
    Scenario,
)

DRAWING: Final[i64] = 0
ORDERING: Final[i64] = 1
FIGHTING: Final[i64] = 2
WITHDRAWING: Final[i64] = 3
ENDED: Final[i64] = 4
PHASE_NAMES: Final = ("refresh", "orders", "battle", "withdrawal", "ended")


def empty_battle(scenario: Scenario) -> Battle:
    return Battle(Force(scenario.combat), Force(scenario.combat))


class Realm(State):
    def __init__(self, game: Any, scenario: Scenario) -> None:
        super().__init__(game)
        self.scenario = scenario
        self.phase: i64 = DRAWING
        self.round: i64 = 1
        # Whose turn it is, and who was last asked anything: a defender decides out of turn.
        self.active: i64 = 0
        self.asked: i64 = 0
        # The cards not yet drawn, and the last that was.
        self.deck: i64 = 0
        self.last_card: i64 = -1
        # In this turn: each hero's actions left, the hero whose recruiting goes on, and the
        # leaders who have marched, attacked or been activated.
        self.first_actions: i64 = 0
        self.second_actions: i64 = 0
        self.mustering: i64 = NOBODY
        self.moved: i64 = 0
        # By leader. A villain in hiding is `NOWHERE`.
        self.at = vec[i64]()
        self.armies = vec[i64]()
        # By point.
        self.stock = vec[i64]()
        # By seat: sets of cities and technologies, gold, villains beaten, and battles won.
        self.held = vec[i64]()
        self.built = vec[i64]()
        self.gold = vec[i64]()
        self.beaten = vec[i64]()
        self.victories = vec[i64]()
        # Until a battle is settled, the map and `armies` stay as they were at its start.
        self.battle = empty_battle(scenario)
        self.assailant: i64 = NOBODY
        self.field: i64 = NOWHERE

    def ask(self, seat: i64) -> None:
        if seat != self.asked:
            self.asked = seat
            self.turn += 1
        self.mover = seat

    def actions_of(self, hero: i64) -> i64:
        if hero >> 1 != self.active:
            return 0
        return self.second_actions if hero & 1 else self.first_actions

    def set_actions(self, hero: i64, actions: i64) -> None:
        if hero & 1:
            self.second_actions = actions
        else:
            self.first_actions = actions

    def owner(self, point: i64) -> i64:
        for seat in range(self.scenario.seats):
            if has(self.held[seat], point):
                return seat
        return NOBODY

    def occupied(self, start: i64, stop: i64) -> i64:
        """Where the leaders from `start` up to `stop` stand."""
        points: i64 = 0
        for leader in range(start, stop):
            if self.at[leader] != NOWHERE:
                points |= only(self.at[leader])
        return points

    def villain_points(self) -> i64:
        return self.occupied(self.scenario.heroes, self.scenario.leader_count)

    def own_points(self, seat: i64) -> i64:
        return self.held[seat] | only(self.at[2 * seat]) | only(self.at[2 * seat + 1])

    def settled_points(self) -> i64:
        """Every point that has a city or a leader."""
        return self.scenario.cities | self.occupied(0, self.scenario.leader_count)

    def hostile_points(self, seat: i64) -> i64:
        return self.settled_points() & ~self.own_points(seat)

    def sanctuaries(self) -> i64:
        """The cities that cannot be attacked, each being a seat's last."""
        points: i64 = 0
        for seat in range(self.scenario.seats):
            if size(self.held[seat]) == 1:
                points |= self.held[seat]
        return points

    def neighbours(self, leader: i64) -> i64:
        return self.scenario.points[self.at[leader]].neighbours

    def champion(self, point: i64) -> i64:
        """The leader with the largest army at a point, or `NOBODY` if no army is there."""
        champion = NOBODY
        largest: i64 = 0
        for leader in range(self.scenario.leader_count):
            if self.at[leader] == point and headcount(self.armies[leader]) > largest:
                champion, largest = leader, headcount(self.armies[leader])
        return champion

    def holder(self, point: i64) -> i64:
        """The seat that has a hero or its city there, or `NOBODY`."""
        for seat in range(self.scenario.seats):
            if has(self.own_points(seat), point):
                return seat
        return NOBODY

    def city_value(self, seat: i64) -> i64:
        total: i64 = 0
        cities = self.held[seat]
        while cities != 0:
            total += self.scenario.points[first(cities)].value
            cities = rest(cities)
        return total

    def regions_of(self, seat: i64) -> i64:
        regions: i64 = 0
        cities = self.held[seat]
        while cities != 0:
            regions |= only(self.scenario.points[first(cities)].region)
            cities = rest(cities)
        return regions

    def deeds(self, seat: i64) -> i64:
        """How many of the things that its goal counts a seat scores for."""
        faction = self.scenario.factions[seat]
        count = self.victories[seat]
        if faction.goal == VILLAINS:
            count = size(self.beaten[seat])
        elif faction.goal == TECHNOLOGIES:
            count = size(self.built[seat])
        elif faction.goal == REGIONS:
            count = size(self.regions_of(seat))
        return count if count < faction.most else faction.most

    def score(self, seat: i64) -> i64:
        return self.city_value(seat) + self.deeds(seat) * self.scenario.factions[seat].points

    def price(self, villain: i64) -> i64:
        return self.scenario.leaders[villain].price + headcount(self.armies[villain])

    def income(self, seat: i64) -> i64:
        return self.scenario.stipend + self.city_value(seat)
