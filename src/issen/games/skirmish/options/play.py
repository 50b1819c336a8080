"""The course of a game: set-up, turns, income and victory."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from issen.core.editing.hints import Hint
from issen.core.editing.references import Needed
from issen.core.options import Name, Options
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.conditions import Filter, true_is_any
from issen.games.skirmish.options.values import (
    Cells,
    Home,
    KindKey,
    Named,
    Number,
    Place,
    Roll,
    Some,
    Span,
    Text,
    UnitKey,
    number_or,
    words,
)
from issen.games.skirmish.options.wording.conditions import QUOTA
from issen.games.skirmish.options.wording.play import (
    ECONOMY,
    ENDING,
    INCOME,
    SETUP,
    SIDE,
    SIDES,
    TURN,
    VICTORY,
)

Held = Literal["any cell", "every cell", "alone", "majority", "clear", "clear or contested"]
Decider = Literal["score", "points", "units", "health", "price", "first", "second"]
_Orders = Annotated[int, Field(ge=0, le=limits.ORDERS_OF_A_UNIT)]


class Quota(Span):
    """How many of a unit or class an army has. One number means exactly that."""

    model_config = QUOTA

    zone: Home | None = None
    """Where these are placed, if not with the rest."""


Army = Annotated[dict[KindKey, Quota], Field(max_length=limits.KINDS), Hint(join="and")]


class Side(Options):
    model_config = SIDE

    name: Name
    """What players call this side."""
    units: dict[UnitKey, Cells] = Field(default={}, max_length=limits.KINDS, title="Starting units")
    """Its units on the board at the start, and their cells."""
    army: Army = {}
    """What it places, where that differs from the set-up's army."""
    extra_army_points: int = Field(default=0, ge=-limits.POINTS, le=limits.POINTS)
    """What it has to buy an army with, beyond the set-up's points."""
    extra_points: int = Field(default=0, ge=-limits.POINTS, le=limits.POINTS)
    """What it starts the battle with, beyond the economy's start."""
    extra_score: int = Field(default=0, ge=0, le=limits.POINTS)
    """The score that it starts with."""


class FirstSide(Side):
    name: Name = "Blue"
    """What players call this side."""


class SecondSide(Side):
    name: Name = "Red"
    """What players call this side."""


class Sides(Options):
    model_config = SIDES

    first: FirstSide = FirstSide()
    second: SecondSide = SecondSide()


class Setup(Options):
    model_config = SETUP

    mirror: Literal["none", "flip", "turn"] = "none"
    """Whether the second side starts with the first's units too: as in a mirror, or as if the
    board were turned round."""
    zone: Home | None = None
    """Where each side places an army. Without it, nothing is placed."""
    army: Army = {}
    """The units or classes that each side places, and how many."""
    points: int | None = Field(default=None, ge=0, le=limits.POINTS)
    """What each side may spend. With it, any unit that has a price may be bought too."""
    size: Span | None = None
    """How many units each side places in all."""
    placing: Literal["in turns", "side by side", "in secret"] = "in turns"
    """One unit each in turn, one whole army and then the other, or both at once and unseen."""


class Turn(Options):
    model_config = TURN

    units: (
        Annotated[int | Literal["all"], number_or("all", lowest=1, highest=limits.UNITS)] | None
    ) = None
    """How many units a side may use in a turn. By default one, or all if `actions` is given."""
    actions: int | None = Field(default=None, ge=1, le=limits.ORDERS)
    """How many moves, attacks and uses of abilities a turn has in all."""
    order: Literal[
        "move or act", "move then act", "act then move", "any", "all move then all act"
    ] = "move or act"
    """What a unit may do. To act is to attack, or to use an ability."""
    moves: _Orders = 1
    """How often a unit may move in a turn."""
    acts: _Orders = 1
    """How often a unit may act in a turn."""
    attacks: _Orders | None = None
    """How many of those acts may be attacks."""
    abilities: _Orders | None = None
    """How many of those acts may be abilities."""
    split_steps: bool = False
    """Whether a unit's steps are a pool, which it may spend over any number of moves."""
    always_one_step: bool = False
    """Whether a unit may always take its first step, whatever the terrain costs."""
    one_at_a_time: bool = False
    """Whether a unit is finished once another is used."""
    alternate: bool = False
    """Whether the sides take short turns until every unit has been used once. That round then
    counts as one turn for everything else."""
    may_end: Literal["any time", "after an order", "never"] = "any time"
    """When a side may end a turn in which it could do more. "any time" lets it pass."""
    ends_itself: bool = True
    """Whether a turn ends as soon as nothing more can be done."""
    wait_after_move: Number = []
    """How many turns a unit then sits out, if it has moved."""
    wait_after_act: Number = []
    """How many turns it sits out if it has acted. If it did both, they add up."""
    initiative: Literal["first", "second", "roll once", "roll each round"] = "first"
    """Which side goes first."""
    initiative_roll: Roll = ["d6"]
    """What each side rolls for that. A stat is its best unit's. Ties are rolled again."""

    def most_units(self) -> int:
        if self.units is None:
            return 1 if self.actions is None else 2 * limits.ORDERS
        return 2 * limits.ORDERS if self.units == "all" else self.units


class Economy(Options):
    model_config = ECONOMY

    name: Name = "points"
    """What players call the points that they spend."""
    start: int = Field(default=0, ge=0, le=limits.POINTS)
    """What each side starts the battle with."""
    cap: int | None = Field(default=None, ge=0, le=limits.POINTS)
    """The most that a side can hold."""
    raise_in: Some[Home] = []
    """Where a side may raise units, for their price. Without it, none are raised."""
    raises: Some[KindKey] = []
    """The units or classes that may be raised. By default, all that have a price."""
    raising_is_free: bool = False
    """Whether raising leaves the turn's units and actions unspent."""
    raised_wait: int = Field(default=1, ge=0, le=limits.WAIT)
    """How many turns a raised or summoned unit sits out, counting the one in which it comes."""


class Income(Named):
    model_config = INCOME

    amount: Number = [1]
    """What it pays each time. For a unit or a kill, it may be one of that unit's stats."""
    pays: Literal["points", "score"] = "points"
    """Points are spent, and score only counts towards victory."""
    per: Literal["turn", "unit", "kill"] = "turn"
    """Once a turn, or once for each of `zones` that is held; for each of the side's units, in
    those zones if there are any; or for each enemy that falls."""
    zones: Annotated[Some[Place], Needed()] = []
    """The zones or terrains that pay."""
    held: Held = "any cell"
    """What it takes to hold one."""
    by: Annotated[Filter | None, BeforeValidator(true_is_any)] = None
    """The units that count, or for kills the victims."""
    when: Literal["turn start", "turn end"] = "turn start"
    """When in a side's own turn it pays. A kill pays at once."""
    from_turn: int = Field(default=1, ge=1, le=limits.TURNS)
    """The first of a side's turns in which it pays."""


class Victory(Named):
    """One way to win. All that it gives must be true at once."""

    model_config = VICTORY

    side: Literal["first", "second"] | None = None
    """The one side that can win so. By default, both can."""
    wipe_out: Annotated[Filter | None, BeforeValidator(true_is_any)] = None
    """The enemy has no unit like this left. `true` means none at all."""
    leaving: int = Field(default=0, ge=0, le=limits.UNITS)
    """How many of those may be left even so."""
    keep: Annotated[Filter | None, BeforeValidator(true_is_any)] = None
    """The side still has a unit like this."""
    hold: Annotated[Some[Place], Needed()] = []
    """The side holds these zones or terrains."""
    at_least: int | None = Field(default=None, ge=1, le=limits.RULES)
    """How many of them. By default, all."""
    held: Held = "any cell"
    """What it takes to hold one."""
    by: Annotated[Filter | None, BeforeValidator(true_is_any)] = None
    """The units that can hold one."""
    score: int | None = Field(default=None, ge=1, le=limits.POINTS)
    """The side has this score."""
    points: int | None = Field(default=None, ge=1, le=limits.POINTS)
    """The side has this many points."""
    no_moves: bool = False
    """The enemy can do nothing when its turn begins."""
    turns: int = Field(default=0, ge=0, le=limits.TURNS)
    """For how many of the side's turns running all this must last, counted as each ends."""
    reason: Text = ""
    """How the result is told, as in "the castle was taken"."""

    @model_validator(mode="after")
    def _agrees(self) -> "Victory":
        asks = self.wipe_out or self.hold or self.score or self.points or self.no_moves
        if not asks and not (self.keep and self.turns):
            raise ValueError(
                "say what wins, such as a wipe-out, held ground or a score; in a file, wipe_out,"
                " hold, score, points or no_moves"
            )
        if (self.at_least or 0) > len(self.hold):
            raise ValueError("at_least: that is more places than it names to hold")
        if self.no_moves and self.turns:
            raise ValueError(
                "turns: an enemy that can do nothing loses at once, so this cannot last"
            )
        return self

    def told(self) -> str:
        """`reason`, with its default worked out."""
        if self.reason:
            return self.reason
        if self.hold:
            return "the ground was held" if self.turns else "the ground was taken"
        if self.wipe_out:
            return "a vital unit fell" if self.wipe_out.kind else "an army was wiped out"
        if self.no_moves:
            return "a side could do nothing"
        return "the target was reached" if self.score or self.points else "a side held out"


class Ending(Options):
    model_config = ENDING

    turns: int = Field(default=100, ge=1, le=limits.TURNS)
    """The game ends after each side has had this many turns."""
    quiet_turns: int | None = Field(default=None, ge=1, le=limits.TURNS)
    """It also ends after each has had this many in a row without a hit or a death."""
    winner: Some[Annotated[Decider, BeforeValidator(words)]] = []
    """Who wins then: the side with more of the first of these that differs. By default, nobody."""
    both_win: Literal["draw", "mover", "other", "first", "second"] = "draw"
    """Who wins if both sides do at once."""
