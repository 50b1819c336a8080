"""Each side's chances through a game, its worst turns, and what the dice did."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from issen.ai.bots.players import best_of
from issen.ai.review.analyst import Analyst, Effort
from issen.core.game import Game
from issen.core.state import CHANCE, State, tidy_move

_SUSPECTS = 12
_WORST_A_SEAT = 3
_LEAST_LOSS = 0.04
_GREATEST_ROLLS = 3
_LONGEST_LINE = 60
_PARTS = 5
"""Of a suspect's effort: two to find a better line, one to judge each, and one for the reply."""


@dataclass(frozen=True)
class Line:
    moves: list[str]
    """One seat's, until its turn ends or the dice are rolled."""
    chance: float
    """That seat's chance of winning after them, and before any dice."""


@dataclass(frozen=True)
class Mistake:
    index: int
    """The place among the moves where the two lines part."""
    seat: int
    played: Line
    better: Line
    """It never begins with a move that the seat made later in the same turn."""
    reply: list[str]
    """The next seat's best answer to the better line, unless dice come first."""

    @property
    def loss(self) -> float:
        return self.better.chance - self.played.chance


@dataclass(frozen=True)
class Roll:
    dice: range
    """Their places among the moves."""
    luck: list[float]
    """The chance of winning that they gave each seat, over an average roll."""


@dataclass(frozen=True)
class Review:
    chances: list[list[float]]
    """By seat: at the start, and then after each move."""
    mistakes: list[Mistake]
    luck: list[float]
    """By seat, over all the rolls. Empty if there were none."""
    rolls: list[Roll]
    """The few that mattered most."""
    secrets: bool
    """Whether some moves went unjudged, because they were made without knowing everything."""


def review(
    game: Game[Any],
    moves: Sequence[tuple[int, str]],
    seconds: float = 6.0,
    clock: Callable[[], float] = time.process_time,
) -> Review:
    """It aims at `seconds` by the game's own estimate of its speed, so it is repeatable.

    Options can make that estimate far too low, so it also keeps to about twice `seconds`.
    """
    simulations = int(seconds * 1e6 / game.simulation_cost) // 2
    reviewer = _Reviewer(game, moves, clock)
    curve = reviewer.curve(Effort(simulations, seconds * 0.8))
    rolls = reviewer.rolls(seconds * 0.2)
    mistakes = reviewer.mistakes(curve, Effort(simulations, seconds))
    greatest = sorted(rolls, key=lambda roll: -max(roll.luck))[:_GREATEST_ROLLS]
    return Review(
        curve,
        mistakes,
        [sum(gains) for gains in zip(*(roll.luck for roll in rolls), strict=True)],
        [roll for roll in greatest if max(roll.luck) >= _LEAST_LOSS],
        any(state.has_secrets() for state in reviewer.states),
    )


def _goes_on(start: State, state: State, seat: int) -> bool:
    """Whether a seat's run of moves from `start` has yet to end."""
    if seat == CHANCE:
        return state.seat == CHANCE
    return state.seat == seat and state.turn == start.turn and not state.has_secrets()


class _Reviewer:
    def __init__(
        self, game: Game[Any], moves: Sequence[tuple[int, str]], clock: Callable[[], float]
    ) -> None:
        self._game, self._moves, self._clock = game, moves, clock
        self._analyst = Analyst(game, clock)
        self.states = [game.start()]
        self._runs: list[range] = []
        """The moves, cut where the mover or the turn changes. All the dice in a row are one run."""
        first = 0
        for index, (seat, move) in enumerate(moves):
            self.states.append(state := self.states[-1].copy())
            state.play(move, seat)
            start, following = self.states[first], [by for by, _ in moves[index + 1 : index + 2]]
            in_secret = seat != CHANCE and start.has_secrets()
            if in_secret or following != [seat] or not _goes_on(start, state, seat):
                self._runs.append(range(first, index + 1))
                first = index + 1

    def curve(self, whole: Effort) -> list[list[float]]:
        """Half a turn, or half a handful of dice, tells little. So only a run's end is judged."""
        until, ends = self._clock() + whole.seconds, [0, *(run.stop for run in self._runs)]
        simulations = min(20_000, whole.share(len(ends)).simulations)
        curve: list[list[float]] = []
        for done, end in enumerate(ends):
            curve += curve[-1:] * (end - len(curve))
            effort = Effort(simulations, (until - self._clock()) / (len(ends) - done))
            curve.append(self._analyst.chances(self.states[end], effort).shares)
        return curve

    def rolls(self, seconds: float) -> list[Roll]:
        runs = [
            run
            for run in self._runs
            if self._moves[run.start][0] == CHANCE and self.states[run.stop].seat != CHANCE
        ]
        each, luck = seconds / max(len(runs), 1), self._analyst.luck
        return [Roll(r, luck(self.states[r.start], self.states[r.stop], each)) for r in runs]

    def mistakes(self, curve: list[list[float]], whole: Effort) -> list[Mistake]:
        """Each seat's worst turns, in the order of play."""
        suspects = self._suspects(curve)
        until, found = self._clock() + whole.seconds, list[Mistake]()
        simulations = min(50_000, whole.share(_PARTS * _SUSPECTS).simulations)
        for done, run in enumerate(suspects):
            effort = Effort(simulations, (until - self._clock()) / (len(suspects) - done) / _PARTS)
            if effort.seconds > 0 and (mistake := self._examine(run, effort)):
                found.append(mistake)
        found.sort(key=lambda mistake: -mistake.loss)
        worst = [
            mistake
            for seat in range(self._game.seats)
            for mistake in [other for other in found if other.seat == seat][:_WORST_A_SEAT]
        ]
        return sorted(worst, key=lambda mistake: mistake.index)

    def _suspects(self, curve: list[list[float]]) -> list[range]:
        """The runs after which the mover's chance fell most: one a turn, and as many a seat."""
        drops = {
            run: curve[run.start][seat] - curve[run.stop][seat]
            for run in self._runs
            if (seat := self._moves[run.start][0]) != CHANCE
            and not self.states[run.start].has_secrets()
            and (len(run) > 1 or len(self.states[run.start].codes(seat)) > 1)
        }
        by_seat: list[dict[int, range]] = [{} for _ in range(self._game.seats)]
        for run in sorted(drops, key=lambda run: -drops[run]):
            turns = by_seat[self._moves[run.start][0]]
            if len(turns) * self._game.seats < _SUSPECTS:
                turns.setdefault(self.states[run.start].turn, run)
        return sorted((r for turns in by_seat for r in turns.values()), key=lambda r: -drops[r])

    def _examine(self, run: range, effort: Effort) -> Mistake | None:
        seat, analyst = self._moves[run.start][0], self._analyst
        a_move = Effort(2 * effort.simulations, 2 * effort.seconds).share(len(run) + 1)
        if (parting := self._parting(run, a_move)) is None:
            return None
        index, first = parting
        instead = self.states[index].copy()
        instead.play(first, seat)
        line = [first, *self._finish(self.states[index], instead, seat, a_move)]
        played, better = (analyst.chances(end, effort) for end in (self.states[run.stop], instead))
        # A gain that other rolls might not have shown is luck, and no lesson.
        doubt = 2 * math.hypot(played.error, better.error)
        if better.shares[seat] - played.shares[seat] < max(_LEAST_LOSS, doubt):
            return None
        rival = instead.seat
        answers = rival is not None and rival not in (seat, CHANCE)
        return Mistake(
            index,
            seat,
            Line([move for _, move in self._moves[index : run.stop]], played.shares[seat]),
            Line(line, better.shares[seat]),
            self._finish(instead, instead.copy(), int(instead.mover), a_move) if answers else [],
        )

    def _parting(self, run: range, effort: Effort) -> tuple[int, str] | None:
        """Where the bot would first have done something else, and what. Order is no difference."""
        seat = self._moves[run.start][0]
        for index in run:
            state = self.states[index]
            if len(state.codes(seat)) == 1:
                continue
            options = self._analyst.options(state, seat, effort)
            best, played = best_of(options), state.code_of(self._moves[index][1], seat)
            made = self._rest_of_turn(index)
            if state.spell(best.code) in made:
                value = next((each.value for each in options if each.code == played), 0.0)
                in_this_run = (seat, state.spell(best.code)) in self._moves[index : run.stop]
                if not in_this_run or best.value - value < _LEAST_LOSS:
                    continue
            if others := [each for each in options if state.spell(each.code) not in made]:
                return index, state.spell(best_of(others).code)
        return None

    def _rest_of_turn(self, index: int) -> set[str]:
        """A seat's moves from here on. Dice, or a rival's choice in a battle, do not end a turn."""
        seat, turn_of, made = self._moves[index][0], self._turn_of, set[str]()
        for later in range(index, len(self._moves)):
            if turn_of(later) != turn_of(index):
                break
            if self._moves[later][0] == seat:
                made.add(tidy_move(self._moves[later][1]))
        return made

    def _turn_of(self, index: int) -> int:
        return self._game.analysis.length(self.states[index]) or self.states[index].turn

    def _finish(self, start: State, state: State, seat: int, effort: Effort) -> list[str]:
        """Plays the seat's best moves in place, until its run is over."""
        line: list[str] = []
        until = self._clock() + effort.seconds * _LONGEST_LINE / 6
        while _goes_on(start, state, seat) and len(line) < _LONGEST_LINE:
            hurried = effort if self._clock() < until else Effort(1, 0.0)
            code = best_of(self._analyst.options(state, seat, hurried)).code
            line.append(state.spell(code))
            state.apply(seat, code)
        return line
