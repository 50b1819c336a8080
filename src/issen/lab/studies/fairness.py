"""Does the seat decide the game?"""

from dataclasses import replace
from functools import partial

from issen.core.errors import counted
from issen.lab.measures.evidence import Band, Finding
from issen.lab.measures.stats import percent
from issen.lab.measures.tally import Tally
from issen.lab.report import Ranges, Row, Section, Table, Verdict
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, listed, verdict

_TOLERANCE = 0.1


def fair_band(seats: int) -> Band:
    return Band(round(1 / seats - _TOLERANCE, 2), round(1 / seats + _TOLERANCE, 2))


def questions(seats: int) -> int:
    """With two seats, one share gives the other."""
    return 1 if seats == 2 else seats


def study(experiment: Experiment) -> Section:
    main, names = experiment.main, experiment.game.seat_names
    seats, band = len(names), fair_band(len(names))
    findings = [
        experiment.ask(band, partial(Tally.seat_share, seat=seat, questions=questions(seats)))
        for seat in range(seats)
    ]
    # Of two seats, the story is the winner's. Of more, it is the one furthest from even.
    seat = max(
        range(seats),
        key=lambda seat: (
            findings[seat].side in ("above", "below"),
            findings[seat].side is None,
            round(abs(findings[seat].estimate.value - 1 / seats), 9),
            findings[seat].estimate.value,
        ),
    )
    finding = findings[seat]
    if finding.side is None and band.side(finding.estimate.value) == "within":
        # A game is fair only once every seat is settled.
        finding = replace(finding, games_needed=max(each.games_needed for each in findings))
    section = Section("fairness", "Is it fair?", verdicts=[_verdict(experiment, seat, finding)])
    section.paragraphs.append(
        "The same bot played every seat, so any lasting gap comes from the rules. The lab calls a"
        f" game fair when each seat takes {band.low * 100:.0f}–{band.high:.0%} of the wins."
    )
    ranges = partial(Ranges, band=(band.low, band.high))
    if main.draws < main.games:
        rows = [
            Row(name, main.seat_share(each), counted(main.seat_wins[each], "win"), each, 1 / seats)
            for each, name in enumerate(names)
        ]
        caption = "Drawn games are left out here, and counted below." if main.draws else ""
        section.figures.append(ranges("Each seat's share of the wins", rows, caption))
    if main.draws or main.cut_off:
        section.figures.append(_count(main))
    if len(experiment.surveys) > 1:
        rows = [
            Row(experiment.describe(name), each.seat_share(seat), "", seat, 1 / seats)
            for name, each in experiment.surveys.items()
            if each.draws < each.games
        ]
        section.figures += (
            [ranges(f"The share for {names[seat]}, by who plays", rows)] if rows else []
        )
    return section


def _count(main: Tally) -> Table:
    awarded = [won - real for won, real in zip(main.seat_wins, main.real_seat_wins, strict=True)]
    stalled = main.cut_off - sum(awarded)
    rows = [
        *zip(
            [f"{name} won" for name in main.batch.game.seat_names],
            main.real_seat_wins,
            awarded,
            strict=True,
        ),
        ("Drawn", main.draws - stalled, stalled),
    ]
    return Table(
        f"All {counted(main.games, 'game')}",
        ["", "By the rules", "Cut off by a limit"],
        [[label, f"{real:,}", f"{cut:,}"] for label, real, cut in rows],
    )


def _verdict(experiment: Experiment, seat: int, finding: Finding) -> Verdict:
    main, names, found = experiment.main, experiment.game.seat_names, finding.estimate
    name, par = names[seat], 1 / len(names)
    say = partial(verdict, "fairness", finding, subject=name)
    if not found.games:
        return say("unsettled", "Fairness cannot be judged", "Nobody won any of these games.")
    among = "the games" if not main.draws else f"the {counted(found.games, 'game')} with a winner"
    text = f"{percent(found.value)} of {among} go to {name} ({likely(found)})."
    if finding.side == "within":
        if len(names) > 2:
            shares = [f"{n} {percent(main.seat_share(s).value)}" for s, n in enumerate(names)]
            text = f"The wins go to {listed(shares)}."
        elif found.low > par:
            text += " That is a real edge, but a small one."
        return say("good", "The game is fair", text)
    if finding.side:
        ahead = finding.side == "above"
        return say(
            "problem",
            f"The game {'favours' if ahead else 'is stacked against'} {name}",
            text,
            advice=f"Give {name} a {'weaker' if ahead else 'stronger'} start, and try again.",
        )
    if found.low > par or found.high < par:
        way = "towards" if found.low > par else "against"
        return say("unsettled", f"The game leans {way} {name}, perhaps too far", text)
    return say("unsettled", "It is too early to call the game fair", text)
