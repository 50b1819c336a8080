"""The club's part of the HTTP API."""

from issen.server.club.routes import accounts, lists, queue, store, wagers

ROUTERS = (accounts.router, lists.router, queue.router, store.router, wagers.router)
