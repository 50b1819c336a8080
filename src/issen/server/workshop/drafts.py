"""A variant as the workshop sees it, saved or not. A worker runs all of this."""

import hashlib
import re
from dataclasses import asdict, dataclass, replace
from pathlib import PureWindowsPath
from textwrap import shorten
from typing import Any

from issen.core.differences import as_changes, gives
from issen.core.editing.hints import Caption
from issen.core.errors import BadOptions
from issen.core.files.variant import MOST_BYTES, Variant
from issen.core.game import Game
from issen.core.merging import standing_alone
from issen.lab.changes import Change, changes, origin, own_changes
from issen.lab.tuning.dials import dials_of
from issen.lab.tuning.goals import parse_goals
from issen.lab.tuning.ranges import parse_range
from issen.lab.tuning.tuner import check_ranges
from issen.server.catalogue import Catalogue
from issen.server.workshop.bodies import Adjustment, Draft, Tuning

_MOST_SUMMED_UP = 3


@dataclass(frozen=True)
class NextVersion:
    variant: Variant
    rules: str | None
    summary: str = ""
    """How it differs from the newest version, in a line."""


def game_of(catalogue: Catalogue, draft: Draft | Variant) -> Game[Any]:
    """Only a game that the host loaded. A file's `game = "mine.py"` names it, and is never read."""
    name = draft.game.strip()
    if name.lower().endswith(".py"):
        name = PureWindowsPath(name).stem
    game_id, _, preset = name.partition(":")
    return catalogue.configured(catalogue.type_of(game_id), preset, draft.options)


def named(draft: Draft | Variant, title: str) -> str:
    return " ".join(draft.name.split()) or f"My {title}"[:100]


def tidied(catalogue: Catalogue, draft: Draft | Variant) -> Variant:
    """Checked, named, and with only the options that it needs."""
    game = game_of(catalogue, draft)
    name = named(draft, game.title)
    variant = Variant(game.id, as_changes(game.options), name, draft.notes, draft.based_on)
    if len(variant.dumps().encode()) > MOST_BYTES:
        raise BadOptions("the variant is larger than the limit of 1 MB")
    return variant


def described(catalogue: Catalogue, draft: Draft | Variant) -> dict[str, Any]:
    """A draft in turn: sent back, it means the same."""
    game = game_of(catalogue, draft)
    options, found = game.resolved(), origin(game)
    return {
        "game": game.id,
        "name": draft.name,
        "notes": draft.notes,
        "based_on": draft.based_on,
        "options": options if gives(options, game.options) else standing_alone(options),
        "origin": found.game.title if found else "",
        "changes": _listed(changes(found.game, game) if found else []),
        "warnings": [{"option": key, "text": text} for key, text in game.warnings()],
        "seat_names": game.seat_names,
        "fingerprint": _fingerprint(game),
        "rules": _rules(game),
    }


def _fingerprint(game: Game[Any], without: set[str] | None = None) -> str:
    return hashlib.sha256(game.options.model_dump_json(exclude=without).encode()).hexdigest()[:16]


def _rules(game: Game[Any]) -> str:
    fields = game.options_model.model_fields
    captions = {key for key in fields for mark in fields[key].metadata if isinstance(mark, Caption)}
    return _fingerprint(game, captions)


def _listed(found: list[Change]) -> list[dict[str, str]]:
    return [asdict(change) for change in found]


def compared(catalogue: Catalogue, old: Variant, new: Variant) -> list[dict[str, str]]:
    return _listed(changes(game_of(catalogue, old), game_of(catalogue, new)))


def next_version(
    catalogue: Catalogue, draft: Draft | Variant, newest: Variant | None
) -> NextVersion:
    variant, game = tidied(catalogue, draft), game_of(catalogue, draft)
    try:
        earlier = game_of(catalogue, newest) if newest else None
    except BadOptions:  # the host's game has changed since
        return NextVersion(variant, _rules(game))
    if newest and earlier and _fingerprint(earlier) == _fingerprint(game):
        return NextVersion(replace(variant, options=newest.options), _rules(game))
    found = changes(earlier, game) if earlier else own_changes(game)
    told = [shorten(change.text, 120, placeholder="…") for change in found[:_MOST_SUMMED_UP]]
    more = len(found) - len(told)
    return NextVersion(variant, _rules(game), "; ".join(told + [f"and {more} more"] * bool(more)))


def adjusted(catalogue: Catalogue, draft: Adjustment) -> dict[str, Any]:
    return _with_rules(catalogue, draft, game_of(catalogue, draft).adjusted(*draft.settings))


def showcased(catalogue: Catalogue, draft: Draft) -> dict[str, Any]:
    return _with_rules(catalogue, draft, game_of(catalogue, draft).showcase())


def _with_rules(catalogue: Catalogue, draft: Draft, game: Game[Any]) -> dict[str, Any]:
    rules = {"game": game.id, "options": standing_alone(game.resolved())}
    return described(catalogue, draft.model_copy(update=rules))


def dials(catalogue: Catalogue, draft: Draft) -> list[dict[str, Any]]:
    return [asdict(dial) for dial in dials_of(game_of(catalogue, draft))]


def check_tuning(catalogue: Catalogue, variant: Variant, wanted: Tuning) -> None:
    parse_goals(wanted.goals)
    check_ranges(game_of(catalogue, variant), list(map(parse_range, wanted.ranges)))


def read(catalogue: Catalogue, file: bytes) -> dict[str, Any]:
    return described(catalogue, Variant.loads(file))


def as_file(catalogue: Catalogue, draft: Draft) -> dict[str, str]:
    variant = tidied(catalogue, draft)
    return {"name": file_name(variant), "text": variant.dumps()}


def file_name(variant: Variant) -> str:
    return (re.sub(r"[\W_]+", "-", variant.name.lower()).strip("-")[:40] or "variant") + ".toml"
