"""The board and its zones in words."""

from issen.core.tiling import cell_name
from issen.games.skirmish.options.design import Coordinates, Design
from issen.games.skirmish.screen.prose.terms import COMPASS, listed

_MOST_CELLS_NAMED = 12


def board_rules(design: Design) -> list[str]:
    board = design.board
    if board.tiling.hexes:
        found = ["A step leads to any of the six hexes that touch."]
    elif board.diagonals:
        found = ["A step leads to any of the eight squares that touch, corners included."]
    else:
        found = ["A step leads along a row or a column, so a square at a corner is 2 away."]
    found.append("Distances are counted in steps. A cell holds one unit, which blocks the way.")
    first, second = design.side(0).name, design.side(1).name
    found.append(
        f"Forward is {COMPASS[board.forward]} for {first}, and the other way for {second}."
    )
    powers = [*design.attacks.values(), *design.abilities.values()]
    if any(pattern.sight for power in powers for pattern in power.range):
        start = "centre or any corner" if board.sight_from == "corner" else "centre"
        found.append(
            f"A line of sight runs from the {start} of the unit's cell to the centre of the"
            " target's. Units block it, unless a rule says otherwise."
        )
    return found


def _cells(cells: set[Coordinates]) -> str:
    if len(cells) > 2:
        (left, bottom), (right, top) = min(cells), max(cells)
        if cells == {(x, y) for x in range(left, right + 1) for y in range(bottom, top + 1)}:
            return f"the block from {cell_name(left, bottom)} to {cell_name(right, top)}"
    if len(cells) > _MOST_CELLS_NAMED:
        return f"{len(cells)} cells, which are tinted"
    return listed(cell_name(*cell) for cell in sorted(cells)) or "nothing"


def zone_rule(design: Design, key: str) -> str:
    first, second = design.places[key]
    if first == second:
        return f"For both sides, it is {_cells(first)}."
    names = design.side(0).name, design.side(1).name
    return f"For {names[0]} it is {_cells(first)}. For {names[1]} it is {_cells(second)}."
