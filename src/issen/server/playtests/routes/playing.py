"""For players: a shared game, its tables, and what they tell its designer."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from issen.core.errors import BadOptions
from issen.server import limits
from issen.server.auth import Asker, Who
from issen.server.playtests import feedback, gallery, showing
from issen.server.playtests.bodies import NewPin, NewPlaytest, Opinion
from issen.server.playtests.shapes import Copied, OwnFeedback, SharedGame
from issen.server.refusal import Refusal
from issen.server.routes import shapes
from issen.server.routes.asking import Asked
from issen.server.tables import actions
from issen.server.tables.model.facts import Plan
from issen.server.tables.model.table import Table
from issen.server.tables.seating import sitter_named
from issen.server.workshop import history

router = APIRouter(prefix="/api/playtests", tags=["playtests"])

NOTES = limits.Rate("notes and ratings", 40, 10)
COPIES = limits.Rate("copies from this address", 50, 10, by_address=True)


@router.get("/games/{variant_id}")
async def shared_game(variant_id: str, who: Who) -> SharedGame:
    """What its page adds to the workshop's variant. Open to whoever has the link."""
    who.spend(limits.CHECKS)
    read = who.server.database.read
    number, variant = await read(partial(history.shared, variant_id=variant_id))
    row = await read(partial(gallery.find, variant_id=variant_id))
    return SharedGame(
        **dict(await read(partial(gallery.entry, row=row))),
        **await who.check(showing.described, variant),
        version=number,
        listed=bool(row.on_show),
        barred=bool(row.barred) and row.owner_id == who.player_id,
    )


@router.post("/games/{variant_id}/tables", response_model=shapes.Table)
async def open_playtest(variant_id: str, body: NewPlaytest, asked: Asked) -> Response:
    """A table of the shared version. No other table counts for it, whatever its options."""
    server, player, asked.seat = asked.server, asked.player, None
    asked.spend(limits.TABLES)
    server.settings.check_clock(body.clock)
    sitters = [sitter_named(name, player) for name in body.seats]
    if all(sitter.bot for sitter in sitters):
        raise BadOptions("seats: a playtest needs a person, and the lab plays bot against bot")
    number, variant = await server.database.read(partial(history.shared, variant_id=variant_id))
    if body.version not in (None, number):
        raise Refusal(409, f"the designer has changed the game: it is now at version {number}")
    game, rules = server.games.type_of(variant.game), await asked.check(showing.rules, variant)
    plan = Plan(
        game,
        sitters,
        player,
        rules,
        variant.name,
        body.clock,
        listed=body.listed,
        # Or the club would put each player's own team in place of the designer's.
        practice=game.collectibles is not None,
        source=(variant_id, number),
    )

    def store(connection: Connection) -> str:
        history.find(connection, variant_id, number)
        return server.store.open(connection, plan, asked.pay)

    return await asked.answer(await server.open_tables.opened(await server.database.write(store)))


@router.post("/games/{variant_id}/copies")
async def copy_game(variant_id: str, who: Who) -> Copied:
    """Saves the shared version among the caller's variants, with credit to this one."""
    work = partial(gallery.copy, variant_id=variant_id, player_id=who.player.id, pay=who.pay)
    who.spend(COPIES)
    return Copied(id=await who.server.database.write(work))


@router.get("/tables/{table_id}/feedback")
async def own_feedback(table_id: str, who: Who) -> OwnFeedback:
    work = partial(feedback.of_player, table_id=table_id, player_id=who.player.id)
    return await who.server.database.read(work)


@router.put("/tables/{table_id}/feedback")
async def give_opinion(table_id: str, body: Opinion, who: Who) -> OwnFeedback:
    """After a game. It replaces what the caller said of that game before, but for pinned notes."""
    table = await _begun(table_id, who)
    if table.play.status != "finished":
        raise Refusal(403, "a game is rated when it is over: until then, pin a note")
    seat = table.facts.seats_of(who.player.id)[0]
    work = partial(feedback.give_opinion, seat=seat, opinion=body, pay=who.pay)
    return await _change(table_id, who, work)


@router.post("/tables/{table_id}/notes")
async def pin_note(table_id: str, body: NewPin, who: Who) -> OwnFeedback:
    table = await _begun(table_id, who)
    seat = actions.own_seat(table, who.player, body.seat)
    if body.version > (latest := table.log.version(seat)):
        raise BadOptions(f"version: the game has only come to {latest}")
    secret = table.play.keeps_secrets()
    work = partial(feedback.pin, seat=seat, new=body, secret=secret, pay=who.pay)
    return await _change(table_id, who, work)


@router.delete("/tables/{table_id}/notes/{note_id}")
async def withdraw_note(table_id: str, note_id: str, who: Who) -> OwnFeedback:
    return await _change(table_id, who, partial(feedback.withdraw, note_id=note_id))


async def _begun(table_id: str, who: Asker) -> Table:
    table = await who.server.open_tables.fresh(table_id)
    actions.own_seat(table, who.player, None)
    if table.play.started_at is None:
        raise Refusal(403, "the game has not started")
    return table


async def _change(table_id: str, who: Asker, work: Callable[..., None]) -> OwnFeedback:
    change = partial(work, table_id=table_id, player_id=who.player.id)
    who.spend(NOTES)
    await who.server.database.write(change)
    return await own_feedback(table_id, who)
