"""Who may sit at a table, and what they bring."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from issen.ai.bots.names import built_in_bot, work_limits
from issen.core.errors import BadOptions, quoted
from issen.core.game import Game
from issen.games.registry import GameType
from issen.server.players import Player
from issen.server.tables.model.facts import Sitter

MOST_SIMULATIONS = 200_000
MOST_SECONDS = 10


def sitter_named(name: str, caller: Player) -> Sitter:
    word = "".join(name.lower().split())
    if word in ("me", "open"):
        return Sitter("player", caller) if word == "me" else Sitter("open")
    try:
        built_in_bot(word)
    except BadOptions as error:
        raise BadOptions(f"seats: each is 'me', 'open' or a bot: {error}") from None
    simulations, seconds = work_limits(word)
    if seconds > MOST_SECONDS or (not seconds and simulations > MOST_SIMULATIONS):
        raise BadOptions(
            f"{quoted(name)} thinks too long for a server: the most is"
            f" {MOST_SIMULATIONS:,} simulations or {MOST_SECONDS * 1000}ms a move"
        )
    return Sitter("bot", bot=word)


def checked_loadout(game: GameType, loadout: Mapping[str, Any] | None) -> dict[str, Any] | None:
    if not loadout:
        return None
    if game.collectibles is None:
        raise BadOptions(f"loadout: a seat brings nothing to {game.title}")
    return game.collectibles.check(loadout)


def matched(game: GameType, sitters: list[Sitter]) -> list[Sitter]:
    """The sitters, each bot with a match for a person's loadout."""
    collectibles = game.collectibles
    brought = [sitter.loadout for sitter in sitters if sitter.loadout]
    if collectibles is None or not brought:
        return sitters
    everything = [item.id for item in collectibles.catalogue()]
    return [
        replace(sitter, loadout=collectibles.suggest(everything, like=brought[0]))
        if sitter.bot and sitter.loadout is None
        else sitter
        for sitter in sitters
    ]


def described(game: Game[Any], sitters: list[Sitter]) -> list[list[str] | None]:
    collectibles = game.collectibles
    return [
        collectibles.describe(sitter.loadout) if collectibles and sitter.loadout else None
        for sitter in sitters
    ]
