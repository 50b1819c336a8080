"""A toy with options of every shape, and three seats."""

from typing import Annotated, Literal

from pydantic import Field

import issen
from issen.core.options import Id, Name


class Hero(issen.Options):
    name: Name = "Nobody"
    might: int = Field(1, ge=1, le=9)
    """What the hero adds to a seat's score."""
    portrait: Annotated[str, Field(max_length=200_000, json_schema_extra={"format": "picture"})] = (
        ""
    )


class Tourney(issen.Rules):
    """Each seat sends one hero, and the mightiest wins."""

    class Options(issen.Options):
        weather: Literal["fair", "foul"] = "fair"
        handicap: int | None = Field(None, ge=0, le=5)
        cries: list[Name] = Field(["Charge", "Hold"], max_length=3)
        heroes: dict[Id, Hero] = Field(
            {"zed": Hero(name="Zed"), "amy": Hero(might=2)}, max_length=9
        )

    seat_names = ("North", "East", "South")

    def start(self):
        self.sent = []

    def moves(self, seat):
        return [f"send {hero}" for hero in self.options.heroes]

    def play(self, seat, move):
        self.sent.append(self.options.heroes[move.split()[1]].might)
        self.seat = len(self.sent) % 3

    def pieces(self, seat):
        return {f"field-{side}": (side, f"Might {might}") for side, might in enumerate(self.sent)}

    def result(self):
        if len(self.sent) < 3:
            return None
        return issen.Result(self.sent.index(max(self.sent)), "the mightiest hero")
