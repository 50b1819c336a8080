"""A rating for each player in each game, and the rank that goes with it."""

import math
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, delete, func, insert, select

from issen.server.club.schema import ratings, results, settlements

START = 1000
RANKS = (
    ("Recruit", 0),
    ("Soldier", 1050),
    ("Sergeant", 1200),
    ("Lieutenant", 1350),
    ("Captain", 1500),
    ("Commander", 1700),
    ("General", 1900),
    ("Marshal", 2100),
)
MOST_FROM_ONE_OPPONENT = 150
"""Repeated games with one opponent raise a rating no further than this, all told."""
_POINTS_PER_ORDINAL = 40
_TALLIES = {"win": "wins", "draw": "draws", "loss": "losses"}
_MODEL = PlackettLuce()


class Change(NamedTuple):
    before: int
    after: int
    capped: bool


class _Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def points(self) -> float:
        """A cautious estimate, so that one lucky game does not top a leaderboard."""
        return START + _POINTS_PER_ORDINAL * (self.mu - 3 * self.sigma)

    def towards(self, goal: "_Skill", most_points: float) -> "_Skill":
        """The goal, or as much of the way there as gains only so many points."""
        if (gain := goal.points - self.points) <= most_points:
            return goal
        share = most_points / gain
        return _Skill(*(old + share * (new - old) for old, new in zip(self, goal, strict=True)))


def rank(points: int) -> str:
    return next(name for name, least in reversed(RANKS) if points >= least)


def _standing(connection: Connection, player_id: str, game: str) -> Row[Any] | None:
    return connection.execute(
        select(ratings).where(ratings.c.player_id == player_id, ratings.c.game == game)
    ).first()


def points_of(connection: Connection, ids: Collection[str], game: str) -> dict[str, int]:
    """Leaves out whoever has no rating yet."""
    rated = select(ratings).where(ratings.c.player_id.in_(ids), ratings.c.game == game)
    return {row.player_id: row.points for row in connection.execute(rated)}


def points_after(connection: Connection, result: Row[Any], game: str) -> int | None:
    """A player's rating as it stood once this result was in. None if they had none yet."""
    points: int | None = result.points_after
    if points is None and result.player_id is not None:
        earlier = (
            select(results.c.points_after)
            .join(settlements, settlements.c.table_id == results.c.table_id)
            .where(results.c.player_id == result.player_id, results.c.at <= result.at)
            .where(settlements.c.game == game, results.c.points_after.is_not(None))
        )
        points = connection.scalar(earlier.order_by(results.c.at.desc()).limit(1))
    return points


def rate(
    connection: Connection, game: str, player_ids: Sequence[str], verdicts: Sequence[str]
) -> list[Change]:
    """Records one game, and returns what it did to each seat's points."""
    rows = [_standing(connection, player_id, game) for player_id in player_ids]
    priors = [_Skill(row.mu, row.sigma) if row else _Skill(_MODEL.mu, _MODEL.sigma) for row in rows]
    places = [float(verdict == "loss") for verdict in verdicts]
    rated = _MODEL.rate([[_MODEL.rating(*prior)] for prior in priors], ranks=places)
    changes = []
    for player_id, row, prior, (new,), verdict in zip(
        player_ids, rows, priors, rated, verdicts, strict=True
    ):
        earned = _Skill(new.mu, new.sigma)
        skill = prior.towards(earned, _headroom(connection, game, player_id, player_ids))
        tally = {name: getattr(row, name, 0) for name in _TALLIES.values()}
        tally[_TALLIES[verdict]] += 1
        after = max(0, round(skill.points))
        connection.execute(
            delete(ratings).where(ratings.c.player_id == player_id, ratings.c.game == game)
        )
        connection.execute(
            insert(ratings).values(
                player_id=player_id, game=game, points=after, **skill._asdict(), **tally
            )
        )
        changes.append(Change(row.points if row else START, after, capped=skill != earned))
    return changes


def _headroom(connection: Connection, game: str, me: str, company: Sequence[str]) -> float:
    """The most that a game in this company may add. A first meeting counts in full."""
    theirs = results.alias()
    gained = (
        select(func.sum(results.c.points_after - results.c.points_before))
        .join(settlements, settlements.c.table_id == results.c.table_id)
        .join(theirs, theirs.c.table_id == results.c.table_id)
        .where(results.c.player_id == me, results.c.points_after.is_not(None))
        .where(settlements.c.game == game, theirs.c.player_id.in_(set(company) - {me}))
        .group_by(theirs.c.player_id)
    )
    left = (max(0, MOST_FROM_ONE_OPPONENT - int(net)) for net in connection.scalars(gained))
    return min(left, default=math.inf)


def shown(row: Row[Any]) -> dict[str, Any]:
    return {
        "game": row.game,
        "points": row.points,
        "rank": rank(row.points),
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
    }
