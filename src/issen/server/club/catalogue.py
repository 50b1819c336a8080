"""Everything that can be owned, by its key: `club/tin`, or a game's id and then its item's."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from issen.core.collectibles import Item
from issen.games.registry import game_ids, game_type

CLUB = "club"
SLOTS = ("title", "pieces", "board")
"""The kinds of the club's own goods. A member wears one of each."""


def catalogue(games: Iterable[str]) -> dict[str, Item]:
    """The club's goods and those of these games. A game that the host left out is never loaded."""
    return {key: item for game in (CLUB, *games) for key, item in _shelves(game).items()}


@cache
def _shelves(game: str) -> dict[str, Item]:
    items: list[Item] = []
    if game == CLUB:
        goods = tomllib.loads(Path(__file__).with_name("goods.toml").read_text(encoding="utf-8"))
        items = [Item(id, kind=slot, **rest) for slot in SLOTS for id, rest in goods[slot].items()]
    elif game in game_ids() and (collectibles := game_type(game).collectibles):
        items = collectibles.catalogue()
    return {key_of(game, item.id): item for item in items}


def key_of(game: str, item_id: str) -> str:
    return f"{game}/{item_id}"


def game_of(key: str) -> str:
    return key.partition("/")[0]


def item_of(key: str) -> Item:
    """What a stored key names. A copy outlives the game that sold it, if that is uninstalled."""
    game, _, item_id = key.partition("/")
    return _shelves(game).get(key) or Item(item_id, name=item_id, kind="keepsake", price=0)
