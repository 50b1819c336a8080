"""Agreeing on a stake, before there is a table.

The host posts an offer with their loadout. A rival, who can see it, answers with their own. The
host, who can now see that, accepts. Every change raises the revision, and answering and accepting
each name the revision that was read, so nobody agrees to terms that they have not seen.
"""

import json
import secrets
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from issen.core.collectibles import Loadout
from issen.core.errors import BadOptions
from issen.games.registry import GameType
from issen.server.catalogue import Catalogue
from issen.server.club import accounts, collection, escrow, ledger, loadouts, seating
from issen.server.club.catalogue import game_of
from issen.server.club.schema import wagers
from issen.server.players import player_with_id
from issen.server.refusal import Refusal
from issen.server.settings import DAY
from issen.server.tables.storage.store import Store, check_room

MOST_OPEN = 5
OFFER_SECONDS = 7 * DAY
ANSWER_SECONDS = 180
"""With a quick clock an answer lapses, or a rival who has gone could lose the stake on time."""
PENDING = ("open", "answered")
_UNANSWERED = {"status": "open", "rival": None, "rival_loadout": None, "rival_copy": None}


@dataclass(frozen=True)
class Terms:
    game: GameType
    clock: int
    kind: str
    """`mina`, `item` or `dispute`."""
    mina: int = 0
    dispute: str = ""
    listed: bool = True


@dataclass(frozen=True)
class Side:
    player_id: str
    loadout: Loadout | None = None
    copy: int | None = None
    """The copy of an item that this side stakes."""


def offer(connection: Connection, terms: Terms, host: Side, now: float) -> str:
    collection.enrol(connection, host.player_id)
    if terms.game.configure({}).seats != 2:
        raise BadOptions(f"A stake needs a game for two, which {terms.game.title} is not.")
    if (terms.kind == "mina") != bool(terms.mina):
        raise BadOptions("mina: a stake of Mina needs an amount, and no other stake has one")
    if (terms.kind == "dispute") != bool(terms.dispute):
        raise BadOptions("dispute: a dispute needs its words, and no other stake has any")
    mine = select(func.count()).where(wagers.c.host == host.player_id, pending(now))
    if (connection.scalar(mine) or 0) >= MOST_OPEN:
        raise Refusal(409, f"You have {MOST_OPEN} offers open. Withdraw one first.")
    wager_id = secrets.token_hex(8)
    connection.execute(
        insert(wagers).values(
            id=wager_id,
            game=terms.game.id,
            clock=terms.clock,
            listed=terms.listed,
            kind=terms.kind,
            mina=terms.mina,
            dispute=terms.dispute,
            status="open",
            revision=1,
            changed=now,
            host=host.player_id,
            host_loadout=loadouts.stored(connection, host.player_id, terms.game, host.loadout),
            host_copy=host.copy,
        )
    )
    _check_side(connection, terms.game, find(connection, wager_id), "host")
    return wager_id


def answer(
    connection: Connection, store: Store, wager_id: str, revision: int, rival: Side, now: float
) -> None:
    collection.enrol(connection, rival.player_id)
    wager = find(connection, wager_id)
    if wager.host == rival.player_id:
        raise Refusal(403, "You cannot answer your own offer.")
    _require(wager, "open", revision, now)
    game = store.games.type_of(wager.game)
    if lack := _lack(connection, game, wager, "host"):
        raise Refusal(409, lack)
    text = loadouts.stored(connection, rival.player_id, game, rival.loadout)
    side = {"rival": rival.player_id, "rival_loadout": text, "rival_copy": rival.copy}
    _revise(connection, wager, now, status="answered", **side)
    _check_side(connection, game, find(connection, wager_id), "rival")


def accept(
    connection: Connection, store: Store, wager_id: str, revision: int, player_id: str, now: float
) -> None:
    """Takes both stakes into escrow and starts the game, all or nothing."""
    wager = find(connection, wager_id)
    if wager.host != player_id:
        raise Refusal(403, "Only whoever made the offer can accept an answer.")
    _require(wager, "answered", revision, now)
    game = store.games.type_of(wager.game)
    _check_side(connection, game, wager, "host")
    _check_side(connection, game, wager, "rival")
    sitters = [
        seating.sitter(connection, wager.host, wager.host_loadout),
        seating.sitter(connection, wager.rival, wager.rival_loadout),
    ]
    table_id = seating.seat(connection, store, game, sitters, wager.clock)
    escrow.take(connection, wager, table_id)
    _revise(connection, wager, now, status="playing", table_id=table_id)


def decline(
    connection: Connection, wager_id: str, revision: int, player_id: str, now: float
) -> None:
    """Either side takes back the answer, and the offer is open again."""
    wager = find(connection, wager_id)
    if player_id not in (wager.host, wager.rival):
        raise Refusal(403, "This wager is between two other players.")
    _require(wager, "answered", revision, now)
    _revise(connection, wager, now, **_UNANSWERED)


def withdraw(connection: Connection, wager_id: str, player_id: str, now: float) -> None:
    wager = find(connection, wager_id)
    if wager.host != player_id:
        raise Refusal(403, "Only whoever made the offer can withdraw it.")
    if wager.table_id:
        raise Refusal(409, "The game has begun, so the stake stands.")
    _revise(connection, wager, now, **_UNANSWERED | {"status": "withdrawn"})


def forget(connection: Connection, player_id: str, now: float) -> None:
    """Takes a player out of every wager that has not been agreed."""
    for wager in connection.execute(select(wagers).where(involving(player_id), pending(now))).all():
        _drop_out(connection, wager, player_id, now)


def withdraw_uncovered(
    connection: Connection, games: Catalogue, player_id: str, now: float
) -> None:
    """Takes a player out of the offers for which they have lost the stake or the team."""
    for wager in connection.execute(select(wagers).where(involving(player_id), pending(now))).all():
        role = "host" if wager.host == player_id else "rival"
        if wager.game in games.types and _lack(connection, games.types[wager.game], wager, role):
            _drop_out(connection, wager, player_id, now)


def shortfall(connection: Connection, games: Catalogue, wager: Row[Any]) -> str:
    """Why the host could not honour a pending offer just now. Empty if they could."""
    if (game := games.types.get(wager.game)) is None:
        return "This server no longer has the game."
    return _lack(connection, game, wager, "host")


def _drop_out(connection: Connection, wager: Row[Any], player_id: str, now: float) -> None:
    after = "withdrawn" if wager.host == player_id else "open"
    _revise(connection, wager, now, **_UNANSWERED | {"status": after})


def find(connection: Connection, wager_id: str) -> Row[Any]:
    wager = connection.execute(select(wagers).where(wagers.c.id == wager_id)).first()
    if wager is None:
        raise Refusal(404, "There is no such wager.")
    return wager


def involving(player_id: str) -> ColumnElement[bool]:
    return (wagers.c.host == player_id) | (wagers.c.rival == player_id)


def pending(now: float) -> ColumnElement[bool]:
    """The condition for offers that may still become games."""
    return wagers.c.status.in_(PENDING) & (wagers.c.changed > now - OFFER_SECONDS)


def status(wager: Row[Any], now: float) -> str:
    """The stored status, once time has had its say."""
    age = now - wager.changed
    if wager.status in PENDING and age >= OFFER_SECONDS:
        return "withdrawn"
    patience = DAY if wager.clock >= DAY else ANSWER_SECONDS
    return "open" if wager.status == "answered" and age > patience else str(wager.status)


def _require(wager: Row[Any], wanted: str, revision: int, now: float) -> None:
    if wager.revision != revision or status(wager, now) != wanted:
        raise Refusal(409, "This offer has changed since you read it. Look at it again.")


def _revise(connection: Connection, wager: Row[Any], now: float, **changes: Any) -> None:
    revised = update(wagers).where(wagers.c.id == wager.id)
    connection.execute(revised.values(revision=wager.revision + 1, changed=now, **changes))


def _check_side(connection: Connection, game: GameType, wager: Row[Any], role: str) -> None:
    """Refuses unless the host, or the rival, could put up their stake and loadout now."""
    player_id, copy_id = getattr(wager, role), getattr(wager, f"{role}_copy")
    person = accounts.in_good_standing(connection, [player_id]).get(player_id)
    if person is None:
        raise Refusal(409, f"The {role} has left the club.")
    check_room(connection, player_id)
    if person.guest and wager.kind != "dispute":
        raise Refusal(
            403, "Guests can settle a dispute, but only accounts can stake Mina or items."
        )
    if (wager.kind == "item") != (copy_id is not None):
        raise BadOptions(
            "staked: a stake of items needs one from each side, and no other stake does"
        )
    if lack := _lack(connection, game, wager, role):
        raise Refusal(409, lack)


def _lack(connection: Connection, game: GameType, wager: Row[Any], role: str) -> str:
    """What that side does not have of its stake and loadout, as a sentence."""
    player_id, text, copy_id = (getattr(wager, role + end) for end in ("", "_loadout", "_copy"))
    if (person := player_with_id(connection, player_id)) is None:
        return f"The {role} has left the club."
    if wager.mina and ledger.balance(connection, ledger.player(player_id)) < wager.mina:
        return f"{person.name} does not have {wager.mina} Mina."
    if copy_id is not None:
        copy = next(
            (one for one in collection.holdings(connection, player_id) if one.id == copy_id), None
        )
        if copy is None:
            return f"{person.name} does not hold the item that is staked."
        if game_of(copy.item) != wager.game or not collection.shown_copy(copy)["stakeable"]:
            return f"{collection.shown_copy(copy)['name']} cannot be staked on this game."
    if text and (gone := loadouts.missing(connection, player_id, game, json.loads(text))):
        return f"{person.name} no longer holds {', '.join(gone)}."
    return ""
