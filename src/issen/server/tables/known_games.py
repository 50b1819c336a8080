"""Games by their stored options. Checking and encoding those is slow, and is done once."""

import pickle
import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection

from issen.core.game import Game
from issen.core.merging import standing_alone
from issen.games.registry import GameType
from issen.server import errands
from issen.server.catalogue import Catalogue
from issen.server.tables.storage import blobs

Loadouts = Sequence[dict[str, Any] | None]
_Key = tuple[object, ...]

_MOST_KEPT = 128


@dataclass(frozen=True, eq=False)
class Rules:
    """A game with its options. From a worker it comes ready to play and to store."""

    game: Game[Any]
    stored: blobs.Split

    @staticmethod
    def of(game: Game[Any]) -> "Rules":
        return Rules(game, blobs.split(game.resolved()))

    def __reduce__(self) -> tuple[Any, ...]:
        # By itself a game travels as text, and is checked again. A user's has no other way.
        if self.game.own_file is None:
            with suppress(pickle.PicklingError, AttributeError):
                return _rebuilt, (pickle.dumps((type(self.game), self.game.options)), self.stored)
        return Rules, (self.game, self.stored)


def _rebuilt(checked: bytes, stored: blobs.Split) -> Rules:
    game_type, options = pickle.loads(checked)
    return Rules(game_type(options), stored)


_known: OrderedDict[_Key, Rules] = OrderedDict()
_defaults: dict[GameType, Rules] = {}
_lock = threading.Lock()


def _recall(key: _Key) -> Rules | None:
    with _lock:
        if key in _known:
            _known.move_to_end(key)
        return _known.get(key)


def _remember(key: _Key, rules: Rules) -> Rules:
    with _lock:
        rules = _known.setdefault(key, rules)
        _known.move_to_end(key)
        if len(_known) > _MOST_KEPT:
            _known.popitem(last=False)
    return rules


def keep(rules: Rules) -> Rules:
    """Has them at hand for when their table is read. Equal rules share one game."""
    return _remember((type(rules.game), rules.game.rules_version, rules.stored.text), rules)


def read(connection: Connection, game: GameType, version: int, text: str) -> Rules:
    """The rules of a table whose row has this version and this text."""
    key = game, version, text
    return _recall(key) or _remember(
        key, Rules.of(game.from_resolved(blobs.get(connection, text), version))
    )


def renewed(connection: Connection, game: GameType, version: int, text: str) -> Rules:
    """The same options under today's version of the rules, for a new table."""
    if version == game.rules_version:
        return read(connection, game, version, text)
    return Rules.of(game.configure(standing_alone(blobs.get(connection, text))))


def default(game: GameType) -> Rules:
    if game not in _defaults:
        _defaults[game] = Rules.of(game.configure({}))
    return _defaults[game]


def are_default(rules: Rules) -> bool:
    return bool(rules.game.options == default(type(rules.game)).game.options)


@cache
def presets(games: Catalogue, game_id: str) -> dict[str, Rules]:
    """By their ids. The default options have the empty one."""
    game, named = games.types[game_id], games.presets[game_id].items()
    return {"": default(game)} | {
        name: Rules.of(game.configure(one.options)) for name, one in named
    }


def are_standard(games: Catalogue, rules: Rules) -> bool:
    known = presets(games, rules.game.id).values()
    return any(rules.stored.text == each.stored.text for each in known)


def equipped(bare: Rules, loadouts: Loadouts) -> Rules:
    """The rules with each seat's loadout put in."""
    if not any(loadouts):
        return bare
    key = _equipment(bare, loadouts)
    return _recall(key) or _remember(key, _equip(bare.game, loadouts))


async def equip_beforehand(
    workers: errands.Errands, owner: str, bare: Rules, loadouts: Loadouts
) -> None:
    """For a user's options, or `equipped` would check them while moves wait for the one writer."""
    if any(loadouts) and not _recall(key := _equipment(bare, loadouts)):
        _remember(key, await workers.run(errands.CHECKING, owner, _equip, bare.game, loadouts))


def _equipment(bare: Rules, loadouts: Loadouts) -> _Key:
    return type(bare.game), bare.stored.text, to_json(loadouts)


def _equip(bare: Game[Any], loadouts: Loadouts) -> Rules:
    assert bare.collectibles is not None
    return Rules.of(bare.from_resolved(bare.collectibles.options(bare.resolved(), loadouts)))
