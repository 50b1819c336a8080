# mypyc: compiled
"""The four forms as tables. `building` fills them in from the options, and nothing changes them.

Kinds, statuses, attacks and abilities are numbered in the options' order. A set of them is a small
bit set.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.games.skirmish.rules.terms import ANYONE, CHOSEN, JUMP, UNLIMITED

EVERY: Final[i64] = -1
"""The bit set that holds everything."""
NONE: Final[i64] = -1
"""The number of a kind, a power or a note that a rule does not have."""
WHOLE: Final[i64] = 10_000
"""A factor of 1."""

Range = tuple[i64, i64]
"""A least and a most."""


def any_number() -> Range:
    return -UNLIMITED, UNLIMITED


def within(span: Range, number: i64) -> bool:
    return span[0] <= number <= span[1]


@final
class Amount:
    """Dice, a constant, and what is read from the two units."""

    def __init__(self) -> None:
        self.given = False
        self.dice: i64 = 0
        self.sides: i64 = 0
        self.bonus: i64 = 0
        # Twice the measure or stat, plus 1 if it is the target's.
        self.readings = vec[i64]()


@final
class Reach:
    """A pattern. A heading is the unit's facing if `by_facing`, and otherwise its side."""

    def __init__(self) -> None:
        self.way = JUMP
        self.by_facing = False
        # A heading's shifts run from its start to the next heading's. A jump's are all its cells,
        # the shortest first, and any other's are its single steps.
        self.starts = vec[i64]()
        self.shifts = vec[i64]()
        self.lengths = vec[i64]()
        # For each shift of a slide, this many ways to bend at its end.
        self.bend_count: i64 = 0
        self.bends = vec[i64]()
        # By kind plus one, so that an empty cell has them too.
        self.least = vec[i64]()
        self.most = vec[i64]()
        self.through: i64 = 0
        self.sight = False
        # Whether it is a jump to any cell at a distance, so that units can be asked for theirs.
        self.by_distance = False
        self.only: Filter | None = None


@final
class Filter:
    def __init__(self) -> None:
        self.kinds = EVERY
        self.sides = ANYONE
        self.owners = EVERY
        # Whether there is nothing more to ask, and whether an empty cell must fail.
        self.plain = True
        self.needs_unit = False
        # By `2 * cell + side`. Empty if any place will do.
        self.places = vec[u8]()
        self.statuses: i64 = 0
        self.lacks: i64 = 0
        self.health = any_number()
        self.wounds = any_number()
        self.moves = any_number()
        self.steps = any_number()
        self.attacks = any_number()
        self.acts = any_number()
        self.near = vec[Crowd]()


@final
class Crowd:
    """Some units around a cell."""

    def __init__(self, sort: Filter, reach: Reach, count: Range) -> None:
        self.sort = sort
        self.reach = reach
        self.count = count


@final
class Condition:
    def __init__(self) -> None:
        self.unit: Filter | None = None
        self.about_target = False
        self.target: Filter | None = None
        self.distance = any_number()
        self.aspects = EVERY
        self.asks_beyond = False
        self.beyond_unit: Filter | None = None
        self.beyond_empty: Filter | None = None
        self.beyond_edge = False


@final
class Modifier:
    def __init__(self, number: i64, condition: Condition) -> None:
        # A status's ban is numbered after the options' modifiers.
        self.number = number
        self.condition = condition
        # By power. Empty if it is for all.
        self.powers = vec[u8]()
        self.margin = any_number()
        self.striking_back = any_number()
        self.to = Amount()
        self.factor = WHOLE
        self.add = Amount()
        self.subtract = Amount()
        self.for_each: Crowd | None = None
        self.counts_around_target = False


@final
class Power:
    """An attack or an ability. The attacks are numbered first."""

    def __init__(self, number: i64, condition: Condition) -> None:
        self.number = number
        self.condition = condition
        self.is_attack = False
        self.aim = CHOSEN
        self.sides = ANYONE
        # Empty for an attack that reaches as the unit moves, or an ability that reaches anywhere.
        self.range = vec[Reach]()
        self.amounts = vec[Amount]()
        # The numbers that are given, or that a modifier could give it.
        self.numbers: i64 = 0
        self.cost: i64 = 0
        self.steps: i64 = 0
        self.ends_move = False
        self.wait: i64 = 0
        self.uses: i64 = 0
        # Where a unit's notes keep its wait for this, and its uses so far.
        self.wait_note = NONE
        self.uses_note = NONE

        # An attack's.
        self.entering = False
        self.area = vec[Reach]()
        self.spares_friends = False
        self.compare: i64 = 0
        self.tie_hits = False
        self.tie_loses = False
        self.rounding: i64 = 0
        self.strike_back: i64 = 0
        self.advance = False
        # Whether it only ever deals these two numbers, to one target, and sets nothing off.
        self.simple = False
        self.damage: i64 = 0
        self.recoil: i64 = 0

        # An ability's. A unit has it by its kind, or by one of its statuses.
        self.when: i64 = 0
        self.free = False
        self.kinds = EVERY
        self.granted_by: i64 = 0
        self.removes: i64 = 0
        self.gives: i64 = 0
        self.lasts: i64 = 0
        self.turn_into = NONE
        self.keeps_health = False
        self.convert = False
        self.summon = NONE
        self.go = False
        self.fight = NONE
        self.then = NONE


@final
class Mark:
    """A status. A unit's note of the same number holds the turns that are left of it."""

    def __init__(self) -> None:
        self.fades_at_start = False
        self.ends: i64 = 0
        self.ends_with_giver: i64 = 0
        self.giver_takes_damage = False
        # The note that holds the giver's cell, plus one.
        self.giver_note = NONE
