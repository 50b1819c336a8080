"""The owner's routes: a draft that is saved as it is typed, and the versions made from it."""

import asyncio
import hashlib
from base64 import b32encode
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Path, Query, Response
from sqlalchemy import Connection, select

from issen.core.errors import BadOptions
from issen.core.files.variant import Variant
from issen.core.merging import standing_alone
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Asker, Who
from issen.server.workshop import credit, drafts, history, runs, shapes, shelf
from issen.server.workshop.bodies import Begun, Draft, Link, Milestone, Revised
from issen.server.workshop.routes import SAVES
from issen.server.workshop.schema import variants

T = TypeVar("T")

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

TYPING = limits.Rate("saves of a draft", 600, 240)
_NUMBER: dict[str, Any] = {"ge": 1, "le": 1_000_000_000}


def _as_typed(draft: Draft, who: Asker) -> Variant:
    """A draft is whole, so what it lacks was removed."""
    game = who.server.games.type_of(draft.game)
    title = game.title if game.variants_are_alike else draft.options.get("title")
    name = drafts.named(draft, title if title and isinstance(title, str) else "game")
    return Variant(game.id, standing_alone(draft.options), name, draft.notes)


async def _read_own(variant_id: str, who: Asker, work: Callable[[Connection, Any], T]) -> T:
    """Everything is read at one moment, since each save removes parts of the draft before it."""
    player, database = who.player, who.server.database

    def read() -> T:
        with database.snapshot() as connection:
            return work(connection, shelf.own(connection, variant_id, player.id))

    return await asyncio.to_thread(read)


@router.post("/drafts", response_model=shapes.Work)
async def begin(draft: Begun, who: Who) -> Response:
    """Makes a variant that has a draft, and no version yet."""
    player, variant = who.player, _as_typed(draft, who)
    who.spend(SAVES)
    digest = hashlib.sha256(f"{player.id} {draft.key}".encode()).digest()
    variant_id = b32encode(digest).decode()[:12].lower()

    def add(connection: Connection) -> None:
        if not connection.scalar(select(variants.c.id).where(variants.c.id == variant_id)):
            shelf.add(connection, player.id, variant, who.pay, variant_id)
            credit.quote(connection, variant_id, draft.based_on, who.pay)
            history.set_draft(connection, variant_id, variant, who.pay)

    await who.server.database.write(add)
    return await _work(variant_id, who)


@router.get("/variants/{variant_id}/draft", response_model=shapes.Work)
async def open_draft(variant_id: str, who: Who) -> Response:
    who.spend(limits.CHECKS)
    return await _work(variant_id, who)


async def _work(variant_id: str, who: Asker) -> Response:
    def read(connection: Connection, row: Any) -> tuple[dict[str, Any], Variant | None]:
        columns = ("id", "revision", "shared", "game", "name", "notes")
        answer = {key: getattr(row, key) for key in columns}
        answer["based_on"], _ = credit.find(connection, row.id)
        answer["options"] = row.draft and history.draft(connection, row.id).options
        answer["versions"] = history.listed(connection, row.id)
        answer["runs"] = runs.of_variant(connection, row.id)
        return answer | {"fingerprint": "", "rules": ""}, history.newest(connection, row.id)

    answer, newest = await _read_own(variant_id, who, read)
    if newest:
        try:
            checked = await who.check(drafts.described, newest)
        except BadOptions:  # the host's game has changed since, and the draft may mend that
            if not answer["options"]:
                raise
        else:
            answer |= {key: checked[key] for key in ("fingerprint", "rules")}
            answer["options"] = answer["options"] or checked["options"]
    return json_answer(answer)


@router.put("/variants/{variant_id}/draft", response_model=shapes.Revision)
async def save_draft(variant_id: str, draft: Revised, who: Who) -> Response:
    """Keeps every option as it was typed, without checking any."""
    player, variant = who.player, _as_typed(draft, who)
    who.spend(TYPING)

    def save(connection: Connection) -> None:
        shelf.revise(connection, variant_id, player.id, variant, draft.revision, who.pay)
        history.set_draft(connection, variant_id, variant, who.pay)

    await who.server.database.write(save)
    return json_answer({"revision": draft.revision + 1})


@router.post("/variants/{variant_id}/versions", response_model=shapes.Work)
async def keep_version(variant_id: str, body: Milestone, who: Who) -> Response:
    """Makes the draft the next version, if it is valid and differs. The link stays as it is."""
    player = who.player
    who.spend(SAVES)

    def read(connection: Connection, row: Any) -> tuple[Variant, Variant | None]:
        shelf.require_revision(row, body.revision)
        return history.draft(connection, row.id), history.newest(connection, row.id)

    made = await who.check(drafts.next_version, *await _read_own(variant_id, who, read))

    def add(connection: Connection) -> None:
        shelf.require_revision(shelf.own(connection, variant_id, player.id), body.revision)
        history.add(connection, variant_id, made, who.pay, body.label)

    await who.server.database.write(add)
    return await _work(variant_id, who)


@router.put("/variants/{variant_id}/link", response_model=shapes.Work)
async def share_version(variant_id: str, body: Link, who: Who) -> Response:
    """Chooses the version that the link shows, and that playtests are played with."""
    player = who.player
    who.spend(SAVES)

    def share(connection: Connection) -> None:
        shelf.own(connection, variant_id, player.id)
        history.share(connection, variant_id, body.version)

    await who.server.database.write(share)
    return await _work(variant_id, who)


@router.get("/variants/{variant_id}/versions/{number}", response_model=shapes.CheckedDraft)
async def version(variant_id: str, number: Annotated[int, Path(**_NUMBER)], who: Who) -> Response:
    who.spend(limits.CHECKS)
    variant = await _read_own(variant_id, who, lambda db, row: history.load(db, row.id, number))
    return json_answer(await who.check(drafts.described, variant))


@router.get("/variants/{variant_id}/changes", response_model=shapes.Changes)
async def compare(
    variant_id: str,
    who: Who,
    old: Annotated[int | None, Query(**_NUMBER)] = None,
    new: Annotated[int | None, Query(**_NUMBER)] = None,
) -> Response:
    """From one version to another. One that is left out is the draft."""
    who.spend(limits.CHECKS)

    def read(connection: Connection, row: Any) -> list[Variant]:
        return [
            history.load(connection, row.id, number)
            if number
            else history.draft(connection, row.id)
            for number in (old, new)
        ]

    pair = await _read_own(variant_id, who, read)
    return json_answer({"changes": await who.check(drafts.compared, *pair)})
