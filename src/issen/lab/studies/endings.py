"""Do games reach a real end?"""

from functools import partial

from issen.core.errors import counted
from issen.core.screen.screen import sentence
from issen.lab.measures.evidence import DECISIVE
from issen.lab.measures.stats import percent, share
from issen.lab.measures.tally import Tally
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, verdict

_MOST_ENDINGS = 12
_ON_DRAWS = "Consider a rule that breaks ties."
_ON_STALLS = (
    "Replay a cut-off game. If the sides are waiting for each other, reward"
    " the one that attacks. If one is still making progress, raise the limit."
)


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
    if len(experiment.tempers) > 1:
        section.paragraphs.append(
            "Careful players care only for their own score, and a draw is worth its share. Bold"
            " players take more risks as a game drags on."
        )
    rows = [
        Row("Bold players" if bold else "Careful players", each.decisive())
        for bold, each in experiment.tempers.items()
    ]
    rows += [Row(experiment.describe(n), each.decisive()) for n, each in experiment.checks.items()]
    if len(rows) > 1:
        section.figures.append(Ranges("Real wins, by who plays", rows, band=(DECISIVE.low, 1.0)))
    return section


def _kind(drawn: bool, cut_off: bool) -> str:
    if cut_off:
        return "cut off and drawn" if drawn else "cut off and awarded"
    return "a real draw" if drawn else "a real win"


def _verdict(experiment: Experiment) -> Verdict:
    main, finding = experiment.tempers[False], experiment.ask(DECISIVE, Tally.decisive)
    if experiment.bold:
        finding = experiment.weigh(
            DECISIVE, [experiment.reading(experiment.plan.bot, main.decisive())]
        )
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
    if bold := experiment.tempers.get(True):
        real = percent(bold.decisive().value)
        text += f" That is between careful players. Between bold ones, {real} end in a real win."
    if (exact := experiment.best_play) and exact.draw > 0:
        text += f" Best play draws {percent(exact.draw)}."
        if DECISIVE.side(1 - exact.draw) == "below":
            if main.cut_off > drawn:
                return Verdict("endings", "problem", "Games stall", text, advice=_ON_STALLS)
            return Verdict("endings", "problem", "Too many games are drawn", text, advice=_ON_DRAWS)
    if finding.side == "within":
        return say("good", "Games reach a real finish", text)
    if main.cut_off < drawn:
        headline = "Too many games are drawn" if finding.side else "Too many games may be drawn"
        return say("problem", headline, text, advice=_ON_DRAWS)
    if not main.cut_off and not finding.dissenter:
        return say("unsettled", "Games seem to reach a real finish", text)
    return say(
        "problem",
        ("Games stall" if finding.side else "Games may stall")
        + (" between careful players" if experiment.bold else ""),
        text,
        advice=_ON_STALLS,
    )
