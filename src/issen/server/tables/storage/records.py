"""Records, out of tables and into them. None of this belongs on the event loop."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, update

from issen.core.errors import BadRecord
from issen.core.files.record import Ending, Record
from issen.core.game import Game
from issen.core.state import EVERYONE, tidy_move
from issen.games.registry import game_of
from issen.server.catalogue import Catalogue
from issen.server.limits import Pay
from issen.server.players import Player, new_id
from issen.server.schema import tables
from issen.server.tables.known_games import Rules
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import Event, numbers_that_stand
from issen.server.tables.model.facts import Facts, Outcome, Plan, Sitter
from issen.server.tables.model.play import Play
from issen.server.tables.storage import bulk
from issen.server.tables.storage.store import Store

MOST_MOVES = 50_000
_EVENT_BYTES = 50
_EVENTS_A_STEP = 2000


class Played(NamedTuple):
    """A game that a worker has played so far, ready to be stored."""

    rules: Rules
    sitters: list[Sitter]
    past: list[bulk.Packed]
    last: Draft
    """Of the one event that follows the `past`."""
    size: int
    """The bytes that its events will take."""

    @staticmethod
    def of(draft: Draft, sitters: list[Sitter]) -> "Played":
        size = sum(_EVENT_BYTES + len(each.text) for each in draft.events)
        earlier, draft.events = draft.events[:-1], draft.events[-1:]
        draft.first_number = len(earlier)
        draft.entries.clear()  # nobody is watching yet
        past = [
            bulk.Packed.of(earlier[first : first + _EVENTS_A_STEP], first)
            for first in range(0, len(earlier), _EVENTS_A_STEP)
        ]
        return Played(Rules.of(draft.play.game), sitters, past, draft, size)


def record_of(facts: Facts, play: Play, events: Sequence[Event], with_secrets: bool) -> Record:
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


def file_of(facts: Facts, play: Play, events: Sequence[Event], with_secrets: bool) -> bytes:
    return record_of(facts, play, events, with_secrets).dumps().encode()


def _until_a_secret(game: Game[Any], moves: list[tuple[int, str]]) -> list[tuple[int, str]]:
    state = game.start()
    for count, (seat, move) in enumerate(moves):
        code = state.code_of(move, seat)
        if state.witness(seat, code) != EVERYONE:
            return moves[:count]
        state.apply(seat, code)
    return moves


def read_upload(data: bytes, games: Catalogue, uptime: float) -> Played:
    """A record as a finished table, which is not stored yet."""
    record = Record.loads(data)
    if len(record.moves) > MOST_MOVES:
        raise BadRecord(f"this server shows records of at most {MOST_MOVES:,} moves")
    game = game_of(record, games.type_of(record.game))
    *_, last = record.replay(game)
    sitters = [Sitter("player", recorded_name=_storable(name)[:60]) for name in record.players]
    draft = Draft(new_id(), Play(game, sitters, None), uptime)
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
    return Played.of(draft, sitters)


def steps_to_store(
    upload: Played, host: Player, store: Store, pay: Pay
) -> Iterator[Callable[[Connection], object]]:
    """Short transactions, so that moves get their turn. Until the last, the table is nobody's."""
    rules, table_id = upload.rules, upload.last.table_id
    plan = Plan(type(rules.game), upload.sitters, None, rules, id=table_id)
    yield partial(store.insert, plan=plan, pay=lambda size: pay(size + upload.size), loaded=True)
    for part in upload.past:
        yield partial(bulk.write, table_id=table_id, packed=part)

    def hand_over(connection: Connection) -> None:
        store.append(connection, [upload.last])
        connection.execute(update(tables).where(tables.c.id == table_id).values(host_id=host.id))

    yield hand_over


def _storable(text: str) -> str:
    return "".join(each if each.isprintable() or each in "\u200c\u200d" else " " for each in text)
