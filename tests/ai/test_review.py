import itertools

import pytest

import issen
from issen.ai.review.turns import review
from tests.helpers import TOYS


def with_seats(game, moves):
    state = game.start()
    for move in moves:
        yield state.seat, move
        state.play(move)


def test_the_review_finds_the_blunder_and_a_better_move():
    game = issen.load(TOYS / "noughts.py")
    squares = ["b2", "a1", "b1", "c3", "b3"]  # Noughts fails to block on b3
    found = review(game, [(turn % 2, f"mark {at}") for turn, at in enumerate(squares)], seconds=12)
    assert [(m.index, m.better.moves) for m in found.mistakes if m.seat == 1] == [(3, ["mark b3"])]
    assert len(found.chances) == 6
    assert found.chances[-2:] == [[1, 0], [1, 0]]
    assert found.luck == []


def test_a_review_keeps_to_its_time_though_the_game_is_far_slower_than_it_says():
    game, looks = issen.load("breakthrough"), itertools.count()
    state, moves = game.start(), []
    for _ in range(20):
        moves.append((state.seat, state.moves()[0]))
        state.play(moves[-1][1])
    # A second passes at each look at the clock, and a search looks after every doubling.
    found = review(game, moves, seconds=100, clock=lambda: next(looks))
    assert len(found.chances) == 21
    assert 100 < next(looks) < 260


ERRANDS = '''
import issen


class Errands(issen.Rules):
    """The first seat wins if its one turn includes both the bread and the milk."""

    def start(self):
        self.done = []

    def moves(self, seat):
        return [each for each in ("bread", "milk", "nap", "end") if each not in self.done]

    def play(self, seat, move):
        self.done.append(move)

    def result(self):
        if "end" in self.done:
            return issen.Result(0 if {"bread", "milk"} <= set(self.done) else 1, "shopping")
'''


@pytest.mark.parametrize(
    ("turn", "advised"),
    [
        (["nap", "milk", "bread", "end"], []),
        (["nap", "bread", "milk", "end"], []),
        (["nap", "bread", "end"], ["milk"]),
        (["nap", "milk", "end"], ["bread"]),
    ],
)
def test_a_turn_is_judged_whole_and_nothing_played_in_it_is_advised(tmp_path, turn, advised):
    (path := tmp_path / "errands.py").write_text(ERRANDS)
    found = review(issen.load(path), [(0, move) for move in turn], seconds=2)
    assert [mistake.better.moves[0] for mistake in found.mistakes] == advised


def test_a_good_choice_with_bad_dice_is_luck_and_no_mistake():
    game = issen.load("sword-battle")
    # Thea presses on from behind, as he must, and misses with all 15 dice.
    behind = ["stance assault", "stand", *["d6 1"] * 5, "d6 6", "d6 1", "d6 1", "d6 1"]
    found = review(game, list(with_seats(game, [*behind, "press", *["d6 1"] * 18])), seconds=1)
    assert found.chances[-1] == [0, 1]
    assert [mistake for mistake in found.mistakes if mistake.seat == 0] == []
    assert found.luck[0] < -0.8 and found.rolls[0].dice.stop == len(behind) + 19
