"""Runs the studies that a request asks for, and gathers them into a report."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from issen.ai.bots.names import work_limits
from issen.ai.solver.verdict import best_play
from issen.core.errors import IssenError, counted
from issen.core.game import Contender, Game
from issen.lab.changes import own_changes
from issen.lab.measures.survey import Survey
from issen.lab.plan import MOST_GAMES, QUICK_SECONDS, Plan, make_panel, make_plan
from issen.lab.practice.preparation import prepare
from issen.lab.report import EXAMPLES, Example, Report, Section
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Outcome
from issen.lab.running.runner import Runner
from issen.lab.studies import bots, choices, endings, fairness, pace, peers, places, prices, skill
from issen.lab.studies.comparison import Entry, recommendation, side_by_side
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.words import introduced, listed
from issen.lab.studies.worth import WAYS

_PRACTICE_SHARE = 0.27
_EXPERIMENTS_SHARE = 0.3
_PRICING_SHARE = 0.4
_DEEPER = 5
_DEEPER_MAIN = 2
# The positions that the solver may visit: where a game says that it is small, and otherwise.
_SMALL_GAME, _ANY_GAME = 4_000_000, 100_000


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
    """The processor time of a quick run, when the lab chooses the bot or the games."""

    def repeat(self) -> str:
        given = {"--bot": self.bot, "--games": self.games, "--seed": str(self.seed)}
        return " ".join([self.command, *(f"{flag} {each}" for flag, each in given.items() if each)])


def examine(
    runner: Runner,
    subject: Subject,
    request: Request,
    against: Subject | None = None,
    each_game: Callable[[Outcome], None] | None = None,
) -> Report:
    contenders = [each for each in subject.game.contenders() if each.custom or request.all_peers]
    if request.all_peers and not contenders:
        raise IssenError(f"--peers: {subject.game.title} has nothing that a side fields alone")
    game = peers.showing_what_is_new(subject.game)
    seconds = _share(request, against, contenders)
    planned = partial(make_plan, runner, game, request.bot, request.games, request.seed, seconds)
    plan = planned()
    allowance = Allowance(runner, game, plan.seconds * (_DEEPER if request.deep else 1))
    runner.gauge = allowance.percent if plan.may_stop_early else None
    preparation = prepare(allowance.part(_PRACTICE_SHARE), plan)
    if plan.own_bot and preparation.games and not preparation.beforehand:
        # Practised bots may play far longer games, and then cannot afford as much thought.
        plan = min(plan, planned(preparation.weights), key=lambda each: work_limits(each.bot))
    if request.deep and request.games is None:
        plan = replace(plan, games=_DEEPER_MAIN * plan.games)
    experiment = Experiment(allowance, plan, preparation)
    experiment.panel = make_panel(runner, game, plan, request.second_bot) if request.deep else None
    experiment.best_play = best_play(game, _SMALL_GAME if game.solvable else _ANY_GAME)
    experiment.survey(each_game)
    bots.check(experiment)
    allowance.assure(_EXPERIMENTS_SHARE)
    if plan.games >= MOST_GAMES:
        # A game this quick never needed its budget, and a bot held to a rule may cost far more.
        allowance.seconds = max(allowance.seconds, seconds * plan.games / MOST_GAMES)
    worth = choices.measure(experiment, allowance.part(1 - _PRICING_SHARE * bool(game.prices())))
    appraisals = prices.appraise(experiment, allowance, worth)
    experiment.spend_the_rest(each_game)
    runner.gauge = None
    sections: list[Section] = [peers.study(experiment, contenders)] if contenders else []
    # Who wins one duel of a new figurine says nothing about the seats.
    sections += [fairness.study(experiment)] if game is subject.game else []
    sections.append(endings.study(experiment))
    if against:
        entries = [_entry(runner, against, plan, 0), _entry_of(subject.name, experiment)]
        sections.append(side_by_side(entries))
    if experiment.main.usage:
        section = choices.study(experiment, worth)
        section.verdicts = [prices.advised(each, appraisals) for each in section.verdicts]
        sections += [section, prices.study(experiment, appraisals)]
    sections += [skill.study(experiment, experiment.panel)] if experiment.panel else []
    sections += [bots.study(experiment), pace.study(experiment), places.study(experiment)]
    return Report(
        subject.name,
        _basis(experiment),
        request.repeat(),
        [section for section in sections if section.figures or section.verdicts],
        _totals(experiment, worth)
        | {"prices": {tag: each.as_json() for tag, each in appraisals.items()}},
        own_changes(subject.game),
        game.screen.layout(),
        _examples(experiment.main),
    )


def _share(request: Request, against: Subject | None, contenders: Sequence[Contender]) -> float:
    """Another game and each contender cost about a main batch, and some practice."""
    return request.seconds / (1 + 0.5 * (against is not None) + 0.25 * len(contenders))


def _basis(experiment: Experiment) -> str:
    plan, main, preparation = experiment.plan, experiment.main, experiment.preparation
    parts = [f"{introduced(plan.bot)} played {counted(main.games, 'game')} against itself."]
    if lineup := experiment.game.screen.lineup():
        parts.append(lineup)
    if preparation.games:
        when = "beforehand" if preparation.beforehand else "first"
        parts.append(
            f"It had practised these rules {when}, in {counted(preparation.games, 'game')}."
        )
    if len(experiment.tempers) > 1:
        careful = "It played only for its own score."
        parts.append(
            "It played boldly, because careful players mostly draw." if experiment.bold else careful
        )
    practised = 0 if preparation.beforehand else preparation.games
    if more := experiment.allowance.games - practised - main.games:
        others = f", with {listed(list(experiment.checks))} too" if experiment.checks else ""
        parts.append(f"The experiments and checks took {more:,} more games{others}.")
    if not experiment.panel:
        parts.append("A deep run would ask more bots, and weigh skill and luck.")
    return " ".join(parts)


def compare(runner: Runner, title: str, subjects: Sequence[Subject], request: Request) -> Report:
    # Without the experiments on choices, each takes about half of a run of its own.
    game, seconds = subjects[0].game, 2 * request.seconds / len(subjects)
    plan = make_plan(runner, game, request.bot, request.games, request.seed, seconds)
    entries = [_entry(runner, each, plan, number) for number, each in enumerate(subjects)]
    section = side_by_side(entries)
    section.verdicts.insert(0, recommendation(entries, plan.bot))
    variants = [
        {"name": each.name, **each.tally.by_seat(), "bold": each.tally is not each.careful}
        for each in entries
    ]
    return Report(
        title,
        f"{introduced(plan.bot)} played {counted(plan.games, 'game')} of each against itself."
        " No other bot checked them: a deep lab run of your favourite would.",
        request.repeat(),
        [section],
        {"bot": plan.bot, "seed": plan.seed, "games": plan.games, "variants": variants},
    )


def _entry(runner: Runner, subject: Subject, plan: Plan, number: int) -> Entry:
    """Each has dice of its own, as the test of their differences assumes."""
    plan = replace(plan, seed=plan.seed_for("compare", number), may_stop_early=False)
    allowance = Allowance(runner, subject.game, plan.seconds)
    experiment = Experiment(allowance, plan, prepare(allowance.part(_PRACTICE_SHARE), plan))
    experiment.survey()
    return _entry_of(subject.name, experiment)


def _entry_of(name: str, experiment: Experiment) -> Entry:
    return Entry(name, experiment.main, experiment.tempers[False])


def _totals(experiment: Experiment, worth: choices.Worth) -> dict[str, Any]:
    main, plan, tempers = experiment.main, experiment.plan, experiment.tempers
    judged = main.comebacks.games > 0
    return main.by_seat() | {
        "bot": plan.bot,
        "seed": plan.seed,
        "planned": {"games": plan.games, "seconds": round(experiment.allowance.seconds, 2)},
        "practice_games": experiment.preparation.games,
        "best_play": asdict(experiment.best_play) if experiment.best_play else None,
        "bold": experiment.bold,
        "decisive_between": {
            "bold" if bold else "careful": asdict(each.decisive()) for bold, each in tempers.items()
        },
        "decisions_per_turn": main.real_decisions / main.seat_turns,
        "lead_changes": asdict(main.lead_changes.mean()) if judged else None,
        "comebacks": asdict(main.comebacks.rate()) if judged else None,
        "choices": {
            tag: {
                "picks": usage.picks,
                "games": usage.games,
                "preference": asdict(usage.preference.rate()) if usage.contested else None,
                "worth": {way: asdict(worth[tag, way].estimate) for way in WAYS}
                if (tag, "banned") in worth
                else None,
            }
            for tag, usage in sorted(main.usage.items())
        },
    }


def _examples(main: Survey) -> list[Example]:
    found, game = [], main.batch.game
    for name, outcome in main.examples().items():
        result = "Drawn" if outcome.winner is None else f"{game.seat_names[outcome.winner]} wins"
        text = f"{result} after {counted(outcome.length, game.turn_name)}: {outcome.reason}."
        found.append(Example(f"{name}.json", EXAMPLES[name], text, main.batch.record(outcome)))
    return found
