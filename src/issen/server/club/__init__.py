"""The club around the tables: accounts, the queue, ratings, the store and stakes."""

from fastapi import FastAPI

from issen.server.club.hooks import ClubHooks
from issen.server.club.routes import ROUTERS
from issen.server.services import Services


def install(app: FastAPI, services: Services) -> None:
    for router in ROUTERS:
        app.include_router(router)
    services.hooks.append(ClubHooks(services.games))
