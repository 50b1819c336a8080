"""The queue of lab runs. It is in the database, so any server process may take the next one."""

import json
import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, select, true, update

from issen.lab.running.job import Findings
from issen.server.players import new_id
from issen.server.refusal import Refusal
from issen.server.workshop import history, parts, shelf
from issen.server.workshop.advice import summed_up
from issen.server.workshop.bodies import Wishes
from issen.server.workshop.schema import lab_files, lab_runs, variants, versions

MOST_QUEUED = 20
MOST_KEPT = 1000
KEPT_A_VARIANT = 40
KEPT_A_VERSION = 3
SILENCE = 30.0
"""A run that nobody has tended for this many seconds has lost its server."""
_MOST_ATTEMPTS = 3
_EXAMPLES = "games/"

_run = lab_runs.c
_ACTIVE = _run.status.in_(["queued", "running"])
_TUNING = _run.wishes.contains('"tune":{')


def _with_variant(version: int | None = None) -> Select[Any]:
    """A run is `current` if it tested the rules of that version, or by default of the newest."""
    tested, shown = versions.alias(), versions.alias()
    current = history.same_rules(tested, shown).label("current")
    number = version or variants.c.version
    return (
        select(lab_runs, variants.c.owner_id, tested.c.was_shared, current)
        .join_from(lab_runs, variants)
        .join(tested, (tested.c.variant_id == variants.c.id) & (tested.c.number == _run.version))
        .join(shown, (shown.c.variant_id == variants.c.id) & (shown.c.number == number))
    )


def enqueue(connection: Connection, variant_id: str, player_id: str, wishes: Wishes) -> str:
    shelf.own(connection, variant_id, player_id)
    active = connection.execute(_with_variant().where(_ACTIVE)).all()
    if any(run.owner_id == player_id for run in active):
        raise Refusal(409, "you have a lab run going already: wait for it, or cancel it")
    if len(active) >= MOST_QUEUED:
        raise Refusal(429, "the lab is full: try again in a few minutes", 120)
    version = history.find(connection, variant_id).number
    if wishes.seed is None:
        wishes = wishes.model_copy(update={"seed": secrets.randbelow(1_000_000)})
    run_id, now = new_id(), time.time()
    row = {"id": run_id, "variant_id": variant_id, "version": version, "status": "queued"}
    counts = {"done": 0, "total": 0, "attempts": 0, "created_at": now, "beat_at": now}
    connection.execute(
        insert(lab_runs).values(**row, **counts, wishes=wishes.model_dump_json(), stage="")
    )
    # A run that came to nothing must not push out a report.
    useless = _run.status.in_(["failed", "cancelled"])
    connection.execute(delete(lab_runs).where(_run.variant_id == variant_id, useless))
    own = _run.variant_id == variant_id
    alike = own & (_run.version == version) & (_TUNING if wishes.tune else ~_TUNING)
    for scope, kept in ((alike, KEPT_A_VERSION), (own, KEPT_A_VARIANT), (true(), MOST_KEPT)):
        older = select(_run.id).where(scope, ~_ACTIVE).order_by(_run.created_at.desc()).offset(kept)
        connection.execute(delete(lab_runs).where(_run.id.in_(older)))
    return run_id


def _find(connection: Connection, run_id: str) -> Any:
    if (run := connection.execute(_with_variant().where(_run.id == run_id)).first()) is None:
        raise Refusal(404, "there is no such lab run: only the latest are kept")
    return run


def cancel(connection: Connection, run_id: str, player_id: str) -> None:
    if _find(connection, run_id).owner_id != player_id:
        raise Refusal(403, "that lab run is not yours")
    connection.execute(
        update(lab_runs).where(_run.id == run_id, _ACTIVE).values(status="cancelled")
    )


def _as_json(connection: Connection, run: Any) -> dict[str, Any]:
    wishes = Wishes.model_validate_json(run.wishes)
    earlier = select(func.count()).where(_ACTIVE, _run.created_at < run.created_at)
    return {
        **{key: getattr(run, key) for key in ("id", "version", "status", "stage", "done", "total")},
        "variant": run.variant_id,
        "deep": wishes.deep,
        "tuning": wishes.tune is not None,
        "created_at": run.created_at,
        "current": bool(run.current),
        "ahead": connection.execute(earlier).scalar_one() if run.status == "queued" else 0,
        **{"verdicts": [], "examples": [], "settings": [], "error": ""}
        | json.loads(run.outcome or "{}"),
    }


def view(connection: Connection, run_id: str) -> dict[str, Any]:
    return _as_json(connection, _find(connection, run_id))


def _latest_first(connection: Connection, variant_id: str, version: int | None) -> Sequence[Any]:
    query = _with_variant(version).where(_run.variant_id == variant_id)
    return connection.execute(query.order_by(_run.created_at.desc())).all()


def of_variant(connection: Connection, variant_id: str) -> list[dict[str, Any]]:
    return [_as_json(connection, run) for run in _latest_first(connection, variant_id, None)]


def on_show(connection: Connection, variant_id: str, version: int) -> list[dict[str, Any]]:
    """The reports beside a shared version. A run's id opens its games, with all their options."""
    found = _latest_first(connection, variant_id, version)
    public = (_as_json(connection, run) for run in found if run.was_shared or run.current)
    return [run for run in public if not run["tuning"]]


def file(connection: Connection, run_id: str, name: str) -> bytes:
    query = select(lab_files.c.content).where(
        lab_files.c.run_id == run_id, lab_files.c.name == name
    )
    content: bytes | None = connection.execute(query).scalar()
    if content is None:
        raise Refusal(
            404, "that report is gone: its game was deleted, or newer ones took its place"
        )
    return content


def next_due(connection: Connection) -> str | None:
    orphaned = (_run.status == "running") & (_run.beat_at < time.time() - SILENCE)
    query = select(_run.id).where((_run.status == "queued") | orphaned)
    return connection.execute(query.order_by(_run.created_at).limit(1)).scalar()


def claim(connection: Connection) -> Any:
    """The run that this process is now to play, or None."""
    if (run_id := next_due(connection)) is None:
        return None
    start = {"status": "running", "stage": "Starting", "done": 0, "total": 0}
    connection.execute(
        update(lab_runs)
        .where(_run.id == run_id)
        .values(**start, attempts=_run.attempts + 1, beat_at=time.time())
    )
    run = _find(connection, run_id)
    if run.attempts > _MOST_ATTEMPTS:
        fail(connection, run, "the server kept stopping during this run")
        return None
    return run


def note(connection: Connection, run: Any, **columns: Any) -> bool:
    """False if the run is no longer this claim's: cancelled, deleted, or taken over."""
    claimed = (_run.id == run.id, _run.status == "running", _run.attempts == run.attempts)
    change = update(lab_runs).where(*claimed).values(**columns, beat_at=time.time())
    return connection.execute(change).rowcount == 1


def fail(connection: Connection, run: Any, cause: str) -> None:
    note(connection, run, status="failed", outcome=json.dumps({"error": cause}))


def finish(connection: Connection, run: Any, findings: Findings) -> None:
    outcome = summed_up(findings, Wishes.model_validate_json(run.wishes))
    if not note(connection, run, status="done", outcome=json.dumps(outcome)):
        return
    files = dict(findings.files)
    for example in findings.examples:
        # A record holds every option, with the pictures that the variant has already.
        options = parts.put(connection, run.variant_id, example.record.options, lambda size: None)
        rest = example.record.model_dump(mode="json", exclude={"options"})
        rest["players"] = ["The lab's bot" for _ in example.record.players]
        files[_EXAMPLES + example.name] = json.dumps(rest | {"options": options}).encode()
    for name, content in files.items():
        connection.execute(insert(lab_files).values(run_id=run.id, name=name, content=content))


def record(connection: Connection, run_id: str, name: str) -> dict[str, Any]:
    kept: dict[str, Any] = json.loads(file(connection, run_id, _EXAMPLES + name))
    variant_id = _find(connection, run_id).variant_id
    return kept | {"options": parts.get(connection, variant_id, kept["options"])}
