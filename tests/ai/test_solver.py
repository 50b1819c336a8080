"""The exact solver, on small games written in plain Python."""

import gc
import json
import random
import signal
import subprocess
import sys
import threading
import time
from fractions import Fraction
from itertools import product

import icepool
import numpy
import pytest
from pytest import approx

import issen
from issen import CHANCE, Result, Rules
from issen.ai.solver import Limits, Solver, TooLarge, Unsolvable
from issen.ai.solver.openings import openings
from issen.core.plain.game import game_from_rules


def game_of(rules):
    return game_from_rules(rules, "tiny").configure({})


def graph_game(nodes, seats=2):
    """A node is a `Result`, or a mover and a list of (weight, next node). Play starts at 0."""

    class Graph(Rules):
        seat_names = tuple(f"Seat {seat}" for seat in range(seats))

        def start(self):
            self.go(0)

        def go(self, node):
            self.at = node
            self.seat = 0 if self.result() else nodes[node][0]

        def moves(self, seat):
            return [f"edge {index}" for index in range(len(nodes[self.at][1]))]

        def odds(self):
            weights = [weight for weight, _ in nodes[self.at][1]]
            return {f"edge {i}": Fraction(weight, sum(weights)) for i, weight in enumerate(weights)}

        def play(self, seat, move):
            self.go(nodes[self.at][1][int(move.split()[1])][1])

        def result(self):
            return nodes[self.at] if isinstance(nodes[self.at], Result) else None

    return game_of(Graph)


def brute_force(state):
    """Each seat's share, in fractions, from the whole tree and the public interface alone."""
    seats = range(state.game.seats)
    if result := state.result():
        drawn = result.winner is None
        return [Fraction(1, len(seats)) if drawn else int(result.winner == s) for s in seats]
    onward = {}
    for move in state.moves():
        after = state.copy()
        after.play(move)
        onward[move] = brute_force(after)
    if state.seat != CHANCE:
        return max(onward.values(), key=lambda shares: shares[state.seat])
    return [sum(odds * onward[move][s] for move, odds in state.odds().items()) for s in seats]


@pytest.mark.parametrize("seats", [2, 3])
def test_it_agrees_with_brute_force_on_random_games(seats):
    """They have lopsided odds, draws, and several moves in a row by one seat."""
    for seed in range(40):
        dice = random.Random(seed)
        nodes = [
            (
                dice.choice([CHANCE, dice.randrange(seats)]),
                [(dice.randint(1, 9), dice.randint(node + 1, min(node + 4, 11))) for _ in range(3)],
            )
            for node in range(8)
        ]
        # Every ending is reached by a roll of its own odds, so that no two moves tie by accident.
        nodes += [
            (CHANCE, [(dice.randint(1, 99), 12 + e) for e in range(seats + 1)]) for _ in "abcd"
        ]
        nodes += [Result(None), *map(Result, range(seats))]
        game = graph_game(nodes, seats)
        assert Solver(game).values(game.start()) == approx(brute_force(game.start()), abs=1e-12)


def best_of_all_strategies(nodes):
    """Seat 0's share in a game with cycles: a linear system for every pair of strategies."""

    def strategies(seat):
        own = [at for at, node in enumerate(nodes[:-3]) if node[0] == seat]
        return [dict(zip(own, picks, strict=True)) for picks in product((0, 1), repeat=len(own))]

    def share(picks):
        system = numpy.identity(len(nodes))
        for at, (mover, edges) in enumerate(nodes[:-3]):
            taken = edges if mover == CHANCE else [edges[picks[at]]]
            for weight, target in taken:
                system[at, target] -= weight / sum(weight for weight, _ in taken)
        return numpy.linalg.solve(system, [0] * (len(nodes) - 3) + [1, 0, 0.5])[0]

    return max(min(share(mine | theirs) for theirs in strategies(1)) for mine in strategies(0))


def test_it_agrees_with_brute_force_on_random_games_with_cycles():
    for seed in range(40):
        dice = random.Random(seed)
        nodes = [
            (dice.randrange(2), [(1, dice.randint(node + 1, 9)) for _ in "ab"]) for node in range(5)
        ]
        for _ in range(5):
            targets = [dice.randrange(10), dice.randrange(10), dice.randint(10, 12)]
            nodes.append((CHANCE, [(dice.randint(1, 9), target) for target in targets]))
        nodes += [Result(0), Result(1), Result(None)]
        game = graph_game(nodes)
        assert Solver(game).values(game.start())[0] == approx(best_of_all_strategies(nodes))


class Duel(Rules):
    """Seat 0 rolls 3d6 and seat 1 rolls 2d6 and adds 3. They roll again on a tie."""

    seat = CHANCE

    def start(self):
        self.rolled, self.lead = 0, -3

    def play(self, seat, move):
        self.lead += int(move.split()[1]) * (1 if self.rolled < 3 else -1)
        self.rolled += 1
        if (self.rolled, self.lead) == (5, 0):
            self.start()

    def result(self):
        return Result(int(self.lead < 0)) if self.rolled == 5 else None


def test_it_agrees_with_icepool_on_a_tie_that_is_rolled_again():
    lead = (3 @ icepool.d6 - 2 @ icepool.d6 - 3).reroll([0], depth="inf")
    game = game_of(Duel)
    expected = [lead.probability(">", 0), lead.probability("<", 0)]
    assert Solver(game).wins(game.start()) == approx(expected, abs=1e-12)


GAMBLE = [
    (0, [(1, 1), (1, 2)]),
    (CHANCE, [(1, 3), (3, 4)]),
    (CHANCE, [(1, 3), (8, 5), (1, 4)]),
    Result(0),
    Result(1),
    Result(None),
]


def test_a_seat_plays_for_its_share_and_wins_leave_out_draws():
    game = graph_game(GAMBLE)
    solver = Solver(game)
    assert solver.wins(game.start()) == approx([0.1, 0.1])
    assert solver.move_values(game.start()) == {
        "edge 0": approx([0.25, 0.75]),
        "edge 1": approx([0.5, 0.5]),
    }


def test_what_cannot_happen_has_a_chance_of_exactly_0():
    for seed in range(40):
        dice = random.Random(seed)
        nodes = [
            (CHANCE, [(dice.randint(1, 9), to) for to in (dice.randrange(6), 6, 7)])
            for _ in range(6)
        ]
        game = graph_game([*nodes, Result(0), Result(1)])
        assert Solver(game).draw(game.start()) == 0


def test_a_worse_move_leaves_no_trace_in_a_cycle():
    """Rolling until it wins looks worse than the draw at first, and is better."""
    nodes = [(CHANCE, [(1, 3), (9, 1)]), (0, [(1, 0), (1, 2)]), Result(None), Result(0)]
    game = graph_game(nodes)
    solver = Solver(game)
    assert (solver.wins(game.start()), solver.draw(game.start())) == ([1, 0], 0)


def test_the_table_is_kept():
    game = game_of(Duel)
    solver, state = Solver(game), game.start()
    solver.values(state)
    met = solver.positions
    state.play("d6 6")
    assert solver.values(state)[0] > solver.values(game.start())[0]
    assert solver.positions == met


def test_a_state_of_another_game_is_refused():
    with pytest.raises(ValueError, match="another game"):
        Solver(game_of(Duel)).values(issen.load("breakthrough").start())


class Count(Rules):
    """The seats count to 3,000, far deeper than Python recurses, and the last to speak wins."""

    def start(self):
        self.count = 0

    def moves(self, seat):
        return ["count"]

    def play(self, seat, move):
        self.count, self.seat = self.count + 1, 1 - seat

    def result(self):
        return Result(1 - self.seat) if self.count == 3000 else None


def test_a_long_game_needs_no_recursion():
    game = game_of(Count)
    assert Solver(game).wins(game.start()) == [0, 1]


@pytest.mark.parametrize(
    ("limits", "named"),
    [
        (Limits(positions=500), "500 positions"),
        (Limits(megabytes=1), "1 MB"),
        (Limits(seconds=0), "0 seconds"),
    ],
)
def test_a_large_game_is_refused_at_the_stated_limit(limits, named):
    game = issen.load("breakthrough")
    with pytest.raises(TooLarge, match=f"within {named}: `issen lab`"):
        Solver(game, limits).values(game.start())


def test_a_refusal_leaves_the_table_sound():
    game = game_of(Duel)
    solver = Solver(game, Limits(positions=20))
    with pytest.raises(TooLarge):
        solver.values(game.start())
    solver.limits = Limits()
    assert solver.values(game.start()) == approx(Solver(game).values(game.start()), abs=1e-12)


def test_ctrl_c_stops_it_in_compiled_rules():
    game = issen.load("breakthrough")
    solver = Solver(game)

    def press_once_it_is_busy():
        while solver.positions < 1000:
            time.sleep(0.001)
        signal.raise_signal(signal.SIGINT)

    # Hypothesis leaves a callback here, and Python drops an interrupt that lands in one.
    callbacks, gc.callbacks[:] = gc.callbacks[:], []
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Thread(target=press_once_it_is_busy, daemon=True).start()
        with pytest.raises(KeyboardInterrupt) as caught:
            solver.values(game.start())
    finally:
        signal.signal(signal.SIGINT, handler)
        gc.callbacks[:] = callbacks
    assert not isinstance(caught.value.__context__, TooLarge)


def test_secrets_are_refused():
    class Hidden(Count):
        def witness(self, seat, move):
            return seat

    game = game_of(Hidden)
    with pytest.raises(Unsolvable, match=r"secrets.*issen lab"):
        Solver(game).values(game.start())


def test_a_game_that_need_not_end_is_refused():
    game = graph_game([(0, [(1, 1), (1, 3)]), (1, [(1, 0), (1, 2)]), Result(0), Result(1)])
    with pytest.raises(Unsolvable, match="for ever"):
        Solver(game).values(game.start())


def test_openings_pass_through_dice_and_their_cycles():
    nodes = [(CHANCE, [(1, 1), (3, 2), (4, 0)]), (0, [(1, 3)]), (1, [(1, 3)]), Result(0)]
    found = [(o.state.seat, o.chance, o.rolls) for o in openings(graph_game(nodes).start())]
    assert found == [(1, approx(0.75), ("edge 1",)), (0, approx(0.25), ("edge 0",))]


NIM = '''
import issen

class Nim(issen.Rules):
    """Take one or two of seven stones. Whoever takes the last wins."""

    def start(self):
        self.stones = 7

    def moves(self, seat):
        return ["take 1", "take 2"][: self.stones]

    def play(self, seat, move):
        self.stones -= int(move[-1])
        self.seat = 1 - seat

    def result(self):
        return None if self.stones else issen.Result(1 - self.seat)
'''


def odds(*arguments):
    command = [sys.executable, "-m", "issen", "odds", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_values_each_first_move(tmp_path):
    (tmp_path / "nim.py").write_text(NIM)
    report = json.loads(odds(tmp_path / "nim.py", "--json").stdout)
    assert (report["wins"], report["draws"]) == ([1, 0], 0)
    moves = report["openings"][0]["moves"]
    assert [(valued["move"], valued["value"]) for valued in moves] == [("take 1", 1), ("take 2", 0)]
    assert "Second wins  100.00%" in odds(tmp_path / "nim.py", "--after", "take 2").stdout


def test_the_command_points_to_the_lab():
    done = odds("breakthrough", "--positions", 1000, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "too large" in done.stderr and "issen lab" in done.stderr
