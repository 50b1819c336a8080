"""`issen tune`: search for the options that meet your goals."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from issen.cli.arguments import AsJson, GameName, Jobs, Seed, Settings, print_json, reference_to
from issen.cli.reporting import subject_of
from issen.cli.running import MOST_GAMES, BotName, Cluster, running
from issen.core.differences import as_changes
from issen.core.errors import IssenError
from issen.core.files.variant import Variant

if TYPE_CHECKING:
    from issen.lab.tuning.goals import Goal
    from issen.lab.tuning.tuner import Tuned

_VERDICTS = {"yes": "met", "no": "missed", "unsettled": "unsettled"}


def register(app: typer.Typer) -> None:
    app.command()(tune)


def tune(
    game: GameName,
    ranges: Annotated[
        list[str],
        typer.Option("--range", metavar="KEY=VALUES", help="Try a,b,c or low..high[:step]."),
    ],
    goals: Annotated[
        list[str] | None,
        typer.Option(
            "--goal", help="fair, decisive or length=LOW..HIGH.", show_default="fair,decisive"
        ),
    ] = None,
    trials: Annotated[int, typer.Option(min=1, max=1000, help="How many settings to try.")] = 24,
    bot: BotName = None,
    games: Annotated[int, typer.Option(min=2, max=MOST_GAMES, help="Games in a trial.")] = 100,
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The variant file to write.")] = Path(
        "tuned.toml"
    ),
    force: Annotated[bool, typer.Option("--force", help="Replace that file.")] = False,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Search ranges of options for your goals, and write the winner as a variant file."""
    from issen.lab.output.files import folder, write
    from issen.lab.output.post import printable
    from issen.lab.plan import make_plan
    from issen.lab.tuning.goals import parse_goals
    from issen.lab.tuning.ranges import parse_range
    from issen.lab.tuning.tuner import TRIAL_SECONDS, Tuner, check_ranges

    subject, wanted = subject_of(game, settings), parse_goals(goals or [])
    options = [parse_range(text) for text in ranges]
    check_ranges(subject.game, options)
    if out.is_dir() or (out.exists() and not force):
        raise IssenError(f"{out} exists: give another --out, or --force to replace a file")
    with running(jobs, cluster, folder(out.parent) / f"{out.name}.progress") as runner:
        plan = make_plan(runner, subject.game, bot, games, seed, TRIAL_SECONDS)
        tuned = Tuner(runner, subject.game, wanted, plan).tune(options, trials)
    lines = [printable(line) for line in _summary(tuned, wanted, plan.bot)]
    winner = tuned.confirmation.batch.game
    name, notes = f"{subject.name[:90]}, tuned", " ".join(" ".join(lines).split())[:2000]
    write(out, Variant(reference_to(winner, out), as_changes(winner.options), name, notes).dumps())
    if as_json:
        print_json(_as_json(tuned, wanted) | {"bot": plan.bot, "seed": seed, "file": str(out)})
    else:
        print(*lines, f"The variant: {out}", sep="\n")


def _summary(tuned: "Tuned", goals: list["Goal"], bot: str) -> list[str]:
    after, before = tuned.confirmation, tuned.before
    lines = [
        f"The best of {len(tuned.trials)} tried: {', '.join(tuned.settings)}.",
        f"In {after.games:,} fresh games of {bot}, with 95% intervals:",
    ]
    for goal in goals:
        lines.append(f"  {goal}: {_VERDICTS[goal.met(after)]}. {goal.finding(after)}.")
        lines.append(f"    Before: {goal.finding(before)}.")
    answers = {goal.met(after) for goal in goals}
    if "no" in answers:
        lines.append("Nothing tried meets every goal. Widen the ranges, or add another option.")
    elif "unsettled" in answers:
        lines.append(f"About {tuned.games_needed(goals):,} games a trial would settle it.")
    return lines


def _as_json(tuned: "Tuned", goals: list["Goal"]) -> dict[str, Any]:
    return {
        "settings": list(tuned.settings),
        "confirmed": all(goal.met(tuned.confirmation) == "yes" for goal in goals),
        "goals": {str(goal): _VERDICTS[goal.met(tuned.confirmation)] for goal in goals},
        "confirmation": tuned.confirmation.by_seat(),
        "before": tuned.before.by_seat(),
        "trials": [{"settings": list(key), **each.by_seat()} for key, each in tuned.trials.items()],
    }
