"""The club's answers, as OpenAPI describes them."""

from typing import Any, Literal

from pydantic import Field

from issen.server.routes.shapes import Shape


class Named(Shape):
    """A bot, or a former player."""

    name: str


class Person(Named):
    id: str
    guest: bool
    title: str | None


class Call(Shape):
    """Something with a quick clock that waits for the member."""

    kind: Literal["table", "answer", "rematch"]
    id: str
    """The wager's for an answer, and otherwise the table's."""
    game: str


class Member(Person):
    mina: int
    wearing: dict[str, str | None]
    turns: int
    calls: list[Call]
    expecting: bool
    """A call may come at any moment, so it is worth asking every few seconds."""


class Membership(Shape):
    member: Member | None


class Item(Shape):
    key: str
    game: str
    id: str
    name: str
    kind: str
    price: int
    description: str
    art: str
    rarity: str
    cap: int | None
    stakeable: bool
    starter: bool


class Ware(Item):
    left: int | None
    owned: bool


class Stock(Shape):
    items: list[Ware]
    welcome: int


class Copy(Item):
    copy_id: int = Field(alias="copy")
    serial: int


class LedgerLine(Shape):
    at: float
    reason: str
    gained: bool
    mina: int
    item: str | None
    table: str | None


class Collection(Shape):
    copies: list[Copy]
    staked: list[Copy]
    ledger: list[LedgerLine]


class UsualLoadout(Shape):
    loadout: dict[str, Any]
    lines: list[str]
    owned: list[str]


class Side(Named):
    id: str | None = None
    """Null for a former player."""
    guest: bool = False
    title: str | None = None
    loadout: list[str]
    stake: Copy | None


class Wager(Shape):
    id: str
    game: str
    clock: int
    kind: Literal["mina", "item", "dispute"]
    mina: int
    dispute: str
    status: Literal["open", "answered", "playing", "settled", "withdrawn"]
    revision: int
    shortfall: str
    """Why the host could not honour the offer just now, if so."""
    host: Side
    rival: Side | None
    table: str | None


class Listing(Shape):
    id: str
    game: str
    variant: str
    clock: int | None
    rated: bool
    practice: bool
    standard: bool
    playtest: bool
    """It plays a shared game, which `variant` names."""
    bracket: str
    seated: list[Person | Named]
    open_seats: int
    my_turn: bool
    active_at: float


class Pool(Shape):
    game: str
    clock: int
    bracket: str
    players: int


class Lobby(Shape):
    open: list[Listing]
    live: list[Listing]
    wagers: list[Wager]
    queues: list[Pool]


class OwnGames(Shape):
    tables: list[Listing]
    rematches: list[Listing]
    wagers: list[Wager]


class Standing(Shape):
    game: str
    points: int
    rank: str
    wins: int
    draws: int
    losses: int


class Leader(Standing):
    player: Person | Named


class Leaderboard(Shape):
    game: str
    leaders: list[Leader]


class Rank(Shape):
    name: str
    points: int


class Leaderboards(Shape):
    ranks: list[Rank]
    boards: list[Leaderboard]


class Earnings(Shape):
    outcome: str
    points_before: int | None
    points_after: int | None
    mina: int
    note: str


class PastGame(Earnings):
    table: str
    game: str
    at: float
    reason: str
    opponents: list[Person | Named]


class Profile(Person):
    standings: list[Standing]
    showcase: list[Copy]
    history: list[PastGame]
    older: float | None
