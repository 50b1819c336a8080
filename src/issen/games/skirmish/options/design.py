"""A whole kit game, and what follows from its parts without playing it."""

from functools import cached_property
from typing import Annotated

from pydantic import Field, StringConstraints

from issen.core.editing.hints import Caption
from issen.core.options import Options
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.abilities import Ability, Status
from issen.games.skirmish.options.board import Board, Terrain, Zone
from issen.games.skirmish.options.fights import Attack, Modifier
from issen.games.skirmish.options.play import (
    Economy,
    Ending,
    Income,
    Quota,
    Setup,
    Side,
    Sides,
    Turn,
    Victory,
)
from issen.games.skirmish.options.units import Unit
from issen.games.skirmish.options.values import ENEMY, Dice, Entries, Text, block, dice_in
from issen.games.skirmish.options.wording import tables

Coordinates = tuple[int, int]
"""A column and a row, from 0."""
SEATS = ("first", "second")


class Design(Options):
    title: Annotated[Text, Caption()] = ""
    """The game's name."""
    credit: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), Caption()] = ""
    """Who designed it."""
    introduction: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=5000), Caption()
    ] = ""
    """Your own words, at the top of the rulebook."""
    board: Annotated[Board, tables.BOARD]
    terrain: Annotated[Entries[Terrain], tables.TERRAIN] = Field(
        default={}, max_length=limits.PARTS
    )
    """The kinds of ground, beside plain ground."""
    zones: Annotated[Entries[Zone], tables.ZONES] = Field(default={}, max_length=limits.PARTS)
    """Parts of the board that rules can name."""
    units: Annotated[Entries[Unit], tables.UNITS] = Field(min_length=1, max_length=limits.KINDS)
    """The kinds of unit. Each row opens to show the rest. Give them their attacks under Fights."""
    attacks: Annotated[Entries[Attack], tables.ATTACKS] = Field(default={}, max_length=limits.RULES)
    """The ways to fight. Each unit has its own."""
    modifiers: Annotated[Entries[Modifier], tables.MODIFIERS] = Field(
        default={}, max_length=limits.RULES
    )
    """Bonuses, penalties and bans."""
    abilities: Annotated[Entries[Ability], tables.ABILITIES] = Field(
        default={}, max_length=limits.RULES
    )
    """What units can do beside moving and attacking. Each unit has its own."""
    statuses: Annotated[Entries[Status], tables.STATUSES] = Field(
        default={}, max_length=limits.PARTS
    )
    """The marks that abilities leave on units."""
    sides: Sides = Sides()
    setup: Setup = Field(default=Setup(), title="Set-up")
    turn: Turn = Turn()
    economy: Economy = Field(default=Economy(), title="Points and raising")
    income: Annotated[Entries[Income], tables.INCOME] = Field(default={}, max_length=limits.PARTS)
    """What pays points or score."""
    victory: Annotated[Entries[Victory], tables.VICTORY] = Field(
        default={}, max_length=limits.PARTS
    )
    """The ways to win. Any one is enough. With none, a side wins by wiping out the other."""
    ending: Ending = Field(default=Ending(), title="If nobody wins")

    def side(self, seat: int) -> Side:
        return self.sides.second if seat else self.sides.first

    def victories(self) -> dict[str, Victory]:
        if self.victory or self.ending.winner:
            return self.victory
        return {"wipe-out": Victory.model_validate({"name": "Wipe-out", "wipe_out": True})}

    @cached_property
    def kinds(self) -> dict[str, list[str]]:
        """The units that each unit's key or class stands for."""
        kinds = {key: [key] for key in self.units}
        for key, unit in self.units.items():
            for name in unit.classes:
                if key not in kinds.setdefault(name, []):
                    kinds[name].append(key)
        return kinds

    def units_of(self, kinds: list[str]) -> list[str]:
        named = {key for kind in kinds for key in self.kinds[kind]}
        return [key for key in self.units if key in named]

    @cached_property
    def stats(self) -> dict[str, list[Dice]]:
        """Every value that each stat takes."""
        stats: dict[str, list[Dice]] = {}
        for unit in self.units.values():
            for table in (unit.stats, *unit.against.values()):
                for name, value in table.items():
                    stats.setdefault(name, []).append(dice_in(value) or Dice(0, 0, 0))
        return stats

    def terrain_at(self, cell: Coordinates) -> str | None:
        """None for plain ground."""
        return self._terrain_of_letter.get(self.board.letters[cell])

    @cached_property
    def _terrain_of_letter(self) -> dict[str, str]:
        return {terrain.letter: key for key, terrain in self.terrain.items()}

    def cells_named(self, words: list[str]) -> list[Coordinates]:
        named = {cell for word in set(words) for cell in block(word)}
        return [cell for cell in self.board.letters if cell in named]

    @cached_property
    def places(self) -> dict[str, tuple[set[Coordinates], set[Coordinates]]]:
        """Each side's cells of each terrain, zone and enemy zone."""
        places = {}
        for key in self.terrain:
            cells = {cell for cell in self.board.letters if self.terrain_at(cell) == key}
            places[key] = cells, cells
        for key, zone in self.zones.items():
            first, second = self._zone_for(0, zone), self._zone_for(1, zone)
            places[key] = (first | second,) * 2 if zone.shared else (first, second)
            places[ENEMY + key] = places[key][::-1]
        return places

    def _zone_for(self, seat: int, zone: Zone) -> set[Coordinates]:
        row = self.board.row_for
        return set(self.cells_named(zone.cells + (zone.second if seat else zone.first))) | {
            cell
            for cell in self.board.letters
            if row(seat, cell) in zone.rows
            or (self.terrain_at(cell) in zone.terrain and row(seat, cell) <= row(1 - seat, cell))
        }

    def cells_of(self, places: list[str], seat: int) -> set[Coordinates]:
        return {cell for place in places for cell in self.places[place][seat]}

    def going(self, unit: str, terrain: str | None) -> int | str:
        """What it takes for a unit to enter a terrain."""
        if terrain is None:
            return 1
        entry = self.terrain[terrain]
        fits = [way for kind, way in entry.enter_for.items() if unit in self.kinds[kind]]
        return fits[-1] if fits else entry.enter

    def may_stand(self, unit: str, cell: Coordinates) -> bool:
        return self.going(unit, self.terrain_at(cell)) not in ("closed", "no stopping")

    def starting_units(self, seat: int) -> list[tuple[str, Coordinates]]:
        own = self.side(seat).units
        units = [(key, cell) for key in own for cell in self.cells_named(own[key])]
        if seat and self.setup.mirror != "none":
            units += [(key, self._opposite(cell)) for key, cell in self.starting_units(0)]
        return units

    def _opposite(self, cell: Coordinates) -> Coordinates:
        """A cell's twin, or (-1, -1) where the board is not symmetrical."""
        centres, (west, east), (south, north) = self._outline
        x, y = self.board.tiling.centre(self.board.tiling.place(*cell))
        if self.setup.mirror == "turn" or self.board.forward in "ew":
            x = west + east - x
        if self.setup.mirror == "turn" or self.board.forward in "ns":
            y = south + north - y
        return centres.get((round(x, 3), round(y, 3)), (-1, -1))

    @cached_property
    def _outline(
        self,
    ) -> tuple[dict[tuple[float, float], Coordinates], tuple[float, float], tuple[float, float]]:
        tiling = self.board.tiling
        centres = {cell: tiling.centre(tiling.place(*cell)) for cell in self.board.letters}
        xs, ys = zip(*centres.values(), strict=True)
        found = {(round(x, 3), round(y, 3)): cell for cell, (x, y) in centres.items()}
        return found, (min(xs), max(xs)), (min(ys), max(ys))

    def army(self, seat: int) -> dict[str, Quota]:
        """A side's quotas, without those for units that only the other side has."""
        quotas = self.setup.army | self.side(seat).army
        return {
            kind: quota
            for kind, quota in quotas.items()
            if any(self.is_open_to(key, seat) for key in self.kinds[kind])
        }

    def is_open_to(self, unit: str, seat: int) -> bool:
        return self.units[unit].side in (None, SEATS[seat])

    def placeable(self, seat: int) -> dict[str, str]:
        """The units that a side may place at the set-up, and where."""
        army, found = self.army(seat), {}
        for key, unit in self.units.items():
            quotas = [quota for kind, quota in army.items() if key in self.kinds[kind]]
            for_sale = self.setup.points is not None and unit.price is not None
            zone = next((quota.zone for quota in quotas if quota.zone), self.setup.zone)
            if zone is not None and (quotas or for_sale) and self.is_open_to(key, seat):
                found[key] = zone
        return found

    def raisable(self, seat: int) -> list[str]:
        economy = self.economy
        units = self.units_of(economy.raises or list(self.units)) if economy.raise_in else []
        return [k for k in units if self.units[k].price is not None and self.is_open_to(k, seat)]

    def optional_units(self) -> set[str]:
        """Those of which a side chooses how many it has, so that the lab can ban or force them."""
        found: set[str] = set()
        for seat in range(2):
            fixed = {key for key, n in self.army(seat).items() if n.least == n.most is not None}
            found |= {*self.raisable(seat), *(self.placeable(seat).keys() - fixed)}
        return found
