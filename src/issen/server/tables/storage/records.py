"""Records, out of tables and into them. All of this is slow enough to belong in a thread."""

from typing import Any

from sqlalchemy import Connection

from issen.core.errors import BadRecord
from issen.core.files.record import Ending, Record
from issen.core.game import Game
from issen.core.merging import standing_alone
from issen.core.state import EVERYONE, tidy_move
from issen.games.registry import game_of
from issen.server.limits import Pay
from issen.server.players import Player
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import Event, numbers_that_stand
from issen.server.tables.model.facts import Facts, Outcome, Plan, Sitter
from issen.server.tables.model.play import Play
from issen.server.tables.storage.store import Store

MOST_MOVES = 50_000
_EVENT_BYTES = 50


def record_of(facts: Facts, play: Play, events: list[Event], with_secrets: bool) -> Record:
    standing = (events[number] for number in numbers_that_stand(events[: play.event_count]))
    moves = [(event.seat, event.text) for event in standing if event.seat is not None]
    ending, over = None, play.state.result() is not None
    if (outcome := play.outcome) is not None:
        ending = Ending(
            by=outcome.by,
            winner=outcome.winner,
            reason=outcome.reason[:300],
            cut_off=outcome.cut_off,
            out=sorted(play.out) if over else [],
        )
    if not over and play.state.has_secrets() and not with_secrets:
        moves = _until_a_secret(play.game, moves)
    return Record.of(play.game, [sitter.label or "" for sitter in facts.seats], moves, ending)


def _until_a_secret(game: Game[Any], moves: list[tuple[int, str]]) -> list[tuple[int, str]]:
    state = game.start()
    for count, (seat, move) in enumerate(moves):
        code = state.code_of(move, seat)
        if state.witness(seat, code) != EVERYONE:
            return moves[:count]
        state.apply(seat, code)
    return moves


def read_upload(data: bytes, host: Player, store: Store) -> tuple[Plan, Draft]:
    """A record as a finished table, which is not stored yet."""
    record = Record.loads(data)
    if len(record.moves) > MOST_MOVES:
        raise BadRecord(f"this server shows records of at most {MOST_MOVES:,} moves")
    game = game_of(record, store.games.type_of(record.game))
    *_, last = record.replay(game)
    sitters = [Sitter("player", recorded_name=_storable(name)[:60]) for name in record.players]
    plan = Plan(type(game), sitters, host, standing_alone(game.resolved()))
    draft = Draft(plan.id, Play(game, sitters, None), store.uptime.now())
    draft.add("start")
    for seat, move in record.moves:
        draft.add("move", seat, tidy_move(move))
    ending = record.ending
    for seat in sorted(set(ending.out)) if ending else []:
        draft.add("out", seat)
    if (result := last.result()) is not None and not draft.play.out:
        draft.end(Outcome(result.winner, result.reason, cut_off=result.cut_off))
    elif ending is not None:
        draft.end(Outcome(ending.winner, _storable(ending.reason), ending.by, ending.cut_off))
    else:
        draft.abort("the record stops here")
    return plan, draft


def store_upload(plan: Plan, draft: Draft, store: Store, pay: Pay, connection: Connection) -> None:
    events = sum(_EVENT_BYTES + len(event.text) for event in draft.events)
    store.insert(connection, plan, lambda size: pay(size + events), loaded=True)
    store.append(connection, [draft])


def _storable(text: str) -> str:
    return "".join(each if each.isprintable() or each in "\u200c\u200d" else " " for each in text)
