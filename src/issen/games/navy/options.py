"""The house rules of Navy vs Pirates."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from issen.core.editing.references import Rows
from issen.core.options import Options
from issen.games.navy.rules.kinds import FIGHTER_KINDS


@cache
def _standard_pieces() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data/pieces.toml").read_text(encoding="utf-8"))


class Piece(Options):
    health: int = Field(ge=1, le=10_000)
    """How much damage removes it."""
    power: int = Field(ge=0, le=10_000)
    """The strength of its attack, of an admiral's healing, or of an illness."""
    defence: int = Field(ge=0, le=100)
    """The percentage taken off the damage that it suffers."""
    blocking: int = Field(ge=0, le=100)
    """Its chance, in percent, to block an attack from the front. A flag never blocks."""
    recovery: int = Field(ge=0, le=1000)
    """How many of its side's turns it waits after both moving and acting."""
    steps: int = Field(ge=0, le=100)
    """How far it moves. A flag never moves."""


def _standard(kind: str) -> Any:
    return Field(default=_standard_pieces()[kind])


class Pieces(Options):
    admiral: Piece = _standard("admiral")
    """Admiral or Captain: heals every friendly fighter."""
    veteran: Piece = _standard("veteran")
    """Veteran or Pirate: attacks a neighbour."""
    rifleman: Piece = _standard("rifleman")
    """Rifleman or Sea Dog: shoots along a line of fire."""
    grenadier: Piece = _standard("grenadier")
    """Grenadier or Voodoo Wielder: blasts five squares, and cannot be blocked."""
    infantry: Piece = _standard("infantry")
    """Infantry or Buccaneer: attacks all four neighbours."""
    guard: Piece = _standard("guard")
    """Prison Guard or Sea Siren: locks the pieces around it."""
    siege: Piece = _standard("siege")
    """The Lay Siege flag: strengthens grenadiers."""
    cover: Piece = _standard("cover")
    """The Take Cover flag: protects the fighters on the board's edges."""
    illness: Piece = _standard("illness")
    """The Illness in the Ranks flag: wears enemy veterans down."""
    white: Piece = _standard("white")
    """The False White flag: makes one fighter block all but blasts."""


class NavyOptions(Options):
    fighters: int = Field(9, ge=1, le=15)
    """How many fighters an army has, beside its flag."""
    one_of_each: bool = True
    """Whether an army must have every type of fighter."""
    first: Literal["toss", "navy", "pirates"] = "toss"
    """Who takes the first turn: a coin's choice, or always the same side."""
    damage_step: int = Field(5, ge=1, le=10)
    """The multiple that damage is rounded to."""
    open_diagonals: bool = True
    """Whether an exactly diagonal shot flies past every piece in its way."""
    rifle_range: int = Field(6, ge=1, le=17)
    """How far a rifleman shoots."""
    throw_range: int = Field(3, ge=0, le=17)
    """How far a grenadier throws."""
    lock_range: int = Field(2, ge=0, le=17)
    """How far a guard's lock reaches."""
    siege_power: int = Field(60, ge=0, le=10_000)
    """The power that a siege flag adds to its side's grenadiers."""
    cover_defence: int = Field(30, ge=0, le=100)
    """The defence that a fighter gains by taking cover."""
    quiet_limit: int = Field(60, ge=2, le=1000)
    """After this many turns in a row without a hit, both sides' counted, the game is a draw."""
    turn_limit: int = Field(400, ge=2, le=5000)
    """After this many turns, both sides' counted, the game is a draw."""
    pieces: Annotated[Pieces, Rows("piece")] = Pieces()
    """Each piece's numbers."""

    @model_validator(mode="after")
    def _room_for_every_type(self) -> Self:
        if self.one_of_each and self.fighters < FIGHTER_KINDS:
            raise ValueError(
                f"fighters: one of each type makes {FIGHTER_KINDS}; "
                "for a smaller army, switch off one_of_each"
            )
        return self
