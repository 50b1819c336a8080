"""Does the seat decide the game?"""

from dataclasses import replace
from functools import partial

from issen.ai.solver.verdict import BestPlay
from issen.core.errors import counted
from issen.lab.measures.evidence import Finding, fair_band
from issen.lab.measures.stats import percent
from issen.lab.measures.survey import Survey
from issen.lab.measures.tally import Tally
from issen.lab.report import Ranges, Row, Section, Table, Verdict
from issen.lab.studies.bots import barely_beat_chance
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, listed, verdict

_LOPSIDED = 0.25
"""So far from even, a share needs no clever bot to be believed."""


def study(experiment: Experiment) -> Section:
    main, names = experiment.main, experiment.game.seat_names
    seats, band = len(names), fair_band(len(names))
    findings = [
        experiment.ask(band, partial(Survey.fair_share, seat=seat)) for seat in range(seats)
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
    exact = experiment.best_play
    said = _by_best_play(experiment, exact) if exact else None
    section = Section(
        "fairness", "Is it fair?", verdicts=[said or _verdict(experiment, seat, finding)]
    )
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
    if exact:
        chances = [*zip(names, exact.wins, strict=True), ("A draw", exact.draw)]
        table = [[name, f"{chance:.1%}"] for name, chance in chances]
        section.figures.append(Table("Under best play, exactly", [], table))
    if main.draws or main.cut_off:
        section.figures.append(_count(main))
    if experiment.checks:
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


def _by_best_play(experiment: Experiment, exact: BestPlay) -> Verdict | None:
    """None if best play mostly draws, which leaves the question to players who make mistakes."""
    main, names = experiment.main, experiment.game.seat_names
    if exact.draw > 0.5:
        return None
    band, shares = fair_band(len(names)), [wins / sum(exact.wins) for wins in exact.wins]
    seat = max(
        range(len(names)), key=lambda n: (round(abs(shares[n] - 1 / len(names)), 9), shares[n])
    )
    name, side, found = names[seat], band.side(shares[seat]), main.fair_share(seat)
    text = f"Under best play, {name} takes exactly {shares[seat]:.1%} of the wins."
    headline = {"within": "The game is fair", "above": f"The game favours {name}"}.get(
        side, f"The game is stacked against {name}"
    )
    if exact.wins[seat] == 1:
        headline, text = f"{name} wins by force", f"Under best play, {name} wins every game."
    if found.games:
        text += (
            f" Between the bots, who make mistakes, it is {percent(found.value)} ({likely(found)})."
        )
    if side == "within":
        return Verdict("fairness", "good", headline, text, name)
    return Verdict("fairness", "problem", headline, text, name, _advice(name, side == "above"))


def _advice(name: str, ahead: bool) -> str:
    return f"Give {name} a {'weaker' if ahead else 'stronger'} start, and try again."


def _verdict(experiment: Experiment, seat: int, finding: Finding) -> Verdict:
    main, names, found = experiment.main, experiment.game.seat_names, finding.estimate
    name, par = names[seat], 1 / len(names)
    say = partial(verdict, "fairness", finding, subject=name)
    if not found.games:
        text = "Nobody won any of these games. Mend the way that it ends first."
        return Verdict("fairness", "unsettled", "Fairness cannot be judged", text)
    among = "the games" if not main.draws else f"the {counted(found.games, 'game')} with a winner"
    text = f"{percent(found.value)} of {among} go to {name} ({likely(found)})."
    if abs(found.value - main.seat_share(seat).value) >= 0.005:
        text = f"With even luck, {text}"
    if experiment.bold:
        text += " That is between bold players, since careful ones mostly draw."
    if exact := experiment.best_play:
        text += f" Best play draws {percent(exact.draw)} of its games."
    elif barely_beat_chance(experiment) and abs(found.value - par) < _LOPSIDED:
        text += " But these bots barely beat chance, so that may say little about the game."
        return Verdict(
            "fairness", "unsettled", "The lab cannot tell whether it is fair", text, name
        )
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
            advice=_advice(name, ahead),
        )
    if found.low > par or found.high < par:
        way = "towards" if found.low > par else "against"
        return say("unsettled", f"The game leans {way} {name}, perhaps too far", text)
    return say("unsettled", "It is too early to call the game fair", text)
