"""Is any unit, card or stance too strong, or too weak?"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from issen.ai.bots.names import is_own
from issen.core.analysis import kind_of
from issen.core.errors import counted
from issen.core.screen.screen import sentence
from issen.lab.measures.evidence import Finding
from issen.lab.measures.stats import Estimate, percent, share
from issen.lab.measures.survey import Survey, Usage
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.running.allowance import Allowance
from issen.lab.studies.bots import barely_beat_chance
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import listed, verdict
from issen.lab.studies.worth import WAYS, Way, Worths, bearable

Worth = dict[tuple[str, Way], Finding]

_MOST_TESTED = 40
_MOST_SHOWN = 30
_MOST_NAMED = 4
_FOREGONE = 0.8
"""Where a seat surely wins more than this, most games end alike whatever is chosen."""
_HABIT = 0.05
"""A rule that gains a bot more than this shows a habit that practice has not cured."""


def measure(experiment: Experiment, allowance: Allowance) -> Worth:
    if is_own(experiment.plan.bot):
        return {}
    usage = _most_chosen_first(experiment.main)
    seats = {tag: usage[tag].seats for tag in list(usage)[:_MOST_TESTED]}
    return Worths(experiment, seats).measure(allowance) if seats else {}


def _most_chosen_first(main: Survey) -> dict[str, Usage]:
    return dict(sorted(main.usage.items(), key=lambda item: (-item[1].picks, item[0])))


def study(experiment: Experiment, worth: Worth) -> Section:
    usage, seats = _most_chosen_first(experiment.main), experiment.game.seats
    name = _namer(experiment, usage)
    section = Section("choices", "Is anything too strong, or too weak?")
    if worth:
        lines = [_points(bearable(way, seats).high) for way in WAYS]
        section.paragraphs.append(
            "Each choice was tested twice, on one side alone. If a side that is banned from it"
            f" loses over {lines[0]} of winning chance, it is too strong. If a side that must take"
            f" it at every second offer loses over {lines[1]}, it is too weak. A fall from winning"
            " 50% to 40% is a loss of 10 points."
            + (" The bots were bold, since careful ones mostly draw." if experiment.bold else "")
        )
        section.figures += [_chart(worth, way, seats, name) for way in WAYS]
        section.verdicts += _verdicts(experiment, worth, name)
    if len(usage) > _MOST_TESTED:
        section.paragraphs.append(f"Only the {_MOST_TESTED} most chosen were tested.")
    section.paragraphs.append("How often the bots pick something is their taste, and no evidence.")
    for kind in dict.fromkeys(map(kind_of, usage)):
        section.figures.append(_popularity(experiment.main, kind, usage, name))
    return section


def _namer(experiment: Experiment, tags: Iterable[str]) -> Callable[[str], str]:
    """Two choices of one name are told apart by their kinds."""
    names = {tag: experiment.game.screen.tag_name(tag) for tag in tags}
    shared = list(names.values())
    return lambda tag: names[tag] + (f" ({kind_of(tag)})" if shared.count(names[tag]) > 1 else "")


def _points(loss: float) -> str:
    return f"{round(loss * 100)} points".replace("-", "−")


def _likely_points(loss: Estimate) -> str:
    span = f"likely {round(loss.low * 100)} to {round(loss.high * 100)}".replace("-", "−")
    return f"{_points(loss.value)} of winning chance ({span})"


def _chart(worth: Worth, way: Way, seats: int, name: Callable[[str], str]) -> Ranges:
    rows = [
        Row(sentence(name(tag)), found.estimate, kind_of(tag), mark=0.0)
        for (tag, how), found in worth.items()
        if how == way
    ]
    rows.sort(key=lambda row: -row.estimate.value)
    axis = worth_axis([row.estimate.value for row in rows])
    what = "without it" if way == "banned" else "when it must take it"
    caption = "A long bar had few games, because nothing suggested a fault."
    band = axis[0], bearable(way, seats).high
    return Ranges(f"What a side loses {what}, in points", rows, caption, band, axis, "points")


def worth_axis(losses: Sequence[float]) -> tuple[float, float]:
    """The shortest that holds them all, with one of its five ticks at zero."""

    def step(ticks_below: int) -> float:
        reach = max(-min(losses) / ticks_below, max(losses) / (4 - ticks_below), 0.15)
        return math.ceil(round(reach * 20, 6)) / 20

    below = min((2, 1, 3), key=step)
    return -below * step(below), (4 - below) * step(below)


def _verdicts(experiment: Experiment, worth: Worth, name: Callable[[str], str]) -> list[Verdict]:
    found, doubtful, seats = [], {}, experiment.game.seats
    suspects = [key for key, finding in worth.items() if _suspect(finding, key[1], seats)]
    strong = [tag for (tag, way), each in worth.items() if way == "banned" and each.side == "above"]
    for (tag, way), finding in worth.items():
        loss = finding.estimate
        if (tag, way) in suspects:
            rivals = [
                name(each) for each in strong if each != tag and kind_of(each) == kind_of(tag)
            ]
            # "Too strong" beside "too weak", or of two rivals at once, would read as nonsense.
            needed = tag in strong and (bool(rivals) or (tag, "forced") in suspects)
            accusation = _accusation(tag, way, finding, name(tag), rivals)
            kin = [each for each, _ in worth if each != tag and kind_of(each) == kind_of(tag)]
            if needed:
                accusation = _as_needed(accusation, way, name(tag))
            elif way == "forced" and kin and all((each, way) in suspects for each in kin):
                accusation = _as_occasional(accusation, name(tag))
            found.append(accusation)
        elif finding.side is None:
            doubtful[tag] = finding
        elif loss.high < -_HABIT:
            rule, error = ("may not", "overrate") if way == "banned" else ("must", "underrate")
            text = (
                f"A bot that {rule} use it changes its chance by {_points(-loss.value)}, for the"
                f" better. So the other figures describe players who {error} it."
            )
            headline = f"The bots have not learned when to use {name(tag)}"
            found.append(Verdict("bots", "unsettled", headline, text))
    tags, accused = len(worth) // len(WAYS), {each.subject for each in found}
    doubtful = {tag: finding for tag, finding in doubtful.items() if tag not in accused}
    if doubtful:
        ranked = sorted(doubtful, key=lambda tag: -doubtful[tag].estimate.value)
        named = _MOST_NAMED + (len(ranked) == _MOST_NAMED + 1)
        more = [f"{len(ranked) - named} more"] if len(ranked) > named else []
        text = (
            f"Of {counted(tags, 'choice')}, the games were too few to clear"
            f" {listed([*map(name, ranked[:named]), *more])}."
        )
        text += _foregone(experiment)
        headline = f"Nothing {'else ' if found else ''}seems too strong or too weak"
        nearest = min(doubtful.values(), key=lambda finding: finding.games_needed)
        found.append(verdict("choices", nearest, "good", headline, text, number=_points))
    elif not any(each.finding for each in found):
        text = f"Each of {counted(tags, 'choice')} was banned and forced, and none cost too much."
        doubt = _foregone(experiment)
        if barely_beat_chance(experiment):
            doubt = " But the bots barely beat chance, so the lab cannot be sure."
        headline = f"Nothing {'seems' if doubt else 'is'} too strong or too weak"
        found.append(Verdict("choices", "unsettled" if doubt else "good", headline, text + doubt))
    return found


def _foregone(experiment: Experiment) -> str:
    for seat, name in enumerate(experiment.game.seat_names):
        if experiment.main.seat_share(seat).low > _FOREGONE:
            return f" With so many wins for {name}, a fault may not show: mend the fairness first."
    return ""


def _suspect(finding: Finding, way: Way, seats: int) -> bool:
    loss = finding.estimate
    leaning = bearable(way, seats).side(loss.value) == "above" and loss.low > 0
    return finding.side == "above" or leaning


def _accusation(
    tag: str, way: Way, finding: Finding, name: str, strong_rivals: list[str]
) -> Verdict:
    loss, verb = _likely_points(finding.estimate), "is" if finding.side else "may be"
    if way == "banned":
        text = f"A side that may not use it loses {loss}."
        advice = "Raise its price or weaken it, unless every side is meant to need it."
    else:
        text = f"A side that must take it at every second offer loses {loss}."
        advice = "Lower its price or strengthen it, unless it is meant only for rare moments."
        if strong_rivals:
            advice = f"Mend {listed(strong_rivals)} first: this may be weak only by comparison."
    return verdict(
        "choices",
        finding,
        "problem",
        f"{sentence(name)} {verb} too {'strong' if way == 'banned' else 'weak'}",
        text,
        subject=tag,
        advice=advice,
        number=_points,
        on_choice="strong" if way == "banned" else "weak",
    )


def _as_needed(accusation: Verdict, way: Way, name: str) -> Verdict:
    if way == "banned":
        advice = "If that is not meant, give another choice a way to do its job."
        return replace(accusation, headline=f"No side can do without {name}", advice=advice)
    advice = "A side needs some, but not many. Leave it, unless it is meant as a mainstay."
    headline = f"{accusation.headline} in numbers"
    return replace(accusation, headline=headline, advice=accusation.advice and advice)


def _as_occasional(accusation: Verdict, name: str) -> Verdict:
    """Choices of one kind cannot all be weaker than each other."""
    headline = f"{sentence(name)} is too weak as a habit"
    advice = "So is each rival, which makes the choice matter. Mend it only if it is never right."
    return replace(accusation, headline=headline, advice=accusation.advice and advice)


def _popularity(
    main: Survey, kind: str, usage: dict[str, Usage], name: Callable[[str], str]
) -> Ranges:
    ours = [(tag, each) for tag, each in usage.items() if kind_of(tag) == kind]
    cut = f" The {_MOST_SHOWN} most chosen are shown." if len(ours) > _MOST_SHOWN else ""
    if not all(each.contested for _, each in ours):
        rows = [
            Row(
                sentence(name(tag)),
                share(each.games, main.games),
                f"chosen {counted(each.picks, 'time')}",
            )
            for tag, each in ours[:_MOST_SHOWN]
        ]
        return Ranges(f"Share of games in which each {kind} is used", rows, cut.strip())
    rows = [
        Row(
            sentence(name(tag)),
            each.preference.rate(),
            f"used in {percent(each.games / main.games)} of games",
            mark=each.even,
        )
        for tag, each in ours[:_MOST_SHOWN]
    ]
    rows.sort(key=lambda row: -row.estimate.value)
    caption = f"The tick is where it would be if the bots did not care which they took.{cut}"
    return Ranges(f"How often each {kind} is picked, when there is a choice", rows, caption)
