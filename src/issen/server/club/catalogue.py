"""Everything that can be owned, by its key: `club/tin`, or a game's id and then its item's."""

import tomllib
from collections.abc import Container
from functools import cache
from pathlib import Path

from issen.core.collectibles import Item
from issen.games.registry import game_ids, game_type

CLUB = "club"
SLOTS = ("title", "pieces", "board")
"""The kinds of the club's own goods. A member wears one of each."""


@cache
def catalogue() -> dict[str, Item]:
    goods = tomllib.loads(Path(__file__).with_name("goods.toml").read_text(encoding="utf-8"))
    items = {
        key_of(CLUB, item_id): Item(id=item_id, kind=slot, **fields)
        for slot in SLOTS
        for item_id, fields in goods[slot].items()
    }
    for game in game_ids():
        if collectibles := game_type(game).collectibles:
            items |= {key_of(game, item.id): item for item in collectibles.catalogue()}
    return items


def key_of(game: str, item_id: str) -> str:
    return f"{game}/{item_id}"


def game_of(key: str) -> str:
    return key.partition("/")[0]


def on_offer(key: str, games: Container[str]) -> bool:
    """A host may serve only some of the games."""
    return game_of(key) == CLUB or game_of(key) in games


def item_of(key: str) -> Item:
    """What a stored key names. A copy outlives the game that sold it, if that is uninstalled."""
    item_id = key.partition("/")[2]
    return catalogue().get(key) or Item(item_id, name=item_id, kind="keepsake", price=0)
