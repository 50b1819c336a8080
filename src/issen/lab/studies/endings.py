"""Do games reach a real end?"""

from functools import partial

from issen.core.errors import counted
from issen.core.screen.screen import sentence
from issen.lab.measures.evidence import Band
from issen.lab.measures.stats import percent, share
from issen.lab.measures.tally import Tally
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, verdict

DECISIVE = Band(low=0.8)
_MOST_ENDINGS = 12


def study(experiment: Experiment) -> Section:
    main = experiment.main
    rows = [
        Row(sentence(reason), share(games, main.games), f"{_kind(*kind)}, {counted(games, 'game')}")
        for (reason, *kind), games in main.endings.most_common(_MOST_ENDINGS)
    ]
    section = Section(
        "endings",
        "How do games end?",
        [
            "A real win is one that the rules declare, not one awarded when a limit on the game's"
            f" length runs out. The lab looks for it in at least {DECISIVE.low:.0%} of games."
        ],
        [Ranges("Share of games by their ending", rows)],
        [_verdict(experiment)],
    )
    if len(experiment.surveys) > 1:
        rows = [
            Row(experiment.describe(name), each.decisive())
            for name, each in experiment.surveys.items()
        ]
        section.figures.append(Ranges("Real wins, by who plays", rows, band=(DECISIVE.low, 1.0)))
    return section


def _kind(drawn: bool, cut_off: bool) -> str:
    if cut_off:
        return "cut off and drawn" if drawn else "cut off and awarded"
    return "a real draw" if drawn else "a real win"


def _verdict(experiment: Experiment) -> Verdict:
    main, finding = experiment.main, experiment.ask(DECISIVE, Tally.decisive)
    found, say = finding.estimate, partial(verdict, "endings", finding)
    drawn = main.games - main.cut_off - sum(main.real_seat_wins)
    text = f"{percent(found.value)} of games end in a real win ({likely(found)})."
    if found.value in (0, 1) and main.games > 1:
        text = (
            f"{'All' if found.value else 'None of the'} {main.games:,} games ended in a real win."
        )
    if main.cut_off:
        text += f" A limit cuts off {percent(main.cut_off / main.games)}."
    if drawn:
        text += f" {percent(drawn / main.games)} are real draws."
    if finding.side == "within":
        return say("good", "Games reach a real finish", text)
    if main.cut_off < drawn:
        headline = "Too many games are drawn" if finding.side else "Too many games may be drawn"
        return say("problem", headline, text, advice="Consider a rule that breaks ties.")
    if not main.cut_off and not finding.dissenter:
        return say("unsettled", "Games seem to reach a real finish", text)
    return say(
        "problem",
        "Games stall" if finding.side else "Games may stall",
        text,
        advice="Replay the cut-off game below. If the sides are waiting for each other, reward"
        " the one that attacks. If one is still making progress, raise the limit.",
    )
