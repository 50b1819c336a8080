"""The browser's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import issen
from issen.games.registry import bundled_ids, game_type
from issen.server.answers import refused_to
from issen.server.refusal import Refusal
from issen.server.services import Services

_WEB = Path(issen.__file__).parent / "web"
_NOT_PAGES = ("/api/", "/static/", "/games/")


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except (OSError, ValueError):  # a name that the file system cannot even look for
            raise HTTPException(404) from None
        # The browser asks whether its copy is current, so that an upgrade never mixes versions.
        response.headers["cache-control"] = "no-cache"
        return response


def install(app: FastAPI) -> None:
    # Windows reads these from its registry, where programs leave wrong ones.
    for kind, suffix in [
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ]:
        mimetypes.add_type(kind, suffix)
    services: Services = app.state.services
    client = _Files(directory=_WEB)
    app.mount("/static", GZipMiddleware(client, compresslevel=5))
    # One bundled game may draw with another's files, even if the host left that one out.
    bundled = {game_id: game_type(game_id) for game_id in bundled_ids()}
    for game_id, game in (bundled | services.games.types).items():
        if (folder := game.folder() / "web").is_dir():
            app.mount(
                f"/games/{game_id}", GZipMiddleware(_Files(directory=folder), compresslevel=5)
            )

    @app.exception_handler(HTTPException)
    async def page_or_error(request: Request, error: HTTPException) -> Response:
        """The client routes its own pages, so every other path gets the same file."""
        is_page = request.method in ("GET", "HEAD") and not request.url.path.startswith(_NOT_PAGES)
        if error.status_code == 404 and is_page:
            return await client.get_response("index.html", request.scope)
        answer = refused_to(request, Refusal(error.status_code, error.detail))
        answer.headers.update(error.headers or {})
        return answer
