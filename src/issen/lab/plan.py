"""Which bots play, and how much, so that a quick run takes a few minutes of processor time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from issen.ai.bots.names import bot, work_limits
from issen.core.fast.rng import derive_seed
from issen.core.game import Game
from issen.lab.running.allowance import cost
from issen.lab.running.batch import Batch, Outcome, Player
from issen.lab.running.runner import Runner

QUICK_SECONDS = 210.0
"""The processor time that a quick run plans for, all cores together."""

# For practice, fairness and every choice together. Past a modest search, games count most.
_NEEDED_GAMES, _WANTED_GAMES, _MODEST_SEARCH = 1400, 5000, 16
MAIN_SHARE = 0.22
_FEWEST_GAMES, MOST_GAMES = 30, 2000
# Below 1,000, where a free bot would turn to the solver and a banned one could not.
_SIMULATIONS = (4, 6, 8, 12, 16, 24, 32, 50, 75, 100, 150, 200, 300, 400)
_PILOT_GAMES = 4
_LONGEST_UCT_PLAYOUT = 150


@dataclass(frozen=True)
class Plan:
    bot: str
    games: int
    """Of the main batch."""
    seed: int
    game_seconds: float
    """What one game of that bot counts for."""
    own_bot: bool = False
    """Whether the lab chose the bot, and so answers for it."""
    may_stop_early: bool = False

    @property
    def seconds(self) -> float:
        """The allowance of a quick run, in proportion to its main batch."""
        return self.games * self.game_seconds / MAIN_SHARE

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
    weights: Mapping[str, float] | None = None,
) -> Plan:
    """Fills in what the user left open.

    It goes by the game's own `simulation_cost`, so that the plan is the same on any machine.
    The clock has a say only when the game is several times slower than that.
    """
    player = Player(name or f"search:{_SIMULATIONS[0]}", weights=weights)
    batch = Batch(game, (player,), derive_seed("pilot"))
    bot(batch.players[0].bot)
    pilot = _pilot(runner, batch, seconds)
    expected = sum(cost(batch, outcome) for outcome in pilot) / len(pilot)
    searching = sum(each.simulations for each in pilot) / len(pilot) * game.simulation_cost * 1e-6
    measured, allowed = sum(sum(outcome.seconds) for outcome in pilot) / len(pilot), expected
    while measured > 4 * allowed:
        allowed, seconds = allowed * 4, seconds / 4
    own_bot = not name
    if not name:
        costs = {
            count: expected + searching * (count / _SIMULATIONS[0] - 1) for count in _SIMULATIONS
        }
        asked = _WANTED_GAMES if games is None else min(games / MAIN_SHARE, _WANTED_GAMES)
        wanted = {n: min(asked, _NEEDED_GAMES) if n <= _MODEST_SEARCH else asked for n in costs}
        fitting = [count for count in costs if costs[count] * wanted[count] <= seconds]
        simulations = max(fitting, default=_SIMULATIONS[0])
        name, expected = f"search:{simulations}", costs[simulations]
    affordable = min(max(int(MAIN_SHARE * seconds / expected), _FEWEST_GAMES), MOST_GAMES)
    rounded = affordable - affordable % (20 if affordable > 100 else 2)
    return Plan(name, games or rounded, seed, expected, own_bot, games is None)


def _pilot(runner: Runner, batch: Batch, seconds: float) -> list[Outcome]:
    played = [outcome for _, outcome in runner.play("Sizing up", [(batch, range(1))])]
    if cost(batch, played[0]) * _PILOT_GAMES < max(seconds / 20, 1):
        more = runner.play("Sizing up", [(batch, range(1, _PILOT_GAMES))])
        played += [outcome for _, outcome in more]
    return played


def thinking(name: str, factor: float) -> str:
    """A bot like that one, with so many times its thought."""
    simulations, seconds = work_limits(name)
    kind = "uct" if simulations and name.strip().lower().startswith("uct") else "search"
    work, unit = (round(seconds * 1000), "ms") if seconds else (simulations or 50, "")
    more = int(work * factor)
    # The solver would join in at 1,000, and that is another kind of bot.
    return f"{kind}:{max(1, min(more, 999) if work < 999 and not unit else more)}{unit}"


@dataclass(frozen=True)
class Panel:
    """The bots that check the main one's verdicts in a deep run."""

    weaker: str
    stronger: str
    other_kind: str

    def shares(self) -> dict[str, int]:
        """Each bot, and by what its games are divided."""
        return {self.weaker: 2, self.stronger: 4, self.other_kind: 2}


def make_panel(runner: Runner, game: Game[Any], plan: Plan, other_kind: str | None) -> Panel:
    kind, _, work = thinking(plan.bot, 1).partition(":")
    if other_kind:
        bot(other_kind)
    elif kind == "uct":
        other_kind = f"search:{work}"
    else:
        # UCT knows nothing of the game's evaluation, so it is the better witness. But it plays
        # every simulation to the end, which only short games can afford.
        batch = Batch(game, (Player("random"),), derive_seed("pilot"))
        longest = max(one.decisions for _, one in runner.play("Sizing up", [(batch, range(4))]))
        cheap = longest <= _LONGEST_UCT_PLAYOUT or plan.bot == "greedy"
        other_kind = f"uct:{work}" if cheap else "greedy"
    return Panel(thinking(plan.bot, 1 / 4), thinking(plan.bot, 4), other_kind)
