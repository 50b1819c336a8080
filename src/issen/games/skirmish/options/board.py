"""The board, its terrain and its zones."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from issen.core.editing.hints import Editor, Hint, Labels
from issen.core.fast.geometry import LONGEST_SIDE
from issen.core.options import Options
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES, Tiling
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.pictures import TerrainPicture
from issen.games.skirmish.options.values import (
    Cells,
    Drawing,
    KindKey,
    Named,
    Some,
    TerrainKey,
    number_or,
)
from issen.games.skirmish.options.wording.play import BOARD, ZONE

PLAIN = "."
NO_CELL = "-"

Going = Annotated[
    int | Literal["closed", "ends move", "no stopping"],
    number_or("closed", "ends move", "no stopping", lowest=1, highest=20),
    Labels({"closed": "cannot enter", "ends move": "ends the move", "no stopping": "only crosses"}),
]


class Board(Options):
    model_config = BOARD

    grid: Literal["squares", "hexes", "hex columns"] = "squares"
    """Hexes lie in rows, with rows 2, 4 and so on half a cell to the right. In hex columns,
    columns b, d and so on are half a cell higher."""
    diagonals: bool = False
    """Whether squares that touch at a corner are neighbours, and 1 apart."""
    rows: Drawing = Field(min_length=1, max_length=LONGEST_SIDE)
    """The map, top row first: . is plain ground, - is no cell, and a letter is a terrain."""
    forward: Literal["n", "e", "s", "w"] = "n"
    """The way that the first side advances. The second comes the opposite way."""
    diagonal_facing: bool = False
    """Whether a unit on squares may face a corner."""
    sight_from: Literal["centre", "corner"] = "centre"
    """Whether a line of sight may also start at any corner of the unit's cell."""

    @field_validator("rows")
    @classmethod
    def _a_map(cls, rows: list[str]) -> list[str]:
        for index, row in enumerate(rows):
            if len(row) > LONGEST_SIDE:
                raise ValueError(f"a row has at most {LONGEST_SIDE} cells, not {len(row):,}")
            if len(row) != len(rows[0]):
                raise ValueError(
                    f"row {len(rows) - index} has {len(row)} cells, and the top row {len(rows[0])}:"
                    f" fill each row out, with {NO_CELL} where there is no cell"
                )
        if len("".join(rows).replace(NO_CELL, "")) < 2:
            raise ValueError("a board has at least 2 cells")
        return rows

    @property
    def tiling(self) -> Tiling:
        return {"squares": SQUARES, "hexes": HEX_ROWS, "hex columns": HEX_COLUMNS}[self.grid]

    @cached_property
    def letters(self) -> dict[tuple[int, int], str]:
        """The letter of each cell, by its column and row from 0, in the cells' order."""
        return {
            (column, row): letter
            for column in range(len(self.rows[0]))
            for row in range(len(self.rows))
            if (letter := self.rows[-1 - row][column]) != NO_CELL
        }

    def row_for(self, seat: int, cell: tuple[int, int]) -> int:
        """Which row a cell is on, counted from 1 at that side's own edge."""
        along, length = (1, len(self.rows)) if self.forward in "ns" else (0, len(self.rows[0]))
        return cell[along] + 1 if (self.forward in "ne") == (seat == 0) else length - cell[along]


class Terrain(Named):
    letter: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=1), Hint(hidden=True)
    ] = ""
    """What stands for it in the board's rows. By default, the first letter of its key."""
    picture: TerrainPicture = ""
    """One of the kit's terrains, an emoji, or an image of your own."""
    enter: Going = Field(default=1, title="Steps to enter")
    """The steps that it costs to enter; or it is closed, ends the move, or may only be crossed."""
    enter_for: Annotated[dict[KindKey, Going], Editor("sentence", join="and")] = Field(
        default={}, max_length=limits.KINDS, title="Steps for certain units"
    )
    """The same for certain units or classes. The last that fits a unit counts."""
    blocks_sight: bool = False
    """Whether a line of sight stops here."""


class Zone(Named):
    """Each side has its own cells of a zone: all that these keys give it."""

    model_config = ZONE

    cells: Cells = []
    """Cells for both sides."""
    first: Cells = []
    """Cells for the first side."""
    second: Cells = []
    """Cells for the second side."""
    rows: Some[Annotated[int, Field(ge=1, le=LONGEST_SIDE)]] = []
    """Whole rows, counted from each side's own edge."""
    terrain: Some[TerrainKey] = []
    """The cells of these terrains in each side's own half."""
    shared: bool = False
    """Whether both sides have all of it."""
