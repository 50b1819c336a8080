"""The web application."""

from typing import Any

from fastapi import FastAPI

from issen.core.files import record
from issen.server import club, sheets
from issen.server.answers import handle_errors
from issen.server.guard import Guard
from issen.server.playtests import extension as playtests
from issen.server.printing import routes as printing
from issen.server.routes import games, history, lessons, live, me, move, odds, pages, tables
from issen.server.routes.bodies import MOST_WITH_OPTIONS
from issen.server.routes.shapes import ERRORS
from issen.server.services import Services
from issen.server.settings import Settings
from issen.server.workshop import extension as workshop


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Tokens are read by a plain dependency, which FastAPI cannot know to describe."""
        described = super().openapi()
        schemes = {"token": {"type": "http", "scheme": "bearer"}}
        described["components"]["securitySchemes"] = schemes
        described["security"] = [{"token": []}, {}]
        return described


def create_app(settings: Settings) -> FastAPI:
    """Loads the games and opens the database. Bad settings raise `IssenError`."""
    services = Services(settings)
    app = _App(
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
            "/api/tables": MOST_WITH_OPTIONS,
            "/api/games": MOST_WITH_OPTIONS,
            "/api/records": record.MOST_BYTES,
        }
    )
    app.add_middleware(Guard, body_limits=services.body_limits, limiter=services.limiter)
    handle_errors(app)
    for routes in (move, tables, live, history, me, games, odds, lessons, printing):
        app.include_router(routes.router)
    for extension in (club, workshop, sheets, playtests):
        extension.install(app, services)
    pages.install(app)  # last, since it answers every path that is left
    return app
