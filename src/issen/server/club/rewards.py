"""What a game pays, and why some games pay little or nothing."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from issen.server.club.schema import results
from issen.server.players import Player
from issen.server.settings import DAY
from issen.server.tables.model.facts import Facts, Outcome, Progress

RATED = {"win": 60, "draw": 40, "loss": 25}
FRIENDLY = {"win": 30, "draw": 20, "loss": 10}
AS_A_GUEST = {"win": 10, "draw": 5, "loss": 5}
BOT_BOUNTIES = {"easy": 5, "normal": 10, "hard": 15, "expert": 15}
PURSES = {"members": 600, "casual": 60}
"""The most that a day's games pay: between accounts, and with bots or as a guest."""
FULL_MEETINGS, PAID_MEETINGS = 3, 6
"""Of a day's paid games with one opponent, so many pay in full, and so many pay at all."""
FEWEST_TURNS, FEWEST_CHOICES = 10, 4
"""A game that is given up before so many turns, or so many moves by each seat, pays nobody."""


@dataclass(frozen=True)
class Reward:
    mina: int
    note: str = ""
    purse: str | None = None


def verdict(outcome: Outcome, progress: Progress, seat: int) -> str:
    if outcome.aborted:
        return "aborted"
    if seat in progress.out:  # even if those who played on have drawn
        return "loss"
    return "draw" if outcome.winner is None else "win" if outcome.winner == seat else "loss"


def reward(
    connection: Connection, facts: Facts, progress: Progress, seat: int, now: float
) -> Reward:
    """What a seat of a finished table earns."""
    player = facts.seats[seat].player
    if player is None:
        return Reward(0)
    if excuse := _why_nobody_earns(facts, progress):
        return Reward(0, excuse)
    me = player.id
    rivals = [other.player for other in facts.seats if other.player and other.player.id != me]
    assert facts.outcome
    due = _face_value(facts, verdict(facts.outcome, progress, seat), player, rivals)
    if due.mina == 0:
        return due
    mina, note = due.mina, due.note
    meetings = max((_meetings(connection, me, rival.id, now) for rival in rivals), default=0)
    if meetings >= PAID_MEETINGS:
        return Reward(0, f"Only {PAID_MEETINGS} games a day with one opponent earn Mina.")
    if meetings >= FULL_MEETINGS:
        mina, note = mina // 2, "Half pay: you two have played a lot today."
    assert due.purse is not None
    left = max(0, PURSES[due.purse] - _earned(connection, me, due.purse, now))
    if left < mina:
        mina, note = left, f"Games like this earn up to {PURSES[due.purse]} Mina a day."
    return Reward(mina, note, due.purse)


def is_early(facts: Facts, progress: Progress) -> bool:
    return facts.turn < FEWEST_TURNS or min(progress.choices) < FEWEST_CHOICES


def _why_nobody_earns(facts: Facts, progress: Progress) -> str:
    assert facts.outcome
    people = [sitter.player.id for sitter in facts.seats if sitter.player]
    if facts.outcome.aborted:
        return "An aborted game earns nothing."
    if len(set(people)) < len(people):
        return "A game on one screen earns nothing."
    if facts.practice or not facts.standard:
        return "Practice and house rules earn nothing."
    if progress.assisted:
        return "A game with hints or undo earns nothing."
    if facts.outcome.by != "rules" and is_early(facts, progress):
        return "A game given up this early earns nothing."
    return ""


def _face_value(facts: Facts, result: str, player: Player, rivals: list[Player]) -> Reward:
    if not rivals:
        bounties = [BOT_BOUNTIES.get(sitter.bot, 0) for sitter in facts.seats if sitter.bot]
        if result != "win" or not min(bounties, default=0):
            return Reward(0, "Beat an easy, normal, hard or expert bot to earn Mina.")
        return Reward(min(bounties), purse="casual")
    if player.guest:
        return Reward(AS_A_GUEST[result], "An account earns more.", "casual")
    if any(rival.guest for rival in rivals):
        return Reward(0, "A game against a guest earns nothing.")
    return Reward((RATED if facts.rated else FRIENDLY)[result], purse="members")


def _meetings(connection: Connection, me: str, rival: str, now: float) -> int:
    theirs = results.alias()
    paid = (
        select(func.count())
        .select_from(results.join(theirs, theirs.c.table_id == results.c.table_id))
        .where(results.c.player_id == me, results.c.at > now - DAY, results.c.mina > 0)
        .where(theirs.c.player_id == rival)
    )
    return connection.scalar(paid) or 0


def _earned(connection: Connection, me: str, purse: str, now: float) -> int:
    total = select(func.sum(results.c.mina)).where(
        results.c.player_id == me, results.c.at > now - DAY, results.c.purse == purse
    )
    return int(connection.scalar(total) or 0)
