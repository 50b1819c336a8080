"""A whole lab run as one call, for a server to hand to a worker."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from issen.core.game import Game
from issen.lab.changes import changes, origin
from issen.lab.inquiry import Request, Subject, examine
from issen.lab.output.folder import files
from issen.lab.plan import make_plan
from issen.lab.report import Example, Verdict
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire
from issen.lab.tuning.goals import parse_goals
from issen.lab.tuning.ranges import parse_range
from issen.lab.tuning.tuner import TRIAL_GAMES, TRIAL_SECONDS, Tuner
from issen.lab.tuning.verdicts import verdicts_on

_NEWS_SECONDS = 0.25
_TRIALS, _FEWEST_A_TRIAL, _MOST_SECONDS_A_TRIAL = 12, 20, 12.0


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Findings:
    verdicts: list[Verdict]
    files: dict[str, bytes] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    totals: dict[str, Any] = field(default_factory=dict)
    settings: Sequence[str] = ()
    """The values that a tuning chose."""


Tell = Callable[[Progress], None]


def _runner(tell: Tell, jobs: int) -> Runner:
    told = 0.0

    def now_and_then(stage: str, done: int, total: int) -> None:
        nonlocal told
        if done == 0 or time.monotonic() > told + _NEWS_SECONDS:
            tell(Progress(stage, done, total))
            told = time.monotonic()

    return Runner(hire(jobs), now_and_then)


def examination(
    tell: Tell, jobs: int, subject: Subject, request: Request, replays: str
) -> Findings:
    """A variant of a bundled game is compared with that game."""
    against = None
    if (found := origin(subject.game)) and changes(found.game, subject.game):
        against = Subject(f"Standard {found.game.title}", found.game)
        request = replace(request, command=f"{request.command} --against {found.reference}")
    with _runner(tell, jobs) as runner:
        report = examine(runner, subject, request, against)
    tell(Progress("Writing the report"))
    return Findings(report.verdicts, files(report, replays), report.examples, report.totals)


def tuning(
    tell: Tell, jobs: int, game: Game[Any], request: Request, ranges: list[str], goals: list[str]
) -> Findings:
    wanted = parse_goals(goals)
    with _runner(tell, jobs) as runner:
        games = request.games or TRIAL_GAMES
        plan = make_plan(runner, game, request.bot, games, request.seed, TRIAL_SECONDS)
        if request.games is None:
            affordable = int(_MOST_SECONDS_A_TRIAL / plan.game_seconds)
            plan = replace(plan, games=min(max(affordable, _FEWEST_A_TRIAL), games))
        tuned = Tuner(runner, game, wanted, plan).tune(list(map(parse_range, ranges)), _TRIALS)
    return Findings(verdicts_on(tuned, wanted), settings=tuned.settings)
