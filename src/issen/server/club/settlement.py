"""Turns a table's ending into ratings, rewards and a paid stake, once."""

import time

from sqlalchemy import Connection, insert, select

from issen.server.catalogue import Catalogue
from issen.server.club import collection, escrow, ledger, ratings, rewards, wagers
from issen.server.club.schema import results, settlements
from issen.server.tables.model.facts import Facts, Progress

FEWEST_RATED = 2
"""A game has hardly begun until it has had so many turns, and two seats have made so many moves."""
_UNRATED = "A game that ends this early is unrated."
_CAPPED = (
    f"Repeats against one opponent add at most {ratings.MOST_FROM_ONE_OPPONENT} points in all."
)


def settle(connection: Connection, facts: Facts, progress: Progress, games: Catalogue) -> None:
    """Runs in the transaction that stores the ending, so that both happen or neither does."""
    outcome, now = facts.outcome, time.time()
    assert outcome is not None
    if connection.scalar(select(settlements.c.at).where(settlements.c.table_id == facts.id)):
        return
    connection.execute(
        insert(settlements).values(
            table_id=facts.id, game=facts.game, at=now, reason=progress.why or outcome.reason
        )
    )
    ids = [sitter.player.id if sitter.player else None for sitter in facts.seats]
    winner = None if outcome.winner is None else ids[outcome.winner]
    if escrow.release(connection, facts.id, winner):
        for staker in filter(None, ids):
            wagers.withdraw_uncovered(connection, games, staker, now)

    verdicts = [rewards.verdict(outcome, progress, seat) for seat in range(len(ids))]
    changes, remarks = None, [""] * len(ids)
    if facts.rated and not outcome.aborted and all(ids):
        if _has_hardly_begun(facts, progress):
            remarks = [_UNRATED] * len(ids)
        else:
            changes = ratings.rate(connection, facts.game, list(filter(None, ids)), verdicts)
            remarks = [_CAPPED if change.capped else "" for change in changes]
    rows = []
    for seat, player_id in enumerate(ids):
        earned = rewards.reward(connection, facts, progress, seat, now)
        if player_id and earned.mina:
            collection.enrol(connection, player_id)
            holder = ledger.player(player_id)
            ledger.pay(connection, ledger.HOUSE, holder, earned.mina, "reward", facts.id)
        before, after = changes[seat][:2] if changes else (None, None)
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
                "note": f"{remarks[seat]} {earned.note}".strip(),
            }
        )
    connection.execute(insert(results), rows)


def _has_hardly_begun(facts: Facts, progress: Progress) -> bool:
    """A resignation counts sooner than a draw does, or it would be a way out of a bad opening."""
    assert facts.outcome
    if facts.outcome.by == "agreement":
        return rewards.is_early(facts, progress)
    took_part = sum(made >= FEWEST_RATED for made in progress.choices)
    return facts.outcome.by != "rules" and (facts.turn < FEWEST_RATED or took_part < 2)
