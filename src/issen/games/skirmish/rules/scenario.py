# mypyc: compiled
"""All that the options fix for a whole game, as tables. `building` fills them in."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from issen.core.fast.cells import CellSet, cell_set
from issen.core.fast.geometry import Geometry
from issen.games.skirmish.rules.forms import Amount, Filter, Mark, Modifier, Power, Reach
from issen.games.skirmish.rules.terms import CLOSED, NO_STOPPING, UNLIMITED


@final
class Kind:
    def __init__(self, number: i64) -> None:
        self.number = number
        self.health: i64 = 1
        self.price: i64 = 0
        self.most = UNLIMITED
        self.facing: i64 = 0
        # How it enters each cell.
        self.ground = vec[u8]()
        # Whether every cell that is open to it costs 1, and may be stopped on.
        self.even_going = False
        # Dice, sides and bonus for each stat, from an offset that the other unit's kind chooses.
        self.stats = vec[i64]()
        self.stats_against = vec[i64]()
        self.moves = vec[Reach]()
        # The steps of its longest move.
        self.steps: i64 = 0
        self.attacks = vec[Power]()
        # Its own abilities and those of any status: the ones that are ordered, and the others.
        self.actions = vec[Power]()
        self.reactions = vec[Power]()

    def may_stand(self, cell: i64) -> bool:
        going = i64(self.ground[cell])
        return going != CLOSED and going & NO_STOPPING == 0


@final
class Place:
    """A zone or a terrain."""

    def __init__(self, first: CellSet, second: CellSet) -> None:
        self._first = first
        self._second = second

    def cells(self, side: i64) -> CellSet:
        return self._first if side == 0 else self._second


@final
class Holding:
    """Some places, and what it takes to hold each."""

    def __init__(self, places: vec[Place], how: i64, by: Filter | None) -> None:
        self.places = places
        self.how = how
        self.by = by


@final
class Payment:
    def __init__(self, number: i64, amount: Amount, holding: Holding) -> None:
        self.number = number
        self.amount = amount
        self.holding = holding
        self.per: i64 = 0
        self.pays_score = False
        self.at_start = True
        self.from_round: i64 = 1


@final
class Goal:
    """One side's way to win."""

    def __init__(self, number: i64, side: i64, holding: Holding) -> None:
        self.number = number
        self.side = side
        self.holding = holding
        self.places_needed: i64 = 0
        self.wipe_out: Filter | None = None
        self.leaving: i64 = 0
        self.keep: Filter | None = None
        self.score: i64 = 0
        self.points: i64 = 0
        self.no_moves = False
        self.turns: i64 = 0
        # Where the battle's tallies count those turns.
        self.tally: i64 = 0


@final
class Levy:
    """How one side comes by its units."""

    def __init__(self, raising_cells: CellSet) -> None:
        self.starting_cells = vec[i64]()
        self.starting_kinds = vec[i64]()
        self.starting_points: i64 = 0
        self.starting_score: i64 = 0
        self.facing: i64 = 0
        self.raises = vec[Kind]()
        self.raising_cells = raising_cells

        # What it may place, the cheapest first, with the cells and the zone's number for each.
        self.places = vec[Kind]()
        self.placing_cells = vec[CellSet]()
        self.placing_zones = vec[i64]()
        self.budget = UNLIMITED
        # Sets of kinds, each inside or apart from every later one, and how many each must have.
        self.quota_kinds = vec[i64]()
        self.quota_least = vec[i64]()
        self.quota_most = vec[i64]()


@final
class Scenario:
    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.nowhere = cell_set(geometry.cells, [])
        self.walls = self.nowhere
        # How a range enters each cell.
        self.open_ground = vec[u8]()
        self.sight_from_corners = False
        # A unit may face every direction, or every second one.
        self.facing_stride: i64 = 1
        # By `2 * cell + side`, counted from that side's edge.
        self.rows = vec[i64]()

        # What views and results call things, each by its number.
        self.cell_names: list[str] = []
        self.unit_keys: list[str] = []
        self.power_keys: list[str] = []
        self.status_keys: list[str] = []
        self.reasons: dict[int, str] = {}

        self.kinds = vec[Kind]()
        self.powers = vec[Power]()
        self.attack_count: i64 = 0
        self.marks = vec[Mark]()
        self.note_count: i64 = 0
        self.giver_notes = vec[i64]()
        self.wait_notes = vec[i64]()
        # By number and by deed, with the set of those that have any.
        self.changers = vec[vec[Modifier]]()
        self.changed: i64 = 0
        self.bans = vec[vec[Modifier]]()
        self.banned: i64 = 0
        # The moments that any ability or status waits for.
        self.watched: i64 = 0
        self.dice = vec[i64]()

        self.levies = vec[Levy]()
        self.placing: i64 = 0
        self.point_cap = UNLIMITED
        self.raising_is_free = False
        self.raised_wait: i64 = 0
        self.payments = vec[Payment]()

        self.units_a_turn: i64 = 1
        self.actions_a_turn = UNLIMITED
        self.order: i64 = 0
        self.moves: i64 = 1
        self.acts: i64 = 1
        self.attacks = UNLIMITED
        self.abilities = UNLIMITED
        self.split_steps = False
        self.always_one_step = False
        self.one_at_a_time = False
        self.alternate = False
        self.may_end: i64 = 0
        self.ends_itself = True
        self.wait_after_move = Amount()
        self.wait_after_act = Amount()
        self.initiative: i64 = 0
        self.initiative_roll = Amount()
        # Whether every order ends the turn; whether a rule asks what a unit did in its latest
        # turn; and whether units keep a record of their turn at all.
        self.one_order = False
        self.remembers = False
        self.keeps_record = True
        # See `hops`. Most games have no slots.
        self.hop_slots: i64 = 0
        self.hops = vec[i16]()
        self.last_stand: i64 = 0

        self.goals = vec[Goal]()
        self.tally_count: i64 = 0
        self.stalemate_wins = False
        self.rounds: i64 = 1
        self.quiet_turns: i64 = 0
        self.deciders = vec[i64]()
        self.both_win: i64 = 0

        # The limits of the options, for the compiled rules.
        self.most_units: i64 = 0
        self.most_points: i64 = 0
        self.most_orders: i64 = 0
        self.most_dice: i64 = 0
        self.most_pips: i64 = 0
        self.longest_chain: i64 = 0
        self.most_effects: i64 = 0
