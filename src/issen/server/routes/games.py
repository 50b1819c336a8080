"""The games that this server has."""

from functools import cache, lru_cache
from typing import Any

from fastapi import APIRouter, Response

from issen._native import COMPILED
from issen.ai.bots.levels import LEVELS
from issen.core.errors import BadOptions
from issen.core.game import Game
from issen.core.lessons import lessons_of
from issen.games.registry import GameType
from issen.server import checking, limits, preview
from issen.server.answers import json_answer
from issen.server.auth import Server, Who
from issen.server.catalogue import Catalogue
from issen.server.refusal import Refusal
from issen.server.routes import bodies, shapes

router = APIRouter(tags=["games"])

_OWN_FILES = ("cover.svg", "style.css", "screen.js")
_rulebook = lru_cache(maxsize=64)(checking.rulebook_of)


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)  # as many monitors ask
async def health(server: Server) -> Response:
    """200 while the database can be written to."""
    await server.health.check()
    return json_answer({"ok": True, "compiled": COMPILED})


@router.get("/api/games", response_model=shapes.Catalogue)
async def games(server: Server) -> Response:
    return json_answer(
        {
            "games": [_card(server.games, game_id) for game_id in server.games.types],
            "bots": list(LEVELS),
            "clocks": server.settings.clocks,
            "compiled": COMPILED,
        }
    )


@router.get("/api/games/{game_id}", response_model=shapes.GameInfo)
async def game(game_id: str, server: Server) -> Response:
    """The game, with its options' schema and defaults, and each preset's options."""
    return json_answer(_details(server.games, game_named(server.games, game_id).id))


@router.get("/api/games/{game_id}/rulebook")
async def rulebook(game_id: str, server: Server, variant: str = "") -> Response:
    """Of the standard game, or of a preset."""
    found = game_named(server.games, game_id)
    return json_answer(_rulebook(_preset(server.games, found.id, variant.strip().lower())))


@router.post("/api/games/{game_id}/rulebook")
async def rulebook_for_options(game_id: str, body: bodies.Choices, who: Who) -> Response:
    """With the numbers of these options."""
    found = game_named(who.server.games, game_id)
    who.spend(limits.CHECKS)
    return json_answer(
        await who.check(checking.rulebook, found.id, body.variant, body.options or {})
    )


@router.post("/api/games/{game_id}/options")
async def check_options(game_id: str, body: bodies.Choices, who: Who) -> Response:
    """Checks options without opening a table."""
    catalogue = who.server.games
    found = game_named(catalogue, game_id)
    who.spend(limits.CHECKS)
    return json_answer(
        await who.check(checking.options, found.id, body.variant, body.options or {})
    )


@router.post("/api/games/{game_id}/opening", response_model=shapes.Opening)
async def opening(game_id: str, body: bodies.Choices, who: Who) -> Response:
    """The first position with these options, to draw without opening a table."""
    found = game_named(who.server.games, game_id)
    who.spend(limits.PREVIEWS)
    return json_answer(await who.check(preview.opening, found.id, body.variant, body.options or {}))


def game_named(catalogue: Catalogue, game_id: str) -> GameType:
    """The game that a path names."""
    try:
        return catalogue.type_of(game_id)
    except BadOptions as error:
        raise Refusal(404, str(error)) from None


@cache
def _preset(catalogue: Catalogue, game_id: str, name: str) -> Game[Any]:
    return catalogue.configured(catalogue.types[game_id], name, {})


def _own_games(catalogue: Catalogue, game_id: str) -> list[dict[str, str]]:
    """One for each title, but for those of the server's other games."""
    titles, found = {game.title for game in catalogue.types.values()}, []
    for name in ["", *catalogue.presets[game_id]]:
        game, cover = _preset(catalogue, game_id, name), f"covers/{name}.svg"
        if game.title not in titles:
            titles.add(game.title)
            about = {"title": game.title, "blurb": game.blurb, "credit": game.credit}
            drawn = (game.folder() / "web" / cover).is_file()
            found.append({"variant": name, **about, "cover": cover if drawn else "cover.svg"})
    return found


@cache
def _card(catalogue: Catalogue, game_id: str) -> dict[str, Any]:
    game = catalogue.types[game_id]
    return {
        "id": game.id,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "minutes": game.minutes,
        "shot_clock": game.shot_clock,
        "seat_names": game.configure({}).seat_names,
        "files": [name for name in _OWN_FILES if (game.folder() / "web" / name).is_file()],
        "lessons": [lesson.title for lesson in lessons_of(game)],
        "loadouts": game.collectibles is not None,
        "own_games": [] if game.variants_are_alike else _own_games(catalogue, game_id),
        "presets": [
            {
                "id": name,
                "title": game.configure(variant.options).title,
                "name": variant.name or name,
                "notes": variant.notes,
                "seat_names": game.configure(variant.options).seat_names,
            }
            for name, variant in catalogue.presets[game.id].items()
        ],
    }


@cache
def _details(catalogue: Catalogue, game_id: str) -> dict[str, Any]:
    game = catalogue.types[game_id]
    card, variants = _card(catalogue, game_id), catalogue.presets[game.id]
    return card | {
        "schema": game.options_model.model_json_schema(),
        "defaults": game.configure({}).resolved(),
        "presets": [
            preset | {"options": game.configure(variants[preset["id"]].options).resolved()}
            for preset in card["presets"]
        ],
    }
