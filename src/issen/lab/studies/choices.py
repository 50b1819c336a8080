"""Is any unit, card or stance too strong, or useless?"""

import math
from collections import defaultdict
from functools import partial

from issen.ai.bots.names import is_own
from issen.core.errors import counted
from issen.lab.measures.evidence import Band, Finding
from issen.lab.measures.stats import Estimate, percent, share
from issen.lab.measures.story import kind_of
from issen.lab.measures.survey import Survey, Usage
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.forbidding import bearable, losses
from issen.lab.studies.words import likely, listed, tag_name, verdict

_MOST_FORBIDDEN = 30
_MOST_SHOWN = 30
_GAMES_FOR_DEEP = 400
_NEGLECT = 0.2  # of an even share of the picks
_FAVOUR = 0.6  # of the way from an even share to all of them


def study(experiment: Experiment) -> Section:
    usage = dict(sorted(experiment.main.usage.items(), key=lambda item: (-item[1].picks, item[0])))
    section = Section("choices", "Is anything too strong, or useless?")
    section.paragraphs.append(
        "A choice that the bots nearly always take may be too strong, and one that they pass over"
        " may be too weak or too dear. Bots miss some tricks, so try it yourself before you cut it."
    )
    for kind in dict.fromkeys(map(kind_of, usage)):
        section.figures.append(_popularity(experiment.main, kind, usage))
    rivals: defaultdict[str, dict[str, Usage]] = defaultdict(dict)
    for tag, each in usage.items():
        if each.contested:
            rivals[kind_of(tag)][tag] = each
    deep = experiment.panel is not None and not is_own(experiment.plan.bot)
    if deep:
        _forbid_each(experiment, section, [tag for tag, each in usage.items() if each.picks])
    for kind, of_kind in rivals.items():
        section.verdicts += (_neglected if deep else _tastes)(experiment, kind, of_kind)
    if rivals and not section.verdicts:
        text = "None is nearly always taken, and none is clearly passed over."
        section.verdicts.append(Verdict("choices", "note", "No choice stands out", text))
    return section


def _popularity(main: Survey, kind: str, usage: dict[str, Usage]) -> Ranges:
    ours = [(tag, each) for tag, each in usage.items() if kind_of(tag) == kind]
    cut = f" The {_MOST_SHOWN} most chosen are shown." if len(ours) > _MOST_SHOWN else ""
    if not all(each.contested for _, each in ours):
        rows = [
            Row(
                tag_name(tag),
                share(each.games, main.games),
                f"chosen {counted(each.picks, 'time')}",
            )
            for tag, each in ours[:_MOST_SHOWN]
        ]
        return Ranges(f"Share of games in which each {kind} is used", rows, cut.strip())
    rows = [
        Row(
            tag_name(tag),
            each.preference.rate(),
            f"used in {percent(each.games / main.games)} of games",
            mark=each.even,
        )
        for tag, each in ours[:_MOST_SHOWN]
    ]
    rows.sort(key=lambda row: -row.estimate.value)
    caption = f"The tick is where it would be if the bots did not care which they took.{cut}"
    return Ranges(f"How often each {kind} is picked, when there is a choice", rows, caption)


def _preference(survey: Survey, tag: str) -> Estimate:
    return survey.usage.get(tag, Usage()).preference.rate()


def _passed_over(usage: Usage) -> bool:
    rate = usage.preference.rate()
    return rate.value < _NEGLECT * usage.even and rate.high < usage.even / 2


def _tastes(experiment: Experiment, kind: str, rivals: dict[str, Usage]) -> list[Verdict]:
    """What one bot's picks suggest. They prove nothing, since it may just have habits."""
    tag, top = max(rivals.items(), key=lambda item: item[1].preference.value - item[1].even)
    rate, games = top.preference.rate(), max(experiment.plan.games, _GAMES_FOR_DEEP)
    unloved = [each for each, usage in rivals.items() if _passed_over(usage)]
    if rate.low > top.even + _FAVOUR * (1 - top.even):
        headline = f"{tag_name(tag)} may be too strong"
        text = (
            f"The bots pick it {percent(rate.value)} of the time when they could take another"
            f" {kind} ({likely(rate)}). A deep run of {games:,} games would settle it, by"
            " forbidding it to one side."
        )
    elif unloved:
        tag, headline = unloved[0], f"{_names(unloved)} may be hardly worth taking"
        text = (
            f"{_seldom(kind, [rivals[each] for each in unloved])} A deep run of {games:,} games"
            " would settle it, by asking other bots."
        )
    else:
        return []
    return [Verdict("choices", "unsettled", headline, text, tag, games_needed=games)]


def _names(tags: list[str]) -> str:
    return listed([tag_name(tag) for tag in tags])


def _seldom(kind: str, usages: list[Usage]) -> str:
    most, one = max(usage.preference.value for usage in usages), len(usages) == 1
    what = f"it {percent(most)}" if one else f"each at most {percent(most)}"
    often = f"pick {what} of the time" if most else f"never pick {'it' if one else 'them'}"
    return f"The bots {often} when they could take another {kind}."


def _neglected(experiment: Experiment, kind: str, rivals: dict[str, Usage]) -> list[Verdict]:
    """One verdict for those that every bot passes over, and one for the doubtful."""
    findings = {
        tag: experiment.ask(Band(low=_NEGLECT * usage.even), partial(_preference, tag=tag))
        for tag, usage in rivals.items()
        if _passed_over(usage)
    }
    found = []
    for settled in (True, False):
        if tags := [tag for tag in findings if bool(findings[tag].side) == settled]:
            weakest = max(tags, key=lambda tag: findings[tag].games_needed)
            verb = "may be" if not settled else "is" if len(tags) == 1 else "are"
            found.append(
                verdict(
                    "choices",
                    findings[weakest],
                    "problem",
                    f"{_names(tags)} {verb} hardly worth taking",
                    _seldom(kind, [rivals[tag] for tag in tags]),
                    subject=", ".join(tags),
                    advice="Lower the price, add strength, or find a job that nothing else does.",
                )
            )
    return found


def _points(loss: float) -> str:
    return f"{round(loss * 100)} points".replace("-", "−")


def _forbid_each(experiment: Experiment, section: Section, tags: list[str]) -> None:
    found, band = losses(experiment, tags[:_MOST_FORBIDDEN]), bearable(experiment.game.seats)
    if not found:
        return
    ranked = sorted(found, key=lambda tag: -found[tag].estimate.value)
    rows = [Row(tag_name(tag), found[tag].estimate, kind_of(tag), mark=0.0) for tag in ranked]
    reach = max(max(-row.estimate.low, row.estimate.high / 3, 0.15) for row in rows)
    step = math.ceil(reach * 20) / 20  # between ticks, of which the second is at zero
    caption = (
        "One side was forbidden it, and its opponents were not. A fall from winning 50% to 40% is a"
        f" loss of 10 points. Over {_points(band.high)}, a side has no real choice but to take it."
    )
    if len(tags) > _MOST_FORBIDDEN:
        caption += f" Only the {_MOST_FORBIDDEN} most chosen were tested."
    axis = (-step, 3 * step)
    title = "What a side loses without it, in points"
    section.figures.append(Ranges(title, rows, caption, (axis[0], band.high), axis, "points"))
    accused = [tag for tag in ranked if band.side(found[tag].estimate.value) == "above"]
    section.verdicts += [_too_strong(experiment, tag, found[tag]) for tag in accused]
    if not accused:
        section.verdicts.append(_none_too_strong(ranked, found))


def _too_strong(experiment: Experiment, tag: str, finding: Finding) -> Verdict:
    loss, name = finding.estimate, tag_name(tag)
    text = (
        f"A side that may not use it loses {_points(loss.value)} of winning chance"
        f" (likely {round(loss.low * 100)} to {round(loss.high * 100)})."
    )
    say = partial(verdict, "choices", finding, subject=tag, number=_points)
    if not experiment.main.usage[tag].contested:
        return say("note", f"{name} {'is' if finding.side else 'may be'} essential", text)
    advice = f"Raise its price or weaken it, until another {kind_of(tag)} can stand in for it."
    headline = f"{name} {'is' if finding.side else 'may be'} too strong"
    return say("problem", headline, text, advice=advice)


def _none_too_strong(ranked: list[str], found: dict[str, Finding]) -> Verdict:
    open_tags = [tag for tag in ranked if found[tag].side is None]
    tag = (open_tags or ranked)[0]
    text = (
        f"The most that a side lost by doing without one choice was"
        f" {_points(found[ranked[0]].estimate.value)} of winning chance, for {tag_name(ranked[0])}."
    )
    if open_tags:
        text += f" There is still doubt about {_names(open_tags[:4])}."
        tag = max(open_tags, key=lambda each: found[each].games_needed)
    headline = "Nothing seems too strong" if open_tags else "Nothing is too strong"
    return verdict("choices", found[tag], "good", headline, text, number=_points)
