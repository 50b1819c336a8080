"""A pattern's offsets, for each way that it can be turned."""

from functools import cached_property

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.geometry import LONGEST_SIDE, Geometry, shift_of
from issen.core.tiling import Offset
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.building.words import THROUGH, WAYS
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.patterns import BEARINGS, Pattern
from issen.games.skirmish.options.values import dice_in
from issen.games.skirmish.rules.forms import Reach


class Compass:
    """A heading is a side, 0 or 1, or else 2 plus the direction that a unit faces."""

    def __init__(self, design: Design, geometry: Geometry) -> None:
        self._design = design
        self._geometry = geometry
        self._tiling = tiling = design.board.tiling
        self._forward = tiling.bearing(design.board.forward)
        self._turns = any(unit.facing != "none" for unit in design.units.values())
        self._stretched = {modifier.change for modifier in design.modifiers.values()}
        self._jumps: dict[tuple[tuple[Offset, ...], int], list[tuple[Offset, int]]] = {}

    def facing(self, side: int) -> int:
        """Where a side's units face at first. Between two directions, it is the right-hand one."""
        return self._tiling.nearest((self._forward + 180 * side + 1) % 360)[0]

    def steps(self, pattern: Pattern, heading: int) -> list[Offset]:
        tiling, count = self._tiling, len(self._tiling.directions)
        if heading < 2:
            bearing, notches = self._forward + 180 * heading, count // 2 * heading
        else:
            bearing, notches = (
                tiling.bearing(tiling.directions[heading - 2]),
                heading - 2 - self.facing(0),
            )
        names: list[str] = [*pattern.directions] or ([] if pattern.painted else ["neighbours"])
        ways = sorted({way for name in names for way in self._ways(name, bearing)})
        painted = [tiling.turned(offset, notches) for offset in self._painted(pattern.painted)]
        steps = dict.fromkeys([*(tiling.steps[way] for way in ways), *painted])
        return [step for step in steps if step in self._offsets]

    def _ways(self, name: str, bearing: int) -> list[int]:
        tiling = self._tiling
        every = list(range(len(tiling.directions)))
        if name in BEARINGS:
            return tiling.nearest((bearing + BEARINGS[name]) % 360)
        if name in tiling.directions:
            return [tiling.directions.index(name)]
        if tiling.hexes or name == "any" or (name == "neighbours" and self._design.board.diagonals):
            return every
        return every[name == "diagonal" :: 2]

    def _painted(self, rows: list[str]) -> list[Offset]:
        """It lies as the board does, with the unit on an unshifted row or column."""
        marks = [(letter, x, -y) for y, row in enumerate(rows) for x, letter in enumerate(row)]
        units = [(x, y) for letter, x, y in marks if letter == "o"]
        return [
            self._tiling.place(x - left, y - bottom)
            for left, bottom in units
            for letter, x, y in marks
            if letter == "x"
        ]

    @cached_property
    def _offsets(self) -> dict[Offset, int]:
        """Every offset that could fit on the board, with its length, the shortest first."""
        board, tiling = self._design.board, self._tiling
        width, height = len(board.rows[0]), len(board.rows)
        places = {
            tiling.place(x, y) for x in range(-width, width + 1) for y in range(-height, height + 1)
        }
        lengths = {place: int(self._geometry.length(*place)) for place in places - {(0, 0)}}
        return dict(sorted(lengths.items(), key=lambda item: (item[1], item[0])))

    def landings(self, pattern: Pattern, heading: int, most: int) -> list[tuple[Offset, int]]:
        """Where a jump may land, and how long it is, the shortest first."""
        in_lines = pattern.directions or pattern.painted
        key = tuple(self.steps(pattern, heading)) if in_lines else ((0, 0),), most
        if key not in self._jumps:
            found = {} if in_lines else {at: n for at, n in self._offsets.items() if n <= most}
            for times in range(1, min(most, LONGEST_SIDE) + 1):
                for q, r in key[0]:
                    if (q * times, r * times) in self._offsets:
                        found.setdefault((q * times, r * times), times)
            self._jumps[key] = list(found.items())
        return self._jumps[key]

    def bends(self, pattern: Pattern, step: Offset) -> list[Offset]:
        """Always equally many, so that they can be told apart by their place."""
        tiling = self._tiling
        straight = step in tiling.steps
        bearing = tiling.bearing(tiling.directions[tiling.steps.index(step)]) if straight else 0
        return [
            tiling.steps[self._ways(name, bearing)[at]] for name in pattern.then for at in (0, -1)
        ]

    def lengths(self, term: int | str) -> list[int]:
        """By kind, after that of an empty cell."""
        units = self._design.units.values()
        if isinstance(term, int) or term == "any":
            return [limits.STEPS if term == "any" else int(term)] * (len(units) + 1)
        stats = [dice_in(unit.stats.get(term, 0)) for unit in units]
        return [0, *(max(0, min(dice.bonus, limits.STEPS)) if dice else 0 for dice in stats)]

    def reach(self, pattern: Pattern, number: str = "") -> Reach:
        """`number` is `steps` for a move and `range` for a range, which modifiers may lengthen."""
        reach, way = Reach(), pattern.way or ("walk" if number == "steps" else "jump")
        reach.way, reach.through, reach.sight = WAYS[way], THROUGH[pattern.through], pattern.sight
        reach.least = vec[i64](self.lengths(pattern.least))
        reach.most = vec[i64](self.lengths(pattern.most))
        reach.by_distance = way == "jump" and not (pattern.directions or pattern.painted)
        turnable = pattern.painted or set(pattern.directions) & set(BEARINGS)
        reach.by_facing = bool(self._turns and turnable and pattern.turns_with == "facing")
        most = limits.STEPS if number in self._stretched else max(reach.most)
        starts, found = [0], list[tuple[Offset, int]]()
        for heading in range(2 + len(self._tiling.directions) * reach.by_facing):
            if way == "jump":
                found += self.landings(pattern, heading, most)
            else:
                found += [(step, 1) for step in self.steps(pattern, heading)]
            starts.append(len(found))
        reach.starts = vec[i64](starts)
        reach.shifts = vec[i64]([shift_of(*offset) for offset, _ in found])
        reach.lengths = vec[i64]([length for _, length in found])
        if pattern.then:
            reach.bend_count = 2 * len(pattern.then)
            bends = [bend for step, _ in found for bend in self.bends(pattern, step)]
            reach.bends = vec[i64]([shift_of(*bend) for bend in bends])
        return reach
