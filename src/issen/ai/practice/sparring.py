# mypyc: compiled
"""Games by rules of thumb alone, with no search: hundreds for the price of one searched game."""

from collections.abc import Iterable
from typing import Any, final

from mypy_extensions import i64

from issen.ai.search.signals import allow_interrupt
from issen.core.advice.advice import Advice
from issen.core.advice.tastes import LOATHING
from issen.core.analysis import Analysis, kind_of
from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, OVER, State


@final
class Notebook:
    """Every seat's features, at the start of every `stride`th turn that can be judged."""

    def __init__(self, advice: Advice, stride: i64, first_turn: i64) -> None:
        self.numbers: list[float] = []
        self._advice = advice
        self._sheet = advice.weights.sheet()
        self._stride = stride
        self._due = first_turn

    def watch(self, state: State) -> None:
        if state.turn < self._due or state.mover < 0 or not self._advice.settled(state):
            return
        self._due = state.turn + self._stride
        sheet = self._sheet
        for seat in range(i64(state.game.seats)):
            sheet.clear()
            self._advice.appraise(state, seat, sheet)
            self.numbers.extend(sheet.amounts)


@final
class Partner:
    """One seat's advice, under a ban or an obligation if it has one."""

    def __init__(
        self, game: Any, advice: Advice, seat: int, forbid: Iterable[str], force: str
    ) -> None:
        self.advice = advice
        self._analysis: Analysis = game.analysis
        self._seat = seat
        self._force = force
        self._due = False
        for tag in forbid:
            advice.tastes.impose(seat, tag, LOATHING)
        if force:
            self._alternate()

    def _alternate(self) -> None:
        self._due = not self._due
        self.advice.tastes.impose(self._seat, self._force, -LOATHING if self._due else 0.0)

    def move(self, state: State, rng: Rng, scratch: Moves, wandering: float) -> i64:
        code = self.advice.deployment_move(state, self._seat, rng)
        if code == NO_MOVE and wandering > 0.0 and rng.fraction() < wandering:
            code = state.uniform_move(rng, scratch)
        elif code == NO_MOVE:
            code = self.advice.playout_move(state, rng, scratch)
        if self._force:
            for tag in self._analysis.tags(state, self._seat, code):
                if tag == self._force if self._due else kind_of(tag) == kind_of(self._force):
                    self._alternate()
                    break
        return code


def spar(
    state: State,
    partners: list[Partner],
    rng: Rng,
    dice: Rng,
    notebook: Notebook | None = None,
    wandering: float = 0.0,
) -> i64:
    """Plays on to the end, and returns the moves made. `wandering` is the share left to chance."""
    scratch = Moves()
    most_moves: i64 = min(state.game.most_moves, 20_000)
    moves: i64 = 0
    while state.mover != OVER and moves < most_moves:
        seat = state.mover
        if notebook is not None:
            notebook.watch(state)
        if seat == CHANCE:
            code = state.uniform_move(dice, scratch)
        else:
            code = partners[seat].move(state, rng, scratch, wandering)
        state.apply(seat, code)
        moves += 1
    allow_interrupt()
    return moves
