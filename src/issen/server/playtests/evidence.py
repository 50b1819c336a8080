"""Reads a game's playtests as its designer may see them."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from issen.core.screen.screen import sentence
from issen.server.playtests.schema import notes, playtests, scores
from issen.server.playtests.shapes import Company, Note
from issen.server.schema import players, tables
from issen.server.tables.model.facts import Facts
from issen.server.tables.storage import rows

MOST_GAMES = 2000
MOST_NOTES = 2000


@dataclass
class Playtest:
    facts: Facts
    row: Any
    """Of `playtests`."""
    scores: list[Any] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    notes_held: int = 0

    @cached_property
    def sides(self) -> list[str]:
        return list(json.loads(self.row.sides))

    @cached_property
    def company(self) -> Company:
        seats = self.facts.seats
        if any(sitter.bot for sitter in seats):
            return "bots"
        owners = {sitter.player and sitter.player.id for sitter in seats}
        # Once they have left, the seats no longer tell two players from one.
        people = (self.row.people if None in owners else 0) or len(owners)
        return "people" if people > 1 else "screen"

    @property
    def has_result(self) -> bool:
        return self.facts.outcome is not None and not self.facts.outcome.aborted

    @property
    def ending(self) -> str:
        return sentence(self.facts.outcome.reason) if self.facts.outcome else "Unfinished"

    def holds_back(self, note: Any, designer_id: str) -> bool:
        """Whether a note could tell the designer a secret, or their opponent's plan."""
        if self.facts.status == "finished" or note.player_id == designer_id:
            return False
        return bool(note.secret or self.facts.seats_of(designer_id))


@dataclass
class Evidence:
    playtests: list[Playtest]
    """Those that have begun, the latest first."""
    cut_short: bool


def of_game(connection: Connection, variant_id: str, designer_id: str) -> Evidence:
    return _read(connection, playtests.c.variant_id == variant_id, designer_id)


def of_table(connection: Connection, table_id: str, designer_id: str) -> Playtest | None:
    found = _read(connection, playtests.c.table_id == table_id, designer_id).playtests
    return found[0] if found else None


def _read(connection: Connection, which: ColumnElement[bool], designer_id: str) -> Evidence:
    begun = (tables.c.status == "playing") | playtests.c.length.is_not(None)
    latest = select(playtests).join(tables).where(which, begun).order_by(tables.c.active_at.desc())
    summaries = {row.table_id: row for row in connection.execute(latest.limit(MOST_GAMES))}
    found = {
        facts.id: Playtest(facts, summaries[facts.id])
        for facts in rows.find(connection, tables.c.id.in_(summaries))
    }
    given = select(scores).join(players).where(scores.c.table_id.in_(found), ~players.c.banned)
    for score in connection.execute(given):
        found[score.table_id].scores.append(score)
    written = connection.execute(
        select(notes, players.c.name)
        .join(players)
        .where(notes.c.table_id.in_(found), ~players.c.banned)
        .order_by(notes.c.at.desc())
        .limit(MOST_NOTES)
    ).all()
    for note in written:
        _attach(note, found[note.table_id], designer_id)
    return Evidence(list(found.values()), len(found) == MOST_GAMES or len(written) == MOST_NOTES)


def _attach(note: Any, playtest: Playtest, designer_id: str) -> None:
    if playtest.holds_back(note, designer_id):
        playtest.notes_held += 1
        return
    playtest.notes.append(
        Note(
            id=note.id,
            table=note.table_id,
            author=note.name,
            side=playtest.sides[note.seat],
            company=playtest.company,
            text=note.text,
            pinned=note.position is not None,
            at=note.at,
        )
    )
