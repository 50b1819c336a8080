"""A rating for each player in each game, and the rank that goes with it."""

from collections.abc import Collection, Sequence
from typing import Any

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, delete, insert, select

from issen.server.club.schema import ratings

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
_POINTS_PER_ORDINAL = 40
_TALLIES = {"win": "wins", "draw": "draws", "loss": "losses"}
_MODEL = PlackettLuce()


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


def rate(
    connection: Connection, game: str, player_ids: Sequence[str], verdicts: Sequence[str]
) -> list[tuple[int, int]]:
    """Records one game, and returns each seat's points before and after it."""
    rows = [_standing(connection, player_id, game) for player_id in player_ids]
    teams = [[_MODEL.rating(row.mu, row.sigma) if row else _MODEL.rating()] for row in rows]
    places = [float(verdict == "loss") for verdict in verdicts]
    changes = []
    for seat, (skill,) in enumerate(_MODEL.rate(teams, ranks=places)):
        row, player_id = rows[seat], player_ids[seat]
        tally = {name: getattr(row, name, 0) for name in _TALLIES.values()}
        tally[_TALLIES[verdicts[seat]]] += 1
        # The ordinal is a cautious estimate, so one lucky game does not top a leaderboard.
        after = max(0, round(START + _POINTS_PER_ORDINAL * skill.ordinal()))
        connection.execute(
            delete(ratings).where(ratings.c.player_id == player_id, ratings.c.game == game)
        )
        connection.execute(
            insert(ratings).values(
                player_id=player_id,
                game=game,
                mu=skill.mu,
                sigma=skill.sigma,
                points=after,
                **tally,
            )
        )
        changes.append((row.points if row else START, after))
    return changes


def shown(row: Row[Any]) -> dict[str, Any]:
    return {
        "game": row.game,
        "points": row.points,
        "rank": rank(row.points),
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
    }
