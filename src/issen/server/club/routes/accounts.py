"""Signing up, in and out, and a player's own data."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, Self

from fastapi import APIRouter, Request, Response
from pydantic import Field, model_validator
from sqlalchemy import Connection, Row, delete

from issen.server import limits
from issen.server.auth import Caller, Server, Who, token_of, visitor_of
from issen.server.club import accounts, departures, guests, names, passwords
from issen.server.club.views import Json
from issen.server.limits import Rate, address_of
from issen.server.players import Player, create_guest, digest, issue_token
from issen.server.refusal import Refusal
from issen.server.routes import shapes
from issen.server.routes.bodies import Body, Word
from issen.server.schema import tokens
from issen.server.services import Services

# Only wrong passwords count. The tight limit is for one address, so that a stranger's guesses
# do not easily lock the owner out.
GUESSES = Rate("wrong passwords", 10, 2)
GUESSES_AT_A_NAME = Rate("wrong passwords for this name", 100, 10)
GUESSES_FROM_AN_ADDRESS = Rate("wrong passwords from this address", 200, 30)
SIGN_INS = Rate("sign-ins", 300, 120)
EXPORTS = Rate("exports", 10, 2)

Password = Annotated[str, Field(max_length=passwords.LONGEST)]
router = APIRouter(prefix="/api", tags=["accounts"])


class NewPlayer(Body):
    """Nothing for a guest, or both for an account."""

    name: Word | None = None
    password: Password | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if (self.name is None) != (self.password is None):
            raise ValueError("an account needs both a name and a password")
        return self


class Credentials(Body):
    name: Word
    password: Password


class NewPassword(Body):
    old: Password
    new: Password


class Deletion(Body):
    password: Password = ""


@router.post("/players", response_model=shapes.Welcome)
async def sign_up(
    who: Who, request: Request, response: Response, body: NewPlayer | None = None
) -> Json:
    """A guest, or with a name and a password an account. A guest who asks becomes that account."""
    if who.address != limits.LOCAL:
        who.spend(limits.GUESTS)
    given, guest_id = body or NewPlayer(), None
    create: Callable[[Connection], Player] = create_guest
    if given.name is not None and given.password is not None:
        guest_id = who.player_id if who.visitor and who.visitor.guest else None
        name, hashed = names.checked(given.name), await passwords.hashed(given.password)
        create = partial(accounts.register, guest_id=guest_id, name=name, password_hash=hashed)

    def admit(connection: Connection) -> tuple[Player, str]:
        player = create(connection)
        return player, issue_token(connection, player.id)

    player, token = await who.server.database.write(admit)
    if guest_id:
        await who.server.open_tables.refresh_player(guest_id)
    who.server.cookie.write(request, response, token)
    return {"token": token, **asdict(player)}


@router.post("/session", response_model=shapes.Welcome)
async def sign_in(body: Credentials, server: Server, request: Request, response: Response) -> Json:
    """A guest who asks hands their games and variants to the account."""
    visitor = await visitor_of(request)
    guest = visitor if visitor and visitor.guest else None
    found = await server.database.look_up(lambda connection: accounts.named(connection, body.name))
    account = await _proven(server, request, found, body.password)

    def admit(connection: Connection) -> str:
        now = accounts.with_id(connection, account.id)
        if now is None or now.password_hash != account.password_hash:
            raise Refusal(403, "The password has just been changed.")
        if now.banned:
            raise Refusal(403, "The host has banned this account.")
        if guest:
            guests.hand_over(connection, guest.id, account.id)
        return issue_token(connection, account.id)

    token = await server.database.write(admit)
    if guest:
        await server.open_tables.refresh_player(account.id)
    server.cookie.write(request, response, token)
    return {"token": token, "id": account.id, "name": account.name, "guest": False}


@router.delete("/session")
async def sign_out(who: Who, request: Request, response: Response) -> Json:
    if (token := token_of(request)) and who.visitor:
        spent = delete(tokens).where(tokens.c.digest == digest(token))
        await who.server.database.write(lambda connection: connection.execute(spent).rowcount)
    who.server.cookie.write(request, response, None)
    return {}


@router.put("/account/password")
async def change_password(
    body: NewPassword, server: Server, player: Caller, request: Request, response: Response
) -> Json:
    """Every earlier token stops working, and the answer has a new one."""
    if player.guest:
        raise Refusal(403, "A guest has no password.")
    await _proven(server, request, await _row(server, player), body.old)
    hashed = await passwords.hashed(body.new)

    def change(connection: Connection) -> str:
        accounts.set_password(connection, player.id, hashed)
        return issue_token(connection, player.id)

    token = await server.database.write(change)
    server.cookie.write(request, response, token)
    return {"token": token}


@router.get("/account/export")
async def export(server: Server, player: Caller) -> Json:
    server.limiter.spend(EXPORTS, player.id)
    return await server.database.read(lambda connection: departures.export(connection, player.id))


@router.post("/account/deletion")
async def erase(
    server: Server,
    player: Caller,
    request: Request,
    response: Response,
    body: Deletion | None = None,
) -> Json:
    """Resigns every unfinished game, which pays any stake, and then forgets the player."""
    if not player.guest:
        await _proven(server, request, await _row(server, player), (body or Deletion()).password)
    await server.database.write(lambda connection: departures.step_back(connection, player.id))
    await server.open_tables.withdraw(player.id)
    await server.database.write(lambda connection: departures.erase(connection, player.id))
    server.cookie.write(request, response, None)
    return {}


async def _row(server: Services, player: Player) -> Row[Any] | None:
    return await server.database.look_up(lambda connection: accounts.with_id(connection, player.id))


async def _proven(
    server: Services, request: Request, account: Row[Any] | None, password: str
) -> Row[Any]:
    """The account, if that is its password. Names are public, so a wrong one is no secret."""
    address = address_of(request)
    server.limiter.spend(SIGN_INS, address)
    if account is None:
        raise Refusal(403, "No account has that name.")
    counted = [
        (GUESSES, f"{address} {account.id}"),
        (GUESSES_FROM_AN_ADDRESS, address),
        (GUESSES_AT_A_NAME, account.id),
    ]
    for rate, key in counted:
        server.limiter.spend(rate, key)
    if not await passwords.matches(account.password_hash, password):
        raise Refusal(403, "That is not the password.")
    for rate, key in counted:
        server.limiter.refund(rate, key)
    return account
