"""A game's playtests as CSV."""

from collections.abc import Iterator
from datetime import UTC, datetime

from issen.lab.measures.stats import Estimate
from issen.server.playtests.evidence import Evidence
from issen.server.playtests.results import given_up
from issen.server.playtests.shapes import Results, Totals

Row = list[object]

_COMPANY = {
    "people": "between people",
    "screen": "on one screen",
    "bots": "against bots",
    "lab": "bots in the lab",
}


def _when(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S}"


def games(found: Evidence) -> Iterator[Row]:
    """A row for each seat of each game, so that every version has the same columns."""
    yield [
        *("version", "table", "utc", "company", "side", "player", "outcome", "ending", "given_up"),
        *("turns", "minutes", "hints_or_undo", "fun", "clarity"),
    ]
    for each in found.playtests:
        facts, row, left = each.facts, each.row, given_up(each)
        winner = facts.outcome.winner if facts.outcome else None
        scores = {score.seat: [score.fun, score.clarity] for score in each.scores}
        for seat, (side, sitter) in enumerate(zip(each.sides, facts.seats, strict=True)):
            drew = winner is None and not (row.leavers or 0) >> seat & 1
            outcome = "win" if seat == winner else "draw" if drew else "loss"
            yield [
                *(row.version, facts.id, _when(facts.active_at), _COMPANY[each.company]),
                *(side, sitter.label, outcome if each.has_result else "", each.ending),
                *(left.how if left else "", row.length, row.minutes and round(row.minutes, 1)),
                None if row.assisted is None else int(row.assisted),
                *scores.get(seat, [None, None]),
            ]


def notes(found: Evidence, site: str) -> Iterator[Row]:
    yield ["version", "table", "utc", "company", "side", "player", "note", "position"]
    for each in found.playtests:
        for note in each.notes:
            link = f"{site}playtests/{note.table}?note={note.id}" if note.pinned else ""
            about = each.row.version, note.table, _when(note.at), _COMPANY[note.company]
            yield [*about, note.side, note.author, note.text, link]


def summary(results: Results) -> Iterator[Row]:
    yield ["version", "company", "figure", "of", "value", "low", "high", "count"]
    for version in results.versions:
        for totals in version.totals:
            for figure in _figures(totals, version.sides):
                yield [version.version, _COMPANY[totals.company], *figure, None, None, None][:8]


def _interval(found: Estimate) -> Row:
    return (
        [found.value, found.low, found.high, found.games] if found.games else [None, None, None, 0]
    )


def _figures(totals: Totals, sides: list[str]) -> Iterator[Row]:
    yield ["games", "", totals.games]
    yield ["draws", "", totals.draws]
    for side, wins, found in zip(sides, totals.wins, totals.shares, strict=True):
        yield ["wins", side, wins]
        yield ["share of wins", side, *_interval(found)]
    if totals.people_won:
        yield ["share of wins", "people", *_interval(totals.people_won)]
    yield ["median turns", "", totals.length]
    if minutes := totals.minutes:
        yield ["median minutes", "", minutes.median, minutes.least, minutes.most]
    for quality, stars in (("fun", totals.fun), ("clarity", totals.clarity)):
        if stars:
            yield [quality, "", stars.mean, None, None, stars.players]
    for ending in totals.endings:
        yield ["ending", ending.reason, ending.games]
