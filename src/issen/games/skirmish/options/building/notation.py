"""How a design's moves are spelled, and which of them could ever be legal."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import pairwise

from issen.core.fast.codes import move_code
from issen.core.fast.sets import has
from issen.core.notation import Form, Names, Notation, die, squares
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.rules import moves, terms
from issen.games.skirmish.rules.forms import Power, Reach
from issen.games.skirmish.rules.scenario import Kind, Scenario

Pairs = set[tuple[int, int]]


def notation_of(design: Design, scenario: Scenario) -> Notation:
    cell = squares(scenario.cell_names, "cell")
    unit, ability = Names("unit", design.units), Names("ability", design.abilities)
    direction = Names("direction", design.board.tiling.directions)
    can = _Possible(scenario)
    return Notation(
        Form(moves.MOVE, "move", cell, cell, possible=can.moves),
        Form(moves.ATTACK, "attack", cell, cell, possible=can.attacks),
        Form(
            moves.NAMED_ATTACK,
            "attack",
            cell,
            cell,
            Names("attack", design.attacks),
            possible=can.named_attacks,
        ),
        Form(moves.USE, "use", cell, ability, possible=partial(can.uses, False)),
        Form(moves.USE_ON, "use", cell, ability, cell, possible=partial(can.uses, True)),
        Form(moves.FACE, "face", cell, direction, possible=can.facings),
        Form(moves.SPAWN, "spawn", unit, cell, possible=can.spawns),
        Form(moves.PLACE, "place", unit, cell, possible=can.placements),
        Form(moves.END, "end"),
        *(die(moves.FIRST_DIE + index, sides) for index, sides in enumerate(scenario.dice)),
    )


class _Possible:
    """What the patterns cover on an empty board. It keeps the adapters' actions few."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._cells = range(scenario.geometry.cells)
        self._known: dict[tuple[int, int, int], Pairs] = {}

    def _pairs(self, kind: Kind, reaches: Iterable[Reach], number: int) -> Pairs:
        found: Pairs = set()
        for reach in reaches:
            stretched = has(self._scenario.changed, number)
            least = (
                reach.least[kind.number + 1]
                if reach.way == terms.JUMP
                else min(1, reach.least[kind.number + 1])
            )
            most = limits.STEPS + 10 if stretched else reach.most[kind.number + 1]
            if (id(reach), least, most) not in self._known:
                self._known[id(reach), least, most] = self._covered(reach, least, most)
            found |= self._known[id(reach), least, most]
        return found

    def _covered(self, reach: Reach, least: int, most: int) -> Pairs:
        found = {(cell, cell) for cell in self._cells} if least == 0 else set()
        starts, shifts = list(reach.starts), list(reach.shifts)
        headings = {tuple(shifts[a:b]): range(a, b) for a, b in pairwise(starts)}
        for indices in headings.values():
            for cell in self._cells:
                found |= {
                    (cell, end) for end in self._ends(reach, indices, cell, least, most) if end >= 0
                }
        return found

    def _ends(
        self, reach: Reach, indices: range, cell: int, least: int, most: int
    ) -> Iterator[int]:
        shifted = self._scenario.geometry.shifted
        if reach.way == terms.JUMP:
            yield from (
                shifted(cell, reach.shifts[i]) for i in indices if least <= reach.lengths[i] <= most
            )
        elif reach.way == terms.WALK:
            seen, edge = {cell, -1}, {cell}
            for _ in range(most):
                edge = {shifted(here, reach.shifts[i]) for here in edge for i in indices} - seen
                seen |= edge
                yield from edge
        else:
            for index in indices:
                here, bends = cell, range(index * reach.bend_count, (index + 1) * reach.bend_count)
                for _ in range(most):
                    if (here := shifted(here, reach.shifts[index])) < 0:
                        break
                    yield from [shifted(here, reach.bends[bend]) for bend in bends] or [here]

    def _aims(self, kind: Kind, power: Power) -> Pairs:
        if len(power.range) == 0:
            return self._pairs(kind, kind.moves, terms.STEPS)
        return self._pairs(kind, power.range, terms.RANGE)

    def moves(self) -> list[int]:
        kinds = self._scenario.kinds
        pairs = set[tuple[int, int]]().union(*(self._pairs(k, k.moves, terms.STEPS) for k in kinds))
        return [move_code(moves.MOVE, *pair) for pair in sorted(pairs)]

    @cached_property
    def _attacks(self) -> list[dict[int, Pairs]]:
        return [
            {p.number: self._aims(kind, p) for p in kind.attacks} for kind in self._scenario.kinds
        ]

    def attacks(self) -> list[int]:
        pairs = {pair for kind in self._attacks for each in kind.values() for pair in each}
        return [move_code(moves.ATTACK, *pair) for pair in sorted(pairs)]

    def named_attacks(self) -> list[int]:
        shared = {
            (*pair, power)
            for kind in self._attacks
            for power in kind
            for other in kind.keys() - {power}
            for pair in kind[power] & kind[other]
        }
        return [move_code(moves.NAMED_ATTACK, *each) for each in sorted(shared)]

    def uses(self, aimed: bool) -> list[int]:
        codes: set[int] = set()
        for kind in self._scenario.kinds:
            for power in kind.actions:
                ability = power.number - self._scenario.attack_count
                if (power.aim in (terms.CHOSEN, terms.EMPTY_CELL)) != aimed:
                    continue
                if aimed:
                    codes |= {
                        move_code(moves.USE_ON, a, ability, b) for a, b in self._aims(kind, power)
                    }
                else:
                    codes |= {move_code(moves.USE, cell, ability) for cell in self._cells}
        return sorted(codes)

    def facings(self) -> list[int]:
        scenario = self._scenario
        turning = any(
            kind.facing not in (terms.NO_FACING, terms.AUTOMATIC) for kind in scenario.kinds
        )
        ways = range(0, len(scenario.geometry.shifts) * turning, scenario.facing_stride)
        return [move_code(moves.FACE, cell, way) for cell in self._cells for way in ways]

    def spawns(self) -> list[int]:
        return sorted(
            {
                move_code(moves.SPAWN, kind.number, cell)
                for levy in self._scenario.levies
                for kind in levy.raises
                for cell in levy.raising_cells.listed()
            }
        )

    def placements(self) -> list[int]:
        return sorted(
            {
                move_code(moves.PLACE, kind.number, cell)
                for levy in self._scenario.levies
                for kind, cells in zip(levy.places, levy.placing_cells, strict=True)
                for cell in cells.listed()
            }
        )
