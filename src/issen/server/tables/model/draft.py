"""Events that are not stored yet, and all that follows from them without anybody choosing."""

import time
from collections.abc import Callable
from dataclasses import asdict

from pydantic_core import to_json
from sqlalchemy import Connection

from issen.core.dice import roll
from issen.core.files.record import result_among
from issen.core.state import CHANCE
from issen.server.tables.model.events import HELD, Event, Kind
from issen.server.tables.model.facts import Cause, Outcome
from issen.server.tables.model.gathering import is_quick
from issen.server.tables.model.log import Entry
from issen.server.tables.model.play import Play

_MOST_AUTOMATIC_MOVES = 10_000


class Draft:
    def __init__(self, table_id: str, play: Play, uptime: float) -> None:
        self.table_id = table_id
        self.play = play.copy()
        self.first_number = play.event_count
        self.events: list[Event] = []
        self.entries: list[Entry] = []
        self.ends_game = False
        self.also: Callable[[Connection], object] | None = None
        """More to write in the same transaction, after the events."""
        self.uptime = uptime

    def add(self, kind: Kind, seat: int | None = None, text: str = "") -> None:
        event = Event(kind, seat, text, time.time(), self.uptime)
        if entry := self.play.apply(event):
            self.entries.append(entry)
        self.events.append(event)

    def amend(self, work: Callable[[Connection], object] | None = None) -> None:
        self.add("amend")
        self.also = work

    def start(self, present: list[int]) -> None:
        held = is_quick(self.play.clock.seconds) and not set(self.play.people) <= set(present)
        self.add("start", None, HELD if held else "")
        self.arrive(present)
        self.carry_on()

    def arrive(self, seats: list[int]) -> None:
        """Notes who is at the table, and starts a waiting clock once everybody is."""
        play = self.play
        if play.gathering is None:
            return
        for seat in play.gathering.unrecorded(seats, self.uptime):
            self.add("arrive", seat)
        # Players who have all moved are playing, however seldom they look in.
        if not play.awaited() or all(play.choices[seat] for seat in play.people):
            self.add("gathered")

    def end(self, outcome: Outcome) -> None:
        self.add("end", None, to_json(asdict(outcome)).decode())
        self.ends_game = True

    def carry_on(self) -> None:
        """Rolls, and moves for those who are passing, until somebody has a choice or it ends."""
        play = self.play
        for _ in range(_MOST_AUTOMATIC_MOVES):
            state = play.state
            if play.status != "playing":
                return
            if (result := result_among(state, play.out)) is not None:
                self.end(Outcome(result.winner, result.reason, cut_off=result.cut_off))
            elif state.seat == CHANCE:
                self.add("move", CHANCE, roll(state))
            elif passing := [seat for seat in state.actors() if play.is_passing(seat)]:
                self.add("default", passing[0], state.spell(state.default_move(passing[0])))
            else:
                return
        self.abort("the game went on by itself without end")

    def abort(self, reason: str) -> None:
        self.end(Outcome(None, reason, "abandonment", aborted=True))

    def time_out(self, seats: list[int]) -> None:
        for seat in seats:
            self.add("timeout", seat)
        self.after_leaving("timeout", "ran out of time three times")

    def after_leaving(self, by: Cause, deed: str) -> None:
        """Ends the game if too few are left for it. Otherwise it goes on without those who left."""
        play = self.play
        standing = play.standing()
        if not standing:
            self.abort("nobody was playing")
        elif play.out and (len(standing) == 1 or not set(standing) & set(play.people)):
            winner = standing[0] if len(standing) == 1 else None
            self.end(Outcome(winner, f"{play.game.seat_names[play.out[-1]]} {deed}", by))
        self.carry_on()

    def abandon(self) -> None:
        """Between people, stalling must not be a way out of a lost game."""
        play = self.play
        waiting = [seat for seat in play.standing() if seat not in play.actors()]
        if play.status == "waiting":
            self.abort("nobody came")
        elif play.gathering is not None:
            self.abort("not everybody came to the table")
        elif len(waiting) == 1 and len(play.standing()) == len(play.people) == 2:
            self.end(Outcome(waiting[0], "the other side stopped playing", "abandonment"))
        else:
            self.abort("the game was abandoned")
