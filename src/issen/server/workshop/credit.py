"""What a copy was made from. The credit goes with it into its file, and comes back from there."""

from typing import Any

from sqlalchemy import Connection, insert, select

from issen.server.limits import Pay
from issen.server.schema import players
from issen.server.workshop.schema import origins


def give(connection: Connection, copy_id: str, original: Any) -> None:
    """`original` is a row of `variants`."""
    about = {"original_id": original.id, "designer_id": original.owner_id, "name": original.name}
    connection.execute(insert(origins).values(variant_id=copy_id, quoted=False, **about))


def quote(connection: Connection, variant_id: str, based_on: str, pay: Pay) -> None:
    """A credit that came in words. Nobody has checked it, so it leads to no game and no player."""
    if based_on:
        pay(len(based_on.encode()))
        connection.execute(
            insert(origins).values(variant_id=variant_id, name=based_on, quoted=True)
        )


def find(connection: Connection, variant_id: str) -> tuple[str, str | None]:
    """The credit in words, which are empty if there is none, and the original's id if it lasts."""
    query = select(origins, players.c.name.label("designer")).outerjoin_from(origins, players)
    if (row := connection.execute(query.where(origins.c.variant_id == variant_id)).first()) is None:
        return "", None
    words = row.name if row.quoted else f"{row.name} by {row.designer or 'a former player'}"
    return words, row.original_id
