"""What must hold in every state. A probe raises `Broken` with advice, and changes nothing."""

import copy
import json
import math
import pickle
from collections.abc import Callable

from issen.core.fast.codes import NO_MOVE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.state import CHANCE, State, tidy_move

Probe = Callable[[State, Rng], None]
_FOLLOWED = 6
_REFUSED = 8


class Broken(Exception):
    """A game has broken the contract."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def outward(state: State) -> object:
    """All that can be asked of a state."""
    seats = [None, *range(state.game.seats)]
    moves = [state.moves(seat) for seat in state.actors()]
    return (
        state.position(),
        state.turn,
        moves,
        state.odds(),
        [*map(state.view, seats)],
        state.result(),
    )


def some_move(state: State, rng: Rng) -> tuple[int, str]:
    actors = state.actors()
    seat = actors[rng.below(len(actors))]
    moves = state.moves(seat)
    return seat, moves[rng.below(len(moves))]


def legal_moves(state: State, rng: Rng) -> None:
    actors = state.actors()
    require(actors[:1] == ([] if state.seat is None else [state.seat]), "`seat` is not an actor")
    for seat in actors:
        moves = state.moves(seat)
        require(
            moves,
            f"a dead end: the game is not over, but seat {seat} has no move."
            " End the game here, or offer a move such as 'pass'",
        )
        require(len(set(moves)) == len(moves), "the same move is offered twice")
        for code, move in zip(state.codes(seat), moves, strict=True):
            require(
                isinstance(move, str) and move and tidy_move(move) == move,
                f"the move {move!r} should be lower-case words with single spaces",
            )
            require(state.game.notation.parse(move) == code, f"{move!r} has two codes")
            actions = state.game.notation.action_numbers()
            require(not actions or code in actions, f"{move!r} is missing from all the moves")
    if (result := state.result()) is not None:
        seats = range(state.game.seats)
        require(result.winner in (None, *seats), f"the winner {result.winner!r} is not a seat")


def odds(state: State, rng: Rng) -> None:
    if state.seat != CHANCE:
        return
    offered = Moves()
    state.generate(CHANCE, offered)
    exact, weights = state.odds(), list(offered.weights)[: offered.count]
    for (move, chance), weight in zip(exact.items(), weights, strict=True):
        require(chance > 0, f"the chance move {move!r} can never happen: leave it out")
        require(math.isclose(chance, weight / sum(weights)), f"{move!r} is rolled by other odds")
    if (outcomes := state.game.analysis.leap(state)) is not None:
        require(all(chance >= 0 for chance, _ in outcomes), "`leap` gives a negative chance")


def copies(state: State, rng: Rng) -> None:
    before = outward(state)
    require(outward(state) == before, "looking at the game changes it: only `play` may do that")
    twins = {
        "a copy": state.copy(),
        "a deep copy": copy.deepcopy(state),
        "an unpickled state": pickle.loads(pickle.dumps(state)),
        "a state resumed from its position": state.game.start(state.position()),
    }
    require("\n" not in state.position(), "a position must be one line")
    leader = state.copy()
    for _ in range(_FOLLOWED):
        expected = outward(leader)
        for name, twin in twins.items():
            require(
                outward(twin) == expected,
                f"{name} goes its own way after the same moves. Keep all that changes in the"
                " state's own attributes, and roll dice only as chance moves",
            )
        if leader.seat is None or not all(map(leader.moves, leader.actors())):
            break
        seat, move = some_move(leader, rng)
        for twin in (leader, *twins.values()):
            twin.play(move, seat)
    require(outward(state) == before, "playing on a copy changes the original: they share a list")


def views(state: State, rng: Rng) -> None:
    for seat in (None, *range(state.game.seats)):
        try:
            json.dumps(state.view(seat), allow_nan=False)
        except (TypeError, ValueError) as error:
            raise Broken(f"a view cannot be sent as JSON: {error}") from None
    sizes = {len(observation(other, 0)) for other in (state, state.game.start())}
    require(len(sizes) == 1, "the observation changes its length")
    require(
        all(0 <= number <= 1 for number in observation(state, 0)), "an observation is not 0 to 1"
    )


def observation(state: State, seat: int) -> list[float]:
    numbers: list[float] = []
    state.game.analysis.observe(state, seat, numbers)
    return numbers


def hooks(state: State, rng: Rng) -> None:
    if state.seat is None:
        return
    game, scratch, legal = state.game, Moves(), set(state.codes(None))
    advice = game.advice()
    require(state.uniform_move(rng, scratch) in legal, "`uniform_move` is not legal")
    require(game.analysis.quick_move(state, rng, scratch) in legal, "`quick_move` is not legal")
    if state.seat != CHANCE:
        require(advice.playout_move(state, rng, scratch) in legal, "`playout_move` is not legal")
    for seat in [] if state.seat == CHANCE else state.actors():
        legal = set(state.codes(seat))
        scratch.clear()
        advice.suggest(state, seat, scratch)
        suggested = scratch.listed()
        require(suggested and set(suggested) <= legal, "`suggest` must offer legal moves")
        require(len(set(suggested)) == len(suggested), "`suggest` offers a move twice")
        deployed = advice.deployment_move(state, seat, rng)
        require(deployed in {NO_MOVE, *legal}, "`deployment_move` is not legal")
        require(state.default_move(seat) in legal, "`default_move` is not legal")
        _refusals(state, seat, legal, rng)
    sheet = advice.weights.sheet()
    for seat in range(game.seats):
        advice.appraise(state, seat, sheet)
    require(math.isfinite(sheet.total), "the evaluation is not a number")


def _refusals(state: State, seat: int, legal: set[int], rng: Rng) -> None:
    actions = state.game.notation.actions()
    for code in {actions[rng.below(len(actions))] for _ in actions[:_REFUSED]} - legal:
        reason = state.game.screen.why_not(state, seat, code)
        require(isinstance(reason, str), "`why_not` must give text")


def timeouts(state: State, rng: Rng) -> None:
    if state.seat is None or (seat := state.seat) == CHANCE:
        return
    late, scratch = state.copy(), Moves()
    for _ in range(2000):
        if late.seat == CHANCE:
            late.apply(CHANCE, late.uniform_move(rng, scratch))
        elif late.turn == state.turn and seat in late.actors() and late.moves(seat):
            late.apply(seat, late.default_move(seat))
        else:
            return
    raise Broken("a timeout would never end this turn: `default_move` should pass or end it")


def screens(state: State, rng: Rng) -> None:
    screen, before = state.game.screen, state.position()
    for seat in (None, *range(state.game.seats)):
        scene = screen.scene(state, seat)
        json.dumps(scene, allow_nan=False)
        offered = {action["moves"][0] for action in scene["actions"] if not action.get("blocked")}
        legal = set() if seat is None else set(state.moves(seat))
        require(offered <= legal, f"the screen offers illegal moves: {sorted(offered - legal)[:3]}")
        require(legal <= offered, f"the screen leaves out moves: {sorted(legal - offered)[:3]}")
    if state.seat is not None:
        seat, move = some_move(state, rng)
        json.dumps(screen.perform(state.copy(), move, seat), allow_nan=False)
    require(state.position() == before, "drawing the screen changes the game")
