"""Ties a table to the version that it plays, and sums the game up when it ends."""

import json
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, bindparam, case, func, insert, select, update

from issen.core.errors import BadOptions
from issen.core.game import Game
from issen.server.playtests.schema import playtests
from issen.server.schema import events, players
from issen.server.tables.model.facts import Decor, Facts, Hooks, Plan, Progress, Sitter
from issen.server.tables.storage.rows import as_bits
from issen.server.workshop.schema import variants

LONGEST_PAUSE = 600
"""Seconds. Whoever takes longer over a move has left the table meanwhile."""

_PLAYTEST = (
    select(playtests, variants.c.name, variants.c.owner_id, players.c.name.label("designer"))
    .join_from(playtests, variants, variants.c.id == playtests.c.variant_id)
    .join(players, players.c.id == variants.c.owner_id)
    .where(playtests.c.table_id == bindparam("id"))
)


def playtest_at(connection: Connection, table_id: str) -> Any:
    """With its game's `name`, `owner_id` and `designer`. None at any other table."""
    return connection.execute(_PLAYTEST, {"id": table_id}).first()


class PlaytestHooks(Hooks):
    def opened(self, connection: Connection, plan: Plan, game: Game[Any]) -> None:
        source = plan.source
        # A rematch has the very options of the game before, whatever has been shared since.
        if plan.rematch_of and (before := playtest_at(connection, plan.rematch_of)):
            source = before.variant_id, before.version
        if source is not None:
            row = {"table_id": plan.id, "variant_id": source[0], "version": source[1]}
            sides = json.dumps(game.seat_names)
            connection.execute(insert(playtests).values(**row, sides=sides, counted=False))

    def joining(self, connection: Connection, facts: Facts, seat: int, sitter: Sitter) -> Sitter:
        if sitter.loadout and playtest_at(connection, facts.id):
            raise BadOptions("loadout: a playtest is played with the designer's own sides")
        return sitter

    def decorate(self, connection: Connection, facts: Facts, decor: Decor) -> Decor:
        if (found := playtest_at(connection, facts.id)) is None:
            return decor
        about = {"variant": found.variant_id, "version": found.version, "designer": found.designer}
        return replace(decor, table=decor.table | {"playtest": about})

    def settle(self, connection: Connection, facts: Facts, progress: Progress) -> None:
        found = playtest_at(connection, facts.id)
        if found is None or (seconds := _seconds_played(connection, facts.id)) is None:
            return
        assert facts.outcome
        a_stranger_moved = any(
            sitter.player and sitter.player.id != found.owner_id and moves
            for sitter, moves in zip(facts.seats, progress.choices, strict=True)
        )
        summary = {
            "counted": a_stranger_moved and not facts.outcome.aborted,
            "length": progress.length,
            "minutes": seconds / 60,
            "leavers": as_bits(progress.out),
            "assisted": progress.assisted,
            "people": len({sitter.player.id for sitter in facts.seats if sitter.player}),
        }
        connection.execute(update(playtests).where(playtests.c.table_id == facts.id), summary)


def _seconds_played(connection: Connection, table_id: str) -> float | None:
    """From the start to the end, less long pauses. None if the game never started."""
    here = events.c.table_id == table_id
    start = select(func.min(events.c.number)).where(here, events.c.kind == "start").correlate(None)
    gap = events.c.at - func.lag(events.c.at).over(order_by=events.c.number)
    gaps = select(gap.label("gap")).where(here, events.c.number >= start.scalar_subquery())
    pause = gaps.subquery().c.gap
    seconds: float | None = connection.scalar(
        select(func.sum(case((pause > LONGEST_PAUSE, LONGEST_PAUSE), else_=pause)))
    )
    return seconds
