"""Gets the lab's bots ready for one game: practised on its very options, and careful or bold."""

from dataclasses import dataclass, field

from issen.ai.bots.names import bot, takes_advice
from issen.ai.practice.file import nearest_shipped, usual_weights
from issen.lab.plan import Plan
from issen.lab.practice.drills import Weights
from issen.lab.practice.learner import Learner
from issen.lab.running.allowance import Allowance
from issen.lab.running.batch import Player

# With less, the matches that judge new weights are all noise.
_FEWEST_GAMES = 60
# Unless the games are so slow that this much is still plenty for those without a search.
_AMPLE_SECONDS = 20.0
_MOST_SECONDS = 600.0


@dataclass(frozen=True)
class Preparation:
    weights: Weights = field(default_factory=dict)
    games: int = 0
    """Of practice with these options, in this run or before it."""
    beforehand: bool = False

    def player(self, name: str, boldness: float) -> Player:
        """At 0 a bot plays only for its own score. Above that, it also wants the game over."""
        if not takes_advice(name):
            return Player(name)
        own = bot(name).practice
        weights = {**(own.weights if own else self.weights), "search.boldness": boldness}
        return Player(name, weights=weights)


def prepare(allowance: Allowance, plan: Plan) -> Preparation:
    game = allowance.game
    weights, shipped = usual_weights(game), nearest_shipped(game)
    if not takes_advice(plan.bot):
        return Preparation(weights)
    if given := bot(plan.bot).practice:
        return Preparation(
            given.weights_for(game), 0 if given.differences(game) else given.games, True
        )
    if shipped and not shipped.differences(game):
        return Preparation(weights, shipped.games, beforehand=True)
    if allowance.left < min(_FEWEST_GAMES * plan.game_seconds, _AMPLE_SECONDS):
        return Preparation(weights)
    session = allowance.part(min(1.0, _MOST_SECONDS / allowance.left))
    learner = Learner(game, weights, plan.bot, plan.seed)
    learner.practise(session, plan.game_seconds)
    return Preparation(learner.weights, session.games)
