"""The exact odds of a draft's rules, shown beside each as it is edited."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field, StringConstraints

from issen.core.editing.odds import Odds
from issen.server import checking, limits
from issen.server.auth import Who
from issen.server.routes.bodies import Body
from issen.server.routes.games import game_named
from issen.server.routes.shapes import Shape

router = APIRouter(tags=["games"])

_Key = Annotated[str, StringConstraints(max_length=100)]


class OddsWanted(Body):
    options: dict[str, Any] = Field(default_factory=dict)
    rules: dict[_Key, Annotated[dict[_Key, _Key], Field(max_length=10)]] = Field(max_length=12)
    """For each rule, such as `attacks.melee`, what is chosen in its menus."""


class OddsFound(Shape):
    rules: dict[str, Odds]
    """Those for which the game has odds."""


@router.post("/api/games/{game_id}/odds")
async def odds_of_rules(game_id: str, body: OddsWanted, who: Who) -> OddsFound:
    """The exact odds of some rules in these options."""
    game = game_named(who.server.games, game_id)
    who.spend(limits.CHECKS)
    return OddsFound(rules=await who.check(checking.odds, game.id, body.options, body.rules))
