"""The web application."""

from fastapi import FastAPI

from issen.core import record
from issen.server import club, workshop
from issen.server.answers import handle_errors
from issen.server.guard import Guard
from issen.server.routes import games, history, live, pages, players, tables
from issen.server.routes.fast_lane import FastLane
from issen.server.routes.shapes import ERRORS
from issen.server.services import Services
from issen.server.settings import Settings

_MOST_OPTIONS = 1_100_000
"""Bytes: what a variant file may hold, and the request around it."""


def create_app(settings: Settings) -> FastAPI:
    """Loads the games and opens the database. Bad settings raise `IssenError`."""
    services = Services(settings)
    app = FastAPI(
        title="Issen",
        version="1",
        lifespan=lambda app: services.running(),
        responses=ERRORS,
        # Their pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    services.body_limits.update(
        {
            "/api/tables": _MOST_OPTIONS,
            "/api/games": _MOST_OPTIONS,
            "/api/records": record.MOST_BYTES,
        }
    )
    app.add_middleware(FastLane)
    app.add_middleware(Guard, body_limits=services.body_limits)
    handle_errors(app)
    for routes in (tables, live, history, players, games):
        app.include_router(routes.router)
    for extension in (club, workshop):
        extension.install(app, services)
    pages.install(app)  # last, since it answers every path that is left
    return app
