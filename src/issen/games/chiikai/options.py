"""What each side brings, the figurines and cards that exist, and the house rules."""

import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, field_validator, model_validator

from issen.core.editing.hints import Hint
from issen.core.editing.references import Refers, Rows
from issen.core.errors import nearest, quoted
from issen.core.options import Id, Name, Options
from issen.core.pictures import Gallery, PictureText, few_enough

# A whole team's moves must fit the bits of one word, and so must its health.
MOST_FIGURINES = 6
MOST_MOVES = 10
MOST_CARDS = 5
MOST_ROUNDS = 20

Rarity = Literal["bronze", "iron", "gold", "diamond", "emerald", "amethyst"]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
GALLERY = Gallery(Path(__file__).with_name("web"))
_MODELS = sorted(name for name in GALLERY.names if f"mat-{name}" in GALLERY.names)
Picture = Annotated[
    PictureText, AfterValidator(GALLERY.checked), Hint(gallery={name: name for name in _MODELS})
]
FigurineKey = Annotated[Id, Refers("figurines")]

_MOST_DEFINITIONS = 200
_MOVE_ROWS = Rows(
    "move", ["kind", "damage", "emotes", "effect", "amount", "rounds"], {"damage": 2}, key="id"
)


def _refuse_repeats(ids: Sequence[str]) -> None:
    for index, id in enumerate(ids):
        if id in ids[:index]:
            raise ValueError(f"{quoted(id)} is there twice")


class Move(Options):
    id: Id
    """One word, which names it in a record."""
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)] = ""
    """What players see. If empty, it is made from the id."""
    kind: Literal["attack", "stun", "blind", "special", "power"]
    """A stun or a blind may cost the target its rounds. A special is used once a fight."""
    damage: int | None = Field(None, ge=1, le=99)
    """For every kind but a power."""
    emotes: int = Field(1, ge=1, le=2)
    """An attack with 2 takes one round to wind up, and lands in another."""
    effect: Literal["might", "haste", "ward"] | None = None
    """For a power: adds to damage, to the d20, or to the d10 that resists a stun."""
    amount: int | None = Field(None, ge=1, le=99)
    """How much a power adds."""
    rounds: int = Field(1, ge=1, le=MOST_ROUNDS)
    """How long a stun, a blind or a power lasts."""
    emote: Line = ""
    """The line shown when it is used. {name} and {foe} stand for the two figurines."""
    wind_up_emote: Line = ""
    """The first of two emotes."""

    @model_validator(mode="after")
    def _fit_the_kind(self) -> Self:
        if self.kind == "power":
            if self.effect is None or self.amount is None:
                raise ValueError("a power needs an effect and an amount")
            if self.damage is not None:
                raise ValueError("a power does no damage")
        elif self.damage is None:
            raise ValueError("every move but a power needs a damage")
        elif self.effect is not None or self.amount is not None:
            raise ValueError("only a power has an effect and an amount")
        if self.emotes == 2 and self.kind != "attack":
            raise ValueError("only an attack may have 2 emotes")
        if self.rounds != 1 and self.kind in ("attack", "special"):
            raise ValueError("only a stun, a blind or a power lasts for rounds")
        return self

    @property
    def title(self) -> str:
        return self.name or self.id.replace("-", " ").replace("_", " ").title()


class Figurine(Options):
    name: Name
    """What players see."""
    rarity: Rarity
    """The rarer figurine attacks when the d20s tie."""
    health: int = Field(15, ge=1, le=500)
    """When full."""
    picture: Picture = ""
    """A PNG or JPEG of up to 100 kB and 512 pixels a side, an emoji, or a bundled picture."""
    character: Line = ""
    """A sentence or two about it."""
    stunned_emote: Line = ""
    """The line shown when it is stunned or blinded."""
    resist_emote: Line = ""
    """The line shown when it resists."""
    moves: Annotated[list[Move], _MOVE_ROWS] = Field(min_length=2, max_length=MOST_MOVES)
    """At least two must be attacks with one emote, so that it can always attack."""

    @field_validator("moves")
    @classmethod
    def _can_always_attack(cls, moves: list[Move]) -> list[Move]:
        _refuse_repeats([move.id for move in moves])
        if sum(move.kind == "attack" and move.emotes == 1 for move in moves) < 2:
            raise ValueError("a figurine needs at least two attacks with one emote")
        return moves


class Card(Options):
    name: Name
    """What players see."""
    effect: Literal["might", "haste", "ward", "heal"]
    """Adds to damage, to the d20 or to the d10 that resists a stun, or restores health."""
    amount: int = Field(ge=1, le=99)
    """How much it adds or restores."""
    rounds: int = Field(1, ge=1, le=MOST_ROUNDS)
    """How long it lasts, the round of its play included. A heal works at once."""
    pack: Id | None = None
    """The booster pack that it comes in."""

    @model_validator(mode="after")
    def _heal_at_once(self) -> Self:
        if self.effect == "heal" and self.rounds != 1:
            raise ValueError("a heal works at once, so it has no rounds")
        return self


class Loadout(Options):
    team: list[FigurineKey] = Field(min_length=1, max_length=MOST_FIGURINES)
    """Different figurines. The first starts on the field."""
    cards: list[Annotated[Id, Refers("cards")]] = Field([], max_length=MOST_CARDS)
    """Different booster cards."""
    mat: FigurineKey | None = None
    """The figurine whose mat this side brings."""

    @field_validator("team", "cards")
    @classmethod
    def _all_different(cls, ids: list[str]) -> list[str]:
        _refuse_repeats(ids)
        return ids

    def require_known(self, figurines: Collection[str], cards: Collection[str], at: str) -> None:
        for field, kind, ids, known in (
            ("team", "figurine", self.team, figurines),
            ("mat", "figurine", [self.mat] if self.mat else [], figurines),
            ("cards", "card", self.cards, cards),
        ):
            for id in ids:
                if id not in known:
                    raise ValueError(
                        f"{at}{field}: there is no {kind} {quoted(id)}: {nearest(id, known)}"
                    )


def _bundled(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"data/{name}.toml").read_text(encoding="utf-8"))


@cache
def bundled_figurines() -> dict[str, Figurine]:
    return {id: Figurine.model_validate(data) for id, data in _bundled("figurines").items()}


@cache
def bundled_cards() -> dict[str, Card]:
    return {id: Card.model_validate(data) for id, data in _bundled("cards").items()}


_FIRST_MOVES = [
    Move.model_validate({"id": name, "name": name, "kind": "attack", "damage": damage}).model_dump()
    for name, damage in (("Strike", 3), ("Jab", 2))
]
_FIGURINE_ROWS = Rows("figurine", ["picture", "rarity", "health"], {"moves": _FIRST_MOVES})


class ChiiKaiOptions(Options):
    sides: list[Loadout] = Field(
        [Loadout(team=[id], cards=[]) for id in ("goro-goro", "nuru-nuru")],
        min_length=2,
        max_length=2,
    )
    """What each of the two sides brings."""
    figurines: Annotated[dict[Id, Figurine], _FIGURINE_ROWS] = Field(
        default_factory=bundled_figurines, max_length=_MOST_DEFINITIONS
    )
    """The figurines that a side may bring."""
    cards: Annotated[dict[Id, Card], Rows("card")] = Field(
        default_factory=bundled_cards, max_length=_MOST_DEFINITIONS
    )
    """The booster cards that a side may bring."""
    point_roll: int = Field(9, ge=2, le=10)
    """The lowest d10 that gains an action point."""
    point_rounds: int = Field(3, ge=0, le=MOST_ROUNDS)
    """For how many rounds after it is gained an action point is kept."""
    mat_point_rounds: int = Field(4, ge=0, le=MOST_ROUNDS)
    """The same, when either side has a mat."""
    mat_health: int = Field(5, ge=0, le=500)
    """The extra health of a figurine on its own mat."""
    double_factor: int = Field(2, ge=1, le=10)
    """What a double multiplies the damage by."""
    potion_heals: int = Field(5, ge=1, le=500)
    """The health that a potion restores."""
    spare_potions: int = Field(1, ge=0, le=9)
    """The shared potions of a team of two or more."""
    free_card_below: int = Field(8, ge=0, le=1001)
    """A card costs no action point while health is below this."""
    resist_margin: int = Field(3, ge=-9, le=10)
    """By how much the target's d10 must beat the attacker's to resist a stun."""
    move_rest: int = Field(1, ge=0, le=1)
    """For how many rounds a move cannot be used again."""
    stun_rest: int = Field(2, ge=0, le=3)
    """The same, for a stun or a blind."""

    @field_validator("figurines", mode="before")
    @classmethod
    def _pictures_fit(cls, given: object) -> object:
        return few_enough(given)

    @model_validator(mode="after")
    def _bring_only_what_exists(self) -> Self:
        for seat, side in enumerate(self.sides):
            side.require_known(self.figurines, self.cards, f"sides.{seat}.")
        return self
