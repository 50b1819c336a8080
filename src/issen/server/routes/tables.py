"""Opening a table, and playing at it."""

import asyncio
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Response

from issen.core.errors import BadOptions
from issen.server import checking, limits
from issen.server.answers import json_answer
from issen.server.auth import Asker
from issen.server.players import Player
from issen.server.routes import bodies, shapes
from issen.server.routes.asking import Asked
from issen.server.tables import actions, known_games
from issen.server.tables.live.open_tables import FEW_MOVES
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.facts import Plan, Sitter
from issen.server.tables.model.table import Table
from issen.server.tables.seating import checked_loadout, matched, sitter_named
from issen.server.tables.storage.store import TABLE_BYTES

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", response_model=shapes.Table)
async def open_table(body: bodies.NewTable, asked: Asked) -> Response:
    server, player = asked.server, asked.player
    asked.spend(limits.TABLES)
    plan = await _plan(asked, player, body)
    if asked.seat is not None and asked.seat not in _own(plan):
        raise BadOptions(f"seat: {asked.seat} would not be yours")
    table_id = await server.database.write(partial(server.store.open, plan=plan, pay=asked.pay))
    return await asked.answer(await server.open_tables.opened(table_id))


def _own(plan: Plan) -> list[int]:
    return [seat for seat, sitter in enumerate(plan.seats) if sitter.player]


async def _plan(asked: Asker, player: Player, body: bodies.NewTable) -> Plan:
    server = asked.server
    game, preset = server.games.named(body.game)
    server.settings.check_clock(body.clock)
    sitters = [sitter_named(name, player) for name in body.seats]
    if body.loadouts is not None and len(body.loadouts) != len(sitters):
        raise BadOptions("loadouts: give one for each seat, or null for a seat without")
    brought = [
        None if sitter.kind == "open" else loadout or (body.loadout if sitter.player else None)
        for sitter, loadout in zip(sitters, body.loadouts or [None] * len(sitters), strict=True)
    ]
    preset = body.variant or preset
    variant = server.games.preset_name(game, preset)
    if body.options or any(brought):
        wanted = game.id, preset, body.options or {}, brought
        rules, loadouts = await asked.check(checking.table, *wanted)
        sitters = [replace(each, loadout=own) for each, own in zip(sitters, loadouts, strict=True)]
    else:
        presets = await asyncio.to_thread(known_games.presets, server.games, game.id)
        rules = presets[preset.strip().lower()]
    if body.options and len(sitters) == rules.game.seats:
        await _equip(asked, rules, sitters)
    flags = body.model_dump(include={"clock", "rated", "listed", "practice"})
    return Plan(game, sitters, player, rules, variant, **flags)


async def _equip(asked: Asker, bare: known_games.Rules, sitters: list[Sitter]) -> None:
    loadouts = [each.loadout for each in matched(type(bare.game), sitters)]
    await known_games.equip_beforehand(asked.server.errands, asked.address, bare, loadouts)


async def _equip_table(asked: Asker, table: Table, sitters: list[Sitter]) -> None:
    if not table.facts.standard and any(each.loadout for each in sitters):
        read = partial(asked.server.store.rules_of, table_id=table.id, bare=True)
        await _equip(asked, await asked.server.database.read(read), sitters)


@router.get("/{table_id}", response_model=shapes.Table)
async def read_table(table_id: str, asked: Asked) -> Response:
    return await asked.answer(await asked.server.open_tables.fresh(table_id))


@router.post("/{table_id}/join", response_model=shapes.Table)
async def join(table_id: str, asked: Asked, body: bodies.Join | None = None) -> Response:
    player, wanted, given = asked.player, asked.seat_in(body), body or bodies.Join()
    open_tables, loadout = asked.server.open_tables, given.loadout
    waiting = await open_tables.get(table_id)
    if loadout:
        loadout = await asyncio.to_thread(checked_loadout, type(waiting.play.game), loadout)
    sitter, seats = Sitter("player", player, loadout=loadout or None), waiting.facts.seats
    if free := [n for n, each in enumerate(seats) if each.kind == "open" and wanted in (n, None)]:
        await _equip_table(asked, waiting, [*seats[: free[0]], sitter, *seats[free[0] + 1 :]])

    def decide(table: Table, draft: Draft) -> None:
        actions.join(table, draft, sitter, wanted, asked.server.store)

    return await asked.answer(await open_tables.change(table_id, decide))


@router.post("/{table_id}/undo", response_model=shapes.Table)
async def undo(table_id: str, body: bodies.Undo, asked: Asked) -> Response:
    player, wanted = asked.player, asked.seat_in(body)

    def decide(table: Table, draft: Draft) -> None:
        seat = actions.playing_seat(table, player, wanted)
        actions.check_aids(table, "undo")
        actions.check_version(table, seat, body.version)
        actions.undo(draft, seat, body.count)

    lengthy = body.count > FEW_MOVES
    return await asked.answer(await asked.server.open_tables.change(table_id, decide, lengthy))


@router.post("/{table_id}/retract", response_model=shapes.Table)
async def retract(table_id: str, body: bodies.Retraction, asked: Asked) -> Response:
    """Takes back one of the scene's `retractions`. Rated games allow it too."""
    player, wanted = asked.player, asked.seat_in(body)

    def decide(table: Table, draft: Draft) -> None:
        seat = actions.acting_seat(table, player, wanted)
        actions.check_version(table, seat, body.version)
        actions.retract(draft, seat, body.move)

    return await asked.answer(await asked.server.open_tables.change(table_id, decide, True))


@router.post("/{table_id}/explain", response_model=shapes.Explanation)
async def explain(table_id: str, body: bodies.Clicks, asked: Asked) -> Response:
    """Why these clicks make no move."""
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    seat, play = actions.playing_seat(table, asked.player, asked.seat_in(body)), table.play
    if seat not in play.actors():
        return json_answer({"reason": "It is not your turn"})
    return json_answer({"reason": await table.scenes.explain(play.state, seat, body.clicks)})


@router.post("/{table_id}/hint", response_model=shapes.Hint)
async def hint(table_id: str, asked: Asked, body: bodies.AtSeat | None = None) -> Response:
    player, wanted = asked.player, asked.seat_in(body)

    def note(table: Table, draft: Draft) -> None:
        seat = actions.acting_seat(table, player, wanted)
        actions.check_aids(table, "hints")
        if not draft.play.assisted:
            draft.add("hint", seat)

    asked.spend(limits.HINTS)
    table = await asked.server.open_tables.change(table_id, note)
    seat = actions.acting_seat(table, player, wanted)
    version = table.log.version(seat)
    move = await asked.server.background.bots.hint(player.id, table.play.state, seat)
    return json_answer({"move": move, "version": version})


@router.post("/{table_id}/resign", response_model=shapes.Table)
async def resign(table_id: str, asked: Asked, body: bodies.AtSeat | None = None) -> Response:
    decide = partial(actions.resign, player=asked.player, asked=asked.seat_in(body))
    table = await asked.server.open_tables.change(table_id, decide)
    if asked.seat not in table.facts.seats_of(asked.player_id):
        asked.seat = None  # it was given up before the start
    return await asked.answer(table)


@router.post("/{table_id}/draw", response_model=shapes.Table)
async def draw(table_id: str, asked: Asked, body: bodies.Draw | None = None) -> Response:
    player, wanted, given = asked.player, asked.seat_in(body), body or bodies.Draw()
    if given.action == "offer":
        asked.spend(limits.OFFERS)

    def decide(table: Table, draft: Draft) -> None:
        actions.playing_seat(table, player, wanted)
        actions.draw(table, draft, player, given.action, given.offer)

    return await asked.answer(await asked.server.open_tables.change(table_id, decide))


@router.post("/{table_id}/rematch", response_model=shapes.Table)
async def rematch(table_id: str, asked: Asked) -> Response:
    player, open_tables = asked.player, asked.server.open_tables
    asked.spend(limits.TABLES)
    asked.pay(TABLE_BYTES)
    # No event tells a finished table that a player has been deleted.
    finished = await open_tables.fresh(table_id)
    if actions.voters(finished, player.id):
        await _equip_table(asked, finished, actions.rotated(finished.facts.seats))

    def decide(table: Table, draft: Draft) -> None:
        table.seat_for(player.id, asked.seat)
        actions.rematch(table, draft, player, open_tables.store)

    table = await open_tables.change(table_id, decide)
    if table.play.rematch_table is not None:
        await open_tables.opened(table.play.rematch_table)
    return await asked.answer(table)


@router.post("/{table_id}/chat", response_model=shapes.Table)
async def chat(table_id: str, body: bodies.Chat, asked: Asked) -> Response:
    player, wanted = asked.player, asked.seat_in(body)
    asked.spend(limits.CHAT)

    def decide(table: Table, draft: Draft) -> None:
        actions.say(draft, player, actions.own_seat(table, player, wanted), body.text, body.emote)

    return await asked.answer(await asked.server.open_tables.change(table_id, decide))


@router.get("/{table_id}/options")
async def options(table_id: str, asked: Asked) -> Response:
    """Every option of the table's game, resolved."""
    asked.spend(limits.DOWNLOADS)
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    return json_answer(b'{"options":%b}' % table.play.game.options_json.encode())
