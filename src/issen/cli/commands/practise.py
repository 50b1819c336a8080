"""`issen practise`: self-play fits the bots' weights to a game."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from issen.ai.bots.names import bot as make_bot
from issen.ai.bots.names import takes_advice
from issen.ai.practice.file import Practice, usual_weights
from issen.cli.arguments import AsJson, GameName, Jobs, Seed, Settings, chosen_game, print_json
from issen.cli.running import Cluster, running
from issen.core.errors import IssenError

if TYPE_CHECKING:
    from issen.lab.practice.learner import Trial

_USUAL_BOT = "search:16"
_GAMES_A_ROUND = 3000
_FEWEST_ROUNDS, _MOST_ROUNDS = 2, 12


def register(app: typer.Typer) -> None:
    app.command()(practise)


def practise(
    game: GameName,
    minutes: Annotated[
        float, typer.Option(min=0.01, max=100_000, help="Of processor time, all cores together.")
    ] = 5,
    bot: Annotated[
        str | None,
        typer.Option(
            help="Who practises. NAME@FILE goes on from that file.",
            show_default=f"{_USUAL_BOT}, or less in a slow game",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", show_default="GAME.practice.json")
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Let the bots learn a game by playing it, and write a file for `--bot NAME@FILE`."""
    from issen.lab.output.files import folder, write
    from issen.lab.plan import make_plan
    from issen.lab.practice.learner import Learner
    from issen.lab.running.allowance import Allowance

    named = bot or _USUAL_BOT
    chosen, earlier = chosen_game(game, settings), make_bot(named).practice
    if not takes_advice(named):
        raise IssenError(f"--bot: {named} has no opinions to practise: name a search")
    out = out or Path(f"{chosen.id}.practice.json")
    if out.exists():
        Practice.read(out)  # only a practice file may be replaced
    folder(out.parent)
    weights = earlier.weights_for(chosen) if earlier else usual_weights(chosen)
    before = earlier.games if earlier and not earlier.differences(chosen) else 0
    with running(jobs, cluster, None) as runner:
        plan = make_plan(runner, chosen, named.partition("@")[0], 1, seed)
        if not bot and plan.game_seconds * _GAMES_A_ROUND > 60 * minutes:
            lighter = make_plan(runner, chosen, None, None, seed, 60 * minutes)
            plan = min(plan, lighter, key=lambda each: each.game_seconds)
        allowance = Allowance(runner, chosen, 60 * minutes)
        runner.gauge = allowance.percent
        learner = Learner(chosen, weights, plan.bot, seed, _tell)
        affordable = round(allowance.left / plan.game_seconds / _GAMES_A_ROUND)
        rounds = max(_FEWEST_ROUNDS, min(affordable, _MOST_ROUNDS))
        for to_come in range(rounds, 0, -1):
            learner.practise(allowance.part(1 / to_come), plan.game_seconds)
            # After every round, so that Ctrl-C loses little.
            write(out, Practice.of(chosen, learner.weights, before + allowance.games).dumps())
    if as_json:
        print_json({"game": chosen.id, "games": allowance.games, "seed": seed, "file": str(out)})
    else:
        print(f"Practised {allowance.games:,} games. To use it, name a bot as in search:200@{out}")


def _tell(trial: "Trial") -> None:
    fate = "kept" if trial.kept else "dropped"
    print(f"New {trial.what}: {trial.score} against the old, {fate}.", file=sys.stderr)
