"""Turns a table's ending into ratings, rewards and a paid stake, once."""

import time

from sqlalchemy import Connection, insert, select

from issen.server.club import collection, escrow, ledger, ratings, rewards
from issen.server.club.schema import results, settlements
from issen.server.tables.model.facts import Facts, Progress


def settle(connection: Connection, facts: Facts, progress: Progress) -> None:
    """Runs in the transaction that stores the ending, so that both happen or neither does."""
    outcome, now = facts.outcome, time.time()
    assert outcome is not None
    if connection.scalar(select(settlements.c.at).where(settlements.c.table_id == facts.id)):
        return
    connection.execute(
        insert(settlements).values(
            table_id=facts.id, game=facts.game, at=now, reason=outcome.reason
        )
    )
    ids = [sitter.player.id if sitter.player else None for sitter in facts.seats]
    escrow.release(connection, facts.id, None if outcome.winner is None else ids[outcome.winner])

    verdicts = [rewards.verdict(outcome, progress, seat) for seat in range(len(ids))]
    changes = None
    if facts.rated and not outcome.aborted and all(ids):
        changes = ratings.rate(connection, facts.game, list(filter(None, ids)), verdicts)
    rows = []
    for seat, player_id in enumerate(ids):
        earned = rewards.reward(connection, facts, progress, seat, now)
        if player_id and earned.mina:
            collection.enrol(connection, player_id)
            holder = ledger.player(player_id)
            ledger.pay(connection, ledger.HOUSE, holder, earned.mina, "reward", facts.id)
        before, after = changes[seat] if changes else (None, None)
        rows.append(
            {
                "table_id": facts.id,
                "seat": seat,
                "at": now,
                "player_id": player_id,
                "bot": facts.seats[seat].bot,
                "outcome": verdicts[seat],
                "points_before": before,
                "points_after": after,
                "mina": earned.mina,
                "purse": earned.purse,
                "note": earned.note,
            }
        )
    connection.execute(insert(results), rows)
