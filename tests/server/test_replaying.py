"""Whatever happens at a table, its events alone bring it back."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import issen
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import numbers_that_stand
from issen.server.tables.model.facts import Sitter
from issen.server.tables.model.log import Log
from issen.server.tables.model.play import Play
from tests.server.harness import TOYS

GAMES = [issen.load(TOYS / "auction.py"), issen.load(TOYS / "stroll.py"), issen.load("navy")]
DEEDS = st.sampled_from(["move"] * 8 + ["undo"] * 5 + ["timeout", "resign"])


def act(draft, deed, pick):
    actors = draft.play.actors()
    seat = actors[pick % len(actors)]
    if deed == "timeout":
        draft.time_out([seat])
    elif deed == "resign":
        draft.add("resign", seat)
        draft.after_leaving("resignation", "resigned")
    elif deed == "undo" and draft.play.can_undo(seat):
        draft.add("undo", seat)
    else:
        moves = draft.play.state.moves(seat)
        draft.add("move", seat, moves[pick // 3 % len(moves)])
        draft.carry_on()


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(GAMES), st.lists(st.tuples(DEEDS, st.integers(0, 999)), min_size=8, max_size=40)
)
def test_events_log_and_record_agree(game, deeds):
    start = Play(game, [Sitter("player")] * game.seats, clock=30)
    draft = Draft("id", start, uptime=0.0)
    draft.add("start")
    draft.carry_on()
    for deed, pick in deeds:
        if draft.play.status == "playing":
            act(draft, deed, pick)
    assert start.state.position() == game.start().position()

    again, log, bare = start.copy(), Log(game.seats), game.start()
    for entry in filter(None, map(again.apply, draft.events)):
        log.add(entry)
    standing = [draft.events[number] for number in numbers_that_stand(draft.events)]
    for event in standing:
        bare.play(event.text, event.seat)
    assert again.state.position() == bare.position() == draft.play.state.position()
    assert (again.outcome, again.clock) == (draft.play.outcome, draft.play.clock)

    for seat in range(game.seats):
        entries = json.loads(log.json(seat, 0))
        undone = {entry.get("undoes") for entry in entries}
        kept = [
            each for each in entries if each["kind"] == "move" and each["version"] not in undone
        ]
        own = [each["move"] for each in kept if each["seat"] == seat]
        assert own == [event.text for event in standing if event.seat == seat]
