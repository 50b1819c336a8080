"""Routes that check a draft, keep and share a variant, and run the lab on it."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from issen.lab.output.page import policy
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Asker, Who
from issen.server.refusal import Refusal
from issen.server.workshop import credit, drafts, history, runs, shapes, shelf
from issen.server.workshop.bodies import Adjustment, Draft, Revised, Wishes

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

SAVES = limits.Rate("saves from this address", 200, 20, by_address=True)
RUNS = limits.Rate("lab runs from this address", 40, 2, by_address=True)

_MEDIA_TYPES = {
    "html": "text/html",
    "json": "application/json",
    "csv": "text/csv",
    "png": "image/png",
    "txt": "text/plain",
}
_A_FILE = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


@router.post("/check", response_model=shapes.CheckedDraft)
async def check(draft: Draft, who: Who) -> Response:
    """The draft with every option resolved, and what it changes."""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(drafts.described, draft))


@router.post("/read", response_model=shapes.CheckedDraft, openapi_extra=_A_FILE)
async def read_file(request: Request, who: Who) -> Response:
    """Checks a variant file, however it was saved."""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(drafts.read, await request.body()))


@router.post("/file")
async def write_file(draft: Draft, who: Who) -> Response:
    """The draft as a variant file: its `name` and its `text`."""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(drafts.as_file, draft))


@router.post("/adjust", response_model=shapes.CheckedDraft)
async def adjust(draft: Adjustment, who: Who) -> Response:
    """The draft with the settings that the lab advised."""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(drafts.adjusted, draft))


@router.post("/showcase", response_model=shapes.CheckedDraft)
async def showcase(draft: Draft, who: Who) -> Response:
    """The draft with what it adds brought into play, such as a figurine on neither side."""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(drafts.showcased, draft))


@router.post("/dials", response_model=shapes.Dials)
async def dials(draft: Draft, who: Who) -> Response:
    """The draft's whole numbers, which the lab can tune."""
    who.spend(limits.CHECKS)
    return json_answer({"dials": await who.check(drafts.dials, draft)})


@router.get("/variants", response_model=shapes.MyVariants)
async def my_variants(who: Who) -> Response:
    mine = partial(shelf.of_player, player_id=who.player_id or "")
    return json_answer({"variants": await who.server.database.read(mine)})


@router.post("/variants", response_model=shapes.SharedVariant)
async def save(draft: Draft, who: Who) -> Response:
    player = who.player
    who.spend(SAVES)
    made = await who.check(drafts.next_version, draft, None)

    def add(connection: Connection) -> str:
        variant_id = shelf.add(connection, player.id, made.variant, who.pay)
        credit.quote(connection, variant_id, draft.based_on, who.pay)
        history.add(connection, variant_id, made, who.pay)
        history.share(connection, variant_id)
        return variant_id

    return await _shown(await who.server.database.write(add), who)


@router.put("/variants/{variant_id}", response_model=shapes.SharedVariant)
async def revise(variant_id: str, draft: Revised, who: Who) -> Response:
    """Replaces the owner's draft, makes it the next version, and shares that."""
    player = who.player
    who.spend(SAVES)
    newest = await who.server.database.read(partial(history.newest, variant_id=variant_id))
    same_game = newest if newest and newest.game == draft.game else None
    made = await who.check(drafts.next_version, draft, same_game)

    def add(connection: Connection) -> None:
        shelf.revise(connection, variant_id, player.id, made.variant, draft.revision, who.pay)
        history.add(connection, variant_id, made, who.pay)
        history.share(connection, variant_id)

    await who.server.database.write(add)
    return await _shown(variant_id, who)


@router.get("/variants/{variant_id}", response_model=shapes.SharedVariant)
async def variant_with_runs(variant_id: str, who: Who) -> Response:
    """The shared version. Open to whoever has the link."""
    who.spend(limits.CHECKS)
    return await _shown(variant_id, who)


async def _shown(variant_id: str, who: Asker) -> Response:
    """It meets no limit, which would refuse a save that has been made."""
    database = who.server.database
    row = await database.read(partial(shelf.on_show, variant_id=variant_id))
    answer: dict[str, Any] = {
        "id": row.id,
        "revision": row.revision,
        "version": row.shared,
        "mine": row.owner_id == who.player_id,
        "runs": await database.read(partial(runs.on_show, variant_id=row.id, version=row.shared)),
    }
    variant = await database.read(partial(history.load, variant_id=row.id, number=row.shared))
    draft = await who.check(drafts.described, variant)
    return json_answer(answer | draft)


@router.delete("/variants/{variant_id}")
async def remove(variant_id: str, who: Who) -> Response:
    work = partial(shelf.remove, variant_id=variant_id, player_id=who.player.id)
    await who.server.database.write(work)
    return json_answer({})


@router.post("/variants/{variant_id}/runs", response_model=shapes.WorkshopRun)
async def start_run(variant_id: str, who: Who, body: Wishes | None = None) -> Response:
    """Queues a lab run of the variant's newest version."""
    wishes = body or Wishes()
    if wishes.tune:
        who.spend(limits.CHECKS)
        variant = await who.server.database.read(partial(history.load, variant_id=variant_id))
        await who.check(drafts.check_tuning, variant, wishes.tune)
    work = partial(runs.enqueue, variant_id=variant_id, player_id=who.player.id, wishes=wishes)
    who.spend(RUNS)
    try:
        run_id = await who.server.database.write(work)
    except Refusal:
        who.server.limiter.refund(RUNS, who.address)
        raise
    return await run(run_id, who)


@router.get("/runs/{run_id}", response_model=shapes.WorkshopRun)
async def run(run_id: str, who: Who) -> Response:
    """`status` is queued, running, done, failed or cancelled."""
    return json_answer(await who.server.database.read(partial(runs.view, run_id=run_id)))


@router.post("/runs/{run_id}/cancel", response_model=shapes.WorkshopRun)
async def cancel_run(run_id: str, who: Who) -> Response:
    work = partial(runs.cancel, run_id=run_id, player_id=who.player.id)
    await who.server.database.write(work)
    return await run(run_id, who)


@router.get("/runs/{run_id}/games/{name}")
async def example(run_id: str, name: str, who: Who) -> Response:
    """The record of one of the run's `examples`."""
    who.spend(limits.DOWNLOADS)
    return json_answer(
        await who.server.database.read(partial(runs.record, run_id=run_id, name=name))
    )


@router.get("/runs/{run_id}/{name}", response_class=Response)
async def run_file(
    run_id: str,
    name: Literal["report.html", "report.json", "report.csv", "picture.png", "post.txt"],
    who: Who,
) -> Response:
    content = await who.server.database.read(partial(runs.file, run_id=run_id, name=name))
    headers = {"content-security-policy": f"{policy()}; frame-ancestors 'none'"}
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[name.partition(".")[2]])
