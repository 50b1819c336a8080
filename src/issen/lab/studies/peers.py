"""Is a figurine, or whatever else a side fields alone, a match for others of its group?"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from issen.core.errors import counted
from issen.core.game import Contender, Game
from issen.lab.measures.evidence import Finding, fair_band, weigh
from issen.lab.measures.stats import Estimate, percent, share
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.running.batch import Batch, Player
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, verdict

_MOST_RIVALS = 12

Scores = dict[Contender, Estimate]


def showing_what_is_new(game: Game[Any]) -> Game[Any]:
    """The game itself, or a duel of its first new contender if no side fields any of them."""
    everyone = game.contenders()
    new = [each for each in everyone if each.custom]
    if not new or any(each.fielded for each in new):
        return game
    rivals = [*_rivals(new[0], everyone), *[new[0]] * game.seats]
    return game.duel([each.id for each in [new[0], *rivals][: game.seats]])


def study(experiment: Experiment, subjects: Sequence[Contender]) -> Section:
    everyone, seats = experiment.game.contenders(), experiment.game.seats
    band, par = fair_band(seats), 1 / seats
    section = Section("peers", "Is it a match for its peers?")
    section.paragraphs.append(
        "Each fought the others of its group alone, from every seat. The lab calls it a fair match"
        f" when it scores {band.low * 100:.0f}–{band.high:.0%} against them all together."
    )
    rivals = {subject: _rivals(subject, everyone) for subject in subjects}
    for subject in [subject for subject in subjects if not rivals[subject]]:
        text = f"There are no other {subject.group} to compare it with."
        section.verdicts.append(Verdict("peers", "note", f"{subject.name} has no peers", text))
        del rivals[subject]
    bots = {experiment.plan.bot: range(experiment.plan.games)} | experiment.checkers()
    played = {name: _duel(experiment, name, len(games), rivals) for name, games in bots.items()}
    by_group: defaultdict[str, list[Row]] = defaultdict(list)
    for subject in rivals:
        readings = [
            experiment.reading(name, _pooled(scores[subject], len(rivals)))
            for name, scores in played.items()
        ]
        section.verdicts.append(_verdict(subject, len(rivals[subject]), weigh(band, readings)))
        scores = played[experiment.plan.bot][subject]
        by_group[subject.group].append(Row(subject.name, _pooled(scores, 1), mark=par))
        if subject.custom:
            rows = [Row(rival.name, score, mark=par) for rival, score in scores.items()]
            section.figures.append(Ranges(f"{subject.name}'s score against each rival", rows))
    section.figures[:0] = [
        Ranges(f"Score against the other {group}", rows, band=(band.low, band.high))
        for group, rows in by_group.items()
    ]
    if len(section.verdicts) > 3:
        section.verdicts = _in_brief(section.verdicts)
    return section


def _rivals(subject: Contender, everyone: Sequence[Contender]) -> list[Contender]:
    peers = [each for each in everyone if each.group == subject.group and each != subject]
    return ([each for each in peers if not each.custom] or peers)[:_MOST_RIVALS]


def _duel(
    experiment: Experiment, name: str, games: int, rivals: dict[Contender, list[Contender]]
) -> dict[Contender, Scores]:
    seats = experiment.game.seats
    duels = [(one, rival, seat) for one in rivals for rival in rivals[one] for seat in range(seats)]
    orders = []
    for one, rival, seat in duels:
        ids = [one.id if each == seat else rival.id for each in range(seats)]
        seed = experiment.plan.seed_for("peers", name, one.id, ids)
        # Practice on one pairing would teach tastes that mislead in another.
        players = (Player(name),) * 2
        batch = Batch(experiment.game.duel(ids), players, seed, first_in=(seat,))
        orders.append((batch, range(-(-games // (len(rivals[one]) * seats)))))
    tallies = iter(experiment.tally(f"Duelling with {name}", orders))
    return {
        one: {
            rival: _pool([next(tallies).score(0) for _ in range(seats)], 1) for rival in rivals[one]
        }
        for one in rivals
    }


def _pool(scores: Sequence[Estimate], questions: int) -> Estimate:
    points = sum(score.value * score.games for score in scores)
    return share(points, sum(score.games for score in scores), questions)


def _pooled(scores: Scores, questions: int) -> Estimate:
    return _pool(list(scores.values()), questions)


def _verdict(subject: Contender, rivals: int, finding: Finding) -> Verdict:
    found, name = finding.estimate, subject.name
    text = f"It scores {percent(found.value)} against {counted(rivals, 'rival')} ({likely(found)})."
    say = partial(verdict, "peers", finding, subject=subject.id)
    if finding.side in ("above", "below"):
        strong = finding.side == "above"
        headline = f"{name} is too {'strong' if strong else 'weak'} for the {subject.group}"
        advice = f"{'Weaken' if strong else 'Strengthen'} it, or move it to another group."
        return say("problem", headline, text, advice=advice)
    verb = "is" if finding.side else "may or may not be"
    return say("good", f"{name} {verb} a fair match for the {subject.group}", text)


def _in_brief(verdicts: list[Verdict]) -> list[Verdict]:
    """Many pieces of good news are one."""
    others = [each for each in verdicts if each.status != "good"]
    if (good := len(verdicts) - len(others)) < 2:
        return verdicts
    headline = f"{good} of {len(verdicts)} are a fair match for their peers"
    return [*others, Verdict("peers", "good", headline, "Their scores are in the chart.")]
