"""How each kind of bot picks a move."""

import time
from collections.abc import Iterable, Mapping

from issen.ai.bots.exact import exact_options, solved_mix
from issen.ai.bots.greedy import greedy_move
from issen.ai.bots.levels import Level
from issen.ai.practice.file import Practice, usual_weights
from issen.ai.search.budget import Budget
from issen.ai.search.choices import Ban, Option
from issen.ai.search.guided import Search
from issen.ai.search.hidden import HiddenSearch
from issen.ai.search.uct import Uct
from issen.core.advice.advice import Advice
from issen.core.advice.tastes import LOATHING
from issen.core.errors import IllegalMove
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, State

_WORLDS = 8
"""How many guesses at the secrets share a move's budget."""
_DEPLOYMENT_TRIES = 40
_GLANCE = 8
_QUICKLY_SOLVED = 50
_ENOUGH_TO_SOLVE = 1000
"""A search with fewer simulations is meant to be quick, and does without the exact solver."""


class Bot:
    """Chooses moves. It has a generator of its own, and sees only what its seat knows."""

    def __init__(self, seed: int = 0, forbid: Iterable[str] = ()) -> None:
        self.rng = Rng(seed)
        self.ban = Ban(frozenset(forbid))
        self.allowance: float | None = None
        """Seconds that it must keep within: for the rest of a level's turn, or else for a move."""
        self.weights: Mapping[str, float] | None = None
        """Its own opinions, in place of the usual ones. Set them before it first plays."""
        self.practice: Practice | None = None
        self.simulations = 0
        """How many it has run."""
        self._advised: tuple[object, Advice] | None = None

    def advice_on(self, state: State) -> Advice:
        game = state.game
        if self._advised is None or self._advised[0] is not game:
            usual = self.practice.weights_for(game) if self.practice else usual_weights(game)
            self._advised = game, game.advice(usual if self.weights is None else self.weights)
        return self._advised[1]

    def work(self) -> float:
        """Its simulations, counted in those of the game's usual cost."""
        return self._advised[1].work(self.simulations) if self._advised else 0.0

    def choose(self, state: State, seat: int | None = None) -> str:
        """A legal move for `seat`, or for whoever moves now. The state is left alone."""
        actor = state.seat if seat is None else seat
        if actor is None or state.seat is None:
            raise IllegalMove("the game is over")
        if actor not in state.actors():
            raise IllegalMove(f"it is not seat {actor}'s turn")
        if actor == CHANCE:
            return state.spell(state.uniform_move(self.rng, Moves()))
        return state.spell(self.choose_code(state, actor))

    def choose_code(self, state: State, seat: int, demanded: str = "") -> int:
        """For a seat that may move. It must take `demanded`, the tag of some legal move."""
        tastes = self.advice_on(state).tastes
        for tag in self.ban.tags:
            tastes.impose(seat, tag, LOATHING)
        known = self._guess(state, seat) if state.has_secrets() else state
        if not demanded:
            return self.decide(known, seat)
        self.ban.demanded = demanded
        tastes.impose(seat, demanded, -LOATHING)
        code = self.decide(known, seat)
        self.ban.demanded = ""
        tastes.impose(seat, demanded, 0.0)
        return code

    def decide(self, state: State, seat: int) -> int:
        raise NotImplementedError

    def _guess(self, state: State, seat: int) -> State:
        return self.advice_on(state).guess(state, seat, self.rng)

    def _deployment_move(self, state: State, seat: int) -> int:
        for _ in range(_DEPLOYMENT_TRIES):
            code = self.advice_on(state).deployment_move(state, seat, self.rng)
            if code == NO_MOVE or self.ban.allows(state, seat, code):
                return code
        return NO_MOVE

    def _allowed(self, simulations: int, seconds: float) -> Budget:
        if self.allowance is None:
            return Budget(simulations, seconds)
        return Budget(simulations, min(seconds or self.allowance, self.allowance))


def best_of(options: list[Option]) -> Option:
    return max(options, key=lambda option: (option.effort, option.value))


class RandomBot(Bot):
    def decide(self, state: State, seat: int) -> int:
        legal = Moves()
        self.ban.legal(state, seat, legal)
        return legal.pick(self.rng)


class GreedyBot(Bot):
    def decide(self, state: State, seat: int) -> int:
        code = self._deployment_move(state, seat)
        if code != NO_MOVE:
            return code
        return greedy_move(state, seat, self.advice_on(state), self.rng, self.ban)


class UctBot(Bot):
    def __init__(self, simulations: int, seconds: float, seed: int, forbid: Iterable[str]) -> None:
        super().__init__(seed, forbid)
        self._limits = simulations, seconds
        self._uct = Uct(self.rng, self.ban)

    def decide(self, state: State, seat: int) -> int:
        if len(legal := state.codes(seat)) == 1:
            return legal[0]

        budget = self._allowed(*self._limits)
        if not state.has_secrets():
            return best_of(self._think(state, seat, budget)).code
        # The textbook way with secrets: search each of several guesses as if it were the truth.
        merged: dict[int, Option] = {}
        for _ in range(_WORLDS):
            for option in self._think(self._guess(state, seat), seat, budget.share(_WORLDS)):
                total = merged.setdefault(option.code, Option(option.code, 0.0, 0.0))
                total.effort += option.effort / _WORLDS
                total.value += option.value / _WORLDS
        return best_of(list(merged.values())).code

    def _think(self, state: State, seat: int, budget: Budget) -> list[Option]:
        options = self._uct.think(state, seat, budget)
        self.simulations += budget.used
        return options


class SearchBot(Bot):
    def __init__(self, simulations: int, seconds: float, seed: int, forbid: Iterable[str]) -> None:
        super().__init__(seed, forbid)
        self._limits = simulations, seconds
        self.may_solve = simulations >= _ENOUGH_TO_SOLVE
        self._search: Search | None = None
        self._game: object = None
        self._expected: str | None = None
        """The position that the kept tree belongs to."""

    def decide(self, state: State, seat: int) -> int:
        if (code := self._deployment_move(state, seat)) != NO_MOVE:
            return code
        if state.has_secrets():
            return self._among_secrets(state, seat)
        if self.may_solve and not self.ban.binds() and (options := exact_options(state, seat)):
            return self._pick(options)
        search = self._search_for(state)
        suggested = Moves()
        self.ban.suggested(self.advice_on(state), state, seat, suggested)
        budget = self._budget(search, state, seat)
        if suggested.count == 1:
            # An obvious move gets a second look only from a bot with time to spare.
            budget = budget.share(_GLANCE)
        if suggested.count == 1 and (budget.slight() or len(state.codes(seat)) == 1):
            code = suggested.pick(self.rng)
        else:
            code = self._pick(search.think(state, seat, budget))
            self.simulations += budget.used
        self._keep_tree(search, state, seat, code)
        return code

    def _among_secrets(self, state: State, seat: int) -> int:
        """Draws its move from a mix, since a rival could exploit any habit."""
        if len(legal := state.codes(seat)) == 1:
            return legal[0]
        strength = self._limits[0] if self.may_solve else min(self._limits[0], _QUICKLY_SOLVED)
        solved = solved_mix(state, seat, strength)
        if not (mix := [each for each in solved if self.ban.allows(state, seat, each.code)]):
            budget = self._budget(self._search_for(state), state, seat)
            search = HiddenSearch(state.game, self.advice_on(state), self.rng, self.ban)
            mix = search.think(state, seat, budget)
            self.simulations += budget.used
        moves = Moves()
        for option in mix:
            moves.offer(option.code, option.effort)
        return moves.pick_by_weight(self.rng)

    def _budget(self, search: Search, state: State, seat: int) -> Budget:
        return self._allowed(*self._limits)

    def _pick(self, options: list[Option]) -> int:
        return best_of(options).code

    def _search_for(self, state: State) -> Search:
        if self._search is None or self._game is not state.game:
            self._search = Search(state.game, self.advice_on(state), self.rng, self.ban)
            self._game, self._expected = state.game, None
        if self._expected is None or self.ban.demanded or self._expected != state.position():
            self._search.restart()
            self._search.judge.level(state)
        self._expected = None
        return self._search

    def _keep_tree(self, search: Search, state: State, seat: int, code: int) -> None:
        if search.follow(code):
            after = state.copy()
            after.apply(seat, code)
            self._expected = after.position() if after.mover == seat else None


class LevelBot(SearchBot):
    """Spreads one allowance of time over the moves of a turn."""

    def __init__(self, level: Level, seed: int, forbid: Iterable[str]) -> None:
        super().__init__(level.simulations, level.seconds, seed, forbid)
        self.may_solve = level.tolerance == 0
        self._level = level
        self._turn: tuple[int, int] | None = None
        self._thought = 0.0

    def decide(self, state: State, seat: int) -> int:
        if self._turn != (state.turn, seat):
            self._turn, self._thought = (state.turn, seat), 0.0
        started = time.perf_counter()
        code = super().decide(state, seat)
        self._thought += time.perf_counter() - started
        return code

    def _budget(self, search: Search, state: State, seat: int) -> Budget:
        level = self._level
        decisions = max(1, *(search.decisions_left(state, seat) for _ in range(3)))
        if self.allowance is not None:
            return Budget(level.simulations, self.allowance / int(decisions))
        seconds = (level.seconds - self._thought) / int(decisions)
        return Budget(level.simulations, max(seconds, level.seconds / 100))

    def _pick(self, options: list[Option]) -> int:
        best = best_of(options)
        if best.value >= 1.0 or self._level.tolerance == 0:
            return best.code
        good_enough = [
            option
            for option in options
            if option.value >= best.value - self._level.tolerance
            and option.effort >= best.effort / 12
        ]
        return good_enough[self.rng.below(len(good_enough))].code if good_enough else best.code
