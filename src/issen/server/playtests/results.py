"""People's results for each version, beside the lab's."""

import time
from collections import Counter, defaultdict
from statistics import fmean, median
from typing import Any, get_args

from pydantic_core import from_json
from sqlalchemy import Connection, select

from issen.core.screen.screen import sentence
from issen.lab.measures.stats import Estimate, share
from issen.server.playtests.evidence import Evidence, Playtest
from issen.server.playtests.shapes import (
    Company,
    EndingCount,
    GivenUp,
    LabRun,
    PlayedGame,
    Results,
    Spread,
    Stars,
    Totals,
    VersionResults,
)
from issen.server.workshop import history, shelf
from issen.server.workshop.schema import lab_files, lab_runs, versions

SILENCE = 3600
"""Seconds without a move, after which a game with no clock seems to have been given up."""
MOST_SHOWN = 100
"""Games of one version, in a list. The totals count them all."""


def results(connection: Connection, variant_id: str, found: Evidence, turn_name: str) -> Results:
    played: dict[int, list[Playtest]] = defaultdict(list)
    for playtest in found.playtests:
        played[playtest.row.version].append(playtest)
    shared = shelf.find(connection, variant_id).shared
    shown = [
        _of_version(each, number == shared, played[number], _report(connection, variant_id, number))
        for each in history.listed(connection, variant_id)
        if (number := each["number"]) == shared or number in played
    ]
    return Results(turn_name=turn_name, versions=shown, cut_short=found.cut_short)


def _report(connection: Connection, variant_id: str, version: int) -> dict[str, Any] | None:
    """The lab's latest on a version's rules, with its run's `id`."""
    run, tested, played = lab_runs.c, versions.alias(), versions.alias()
    latest = (
        select(run.id, lab_files.c.content)
        .join_from(lab_runs, lab_files)
        .join(tested, (tested.c.variant_id == run.variant_id) & (tested.c.number == run.version))
        .join(played, (played.c.variant_id == run.variant_id) & (played.c.number == version))
        .where(run.variant_id == variant_id, history.same_rules(tested, played))
        .where(lab_files.c.name == "report.json")
        .order_by(run.created_at.desc())
    )
    for row in connection.execute(latest).all():
        if "shares" in (report := from_json(row.content)):
            return {**report, "id": row.id}
    return None


def _of_version(
    version: dict[str, Any], shared: bool, played: list[Playtest], report: dict[str, Any] | None
) -> VersionResults:
    over = [each for each in played if each.has_result]
    groups = ([each for each in over if each.company == kind] for kind in get_args(Company))
    totals = [totals_of(group) for group in groups if group]
    if report:  # next to the games that it is most like
        totals.insert(int(any(each.company == "people" for each in over)), _lab_totals(report))
    going = [each for each in played if each.facts.status == "playing" and not _is_silent(each)]
    notes = [note for each in played for note in each.notes]
    return VersionResults(
        version=version["number"],
        label=version["label"],
        summary=version["summary"],
        shared=shared,
        sides=played[0].sides if played else report["seats"] if report else [],
        totals=totals,
        lab=LabRun(id=report["id"], basis=report["basis"]) if report else None,
        playing=len(going),
        given_up=[found for found in map(given_up, played) if found][:MOST_SHOWN],
        games=[_line(each) for each in over[:MOST_SHOWN]],
        notes=sorted(notes, key=lambda note: -note.at),
        notes_held=sum(each.notes_held for each in played),
    )


def totals_of(games: list[Playtest]) -> Totals:
    """Of finished games in one kind of company."""
    outcomes = [(each, each.facts.outcome) for each in games if each.facts.outcome]
    won = [(each, outcome.winner) for each, outcome in outcomes if outcome.winner is not None]
    wins = [sum(winner == seat for _, winner in won) for seat in range(len(games[0].sides))]
    by_people = sum(not each.facts.seats[winner].bot for each, winner in won)
    # A game that was cut short says nothing of how long the game takes.
    whole = [each.row for each, outcome in outcomes if outcome.by == "rules"]
    minutes = [row.minutes for row in whole]
    return Totals(
        company=games[0].company,
        games=len(games),
        wins=wins,
        draws=len(games) - len(won),
        shares=[share(count, len(won)) for count in wins],
        people_won=share(by_people, len(won)) if games[0].company == "bots" else None,
        length=median(row.length for row in whole) if whole else None,
        minutes=Spread(median=median(minutes), least=min(minutes), most=max(minutes))
        if whole
        else None,
        endings=_endings(Counter(each.ending for each in games)),
        fun=_stars(games, "fun"),
        clarity=_stars(games, "clarity"),
    )


def _lab_totals(report: dict[str, Any]) -> Totals:
    endings: Counter[str] = Counter()
    for ending in report["endings"]:
        endings[sentence(ending["reason"])] += ending["games"]
    return Totals(
        company="lab",
        games=report["games"],
        wins=report["wins"],
        draws=report["draws"],
        shares=[Estimate(**each) for each in report["shares"]],
        length=report["turns"]["median"],
        endings=_endings(endings),
    )


def _endings(counts: Counter[str]) -> list[EndingCount]:
    return [EndingCount(reason=reason, games=games) for reason, games in counts.most_common()]


def _stars(games: list[Playtest], quality: str) -> Stars | None:
    """Each player counts once, by their latest rating, however often they have played."""
    given = sorted((score for each in games for score in each.scores), key=lambda score: score.at)
    latest = {score.player_id: stars for score in given if (stars := getattr(score, quality))}
    return Stars(mean=fmean(latest.values()), players=len(latest)) if latest else None


def _is_silent(playtest: Playtest) -> bool:
    facts = playtest.facts
    return facts.status == "playing" and not facts.clock and time.time() - facts.active_at > SILENCE


def given_up(playtest: Playtest) -> GivenUp | None:
    facts, outcome = playtest.facts, playtest.facts.outcome

    def named(seats: list[int]) -> str:
        return " and ".join(playtest.sides[seat] for seat in seats)

    leavers = [seat for seat in range(len(facts.seats)) if (playtest.row.leavers or 0) >> seat & 1]
    if _is_silent(playtest):
        how = f"Left unfinished, with {named(facts.actors)} to move"
    elif outcome and outcome.by in ("resignation", "timeout", "abandonment"):
        how = playtest.ending
    elif leavers:
        how = f"{named(leavers)} left, and the others played on"
    else:
        return None
    length = playtest.row.length if outcome and outcome.by != "rules" else None
    return GivenUp(
        table=facts.id, company=playtest.company, how=how, length=length, at=facts.active_at
    )


def _line(playtest: Playtest) -> PlayedGame:
    facts = playtest.facts
    return PlayedGame(
        table=facts.id,
        company=playtest.company,
        players=[sitter.label or "" for sitter in facts.seats],
        winner=facts.outcome.winner if facts.outcome else None,
        ending=playtest.ending,
        length=playtest.row.length,
        minutes=playtest.row.minutes,
        at=facts.active_at,
    )
