"""What a side loses when it may not use something, while its opponents may."""

from collections.abc import Sequence
from dataclasses import replace

from issen.ai.bots.names import is_own
from issen.lab.measures.evidence import Band, Finding, Reading, weigh
from issen.lab.running.batch import Batch, Player
from issen.lab.studies.experiment import Experiment


def bearable(seats: int) -> Band:
    """Two fifths of an even score. Playing rock-paper-scissors without one costs a third."""
    return Band(high=0.4 / seats)


def losses(experiment: Experiment, tags: Sequence[str]) -> dict[str, Finding]:
    """Screens every tag, and measures the suspects again on fresh games.

    Among many tags, one will look bad by chance. Only the fresh games can accuse it.
    """
    band, plan = bearable(experiment.game.seats), experiment.plan
    screened = _measure(experiment, "Forbidding each choice", {plan.bot: plan.part(4)}, tags)
    suspects = [tag for tag in tags if band.settled(screened[tag][0].estimate) != "within"]
    again = _measure(experiment, "Testing suspects again", {plan.bot: plan.part(2)}, suspects)
    accused = [tag for tag in suspects if band.side(again[tag][0].estimate.value) == "above"]
    others = {name: games for name, games in experiment.checkers(2).items() if not is_own(name)}
    checks = _measure(experiment, "Checking them with other bots", others, accused)
    readings = screened | again
    return {tag: weigh(band, readings[tag] + checks.get(tag, [])) for tag in tags}


def _measure(
    experiment: Experiment, title: str, bots: dict[str, range], tags: Sequence[str]
) -> dict[str, list[Reading]]:
    trials = [(tag, name) for tag in tags for name in bots]
    # A ban costs nothing in a seat that is never offered the thing.
    seats = {tag: tuple(sorted(experiment.main.usage[tag].seats)) for tag in tags}
    batches = [
        Batch(
            experiment.game,
            (Player(name, (tag,)), Player(name)),
            experiment.plan.seed_for(title, tag, name),
            first_in=seats[tag],
        )
        for tag, name in trials
    ]
    tallies = experiment.tally(title, [(batch, bots[batch.players[0].bot]) for batch in batches])
    readings: dict[str, list[Reading]] = {tag: [] for tag in tags}
    for (tag, name), tally in zip(trials, tallies, strict=True):
        usual = experiment.surveys[name].seats_score(seats[tag])
        loss = replace(usual.minus(tally.score(0)), games=tally.games)
        readings[tag].append(experiment.reading(name, loss))
    return readings
