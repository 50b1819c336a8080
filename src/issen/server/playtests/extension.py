"""Adds playtests and the gallery to a server. Apart, so that a worker need not import the web."""

from fastapi import FastAPI

from issen.server.playtests.hooks import PlaytestHooks
from issen.server.playtests.routes import designing, listing, playing
from issen.server.services import Services

_MOST_WITH_A_COVER = 150_000


def install(app: FastAPI, services: Services) -> None:
    for routes in (playing, designing, listing):
        app.include_router(routes.router)
    services.body_limits[listing.router.prefix] = _MOST_WITH_A_COVER
    services.hooks.append(PlaytestHooks())
