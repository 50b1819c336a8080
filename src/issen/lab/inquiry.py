"""Runs the studies that a request asks for, and gathers them into a report."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from issen.core.errors import IssenError, counted
from issen.core.game import Game
from issen.lab.batch import Batch, Outcome, Player
from issen.lab.bench import Bench
from issen.lab.changes import changes, standard
from issen.lab.plan import QUICK_SECONDS, Plan, make_panel, make_plan
from issen.lab.report import EXAMPLES, Example, Report, Section
from issen.lab.runner import Runner
from issen.lab.studies import choices, endings, fairness, pace, peers, places, skill
from issen.lab.studies.comparison import Entry, recommendation, side_by_side
from issen.lab.survey import Survey
from issen.lab.words import introduced, listed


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
    bench, before = Bench(runner, game, plan, panel), runner.games
    bench.survey(each_game)
    sections: list[Section] = [peers.study(bench, contenders)] if contenders else []
    sections += [fairness.study(bench), endings.study(bench)]
    if against:
        entries = _entries(bench, [against])
        sections.append(side_by_side([*entries, Entry(subject.name, bench.main)]))
    sections += [choices.study(bench)] if bench.main.usage else []
    sections += [skill.study(bench, panel)] if panel else []
    sections += [pace.study(bench), places.study(bench)]
    basis = f"{introduced(plan.bot)} played {counted(plan.games, 'game')} against itself."
    if panel:
        others, more = listed(list(bench.checkers())), runner.games - before - plan.games
        basis += f" Other bots ({others}) checked the verdicts, in {more:,} more games."
    else:
        basis += " A deep run would check the verdicts with other bots, and weigh skill and luck."
    return Report(
        subject.name,
        basis,
        request.repeat(plan),
        [section for section in sections if section.figures or section.verdicts],
        _totals(bench.main, plan),
        changes(standard(game), game),
        game.screen.layout(),
        _examples(bench.main),
    )


def compare(runner: Runner, title: str, subjects: Sequence[Subject], request: Request) -> Report:
    game, seconds = subjects[0].game, request.seconds / len(subjects)
    plan = make_plan(runner, game, request.bot, request.games, request.seed, seconds)
    entries = _entries(Bench(runner, game, plan), subjects)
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


def _entries(bench: Bench, subjects: Sequence[Subject]) -> list[Entry]:
    """Each has dice of its own, as the test of their differences assumes."""
    plan, players = bench.plan, (Player(bench.plan.bot),)
    orders = [
        (Batch(subject.game, players, plan.seed_for("compare", number)), range(plan.games))
        for number, subject in enumerate(subjects)
    ]
    tallies = bench.tally("Comparing", orders)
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
