# mypyc: compiled
"""Everything that changes in a game: the units, the turn in hand, and what is still to happen."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from issen.core.fast.cells import CellSet
from issen.core.fast.grid import NOWHERE
from issen.core.state import DRAW, Event
from issen.games.skirmish.rules.scenario import Kind, Scenario
from issen.games.skirmish.rules.tasks import concerns, following
from issen.games.skirmish.rules.terms import IN_SECRET
from issen.games.skirmish.rules.tray import Tray
from issen.games.skirmish.rules.units import kind_of, new_unit, side_of

# The stages of a game. A turn goes through the last three, or four at the start of a round.
PLACING: Final[i64] = 0
ROLLING: Final[i64] = 1
OPENING: Final[i64] = 2
ORDERING: Final[i64] = 3
CLOSING: Final[i64] = 4

# How a game ended, if not by the goal of that number.
NOT_ENDED: Final[i64] = -1
AT_THE_LIMIT: Final[i64] = -2
TOO_QUIET: Final[i64] = -3
BOTH_WON: Final[i64] = -4

# Each side has two tallies, and then each goal that must last has one.
POINTS_TALLY: Final[i64] = 0
SCORE_TALLY: Final[i64] = 2
FIRST_GOAL_TALLY: Final[i64] = 4

FOR_EVER: Final[i64] = 99
"""The turns that are left of a status with no end."""


@final
class Battle:
    def __init__(
        self,
        scenario: Scenario,
        units: vec[i64],
        notes: vec[i16],
        tallies: vec[i64],
        first_army: CellSet,
        second_army: CellSet,
        tasks: list[int],
        tray: Tray,
    ) -> None:
        self.scenario = scenario
        # By cell.
        self.units = units
        # A row for each cell: its unit's statuses, their givers, and its powers' waits and uses.
        self.notes = notes
        self.tallies = tallies
        self._first_army = first_army
        self._second_army = second_army

        self.stage = PLACING
        self.side: i64 = 0
        # `turn` counts every change of hands. A round is a turn of each side, and counts from 1.
        self.turn: i64 = 0
        self.round: i64 = 1
        self.leader: i64 = 0
        # The sides that have placed their armies, or that have passed in an alternating round.
        self.done: i64 = 0
        self.quiet_turns: i64 = 0
        self.ending = NOT_ENDED
        self.winner: i64 = DRAW

        # What the side has spent of its turn. `orders` is for a whole alternating round.
        self.orders: i64 = 0
        self.ordered = False
        self.actions: i64 = 0
        self.units_used: i64 = 0
        self.fighting = False

        self.tasks = tasks
        self.tray = tray
        self.effects: i64 = 0

        # These last only while a move is being played.
        self.depth: i64 = 0
        self.stirred = False
        self.journal: list[Event] | None = None

    def copy(self) -> "Battle":
        twin = Battle(
            self.scenario,
            self.units[:],
            self.notes[:],
            self.tallies[:],
            self._first_army.copy(),
            self._second_army.copy(),
            self.tasks.copy(),
            self.tray.copy(),
        )
        twin.stage = self.stage
        twin.side = self.side
        twin.turn = self.turn
        twin.round = self.round
        twin.leader = self.leader
        twin.done = self.done
        twin.quiet_turns = self.quiet_turns
        twin.ending = self.ending
        twin.winner = self.winner
        twin.orders = self.orders
        twin.ordered = self.ordered
        twin.actions = self.actions
        twin.units_used = self.units_used
        twin.fighting = self.fighting
        twin.effects = self.effects
        return twin

    def emit(self, kind: str, a: i64, b: i64, c: i64, d: i64) -> None:
        journal = self.journal
        if journal is not None:
            journal.append((kind, int(a), int(b), int(c), int(d)))

    def army(self, side: i64) -> CellSet:
        return self._first_army if side == 0 else self._second_army

    def kind_at(self, cell: i64) -> Kind:
        return self.scenario.kinds[kind_of(self.units[cell])]

    def points(self, side: i64) -> i64:
        return self.tallies[POINTS_TALLY + side]

    def score(self, side: i64) -> i64:
        return self.tallies[SCORE_TALLY + side]

    def note(self, cell: i64, index: i64) -> i64:
        return i64(self.notes[cell * self.scenario.note_count + index])

    def set_note(self, cell: i64, index: i64, value: i64) -> None:
        self.notes[cell * self.scenario.note_count + index] = i16(value)

    def statuses(self, cell: i64) -> i64:
        found: i64 = 0
        for status in range(len(self.scenario.marks)):
            if self.note(cell, status) != 0:
                found |= i64(1) << status
        return found

    def is_secret(self) -> bool:
        return self.stage == PLACING and self.scenario.placing == IN_SECRET

    def in_turn(self, side: i64) -> bool:
        """In an alternating round, it is both sides' turn."""
        return side == self.side or self.scenario.alternate

    def count(self, side: i64, kind: i64) -> i64:
        army, count = self.army(side), i64(0)
        cell = army.first()
        while cell != NOWHERE:
            count += i64(kind_of(self.units[cell]) == kind)
            cell = army.after(cell)
        return count

    def has_room(self, side: i64, kind: Kind) -> bool:
        size = self.army(side).size
        if size >= self.scenario.most_units:
            return False
        return size < kind.most or self.count(side, kind.number) < kind.most

    def enlist(self, side: i64, kind: Kind, cell: i64) -> None:
        facing = self.scenario.levies[side].facing
        self.put(cell, new_unit(kind.number, side, kind.health, facing))

    def put(self, cell: i64, unit: i64) -> None:
        self.units[cell] = unit
        self.army(side_of(unit)).add(cell)

    def lift(self, cell: i64) -> i64:
        """Takes a unit off its cell, and leaves its notes."""
        unit = self.units[cell]
        self.units[cell] = 0
        self.army(side_of(unit)).remove(cell)
        return unit

    def remove(self, cell: i64) -> None:
        self.lift(cell)
        for index in range(self.scenario.note_count):
            self.set_note(cell, index, 0)
        self._follow(cell, NOWHERE)

    def relocate(self, origin: i64, cell: i64) -> None:
        """Moves a unit with all that refers to it. One on the other cell changes places with it."""
        unit = self.lift(origin)
        if self.units[cell] != 0:
            self.put(origin, self.lift(cell))
        self.put(cell, unit)
        for index in range(self.scenario.note_count):
            kept = self.note(cell, index)
            self.set_note(cell, index, self.note(origin, index))
            self.set_note(origin, index, kept)
        self._follow(origin, cell)

    def _follow(self, origin: i64, cell: i64) -> None:
        tasks = self.tasks
        for index in range(len(tasks)):
            tasks[index] = following(tasks[index], origin, cell)
        if len(self.scenario.giver_notes) > 0:
            self._follow_givers(0, origin, cell)
            self._follow_givers(1, origin, cell)

    def _follow_givers(self, side: i64, origin: i64, cell: i64) -> None:
        army = self.army(side)
        bearer = army.first()
        while bearer != NOWHERE:
            for index in self.scenario.giver_notes:
                giver = self.note(bearer, index) - 1
                if giver == origin:
                    self.set_note(bearer, index, cell + 1)
                elif giver == cell and cell != NOWHERE:
                    self.set_note(bearer, index, origin + 1)
            bearer = army.after(bearer)

    def is_awaited(self, cell: i64) -> bool:
        """Whether anything that is still to happen concerns a unit."""
        for task in self.tasks:  # noqa: SIM110 (a generator would allocate)
            if concerns(task, cell):
                return True
        return False


def empty_battle(scenario: Scenario) -> Battle:
    cells = scenario.geometry.cells
    return Battle(
        scenario,
        vec[i64]([0] * cells),
        vec[i16]([0] * (cells * scenario.note_count)),
        vec[i64]([0] * scenario.tally_count),
        scenario.nowhere.copy(),
        scenario.nowhere.copy(),
        [],
        Tray([]),
    )
