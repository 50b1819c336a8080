"""What a route may ask for: the server's parts, and who is calling."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from issen.server import errands, limits
from issen.server.players import Player, player_with_token
from issen.server.refusal import Refusal
from issen.server.services import Services

T = TypeVar("T")


def bearer_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(request: HTTPConnection) -> str | None:
    services: Services = request.app.state.services
    return services.cookie.read(request) if (token := bearer_of(request)) is None else token


async def visitor_of(request: HTTPConnection) -> Player | None:
    server, token = await services_of(request), token_of(request)
    if token is None:
        return None
    return await server.database.look_up(partial(player_with_token, token=token))


async def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


@dataclass(slots=True)
class Asker:
    server: Services
    visitor: Player | None
    address: str

    @property
    def player(self) -> Player:
        if self.visitor is None:
            raise Refusal(401, "sign in first, or become a guest with POST /api/players")
        return self.visitor

    @property
    def player_id(self) -> str | None:
        return self.visitor.id if self.visitor else None

    def spend(self, rate: limits.Rate) -> None:
        anonymous = rate.by_address or self.visitor is None
        self.server.limiter.spend(rate, self.address if anonymous else self.player.id)

    def pay(self, stored_bytes: int) -> None:
        self.server.limiter.spend(limits.BYTES, self.address, stored_bytes)

    async def check(self, function: Callable[..., T], *arguments: Any) -> T:
        """Has a worker call a function with the catalogue and something that the asker sent."""
        run, games = self.server.errands.run, self.server.games
        return await run(errands.CHECKING, self.address, function, games, *arguments)


async def asker(request: HTTPConnection) -> Asker:
    """Counts the request. A stale cookie is nobody's, but a program hears that its token is bad."""
    server, player = await services_of(request), await visitor_of(request)
    if player is None and bearer_of(request) is not None:
        raise Refusal(401, "that token is not valid")
    who = Asker(server, player, limits.address_of(request))
    who.spend(limits.REQUESTS)
    return who


Server = Annotated[Services, Depends(services_of)]
Who = Annotated[Asker, Depends(asker)]


async def _caller(who: Who) -> Player:
    return who.player


Caller = Annotated[Player, Depends(_caller)]
