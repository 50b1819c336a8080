"""Which bots play, and how many games, so that a quick run takes a minute or two."""

from dataclasses import dataclass
from typing import Any

from issen.ai.bots.names import bot, work_limits
from issen.core.fast.rng import derive_seed
from issen.core.game import Game
from issen.lab.running.batch import Batch, Outcome, Player
from issen.lab.running.runner import Runner

QUICK_SECONDS = 150.0
"""The processor time of a quick run, all cores together."""

_USUAL_GAMES = 400  # pins a share to within 5 points, which settles an even game
_FEWEST_GAMES, _MOST_GAMES = 30, 2000
_SIMULATIONS = (16, 24, 32, 50, 75, 100, 150, 200, 300, 400, 1000)
_DECISION_SECONDS = 200e-6  # what a move costs besides its search
_PILOT_GAMES = 6
_LONGEST_UCT_PLAYOUT = 150


@dataclass(frozen=True)
class Plan:
    bot: str
    games: int
    seed: int

    def seed_for(self, *study: object) -> int:
        return derive_seed(self.seed, *study)

    def part(self, divisor: int) -> range:
        """The indices of a smaller batch, in which each of 2 to 4 seats comes round equally."""
        return range(-(-self.games // (12 * divisor)) * 12)


def make_plan(
    runner: Runner,
    game: Game[Any],
    name: str | None,
    games: int | None,
    seed: int,
    seconds: float = QUICK_SECONDS,
) -> Plan:
    """Fills in what the user left open.

    It goes by the game's own `simulation_cost`, so that the plan is the same on any machine.
    The clock has a say only when the game is several times slower than that.
    """
    if name:
        bot(name)
    if name and games:
        return Plan(name, games, seed)
    pilot = _pilot(runner, game, name or f"search:{_SIMULATIONS[0]}", seconds)
    decisions = max(sum(outcome.decisions for outcome in pilot) / len(pilot), 1)

    def cost(bot_name: str) -> float:
        simulations, move_seconds = work_limits(bot_name)
        thinking = move_seconds or simulations * game.simulation_cost * 1e-6
        return decisions * (thinking + _DECISION_SECONDS)

    measured = sum(sum(outcome.seconds) for outcome in pilot) / len(pilot)
    expected = cost(name or f"search:{_SIMULATIONS[0]}")
    while measured > 4 * expected:
        expected, seconds = expected * 4, seconds / 4
    if not name:
        names = [f"search:{simulations}" for simulations in _SIMULATIONS]
        allowance = seconds / min(games or _USUAL_GAMES, _USUAL_GAMES)
        name = next((each for each in reversed(names) if cost(each) <= allowance), names[0])
    affordable = min(max(int(seconds / cost(name)), _FEWEST_GAMES), _MOST_GAMES)
    return Plan(name, games or affordable - affordable % (100 if affordable > 200 else 10), seed)


def _pilot(runner: Runner, game: Game[Any], name: str, seconds: float) -> list[Outcome]:
    batch = Batch(game, (Player(name),), derive_seed("pilot"))
    played = [outcome for _, outcome in runner.play("Sizing up", [(batch, range(1))])]
    if sum(played[0].seconds) * _PILOT_GAMES < max(seconds / 10, 5):
        more = runner.play("Sizing up", [(batch, range(1, _PILOT_GAMES))])
        played += [outcome for _, outcome in more]
    return played


@dataclass(frozen=True)
class Panel:
    """The bots that check the main one's verdicts."""

    weaker: str
    stronger: str
    other_kind: str

    def shares(self) -> dict[str, int]:
        """Each bot, and by what its games are divided."""
        return {self.weaker: 2, self.stronger: 4, self.other_kind: 2}


def make_panel(runner: Runner, game: Game[Any], plan: Plan, other_kind: str | None) -> Panel:
    simulations, seconds = work_limits(plan.bot)
    kind = "uct" if simulations and "uct" in plan.bot.lower() else "search"
    work, unit = (round(seconds * 1000), "ms") if seconds else (simulations or 50, "")
    if other_kind:
        bot(other_kind)
    elif kind == "uct":
        other_kind = f"search:{work}{unit}"
    else:
        # UCT knows nothing of the game's evaluation, so it is the better witness. But it plays
        # every simulation to the end, which only short games can afford.
        batch = Batch(game, (Player("random"),), derive_seed("pilot"))
        longest = max(one.decisions for _, one in runner.play("Sizing up", [(batch, range(4))]))
        cheap = longest <= _LONGEST_UCT_PLAYOUT or plan.bot == "greedy"
        other_kind = f"uct:{work}{unit}" if cheap else "greedy"
    return Panel(f"{kind}:{max(work // 4, 1)}{unit}", f"{kind}:{work * 4}{unit}", other_kind)
