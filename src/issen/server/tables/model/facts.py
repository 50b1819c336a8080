"""What is known of a table apart from its game, and the hooks through which others take part."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Connection

from issen.core.game import Game
from issen.server.players import Player, new_id
from issen.server.tables.known_games import Rules, default

Status = Literal["waiting", "playing", "finished"]
Cause = Literal["rules", "resignation", "timeout", "agreement", "abandonment"]


@dataclass(frozen=True, slots=True)
class Sitter:
    """Whoever has a seat. A `player` seat has no player once that account is deleted."""

    kind: Literal["player", "bot", "open"]
    player: Player | None = None
    bot: str | None = None
    loadout: dict[str, Any] | None = None
    recorded_name: str | None = None

    @property
    def label(self) -> str | None:
        if self.kind == "open":
            return None
        if self.bot:
            return f"{self.bot.capitalize()} bot"
        return self.player.name if self.player else self.recorded_name or "A former player"


@dataclass(frozen=True)
class Plan:
    """A table that is about to open."""

    game: type[Game[Any]]
    seats: list[Sitter]
    host: Player | None = None
    chosen: Rules | None = None
    """None stands for the game's default rules."""
    variant: str = ""
    """The name of the preset that the options came from."""
    clock: int | None = None
    rated: bool = False
    listed: bool = False
    practice: bool = False
    """Anything may be brought, whoever owns it."""
    rematch_of: str | None = None
    source: tuple[str, int] | None = None
    """The saved variant and the version of it that the server took the options from."""
    id: str = field(default_factory=new_id)

    @property
    def rules(self) -> Rules:
        """Before any loadout is put in."""
        return self.chosen or default(self.game)


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: str
    by: Cause = "rules"
    cut_off: bool = False
    aborted: bool = False
    """The game counts for nobody."""


@dataclass(slots=True)
class Facts:
    """A table as it is stored."""

    id: str
    game: str
    variant: str
    status: Status
    seats: list[Sitter]
    host_id: str | None
    clock: int | None
    rated: bool
    practice: bool
    standard: bool
    """Loadouts aside, the options are the defaults or a preset."""
    loaded: bool
    """It shows an uploaded record, and no hook hears of it."""
    turn: int
    actors: list[int]
    active_at: float
    outcome: Outcome | None

    def seats_of(self, player_id: str | None) -> list[int]:
        return [
            seat
            for seat, sitter in enumerate(self.seats)
            if sitter.player and sitter.player.id == player_id
        ]


@dataclass(frozen=True)
class Progress:
    """How far a game has come."""

    choices: list[int]
    """For each seat, the moves that it chose itself: no rolls, timeouts or undone moves."""
    out: list[int]
    """The seats that resigned or ran out of time."""
    assisted: bool
    """Somebody took a hint, or took an open move back."""
    length: int = 0
    """In the turns that the rulebook counts, as the lab measures it."""
    why: str = ""
    """Why the rules ended it, in words that are true for either side. Empty if they did not."""


@dataclass(frozen=True, slots=True)
class Decor:
    """What the hooks add to a table. Everyone sees it, spectators too."""

    seats: list[dict[str, Any]]
    table: dict[str, Any] = field(default_factory=dict)
    aids: bool = True
    """False forbids hints and undo, and withholds the record until the end."""


class Hooks:
    """Each runs in a database thread, and leaves its arguments as they are.

    To refuse, raise `Refusal`: the transaction rolls back.
    """

    def vet(self, connection: Connection, plan: Plan) -> Plan:
        """The plan to store, given one whose loadouts have been checked."""
        return plan

    def opened(self, connection: Connection, plan: Plan, game: Game[Any]) -> None:
        """The table is stored, and has not started."""

    def joining(self, connection: Connection, facts: Facts, seat: int, sitter: Sitter) -> Sitter:
        """The sitter to put in an open seat."""
        return sitter

    def decorate(self, connection: Connection, facts: Facts, decor: Decor) -> Decor:
        """Whenever a table is read, joined, amended or finished, but not for a move. Read only."""
        return decor

    def settle(self, connection: Connection, facts: Facts, progress: Progress) -> None:
        """Once, in the transaction that stores `facts.outcome`, even if the game never started."""
