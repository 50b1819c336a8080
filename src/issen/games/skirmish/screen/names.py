"""The designer's names for what the rules know by number."""

from issen.core.tiling import cell_name
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.fights import Power
from issen.games.skirmish.screen.prose.terms import possessive


class Names:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.cells = [cell_name(*cell) for cell in design.board.letters]
        self.cell_numbers = {name: number for number, name in enumerate(self.cells)}
        self.terrain = [design.terrain_at(cell) for cell in design.board.letters]
        """The key of each cell's terrain."""
        self.sides = [design.side(seat).name for seat in range(2)]
        self.units = list(design.units.values())
        self.powers: list[Power] = [*design.attacks.values(), *design.abilities.values()]
        self.statuses = list(design.statuses.values())
        self.modifiers = list(design.modifiers.values())

    def side_owns(self, side: int) -> str:
        """Sentences are built on this, since a side's name may be singular or plural."""
        return possessive(self.sides[side])

    def owned(self, who: int) -> str:
        """`Blue's Archer`, from a unit's `identity`."""
        return f"{self.side_owns(who & 1)} {self.units[who >> 1].name}"
