"""What a route may ask for: the server's parts, and who is calling."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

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


async def visitor(request: HTTPConnection) -> Player | None:
    """A stale cookie is nobody's, but a program is told that its token is bad."""
    if (token := token_of(request)) is None:
        return None
    database = (await services_of(request)).database
    player = await database.look_up(lambda connection: player_with_token(connection, token))
    if player is None and token != request.cookies.get(COOKIE):
        raise Refusal(401, "that token is not valid")
    return player


def signed_in(player: Player | None) -> Player:
    if player is None:
        raise Refusal(401, "sign in first, or become a guest with POST /api/players")
    return player


async def caller(request: HTTPConnection) -> Player:
    return signed_in(await visitor(request))


Server = Annotated[Services, Depends(services_of)]
Visitor = Annotated[Player | None, Depends(visitor)]
Caller = Annotated[Player, Depends(caller)]
