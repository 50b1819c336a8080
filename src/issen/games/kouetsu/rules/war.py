# mypyc: compiled
"""Where every general and troop is, and how far the turn has come. The phases act on this."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.sets import first, has, only, rest
from issen.core.state import CHANCE, DRAW, OVER, Event
from issen.games.kouetsu.rules.setup import NONE, TAKEDA, UESUGI, Setup

# A general's place, when it is no area.
IN_BOX: Final[i64] = -1
ESCAPED: Final[i64] = -2
KILLED: Final[i64] = -3

# What the game waits for. `NOTHING` means that the phase is done.
NOTHING: Final[i64] = 0
INITIATIVE_ROLL: Final[i64] = 1
BETRAYAL_ROLL: Final[i64] = 2
COMBAT_ROLL: Final[i64] = 3
FATE_ROLL: Final[i64] = 4
CONTROL_ROLL: Final[i64] = 5
TARGET: Final[i64] = 6
STAY_OR_FLEE: Final[i64] = 7
IMPULSE: Final[i64] = 8
COLUMN: Final[i64] = 9
ONWARD_OR_HALT: Final[i64] = 10
FIGHT_OR_RETREAT: Final[i64] = 11
ESCORT: Final[i64] = 12
HAUNT: Final[i64] = 13
# Or how it ended.
OVERALL_KILLED: Final[i64] = 14
HOME_TAKEN: Final[i64] = 15
TARGET_REACHED: Final[i64] = 16
TURNS_PLAYED: Final[i64] = 17


def _filled(count: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * count)


@final
class War:
    def __init__(self, setup: Setup, old: "War | None") -> None:
        """A copy of `old`, or else an empty map, with every general in the box and on no side."""
        self.setup = setup
        self.journal: list[Event] | None = None
        generals = len(setup.generals)

        # By area: the generals there, and the troops left in its pool.
        self.present: vec[i64] = old.present[:] if old else _filled(len(setup.areas), 0)
        self.pools: vec[i64] = old.pools[:] if old else vec[i64]([a.pool for a in setup.areas])
        # By general: its place, its troops, and the turn whose end brings it back from an escape.
        self.places: vec[i64] = old.places[:] if old else _filled(generals, IN_BOX)
        self.troops: vec[i64] = old.troops[:] if old else _filled(generals, 0)
        self.due: vec[i64] = old.due[:] if old else _filled(generals, 0)
        # The area of each troop, oldest first, in `setup.most_troops` slots a general.
        slots = generals * setup.most_troops
        self.origins: vec[u8] = old.origins[:] if old else vec[u8]([0] * slots)
        # By side: its generals, its areas, its score, its betrayal points, and hits yet to take.
        self.serving: vec[i64] = old.serving[:] if old else _filled(2, 0)
        self.held: vec[i64] = old.held[:] if old else _filled(2, 0)
        self.scores: vec[i64] = old.scores[:] if old else _filled(2, 0)
        self.purses: vec[i64] = old.purses[:] if old else _filled(2, 0)
        self.wounds: vec[i64] = old.wounds[:] if old else _filled(2, 0)

        self.turn: i64 = old.turn if old else i64(1)
        self.phase: i64 = old.phase if old else i64(0)
        self.waits_for: i64 = old.waits_for if old else NOTHING
        # The side that chooses or rolls, and in the end the winner.
        self.side: i64 = old.side if old else TAKEDA
        # Takeda wins a tie in turn 1, as if it had been second.
        self.first: i64 = old.first if old else UESUGI
        # Takeda's initiative roll while Uesugi's is awaited, and then the lower of the two.
        self.roll: i64 = old.roll if old else i64(0)
        self.approached: i64 = old.approached if old else i64(0)
        # Left to both sides together. The first side acts when they are odd.
        self.impulses: i64 = old.impulses if old else i64(0)
        # What the step at hand is about: a general, an area, where to, and who goes.
        self.general: i64 = old.general if old else NONE
        self.area: i64 = old.area if old else NONE
        self.target: i64 = old.target if old else NONE
        self.column: i64 = old.column if old else i64(0)
        self.round: i64 = old.round if old else i64(0)
        self.dice: i64 = old.dice if old else i64(0)

    def copy(self) -> "War":
        return War(self.setup, self)

    # The flow of play.

    def ask(self, side: i64, what: i64) -> None:
        self.side = side
        self.waits_for = what

    def end_phase(self) -> None:
        self.waits_for = NOTHING
        self.general = NONE
        self.area = NONE
        self.target = NONE

    def end_game(self, how: i64, takeda_wins: bool, uesugi_wins: bool) -> None:
        winner = TAKEDA if takeda_wins else UESUGI
        self.ask(i64(DRAW) if takeda_wins == uesugi_wins else winner, how)

    def mover(self) -> i64:
        if self.waits_for <= CONTROL_ROLL:
            return CHANCE
        return self.side if self.waits_for <= HAUNT else i64(OVER)

    def note(self, kind: str, a: i64, b: i64 = 0, c: i64 = 0, d: i64 = 0) -> None:
        """An event for the log. `narration` has a method of each kind's name."""
        journal = self.journal
        if journal is not None:
            journal.append((kind, int(a), int(b), int(c), int(d)))

    # Generals and areas.

    def side_of(self, general: i64) -> i64:
        return (self.serving[UESUGI] >> general) & 1

    def force(self, side: i64, area: i64) -> i64:
        """A side's generals in an area."""
        return self.present[area] & self.serving[side]

    def contested(self, area: i64) -> bool:
        return self.force(TAKEDA, area) != 0 and self.force(UESUGI, area) != 0

    def controls(self, side: i64, area: i64) -> bool:
        return has(self.held[side], area)

    def controller(self, area: i64) -> i64:
        if self.controls(TAKEDA, area):
            return TAKEDA
        return UESUGI if self.controls(UESUGI, area) else NONE

    def income(self, side: i64) -> i64:
        total: i64 = 0
        areas = self.held[side]
        while areas != 0:
            total += self.setup.areas[first(areas)].points
            areas = rest(areas)
        return total

    def put(self, general: i64, place: i64) -> None:
        former = self.places[general]
        if former >= 0:
            self.present[former] ^= only(general)
        if place >= 0:
            self.present[place] |= only(general)
        self.places[general] = place

    def put_all(self, group: i64, area: i64) -> None:
        while group != 0:
            self.put(first(group), area)
            group = rest(group)

    # Troops.

    def units(self, group: i64) -> i64:
        """Some generals and their troops, counted alike."""
        total: i64 = 0
        while group != 0:
            total += 1 + self.troops[first(group)]
            group = rest(group)
        return total

    def room(self, general: i64) -> i64:
        return self.setup.generals[general].most_troops - self.troops[general]

    def origin(self, general: i64, troop: i64) -> i64:
        """The area that raised one of a general's troops. The oldest is 0."""
        return i64(self.origins[general * self.setup.most_troops + troop])

    def enlist(self, general: i64, area: i64) -> None:
        self.origins[general * self.setup.most_troops + self.troops[general]] = u8(area)
        self.troops[general] += 1
        self.pools[area] -= 1

    def disband_newest(self, general: i64) -> None:
        self.troops[general] -= 1
        self.pools[self.origin(general, self.troops[general])] += 1
