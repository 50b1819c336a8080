"""Can the lab's own bots be trusted with this game?"""

from functools import partial

from issen.lab.measures.stats import percent
from issen.lab.measures.tally import Tally
from issen.lab.plan import thinking
from issen.lab.report import Ranges, Row, Section, Verdict
from issen.lab.running.batch import Batch, Player
from issen.lab.studies.experiment import Experiment
from issen.lab.studies.sizing import FEWEST_GAMES
from issen.lab.studies.words import likely

_BETTER_THAN_CHANCE = 0.1
_MORE_THOUGHT, _THOUGHT_SHARE = 4, 0.1
_MOST_THOUGHT_SHARE = 1.5 * _THOUGHT_SHARE
"""Where its games prove dearer than they were planned."""


def check(experiment: Experiment) -> None:
    """Asks a deep run's other bots. If the lab chose its bot, it tries chance and more thought."""
    plan = experiment.plan
    for name, indices in experiment.checkers().items():
        experiment.check_with(name, len(indices))
    if not plan.own_bot:
        return
    players, seats = (experiment.player(), Player("random")), experiment.game.seats
    tally = Tally(Batch(experiment.game, players, plan.seed_for("chance"), same_dice=seats))
    for games in (12, 48, 192):
        if tally.score(0).low <= tally.par(0) + _BETTER_THAN_CHANCE:
            experiment.play_on(tally, min(games, len(plan.part(2))), "Playing against chance")
    experiment.against_chance = tally.score(0)
    if not experiment.panel:
        afford = partial(experiment.sizing.affordable, plan, len(plan.part(8)), _THOUGHT_SHARE)
        # Where games are very dear, the fewest that say anything get only half as much more.
        thought = _MORE_THOUGHT if afford(_MORE_THOUGHT) > FEWEST_GAMES else _MORE_THOUGHT / 2
        experiment.check_with(thinking(plan.bot, thought), afford(thought), _MOST_THOUGHT_SHARE)


def barely_beat_chance(experiment: Experiment) -> bool:
    """Never in a solved game, where it is known whether there is more to find."""
    score = experiment.against_chance
    if score is None or experiment.best_play is not None:
        return False
    return score.value < 1 / experiment.game.seats + _BETTER_THAN_CHANCE


def study(experiment: Experiment) -> Section:
    section, score = Section("bots", "Can the bots be trusted?"), experiment.against_chance
    if score is None:
        return section
    par = 1 / experiment.game.seats
    section.paragraphs.append(
        "The lab checks its own bots. If they barely beat random play, or a bot that thinks"
        " longer gets a clearly different figure, it says that it cannot tell."
    )
    row = Row(experiment.describe(experiment.plan.bot), score, mark=par)
    section.figures.append(Ranges("Score against random play", [row]))
    if barely_beat_chance(experiment):
        text = (
            f"They score {percent(score.value)} against random play ({likely(score)}), where luck"
            f" alone gives {percent(par)}. Either choices hardly matter in this game, or the bots"
            " have not found the ones that do. The lab cannot tell which."
        )
        section.verdicts.append(Verdict("bots", "unsettled", "The bots barely beat chance", text))
    return section
