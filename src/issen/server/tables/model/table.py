"""A table in memory: a cache of what its events come to, and who is watching it."""

import asyncio
import time
from typing import Any, NamedTuple, Protocol

from issen.server.refusal import Refusal
from issen.server.tables.model.facts import Decor, Facts
from issen.server.tables.model.log import Entry, Log
from issen.server.tables.model.play import Play
from issen.server.tables.model.scenes import Scenes
from issen.server.tables.storage.rows import as_bits


class Surroundings(NamedTuple):
    """Everything at a table but the game. It is read afresh whenever any of it changes."""

    facts: Facts
    decor: Decor
    chat: list[dict[str, Any]]
    loadouts: list[list[str] | None]
    """Each seat's, in words."""


class Presence(NamedTuple):
    seats: int = 0
    """A bit for each."""
    spectators: int = 0


class Watcher(Protocol):
    player_id: str | None

    def update(self) -> None:
        """Sends the table, if anything that this watcher may see has changed."""


class Table:
    def __init__(self, around: Surroundings, play: Play, log: Log, scenes: Scenes) -> None:
        self.id = around.facts.id
        self.around = around
        self.play = play
        self.log = log
        self.scenes = scenes
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.here = self.elsewhere = Presence()
        """Who watches through this process, and through others."""
        self.used_at = time.monotonic()
        self.leads = False
        """Whether this process wrote the last event, and so owes the bots' moves."""
        self.encoded: dict[object, bytes] = {}
        """Parts of answers, which hold until the next change."""

    @property
    def facts(self) -> Facts:
        return self.around.facts

    def advance(self, play: Play, entries: list[Entry]) -> None:
        if entries or (play.game, play.status) != (self.play.game, self.play.status):
            self.scenes.forget()
        self.play = play
        for entry in entries:
            self.log.add(entry)
        self.announce()

    def count_watchers(self) -> None:
        seats = [self.facts.seats_of(watcher.player_id) for watcher in self.watchers]
        self.here = Presence(as_bits([seat for own in seats for seat in own]), seats.count([]))

    def watched_seats(self) -> list[int]:
        """Those whose owners have a socket open to this process."""
        return [seat for seat in self.play.people if self.here.seats >> seat & 1]

    def announce(self) -> None:
        self.encoded.clear()
        for watcher in self.watchers:
            watcher.update()

    def seat_for(self, player_id: str | None, asked: int | None) -> int | None:
        """The seat through which a player looks: the one asked for, or the first that may move."""
        own = self.facts.seats_of(player_id)
        if asked is not None and asked not in own:
            raise Refusal(403, f"seat {asked} is not yours")
        if asked is not None or not own:
            return asked
        if len(own) == 1:
            return own[0]
        actors, out = self.play.actors(), self.play.out
        return min(own, key=lambda seat: (seat not in actors, seat in out))

    def holds_every_seat(self, player_id: str | None) -> bool:
        return len(self.facts.seats_of(player_id)) == len(self.facts.seats)

    def shows_record(self) -> bool:
        if self.play.status == "finished":
            return True
        # Loaded as a table of its own, a record would get the review that this table forbids.
        # Whoever holds every seat may be several people, who keep secrets from each other.
        return self.around.decor.aids and not self.play.state.has_secrets()
