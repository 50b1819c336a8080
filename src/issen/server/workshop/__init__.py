"""The workshop: variants that people edit, share and send to the lab from a browser."""

from fastapi import FastAPI

from issen.server.services import Services
from issen.server.workshop.bodies import MOST_BYTES
from issen.server.workshop.foreman import Foreman
from issen.server.workshop.routes import router


def install(app: FastAPI, services: Services) -> None:
    app.include_router(router)
    services.body_limits[router.prefix] = MOST_BYTES
    foreman = Foreman(services)
    services.every(services.settings.tick, foreman.look_in)
    services.on_stop.append(foreman.stop)
