"""One limit on all that a player changes in the store, the queue and wagers."""

from typing import Annotated

from fastapi import Depends

from issen.server.auth import Who
from issen.server.limits import Rate
from issen.server.players import Player

CHANGES = Rate("changes", 240, 240)
"""A player in the queue polls 60 times a minute."""


async def _changer(who: Who) -> Player:
    player = who.player
    who.spend(CHANGES)
    return player


Changer = Annotated[Player, Depends(_changer)]
