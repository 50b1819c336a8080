"""How many games a study can afford, now that practised bots have shown what a game costs."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from issen.lab.plan import MAIN_SHARE, MOST_GAMES, Plan
from issen.lab.running.allowance import Allowance, cost
from issen.lab.running.batch import Batch, Outcome

FEWEST_GAMES = 6
_DEARER = 1.5
"""Practice can make games far longer than the plan expected. Past this, it is cut to fit."""
_FIRST_LOOK = 60
_LOOKS = 3


class Sizing:
    """A plan whose size the user set is left as it is."""

    def __init__(self, allowance: Allowance, batch: Batch, sample: Sequence[Outcome]) -> None:
        self._allowance, self._played = allowance, len(sample)
        self._game_seconds = fmean(cost(batch, outcome) for outcome in sample)

    def affordable(self, plan: Plan, games: int, share: float, thought: float = 1) -> int:
        """As many of them as that share of the budget pays for."""
        if not plan.may_stop_early:
            return games
        paid_for = int(share * self._allowance.seconds / (thought * self._game_seconds))
        return min(games, max(paid_for - paid_for % 2, FEWEST_GAMES))

    def fitted(self, plan: Plan) -> Plan:
        if not plan.may_stop_early or self._game_seconds <= _DEARER * plan.game_seconds:
            return plan
        games = max(self.affordable(plan, plan.games, MAIN_SHARE), self._played)
        return replace(plan, games=games, game_seconds=self._game_seconds)

    def with_the_rest(self, plan: Plan, played: int) -> Plan:
        """With all that the allowance has left."""
        games = min(played + int(self._allowance.left / self._game_seconds), MOST_GAMES)
        return replace(plan, games=games) if plan.may_stop_early and games > plan.games else plan


def looks(plan: Plan) -> list[int]:
    """After how many games the main batch is asked whether its verdicts are settled."""
    early = [plan.games >> halvings for halvings in range(_LOOKS - 1, 0, -1)]
    return [*(each for each in early if plan.may_stop_early and each >= _FIRST_LOOK), plan.games]
