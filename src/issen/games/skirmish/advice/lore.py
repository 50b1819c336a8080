# mypyc: compiled
"""What a bot can tell about a game before it has played it. `study` fills it in."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.cells import CellSet
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.scenario import Holding

FAR: Final[i64] = 60


@final
class Stake:
    """A place that pays one side, or wins it the game."""

    def __init__(self, name: str, side: i64, holding: Holding, cells: CellSet) -> None:
        self.name = name
        self.side = side
        self.holding = holding
        self.cells = cells
        # The kinds that can hold it, whether each unit in it counts, and whether they head for it.
        self.kinds: i64 = 0
        self.each_unit = False
        self.draws = False
        # In average units.
        self.worth = 0.0


@final
class Talent:
    """What a kind of unit is good for."""

    def __init__(self) -> None:
        # In average units, and what more it is worth because the game is lost without it.
        self.worth = 1.0
        self.vital = vec[float]([0.0, 0.0])
        # By the other kind: the damage that its best attack deals, and what that costs it.
        self.harm = vec[float]()
        self.cost = vec[float]()
        # By the other kind: what it gains by meeting one.
        self.edge = vec[float]()
        # Its attacks and harmful abilities, and how far the longest reaches.
        self.weapons = vec[Power]()
        self.reach: i64 = 0
        # `harm` and `cost` again, for each weapon in turn.
        self.harms = vec[float]()
        self.costs = vec[float]()
        # Whether its threat is simply all that is within its steps and its reach.
        self.shoots_far = False
        # Abilities that go off when it moves.
        self.traps = vec[Power]()
        # Kinds with one role go the same way: over the same ground, to the same ends.
        self.role: i64 = 0
        self.hunts = False
        # How far from its cell it can strike in one turn.
        self.threat: i64 = 0
        # The farthest that one move can take it.
        self.stride: i64 = 0


@final
class Lore:
    def __init__(self) -> None:
        self.talents = vec[Talent]()
        self.roles: i64 = 0
        self.stakes = vec[Stake]()
        # The set of stakes on each cell.
        self.stakes_at = vec[i64]()
        # For each goal: every cell's steps to its places, if it has any; more steps than any cell
        # is from them; and the kinds that can hold them.
        self.steps_to_goal = vec[vec[u8]]()
        self.longest_ways = vec[i64]()
        self.goal_kinds = vec[i64]()
        # The set of goals that one step into a place wins.
        self.races: i64 = 0
        # For each side, the steps to the places that pay, if there are any.
        self.steps_to_prizes = vec[vec[u8]]()
        # How far each cell is from the nearer flank.
        self.centrality = vec[float]()
        # In average units: a point, one of score, and each status on an average unit.
        self.point_worth = 0.0
        self.score_worth = 0.0
        self.status_worth = vec[float]()
        self.army_size = 1.0
        self.longest_reach: i64 = 0
        self.acts_after_moving = False
