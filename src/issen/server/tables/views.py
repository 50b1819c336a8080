"""A table as one viewer may see it. Every byte that leaves a table is built here, from nothing."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from pydantic_core import to_json

from issen.server.catalogue import Catalogue
from issen.server.tables import actions
from issen.server.tables.model.facts import Facts
from issen.server.tables.model.play import Play
from issen.server.tables.model.table import Table


class Viewer(NamedTuple):
    player_id: str | None
    seat: int | None
    screen: bool


def table_json(
    table: Table, viewer: Viewer, now: float, since: int, chat_since: int = 0, layout: bool = False
) -> bytes:
    since = min(since, table.log.version(viewer.seat))
    rest: dict[str, Any] = {
        "clock": _clock(table.play, now),
        "chat": [line for line in table.around.chat if line["number"] > chat_since],
        "since": since,
    }
    members = [situation(table, viewer), to_json(rest)[1:-1]]
    if layout and viewer.screen:
        members.append(b'"layout":%b' % table.scenes.layout(table.play.game))
    return b'{%b,"log":%b}' % (b",".join(members), table.log.json(viewer.seat, since))


def being_drawn(table: Table, viewer: Viewer) -> asyncio.Task[None] | None:
    """What to wait for before the table can be shown to this viewer."""
    return table.scenes.pending(table.play, viewer.seat) if viewer.screen else None


async def drawn(table: Table, viewer: Callable[[], Viewer]) -> None:
    """Returns when the table can be shown. The seat that looks may change meanwhile."""
    if being_drawn(table, viewer()):
        async with table.lock:  # or bots might move on faster than it can be drawn
            if drawing := being_drawn(table, viewer()):
                await asyncio.shield(drawing)


def situation(table: Table, viewer: Viewer) -> bytes:
    """The members that do not depend on when, or since when, the viewer asks."""
    own = table.facts.seats_of(viewer.player_id)
    host = viewer.player_id is not None and viewer.player_id == table.facts.host_id
    key = (viewer.seat, viewer.screen, host)
    if not table.encoded:
        table.encoded[None] = to_json(_shared(table))[1:-1]
    if key not in table.encoded:
        members = {
            "mine": own,
            "seat": viewer.seat,
            "host": host,
            "version": table.log.version(viewer.seat),
            "can": _can(table, viewer),
            "moves": _moves(table.play, viewer.seat),
            "view": table.play.state.view(viewer.seat),
        }
        scene = b',"scene":%b' % table.scenes.scene(viewer.seat) if viewer.screen else b""
        table.encoded[key] = b"%b,%b%b" % (table.encoded[None], to_json(members)[1:-1], scene)
    return table.encoded[key]


def summary(facts: Facts, games: Catalogue, player_id: str | None) -> dict[str, Any]:
    """A table's line in a list."""
    own, game = facts.seats_of(player_id), games.types.get(facts.game)
    return {
        "id": facts.id,
        "game": facts.game,
        "title": game.title if game else facts.game,
        "variant": facts.variant,
        "status": facts.status,
        "rated": facts.rated,
        "clock": facts.clock,
        "players": [sitter.label for sitter in facts.seats],
        "mine": own,
        "my_turn": any(seat in facts.actors for seat in own),
        "turn": facts.turn,
        "result": asdict(facts.outcome) if facts.outcome else None,
        "active_at": facts.active_at,
    }


def _shared(table: Table) -> dict[str, Any]:
    play, facts = table.play, table.facts
    offer, asked = play.offer, play.rematch
    return {
        "id": table.id,
        "game": facts.game,
        "title": play.game.title,
        "variant": facts.variant,
        "changed": not facts.standard,
        "status": play.status,
        "rated": facts.rated,
        "practice": facts.practice,
        "seats": [_seat(table, seat) for seat in range(len(facts.seats))],
        "extra": table.around.decor.table,
        "spectators": table.here.spectators + table.elsewhere.spectators,
        "actors": play.actors(),
        "awaited": play.awaited(),
        "turn": play.state.turn,
        "secrets": play.state.has_secrets(),
        "draw": {"offer": offer.number, "seats": offer.seats} if offer.seats else None,
        "rematch": {"seats": asked, "table": play.rematch_table} if asked else None,
        "result": play.outcome,
    }


def _seat(table: Table, seat: int) -> dict[str, Any]:
    sitter, play = table.facts.seats[seat], table.play
    player = sitter.player
    watching = (table.here.seats | table.elsewhere.seats) >> seat & 1
    return {
        "name": play.game.seat_names[seat],
        "kind": sitter.kind,
        "player": {"id": player.id, "name": player.name, "guest": player.guest} if player else None,
        "bot": sitter.bot,
        "label": sitter.label,
        "loadout": table.around.loadouts[seat],
        "present": bool(sitter.bot or watching),
        "warnings": play.warnings[seat],
        "out": seat in play.out,
        "extra": table.around.decor.seats[seat],
    }


def _moves(play: Play, seat: int | None) -> list[str]:
    return play.state.moves(seat) if seat in play.actors() else []


def _can(table: Table, viewer: Viewer) -> dict[str, bool]:
    play, seat, aids = table.play, viewer.seat, table.around.decor.aids
    seated = seat is not None and play.status != "finished" and seat not in play.out
    return {
        "undo": aids and seat is not None and play.can_undo(seat),
        "hint": aids and seat in play.actors(),
        "resign": seated or actions.can_call_off(table, viewer.player_id),
        "draw": seated and play.status == "playing" and actions.can_draw(table),
        "rematch": bool(actions.voters(table, viewer.player_id)),
        "record": table.shows_record(),
    }


def _clock(play: Play, now: float) -> dict[str, Any] | None:
    seconds, deadlines = play.clock
    if seconds is None:
        return None
    running = deadlines if play.status == "playing" else ()
    left = {each.seat: round(min(max(each.at - now, 0.0), each.allowed), 1) for each in running}
    return {
        "seconds": seconds,
        "allowed": max((each.allowed for each in running), default=seconds),
        "left": [left.get(seat) for seat in range(play.game.seats)],
    }
