# mypyc: compiled
"""A scenario as plain numbers, with every move numbered. Nothing here changes during a game."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from issen.games.kouetsu.sets import earliest, has, only, rest

TAKEDA: Final[i64] = 0
UESUGI: Final[i64] = 1
NONE: Final[i64] = -1
SIDES: Final = ("takeda", "uesugi")
FAR: Final[i64] = 99
"""The distance between areas that no road joins."""

# A move's verb. The codes 0 to 5 are the faces of a die, and `PASS` to `FIGHT` are codes too.
ROLL: Final[i64] = 0
PASS: Final[i64] = 6
STAY: Final[i64] = 7
FLEE: Final[i64] = 8
GO: Final[i64] = 9
HALT: Final[i64] = 10
FIGHT: Final[i64] = 11
APPROACH: Final[i64] = 12
TAKE: Final[i64] = 13
MARCH: Final[i64] = 14
RAZE: Final[i64] = 15
ONWARD: Final[i64] = 16
RETREAT: Final[i64] = 17
RETURN: Final[i64] = 18


@final
class Order:
    """What a move's code means."""

    def __init__(self, text: str, verb: i64, subject: i64, target: i64) -> None:
        self.text = text
        self.verb = verb
        # A general, the area that a march leaves, or the face of a die.
        self.subject = subject
        self.target = target


@final
class Road:
    """One direction of a border that can be crossed."""

    def __init__(self, target: i64, width: i64, march: i64) -> None:
        self.target = target
        self.width = width
        self.march = march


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
        # The codes of the moves that name it.
        self.raze: i64 = 0
        self.onward: i64 = 0
        self.retreat: i64 = 0


@final
class General:
    def __init__(self, key: str, data: dict[str, Any], home: i64, troops_per_mibun: i64) -> None:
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
        self.most_troops: i64 = troops_per_mibun * self.mibun
        # Higher for the one who would command, and different for every general.
        self.seniority: i64 = 0
        # The codes of the moves that name it. Add an area to `return_to`.
        self.approach: i64 = 0
        self.take: i64 = 0
        self.return_to: i64 = 0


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
        self.bounties = vec[i64](options["bounties"])
        self.most_troops: i64 = 3 * options["troops_per_mibun"]
        betrayal = options["betrayal"]
        # By side, then by the lower initiative roll.
        self.purses = vec[i64](betrayal["takeda_points"] + betrayal["uesugi_points"])
        self.warlord_in_box = Bribe(betrayal["warlord_in_box"])
        self.warlord_on_map = Bribe(betrayal["warlord_on_map"])
        self.wavering_vassal = Bribe(betrayal["wavering_vassal"])
        self.areas = vec[Area]()
        self.generals = vec[General]()
        self.orders = vec[Order]()
        # By side: its home area, and its overall general.
        self.homes = vec[i64]([0, 0])
        self.overall = vec[i64]([0, 0])
        self.warlords: i64 = 0
        self.waverers: i64 = 0
        self.area_numbers: dict[str, int] = {}
        self.general_numbers: dict[str, int] = {}
        self.terrains: dict[tuple[str, str], str] = {}
        _add_plain_orders(self)
        _add_areas(self, options["areas"])
        _add_roads(self, options["borders"], options["crossing"])
        _add_generals(self, options["generals"], options["troops_per_mibun"])

    def add_order(self, text: str, verb: i64, subject: i64, target: i64) -> i64:
        self.orders = append(self.orders, Order(text, verb, subject, target))
        return len(self.orders) - 1

    def width(self, origin: i64, target: i64) -> i64:
        """How many generals may cross between two areas."""
        for road in self.areas[origin].roads:
            if road.target == target:
                return road.width
        return 0

    def commander(self, group: i64) -> i64:
        """The most senior of a group that is not empty."""
        best = earliest(group)
        group = rest(group)
        while group != 0:
            general = earliest(group)
            if self.generals[general].seniority > self.generals[best].seniority:
                best = general
            group = rest(group)
        return best

    def seniors(self, group: i64, most: i64) -> i64:
        """The most senior few of a group."""
        chosen: i64 = 0
        while most > 0 and chosen != group:
            chosen |= only(self.commander(group ^ chosen))
            most -= 1
        return chosen

    def junior(self, group: i64) -> i64:
        """The least senior of a group that is not empty."""
        while rest(group) != 0:
            group ^= only(self.commander(group))
        return earliest(group)

    def mibun(self, group: i64) -> i64:
        total: i64 = 0
        while group != 0:
            total += self.generals[earliest(group)].mibun
            group = rest(group)
        return total


def _add_plain_orders(setup: Setup) -> None:
    for face in range(1, 7):
        setup.add_order(f"d6 {face}", ROLL, face, NONE)
    for word in ["pass", "stay", "flee", "go", "halt", "fight"]:
        setup.add_order(word, len(setup.orders), NONE, NONE)


def _add_areas(setup: Setup, areas: dict[str, Any]) -> None:
    for number, (key, data) in enumerate(areas.items()):
        area = Area(key, data)
        area.raze = setup.add_order(f"raze {key}", RAZE, NONE, number)
        area.onward = setup.add_order(f"onward {key}", ONWARD, NONE, number)
        area.retreat = setup.add_order(f"retreat {key}", RETREAT, NONE, number)
        setup.areas = append(setup.areas, area)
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
    origin, target = setup.area_numbers[origin_key], setup.area_numbers[target_key]
    march = setup.add_order(f"march {origin_key} {target_key}", MARCH, origin, target)
    area = setup.areas[origin]
    area.roads = append(area.roads, Road(target, width, march))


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


def _add_generals(setup: Setup, generals: dict[str, Any], troops_per_mibun: i64) -> None:
    for number, (key, data) in enumerate(generals.items()):
        general = General(key, data, setup.area_numbers[data["home"]], troops_per_mibun)
        standing = (general.mibun * 100 + general.buyuu) * 100 + general.saihai
        general.seniority = standing * 100 - number
        general.approach = setup.add_order(f"approach {key}", APPROACH, number, NONE)
        general.take = setup.add_order(f"take {key}", TAKE, number, NONE)
        general.return_to = len(setup.orders)
        for area_key, area in setup.area_numbers.items():
            setup.add_order(f"return {key} {area_key}", RETURN, number, area)
        setup.generals = append(setup.generals, general)
        setup.general_numbers[key] = number
        setup.areas[general.home].natives |= only(number)
        if general.kind == "overall":
            setup.overall[general.side] = number
        elif general.kind == "warlord":
            setup.warlords |= only(number)
        elif general.kind == "wavering":
            setup.waverers |= only(number)
