"""A table's game, worked out one event at a time. A new event and a stored one take this path."""

import copy
import json
from typing import Any, NamedTuple

from issen.core.game import Game
from issen.core.screen.screen import sentence
from issen.core.state import CHANCE, EVERYONE
from issen.server.tables.model.events import HELD, RETRACTED, Event
from issen.server.tables.model.facts import Outcome, Progress, Sitter, Status
from issen.server.tables.model.gathering import Gathering
from issen.server.tables.model.log import Entry
from issen.server.tables.model.shot_clock import ShotClock
from issen.server.tables.model.undo import Trail

LAST_WARNING = 3


class Offer(NamedTuple):
    number: int
    seats: tuple[int, ...]
    """Who has agreed to a draw. Empty once the offer has lapsed."""


class Play:
    """Only a fresh `copy` is ever changed, so a failed write leaves the table as it was."""

    def __init__(
        self, game: Game[Any], sitters: list[Sitter], clock: int | None, events_before: int = 0
    ) -> None:
        self.game = game
        self.state = game.start()
        self.people = tuple(seat for seat, sitter in enumerate(sitters) if not sitter.bot)
        self.owners = tuple(
            sitter.player.id if sitter.player else seat for seat, sitter in enumerate(sitters)
        )
        """Equal for seats that share a screen."""
        self.event_count = events_before
        self.started_at: float | None = None
        self.last_public = Event("amend", None, "", 0.0, 0.0)
        """Lists show its time. A secret move's time would tell of it."""
        self.clock = ShotClock(clock)
        self.gathering: Gathering | None = None
        """Set while the clock waits for the players."""
        self.trail = Trail(self.state.copy())
        self.warnings = [0] * game.seats
        self.choices = [0] * game.seats
        self.first_turn = self.last_turn = self.state.turn
        """Those of the first move and of the latest."""
        self.timed_out_in: dict[int, int] = {}
        """For a seat, the turn that its last timeout passed."""
        self.out: tuple[int, ...] = ()
        self.assisted = False
        self.offer = Offer(0, ())
        self.rematch: tuple[int, ...] = ()
        self.rematch_table: str | None = None
        self.outcome: Outcome | None = None

    def copy(self) -> "Play":
        twin = copy.copy(self)
        twin.state = self.state.copy()
        twin.warnings, twin.choices = list(self.warnings), list(self.choices)
        twin.timed_out_in = dict(self.timed_out_in)
        return twin

    @property
    def status(self) -> Status:
        if self.outcome is not None:
            return "finished"
        return "waiting" if self.started_at is None else "playing"

    def actors(self) -> list[int]:
        return self.state.actors() if self.status == "playing" else []

    def bots_to_move(self) -> list[int]:
        return [seat for seat in self.actors() if seat not in self.people]

    def standing(self) -> list[int]:
        return [seat for seat in range(self.game.seats) if seat not in self.out]

    def awaited(self) -> list[int]:
        """The seats for which the clock waits."""
        people = (seat for seat in self.people if seat not in self.out)
        return [] if self.gathering is None else self.gathering.absent(people)

    def is_passing(self, seat: int) -> bool:
        """Whether the server makes this seat's moves for it."""
        return seat in self.out or self.timed_out_in.get(seat) == self.state.turn

    def keeps_secrets(self) -> bool:
        """Only an end by the rules lays a game's secrets open."""
        return self.state.result() is None and self.state.has_secrets()

    def can_undo(self, seat: int) -> bool:
        return seat in self.actors() and self.trail.holds(seat)

    def shares(self) -> list[float]:
        """Each seat's share of a finished game's one point."""
        winner = self.outcome.winner if self.outcome else None
        best = self.standing() if winner is None else [winner]
        return [1 / len(best) if seat in best else 0.0 for seat in range(self.game.seats)]

    def progress(self) -> Progress:
        last = self.state.turn if self.state.result() is None else self.last_turn
        length = self.game.analysis.length(self.state) or last - self.first_turn + 1
        why = "" if self.out else self.game.screen.ending(self.state, None)["why"]
        return Progress(list(self.choices), list(self.out), self.assisted, length, why)

    def apply(self, event: Event) -> Entry | None:
        """The log's entry for the event, if it has one. `IllegalMove` changes nothing."""
        entry = self._at_table(event) if event.seat is None else self._by_seat(event, event.seat)
        self.event_count += 1
        if event.kind == "start" or self.event_count == 1 or (entry and entry.witness == EVERYONE):
            self.last_public = event
        if self.status == "playing" and self.state.seat != CHANCE and self.gathering is None:
            self.clock = self.clock.following(self.state, self._timed(), event.uptime)
        return entry

    def _timed(self) -> list[int]:
        """A screen shows one seat at a time, so of those that share it only the first is timed."""
        first: dict[str | int, int] = {}
        for seat in self.state.actors():
            if seat in self.people:
                first.setdefault(self.owners[seat], seat)
        return list(first.values())

    def _at_table(self, event: Event) -> Entry | None:
        if event.kind == "start":
            self.started_at = event.at
            self.gathering = Gathering(event.uptime, {}) if event.text == HELD else None
        elif event.kind == "gathered":
            self.gathering = None
        elif event.kind == "end":
            self.outcome, self.last_public = Outcome(**json.loads(event.text)), event
            self.offer, self.gathering = Offer(self.offer.number, ()), None
            if self.outcome.by in ("agreement", "abandonment"):
                return self._notice("end", None, f"{sentence(self.outcome.reason)}.")
        return None

    def _by_seat(self, event: Event, seat: int) -> Entry | None:
        match event.kind:
            case "move" | "default":
                return self._move(seat, event.text, chosen=event.kind == "move" and seat != CHANCE)
            case "undo":
                return self._undo(seat, free=event.text == RETRACTED)
            case "timeout":
                return self._time_out(seat)
            case "resign":
                self.out += (seat,)
                return self._notice("resign", seat, f"{self.game.seat_names[seat]} resigned.")
            case "out":
                self.out += (seat,)
            case "arrive" if self.gathering is not None:
                self.gathering = self.gathering.joined_by(seat, event.uptime)
            case "hint":
                self.assisted = True
            case "agree":
                number, seats = self.offer
                self.offer = Offer(number if seats else number + 1, (*seats, seat))
            case "decline":
                self.offer = Offer(self.offer.number, ())
            case "rematch":
                self.rematch += (seat,)
                self.rematch_table = event.text or None
        return None

    def _move(self, seat: int, move: str, chosen: bool) -> Entry:
        state = self.state
        turn, had_secrets = state.turn, state.has_secrets()
        code = state.code_of(move, seat)
        witness, move = state.witness(seat, code), state.spell(code)
        narration = self.game.screen.perform(state, move, seat)
        self.last_turn = turn
        shown: str | None = move
        if narration.pop("reveals", False):
            witness, shown = EVERYONE, None
        # Any open move may have shown something that was hidden, and no game says which do.
        revealed = had_secrets and (witness == EVERYONE or not state.has_secrets())
        if chosen and state.turn == turn and state.seat != CHANCE and not revealed:
            self.trail = self.trail.extended(seat, move, witness)
        else:
            self.trail = Trail(state.copy())
        if chosen:
            self.choices[seat] += 1
            if witness == EVERYONE and seat not in self.offer.seats:
                self.offer = Offer(self.offer.number, ())
        return Entry.of(witness, "move", seat, turn, shown, narration)

    def _undo(self, seat: int, free: bool) -> Entry:
        self.trail, self.state, step = self.trail.without_last(seat)
        self.choices[seat] -= 1
        # Rewards go by this, and everyone sees them.
        self.assisted |= step.witness == EVERYONE and not free
        lines = [] if free else [f"{self.game.seat_names[seat]} took a move back."]
        turn = self.state.turn
        return Entry.of(step.witness, "undo", seat, turn, step.move, {"lines": lines, "cues": []})

    def _time_out(self, seat: int) -> Entry:
        self.warnings[seat] += 1
        self.timed_out_in[seat] = self.state.turn
        if self.warnings[seat] == LAST_WARNING:
            self.out += (seat,)
        name, count = self.game.seat_names[seat], self.warnings[seat]
        line = f"{name} ran out of time: warning {count} of {LAST_WARNING}."
        return self._notice("timeout", seat, line)

    def _notice(self, kind: str, seat: int | None, line: str) -> Entry:
        return Entry.of(EVERYONE, kind, seat, self.state.turn, None, {"lines": [line], "cues": []})
