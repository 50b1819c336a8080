"""What a player may do at a table. Each action adds events to a draft, or refuses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from issen.core.errors import IllegalMove
from issen.core.state import tidy_move
from issen.server.players import Player
from issen.server.refusal import Refusal
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import RETRACTED
from issen.server.tables.model.facts import Outcome, Plan, Sitter
from issen.server.tables.model.table import Table
from issen.server.tables.storage import rows
from issen.server.tables.storage.store import Store, add_chat_line, put_in_seat

_MOST_EVENTS = 100_000
"""Past this a table takes only moves, which cannot go on for ever."""


def own_seat(table: Table, player: Player, asked: int | None) -> int:
    if (seat := table.seat_for(player.id, asked)) is None:
        raise Refusal(403, "you have no seat at this table")
    return seat


def playing_seat(table: Table, player: Player, asked: int | None) -> int:
    seat = own_seat(table, player, asked)
    if table.play.status != "playing":
        waiting = table.play.status == "waiting"
        raise Refusal(403, "the game has not started" if waiting else "the game is over")
    if seat in table.play.out:
        raise Refusal(403, "you are out of this game")
    return seat


def acting_seat(table: Table, player: Player, asked: int | None) -> int:
    seat = playing_seat(table, player, asked)
    if seat not in table.play.actors():
        raise Refusal(403, "it is not your turn")
    return seat


def check_version(table: Table, seat: int, version: int) -> None:
    if version != (current := table.log.version(seat)):
        raise Refusal(409, f"the table has moved on: it is at version {current}")


def check_aids(table: Table, aid: str) -> None:
    if not table.around.decor.aids:
        raise Refusal(403, f"this table allows no {aid}")


def _check_length(draft: Draft) -> None:
    if draft.first_number >= _MOST_EVENTS:
        raise Refusal(403, "this table has grown too long for anything but moves")


def move(draft: Draft, seat: int, moves: Sequence[str]) -> None:
    """Several moves are one decision: after a roll, a refusal would let the dice be tried again."""
    for made, text in enumerate(moves):
        if made and seat not in draft.play.actors():
            raise IllegalMove(f"move {made} of these {len(moves)} ends your turn or rolls dice")
        if made and draft.play.state.has_secrets() and not draft.play.trail.holds(seat):
            raise IllegalMove(f"move {made} of these {len(moves)} may show a secret: send it alone")
        draft.add("move", seat, tidy_move(text))
    draft.arrive([seat] if seat in draft.play.people else [])
    draft.carry_on()


def undo(draft: Draft, seat: int, count: int) -> None:
    _check_length(draft)
    for _ in range(count):
        if not draft.play.can_undo(seat):
            raise Refusal(403, "undo stops at the turn's start, a roll or a revealed secret")
        draft.add("undo", seat)


def retract(draft: Draft, seat: int, move: str) -> None:
    """Takes one part out of a choice that is still being put together, and keeps the later ones."""
    _check_length(draft)
    play = draft.play
    offered = {each["move"] for each in play.game.screen.retractions(play.state, seat)}
    if move not in offered or not (moves := play.trail.since(seat, move)):
        raise Refusal(403, "that can no longer be taken back")
    for _ in moves:
        draft.add("undo", seat, RETRACTED)
    for later in moves[1:]:
        draft.add("move", seat, later)


def can_call_off(table: Table, player_id: str | None) -> bool:
    """A host may call off a table that has not started, or a game between bots."""
    play, host = table.play, player_id is not None and table.facts.host_id == player_id
    return host and (play.status == "waiting" or (play.status == "playing" and not play.people))


def resign(table: Table, draft: Draft, player: Player, asked: int | None) -> None:
    if can_call_off(table, player.id):
        draft.abort("the game was called off")
    elif table.play.status == "waiting":
        _stand_up(draft, own_seat(table, player, asked))
    else:
        _resign(draft, playing_seat(table, player, asked))


def _stand_up(draft: Draft, seat: int) -> None:
    draft.amend(partial(put_in_seat, table_id=draft.table_id, seat=seat, sitter=Sitter("open")))


def _resign(draft: Draft, seat: int) -> None:
    draft.add("resign", seat)
    draft.after_leaving("resignation", "resigned")


def withdraw(table: Table, draft: Draft, player_id: str) -> None:
    if can_call_off(table, player_id):
        draft.abort("the game was called off")
    for seat in table.facts.seats_of(player_id):
        if draft.play.status == "waiting":
            _stand_up(draft, seat)
        elif draft.play.status == "playing" and seat not in draft.play.out:
            _resign(draft, seat)


def can_draw(table: Table) -> bool:
    """Bots play on."""
    return all(seat in table.play.people for seat in table.play.standing())


def draw(
    table: Table,
    draft: Draft,
    player: Player,
    action: Literal["offer", "accept", "decline"],
    offer: int | None,
) -> None:
    _check_length(draft)
    standing = draft.play.offer
    own = table.facts.seats_of(player.id)
    if not can_draw(table):
        raise Refusal(403, "a bot plays on to the end")
    if action == "offer" and not set(standing.seats) <= set(own):
        raise Refusal(409, "a draw is on offer already: accept or decline it")
    if action != "offer" and (not standing.seats or offer != standing.number):
        raise Refusal(409, "that offer no longer stands")
    if action == "decline":
        draft.add("decline", own[0])
        return
    for seat in own:
        if seat not in standing.seats:
            draft.add("agree", seat)
    if set(draft.play.standing()) <= set(draft.play.offer.seats):
        draft.end(Outcome(None, "a draw was agreed", "agreement"))


def voters(table: Table, player_id: str | None) -> list[int]:
    """The seats for which a player may ask for a rematch. A host speaks for a game of bots."""
    facts, play = table.facts, table.play
    if play.status != "finished" or play.started_at is None or facts.loaded:
        return []
    if not play.people and player_id is not None and player_id == facts.host_id:
        return [0]
    everyone_remains = all(sitter.player or sitter.bot for sitter in facts.seats)
    return facts.seats_of(player_id) if everyone_remains else []


def rotated(sitters: list[Sitter]) -> list[Sitter]:
    """As they sit for a rematch."""
    return sitters[1:] + sitters[:1]


def rematch(table: Table, draft: Draft, player: Player, store: Store) -> None:
    if not (own := voters(table, player.id)):
        raise Refusal(403, "only the players of a finished game can have a rematch")
    if not (new := [seat for seat in own if seat not in draft.play.rematch]):
        return
    facts = table.facts
    plan = Plan(
        type(draft.play.game),
        rotated(facts.seats),
        host=player,
        variant=facts.variant,
        clock=facts.clock,
        practice=facts.practice,
        rematch_of=facts.id,
    )
    agreed = set(draft.play.people) <= {*draft.play.rematch, *new}
    for seat in new:
        draft.add("rematch", seat, plan.id if agreed else "")
    if agreed:
        draft.also = lambda connection: store.open(
            connection, replace(plan, chosen=rows.bare_rules(connection, plan.game, facts.id))
        )


def join(
    table: Table,
    draft: Draft,
    sitter: Sitter,
    asked: int | None,
    store: Store,
) -> None:
    if sitter.player and table.facts.seats_of(sitter.player.id):
        return
    free = [seat for seat, each in enumerate(table.facts.seats) if each.kind == "open"]
    if table.play.status != "waiting" or not free:
        raise Refusal(409, "there is no open seat at this table")
    if asked is not None and asked not in free:
        raise Refusal(409, f"seat {asked} is not open")
    seat = free[0] if asked is None else asked
    draft.amend(lambda connection: store.join(connection, draft, seat, sitter))


def say(draft: Draft, player: Player, seat: int, text: str, emote: bool) -> None:
    _check_length(draft)
    line = {"seat": seat, "player_id": player.id, "text": text, "emote": emote}
    draft.amend(partial(add_chat_line, table_id=draft.table_id, line=line))
