"""Kantan Sensou's options."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from issen.core.editing.references import Rows
from issen.core.options import Options

UnitType = Literal["yari", "yumi", "uma"]
Price = Annotated[int, Field(ge=1, le=20)]
Health = Annotated[int, Field(ge=1, le=9)]
Steps = Annotated[int, Field(ge=1, le=20)]

_BUNDLED = tomllib.loads((Path(__file__).parent / "data/units.toml").read_text(encoding="utf-8"))


class UnitStats(Options):
    ashigaru_health: Health
    samurai_health: Health
    slow_steps: Steps
    quick_steps: Steps
    fast_steps: Steps


class Units(Options):
    yari: UnitStats = UnitStats(**_BUNDLED["yari"])
    yumi: UnitStats = UnitStats(**_BUNDLED["yumi"])
    uma: UnitStats = UnitStats(**_BUNDLED["uma"])


class KantanOptions(Options):
    speed: Literal["slow", "quick", "fast"] = "quick"
    """How many steps the units take in a turn."""
    point_cap: int = Field(9, ge=4, le=99)
    """The most points that a side can hold."""
    yari_cost: Price = 3
    """The price of a spear ashigaru. A samurai costs more."""
    yumi_cost: Price = 4
    """The price of a bow ashigaru."""
    uma_cost: Price = 3
    """The price of a horse ashigaru."""
    types: list[UnitType] = Field(["yari", "yumi", "uma"], min_length=1, max_length=3)
    """The types of unit that may be spawned."""
    diagonal: bool = False
    """Whether a step, a blow or an arrow may also go diagonally."""
    repeat_fire: bool = False
    """Whether a yumi may attack as often as it has steps."""
    turn_limit: int = Field(100, ge=1, le=500)
    """The game is a draw after each side has had this many turns."""
    start_points: int = Field(4, ge=0, le=99)
    """What each side has on its first turn, up to the cap."""
    red_bonus: int = Field(0, ge=0, le=20)
    """Extra starting points for Red, who moves second."""
    income: int = Field(1, ge=0, le=20)
    """What each clear rank pays in a turn."""
    samurai_factor: int = Field(2, ge=1, le=5)
    """How many times the price of its ashigaru a samurai costs."""
    arrow_range: int = Field(2, ge=2, le=6)
    """The exact distance at which a yumi shoots."""
    units: Annotated[Units, Rows("unit")] = Units()
    """Each type's health, and its steps at each speed."""

    @field_validator("types")
    @classmethod
    def _no_repeats(cls, types: list[str]) -> list[str]:
        if len(set(types)) < len(types):
            raise ValueError("name each type only once")
        return types
