"""How long is a game, how much is there to decide, and does it stay open?"""

from collections import Counter

from issen.core.errors import counted
from issen.lab.measures.stats import Estimate, percent
from issen.lab.measures.story import STAGES
from issen.lab.measures.survey import Survey
from issen.lab.report import Columns, Section, Table, Verdict
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely

_MOST_COLUMNS = 12
_ALL_BUT_DECIDED = 0.9


def study(experiment: Experiment) -> Section:
    main = experiment.main
    unit = experiment.game.turn_name
    short, usual, long = (main.length_at(fraction) for fraction in (0.1, 0.5, 0.9))
    spread = f"Four games in five last {short} to {long} {unit}s. " if short < long else ""
    choices = main.real_decisions / main.seat_turns
    width = main.alternatives / max(main.decisions, 1)
    text = f"{spread}A side's turn asks for {choices:.1f} decisions, on average."
    section = Section("pace", "How does a game go?")
    section.paragraphs.append("A move with no alternative is not counted as a decision.")
    if len(main.lengths) > 1:
        section.figures.append(_histogram(main))
    facts = [
        [f"{unit.title()}s a game", _with_range(main.length.mean())],
        ["Shortest and longest game", f"{min(main.lengths)} and {max(main.lengths)} {unit}s"],
        ["Decisions in a side's turn", f"{choices:.1f}"],
        ["Legal moves to choose from", f"{width:.1f}"],
    ]
    if main.comebacks.games:
        comebacks = main.comebacks.rate()
        changes = main.lead_changes.value
        often = "hardly ever" if changes < 0.1 else f"{changes:.1f} times a game"
        text += (
            f" The lead changes hands {often}, and"
            f" {percent(comebacks.value)} of winners come from far behind."
        )
        facts += [
            ["Changes of lead a game", _with_range(main.lead_changes.mean())],
            ["Comebacks, of all wins", f"{percent(comebacks.value)} ({likely(comebacks)})"],
        ]
        section.paragraphs.append(
            "Who leads is the bots' own reckoning of each side's chances. A comeback is a win"
            f" after they had put that side's chance below {main.far_behind:.0%}."
        )
        section.figures.append(_suspense(main))
    elif not main.judged:
        section.paragraphs.append(
            "This game gives the bots no way to tell who is ahead, so the lab cannot count changes"
            " of lead or comebacks."
        )
    section.figures.append(Table("On average", [], facts))
    headline = f"A typical game lasts {counted(usual, unit)}"
    section.verdicts.append(Verdict("pace", "note", headline, text))
    return section


def _with_range(mean: Estimate) -> str:
    return f"{mean.value:.1f} (likely {mean.low:.1f}–{mean.high:.1f})"


def _histogram(main: Survey) -> Columns:
    shortest, longest = min(main.lengths), max(main.lengths)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 4, 5))
    width = next(each for each in widths if longest // each - shortest // each < _MOST_COLUMNS)
    bins: Counter[int] = Counter()
    for length, games in main.lengths.items():
        bins[length // width] += games
    columns = [
        (f"{step * width}{'+' if width > 1 else ''}", bins[step] / main.games)
        for step in range(shortest // width, longest // width + 1)
    ]
    return Columns(f"Share of games by their length in {main.batch.game.turn_name}s", columns)


def _suspense(main: Survey) -> Columns:
    columns = [
        (f"{stage / (STAGES + 1):.0%}", ratio.value)
        for stage, ratio in enumerate(main.leader_won, 1)
        if ratio.games
    ]
    decided = next((label for label, won in columns if won >= _ALL_BUT_DECIDED), None)
    caption = (
        f"Once {decided} of a game has been played, the leader wins nine times in ten."
        if decided
        else "Even near the end, the leader loses more than one game in ten."
    )
    return Columns("How often the leader goes on to win, as the game goes by", columns, caption)
