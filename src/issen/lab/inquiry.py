"""Runs the studies that a request asks for, and gathers them into a report."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from issen.core.errors import IssenError, counted
from issen.core.game import Game
from issen.lab.changes import changes, standard
from issen.lab.measures.survey import Survey
from issen.lab.plan import QUICK_SECONDS, Plan, make_panel, make_plan
from issen.lab.report import EXAMPLES, Example, Report, Section
from issen.lab.running.batch import Batch, Outcome, Player
from issen.lab.running.runner import Runner
from issen.lab.studies import choices, endings, fairness, pace, peers, places, skill
from issen.lab.studies.comparison import Entry, recommendation, side_by_side
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import introduced, listed


@dataclass(frozen=True)
class Subject:
    name: str
    game: Game[Any]


@dataclass(frozen=True)
class Request:
    command: str
    """What would repeat it, less the bot, the games and the seed."""
    bot: str | None = None
    games: int | None = None
    seed: int = 0
    deep: bool = False
    second_bot: str | None = None
    all_peers: bool = False
    seconds: float = QUICK_SECONDS
    """The processor time for the main batch, when the lab chooses the bot or the games."""

    def repeat(self, plan: Plan) -> str:
        return f"{self.command} --bot {plan.bot} --games {plan.games} --seed {plan.seed}"


def examine(
    runner: Runner,
    subject: Subject,
    request: Request,
    against: Subject | None = None,
    each_game: Callable[[Outcome], None] | None = None,
) -> Report:
    game = subject.game
    contenders = [each for each in game.contenders() if each.custom or request.all_peers]
    if request.all_peers and not contenders:
        raise IssenError(f"--peers: {game.title} has nothing that a side fields alone")
    seconds = request.seconds / (1 + (against is not None) + len(contenders))
    plan = make_plan(runner, game, request.bot, request.games, request.seed, seconds)
    panel = make_panel(runner, game, plan, request.second_bot) if request.deep else None
    experiment, before = Experiment(runner, game, plan, panel), runner.games
    experiment.survey(each_game)
    sections: list[Section] = [peers.study(experiment, contenders)] if contenders else []
    sections += [fairness.study(experiment), endings.study(experiment)]
    if against:
        entries = _entries(experiment, [against])
        sections.append(side_by_side([*entries, Entry(subject.name, experiment.main)]))
    sections += [choices.study(experiment)] if experiment.main.usage else []
    sections += [skill.study(experiment, panel)] if panel else []
    sections += [pace.study(experiment), places.study(experiment)]
    basis = f"{introduced(plan.bot)} played {counted(plan.games, 'game')} against itself."
    if panel:
        others, more = listed(list(experiment.checkers())), runner.games - before - plan.games
        basis += f" Other bots ({others}) checked the verdicts, in {more:,} more games."
    else:
        basis += " A deep run would check the verdicts with other bots, and weigh skill and luck."
    return Report(
        subject.name,
        basis,
        request.repeat(plan),
        [section for section in sections if section.figures or section.verdicts],
        _totals(experiment.main, plan),
        changes(standard(game), game),
        game.screen.layout(),
        _examples(experiment.main),
    )


def compare(runner: Runner, title: str, subjects: Sequence[Subject], request: Request) -> Report:
    game, seconds = subjects[0].game, request.seconds / len(subjects)
    plan = make_plan(runner, game, request.bot, request.games, request.seed, seconds)
    entries = _entries(Experiment(runner, game, plan), subjects)
    section = side_by_side(entries)
    section.verdicts.insert(0, recommendation(entries, plan.bot))
    variants = [{"name": entry.name, **entry.tally.by_seat()} for entry in entries]
    return Report(
        title,
        f"{introduced(plan.bot)} played {counted(plan.games, 'game')} of each against itself."
        " No other bot checked them: a deep lab run of your favourite would.",
        request.repeat(plan),
        [section],
        {"bot": plan.bot, "seed": plan.seed, "games": plan.games, "variants": variants},
    )


def _entries(experiment: Experiment, subjects: Sequence[Subject]) -> list[Entry]:
    """Each has dice of its own, as the test of their differences assumes."""
    plan, players = experiment.plan, (Player(experiment.plan.bot),)
    orders = [
        (Batch(subject.game, players, plan.seed_for("compare", number)), range(plan.games))
        for number, subject in enumerate(subjects)
    ]
    tallies = experiment.tally("Comparing", orders)
    return [Entry(subject.name, tally) for subject, tally in zip(subjects, tallies, strict=True)]


def _totals(main: Survey, plan: Plan) -> dict[str, Any]:
    judged = main.comebacks.games > 0
    return main.by_seat() | {
        "bot": plan.bot,
        "seed": plan.seed,
        "decisions_per_turn": main.real_decisions / main.length.top,
        "lead_changes": asdict(main.lead_changes.mean()) if judged else None,
        "comebacks": asdict(main.comebacks.rate()) if judged else None,
        "choices": {
            tag: {
                "picks": usage.picks,
                "games": usage.games,
                "preference": asdict(usage.preference.rate()) if usage.contested else None,
            }
            for tag, usage in sorted(main.usage.items())
        },
    }


def _examples(main: Survey) -> list[Example]:
    found = []
    for name, outcome in main.examples().items():
        winner = outcome.winner
        result = "Drawn" if winner is None else f"{main.batch.game.seat_names[winner]} wins"
        text = f"{result} after {counted(outcome.turns, 'turn')}: {outcome.reason}."
        found.append(Example(f"{name}.json", EXAMPLES[name], text, main.batch.record(outcome)))
    return found
