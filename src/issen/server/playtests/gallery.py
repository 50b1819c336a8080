"""The games that their designers have listed, and copies with their credit."""

import time
import unicodedata
from functools import lru_cache
from typing import Any, Literal

from sqlalchemy import Connection, Select, func, insert, select, update

from issen.server.catalogue import Catalogue
from issen.server.limits import Pay
from issen.server.playtests.bodies import NewListing
from issen.server.playtests.schema import listings, playtests
from issen.server.playtests.shapes import Gallery, GalleryEntry, Origin
from issen.server.refusal import Refusal
from issen.server.schema import players
from issen.server.workshop import credit, history, shelf
from issen.server.workshop.drafts import NextVersion
from issen.server.workshop.schema import variants

Order = Literal["plays", "new"]

MOST_A_DESIGNER = 10
MOST_LISTED = 5000
PAGE = 24

ON_SHOW = listings.c.listed & ~listings.c.barred & ~players.c.banned
_LISTED = listings.join(variants).join(players)
_PLAYS = select(func.count()).where(playtests.c.variant_id == variants.c.id, playtests.c.counted)


def _games() -> Select[Any]:
    """Every saved variant, with its listing if it has one."""
    return (
        select(variants.c.id, variants.c.game, variants.c.name, variants.c.owner_id)
        .add_columns(players.c.name.label("designer"), _PLAYS.scalar_subquery().label("plays"))
        .add_columns(*(column for column in listings.c if column.name != "cover"))
        .add_columns(listings.c.cover.is_not(None).label("has_cover"), ON_SHOW.label("on_show"))
        .join_from(variants, players)
        .outerjoin(listings, listings.c.variant_id == variants.c.id)
    )


def find(connection: Connection, variant_id: str) -> Any:
    shelf.find(connection, variant_id)
    return connection.execute(_games().where(variants.c.id == variant_id)).one()


def entry(connection: Connection, row: Any) -> GalleryEntry:
    # The address changes with the picture, so a browser may keep it.
    cover = f"/api/gallery/{row.id}/cover?at={row.changed_at}" if row.has_cover else None
    return GalleryEntry(
        id=row.id,
        game=row.game,
        name=row.name,
        designer=row.designer,
        blurb=row.blurb or "",
        cover=cover,
        plays=row.plays,
        origin=_origin(connection, row.id),
    )


def _origin(connection: Connection, variant_id: str) -> Origin | None:
    words, original_id = credit.find(connection, variant_id)
    if not words:
        return None
    public = select(variants.c.id).select_from(_LISTED).where(ON_SHOW, variants.c.id == original_id)
    return Origin(id=connection.scalar(public), credit=words)


@lru_cache(maxsize=2 * MOST_LISTED)
def _folded(text: str) -> str:
    """Without case, width or accents. SQLite folds only ASCII, so this is not left to SQL."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def search(connection: Connection, games: Catalogue, text: str, order: Order, skip: int) -> Gallery:
    words = set(_folded(text).split())

    def matches(row: Any) -> bool:
        about = _folded(f"{row.name} {row.blurb} {row.designer} {games.types[row.game].title}")
        return all(word in about for word in words)

    rows = connection.execute(_games().where(ON_SHOW, variants.c.game.in_(list(games.types)))).all()
    found = [row for row in rows if not words or matches(row)]
    found.sort(key=lambda row: (-row.plays if order == "plays" else 0, -row.listed_at, row.id))
    page = [entry(connection, row) for row in found[skip : skip + PAGE]]
    return Gallery(games=page, found=len(found))


def cover_of(connection: Connection, variant_id: str) -> str:
    query = select(listings.c.cover).where(listings.c.variant_id == variant_id)
    cover: str | None = connection.scalar(query)
    if cover is None:
        raise Refusal(404, "that game has no cover of its own")
    return cover


def put(connection: Connection, variant_id: str, player_id: str, new: NewListing, pay: Pay) -> None:
    shelf.own(connection, variant_id, player_id)
    shelf.on_show(connection, variant_id)
    before, now = find(connection, variant_id), time.time()
    if before.barred:
        raise Refusal(403, "the host has taken this game out of the gallery")
    if not before.listed:
        _check_room(connection, player_id)
    pay(len(new.blurb.encode()) + len(new.cover or ""))
    row: dict[str, Any] = {"blurb": new.blurb, "listed": True, "changed_at": now}
    if new.cover is not None:
        row["cover"] = new.cover or None
    if before.variant_id:  # it keeps its date, or listing it again would be a way to the top
        connection.execute(update(listings).where(listings.c.variant_id == variant_id), row)
    else:
        first = {"variant_id": variant_id, "barred": False, "listed_at": now}
        connection.execute(insert(listings), row | first)


def _check_room(connection: Connection, player_id: str) -> None:
    shown = select(func.count()).select_from(_LISTED).where(ON_SHOW)
    if connection.execute(shown.where(players.c.id == player_id)).scalar_one() >= MOST_A_DESIGNER:
        raise Refusal(409, f"you can list {MOST_A_DESIGNER} games: take one out first")
    if connection.execute(shown).scalar_one() >= MOST_LISTED:
        raise Refusal(409, f"the gallery is full, at {MOST_LISTED:,} games")


def take_out(connection: Connection, variant_id: str, player_id: str) -> None:
    shelf.own(connection, variant_id, player_id)
    listing = update(listings).where(listings.c.variant_id == variant_id)
    connection.execute(listing.values(listed=False))


def copy(connection: Connection, variant_id: str, player_id: str, pay: Pay) -> str:
    """The shared version, as a game of the player's own that names where it came from."""
    number, variant = history.shared(connection, variant_id)
    made = NextVersion(variant, history.find(connection, variant_id, number).rules)
    copy_id = shelf.add(connection, player_id, variant, pay)
    history.add(connection, copy_id, made, pay)
    history.share(connection, copy_id)
    credit.give(connection, copy_id, shelf.find(connection, variant_id))
    return copy_id


def exported(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    own = select(listings).join(variants).where(variants.c.owner_id == player_id)
    return [dict(row) for row in connection.execute(own).mappings()]
