"""Adds the workshop to a server. Apart, so that a worker imports `drafts` without the web."""

from fastapi import FastAPI

from issen.server.routes.bodies import MOST_WITH_OPTIONS
from issen.server.services import Services
from issen.server.workshop import desk
from issen.server.workshop.lab_runner import LabRunner
from issen.server.workshop.routes import router


def install(app: FastAPI, services: Services) -> None:
    app.include_router(router)
    app.include_router(desk.router)
    services.body_limits[router.prefix] = MOST_WITH_OPTIONS
    lab_runner = LabRunner(services)
    services.every(services.settings.tick, lab_runner.look_in)
    services.on_stop.append(lab_runner.stop)
