"""The club's part of the HTTP API."""

from issen.server.club.routes import accounts, lists, queue, store, wagers
from issen.server.club.routes.accounts import sign_up

__all__ = ["ROUTERS", "sign_up"]

ROUTERS = (accounts.router, lists.router, queue.router, store.router, wagers.router)
