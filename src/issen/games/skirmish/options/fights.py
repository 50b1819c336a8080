"""The second and third forms: fights, and the modifiers that bend them and everything else."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from issen.core.editing.references import Needed
from issen.core.options import Id
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.conditions import Near, Rule
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.values import Meaning, Number, Roll, Some, Span, words
from issen.games.skirmish.options.wording.rules import ATTACK, MODIFIER

Changed = Literal[
    "attack", "defence", "dice", "defence dice", "save", "save dice", "damage", "armour",
    "resistance", "graze", "backfire", "recoil", "push", "heal", "range", "steps", "moves", "acts",
    "orders",
]  # fmt: skip
Forbidden = Literal["move", "move on", "enter", "attack", "strike back", "use", "face", "end"]
Forbids = Some[Annotated[Forbidden, BeforeValidator(words)]]

DEFENDERS_NUMBERS = ("defence", "defence dice", "save", "save dice", "armour", "resistance")
"""In these, a stat is the target's unless it says otherwise."""
_WITHOUT_TARGET = {
    "range",
    "steps",
    "moves",
    "acts",
    "orders",
    "move",
    "move on",
    "enter",
    "face",
    "end",
}
_AFTER_THE_ROLL = ("damage", "armour", "resistance", "graze", "backfire", "recoil", "push")


class Power(Rule):
    """What attacks and abilities share: a reach, and a price."""

    range: Some[Pattern] = Field(default=[], max_length=limits.PATTERNS)
    """Where its target may be. By default, on a neighbouring cell."""
    cost: int = Field(default=0, ge=0, le=limits.POINTS)
    """The points that each use costs."""
    steps: int = Field(default=0, ge=0, le=limits.STEPS)
    """The steps that each use costs, in a game that splits steps."""
    ends_move: bool = False
    """Whether the unit may move no more in this turn."""
    wait: int = Field(default=0, ge=0, le=limits.WAIT)
    """For how many of its own turns the unit cannot use it again."""
    uses: int | None = Field(default=None, ge=1, le=99)
    """How often each unit may use it in the whole game."""


class Attack(Power):
    """With no `attack` and no `defence`, it always hits."""

    model_config = ATTACK

    entering: bool = False
    """It is made by trying to enter the target's cell. It is a move too, its range is the unit's
    move unless one is given, and the winner advances."""
    aim: Literal["unit", "cell"] = "unit"
    """Whether it may be aimed at any cell, even an empty one."""
    area: Some[Pattern] = Field(default=[], max_length=limits.PATTERNS)
    """The cells around the target that are struck too."""
    spares_friends: bool = False
    """Whether the area leaves the attacker's side alone."""
    attack: Roll = []
    """The attacker's dice and number."""
    dice: Number = []
    """How many times over the attacker's dice are rolled. By default, once."""
    defence: Roll = []
    """The defender's dice and number, or the score that the attacker needs."""
    defence_dice: Number = []
    """How many times over the defender's dice are rolled. By default, once."""
    compare: Literal["totals", "each die", "pairs"] = "totals"
    """The two totals; each attacking die with the defender's total; or the highest die with the
    highest, the second with the second, and so on. Each win is a hit."""
    ties: Literal["attacker", "defender", "both", "nobody"] = "attacker"
    """Who wins a tie."""
    save: Roll = []
    """What the defender rolls against each hit."""
    save_needs: Number = []
    """A save of this or more cancels a hit."""
    save_dice: Number = []
    """How many saves are rolled. By default, one for each hit."""
    damage: Roll = [1]
    """The damage of each hit. It may be "margin", or "kill"."""
    armour: Number = []
    """What is taken off the damage of each hit."""
    resistance: Number = []
    """The percentage that is then taken off the damage."""
    rounding: Literal["down", "up", "nearest"] = "down"
    """What becomes of fractions."""
    graze: Number = []
    """The damage to the target if nothing hits."""
    backfire: Number = []
    """The damage to the attacker for each comparison that it loses."""
    recoil: Number = []
    """The damage to the attacker, win or lose."""
    push: Number = []
    """How many cells a hit drives the target back. Below 0, it pulls."""
    crush: Number = []
    """The damage to a target that cannot be driven all the way."""
    strike_back: Literal["never", "after", "at once"] = "never"
    """Whether the target answers with its first attack that reaches: if it lives, or regardless."""
    advance: bool = False
    """Whether the attacker takes the target's cell if that is left empty."""

    @model_validator(mode="after")
    def _agrees(self) -> "Attack":
        if bool(self.save) != bool(self.save_needs):
            raise ValueError(
                'a save has a roll and a score; in a file, as save = "d6" and save_needs = 4'
            )
        if self.entering and self.aim == "cell":
            raise ValueError(
                "an attack made by moving onto its target cannot be aimed at an empty cell"
            )
        return self


class Modifier(Rule):
    """If its conditions hold, it changes one number or forbids something."""

    model_config = MODIFIER

    using: Annotated[Some[Annotated[Id, Meaning("powers")]], Needed()] = []
    """Only for these attacks and abilities. An ability's damage or push changes only if named."""
    margin: Span | None = None
    """Only if the attacker won the roll by so much. Below 0, it lost."""
    striking_back: bool | None = None
    """Only if the attack is, or is not, an answer to another."""
    change: Changed | None = None
    """The number that it changes."""
    to: Annotated[Roll, Needed()] = []
    """What replaces that number, dice and all. Of several, the last counts."""
    times: float | None = Field(default=None, ge=0, le=100)
    """What it is multiplied by, before anything is added."""
    add: Annotated[Number, Needed()] = []
    """What is added to it."""
    subtract: Annotated[Number, Needed()] = []
    """What is taken from it."""
    for_each: Near | None = None
    """It adds or subtracts once for each such unit around the one whose number it is."""
    forbid: Forbids = []
    """What the unit may not do. "move on" and "enter" ask about each cell on its way, and "end"
    keeps the turn from ending while anything else can be done."""

    @model_validator(mode="after")
    def _agrees(self) -> "Modifier":
        changes = bool(self.to or self.add or self.subtract) or self.times is not None
        if changes and self.change is None:
            raise ValueError('say which number it changes; in a file, as change = "damage"')
        if self.change is not None and not changes:
            raise ValueError(
                "say how that number changes: add to it, take from it, multiply it or replace"
                " it; in a file, with add, subtract, times or to"
            )
        if self.change is None and not self.forbid:
            raise ValueError("it does nothing: give it a number to change, or something to forbid")
        if self.margin is not None and (self.forbid or self.change not in _AFTER_THE_ROLL):
            raise ValueError(
                "margin: it can only change what comes after the roll, such as damage; in a"
                f" file, one of {', '.join(_AFTER_THE_ROLL)}"
            )
        for what in (self.change, *self.forbid):
            if what in _WITHOUT_TARGET and self.asks_about_target():
                raise ValueError(f'"{what}" has no target, so ask only about the unit')
            if what in _WITHOUT_TARGET - {"range"} and self.using:
                raise ValueError(
                    f'"{what}" belongs to no attack or ability, so it cannot ask which is used'
                )
        return self
