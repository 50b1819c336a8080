"""What a route may ask for: the server's parts, and who is calling."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from issen.server import limits
from issen.server.players import Player, player_with_token
from issen.server.refusal import Refusal
from issen.server.services import Services
from issen.server.settings import DAY

COOKIE = "issen"


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)


def set_cookie(request: Request, response: Response, token: str | None) -> None:
    """None signs the browser out. A room's server has no TLS, so `Secure` follows the scheme."""
    response.set_cookie(
        COOKIE,
        token or "",
        max_age=400 * DAY if token else 0,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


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


async def asker(request: HTTPConnection) -> Asker:
    """Counts the request. A stale cookie is nobody's, but a program hears that its token is bad."""
    server, player = await services_of(request), None
    if (token := token_of(request)) is not None:
        player = await server.database.look_up(partial(player_with_token, token=token))
        if player is None and token != request.cookies.get(COOKIE):
            raise Refusal(401, "that token is not valid")
    who = Asker(server, player, limits.address_of(request))
    who.spend(limits.REQUESTS)
    return who


Server = Annotated[Services, Depends(services_of)]
Who = Annotated[Asker, Depends(asker)]


async def _caller(who: Who) -> Player:
    return who.player


Caller = Annotated[Player, Depends(_caller)]
