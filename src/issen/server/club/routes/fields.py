"""What the club's requests share."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field

from issen.core.errors import BadOptions
from issen.server.auth import Server, Visitor
from issen.server.limits import REQUESTS, Rate, address_of
from issen.server.services import Services

CHANGES = Rate("changes", 240, 240)
"""For each player, across the store, the queue and wagers. A waiting player polls 60 a minute."""

Word = Annotated[str, Field(max_length=100)]
Count = Annotated[int, Field(ge=1, le=2**31 - 1)]
Brought = dict[str, Any] | None


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


async def count_request(server: Server, request: Request, player: Visitor) -> None:
    server.limiter.spend(REQUESTS, player.id if player else address_of(request))


def checked_clock(server: Services, seconds: int) -> int:
    if seconds not in server.settings.clocks:
        raise BadOptions(f"clock: choose from {', '.join(map(str, server.settings.clocks))}")
    return seconds
