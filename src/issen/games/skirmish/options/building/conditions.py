"""Builds amounts, filters and conditions, in which names have become numbers."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.cells import CellSet, cell_set
from issen.core.fast.geometry import Geometry
from issen.games.skirmish.options import conditions
from issen.games.skirmish.options.building.patterns import Compass
from issen.games.skirmish.options.building.words import (
    ASPECTS,
    MEASURE_NUMBERS,
    SIDES,
    bits,
    numbered,
)
from issen.games.skirmish.options.design import SEATS, Coordinates, Design
from issen.games.skirmish.options.values import Span, dice_in, stat_in
from issen.games.skirmish.rules.forms import EVERY, Amount, Condition, Crowd, Filter, Range
from issen.games.skirmish.rules.terms import FIRST_STAT, UNLIMITED

_ABOUT_CELLS = {"on", "not_on", "near", "not_kind", "not_status", "side"}


def span(given: Span | bool | None) -> Range:
    """True is at least one, and false is none."""
    if isinstance(given, bool):
        return (1, UNLIMITED) if given else (0, 0)
    least, most = (None, None) if given is None else (given.least, given.most)
    return -UNLIMITED if least is None else least, UNLIMITED if most is None else most


class Glossary:
    def __init__(self, design: Design) -> None:
        self.design = design
        board = design.board
        self.geometry = Geometry(board.tiling, list(board.letters), board.diagonals)
        self.compass = Compass(design, self.geometry)
        self.cells = {cell: number for number, cell in enumerate(board.letters)}
        self.kinds = numbered(*design.units)
        self.statuses = numbered(*design.statuses)
        self.powers = numbered(*design.attacks, *design.abilities)
        self._readings = MEASURE_NUMBERS | {s: FIRST_STAT + n for n, s in enumerate(design.stats)}
        # Whether any filter so far asks what a unit did in its latest turn.
        self.asks_about_turns = False

    def cell_set(self, cells: set[Coordinates]) -> CellSet:
        return cell_set(len(self.cells), [self.cells[cell] for cell in cells])

    def kind_set(self, kinds: list[str]) -> int:
        return bits([self.kinds[key] for key in self.design.units_of(kinds)])

    def status_set(self, statuses: list[str]) -> int:
        return bits([self.statuses[key] for key in statuses])

    def amount(self, terms: list[int | str], of_target: bool = False) -> Amount:
        amount, readings = Amount(), []
        amount.given = bool(terms)
        for term in terms:
            if (dice := dice_in(term)) is not None:
                amount.dice += dice.number
                amount.sides = max(amount.sides, dice.sides)
                amount.bonus += dice.bonus
            else:
                whose, stat = stat_in(term)
                readings.append(
                    2 * self._readings[stat] + (whose == "target" if whose else of_target)
                )
        amount.readings = vec[i64](readings)
        return amount

    def maybe(self, sort: conditions.Sort | None) -> Filter | None:
        return None if sort is None else self.filter(sort)

    def filter(self, sort: conditions.Sort) -> Filter:
        built = Filter()
        asked = {
            name
            for name in conditions.Filter.model_fields
            if getattr(sort, name, None) not in (None, [])
        }
        built.plain = asked <= {"kind", "not_kind", "side"}
        built.needs_unit = not asked <= _ABOUT_CELLS
        if sort.kind or sort.not_kind:
            kinds = self.kind_set(sort.kind or list(self.kinds))
            built.kinds = kinds & ~self.kind_set(sort.not_kind)
        built.sides = SIDES[sort.side]
        built.owners = EVERY if sort.owner is None else 1 << SEATS.index(sort.owner)
        if sort.on or sort.not_on:
            built.places = self._places(sort.on, sort.not_on)
        built.statuses, built.lacks = self.status_set(sort.status), self.status_set(sort.not_status)
        built.health, built.wounds = span(sort.health), span(sort.wounded)
        built.moves, built.steps = span(sort.moved), span(sort.steps)
        built.attacks, built.acts = span(sort.attacked), span(sort.acted)
        self.asks_about_turns |= bool(asked & {"moved", "steps", "attacked", "acted"})
        if isinstance(sort, conditions.Filter):
            built.near = vec[Crowd]([self.crowd(near) for near in sort.near])
        return built

    def _places(self, on: list[str], not_on: list[str]) -> vec[u8]:
        design = self.design
        allowed = [
            (design.cells_of(on, side) if on else set(self.cells)) - design.cells_of(not_on, side)
            for side in range(2)
        ]
        return vec[u8]([int(cell in cells) for cell in self.cells for cells in allowed])

    def crowd(self, near: conditions.Near) -> Crowd:
        least = int(near.most is None) if near.least is None else near.least
        most = UNLIMITED if near.most is None else near.most
        return Crowd(self.filter(near), self.compass.reach(near.within), (least, most))

    def condition(self, rule: conditions.Rule) -> Condition:
        built = Condition()
        built.unit, built.target = self.maybe(rule.unit), self.maybe(rule.target)
        built.about_target, built.distance = rule.asks_about_target(), span(rule.distance)
        if rule.struck:
            built.aspects = bits([aspect for word in rule.struck for aspect in ASPECTS[word]])
        if rule.beyond is not None:
            built.asks_beyond, built.beyond_edge = True, rule.beyond.edge
            built.beyond_unit = self.maybe(rule.beyond.unit)
            if rule.beyond.empty:
                built.beyond_empty = self.filter(conditions.Sort(on=rule.beyond.empty))
        return built
