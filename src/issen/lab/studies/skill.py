"""Does thinking harder pay, or do the dice decide?"""

from functools import partial
from itertools import pairwise

from issen.ai.bots.names import work_limits
from issen.lab.measures.evidence import Band, weigh
from issen.lab.measures.stats import percent
from issen.lab.plan import Panel
from issen.lab.report import Ranges, Row, Section
from issen.lab.running.batch import Batch
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import likely, verdict

_WORTH_THINKING = 0.1


def study(experiment: Experiment, panel: Panel) -> Section:
    plan, par = experiment.plan, 1 / experiment.game.seats
    searches = any(work_limits(plan.bot))
    rungs = [panel.weaker, *([plan.bot] if searches else []), panel.stronger]
    rungs = list(dict.fromkeys(rungs))
    witness = plan.bot if searches else panel.stronger
    thinkers = [name for name in dict.fromkeys([*rungs, *experiment.surveys]) if name != "random"]
    steps = [(upper, lower) for lower, upper in pairwise(rungs)]
    pairs = [(name, "random") for name in thinkers] + steps
    orders = [
        (
            Batch(
                experiment.game, tuple(map(experiment.player, pair)), plan.seed_for("ladder", *pair)
            ),
            plan.part(4),
        )
        for pair in pairs
    ]
    tallies = experiment.tally("Climbing the ladder", orders)
    scores = {pair: tally.score(0) for pair, tally in zip(pairs, tallies, strict=True)}

    asked = sorted(thinkers, key=lambda name: name != witness)
    readings = [experiment.reading(name, scores[name, "random"]) for name in asked]
    finding = weigh(Band(low=par + _WORTH_THINKING), readings)
    found, top = finding.estimate, scores[steps[-1]]
    text = (
        f"A bot that thinks scores {percent(found.value)} against random play ({likely(found)}),"
        f" where pure luck would give {percent(par)}. Thinking longer still"
        + (f" pays: it scores {percent(top.value)}." if top.low > par else " shows no clear gain.")
    )
    headlines = {"within": "Skill matters", "below": "Luck decides most games"}
    say = partial(verdict, "skill", finding, "good" if finding.side == "within" else "problem")
    advice = "If that is not what you want, give players more choices that change the odds."
    headline = headlines.get(finding.side or "", "It is unclear how much skill matters")
    against_random = [Row(experiment.describe(n), scores[n, "random"], mark=par) for n in thinkers]
    ladder = [
        Row(experiment.describe(upper), scores[upper, lower], f"against {lower}", mark=par)
        for upper, lower in steps
    ]
    return Section(
        "skill",
        "Skill or luck?",
        [
            "Bots of different strengths played each other from every seat. A win scores a point"
            f" and a draw shares it, so in a game of pure luck every score would be {percent(par)}."
        ],
        [
            Ranges("Score against random play", against_random),
            Ranges(
                "Score against the next weaker bot",
                ladder,
                "In a deep game, each step up the ladder keeps paying.",
            ),
        ],
        [say(headline, text, advice=advice)],
    )
