"""What stored events come to."""

from collections.abc import Sequence

from issen.core.errors import IllegalMove
from issen.server.refusal import Refusal
from issen.server.tables.model.events import Event
from issen.server.tables.model.log import Entry, Log
from issen.server.tables.model.play import Play


def replayed(play: Play, events: Sequence[Event]) -> tuple[Play, list[Entry]]:
    play = play.copy()
    try:
        return play, [entry for event in events if (entry := play.apply(event))]
    except IllegalMove as error:
        raise Refusal(410, f"the rules have changed since this game was played: {error}") from None


def from_the_start(play: Play, events: Sequence[Event]) -> tuple[Play, Log]:
    play, entries = replayed(play, events)
    log = Log(play.game.seats)
    for entry in entries:
        log.add(entry)
    return play, log
