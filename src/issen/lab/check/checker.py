"""Plays random games, probes their states, and shortens the way to each fault that it finds."""

import inspect
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from issen.core.errors import BadRules
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng, derive_seed
from issen.core.files.source import located
from issen.core.game import Game
from issen.core.state import CHANCE, State
from issen.lab.check import plain, probes, repeatable, secrets
from issen.lab.check.probes import Broken, Probe

Line = list[tuple[int, str]]

# In this order, because a later probe may trip over an earlier one's fault.
PROBES: dict[str, Probe] = {
    "stated odds": plain.stated_odds,
    "legal moves": probes.legal_moves,
    "shared lists": plain.shared_lists,
    "odds": probes.odds,
    "views": probes.views,
    "copies and positions": probes.copies,
    "secret moves": secrets.secret_moves,
    "guesses at secrets": secrets.guesses,
    "hooks": probes.hooks,
    "timeouts": probes.timeouts,
    "screens": probes.screens,
}
_PROBED_A_GAME = 16
_NEARBY_STATES = 400
_SHRINKING_TRIES = 300


@dataclass(frozen=True)
class Fault:
    check: str
    message: str
    moves: Line
    """The shortest way to it that was found."""


@dataclass
class Findings:
    games: int = 0
    moves: int = 0
    states_probed: int = 0
    faults: list[Fault] = field(default_factory=list)


def check(game: Game[Any], games: int = 20, seed: int = 0) -> Findings:
    findings, faults = Findings(), dict[str, Fault]()
    for index in range(games):
        rng = Rng(derive_seed(seed, index))
        line, fault = _play(game, rng, guided=index % 2 == 1)
        findings.games += 1
        findings.moves += len(line)
        for step, state in _states_to_probe(game, line, rng):
            findings.states_probed += 1
            if found := _first_fault(state, line[:step]):
                # A probe that plays ahead meets a crash too, but cannot give its moves.
                if fault is None or fault.message != found.message:
                    fault = found
                break
        if fault is not None and fault.check not in faults:
            faults[fault.check] = _shortened(game, fault)
        if fault is not None and fault.check == "ending":
            break  # every further game would be as long
    if crash := faults.get("playing"):
        faults = {name: each for name, each in faults.items() if each.message != crash.message}
        faults["playing"] = crash
    findings.faults = list(faults.values()) or list(_unrepeatable(game))
    return findings


def _play(game: Game[Any], rng: Rng, guided: bool) -> tuple[Line, Fault | None]:
    line: Line = []
    attempt: Line = []
    try:
        state, scratch = game.start(), Moves()
        while state.seat is not None:
            if not state.codes(None):
                break  # the last state is always probed, and that explains it
            if len(line) >= game.most_moves:
                return _endless(game, line)
            seat, move = _next_move(state, rng, scratch, guided)
            attempt = [(seat, move)]
            state.play(move, seat)
            line.append(attempt.pop())
    except Exception as error:
        return line, Fault("playing", _explained(game, error), line + attempt)
    return line, None


def _next_move(state: State, rng: Rng, scratch: Moves, guided: bool) -> tuple[int, str]:
    if len(state.actors()) > 1:
        return probes.some_move(state, rng)
    sensible = guided and state.seat != CHANCE and rng.below(10) > 0
    if sensible:
        return state.mover, state.spell(state.game.advice().playout_move(state, rng, scratch))
    return state.mover, state.spell(state.uniform_move(rng, scratch))


def _endless(game: Game[Any], line: Line) -> tuple[Line, Fault]:
    message = (
        f"the game never ends: it was still going after {len(line):,} moves."
        " Add a limit on turns, and give Result(…, cut_off=True) when it is reached"
    )
    state, seen = game.start(), set[object]()
    for step, (seat, move) in enumerate(line):
        if game.analysis.key(state) in seen:
            return line[:step], Fault(
                "ending", f"{message}. These moves repeat a position", line[:step]
            )
        seen.add(game.analysis.key(state))
        state.play(move, seat)
    return line[:50], Fault("ending", message, [])


def _states_to_probe(game: Game[Any], line: Line, rng: Rng) -> Iterator[tuple[int, State]]:
    chosen = {0, len(line), rng.below(min(len(line), 20) + 1)}
    chosen |= {rng.below(len(line) + 1) for _ in range(_PROBED_A_GAME)}
    try:
        state = game.start()
        for step in range(len(line) + 1):
            if step in chosen:
                yield step, state
            if step < len(line):
                state.play(line[step][1], line[step][0])
    except Exception:
        return  # a game that cannot repeat itself: the probes of its first states say why


def _first_fault(state: State, line: Line) -> Fault | None:
    for name in PROBES:
        if message := _complaint(name, state):
            return Fault(name, message, line)
    return None


def _complaint(name: str, state: State) -> str | None:
    try:
        PROBES[name](state, Rng(derive_seed(name, state.turn, len(state.codes(None)))))
    except Exception as error:
        return _explained(state.game, error)
    return None


def _explained(game: Game[Any], error: Exception) -> str:
    if isinstance(error, Broken | BadRules):
        return str(error)
    return located(error, game.own_file or Path(inspect.getfile(type(game))))


def _shown_by(game: Game[Any], fault: Fault, line: Line) -> Fault | None:
    """The same kind of fault at the end of another line, if that is legal and has it."""
    try:
        state = game.start()
    except Exception:
        return None
    for step, (seat, move) in enumerate(line, 1):
        try:
            if move not in state.moves(seat):
                return None
            state.play(move, seat)
            state.codes(None)  # listing the next moves can fail too
        except Exception as error:
            crashed = fault.check == "playing"
            return Fault(fault.check, _explained(game, error), line[:step]) if crashed else None
    message = _complaint(fault.check, state) if fault.check in PROBES else None
    return Fault(fault.check, message, line) if message else None


def _shortened(game: Game[Any], fault: Fault) -> Fault:
    if fault.check == "ending":
        return fault
    for line in _short_lines(game, len(fault.moves)):
        if found := _shown_by(game, fault, line):
            return found
    tries = _SHRINKING_TRIES
    for width in (64, 16, 8, 4, 3, 2, 1):
        start = len(fault.moves) - width
        while start >= 0 and tries > 0:
            tries -= 1
            line = fault.moves[:start] + fault.moves[start + width :]
            fault = _shown_by(game, fault, line) or fault
            start = min(start - max(1, width // 4), len(fault.moves) - width)
    return fault


def _short_lines(game: Game[Any], shorter_than: int) -> Iterator[Line]:
    """The first lines of play, breadth first."""
    queue: deque[Line] = deque([[]])
    for _ in range(_NEARBY_STATES):
        if not queue or len(line := queue.popleft()) >= shorter_than:
            return
        yield line
        try:
            state = game.start()
            for seat, move in line:
                state.play(move, seat)
            if len(queue) < _NEARBY_STATES:
                actors = state.actors()
                queue.extend([*line, (seat, move)] for seat in actors for move in state.moves(seat))
        except Exception:
            continue  # some other fault lies down this line


def _unrepeatable(game: Game[Any]) -> Iterator[Fault]:
    try:
        moves = repeatable.first_difference(game)
    except Exception as error:
        yield Fault("other processes", f"the game fails in another process: {error}", [])
        return
    if moves is not None:
        state, line = game.start(), Line()
        for move in moves:
            line.append((state.mover, move))
            state.play(move)
        message = (
            "the same seed gives another game in another process."
            " If moves come out of a set, their order changes from run to run: sort them"
        )
        yield Fault("other processes", message, line)
