# mypyc: compiled
"""A scenario as plain numbers. Nothing here changes during a game."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from issen.core.fast.bounds import greater, lesser
from issen.core.fast.sets import first, has, only, rest, size

TAKEDA: Final[i64] = 0
UESUGI: Final[i64] = 1
NONE: Final[i64] = -1
SIDES: Final = ("takeda", "uesugi")
FAR: Final[i64] = 99
"""The distance between areas that no road joins."""
_LAST_NUMBER: Final[i64] = 63


@final
class Road:
    """One direction of a border that can be crossed."""

    def __init__(self, target: i64, width: i64) -> None:
        self.target = target
        self.width = width


@final
class Area:
    def __init__(self, key: str, data: dict[str, Any]) -> None:
        self.key = key
        self.name: str = data["name"]
        self.pool: i64 = data["pool"]
        self.levy: i64 = data["levy"]
        self.control: i64 = NONE if data["control"] is None else SIDES.index(data["control"])
        usual = 2 if data["seat_of"] else 1
        self.points: i64 = usual if data["points"] is None else data["points"]
        self.roads = vec[Road]()
        self.distances = vec[i64]()
        # The generals whose home area this is.
        self.natives: i64 = 0


@final
class General:
    def __init__(self, key: str, data: dict[str, Any], home: i64, options: dict[str, Any]) -> None:
        self.key = key
        self.name: str = data["name"]
        self.side: i64 = SIDES.index(data["side"])
        self.kind: str = data["kind"]
        self.home = home
        self.buyuu: i64 = data["buyuu"]
        self.saihai: i64 = data["saihai"]
        self.mibun: i64 = data["mibun"]
        self.enters: i64 = data["enters"]
        self.troops: i64 = data["troops"]
        self.most_troops: i64 = options["troops_per_mibun"] * data["mibun"]
        self.bounty: i64 = options["bounties"][data["mibun"] - 1]


@final
class Bribe:
    def __init__(self, data: dict[str, Any]) -> None:
        self.cost: i64 = data["cost"]
        self.turns_on: i64 = data["turns_on"]


@final
class Setup:
    """Built from the game's resolved options, which are known to be valid."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.turns: i64 = options["turns"]
        self.target: i64 = options["target"]
        self.by_lead: bool = options["scoring"] == "lead"
        self.initiative_bonus: i64 = options["initiative_bonus"]
        self.rounds: i64 = options["rounds"]
        self.hits_on: i64 = options["hits_on"]
        self.killed_on: i64 = options["killed_on"]
        self.widest_road: i64 = max(options["crossing"].values())
        self.most_troops: i64 = 3 * options["troops_per_mibun"]
        betrayal = options["betrayal"]
        # By side, then by the lower initiative roll.
        self.purses = vec[i64](betrayal["takeda_points"] + betrayal["uesugi_points"])
        self.warlord_in_box = Bribe(betrayal["warlord_in_box"])
        self.warlord_on_map = Bribe(betrayal["warlord_on_map"])
        self.wavering_vassal = Bribe(betrayal["wavering_vassal"])
        self.areas = vec[Area]()
        self.generals = vec[General]()
        # By general: higher for the one who would command. The lowest bits say whose it is.
        self.seniorities = vec[i64]()
        # By side: its home area, and its overall general.
        self.homes = vec[i64]([0, 0])
        self.overall = vec[i64]([0, 0])
        self.warlords: i64 = 0
        self.waverers: i64 = 0
        self.area_numbers: dict[str, int] = {}
        self.general_numbers: dict[str, int] = {}
        self.terrains: dict[tuple[str, str], str] = {}
        _add_areas(self, options["areas"])
        _add_roads(self, options["borders"], options["crossing"])
        _add_generals(self, options)
        bounties = len(self.generals) * max(options["bounties"])
        self.most_score: i64 = self.turns * (bounties + sum([area.points for area in self.areas]))

    def width(self, origin: i64, target: i64) -> i64:
        """How many generals may cross between two areas."""
        for road in self.areas[origin].roads:
            if road.target == target:
                return road.width
        return 0

    def commander(self, group: i64) -> i64:
        """The most senior of a group that is not empty."""
        best: i64 = 0
        while group != 0:
            best, group = greater(best, self.seniorities[first(group)]), rest(group)
        return _LAST_NUMBER - (best & _LAST_NUMBER)

    def seniors(self, group: i64, most: i64) -> i64:
        """The most senior few of a group."""
        if most >= size(group):
            return group
        chosen: i64 = 0
        while most > 0:
            chosen |= only(self.commander(group ^ chosen))
            most -= 1
        return chosen

    def junior(self, group: i64) -> i64:
        """The least senior of a group that is not empty."""
        least = self.seniorities[first(group)]
        while group != 0:
            least, group = lesser(least, self.seniorities[first(group)]), rest(group)
        return _LAST_NUMBER - (least & _LAST_NUMBER)

    def juniors_to(self, group: i64, general: i64) -> i64:
        juniors: i64 = 0
        while group != 0:
            if self.seniorities[first(group)] < self.seniorities[general]:
                juniors |= only(first(group))
            group = rest(group)
        return juniors

    def mibun(self, group: i64) -> i64:
        total: i64 = 0
        while group != 0:
            total += self.generals[first(group)].mibun
            group = rest(group)
        return total


def _add_areas(setup: Setup, areas: dict[str, Any]) -> None:
    for number, (key, data) in enumerate(areas.items()):
        setup.areas = append(setup.areas, Area(key, data))
        setup.area_numbers[key] = number
        if data["seat_of"]:
            setup.homes[SIDES.index(data["seat_of"])] = number


def _add_roads(setup: Setup, borders: list[Any], widths: dict[str, int]) -> None:
    for one, other, terrain in borders:
        setup.terrains[one, other] = setup.terrains[other, one] = terrain
        if widths[terrain] > 0:
            _add_road(setup, one, other, widths[terrain])
            _add_road(setup, other, one, widths[terrain])
    for number in range(len(setup.areas)):
        setup.areas[number].distances = _distances(setup, number)


def _add_road(setup: Setup, origin_key: str, target_key: str, width: i64) -> None:
    area = setup.areas[setup.area_numbers[origin_key]]
    area.roads = append(area.roads, Road(setup.area_numbers[target_key], width))


def _distances(setup: Setup, origin: i64) -> vec[i64]:
    distances = vec[i64]([FAR for _ in range(len(setup.areas))])
    distances[origin] = 0
    reached = only(origin)
    queue: list[int] = [origin]
    for area in queue:
        for road in setup.areas[area].roads:
            if not has(reached, road.target):
                reached |= only(road.target)
                distances[road.target] = distances[area] + 1
                queue.append(road.target)
    return distances


def _add_generals(setup: Setup, options: dict[str, Any]) -> None:
    for number, (key, data) in enumerate(options["generals"].items()):
        general = General(key, data, setup.area_numbers[data["home"]], options)
        standing = (general.mibun * 100 + general.buyuu) * 100 + general.saihai
        setup.seniorities = append(setup.seniorities, standing << 6 | (_LAST_NUMBER - number))
        setup.generals = append(setup.generals, general)
        setup.general_numbers[key] = number
        setup.areas[general.home].natives |= only(number)
        if general.kind == "overall":
            setup.overall[general.side] = number
        elif general.kind == "warlord":
            setup.warlords |= only(number)
        elif general.kind == "wavering":
            setup.waverers |= only(number)
