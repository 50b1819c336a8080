"""Refuses a design whose parts do not fit together, naming the part and what would do."""

from collections.abc import Iterator
from itertools import combinations

from issen.core.errors import quoted
from issen.core.tiling import cell_name
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.board import NO_CELL, PLAIN
from issen.games.skirmish.options.design import SEATS, Coordinates, Design
from issen.games.skirmish.options.references import check_references, dice_of, sizes_of_die
from issen.games.skirmish.options.workload import heaviest_part

_ROLLED = ("attack", "defence", "save", "damage", "heal")


def proofread(design: Design) -> None:
    for fault in _names(design):
        raise ValueError(fault)
    check_references(design)
    for check in (_map, _rules, _start, _armies):
        for fault in check(design):
            raise ValueError(fault)
    work, part = heaviest_part(design)
    if work > limits.WORK:
        raise ValueError(
            f"{part}: one move could take too long to work out. Shorten the longest ranges, have"
            " fewer rules that count who is near, or limit how many of each unit a side may have"
        )


def _names(design: Design) -> Iterator[str]:
    for key, unit in design.units.items():
        for name in set(unit.classes) & set(design.units):
            yield f"units.{key}.classes: {name!r} is a unit, so call the class otherwise"
    for key in design.zones.keys() & design.terrain.keys():
        yield f"zones.{key}: a terrain has this key too, so call one of them otherwise"
    for key in design.abilities.keys() & design.attacks.keys():
        yield f"abilities.{key}: an attack has this key too, so call one of them otherwise"
    if len(design.stats) > limits.PARTS:
        yield f"units: a game has at most {limits.PARTS} stats, not {len(design.stats)}"
    if design.sides.first.name == design.sides.second.name:
        yield "sides.second.name: the two sides need different names"


def _map(design: Design) -> Iterator[str]:
    letters = {NO_CELL: "a missing cell"}
    drawn = {NO_CELL, *design.board.letters.values()}
    for key, terrain in design.terrain.items():
        if terrain.letter in letters and terrain.letter in drawn:
            taken = f"{terrain.letter!r} already stands for {letters[terrain.letter]}"
            yield f"terrain.{key}.letter: {taken}, so give it another letter"
        letters[terrain.letter] = key
    for cell, letter in design.board.letters.items():
        if letter != PLAIN and letter not in letters:
            known = ", ".join([PLAIN, *letters])
            yield f"board.rows: the {quoted(letter)} on {cell_name(*cell)} is unknown: use {known}"
    if design.board.tiling.hexes and (design.board.diagonals or design.board.diagonal_facing):
        yield "board: hexes have no diagonals; in a file, leave out diagonals and diagonal_facing"
    for key in design.zones:
        if not any(design.places[key]):
            yield f"zones.{key}: it has no cells: paint some, or give it rows or a terrain"


def _rules(design: Design) -> Iterator[str]:
    for table, powers in (("attacks", design.attacks), ("abilities", design.abilities)):
        for key, power in powers.items():
            if power.steps and not design.turn.split_steps:
                yield (
                    f"{table}.{key}.steps: steps can only be spent if the turn lets a unit split"
                    " its steps; in a file, turn.split_steps = true"
                )
    for key, attack in design.attacks.items():
        rolls = any(dice.sides for term in attack.attack for dice in dice_of(design, term))
        replaced = any(each.change == "attack" and each.to for each in design.modifiers.values())
        if (attack.compare != "totals" or attack.dice) and not (rolls or replaced):
            yield f'attacks.{key}.attack: say which dice it rolls; in a file, as attack = "d6"'
    for key, modifier in design.modifiers.items():
        rolls = any(dice.sides for term in modifier.to for dice in dice_of(design, term))
        if rolls and modifier.change not in _ROLLED:
            yield f"modifiers.{key}.to: dice can only replace {', '.join(_ROLLED)}"
    for key, ability in design.abilities.items():
        if ability.then and design.abilities[ability.then].aimed_at() == "chosen":
            yield (
                f"abilities.{key}.then: {ability.then!r} needs a choice of target, so it cannot"
                ' follow; in a file, give it when = "following"'
            )
    if len(sizes := sizes_of_die(design)) > limits.SIZES_OF_DIE:
        yield f"attacks: a game has at most {limits.SIZES_OF_DIE} sizes of die, not {len(sizes)}"


def _start(design: Design) -> Iterator[str]:
    taken: dict[Coordinates, str] = {}
    for seat, side in enumerate(SEATS):
        units = design.starting_units(seat)
        if len(units) > limits.UNITS:
            yield f"sides.{side}.units: a side has at most {limits.UNITS} units, not {len(units)}"
        for key, cell in units:
            place = (
                f"sides.{side}.units.{key}" if key in design.side(seat).units else "setup.mirror"
            )
            if cell not in design.board.letters:
                yield f"setup.mirror: the board is not symmetrical, so {key!r} has no cell opposite"
            elif cell in taken:
                yield (
                    f"{place}: {cell_name(*cell)} already has {taken[cell]!r}, and holds only one"
                    " unit"
                )
            elif design.going(key, design.terrain_at(cell)) == "closed":
                yield (
                    f"{place}: {cell_name(*cell)} is {design.terrain_at(cell)!r}, which {key!r}"
                    " cannot enter"
                )
            taken[cell] = key
        if not (units or design.placeable(seat) or design.raisable(seat)):
            yield (
                f"sides.{side}.units: {design.side(seat).name} could never have a unit: put some"
                " on the board,"
                " or let it place or raise them; in a file, see setup.mirror, setup.zone and"
                " economy.raise_in"
            )


def _armies(design: Design) -> Iterator[str]:
    setup = design.setup
    for seat in range(2):
        army = design.army(seat)
        unplaced = [kind for kind, quota in army.items() if quota.zone is None]
        if setup.zone is None and (unplaced or setup.points is not None):
            yield 'setup.zone: say where the armies are placed; in a file, as zone = "home"'
        for one, other in combinations(army, 2):
            these, those = set(design.kinds[one]), set(design.kinds[other])
            if these & those and not (these <= those or those <= these):
                yield f"setup.army: {one!r} and {other!r} overlap, so one must include the other"
    if setup.placing == "in secret":
        first, second = (design.cells_of([*design.placeable(s).values()], s) for s in range(2))
        for cell in sorted(first & second):
            yield f"setup.placing: it cannot be secret, since both sides have {cell_name(*cell)}"
