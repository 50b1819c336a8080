"""Writes tables to the database. Every method runs inside its caller's transaction."""

import time
from dataclasses import asdict
from typing import Any

from pydantic_core import to_json
from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.exc import IntegrityError

from issen.core.errors import BadOptions, IssenError
from issen.core.game import Game
from issen.server.catalogue import Catalogue
from issen.server.limits import Pay
from issen.server.players import Player
from issen.server.refusal import Refusal
from issen.server.schema import chat, events, seats, tables
from issen.server.settings import Settings
from issen.server.tables import known_games
from issen.server.tables.known_games import Rules
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.facts import Decor, Facts, Hooks, Plan, Sitter
from issen.server.tables.model.play import Play
from issen.server.tables.seating import matched
from issen.server.tables.storage import blobs, bulk, rows
from issen.server.uptime import Uptime

MOST_UNFINISHED = 200
MOST_BETWEEN_BOTS = 10
TABLE_BYTES = 1000
"""About what a table takes beside its options and events."""
CHANNEL = "issen_tables"

_APPEND = insert(events)
_SUMMARISE = update(tables).where(tables.c.id == bindparam("table_id"))
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")


class Overtaken(Exception):
    """Another writer stored an event with that number first."""


class Store:
    def __init__(
        self, games: Catalogue, hooks: list[Hooks], uptime: Uptime, settings: Settings
    ) -> None:
        self.games = games
        self.hooks = hooks
        self.uptime = uptime
        self.settings = settings

    def open(self, connection: Connection, plan: Plan, pay: Pay | None = None) -> str:
        """Stores a new table, which starts at once unless a seat is open."""
        if plan.host is not None:
            check_room(connection, plan.host.id)
            if all(sitter.bot for sitter in plan.seats):
                _check_room_for_bots(connection, plan.host.id)
        for hooks in self.hooks:
            plan = hooks.vet(connection, plan)
        game = self.insert(connection, plan, pay)
        for hooks in self.hooks:
            hooks.opened(connection, plan, game)
        self._begin(connection, game, rows.facts(connection, plan.id), plan.host, events_before=0)
        return plan.id

    def open_at(
        self, connection: Connection, plan: Plan, past: list[bulk.Packed], draft: Draft, pay: Pay
    ) -> None:
        """Stores a practice table whose game is under way. The draft goes on from its `past`."""
        assert plan.host is not None and plan.practice
        check_room(connection, plan.host.id)
        self.insert(connection, plan, pay)
        for part in past:
            bulk.write(connection, plan.id, part)
        self.commit(connection, draft)

    def insert(
        self, connection: Connection, plan: Plan, pay: Pay | None, loaded: bool = False
    ) -> Game[Any]:
        """Stores a table that has no events yet."""
        bare, now = known_games.keep(plan.rules), time.time()
        if len(plan.seats) != bare.game.seats:
            raise BadOptions(f"seats: this game has {bare.game.seats}, not {len(plan.seats)}")
        rules, sitters = _equipped(bare, plan.seats)
        game, size = rules.game, blobs.put(connection, rules.stored)
        if game.collectibles:
            size += blobs.put(connection, bare.stored)
        if pay is not None:
            pay(TABLE_BYTES + size)
        row = {
            "id": plan.id,
            "game": game.id,
            "rules_version": game.rules_version,
            "variant": plan.variant,
            "options": rules.stored.text,
            "bare_options": bare.stored.text if game.collectibles else None,
            "clock": plan.clock,
            "rated": plan.rated,
            "listed": plan.listed,
            "practice": plan.practice,
            "standard": known_games.are_standard(self.games, bare),
            "loaded": loaded,
            "host_id": plan.host.id if plan.host else None,
            "created_at": now,
        }
        connection.execute(
            insert(tables), row | {"status": "waiting", "turn": 0, "actors": 0, "active_at": now}
        )
        connection.execute(
            insert(seats),
            [
                {"table_id": plan.id, "seat": seat, **_seat_row(sitter)}
                for seat, sitter in enumerate(sitters)
            ],
        )
        return game

    def join(self, connection: Connection, draft: Draft, seat: int, sitter: Sitter) -> None:
        """Fills an open seat. The draft's event, which is stored already, keeps rivals out."""
        facts = rows.facts(connection, draft.table_id)
        if sitter.player and sitter.player.id != facts.host_id:
            check_room(connection, sitter.player.id)
        for hooks in self.hooks:
            sitter = hooks.joining(connection, facts, seat, sitter)
        facts.seats[seat] = sitter
        bare = self.rules_of(connection, facts.id, bare=True)
        rules, facts.seats = _equipped(bare, facts.seats)
        blobs.put(connection, rules.stored)
        connection.execute(_SUMMARISE, {"table_id": facts.id, "options": rules.stored.text})
        for number, each in enumerate(facts.seats):
            put_in_seat(connection, facts.id, number, each)
        if all(each.kind != "open" for each in facts.seats):
            self._begin(connection, rules.game, facts, sitter.player, draft.play.event_count)

    def append(self, connection: Connection, drafts: list[Draft]) -> None:
        """Stores the drafts' events and nothing else, in two statements however many there are."""
        new_rows = [
            {"table_id": draft.table_id, "number": number, **event._asdict()}
            for draft in drafts
            for number, event in enumerate(draft.events, draft.first_number)
        ]
        try:
            connection.execute(_APPEND, new_rows)
        except IntegrityError:
            raise Overtaken from None
        connection.execute(_SUMMARISE, [self._summary(draft) for draft in drafts])
        self.notify(connection, [draft.table_id for draft in drafts])

    def commit(self, connection: Connection, draft: Draft) -> None:
        """Stores a draft with whatever goes with it. Only one ending can ever get past `append`."""
        self.append(connection, [draft])
        if draft.also is not None:
            draft.also(connection)
        if draft.ends_game:
            facts = rows.facts(connection, draft.table_id)
            for hooks in self.hooks:
                hooks.settle(connection, facts, draft.play.progress())

    def notify(self, connection: Connection, table_ids: list[str]) -> None:
        """Tells the other processes, when the transaction commits."""
        if connection.dialect.name == "postgresql":
            news = [f"{self.uptime.server_id} {table_id}" for table_id in table_ids]
            connection.execute(_NOTIFY, {"news": news})

    def rules_of(self, connection: Connection, table_id: str, bare: bool = False) -> Rules:
        """The table's rules: if `bare`, as they were before any loadout was put in."""
        game_id, version, text = rows.rules(connection, table_id, bare)
        if (found := self.games.types.get(game_id)) is None:
            raise Refusal(410, f"this server no longer has {game_id}")
        try:
            return known_games.read(connection, found, version, text)
        except IssenError as error:
            raise Refusal(410, f"the game has changed since this table opened: {error}") from None

    def decor(self, connection: Connection, facts: Facts) -> Decor:
        decor = Decor([{} for _ in facts.seats], aids=not facts.rated)
        for hooks in [] if facts.loaded else self.hooks:
            decor = hooks.decorate(connection, facts, decor)
        return decor

    def due(self, play: Play) -> float | None:
        """The uptime at which the table needs attention even if nobody acts."""
        if play.status == "finished":
            return None
        if play.status == "waiting":
            return play.last_public.uptime + self.settings.waiting_lasts
        if play.gathering is not None:
            return play.gathering.since + self.settings.gathering_lasts
        abandoned = play.last_public.uptime + self.settings.silence_lasts
        return min([abandoned, *(deadline.at for deadline in play.clock.deadlines)])

    def _begin(
        self,
        connection: Connection,
        game: Game[Any],
        facts: Facts,
        by: Player | None,
        events_before: int,
    ) -> None:
        draft = Draft(
            facts.id, Play(game, facts.seats, facts.clock, events_before), self.uptime.now()
        )
        if any(sitter.kind == "open" for sitter in facts.seats):
            draft.add("amend")
        else:
            draft.start(present=facts.seats_of(by.id if by else None))
        self.commit(connection, draft)

    def _summary(self, draft: Draft) -> dict[str, Any]:
        play = draft.play
        return {
            "table_id": draft.table_id,
            "status": play.status,
            "turn": play.state.turn,
            "actors": rows.as_bits(play.actors()),
            "result": to_json(asdict(play.outcome)).decode() if play.outcome else None,
            "active_at": play.last_public.at,
            "due": self.due(play),
            "thinker": self.uptime.server_id if play.bots_to_move() else None,
        }


def _equipped(bare: Rules, sitters: list[Sitter]) -> tuple[Rules, list[Sitter]]:
    sitters = matched(type(bare.game), sitters)
    return known_games.keep(known_games.equipped(bare, [each.loadout for each in sitters])), sitters


def put_in_seat(connection: Connection, table_id: str, seat: int, sitter: Sitter) -> None:
    place = (seats.c.table_id == table_id) & (seats.c.seat == seat)
    connection.execute(update(seats).where(place), _seat_row(sitter))


def add_chat_line(connection: Connection, table_id: str, line: dict[str, Any]) -> None:
    here = chat.c.table_id == table_id
    number = (connection.scalar(select(func.max(chat.c.number)).where(here)) or 0) + 1
    connection.execute(
        insert(chat), line | {"table_id": table_id, "number": number, "at": time.time()}
    )
    connection.execute(delete(chat).where(here, chat.c.number <= number - rows.CHAT_SHOWN))


def check_room(connection: Connection, player_id: str) -> None:
    if _unfinished(connection, rows.involving(player_id)) >= MOST_UNFINISHED:
        raise Refusal(429, f"a player may have {MOST_UNFINISHED} unfinished games: end one", 60)


def _check_room_for_bots(connection: Connection, host_id: str) -> None:
    people = select(seats.c.seat).where(seats.c.table_id == tables.c.id, seats.c.kind != "bot")
    if (
        _unfinished(connection, (tables.c.host_id == host_id) & ~people.exists())
        >= MOST_BETWEEN_BOTS
    ):
        raise Refusal(429, f"you have {MOST_BETWEEN_BOTS} games between bots running", 60)


def _unfinished(connection: Connection, which: ColumnElement[bool]) -> int:
    count = select(func.count()).select_from(tables).where(which, tables.c.status != "finished")
    return connection.execute(count).scalar_one()


def _seat_row(sitter: Sitter) -> dict[str, Any]:
    return {
        "kind": sitter.kind,
        "player_id": sitter.player.id if sitter.player else None,
        "bot": sitter.bot,
        "label": sitter.recorded_name,
        "loadout": to_json(sitter.loadout).decode() if sitter.loadout else None,
    }
