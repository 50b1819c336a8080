"""However many people play bots, a turn takes at most twice what it takes alone, and a second."""

import heapq
import random
from collections import deque
from contextlib import ExitStack

import pytest

import issen
from issen.ai.bots import players
from issen.ai.bots.levels import LEVELS
from issen.server import thinking
from issen.server.tables.live.sharing import Sharing

STORING = 0.01
EASY_MOVE = 0.002


def simulated(turns, cores=2):
    """How long each turn takes. One is its start, its level and its number of moves."""
    now, free, line, events, took = 0.0, cores + 1, deque(), [], {}
    sharing = Sharing(cores, lambda: now)

    def play(number, level, moves):
        nonlocal free
        with sharing.turn() as turn:
            for left in range(moves, 0, -1):
                yield "a worker"
                with sharing.thought(turn, LEVELS[level].seconds) as allowance:
                    seconds = allowance.seconds / left
                    yield min(seconds, EASY_MOVE) if level == "easy" else seconds
                free += 1
                yield STORING
            took[number] = now - turn.began

    for number, (start, *kind) in enumerate(turns):
        heapq.heappush(events, (start, number, play(number, *kind)))
    while events:
        now, number, player = heapq.heappop(events)
        if (wish := next(player, None)) == "a worker":
            line.append((number, player))
        elif wish is not None:
            heapq.heappush(events, (now + wish, number, player))
        while line and free:
            free -= 1
            heapq.heappush(events, (now, *line.popleft()))
    return [took[number] for number in range(len(turns))]


@pytest.mark.parametrize("spread", [0, 1, 10])
@pytest.mark.parametrize("levels", [["easy"], ["normal"], ["expert"], list(LEVELS)])
def test_thirty_turns_at_once_are_each_nearly_as_quick_as_alone(levels, spread):
    for seed in range(10):
        chance = random.Random(seed)
        turns = [
            (chance.uniform(0, spread), chance.choice(levels), chance.choice([1, 3, 20]))
            for _ in range(30)
        ]
        for turn, seconds in zip(turns, simulated(turns), strict=True):
            assert seconds <= 2 * simulated([turn])[0] + 1, (seed, turn)


def test_bots_with_a_core_each_have_all_their_time():
    took = simulated([(0, "expert", 1), (0, "normal", 10)])
    assert took == pytest.approx([5 + STORING, 0.4 + 10 * STORING])


def test_a_crowd_divides_the_time_that_is_left():
    sharing = Sharing(2, lambda: 0.0)
    with ExitStack() as crowd:
        first, *_ = [crowd.enter_context(sharing.turn()) for _ in range(10)]
        with sharing.thought(first, 4.75) as allowance:
            assert allowance == (1.0, True)


@pytest.mark.parametrize("name", ["expert", "search:200000", "uct:9000ms"])
def test_every_searching_bot_keeps_to_its_allowance(name, monkeypatch):
    asked, budget = [], players.Budget

    def noted(simulations, seconds):
        asked.append(seconds)
        return budget(2, seconds)

    monkeypatch.setattr(players, "Budget", noted)
    monkeypatch.setattr(players, "exact_options", None)
    state = issen.load("breakthrough").start()
    assert thinking.choose(name, state, 0, 0.01, crowded=True) in state.moves()
    assert asked == [0.01]
